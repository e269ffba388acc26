#include <string.h>

#include "course.h"
#include "start.h"

enum { LADDER_IN_WALL = THUD_KIND_USER, ONE_WAY_SLOPE };

static bool one_in(int chances)
{
    return random_between(1, chances) == 1;
}

/* Mostly near the default, which is where a bound is tight enough to be wrong. */
static void vary(ThudFix *speed, int least, int most)
{
    if (one_in(3)) *speed = (ThudFix)random_between(least, one_in(8) ? 4 * most : most);
}

static void choose_platformer(HeroSettings *settings)
{
    ThudPlatformerSettings *feel = &settings->platformer;
    feel->jump_speed = (ThudFix)random_between(0, 1100);
    vary(&feel->gravity, 20, 200);
    vary(&feel->max_fall, 100, 1500);
    vary(&feel->jump_cut, 0, 600);
    vary(&feel->run_speed, 100, 700);
    vary(&feel->run_accel, 10, 400);
    vary(&feel->air_accel, 10, 400);
    vary(&feel->air_friction, 0, 100);
    vary(&feel->climb_speed, 0, 256);
    vary(&feel->wall_kick, 0, 900);
    if (one_in(3)) feel->coyote_frames = (ThudU8)random_between(0, 12);
    if (one_in(3)) feel->corner = (ThudU8)random_between(0, 9);
    if (one_in(6)) feel->air_jumps = (ThudU8)random_between(1, 2);
    if (one_in(6)) feel->wall_jumps = one_in(2) ? 255 : 1;
    if (one_in(8)) feel->wall_slide = (ThudFix)random_between(30, 300);
    settings->on.run = one_in(6);
    settings->on.crouch = one_in(5);
    settings->on.floating = one_in(8);
    settings->on.swim = one_in(2);
    settings->on.momentum = one_in(3);
    settings->on.gaps = one_in(8);
    settings->on.holes = (ThudU8)(one_in(6) ? random_between(1, 2) : 0);
    settings->crouch.height = (ThudU8)random_between(2, 12);
    settings->floating.frames = (ThudU8)(one_in(2) ? 10 : 0);
    vary(&settings->floating.speed, 0, 300);
    vary(&settings->swim.stroke, 0, 900);
    vary(&settings->swim.sink, -300, 300);
    if (one_in(2)) settings->own.spring = (ThudFix)random_between(100, 1400);
    if (one_in(10)) settings->push_x = (ThudFix)random_between(-300, 300);
    if (one_in(10)) settings->push_y = (ThudFix)random_between(-300, 300);
}

static void choose_settings(HeroRules *rules)
{
    HeroSettings *settings = &rules->settings;
    if (rules->controller == HERO_PLATFORMER) choose_platformer(settings);
    vary(&settings->topdown.speed, 100, 800);
    settings->topdown.nudge = (ThudU8)random_between(0, 16);
    vary(&settings->grid.speed, 100, 1000);
    settings->square = one_in(2) ? 8 : 16;
    settings->on.dash = one_in(4);
    settings->on.surfaces = one_in(2);
    vary(&settings->dash.speed, 200, 2000);
    settings->dash.distance = (ThudU8)random_between(4, 40);
    settings->dash.cooldown = (ThudU8)(one_in(3) ? 0 : 6);
    settings->dash.air_dashes = (ThudU8)random_between(0, 2);
    settings->dash.eight_ways = one_in(2);
    hero_rules_set(rules, HERO_SET(belt_speed), (ThudS16)random_between(0, 600));
    if (one_in(3)) return;
    rules->box_w = (ThudU8)random_between(2, 20);
    rules->box_h = (ThudU8)random_between(2, 20);
}

static void fill(TextMap *map, int col, int row, int w, int h, int kind)
{
    for (int y = most_of(row, 0); y < least_of(row + h, map->level.rows); y++)
        for (int x = most_of(col, 0); x < least_of(col + w, map->level.cols); x++)
            map->cells[y * map->level.cols + x] = (ThudU8)kind;
}

static void add_hill(TextMap *map, int col, int row, int height)
{
    for (int i = 0; i < height; i++) {
        fill(map, col + i, row - i, 1, 1, THUD_KIND_SLOPE_RIGHT);
        fill(map, col + i + 1, row - i, 2 * (height - i) - 1, 1, THUD_KIND_SOLID);
        fill(map, col + 2 * height - i, row - i, 1, 1, THUD_KIND_SLOPE_LEFT);
    }
}

/* Walls and planks, and two other kinds, so that each shows on its own in some level. */
static void choose_cells(TextMap *map)
{
    int cols = map->level.cols, rows = map->level.rows;
    int kinds[] = {THUD_KIND_SOLID, THUD_KIND_SOLID, THUD_KIND_ONE_WAY, THUD_KIND_DAMAGE, 0, 0};
    kinds[4] = random_between(1, ONE_WAY_SLOPE);
    kinds[5] = one_in(2)   ? random_between(1, ONE_WAY_SLOPE)
               : one_in(2) ? THUD_KIND_LADDER
                           : THUD_KIND_WATER;
    memset(map->cells, 0, (size_t)cols * (size_t)rows);
    fill(map, 0, rows - 1, cols, 1, one_in(2) ? THUD_KIND_SOLID : THUD_KIND_DAMAGE);
    for (int left = random_between(2, cols * rows / 20); left--;) {
        int col = random_between(-1, cols), row = random_between(0, rows);
        int length = random_between(1, 7), kind = kinds[random_between(0, 5)];
        if (one_in(30))
            add_hill(map, col, row, length / 2);
        else if (one_in(3))
            fill(map, col, row, random_between(1, 2), length, kind);
        else
            fill(map, col, row, length, 1, kind);
    }
}

static ThudWaypoint any_point(const ThudMap *map)
{
    int x = random_between(0, map->width - 1), y = random_between(0, map->height - 1);
    return (ThudWaypoint){(ThudS16)x, (ThudS16)y, 0};
}

static void choose_lifts(Course *course, int room)
{
    while (course->problem.rules.controller == HERO_PLATFORMER &&
           course->rooms[room].lift_count < COURSE_LIFTS && one_in(5)) {
        LiftPlan plan = {.w = 20, .h = 6, .role = THUD_ROLE_LIFT};
        ThudWaypoint from = any_point(&course->rooms[room].map), to = from;
        if (one_in(2)) plan.role = THUD_ROLE_ONE_WAY_LIFT;
        plan.speed = (ThudFix)random_between(60, 900);
        plan.wait = (ThudU8)random_between(0, 20);
        to.x = (ThudS16)(to.x + random_between(-40, 40));
        to.y = (ThudS16)(to.y + random_between(-40, 40));
        course_add_lift(course, room, plan, from, to);
    }
}

static void choose_room(Course *course, int room, int cell_w, int cell_h, ThudSides joined)
{
    static const ThudTrait standard[] = {THUD_STANDARD_TRAITS};
    ThudLevel *level = &course->maps[room].level;
    memcpy(course->traits, standard, sizeof standard);
    course->traits[LADDER_IN_WALL] = THUD_TRAIT(THUD_SOLID, THUD_ZONE_LADDER);
    course->traits[ONE_WAY_SLOPE] = THUD_SLOPE_FULL | THUD_SLOPE_ONE_WAY;
    text_map_open(&course->maps[room], ".");
    level->traits = course->traits;
    level->kinds = ONE_WAY_SLOPE + 1;
    level->cols = (ThudU16)(2 * random_between(5, 12));
    level->rows = (ThudU16)(2 * random_between(4, 9));
    level->cell_w = (ThudU8)cell_w;
    level->cell_h = (ThudU8)cell_h;
    level->open_edges = (ThudSides)(joined | (one_in(4) ? random_between(1, 15) : 0));
    if (!joined && one_in(8)) {
        level->wrapping_edges = one_in(2) ? SIDEWAYS : one_in(2) ? UPRIGHT : THUD_ALL_SIDES;
        level->open_edges &= (ThudSides)~level->wrapping_edges;
    }
    choose_cells(&course->maps[room]);
    thud_map_open(&course->rooms[room].map, level);
    choose_lifts(course, room);
}

static void join_rooms(Course *course, bool is_below)
{
    const ThudMap *first = &course->rooms[0].map, *second = &course->rooms[1].map;
    int slip = 16 * random_between(-2, 2);
    int x = is_below ? slip : first->width, y = is_below ? first->height : slip;
    course->neighbours[0] =
        (ThudNeighbour){{(ThudS16)x, (ThudS16)y, second->width, second->height}, 1};
    course->neighbours[1] =
        (ThudNeighbour){{(ThudS16)-x, (ThudS16)-y, first->width, first->height}, 0};
    for (int i = 0; i < COURSE_ROOMS; i++) {
        course->rooms[i].neighbours = &course->neighbours[i];
        course->rooms[i].neighbour_count = 1;
    }
}

static void add_door(Course *course)
{
    int room = course->problem.room_count - 1;
    ThudWaypoint at = any_point(&course->rooms[0].map), to = any_point(&course->rooms[room].map);
    Target *door = course_add_target(course, TARGET_DOOR, 0, at.x, at.y, 16, 16);
    door->to_room = room;
    door->to_x = to.x;
    door->to_y = to.y;
}

static bool choose_start(Course *course)
{
    HeroRules *rules = &course->problem.rules;
    const ThudMap *map = &course->rooms[0].map;
    ThudWaypoint at = any_point(map);
    ThudBody body;
    thud_body_init(&body, 0, 0, rules->box_w, rules->box_h);
    thud_body_set_passes(&body, THUD_ZONE_FENCE);
    if (!start_near(&body, map, at.x, at.y)) return false;
    rules->start_x = body.box.x;
    rules->start_y = body.box.y;
    return true;
}

void course_at_random(Course *course)
{
    do {
        course_spell(course, one_in(5) ? one_in(2) ? HERO_TOPDOWN : HERO_GRID : HERO_PLATFORMER,
                     ".", 0, 0);
        choose_settings(&course->problem.rules);
        int cell_w = one_in(6) ? 4 << random_between(0, 2) : 8, cell_h = one_in(10) ? 8 : cell_w;
        bool is_world = one_in(5), is_below = one_in(2);
        choose_room(course, 0, cell_w, cell_h, !is_world ? 0 : is_below ? THUD_BOTTOM : THUD_RIGHT);
        if (is_world) {
            course->problem.room_count = 2;
            choose_room(course, 1, cell_w, cell_h, is_below ? THUD_TOP : THUD_LEFT);
            join_rooms(course, is_below);
        }
        if (one_in(8)) add_door(course);
    } while (!choose_start(course));
}
