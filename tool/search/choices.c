#include "search/choices.h"

enum { NO_LIMIT = 255, LEDGE_RANGE = 32, LIFT_CLOSE = 8, LIFT_GRAIN = 3, LIFTS_TIMED = 2 };
enum { LONGEST_WAIT = 1024 }; /* frames for the slowest lift to get on a little */

/* How much of a moment a pass looks at. Places are shifted down from 256ths of a pixel. */
static const struct Grain {
    int ground, air;
    int speeds;         /* between rest and full speed */
    int fall;           /* vy's shift */
    bool is_for_ledges; /* only the run-up to one, where a part of a pixel can decide a jump */
    int least_speed;    /* of such a run-up, in quarters of full speed */
    int range;          /* in quarters of a jump */
    int weight;
} grains[PASS_COUNT] = {{10, 11, 1, 9, false, 0, 0, 0}, {7, 11, 6, 9, true, 0, 6, 1},
                        {9, 10, 2, 8, false, 0, 5, 1},  {4, 11, 24, 9, true, 3, 6, 2},
                        {8, 9, 4, 7, false, 0, 4, 3},   {7, 8, 8, 6, false, 0, 2, 6}};

static Key mix(Key key, int number)
{
    key = (key ^ (uint32_t)number) * 0x9E3779B97F4A7C15U;
    return key ^ key >> 29;
}

static int exact_x(const ThudBody *body)
{
    return (body->box.x - INT16_MIN) * 256 + body->fx;
}

/* Feet that are level with a floor are classed with those above it, which can get on to it too. */
static int exact_y(const ThudBody *body)
{
    return (body->box.y + body->box.h - 1 - INT16_MIN) * 256 + body->fy;
}

static int speed_class(int speed, int full, int classes)
{
    if (!speed) return 0;
    int class = 1 + size_of(speed) * classes / most_of(full, 1);
    return speed < 0 ? -class : class;
}

int pass_weight(int pass)
{
    return grains[pass].weight;
}

int pass_range(int pass, int reach)
{
    return grains[pass].range * reach / 4;
}

bool is_standing(const Hero *hero)
{
    if (hero->rules->controller != HERO_PLATFORMER) return !is_committed(hero);
    ThudU8 state = hero->as.platformer.controller.state;
    return state == THUD_ON_GROUND || state == THUD_ON_LADDER ||
           (hero->as.platformer.moves.doing & THUD_SWIMMING);
}

bool is_committed(const Hero *hero)
{
    if (hero->rules->controller == HERO_PLATFORMER) return hero->as.platformer.moves.dash_left;
    if (hero->rules->controller == HERO_TOPDOWN) return hero->as.topdown.moves.dashing;
    return hero->as.grid.controller.heading;
}

bool is_gathering_speed(const Hero *hero, ThudButtons buttons, ThudFix speed_before)
{
    const ThudPlatformer *controller = &hero->as.platformer.controller;
    if (hero->rules->controller != HERO_PLATFORMER || !(buttons & SIDEWAYS)) return false;
    if (controller->state != THUD_ON_GROUND) return controller->grace;
    return buttons & THUD_BUTTON_LEFT ? hero->body.vx < speed_before : hero->body.vx > speed_before;
}

static int full_speed(const HeroSettings *settings)
{
    return most_of(settings->platformer.run_speed, settings->on.run ? settings->run.speed : 0);
}

/* At rest, where it can wait for its moment, or at full speed on its way from there. */
static bool is_poised(const Walker *walker)
{
    const Hero *hero = &walker->now.hero;
    const ThudPlatformer *controller = &hero->as.platformer.controller;
    if (!is_standing(hero) && !controller->grace) return false;
    if (!hero->body.vx && controller->state != THUD_IN_AIR)
        return !(controller->held & (THUD_BUTTON_JUMP | THUD_BUTTON_DASH));
    return size_of(hero->body.vx) >= full_speed(&walker->rules.settings) &&
           !(controller->held & THUD_BUTTON_JUMP) && !hero->as.platformer.moves.cooldown;
}

/* The time matters to a hero that is poised within a jump of a lift's path, or is about to meet the
 * lift. Elsewhere it would only multiply the states, and the key is returned as it is. */
static Key mix_lifts(Key key, const Walker *walker, int reach)
{
    const LiftPlace *places = walker_lifts(walker);
    const SearchRoom *room = &walker->problem->rooms[walker->now.room];
    const Hero *hero = &walker->now.hero;
    int nearest[LIFTS_TIMED] = {-1, -1}, gaps[LIFTS_TIMED];
    if (!places) return key;
    bool looks_ahead = is_poised(walker);
    gaps[0] = gaps[1] = looks_ahead ? reach : LIFT_CLOSE;
    for (int i = 0; i < room->lift_count; i++) {
        Span across = span_of(places[i].x, room->lifts[i].w);
        Span down = span_of(places[i].y, room->lifts[i].h);
        if (looks_ahead) walker_lift_sweep(walker, i, &across, &down);
        int gap = box_gap(&hero->body.box, across, down), slot = gap < gaps[0] ? 0 : 1;
        if (gap >= gaps[1]) continue;
        nearest[1] = nearest[0];
        gaps[1] = gaps[0];
        nearest[slot] = i;
        gaps[slot] = gap;
    }
    for (int slot = 0; slot < LIFTS_TIMED && nearest[slot] >= 0; slot++)
        key = mix(mix(key, nearest[slot]),
                  (int)(places[nearest[slot]].progress >> (LIFT_GRAIN + slot)));
    return key;
}

int patience_of(const Walker *walker, int reach)
{
    const Hero *hero = &walker->now.hero;
    if (walker->rules.controller == HERO_GRID) return walker->rules.settings.grid.turn_frames + 2;
    if (walker->rules.controller == HERO_TOPDOWN) return hero->as.topdown.moves.cooldown + 1;
    if (mix_lifts(1, walker, reach) != 1) return LONGEST_WAIT;
    return hero->as.platformer.moves.cooldown + 1;
}

static const ThudMap *map_of(const Walker *walker)
{
    return &walker->problem->rooms[walker->now.room].map;
}

static ThudTrait trait_at(const ThudMap *map, int x, int y)
{
    return thud_cell_trait(map, thud_col_at(map, (ThudS16)x), thud_row_at(map, (ThudS16)y));
}

static bool is_by_ledge(const Walker *walker)
{
    const ThudBody *body = &walker->now.hero.body;
    const ThudMap *map = map_of(walker);
    int feet = body->box.y + body->box.h, back = body->vx < 0 ? body->box.w - 1 : 0;
    for (int ahead = 0; ahead <= LEDGE_RANGE; ahead += least_of(map->level.cell_w, 8)) {
        int x = body->box.x + back + (body->vx < 0 ? -ahead : ahead);
        if (!(ThudU8)trait_at(map, x, feet) ||
            (THUD_TRAIT_ZONES(trait_at(map, x, feet - 1)) & THUD_ZONE_DAMAGE))
            return true;
    }
    return false;
}

static int left_of(int allowed, int used, int enough)
{
    return allowed == NO_LIMIT ? enough : least_of(allowed - used, enough);
}

/* Each thing that it can spend in the air multiplies the states. */
static bool has_many_moves(const HeroSettings *settings)
{
    int ways = (least_of(settings->platformer.air_jumps, 7) + 1) *
               (settings->platformer.wall_jumps ? 2 : 1) * (settings->on.floating ? 2 : 1);
    if (settings->on.dash)
        ways *= (least_of(settings->dash.air_dashes, 3) + 1) * (settings->dash.eight_ways ? 2 : 1);
    return ways > 4;
}

/* What it has left to spend, and what it is in the middle of. A rough look sees less of that. */
static Key mix_moves(Key key, const Walker *walker, bool is_rough)
{
    const HeroSettings *settings = &walker->rules.settings;
    const ThudPlatformer *hero = &walker->now.hero.as.platformer.controller;
    const ThudMoves *moves = &walker->now.hero.as.platformer.moves;
    bool is_close = !is_rough || hero->state != THUD_IN_AIR;
    int bits = hero->state | (moves->doing & (THUD_SWIMMING | (is_close ? THUD_CROUCHING : 0))) |
               least_of(settings->platformer.air_jumps - hero->air_jumps, 7) << 4;
    if (settings->platformer.wall_jumps)
        bits |= left_of(settings->platformer.wall_jumps, hero->wall_jumps, is_rough ? 1 : 7) << 7 |
                (hero->wall_grace ? hero->wall : 0) << 10 | (is_close && hero->kick) << 12;
    if (settings->on.dash)
        bits |= left_of(settings->dash.air_dashes, moves->dashes, 3) << 13 |
                (moves->cooldown != 0) << 15 | (moves->dash_left ? moves->dash_way : 0) << 16;
    if (is_rough) return mix(key, bits);
    return mix(key, bits | moves->floated >> 5 << 20 | (moves->kept / 128 & 0xFF) << 23);
}

static Key platformer_key(Key key, const Walker *walker, const struct Grain *grain, int reach)
{
    const HeroSettings *settings = &walker->rules.settings;
    const ThudPlatformer *hero = &walker->now.hero.as.platformer.controller;
    const ThudBody *body = &walker->now.hero.body;
    int full = full_speed(settings), speeds = grain->speeds;
    bool is_rough = grain == grains && has_many_moves(settings);
    int x_shift = grain->air + is_rough, y_shift = grain->air;
    bool is_on_ground = hero->state == THUD_ON_GROUND, is_late = !is_on_ground && hero->grace;
    if (grain->is_for_ledges && (size_of(body->vx) * 4 < grain->least_speed * full ||
                                 (!is_late && !(is_on_ground && is_by_ledge(walker)))))
        return NO_KEY;
    Key timed = grain->is_for_ledges ? key : mix_lifts(key, walker, reach);
    if (timed != key) {
        key = timed;
    } else if (is_on_ground || is_late || hero->state == THUD_ON_LADDER) {
        x_shift = grain->is_for_ledges && size_of(body->vx) >= full ? 0 : grain->ground;
        y_shift = most_of(grain->ground, 8);
        if (!grain->is_for_ledges) speeds *= is_late ? 4 : 2;
    }
    int bits = (hero->held & (THUD_BUTTON_JUMP | THUD_BUTTON_DASH)) | (hero->jumping != 0) |
               (body->zones & THUD_ZONE_LADDER) | (hero->buffer != 0) << 2 |
               (is_late ? hero->grace : 0) << 8;
    if (is_rough && !is_on_ground && !is_late) speeds = 0;
    key = mix(mix(key, exact_x(body) >> x_shift), exact_y(body) >> y_shift);
    key = mix(key, speed_class(body->vx, full, speeds) * 0x10000 +
                       ((body->vy - INT16_MIN) >> grain->fall));
    return mix_moves(mix(key, bits), walker, is_rough);
}

static Key topdown_key(Key key, const Walker *walker, const struct Grain *grain)
{
    const ThudBody *body = &walker->now.hero.body;
    const ThudTopdownMoves *moves = &walker->now.hero.as.topdown.moves;
    const ThudLevel *level = &map_of(walker)->level;
    int full = walker->rules.settings.topdown.speed, shift = grain->ground;
    if (grain->is_for_ledges) return NO_KEY;

    /* In line with the cells it may fit a gap. */
    int bits = (body->box.x % level->cell_w == 0) | (body->box.y % level->cell_h == 0) << 1 |
               (moves->cooldown != 0) << 2 | moves->dashing << 8 | (moves->held & THUD_BUTTON_DASH);
    key = mix(mix(mix(key, exact_x(body) >> shift), exact_y(body) >> shift), bits);
    if (!moves->surface || moves->surface->grip == THUD_SURFACE_WHOLE) return key;
    return mix(mix(key, speed_class(body->vx, full, grain->speeds)),
               speed_class(body->vy, full, grain->speeds));
}

static Key grid_key(Key key, const Hero *hero)
{
    const ThudStepper *stepper = &hero->as.grid.controller;
    return mix(mix(mix(key, hero->body.box.x), hero->body.box.y),
               stepper->heading | stepper->facing << 4);
}

Key key_of(const Walker *walker, int pass, int reach)
{
    Key key = mix((Key)pass + 1, walker->now.room << 8);
    if (walker->rules.controller == HERO_GRID)
        return pass ? NO_KEY : grid_key(key, &walker->now.hero);
    if (walker->rules.controller == HERO_TOPDOWN) return topdown_key(key, walker, &grains[pass]);
    return platformer_key(key, walker, &grains[pass], reach);
}

Key leap_of(const Walker *walker, ThudButtons buttons, int pass, int reach, int32_t *merit)
{
    const Hero *hero = &walker->now.hero;
    const ThudBody *body = &hero->body;
    if (walker->rules.controller != HERO_PLATFORMER) return NO_KEY;
    const ThudPlatformer *controller = &hero->as.platformer.controller;
    Key key = mix(PASS_COUNT + 1U, walker->now.room << 8), timed = mix_lifts(key, walker, reach);
    bool is_pressed = buttons & ~controller->held & (THUD_BUTTON_JUMP | THUD_BUTTON_DASH);
    if (!is_pressed && (timed == key || !is_standing(hero))) return NO_KEY;

    int way = (buttons & THUD_BUTTON_RIGHT ? 1 : 0) - (buttons & THUD_BUTTON_LEFT ? 1 : 0);
    bool is_rough = !pass && has_many_moves(&walker->rules.settings);
    int shift = grains[pass].air + is_rough;
    *merit = way * (exact_x(body) + 8 * body->vx) - exact_y(body) / 256 * 256;
    key = mix(mix(mix(timed, exact_x(body) >> shift), exact_y(body) >> shift),
              buttons | shift << 8 | controller->grace << 16);
    return mix_moves(key, walker, is_rough);
}

int leap_stamina(const Walker *walker, int pass)
{
    enum { SHORT = 2 };
    bool is_rough = !pass && has_many_moves(&walker->rules.settings);
    return is_rough && !is_standing(&walker->now.hero) ? SHORT : ENDLESS;
}

static bool may_jump(const Walker *walker)
{
    const HeroSettings *settings = &walker->rules.settings;
    const ThudPlatformer *hero = &walker->now.hero.as.platformer.controller;
    if (settings->on.floating && hero->state == THUD_IN_AIR) return true;
    if (hero->held & THUD_BUTTON_JUMP) return hero->jumping;
    return is_standing(&walker->now.hero) || hero->grace || walker->problem->hold > 1 ||
           hero->air_jumps < settings->platformer.air_jumps ||
           (hero->wall_grace && hero->wall_jumps < settings->platformer.wall_jumps);
}

static bool may_dash(const Walker *walker)
{
    const HeroSettings *settings = &walker->rules.settings;
    const Hero *hero = &walker->now.hero;
    const ThudMoves *moves = &hero->as.platformer.moves;
    if (!settings->on.dash || (hero->held & THUD_BUTTON_DASH)) return false;
    if (walker->rules.controller == HERO_TOPDOWN) return !hero->as.topdown.moves.cooldown;
    return !moves->cooldown &&
           (is_standing(hero) || left_of(settings->dash.air_dashes, moves->dashes, 1) > 0);
}

static bool may_go_down(const Walker *walker)
{
    const ThudBox *box = &walker->now.hero.body.box;
    const HeroSwitches *on = &walker->rules.settings.on;
    if (walker->now.hero.as.platformer.moves.doing & THUD_CROUCHING) return true;
    if (walker->now.hero.as.platformer.controller.state != THUD_ON_GROUND) return false;
    return on->crouch || on->holes ||
           trait_at(map_of(walker), box->x + box->w / 2, box->y + box->h) != THUD_SOLID;
}

static const ThudButtons eight_ways[] = {THUD_RIGHT,
                                         THUD_LEFT,
                                         THUD_TOP,
                                         THUD_BOTTOM,
                                         THUD_RIGHT | THUD_TOP,
                                         THUD_LEFT | THUD_TOP,
                                         THUD_RIGHT | THUD_BOTTOM,
                                         THUD_LEFT | THUD_BOTTOM};

static int add_ways(ThudButtons *choices, int count, int ways, ThudButtons with)
{
    for (int i = 0; i < ways; i++) choices[count++] = eight_ways[i] | with;
    return count;
}

/* The same choices again, with a button more. */
static int add_with(ThudButtons *choices, int count, int plain, ThudButtons button)
{
    for (int i = 0; i < plain; i++) choices[count++] = choices[i] | button;
    return count;
}

static int list_platformer_choices(const Walker *walker, int pass, ThudButtons *choices)
{
    const Hero *hero = &walker->now.hero;
    const HeroSettings *settings = &walker->rules.settings;
    int count = settings->on.run ? add_ways(choices, 0, 2, THUD_BUTTON_RUN) : 0;
    if (!count || pass || is_standing(hero)) count = add_ways(choices, count, 2, 0);
    choices[count++] = 0;
    int level = count;
    bool is_free = (hero->body.zones & THUD_ZONE_LADDER) ||
                   hero->as.platformer.controller.state == THUD_ON_LADDER ||
                   (hero->as.platformer.moves.doing & THUD_SWIMMING);
    if (is_free) count = add_with(choices, count, level, THUD_BUTTON_UP);
    if (is_free || may_go_down(walker)) count = add_with(choices, count, level, THUD_BUTTON_DOWN);
    if (may_jump(walker)) count = add_with(choices, count, count, THUD_BUTTON_JUMP);
    if (may_dash(walker))
        count = add_ways(choices, count, settings->dash.eight_ways ? 8 : 2, THUD_BUTTON_DASH);
    return count;
}

int list_choices(const Walker *walker, int pass, ThudButtons *choices)
{
    if (walker->rules.controller == HERO_PLATFORMER)
        return list_platformer_choices(walker, pass, choices);
    bool is_grid = walker->rules.controller == HERO_GRID;
    int count = add_ways(choices, 0, is_grid ? 4 : 8, 0);
    choices[count++] = 0;
    if (is_grid || !may_dash(walker)) return count;
    return add_ways(choices, count, walker->rules.settings.dash.eight_ways ? 8 : 4,
                    THUD_BUTTON_DASH);
}
