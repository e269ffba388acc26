/* The state of the portable mover while it slides a body along one axis. Everything else about the
 * box is worked out from x and y, so putting those back undoes a step. */
#ifndef THUD_SLIDE_H
#define THUD_SLIDE_H

#include "thud_mover.h"

#define AT_LEDGE 2

#if THUD_SLOPES
#define NEAR S.nearby
#define MAY_FIND_SUPPORT (S.nearby == 0)
#else
#define NEAR 0
#define MAY_FIND_SUPPORT (S.grounded != 0)
#endif

/* Where cells are plain bytes, most are read without a call. */
#define READS_BYTES (THUD_LAYOUT == THUD_LAYOUT_BYTES)

/* A byte where that is quicker than an int. */
#if THUD_8_BIT
typedef ThudU8 Small;
#else
typedef unsigned int Small;
#endif

typedef struct Slide {
    const ThudMap *map;
    int x, y;
    Small last_x, last_y; /* w - 1 and h - 1 */
    Small passes;
    Small zones_met; /* of every cell read */
    Small grounded;  /* non-zero only if a step down is known to be blocked */
    int support;     /* a column that blocks that step, while no slope is near */

    /* Along X. */
    int way;      /* 1 or -1 */
    Small side;   /* THUD_RIGHT or THUD_LEFT */
    Small mirror; /* XOR with this turns a pixel's place in its cell into the pixels left in it */
    Small front;  /* pixels from x to the leading edge */
    Small stops_at_ledges; /* non-zero if it does, and AT_LEDGE once it has */
    int hit_row;
#if THUD_SLOPES
    int blocker_row;
    Small hit_slope;
    Small lead;     /* pixels from x to the leading one of the two middle pixels */
    Small uphill;   /* the THUD_SLOPE_LEFT flag of a slope that thickens this way */
    Small mode;     /* a THUD_SLOPES_ mode, and LAUNCH for a body that is rising */
    Small nearby;   /* the shapes of every slope under the box, ORed, and perhaps of others */
    Small floor;    /* the floor slope that holds both middle pixels, 0, or THUD_FLOOR_UNKNOWN */
    Small on_slope; /* whether a middle pixel has met one */
#endif
#if READS_BYTES
    const ThudU8 THUD_ROM *cells;
    const ThudTrait THUD_ROM *traits;
    unsigned int cols; /* 0 if they are in bands */
    Small plain_kinds; /* kinds under this have a trait, and none is edited */
#endif
} Slide;

/* An 8-bit CPU reaches a fixed address several times faster than a field through a pointer, so
 * there the slide is a static variable, and these macros leave out the parameter. */
#if THUD_8_BIT
static Slide the_slide;
#define S the_slide
#define SLIDE_PARAM void
#define SLIDE_PARAM_
#define SLIDE
#define SLIDE_
#define NEW_SLIDE
#define BEGIN_SLIDE(body, map) begin(body, map)
#else
#define S (*slide)
#define SLIDE_PARAM Slide *slide
#define SLIDE_PARAM_ Slide *slide,
#define SLIDE slide
#define SLIDE_ slide,
#define NEW_SLIDE                                                                                  \
    Slide the_slide;                                                                               \
    Slide *slide = &the_slide;
#define BEGIN_SLIDE(body, map) begin(slide, body, map)
#endif

#if THUD_SIGNED_SHIFTS
#define COL(x) ((x) >> THUD_SHIFT_X(S.map))
#define ROW(y) ((y) >> THUD_SHIFT_Y(S.map))
#else
#define COL(x) ((int)THUD_COL(S.map, x))
#define ROW(y) ((int)THUD_ROW(S.map, y))
#endif
#define MASK_X ((Small)(THUD_SIZE_X(S.map) - 1U))
#define MASK_Y ((Small)(THUD_SIZE_Y(S.map) - 1U))

#define LAST_X (S.x + (int)S.last_x)
#define LAST_Y (S.y + (int)S.last_y)
#define MIDDLE_LEFT (S.x + (int)(Small)(S.last_x >> 1))
#define MIDDLE_RIGHT (LAST_X - (int)(Small)(S.last_x >> 1))

/* Each rule serves floors, with a `facing` of FLOOR, and ceilings upside down. */
#define FLOOR 0U
#define ROOF ((Small)THUD_SLOPE_CEILING)
#define DOWN(facing) ((facing) ? -1 : 1)
#define END_ROW(facing) ((facing) ? ROW(S.y) : ROW(LAST_Y))

/* The pixels that an edge, or the pixel `offset` from x, can go before it leaves its cell. */
#define GAP_UP ((Small)((Small)S.y & MASK_Y))
#define GAP_DOWN ((Small)((Small) ~(Small)((Small)S.y + S.last_y) & MASK_Y))
#define GAP_Y(facing) ((facing) ? GAP_UP : GAP_DOWN)
#define GAP_X(offset) ((Small)(((Small)((Small)S.x + (offset)) ^ S.mirror) & MASK_X))

#define IS_SLOPE(shape) ((shape)&THUD_ANY_SLOPE)
#define IS_FLOOR(shape) ((shape) & (THUD_BOTTOM | THUD_ANY_SLOPE))
#define SIZE_OF(slope) ((Small)((slope)&THUD_ANY_SLOPE))
#define FACES(shape, facing) (IS_SLOPE(shape) && (Small)((shape)&ROOF) == (facing))
#define IS_UPHILL(slope) ((Small)((slope)&THUD_SLOPE_LEFT) == S.uphill)
#define IS_ONE_WAY(slope) ((slope)&THUD_SLOPE_ONE_WAY)

/* Whether a cell stops a side of a box that crosses into it, unless it is hill. */
#if THUD_SLOPES
#define STOPS(shape, side) (IS_SLOPE(shape) ? IS_ONE_WAY(shape) == 0 : ((shape) & (side)) != 0)
#else
#define STOPS(shape, side) ((shape) & (side))
#endif

#endif
