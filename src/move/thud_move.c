/* The portable mover. A move in which the leading edge stays in its cell reads nothing, and nor
 * does one that presses on a side known to be blocked. Any other goes to thud_slide(), as does one
 * that may meet a slope, leave a zone or wrap. */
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

/* An 8-bit CPU reaches a fixed address faster than its stack. */
#if THUD_8_BIT
static ThudBody THUD_FAR *THUD_REREAD moving;
static const ThudMap *THUD_REREAD ground;
#define MOVE_PARAMS void
#define MOVE
#define RECALL(body, map)                                                                          \
    moving = (body);                                                                               \
    ground = (map);                                                                                \
    if (!THUD_REMEMBERS(moving, ground)) thud_recall(moving, ground)
#else
#define MOVE_PARAMS ThudBody THUD_FAR *moving, const ThudMap *ground
#define MOVE body, map
#define RECALL(body, map)                                                                          \
    if (!THUD_REMEMBERS(body, map)) thud_recall(body, map)
#endif

#define MASK_X ((ThudSmall)(THUD_SIZE_X(ground) - 1U))
#define MASK_Y ((ThudSmall)(THUD_SIZE_Y(ground) - 1U))

/* Whether an edge that is `front` pixels from the next cell has to read to go `distance`. Under a
 * pixel, it may still be pressing on that cell. */
#if THUD_SLOPES
#define MUST_READ(front, distance, state)                                                          \
    ((front) == 0 || (front) < (distance) || ((state)&THUD_NEAR_SLOPE) != 0)
#else
#define MUST_READ(front, distance, state) ((front) == 0 || (front) < (distance))
#endif

/* Off the ground but flush with a row, it does not know whether that row has a slope. */
#if THUD_SLOPES
#define FEET_IN_ROW ((ThudSmall)((ThudSmall)((ThudSmall)moving->box.y + moving->box.h) & MASK_Y))
#define MUST_READ_ACROSS(front, distance, state)                                                   \
    (MUST_READ(front, distance, state) || (((state)&THUD_BOTTOM) == 0 && FEET_IN_ROW == 0) != 0)
#else
#define MUST_READ_ACROSS(front, distance, state) MUST_READ(front, distance, state)
#endif

/* Whether a trailing edge can leave its cell with nothing to be read. */
#define LEAVES_FREELY (moving->zones == 0 && ground->level.wrapping_edges == 0)

static ThudSides move_x(MOVE_PARAMS)
{
    THUD_LOCAL ThudU16 travel; /* 8.8 pixels from the left of the pixel that it is in */
    THUD_LOCAL ThudSmall state;
    THUD_LOCAL ThudSmall side;
    THUD_LOCAL ThudSmall distance;
    THUD_LOCAL ThudSmall front; /* pixels that the leading edge can go within its cell */
    THUD_LOCAL ThudSmall back;
    THUD_LOCAL ThudSmall slides;
    THUD_LOCAL ThudS16 x;

    travel = (ThudU16)moving->vx;
    if (!travel) return 0;
    side = THUD_RIGHT;
    if (travel & 0x8000U) side = THUD_LEFT;
    state = moving->state;
    if (state & (THUD_FRESH_X | THUD_X_SIDES)) {
        if (state & THUD_FRESH_X) moving->fx = (ThudU8)(side - THUD_RIGHT);
        state &= (ThudSmall)(side | (ThudSmall) ~(THUD_FRESH_X | THUD_X_SIDES));
        moving->state = (ThudU8)state;
    }
    if (!(state & side)) {
        travel += moving->fx;
        moving->fx = (ThudU8)travel;
        distance = (ThudU8)(travel >> 8);
        x = moving->box.x;
        back = (ThudSmall)((ThudSmall)x + moving->box.w);
        if (side == THUD_LEFT) {
            distance = (ThudU8)(0U - distance);
            front = (ThudSmall)x;
            back--;
        } else {
            front = (ThudSmall)(0U - back);
            back = (ThudSmall) ~(ThudSmall)x;
        }
        front &= MASK_X;
        back &= MASK_X;
        slides = 0;
        if (MUST_READ_ACROSS(front, distance, state)) {
            slides = 1;
        } else if (back < distance) {
            if (LEAVES_FREELY) {
                travel = (ThudU16)x;
                if (side == THUD_LEFT) travel += (ThudU8)(moving->box.w - 1U);
                back = (ThudSmall)(travel >> THUD_SHIFT_X(ground));
                back ^= (ThudU8)moving->memory.support;
                if (!(ThudU8)back) state &= (ThudSmall)~THUD_BOTTOM;
                moving->state = (ThudU8)(state & (ThudSmall)~THUD_TOP);
            } else {
                slides = 1;
            }
        }
        if (!slides) {
            if (side == THUD_LEFT)
                x = (ThudS16)(x - (ThudS16)distance);
            else
                x = (ThudS16)(x + (ThudS16)distance);
            moving->box.x = x;
            return 0;
        }
        if (!thud_slide(moving, ground, (ThudSides)side, (ThudU8)distance)) return 0;
    }
    moving->fx = (ThudU8)(THUD_LEFT - side); /* the front of its pixel */
    return (ThudSides)side;
}

static ThudSides move_y(MOVE_PARAMS)
{
    THUD_LOCAL ThudU16 travel;
    THUD_LOCAL ThudSmall state;
    THUD_LOCAL ThudSmall side;
    THUD_LOCAL ThudSmall pressed; /* the fraction at the front of its pixel */
    THUD_LOCAL ThudSmall distance;
    THUD_LOCAL ThudSmall front;
    THUD_LOCAL ThudSmall back;
    THUD_LOCAL ThudS16 y;

    travel = (ThudU16)moving->vy;
    if (!travel) return 0;
    side = THUD_BOTTOM;
    pressed = 255;
    if (travel & 0x8000U) {
        side = THUD_TOP;
        pressed = 0;
    }
    state = moving->state;
    if (state & THUD_FRESH_Y) {
        moving->fy = (ThudU8)~pressed;
        state ^= THUD_FRESH_Y;
        moving->state = (ThudU8)state;
    }
    if (!(state & side)) {
        travel += moving->fy;
        moving->fy = (ThudU8)travel;
        distance = (ThudU8)(travel >> 8);
        y = moving->box.y;
        back = (ThudSmall)((ThudSmall)y + moving->box.h);
        if (side == THUD_TOP) {
            distance = (ThudU8)(0U - distance);
            front = (ThudSmall)y;
            back--;
            y = (ThudS16)(y - (ThudS16)distance);
        } else {
            front = (ThudSmall)(0U - back);
            back = (ThudSmall) ~(ThudSmall)y;
            y = (ThudS16)(y + (ThudS16)distance);
        }
        front &= MASK_Y;
        back &= MASK_Y;
        if (!MUST_READ(front, distance, state)) {
            if (back >= distance || LEAVES_FREELY != 0) {
                if (back < distance) state &= (ThudSmall)~THUD_X_SIDES;
                moving->state = (ThudU8)(state & (ThudSmall)~THUD_Y_SIDES);
                moving->box.y = y;
                return 0;
            }
        }
        if (!thud_slide(moving, ground, (ThudSides)side, (ThudU8)distance)) return 0;
    }
    moving->fy = (ThudU8)pressed;
    return (ThudSides)side;
}

ThudSides thud_move(ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudSides blocked;

    RECALL(body, map);
    blocked = move_x(MOVE);
    return (ThudSides)(blocked | move_y(MOVE));
}

ThudSides thud_move_x(ThudBody THUD_FAR *body, const ThudMap *map)
{
    RECALL(body, map);
    return move_x(MOVE);
}

ThudSides thud_move_y(ThudBody THUD_FAR *body, const ThudMap *map)
{
    RECALL(body, map);
    return move_y(MOVE);
}

#endif
