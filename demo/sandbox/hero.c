#include "hero.h"

#ifndef HERO_LINKS
#include "setup.h"
#endif

#define LINKS(part) ((HERO_LINKS) & (part))
#define PLATFORMER_LINKS(move) (LINKS(HERO_PLATFORMER) && LINKS(move))
#define TOPDOWN_LINKS(move) (LINKS(HERO_TOPDOWN) && LINKS(move))

#define LARGEST_SQUARE 128
#define SQUARES_SEARCHED 2 /* each way, for one that is free */

static const HeroSettings defaults = {THUD_PLATFORMER_DEFAULTS,
                                      THUD_TOPDOWN_DEFAULTS,
                                      THUD_STEPPER_DEFAULTS,
                                      THUD_DASH_DEFAULTS,
                                      THUD_RUN_DEFAULTS,
                                      THUD_CROUCH_DEFAULTS,
                                      THUD_FLOAT_DEFAULTS,
                                      THUD_SWIM_DEFAULTS,
                                      THUD_SURFACE_BELT(THUD_KIND_BREAKABLE, 0, 0),
                                      THUD_ICE_GRIP,
                                      THUD_CONVEYOR_SPEED,
                                      0,
                                      0,
                                      16,
                                      {0, 0, 0, 0, 0, 0, 0, 0, 0}};

/* Some console compilers cannot assign a struct, and not every console has memcpy(). */
static void copy_bytes(void *to, const void *from, size_t size)
{
    while (size--) ((volatile ThudU8 *)to)[size] = ((const ThudU8 *)from)[size];
}

/* The game's own kind comes first, so that it can be one of the standard ones. */
static void make_surfaces(HeroRules *rules)
{
    static const ThudSurface standard[] = {THUD_STANDARD_SURFACES, THUD_SURFACES_END};

    copy_bytes(&rules->surfaces[0], &rules->settings.own, sizeof(ThudSurface));
    copy_bytes(&rules->surfaces[1], standard, sizeof standard);
    rules->surfaces[1].grip = rules->settings.ice_grip;
    rules->surfaces[2].belt_x = (ThudFix)-rules->settings.belt_speed;
    rules->surfaces[3].belt_x = rules->settings.belt_speed;
}

void hero_rules_init(HeroRules *rules, const ThudMap *map, ThudU8 controller)
{
    rules->map = map;
    rules->rider = NULL;
    rules->controller = controller;
    rules->box_w = rules->box_h = 1;
    rules->start_x = rules->start_y = 0;
    copy_bytes(&rules->settings, &defaults, sizeof defaults);
    make_surfaces(rules);
}

#if PLATFORMER_LINKS(HERO_MOVES)
static void use_platformer_moves(ThudMoves *moves, const HeroRules *rules)
{
    const HeroSettings *settings = &rules->settings;
    const HeroSwitches *on = &settings->on;

    (void)on;
#if LINKS(HERO_DASH)
    thud_moves_use_dash(moves, on->dash ? &settings->dash : NULL);
#endif
#if LINKS(HERO_RUN)
    thud_moves_use_run(moves, on->run ? &settings->run : NULL);
#endif
#if LINKS(HERO_CROUCH) && LINKS(HERO_LIFTS)
    thud_moves_use_crouch_actor(moves, on->crouch ? &settings->crouch : NULL);
#elif LINKS(HERO_CROUCH)
    thud_moves_use_crouch(moves, on->crouch ? &settings->crouch : NULL);
#endif
#if LINKS(HERO_FLOAT)
    thud_moves_use_float(moves, on->floating ? &settings->floating : NULL);
#endif
#if LINKS(HERO_SWIM)
    thud_moves_use_swim(moves, on->swim ? &settings->swim : NULL);
#endif
#if LINKS(HERO_SURFACES)
    thud_moves_use_surfaces(moves, &rules->surfaces[on->surfaces ? 0 : HERO_SURFACE_COUNT]);
#endif
#if LINKS(HERO_MOMENTUM)
    thud_moves_use_momentum(moves, on->momentum);
#endif
#if LINKS(HERO_OPENINGS)
    thud_moves_use_openings(
        moves, (ThudOpenings)(on->gaps * THUD_ENTER_GAPS + on->holes * THUD_ENTER_HOLES));
#endif
#if LINKS(HERO_PUSH)
    thud_moves_push(moves, settings->push_x, settings->push_y);
#endif
}
#endif

static void use_moves(Hero *hero)
{
    const HeroRules *rules = hero->rules;

    (void)rules;
#if PLATFORMER_LINKS(HERO_MOVES)
    if (rules->controller == HERO_PLATFORMER)
        use_platformer_moves(&hero->as.platformer.moves, rules);
#endif
#if TOPDOWN_LINKS(HERO_MOVES)
    if (rules->controller != HERO_TOPDOWN) return;
    thud_topdown_moves_init(&hero->as.topdown.moves, &hero->as.topdown.controller);
#if LINKS(HERO_DASH)
    if (rules->settings.on.dash)
        thud_topdown_moves_use_dash(&hero->as.topdown.moves, &rules->settings.dash);
#endif
#if LINKS(HERO_SURFACES)
    if (rules->settings.on.surfaces)
        thud_topdown_moves_use_surfaces(&hero->as.topdown.moves, rules->surfaces);
#endif
#endif
}

#if LINKS(HERO_GRID)
ThudU8 hero_square(const HeroRules *rules, ThudU8 cell)
{
    ThudU8 side = 4;

    while (side < LARGEST_SQUARE && (side < rules->settings.square || side < rules->box_w ||
                                     side < rules->box_h || side < cell))
        side = (ThudU8)(side << 1);
    return side;
}

/* Moves the square to the nearest that is free, if one is near. */
static void find_free_square(ThudRect *square, const ThudMap *map)
{
    ThudRect trial;
    ThudS16 side = (ThudS16)square->w;
    ThudS16 reach;
    ThudS16 dx;
    ThudS16 dy;

    for (reach = 0; reach <= SQUARES_SEARCHED * side; reach = (ThudS16)(reach + side))
        for (dy = (ThudS16)-reach; dy <= reach; dy = (ThudS16)(dy + side))
            for (dx = (ThudS16)-reach; dx <= reach; dx = (ThudS16)(dx + side)) {
                thud_rect_init(&trial, (ThudS16)(square->x + dx), (ThudS16)(square->y + dy),
                               square->w, square->h);
                if (thud_area_solid(map, &trial, THUD_ZONE_FENCE)) continue;
                square->x = trial.x;
                square->y = trial.y;
                return;
            }
}

/* In the middle of a square. */
static void join_grid(Hero *hero)
{
    ThudBox *box = &hero->body.box;
    ThudRect square;
    const ThudLevel *cells = &hero->rules->map->level;
    ThudU8 side = hero_square(hero->rules, cells->cell_w);
    ThudU16 mask;
    ThudU8 w = box->w;
    ThudU8 h = box->h;

    if (side < cells->cell_h) side = cells->cell_h;
    mask = (ThudU16)(0U - side);
    thud_rect_init(&square, (ThudS16)((ThudU16)(box->x + (w >> 1)) & mask),
                   (ThudS16)((ThudU16)(box->y + (h >> 1)) & mask), side, side);
    find_free_square(&square, hero->rules->map);
    if (w > side) w = side;
    if (h > side) h = side;
    thud_body_init(&hero->body, (ThudS16)(square.x + ((ThudU8)(side - w) >> 1)),
                   (ThudS16)(square.y + ((ThudU8)(side - h) >> 1)), w, h);
    thud_body_set_passes(&hero->body, THUD_ZONE_FENCE);
    thud_grid_init(&hero->as.grid.squares, hero->rules->map, side);
    thud_stepper_add(&hero->as.grid.controller, &hero->as.grid.squares, &hero->body,
                     THUD_ROLE_PUSHER, &hero->rules->settings.grid);
}
#endif

void hero_place(Hero *hero, const HeroRules *rules, ThudS16 x, ThudS16 y)
{
    hero->rules = rules;
    hero->placed = 1;
    thud_body_init(&hero->body, x, y, rules->box_w, rules->box_h);
    thud_body_set_passes(&hero->body, THUD_ZONE_FENCE);
#if LINKS(HERO_PLATFORMER)
    if (rules->controller == HERO_PLATFORMER) {
        thud_platformer_init(&hero->as.platformer.controller, &rules->settings.platformer,
                             &hero->body, rules->map);
#if LINKS(HERO_LIFTS)
        if (rules->rider)
            thud_platformer_init_actor(&hero->as.platformer.controller, &rules->settings.platformer,
                                       rules->rider);
#endif
#if LINKS(HERO_MOVES)
        thud_moves_init(&hero->as.platformer.moves, &hero->as.platformer.controller);
#endif
    }
#endif
#if LINKS(HERO_TOPDOWN)
    if (rules->controller == HERO_TOPDOWN)
        thud_topdown_init(&hero->as.topdown.controller, &rules->settings.topdown, &hero->body,
                          rules->map);
#endif
#if LINKS(HERO_GRID)
    if (rules->controller == HERO_GRID) join_grid(hero);
#endif
    use_moves(hero);
}

#if HERO_LINKS == HERO_EVERYTHING
void hero_copy(Hero *to, const Hero *from)
{
    ThudStepper *stepper = &to->as.grid.controller;

    copy_bytes(to, from, sizeof *to);
    if (from->rules->controller == HERO_PLATFORMER) {
        to->as.platformer.controller.puppet.body = &to->body;
        to->as.platformer.moves.hero = &to->as.platformer.controller;
    } else if (from->rules->controller == HERO_TOPDOWN) {
        to->as.topdown.controller.puppet.body = &to->body;
        to->as.topdown.moves.hero = &to->as.topdown.controller;
    } else {
        stepper->position =
            stepper->position == &from->body.box.x ? &to->body.box.x : &to->body.box.y;
        stepper->body = &to->body;
        stepper->grid = &to->as.grid.squares;
        to->as.grid.squares.first = stepper;
    }
}
#endif

void hero_rules_set(HeroRules *rules, ThudU8 what, ThudS16 offset, ThudS16 value)
{
    if (what == HERO_SET_BYTE)
        ((ThudU8 *)&rules->settings)[offset] = (ThudU8)value;
    else
        *(ThudFix *)((ThudU8 *)&rules->settings + offset) = value;
    if ((size_t)offset >= offsetof(HeroSettings, own)) make_surfaces(rules);
}

void hero_change(Hero *hero, HeroRules *rules, ThudU8 what, ThudS16 a, ThudS16 b)
{
    switch (what) {
    case HERO_SET_BYTE:
    case HERO_SET_WORD:
        hero_rules_set(rules, what, a, b);
        if ((size_t)a == offsetof(HeroSettings, square)) {
            hero_place(hero, rules, rules->start_x, rules->start_y);
        } else if ((size_t)a >= offsetof(HeroSettings, own)) {
            use_moves(hero);
        }
        break;
    case HERO_BOX:
        rules->box_w = (ThudU8)a;
        rules->box_h = (ThudU8)b;
        hero_place(hero, rules, rules->start_x, rules->start_y);
        break;
    case HERO_START:
        rules->start_x = a;
        rules->start_y = b;
        hero_place(hero, rules, a, b);
        break;
    case HERO_PLACE:
        hero_place(hero, rules, a, b);
        break;
    default:
        break;
    }
}

ThudSides hero_facing(const Hero *hero)
{
    if (hero->rules->controller == HERO_PLATFORMER) return hero->as.platformer.controller.facing;
    if (hero->rules->controller == HERO_TOPDOWN) return hero->as.topdown.controller.facing;
    return hero->as.grid.controller.facing;
}

#define IS_LOST(at, level_size)                                                                    \
    ((ThudU16)((ThudU16)(at) + HERO_LOST_BEYOND) > (ThudU16)((level_size) + 2 * HERO_LOST_BEYOND))

void hero_step(Hero *hero, ThudU8 buttons)
{
    const HeroRules *rules = hero->rules;

#if PLATFORMER_LINKS(HERO_MOVES)
    if (rules->controller == HERO_PLATFORMER)
        thud_moves_update(&hero->as.platformer.moves, buttons);
#elif LINKS(HERO_PLATFORMER)
    thud_platformer_update(&hero->as.platformer.controller, buttons);
#endif
#if TOPDOWN_LINKS(HERO_MOVES)
    if (rules->controller == HERO_TOPDOWN)
        thud_topdown_moves_update(&hero->as.topdown.moves, buttons);
#elif LINKS(HERO_TOPDOWN)
    thud_topdown_update(&hero->as.topdown.controller, buttons);
#endif
#if LINKS(HERO_GRID)
    if (rules->controller == HERO_GRID) thud_stepper_update(&hero->as.grid.controller, buttons);
#endif
    if ((buttons & ~hero->held & HERO_RESTART) || IS_LOST(hero->body.box.x, rules->map->width) ||
        IS_LOST(hero->body.box.y, rules->map->height))
        hero_place(hero, rules, rules->start_x, rules->start_y);
    hero->held = buttons;
}
