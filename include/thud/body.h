/* A body: a box that moves through a map. */
#ifndef THUD_BODY_H
#define THUD_BODY_H

#include "thud/body_memory.h"
#include "thud/fixed.h"
#include "thud/map.h"

THUD_BEGIN_C

/* How a body meets slopes. */
#define THUD_SLOPES_FOLLOW 0 /* rides up them, and while grounded is held to them going down */
#define THUD_SLOPES_LAUNCH 1 /* rides up them, and flies off going down */
#define THUD_SLOPES_STOP 2   /* is blocked by them, as a shot is */

/* What a body that is on the ground does at a ledge. */
#define THUD_LEDGES_FALL 0 /* walks off it */
#define THUD_LEDGES_STOP 1 /* is blocked as by a wall, with its front flush with the edge */

/* A body remembers what it has read of the map, so change its box only through the functions. */
typedef struct ThudBody {
    const ThudMap *seen; /* private: the map that it remembers, or null */
    ThudU8 state;        /* private */
    ThudU8 fx;           /* 256ths of a pixel beyond box.x */
    ThudFix vx;          /* the game's to set; no move changes it */
    ThudBox box;         /* read-only */
    ThudFix vy;
    ThudU8 fy;
    ThudZones zones;       /* read-only: those of every cell that the last move ended in */
    ThudZones passes;      /* read-only: see thud_body_set_passes() */
    ThudU8 slopes;         /* read-only: see thud_body_set_slopes() */
    ThudBodyMemory memory; /* private */
    ThudU8 ledges;         /* read-only: see thud_body_set_ledges() */
} ThudBody;

/* A body at rest whose box has its top-left pixel at x, y. w and h are 1 to 255. */
void thud_body_init(ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y, ThudU8 w, ThudU8 h);

/* Teleports the box's top-left pixel to x, y without looking at the map. It keeps the velocity and
 * forgets the fractions. */
void thud_body_place(ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y);

/* The same two, given the sprite's origin. Draw the sprite at THUD_ORIGIN_X and THUD_ORIGIN_Y. */
void thud_body_init_sprite(ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y,
                           const ThudHitbox THUD_ROM *hitbox);
void thud_body_place_sprite(ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y,
                            const ThudHitbox THUD_ROM *hitbox);

/* Sets the fractions, in 256ths of a pixel. Otherwise a body that was just placed starts at the
 * back of its pixel, whichever way it first goes, which is what makes left and right match. */
void thud_body_set_fractions(ThudBody THUD_FAR *body, ThudU8 fx, ThudU8 fy);

/* The body's mask: cells in any of these zones do not block it. At first it passes none. */
void thud_body_set_passes(ThudBody THUD_FAR *body, ThudZones zones);

/* Chooses one of the THUD_SLOPES_ modes. At first it is THUD_SLOPES_FOLLOW. */
void thud_body_set_slopes(ThudBody THUD_FAR *body, ThudU8 mode);

/* Chooses one of the THUD_LEDGES_ modes. At first it is THUD_LEDGES_FALL. A slope that leads on
 * down is no ledge, and a body whose vy is negative ignores ledges, so that it can jump off. */
void thud_body_set_ledges(ThudBody THUD_FAR *body, ThudU8 mode);

/* Some console compilers cannot assign a struct. */
void thud_body_copy(ThudBody THUD_FAR *to, const ThudBody THUD_FAR *from);

THUD_END_C

#endif
