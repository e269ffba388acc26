/* The portable mover. A move in which no edge of the box changes cell reads nothing, and nor does
 * one that presses on a side known to be blocked. Any other goes to thud_slide(). */
#include "thud_mover.h"

#if THUD_MOVER_KERNEL != THUD_KERNEL_WHOLE

#if THUD_DEBUG && THUD_KERNEL_HANDS_OVER_TO_CHECK
#define thud_move thud_move_portable
#define thud_move_x thud_move_x_portable
#define thud_move_y thud_move_y_portable
#elif THUD_MOVER_KERNEL == THUD_KERNEL_PARTIAL
#define thud_move thud_move_c
#define thud_move_x thud_move_x_c
#define thud_move_y thud_move_y_c
#elif THUD_DEBUG
#define thud_move thud_move_unchecked
#define thud_move_x thud_move_x_unchecked
#define thud_move_y thud_move_y_unchecked
#endif

/* Off the ground but flush with a row, it does not know whether that row has a slope. */
#if THUD_SLOPES
#define MAY_MEET_SLOPE(body, map, state)                                                           \
    ((((state)&THUD_NEAR_SLOPE) ||                                                                 \
      (((state)&THUD_BOTTOM) == 0 && THUD_IN_ROW(map, (body)->box.y + (body)->box.h) == 0)) != 0)
#else
#define MAY_MEET_SLOPE(body, map, state) 0
#endif

/* Whether an edge that is `gap` pixels from the next cell has to read it to go `distance`. Under a
 * pixel, it may still be pressing on that cell. */
#define ENTERS(gap, distance) ((ThudU8)(gap) < (distance) || (ThudU8)(gap) == 0)

static ThudSides move_x(ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudU16 travel; /* 256ths of a pixel, from the back of the pixel that it is in */
    ThudU8 state;
    ThudU8 distance;
    ThudU8 front; /* pixels that the leading edge can go within its cell */
    ThudU8 back;
    ThudSides side;

    travel = (ThudU16)body->vx;
    if (!travel) return 0;
    state = body->state;
    if (state & THUD_FRESH_X) body->fx = (ThudU8)(travel & 0x8000U ? 255 : 0);
    front = (ThudU8)body->box.x;
    back = (ThudU8)(front + body->box.w - 1U);
    if (travel & 0x8000U) {
        side = THUD_LEFT;
        travel = (ThudU16)(255U - body->fx - travel);
        body->fx = (ThudU8)~travel;
    } else {
        side = THUD_RIGHT;
        travel = (ThudU16)(travel + body->fx);
        body->fx = (ThudU8)travel;
        distance = front;
        front = (ThudU8)~back;
        back = (ThudU8)~distance;
    }
    body->state = (ThudU8)(state & ~(THUD_FRESH_X | (side ^ THUD_X_SIDES)));
    if (!(state & side)) {
        distance = (ThudU8)(travel >> 8);
        if (!ENTERS(THUD_IN_COL(map, front), distance) &&
            ((ThudU8)THUD_IN_COL(map, back) < distance || MAY_MEET_SLOPE(body, map, state)) == 0) {
            body->box.x =
                (ThudS16)(side == THUD_LEFT ? body->box.x - distance : body->box.x + distance);
            return 0;
        }
        if (!thud_slide(body, map, side, distance)) return 0;
    }
    body->fx = (ThudU8)(side == THUD_LEFT ? 0 : 255);
    return side;
}

static ThudSides move_y(ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudU16 travel;
    ThudU8 state;
    ThudU8 distance;
    ThudU8 front;
    ThudU8 back;
    ThudSides side;

    travel = (ThudU16)body->vy;
    if (!travel) return 0;
    state = body->state;
    side = (ThudSides)(travel & 0x8000U ? THUD_TOP : THUD_BOTTOM);
    if (state & side) {
        body->state = (ThudU8)(state & ~THUD_FRESH_Y);
    } else {
        if (state & THUD_FRESH_Y) body->fy = (ThudU8)(side == THUD_TOP ? 255 : 0);
        body->state = (ThudU8)(state & ~(THUD_FRESH_Y | THUD_Y_SIDES));
        front = (ThudU8)body->box.y;
        back = (ThudU8)(front + body->box.h - 1U);
        if (side == THUD_TOP) {
            travel = (ThudU16)(255U - body->fy - travel);
            body->fy = (ThudU8)~travel;
        } else {
            travel = (ThudU16)(travel + body->fy);
            body->fy = (ThudU8)travel;
            distance = front;
            front = (ThudU8)~back;
            back = (ThudU8)~distance;
        }
        distance = (ThudU8)(travel >> 8);
        if (!ENTERS(THUD_IN_ROW(map, front), distance) &&
            ((ThudU8)THUD_IN_ROW(map, back) < distance || (state & THUD_NEAR_SLOPE)) == 0) {
            body->box.y =
                (ThudS16)(side == THUD_TOP ? body->box.y - distance : body->box.y + distance);
            return 0;
        }
        if (!thud_slide(body, map, side, distance)) return 0;
    }
    body->fy = (ThudU8)(side == THUD_TOP ? 0 : 255);
    return side;
}

#define RECALL(body, map)                                                                          \
    if (!THUD_REMEMBERS(body, map)) thud_recall(body, map)

ThudSides thud_move(ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudSides blocked;

    RECALL(body, map);
    blocked = move_x(body, map);
    return (ThudSides)(blocked | move_y(body, map));
}

ThudSides thud_move_x(ThudBody THUD_FAR *body, const ThudMap *map)
{
    RECALL(body, map);
    return move_x(body, map);
}

ThudSides thud_move_y(ThudBody THUD_FAR *body, const ThudMap *map)
{
    RECALL(body, map);
    return move_y(body, map);
}

#endif
