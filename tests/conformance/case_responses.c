/* Nudging, bouncing, dropping, resizing and freeing, in random levels. */
#include "conformance.h"
#include "random_level.h"

const ThudU16 conformance_cases = 20;

static ThudMap map;
static ThudBody body;
static ThudBody after;

static void record_body(const ThudBody *recorded)
{
    RECORD(recorded->box.x);
    RECORD(recorded->box.y);
    RECORD(recorded->box.w | (ThudU16)recorded->box.h << 8);
    RECORD(recorded->vx);
    RECORD(recorded->vy);
}

void conformance_case(ThudU16 number)
{
    ThudSides sides;
    ThudU8 move;
    ThudU8 size;

    (void)number;
    random_level(&map);
    random_body(&body, &map);
    size = (ThudU8)random_between(1, 20);
    RECORD_TRUTH(thud_resize(&body, &map, size, (ThudU8)(21U - size), THUD_BOTTOM));
    RECORD_TRUTH(thud_unstick(&body, &map, 6));
    for (move = 0; move < 20; move++) {
        if (!(move & 7U)) body.vx = random_velocity();
        if (!(move & 7U)) body.vy = random_velocity();
        RECORD(thud_look(&body, &map, &after));
        record_body(&after);
        sides = thud_move_nudged(&body, &map, (ThudSides)(random_byte() & THUD_ALL_SIDES), 4);
        RECORD(sides);
        if (random_byte() & 1U) thud_bounce(&body, sides, (ThudFix)random_below(300));
        if (sides & THUD_BOTTOM) RECORD_TRUTH(thud_drop(&body, &map));
        record_body(&body);
    }
}
