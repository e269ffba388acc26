/* Stands in for the sandbox's generated header, and configures the library. */
#ifndef SETUP_H
#define SETUP_H

#define HERO_LINKS HERO_EVERYTHING

void engine_cell_read(int col, int row);
#define THUD_CELL_READ(col, row) engine_cell_read(col, row)

#endif
