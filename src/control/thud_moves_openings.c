/* Entering an opening that the last move passed. A box that passes right across one has, on the
 * way, its feet on the gap's floor or its front against the hole's far side, so only those places,
 * on the edges of cells, need be tried. */
#include "thud_moves.h"

#if !THUD_KERNEL_MOVES

/* Whether the cells beside the box would let it through if its top were at y. */
static ThudBool side_is_open(const ThudPlatformer THUD_FAR *hero, ThudSides side, ThudS16 y)
{
    const ThudBox THUD_FAR *box;
    ThudS16 x;
    ThudU8 rows;

    box = &hero->puppet.body->box;
    x = (ThudS16)(side == THUD_LEFT ? box->x - 1 : box->x + box->w);
    for (rows = THUD_ROWS_OF(hero->puppet.map, y, box->h); rows; rows--) {
        if (thud_platformer_trait(hero, x, y) & (side | THUD_ANY_SLOPE)) return 0;
        y = (ThudS16)((ThudU16)y + THUD_SIZE_Y(hero->puppet.map));
    }
    return 1;
}

/* Goes `back` along one axis and a pixel `in` along the other, or else stays where it is. */
static ThudBool enter(ThudPlatformer THUD_FAR *hero, ThudSides axis, ThudS16 back, ThudS16 in)
{
    if (thud_puppet_shift(&hero->puppet, axis, back)) return 0;
    if (thud_puppet_shift(&hero->puppet, (ThudSides)(axis ^ THUD_ALL_SIDES), in)) {
        thud_puppet_shift(&hero->puppet, axis, (ThudS16)-back);
        return 0;
    }
    thud_platformer_let_go(hero);
    hero->blocked = 0;
    hero->puppet.body->vx = hero->puppet.body->vy = 0;
    return 1;
}

/* For an edge at `at` that has just gone `gone` pixels: how far back the first edge of a cell that
 * it passed is, or 0 or less if it passed none. */
static ThudS16 first_passed(ThudS16 at, ThudS16 gone, ThudU16 size)
{
    if (gone < 0) {
        at = (ThudS16)(0U - (ThudU16)at);
        gone = (ThudS16)-gone;
    }
    return (ThudS16)(gone - 1 - (ThudS16)((ThudU16)(gone - 1 - at) & (size - 1U)));
}

static void enter_gap(ThudPlatformer THUD_FAR *hero, ThudSides side)
{
    const ThudBox THUD_FAR *box;
    ThudS16 fallen;
    ThudS16 span;
    ThudS16 back;

    box = &hero->puppet.body->box;
    fallen = (ThudS16)(box->y - hero->from_y);
    if ((ThudU16)(fallen + THUD_LONGEST_LEG) > 2 * THUD_LONGEST_LEG) return; /* round an edge */
    for (span = first_passed(THUD_FEET(box), fallen, THUD_SIZE_Y(hero->puppet.map)); span > 0;
         span = (ThudS16)(span - (ThudS16)THUD_SIZE_Y(hero->puppet.map))) {
        back = (ThudS16)(fallen > 0 ? -span : span);
        if (!side_is_open(hero, side, (ThudS16)(box->y + back))) continue;
        if (side_is_open(hero, side, box->y)) return; /* it is still in front of it */
        if (enter(hero, THUD_Y_SIDES, back, (ThudS16)(side == THUD_LEFT ? -1 : 1))) return;
    }
}

static void enter_hole(const ThudMoves THUD_FAR *moves, ThudPlatformer THUD_FAR *hero)
{
    const ThudBox THUD_FAR *box;
    ThudS16 gone;
    ThudS16 span;
    ThudS16 back;

    box = &hero->puppet.body->box;
    gone = (ThudU8)(box->x - moves->start_x);
    if (!gone || THUD_IN_ROW(hero->puppet.map, THUD_FEET(box))) return;
    if (gone > THUD_LONGEST_LEG) gone = (ThudS16)(gone - 256);

    /* Much more than its speed means that it has gone round a wrapping edge. */
    span = thud_fix_to_int(hero->puppet.body->vx);
    if ((ThudU16)(gone - span + THUD_FASTEST_BELT) > 2 * THUD_FASTEST_BELT &&
        hero->blocked == THUD_BOTTOM)
        return;
    for (span = first_passed((ThudS16)(gone > 0 ? box->x + box->w : box->x), gone,
                             THUD_SIZE_X(hero->puppet.map));
         span > 0; span = (ThudS16)(span - (ThudS16)THUD_SIZE_X(hero->puppet.map))) {
        back = (ThudS16)(gone > 0 ? -span : span);
        if (thud_platformer_find(hero, (ThudS16)(box->x + back), THUD_FEET(box),
                                 THUD_BOTTOM | THUD_ANY_SLOPE | THUD_RUNG) == THUD_NOWHERE &&
            enter(hero, THUD_X_SIDES, back, 1))
            return;
    }
}

ThudU8 thud_moves_try_openings(ThudMoves THUD_FAR *moves, ThudButtons buttons)
{
    ThudPlatformer THUD_FAR *hero;
    ThudSides side;

    hero = moves->hero;
    if (hero->state == THUD_ON_LADDER || hero->stunned) return 0;
    side = (ThudSides)(hero->blocked & buttons & THUD_X_SIDES);
    if (side && (moves->openings & THUD_ENTER_GAPS)) enter_gap(hero, side);
    if (hero->state == THUD_ON_GROUND &&
        ((moves->openings & THUD_ENTER_EVERY_HOLE) ||
         ((moves->openings & THUD_ENTER_HOLES) && (buttons & THUD_BUTTON_DOWN))))
        enter_hole(moves, hero);
    return 0;
}

#endif

void thud_moves_use_openings(ThudMoves THUD_FAR *moves, ThudOpenings openings)
{
    moves->openings = openings;
    moves->do_openings = thud_moves_try_openings;
}
