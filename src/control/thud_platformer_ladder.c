/* The platformer's ladders. A ladder is any cells in THUD_ZONE_LADDER, and its top is a floor
 * whether or not the cell there is one-way. */
#include "thud_platformer.h"

#define CENTRING_SPEED 2 /* pixels a frame */
#define NO_COLUMN 32767

#if THUD_EDITS
#define REVISION(map) ((map)->revision)
#else
#define REVISION(map) 0
#endif

/* A flip changes no zone, so the kind is enough, and is quicker to read than the trait. */
static ThudBool rung(const ThudMap *map, ThudS16 col, ThudS16 row)
{
    ThudKind kind;

    kind = thud_cell_kind(map, col, row);
    if (kind >= map->level.kinds || map->level.traits == 0) return 0;
    return (ThudBool)(THUD_TRAIT_ZONES(map->level.traits[kind]) & THUD_ZONE_LADDER);
}

/* The first of the body's columns that has a ladder in that row, or only the top of one. */
static ThudS16 find_rung(const ThudPuppet THUD_FAR *puppet, ThudS16 row, ThudBool top)
{
    const ThudMap *map;
    ThudS16 col;
    ThudS16 last;

    map = puppet->map;
    last = THUD_COL(map, THUD_LAST_X(&puppet->body->box));
    for (col = THUD_COL(map, puppet->body->box.x); col <= last; col++)
        if (rung(map, col, row) && !(top && rung(map, col, (ThudS16)(row - 1)))) return col;
    return NO_COLUMN;
}

/* The row of the pixels just under the feet. */
static ThudS16 row_below(const ThudPuppet THUD_FAR *puppet)
{
    return THUD_ROW(puppet->map, puppet->body->box.y + puppet->body->box.h);
}

/* How many more cells of ladder, up to 2, lie beside one. */
static ThudU8 rungs_beside(const ThudMap *map, ThudS16 col, ThudS16 row, ThudS16 step)
{
    if (!rung(map, (ThudS16)(col + step), row)) return 0;
    return (ThudU8)(rung(map, (ThudS16)(col + step + step), row) ? 2 : 1);
}

/* Where the box belongs: in the middle of a ladder that is one or two cells wide. Anything wider is
 * a net, and is climbed where it was grabbed. */
static ThudS16 place_on(const ThudPuppet THUD_FAR *puppet, ThudS16 col, ThudS16 row)
{
    const ThudMap *map;
    ThudU8 before;
    ThudU8 cells;

    map = puppet->map;
    before = rungs_beside(map, col, row, -1);
    cells = (ThudU8)(before + 1 + rungs_beside(map, col, row, 1));
    if (cells > 2) return puppet->body->box.x;
    return (ThudS16)((ThudS16)(((ThudU16)(col - before) * 2U + cells) << (THUD_SHIFT_X(map) - 1)) -
                     (puppet->body->box.w >> 1));
}

/* Returns whether there was a ladder in those rows. */
static ThudBool take_hold(ThudPlatformer THUD_FAR *hero, ThudS16 row, ThudS16 last_row)
{
    ThudBody THUD_FAR *body;
    ThudS16 col;

    while ((col = find_rung(&hero->puppet, row, 0)) == NO_COLUMN)
        if (row++ == last_row) return 0;
    hero->ladder_x = place_on(&hero->puppet, col, row);
    hero->state = THUD_ON_LADDER;
    hero->kick = hero->air_jumps = hero->wall_jumps = 0;
    body = hero->puppet.body;
    thud_body_set_passes(body, (ThudZones)(body->passes | THUD_ZONE_LADDER));
    return 1;
}

/* A hero may crouch for a long time, so it remembers the place where it found nothing. */
static void reach_down(ThudPlatformer THUD_FAR *hero, const ThudBox THUD_FAR *box)
{
    ThudS16 row;

    if (box->x == hero->bare.x && box->y == hero->bare.y && box->w == hero->bare.w &&
        box->h == hero->bare.h && REVISION(hero->puppet.map) == hero->bare_revision)
        return;
    row = row_below(&hero->puppet);
    if (take_hold(hero, row, row) || hero->puppet.map->level.constant == 0) return;
    thud_box_init(&hero->bare, box->x, box->y, box->w, box->h);
    hero->bare_revision = REVISION(hero->puppet.map);
}

void thud_platformer_grab(ThudPlatformer THUD_FAR *hero, ThudSides way)
{
    const ThudBody THUD_FAR *body;

    if (!hero->settings->climb_speed) return;
    body = hero->puppet.body;
    if (way == THUD_BOTTOM && hero->state == THUD_ON_GROUND) {
        if (!(hero->held & THUD_BUTTONS_X)) reach_down(hero, &body->box);
    } else if (body->zones & THUD_ZONE_LADDER) {
        take_hold(hero, THUD_ROW(hero->puppet.map, body->box.y),
                  THUD_ROW(hero->puppet.map, THUD_LAST_Y(&body->box)));
    }
}

ThudEvents thud_platformer_climb(ThudPlatformer THUD_FAR *hero, ThudSides way)
{
    ThudBody THUD_FAR *body;
    ThudFix speed;
    ThudS16 x;
    ThudS16 off;

    body = hero->puppet.body;
    speed = hero->settings->climb_speed;
    x = body->box.x;
    off = (ThudS16)(hero->ladder_x - x);
    if (off > CENTRING_SPEED) off = CENTRING_SPEED;
    if (off < -CENTRING_SPEED) off = -CENTRING_SPEED;
    body->vx = THUD_FIX_FROM_INT(off);
    if (!way) speed = 0;
    if (way == THUD_TOP) speed = (ThudFix)-speed;
    body->vy = speed;
    hero->blocked = thud_puppet_move(&hero->puppet);
    body->vx = body->vy = 0;

    if (hero->blocked & THUD_BOTTOM) {
        /* Not a floor while the hero is still lining up, or if the ladder goes on through it. */
        if (body->box.x != x) return 0;
        if (find_rung(&hero->puppet, row_below(&hero->puppet), 0) != NO_COLUMN &&
            thud_platformer_drop(hero))
            return 0;
        thud_platformer_let_go(hero);
        hero->state = THUD_ON_GROUND;
        return 0;
    }
    if (body->zones & THUD_ZONE_LADDER) return 0;
    thud_platformer_let_go(hero);
    if (way != THUD_TOP) return 0;

    /* It has climbed past the top, by less than its speed. */
    body->vy = (ThudFix)(speed + THUD_FIX_ONE);
    return thud_platformer_step(hero, 0);
}

void thud_platformer_ladder_top(ThudPlatformer THUD_FAR *hero)
{
    ThudBody THUD_FAR *body;
    ThudU8 feet;
    ThudS16 fallen;
    ThudS16 sunk; /* below the top of a row */

    body = hero->puppet.body;
    fallen = (ThudS16)(body->box.y - hero->from_y);
    if (fallen <= 0 || fallen > THUD_LONGEST_LEG || hero->settings->climb_speed == 0) return;

    /* Each row that the feet entered, from the highest. */
    feet = (ThudU8)(body->box.y + body->box.h);
    sunk = (ThudS16)(fallen - (ThudS16)THUD_IN_ROW(hero->puppet.map, fallen - feet));
    for (; sunk > 0; sunk = (ThudS16)(sunk - (ThudS16)THUD_SIZE_Y(hero->puppet.map))) {
        if (find_rung(&hero->puppet, THUD_ROW(hero->puppet.map, body->box.y + body->box.h - sunk),
                      1) == NO_COLUMN)
            continue;
        thud_puppet_shift(&hero->puppet, THUD_Y_SIDES, (ThudS16)-sunk);
        body->fy = 255;
        hero->blocked = (ThudSides)(hero->blocked | THUD_BOTTOM);
        return;
    }
}
