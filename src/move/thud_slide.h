/* The state of the portable mover while it slides a body along one axis. Everything else about the
 * box is worked out from x and y, so putting those back undoes a step.
 *
 * A column or row is a Small here, which on an 8-bit CPU is only its low byte. Every cell that is
 * read is within 127 of the box, so that is enough to tell them apart. */
#ifndef THUD_SLIDE_H
#define THUD_SLIDE_H

#include "thud_mover.h"

#define AT_LEDGE 2

#if THUD_SLOPES
#define NEAR S(nearby)
#define MAY_FIND_SUPPORT (S(nearby) == 0)
#else
#define NEAR 0
#define MAY_FIND_SUPPORT (S(grounded) != 0)
#endif

/* Where cells are plain bytes, or on an 8-bit CPU words, most are read without a call. */
#define READS_BYTES (THUD_LAYOUT == THUD_LAYOUT_BYTES)
#define HAS_WINDOW ((READS_BYTES || THUD_LAYOUT == THUD_LAYOUT_WORDS) && THUD_MAP_KEEPS_ROW_STARTS)

typedef ThudSmall Small;

/* An 8-bit CPU reaches a variable at a fixed address several times faster than a field, so there
 * each field of the slide is one, and these macros leave out the parameter. */
#if THUD_8_BIT
#define S(name) slide_##name
#define FIELD(type, name) static type slide_##name
#define SLIDE_PARAM void
#define SLIDE_PARAM_
#define SLIDE
#define SLIDE_
#define NEW_SLIDE
#else
#define S(name) slide->name
#define FIELD(type, name) type name
#define SLIDE_PARAM Slide *slide
#define SLIDE_PARAM_ Slide *slide,
#define SLIDE slide
#define SLIDE_ slide,
#define NEW_SLIDE                                                                                  \
    Slide the_slide;                                                                               \
    Slide *slide = &the_slide;
typedef struct Slide {
#endif

FIELD(ThudBody THUD_FAR *THUD_REREAD, body);
FIELD(const ThudMap *THUD_REREAD, map);
FIELD(int, x);
FIELD(int, y);
FIELD(Small, last_x); /* w - 1 */
FIELD(Small, last_y);
FIELD(Small, state); /* the body's */
FIELD(Small, passes);
FIELD(Small, zones_met); /* of every cell read */
FIELD(Small, grounded);  /* non-zero only if a step down is known to be blocked */
FIELD(Small, support);   /* a column that blocks that step, while no slope is near */
FIELD(Small, side);      /* the one that leads */
FIELD(Small, moved);     /* the sides of the box that are in other cells than they were */

/* Along X. */
FIELD(Small, way);    /* 1 or -1 */
FIELD(Small, mirror); /* XOR with this turns a place in a cell into the pixels left in it */
FIELD(Small, front);  /* pixels from x to the leading edge */
FIELD(Small, back);
FIELD(Small, stops_at_ledges); /* non-zero if it does, and AT_LEDGE once it has */
#if THUD_SLOPES
FIELD(Small, lead); /* pixels from x to the leading one of the two middle pixels */
FIELD(Small, trail);
FIELD(Small, uphill); /* the THUD_SLOPE_LEFT flag of a slope that thickens this way */
FIELD(Small, mode);   /* a THUD_SLOPES_ mode, and LAUNCH for a body that is rising */
FIELD(Small, nearby); /* the shapes of every slope under the box, ORed, and perhaps of others */
FIELD(Small, floor);  /* the floor slope that holds both middle pixels, 0, or THUD_FLOOR_UNKNOWN */
FIELD(Small, on_slope); /* whether a middle pixel has met one */
#endif

#if READS_BYTES && !HAS_WINDOW
FIELD(Small, cols);        /* 0 if they are in bands or have no traits */
FIELD(Small, plain_kinds); /* kinds under this have a trait, and none is edited */
#endif

#if !THUD_8_BIT
}
Slide;
#endif

#define MASK_X ((Small)(THUD_SIZE_X(S(map)) - 1U))
#define MASK_Y ((Small)(THUD_SIZE_Y(S(map)) - 1U))

/* Each rule serves floors, with a `facing` of FLOOR, and ceilings upside down. */
#define FLOOR 0U
#define ROOF ((Small)THUD_SLOPE_CEILING)

/* The pixels that an edge, or the pixel `offset` from x, can go before it leaves its cell. */
#define GAP_UP ((Small)((Small)S(y) & MASK_Y))
#define GAP_DOWN ((Small)((Small) ~(Small)((Small)S(y) + S(last_y)) & MASK_Y))
#define GAP_X(offset) ((Small)((Small)((Small)((Small)S(x) + (offset)) ^ S(mirror)) & MASK_X))

#if THUD_SIGNED_SHIFTS
#define COL(x) ((x) >> THUD_SHIFT_X(S(map)))
#define ROW(y) ((y) >> THUD_SHIFT_Y(S(map)))
#else
#define COL(x) ((int)THUD_COL(S(map), x))
#define ROW(y) ((int)THUD_ROW(S(map), y))
#endif

/* COL_AT and ROW_AT give the cell of the pixel `offset` from x or y. WHOLE_COL and WHOLE_ROW turn
 * one into a ThudS16. */
#if THUD_8_BIT
static Small COL_AT(Small offset)
{
    return (Small)(((ThudU16)S(x) + offset) >> THUD_SHIFT_X(S(map)));
}

static Small ROW_AT(Small offset)
{
    return (Small)(((ThudU16)S(y) + offset) >> THUD_SHIFT_Y(S(map)));
}

static volatile Small past_least; /* or SDCC would not cut it to a byte */

static ThudS16 WHOLE_COL(Small col)
{
    int least;

    least = COL(S(x)) - 128;
    past_least = (Small)(col - (Small)least);
    return least + past_least;
}

static ThudS16 WHOLE_ROW(Small row)
{
    int least;

    least = ROW(S(y)) - 128;
    past_least = (Small)(row - (Small)least);
    return least + past_least;
}

#if THUD_SLOPES
static Small END_ROW(Small facing)
{
    if (facing) return ROW_AT(0);
    return ROW_AT(S(last_y));
}
#endif

static Small GAP_Y(Small facing)
{
    if (facing) return GAP_UP;
    return GAP_DOWN;
}
#else
#define COL_AT(offset) ((Small)COL(S(x) + (int)(offset)))
#define ROW_AT(offset) ((Small)ROW(S(y) + (int)(offset)))
#define WHOLE_COL(col) ((ThudS16)(col))
#define WHOLE_ROW(row) ((ThudS16)(row))
#define END_ROW(facing) ROW_AT((facing) ? 0U : S(last_y))
#define GAP_Y(facing) ((facing) ? GAP_UP : GAP_DOWN)
#endif

#define BACKWARD ((Small)~0U) /* -1 */
#define IS_BEFORE(cell, other) ((Small)((cell) - (other)) & 0x80U)

/* Takes a row `by` toward the floor, or with ROOF toward the ceiling. */
#define LOWER(row, facing, by)                                                                     \
    if (facing)                                                                                    \
        (row) -= (by);                                                                             \
    else                                                                                           \
        (row) += (by)

#define MIDDLE_LEFT ((Small)(S(last_x) >> 1))
#define MIDDLE_RIGHT ((Small)(S(last_x) - MIDDLE_LEFT))

#define IS_SLOPE(shape) ((shape)&THUD_ANY_SLOPE)
#define IS_FLOOR(shape) ((shape) & (THUD_BOTTOM | THUD_ANY_SLOPE))
#define SIZE_OF(slope) ((Small)((slope)&THUD_ANY_SLOPE))
#define FACES(shape, facing) (IS_SLOPE(shape) && (Small)((shape)&ROOF) == (facing))
#define IS_UPHILL(slope) ((Small)((slope)&THUD_SLOPE_LEFT) == S(uphill))
#define IS_ONE_WAY(slope) ((slope)&THUD_SLOPE_ONE_WAY)

#endif
