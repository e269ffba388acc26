/* Private: what a body remembers of its map, for each mover. Everything here may change. */
#ifndef THUD_BODY_MEMORY_H
#define THUD_BODY_MEMORY_H

#include "thud/map_fields.h"

THUD_BEGIN_C

#if THUD_SM83_MOVER

#if THUD_BODY_KEEPS_TRACK
/* The next pixels of a hill, which the Game Boy's mover has checked. */
typedef struct ThudTrack {
    ThudSides side;      /* the way that it leads, or 0 if there is none */
    ThudU8 length;       /* pixels: 0 to 8 */
    ThudU8 rises, falls; /* a bit for each, the next one lowest */
    ThudU8 surface, row; /* of the last column that was checked */
} ThudTrack;
#endif

/* A row is its low byte. Columns count from a multiple of 128 that is to the left of the box. */
typedef struct ThudBodyMemory {
    ThudU8 support;   /* a column of the floor or ceiling that it presses on */
    ThudU8 first_row; /* with last_row and last_col, how far `ground` leads to cells */
    ThudU8 flags;
    ThudU8 last_row;
    ThudU8 feet, head, left, right; /* the rows and columns of the box */
    ThudU8 last_col;
#if THUD_BANKS
    ThudU8 bank;
#endif
    const ThudU8 *ground; /* where column 0 of the row under the feet is stored */
    ThudU16 up;           /* from one stored row to the one above */
    ThudS16 hit_row;      /* of the wall that last blocked it: see thud_blocker() */
#if THUD_SLOPES
    ThudU8 nearby;    /* the shapes of every slope under the box, ORed, and perhaps of others */
    ThudU8 floors[2]; /* the floor slopes, or 0, in the cells of the two middle pixels */
#endif
#if THUD_BODY_KEEPS_TRACK
    ThudTrack track;
#endif
#if THUD_EDITS
    ThudU16 revision;
    ThudEra era;
#endif
    ThudU16 seal;
    ThudU8 opening;
} ThudBodyMemory;

#else

#if THUD_BODY_KEEPS_HILL
/* The columns of ground that the GBA's mover has checked. */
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

typedef struct ThudBodyMemory {
    ThudS16 hit_row;  /* of the wall that last blocked it: see thud_blocker() */
    ThudS16 support;  /* a column of the floor or ceiling that it presses on */
    ThudU8 nearby;    /* the shapes of every slope under the box, ORed, and perhaps of others */
    ThudU8 floor;     /* the floor slope that holds both middle pixels, 0, or THUD_FLOOR_UNKNOWN */
    ThudU16 seal;     /* with THUD_DEBUG, a digest of the box as the last move left it */
#if THUD_EDITS
    ThudU16 revision; /* the map's, when the body last caught up */
    ThudEra era;
#endif
#if THUD_BODY_KEEPS_HILL
    ThudHill hill;
#endif
    ThudU8 opening; /* with THUD_DEBUG, the map's */
} ThudBodyMemory;

#endif

THUD_END_C

#endif
