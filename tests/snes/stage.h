/* A text map and one object on it, for the object engine's tests. */
#ifndef STAGE_H
#define STAGE_H

#include "snes_game.h"
#include "support/unit.h"

#define TAGGED_SOLID 0x1234
#define TAGGED_AIR 0x0010

/* Starts the engine on rows that each end in a newline. `#` is T_SOLID, `%` TAGGED_SOLID, `~`
 * TAGGED_AIR, `=` a plate, `H` a ladder, `f` fire and `^` a spike. `/` and `\` are the steep
 * slopes, `l` `u` the halves of a gentle one that rises and `U` `L` of one that falls. The files
 * are on the heap at their exact sizes, so a read outside them stops the test. */
void stage(const char *rows);

/* The m16's entry for a cell. */
u16 *stage_cell(int col, int row);

/* A new object of type 0, which becomes objWorkspace. */
u16 actor(int x, int y, int width, int height);

/* objWorkspace's position. */
int actor_x(void);
int actor_y(void);

typedef void (*Routine)(u16 slot);
extern const Routine routines[3];

/* One frame of an object: a collision call, then objUpdateXY(). */
void step(Routine routine, u16 handle);

/* Whether objWorkspace's box holds a pixel of a solid tile. */
int actor_embedded(void);

#endif
