/* What a cell does. A cell holds a kind, and a kind is an index into a table of traits. */
#ifndef THUD_TRAITS_H
#define THUD_TRAITS_H

#include "thud/base.h"

THUD_BEGIN_C

typedef ThudU16 ThudKind;

/* The low byte is a shape and the high byte a set of zones. */
typedef ThudU16 ThudTrait;
#define THUD_TRAIT(shape, zones) ((ThudTrait)((ThudU16)(shape) | (ThudU16)(zones) << 8))
#define THUD_TRAIT_SIDES(trait) ((ThudSides)((trait)&THUD_ALL_SIDES))
#define THUD_TRAIT_SLOPE(trait) ((ThudU8)((trait)&0xF0))
#define THUD_TRAIT_ZONES(trait) ((ThudZones)((trait) >> 8))

/* A shape is either the sides of a body that the cell stops (THUD_BOTTOM is a one-way floor)... */
#define THUD_OPEN 0
#define THUD_SOLID THUD_ALL_SIDES

/* ...or one slope: a floor that rises to the right, unless flags are added to it. */
#define THUD_SLOPE_FULL 0x40    /* corner to corner */
#define THUD_SLOPE_LOW 0x80     /* the thin half of a slope two cells long */
#define THUD_SLOPE_HIGH 0xC0    /* the thick half */
#define THUD_SLOPE_LEFT 0x10    /* flag: mirrored, so the thick end is on the left */
#define THUD_SLOPE_CEILING 0x20 /* flag: upside down */
#define THUD_SLOPE_ONE_WAY 0x08 /* flag: only its surface, which can be jumped through */

/* The flag is also THUD_BOTTOM's bit, so ask this before testing a shape's sides. */
#define THUD_IS_ONE_WAY_SLOPE(shape) (((shape)&THUD_SLOPE_HIGH) && ((shape)&THUD_SLOPE_ONE_WAY))

/* Eight marks that a cell can carry. A body learns which ones it is in, and can be set to pass
 * through the cells that carry any of them. The mover gives none a meaning; the names are the
 * ones that the standard kinds use. */
typedef ThudU8 ThudZones;
#define THUD_ZONE_DAMAGE 0x01
#define THUD_ZONE_LADDER 0x02
#define THUD_ZONE_WATER 0x04
#define THUD_ZONE_ITEM 0x08
#define THUD_ZONE_FENCE 0x10 /* walls for enemies only: let the hero pass these */
#define THUD_ZONE_GRATE 0x20 /* walls that shots pass */
#define THUD_ZONE_USER1 0x40
#define THUD_ZONE_USER2 0x80

/* The standard kinds, which `thud convert` writes. A game with its own table may ignore them. */
#define THUD_KIND_EMPTY 0
#define THUD_KIND_SOLID 1
#define THUD_KIND_ONE_WAY 2 /* a floor */
#define THUD_KIND_DAMAGE 3
#define THUD_KIND_LADDER 4
#define THUD_KIND_LADDER_TOP 5 /* a ladder that is also a one-way floor */
#define THUD_KIND_STOPS_UP 6   /* one-way cells, named for the movement that they stop */
#define THUD_KIND_STOPS_LEFT 7
#define THUD_KIND_STOPS_RIGHT 8
#define THUD_KIND_SLOPE_RIGHT 9 /* slopes, named for the side of their thick end */
#define THUD_KIND_SLOPE_LEFT 10
#define THUD_KIND_SLOPE_LOW_RIGHT 11
#define THUD_KIND_SLOPE_LOW_LEFT 12
#define THUD_KIND_SLOPE_HIGH_RIGHT 13
#define THUD_KIND_SLOPE_HIGH_LEFT 14
#define THUD_KIND_CEILING_RIGHT 15
#define THUD_KIND_CEILING_LEFT 16
#define THUD_KIND_CEILING_LOW_RIGHT 17
#define THUD_KIND_CEILING_LOW_LEFT 18
#define THUD_KIND_CEILING_HIGH_RIGHT 19
#define THUD_KIND_CEILING_HIGH_LEFT 20
#define THUD_KIND_WATER 21
#define THUD_KIND_COIN 22
#define THUD_KIND_FENCE 23
#define THUD_KIND_GRATE 24
#define THUD_KIND_DOOR 25 /* this and the next four are plain solids that a game can tell apart */
#define THUD_KIND_BREAKABLE 26
#define THUD_KIND_ICE 27
#define THUD_KIND_CONVEYOR_LEFT 28
#define THUD_KIND_CONVEYOR_RIGHT 29
#define THUD_KIND_USER 30 /* the first of the game's own kinds */

/* Past a solid or open edge of the map. It is never an index. */
#define THUD_KIND_OUTSIDE 0xFFFFU

/* The traits of the standard kinds, as a list that a game's own table can start with. */
#define THUD_STANDARD_TRAITS                                                                       \
    THUD_OPEN, THUD_SOLID, THUD_BOTTOM, THUD_TRAIT(THUD_OPEN, THUD_ZONE_DAMAGE),                   \
        THUD_TRAIT(THUD_OPEN, THUD_ZONE_LADDER), THUD_TRAIT(THUD_BOTTOM, THUD_ZONE_LADDER),        \
        THUD_TOP, THUD_LEFT, THUD_RIGHT, THUD_SIX_SLOPES(0), THUD_SIX_SLOPES(THUD_SLOPE_CEILING),  \
        THUD_TRAIT(THUD_OPEN, THUD_ZONE_WATER), THUD_TRAIT(THUD_OPEN, THUD_ZONE_ITEM),             \
        THUD_TRAIT(THUD_SOLID, THUD_ZONE_FENCE), THUD_TRAIT(THUD_SOLID, THUD_ZONE_GRATE),          \
        THUD_SOLID, THUD_SOLID, THUD_SOLID, THUD_SOLID, THUD_SOLID

/* Private. */
#define THUD_SIX_SLOPES(flag)                                                                      \
    THUD_SLOPE_FULL | (flag), THUD_SLOPE_FULL | THUD_SLOPE_LEFT | (flag), THUD_SLOPE_LOW | (flag), \
        THUD_SLOPE_LOW | THUD_SLOPE_LEFT | (flag), THUD_SLOPE_HIGH | (flag),                       \
        THUD_SLOPE_HIGH | THUD_SLOPE_LEFT | (flag)

THUD_END_C

#endif
