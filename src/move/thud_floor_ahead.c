/* Is there floor ahead? A toe of one pixel tries the ground just beyond the body. */
#include "thud_questions.h"

#if !THUD_KERNEL_FLOOR_AHEAD

#if THUD_SLOPES
/* Whether a slope is thick at the end that a walk toward `side` leaves by. */
#define THICKENS(shape, side) (!((shape)&THUD_SLOPE_LEFT) == ((side) == THUD_RIGHT))

/* The slope that a toe is in, if it stands on it or may do; otherwise 0. */
#define FLOOR_SLOPE(shape) ((ThudU8)(THUD_IS_FLOOR_SLOPE(shape) ? (shape) : 0))

#define STEEPEST_STEP(map) (((THUD_SIZE_Y(map) - 1U) >> THUD_SHIFT_X(map)) + 1U)

/* Whether a cell stops a toe that walks into it, not from the top of a slope. */
static ThudBool is_wall(ThudU8 shape, ThudSides side)
{
    if (!(shape & THUD_ANY_SLOPE)) return (ThudBool)(shape & side);
    if (shape & THUD_SLOPE_ONE_WAY) return 0;
    return (ThudBool)((shape & THUD_ANY_SLOPE) != THUD_SLOPE_LOW && !THICKENS(shape, side));
}

/* On a slope the floor ahead is not level with the feet, so the toe walks there from the middle, a
 * column of cells at a time. `ahead` is the shapes that it has already met there. */
static ThudBool slope_leads_to_floor(const ThudBody THUD_FAR *body, const ThudMap *map,
                                     ThudSides side, ThudU8 drop, ThudU8 ahead)
{
    THUD_LOCAL ThudFall fall;
    THUD_LOCAL ThudU8 to_go, room, slope, landed, grounded, depth, lifted;

    THUD_AIM_FALL(fall, body, 1, 0);
    to_go = (ThudU8)((ThudU8)(body->box.w - 1U) >> 1);
    fall.x =
        (ThudS16)(side == THUD_LEFT ? body->box.x + (ThudS16)to_go : THUD_MIDDLE_RIGHT(&body->box));
    to_go++;
    landed = thud_fall(&fall, map);
    if (!landed) return 0;
    if (!((landed | ahead) & THUD_ANY_SLOPE) && !fall.gap && to_go <= THUD_SIZE_X(map))
        return 0; /* level ground, and no column lies between */
    fall.y = (ThudS16)(fall.y + (ThudS16)fall.gap);
    slope = FLOOR_SLOPE(landed);
    grounded = 1;
    for (;;) {
        room = (ThudU8)THUD_IN_COL(map, side == THUD_LEFT ? fall.x : ~fall.x);
        if (room >= to_go) {
            if (grounded) return 1;
            room = to_go;
        }
        to_go = (ThudU8)(to_go - room);
        fall.x = (ThudS16)(side == THUD_LEFT ? fall.x - (ThudS16)room : fall.x + (ThudS16)room);
        lifted = 0;
        if (slope) {
            depth = (ThudU8)thud_slope_depth(map, slope, fall.x);
            if (depth - 1U <= THUD_IN_ROW(map, fall.y)) grounded = 1;
            if (grounded) fall.y = (ThudS16)(fall.y - (ThudS16)THUD_IN_ROW(map, fall.y) - 1);

            /* From a thick end it may step up as far as the row above, so it looks from there. */
            if (grounded && (!to_go || !THICKENS(slope, side)))
                fall.y = (ThudS16)(fall.y + (ThudS16)depth);
            else if (grounded && (slope & THUD_ANY_SLOPE) == THUD_SLOPE_LOW)
                lifted = depth;
        }
        if (!to_go) break;

        to_go--;
        fall.x = (ThudS16)(side == THUD_LEFT ? fall.x - 1 : fall.x + 1);
        fall.limit = (ThudU8)(lifted + STEEPEST_STEP(map));
        landed = thud_fall(&fall, map);
        if (is_wall(fall.start, side)) return 0;
        grounded = (ThudU8)(landed && (grounded || !fall.gap));
        fall.y = (ThudS16)(fall.y + (ThudS16)(grounded ? fall.gap : lifted));
        if (!grounded) landed = (ThudU8)(lifted || (fall.start & THUD_SLOPE_ONE_WAY) ? 0 : fall.start);
        slope = FLOOR_SLOPE(landed);
    }
    fall.limit = drop;
    return (ThudBool)(grounded || thud_fall(&fall, map));
}
#endif

ThudBool thud_floor_ahead(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                          ThudU8 drop)
{
    THUD_LOCAL ThudFall fall;

    THUD_ASSERT(side == THUD_LEFT || side == THUD_RIGHT, "side is not left or right");
    THUD_AIM_FALL(fall, body, drop, 0);
    if (side == THUD_LEFT) {
        if (body->box.x == -32767 - 1) return 1; /* the world's end is a wall */
        fall.x = (ThudS16)(body->box.x - 1);
    } else {
        fall.x = (ThudS16)((ThudU16)body->box.x + (ThudU16)body->box.w);
        if (fall.x == -32767 - 1) return 1;
    }
    if (thud_fall(&fall, map) || fall.start == THUD_SOLID) return 1;
#if THUD_SLOPES
    return slope_leads_to_floor(body, map, side, drop, (ThudU8)(fall.start | fall.last));
#else
    return 0;
#endif
}

#endif
