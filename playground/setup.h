/* Stands in for the sandbox's generated header, and configures the library. */
#ifndef SETUP_H
#define SETUP_H

#define HERO_LINKS HERO_EVERYTHING

/* The search reads cells too, and should not pay for a call each time. */
extern _Bool engine_is_watching;
void engine_cell_read(int col, int row);
#define THUD_CELL_READ(col, row) (engine_is_watching ? engine_cell_read(col, row) : (void)0)

#endif
