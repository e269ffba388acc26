#include "thud_mover.h"

/* Whether a one-pixel body is in a solid, or has ground within `drop` pixels. */
static ThudBool finds_floor(ThudBody *toe, const ThudMap *map, ThudU8 drop)
{
    ThudU8 shape;

    shape = thud_shape(map, THUD_COL(map, toe->box.x), THUD_ROW(map, toe->box.y), toe->passes);
    if (shape == THUD_SOLID) return 1;
    return thud_move_by(toe, map, 0, (ThudS16)((ThudS16)drop + 1));
}

ThudBool thud_floor_ahead(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                          ThudU8 drop)
{
    ThudBody toe;
    ThudS16 x;
#if THUD_SLOPES
    ThudS16 middle;
#endif

    THUD_ASSERT(side == THUD_LEFT || side == THUD_RIGHT, "side is not left or right");
    x = (ThudS16)(side == THUD_LEFT ? body->box.x : THUD_LAST_X(&body->box));
    if (x == (side == THUD_LEFT ? -32767 - 1 : 32767)) return 1; /* the world's end is a wall */
    x = (ThudS16)(side == THUD_LEFT ? x - 1 : x + 1);
    thud_body_init(&toe, x, THUD_LAST_Y(&body->box), 1, 1);
    toe.passes = body->passes;
    if (finds_floor(&toe, map, drop)) return 1;
#if THUD_SLOPES
    /* On a slope the floor ahead is not level with the feet: walk there from the middle. */
    middle =
        (ThudS16)(side == THUD_LEFT ? THUD_MIDDLE_LEFT(&body->box) : THUD_MIDDLE_RIGHT(&body->box));
    thud_body_place(&toe, middle, THUD_LAST_Y(&body->box));
    thud_move_by(&toe, map, 0, 1);
    if (toe.box.y != THUD_LAST_Y(&body->box) && !thud_on_ground(&toe, map)) return 0;
    return !thud_move_by(&toe, map, (ThudS16)(x - middle), 0) && finds_floor(&toe, map, drop);
#else
    return 0;
#endif
}
