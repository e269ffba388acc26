/* Stands in for the sandbox's generated header, and configures the library. The engine is built
 * once for each controller. */
#ifndef SETUP_H
#define SETUP_H

#ifndef SETUP_TOPDOWN
#define SETUP_TOPDOWN 0
#endif

void engine_cell_read(int col, int row);
#define THUD_CELL_READ(col, row) engine_cell_read(col, row)

#endif
