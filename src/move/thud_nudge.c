/* Easing a body round a corner that it clips. */
#include "thud_mover.h"

/* What one axis of a move changes, kept so that it can be tried again. */
typedef struct Start {
    ThudS16 x, y;
    ThudU8 fx, fy, state;
} Start;

static void remember(Start *start, const ThudBody THUD_FAR *body)
{
    start->x = body->box.x;
    start->y = body->box.y;
    start->fx = body->fx;
    start->fy = body->fy;
    start->state = body->state;
}

/* Makes the blocked move again from `by` pixels to one side, and keeps it if that gets further.
 * Returns whether it did, with *blocked brought up to date. */
static ThudBool try_beside(ThudBody THUD_FAR *body, const ThudMap *map, const Start *start,
                           ThudS16 by, ThudSides *blocked)
{
    ThudBody trial;
    ThudSides side;
    ThudS16 gain;

    thud_body_copy(&trial, body);
    THUD_FORGET(&trial);
    trial.box.x = start->x;
    trial.box.y = start->y;
    trial.fx = start->fx;
    trial.fy = start->fy;
    trial.state = start->state;
    if (*blocked & THUD_X_SIDES) {
        if (thud_move_by(&trial, map, 0, by)) return 0;
        side = thud_move_x(&trial, map);
        gain = (ThudS16)(trial.box.x - body->box.x);
    } else {
        if (thud_move_by(&trial, map, by, 0)) return 0;
        side = thud_move_y(&trial, map);
        gain = (ThudS16)(trial.box.y - body->box.y);
    }
    if (side && (side & (THUD_LEFT | THUD_TOP) ? gain >= 0 : gain <= 0)) return 0;
    thud_body_copy(body, &trial);
    *blocked = side;
    return 1;
}

/* Tries each shift that clears a line of cells, shortest first, and never against the velocity. */
static ThudBool ease(ThudBody THUD_FAR *body, const ThudMap *map, const Start *start,
                     ThudSides *blocked, ThudU16 allowance)
{
    ThudFix velocity;
    ThudU16 cell;
    ThudU16 back;
    ThudU16 forward;

    if (*blocked & THUD_X_SIDES) {
        velocity = body->vy;
        cell = THUD_SIZE_Y(map);
        back = THUD_IN_ROW(map, THUD_LAST_Y(&body->box));
        forward = THUD_IN_ROW(map, ~body->box.y);
    } else {
        velocity = body->vx;
        cell = THUD_SIZE_X(map);
        back = THUD_IN_COL(map, THUD_LAST_X(&body->box));
        forward = THUD_IN_COL(map, ~body->box.x);
    }
    if (velocity > 0) back = allowance;
    if (velocity < 0) forward = allowance;
    while (back < allowance || forward < allowance) {
        if (back <= forward) {
            if (try_beside(body, map, start, (ThudS16)(-1 - (ThudS16)back), blocked)) return 1;
            back = (ThudU16)(back + cell);
        } else {
            if (try_beside(body, map, start, (ThudS16)(forward + 1U), blocked)) return 1;
            forward = (ThudU16)(forward + cell);
        }
    }
    return 0;
}

ThudSides thud_move_nudged(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides sides,
                           ThudU8 allowance)
{
    Start start;
    ThudS16 reach;
    ThudSides blocked_x;
    ThudSides blocked_y;

    remember(&start, body);
    blocked_x = thud_move_x(body, map);
    if (blocked_x & sides) {
        /* Easing up or down takes the place of this frame's Y, so it can add no height. */
        reach = thud_fix_to_int(body->vy);
        if (reach < 0) reach = (ThudS16)-reach;
        if (!body->vy || reach > (ThudS16)allowance) reach = (ThudS16)allowance;
        if (ease(body, map, &start, &blocked_x, (ThudU16)reach)) return blocked_x;
    }
    remember(&start, body);
    blocked_y = thud_move_y(body, map);
    if (blocked_y & sides) ease(body, map, &start, &blocked_y, allowance);
    return (ThudSides)(blocked_x | blocked_y);
}
