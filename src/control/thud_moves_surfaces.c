/* The platformer on ice, mud, belts and springs, and against slick walls. */
#include "thud_moves.h"

#if !THUD_KERNEL_MOVES

/* Before a move along a surface. */
ThudPlan thud_moves_tread(ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    const ThudSurface THUD_ROM *surface;
    ThudRunSettings pace;

    surface = moves->surface;
    moves->drift_x = (ThudFix)(moves->drift_x + surface->belt_x);
    if (!(plan & THUD_STEP_RUN) || (surface->grip & surface->pace) == THUD_SURFACE_WHOLE)
        return plan;
    pace.speed = moves->hero->settings->run_speed;
    pace.accel = moves->hero->settings->run_accel;
    thud_moves_steer(moves, &pace);
    return (ThudPlan)(plan & ~THUD_STEP_RUN);
}

/* It mostly meets the same kind as before. */
static const ThudSurface THUD_ROM *surface_of(ThudMoves THUD_FAR *moves, ThudKind kind)
{
    if (kind != moves->last_kind) {
        moves->last_kind = kind;
        moves->last_surface = thud_surface_of(moves->surfaces, kind);
    }
    return moves->last_surface;
}

static void stand_on(ThudMoves THUD_FAR *moves, const ThudSurface THUD_ROM *surface)
{
    moves->surface = surface;
    THUD_CLEAR(moves->drifts, THUD_DRIFT_SURFACE);
    if (surface) THUD_SET(moves->drifts, THUD_DRIFT_SURFACE);
}

/* The answer stands while either middle pixel stays over the same cell. */
static void look_down(ThudMoves THUD_FAR *moves, const ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudS16 middle;

    stand_on(moves, surface_of(moves, thud_ground_kind(body, map, 0)));
    if (!map->level.constant) return;
    middle = THUD_MIDDLE_LEFT(&body->box);
    moves->ground_x = (ThudS16)(THUD_CELL_LEFT(map, middle) - (body->box.w >> 1));
    moves->ground_span = (ThudU8)(THUD_SIZE_X(map) + (~body->box.w & 1U));
    moves->ground_y = THUD_ROW_BITS(map, moves->end_y);
    moves->ground_revision = THUD_LOW_REVISION(map);
}

/* The wall is the cell beside the waist, or if that is open the one beside the feet or the head. */
static void feel_wall(ThudMoves THUD_FAR *moves, ThudPlatformer THUD_FAR *hero)
{
    const ThudBox THUD_FAR *box;
    const ThudSurface THUD_ROM *surface;
    ThudS16 x;
    ThudS16 y;

    if (!(hero->settings->wall_jumps | hero->settings->wall_slide)) return;
    box = &hero->puppet.body->box;
    x = (ThudS16)(hero->blocked & THUD_LEFT ? box->x - 1 : box->x + box->w);
    y = (ThudS16)(box->y + (box->h >> 1));
    if (!(ThudU8)thud_platformer_trait(hero, x, y)) {
        y = THUD_LAST_Y(box);
        if (!(ThudU8)thud_platformer_trait(hero, x, y)) y = box->y;
    }
    surface = surface_of(moves, thud_kind_at(hero->puppet.map, x, y));
    if (!surface || (surface->flags & THUD_SURFACE_SLICK) == 0) return;
    hero->wall_grace = 0;
    hero->state = THUD_IN_AIR;
}

/* The next frame's gravity is paid in advance, so that the speed rises as high as a jump's. */
static void spring(ThudMoves THUD_FAR *moves, ThudPlatformer THUD_FAR *hero)
{
    thud_platformer_let_go(hero);
    hero->puppet.body->vy = (ThudFix)(-moves->surface->spring - hero->settings->gravity);
    hero->buffer = 0;
    moves->ground_span = 0; /* it may land here again at once */
    THUD_SET(moves->events, THUD_SPRUNG);
}

/* After a move that may have taken the hero on to another surface. */
ThudU8 thud_moves_feel(ThudMoves THUD_FAR *moves, ThudU8 unused)
{
    ThudPlatformer THUD_FAR *hero;

    hero = moves->hero;
    moves->ground_span = 0;
    if (hero->state == THUD_ON_GROUND) {
        look_down(moves, hero->puppet.body, hero->puppet.map);
        if (moves->surface && moves->surface->spring) spring(moves, hero);
    } else {
        if (moves->surface) stand_on(moves, 0);
        if ((hero->blocked & THUD_X_SIDES) && hero->state != THUD_ON_LADDER) feel_wall(moves, hero);
    }
    return unused;
}

#endif

void thud_moves_use_surfaces(ThudMoves THUD_FAR *moves, const ThudSurface THUD_ROM *table)
{
    THUD_ASSERT_MAPPED(table, "thud_moves_use_surfaces: the table");
    moves->surfaces = table;
    moves->last_kind = THUD_KIND_OUTSIDE;
    moves->last_surface = 0;
    moves->ground_span = 0;
    moves->surface = 0;
    THUD_CLEAR(moves->drifts, THUD_DRIFT_SURFACE);
    moves->do_tread = thud_moves_tread;
    moves->do_feel = thud_moves_feel;
    moves->do_drift = thud_moves_drift;
    THUD_SET(moves->uses, THUD_USES_SURFACES);
}
