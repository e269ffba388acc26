/* A body: a box that moves through a map. */
#ifndef THUD_BODY_H
#define THUD_BODY_H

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

#if THUD_CPU_ARM7 && THUD_SLOPES
/* Private: the columns of ground that the GBA's mover has checked. */
#define THUD_HILL_COLUMNS 8
typedef struct ThudHill {
    ThudU8 zoned;        /* bit (col & 7): that column has a cell in a zone */
    ThudU8 recheck;      /* whether to survey the box after this move */
    ThudU8 flats;        /* columns entered since the last slope */
    ThudS16 first, last; /* columns */
    ThudS16 sky;         /* they are open from this row down to the surface */
    ThudS16 ground;      /* the surface's y under the middle of the feet */
    ThudU16 surface[THUD_HILL_COLUMNS];
} ThudHill;
#endif

/* A body remembers what it has read of the map, so change its box only through the functions. */
typedef struct ThudBody {
    const ThudMap *seen; /* private: the map that it remembers, or null */
    ThudU8 state;        /* private */
    ThudU8 fx;           /* 256ths of a pixel beyond box.x */
    ThudFix vx;          /* the game's to set; no move changes it */
    ThudBox box;         /* read-only */
    ThudFix vy;
    ThudU8 fy;
    ThudZones zones; /* read-only: those of every cell that the last move ended in */
#if THUD_SM83_MOVER
    ThudU8 cols, rows;  /* private: the cells under the box */
    const ThudU8 *cell; /* private: where the first of them is stored */
#endif
    ThudZones passes; /* read-only: see thud_body_set_passes() */
    ThudU8 slopes;    /* read-only: see thud_body_set_slopes() */
    ThudS16 hit_row;  /* private: see thud_blocker() */
#if !THUD_SM83_MOVER
    ThudS16 hit_col; /* private: a column of the floor or ceiling that it presses on */
#endif
#if THUD_EDITS
    ThudU16 revision; /* private */
#endif
#if THUD_SM83_MOVER && THUD_BANKS
    ThudU8 bank; /* private */
#endif
#if THUD_SM83_MOVER && THUD_SLOPES
    ThudU8 shapes;                   /* private: includes those of every slope under the box */
    ThudU8 on_hill, ground, ring[8]; /* private: the ground of the columns under the box */
#endif
#if THUD_CPU_ARM7 && THUD_SLOPES
    ThudHill hill; /* private */
#endif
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

/* Some console compilers cannot assign a struct. */
void thud_body_copy(ThudBody THUD_FAR *to, const ThudBody THUD_FAR *from);

THUD_END_C

#endif
