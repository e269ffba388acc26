#include "course.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "settings.h"

enum { SEARCH_BYTES = 256 << 20 };

void course_spell(Course *course, ThudU8 controller, const char *rows, int x, int y)
{
    memset(course, 0, sizeof *course);
    text_map_open(&course->maps[0], rows);
    thud_map_open(&course->rooms[0].map, &course->maps[0].level);
    course->problem = (Problem){.rooms = course->rooms,
                                .room_count = 1,
                                .targets = course->targets,
                                .hold = 1,
                                .most_frames = 150000000};
    HeroRules *rules = &course->problem.rules;
    hero_rules_init(rules, NULL, controller);
    rules->box_w = HERO_USUAL_W;
    rules->box_h = HERO_USUAL_H;
    rules->start_x = (ThudS16)x;
    rules->start_y = (ThudS16)y;
}

Target *course_add_target(Course *course, TargetType type, int room, int x, int y, int w, int h)
{
    assert_true(course->problem.target_count < COURSE_TARGETS);
    Target *target = &course->targets[course->problem.target_count++];
    *target = (Target){
        .type = type, .room = room, .area = {(ThudS16)x, (ThudS16)y, (ThudU16)w, (ThudU16)h}};
    return target;
}

void course_add_lift(Course *course, int room, LiftPlan plan, ThudWaypoint from, ThudWaypoint to)
{
    int index = course->rooms[room].lift_count++;
    ThudWaypoint *path = course->paths[room][index];
    from.length = to.length = (ThudU16)lround(hypot(to.x - from.x, to.y - from.y));
    path[0] = from;
    path[1] = to;
    plan.path = path;
    plan.count = 2;
    course->lifts[room][index] = plan;
    course->rooms[room].lifts = course->lifts[room];
}

static void print_room(const SearchRoom *room)
{
    const ThudLevel *level = &room->map.level;
    printf("cells of %dx%d, edges open %d and wrapping %d\n", level->cell_w, level->cell_h,
           level->open_edges, level->wrapping_edges);
    for (int at = 0; at < level->cols * level->rows; at++)
        printf("%c%s", (TEXT_MAP_KINDS "hs")[((const ThudU8 *)level->cells)[at]],
               (at + 1) % level->cols ? "" : "\n");
    for (const LiftPlan *plan = room->lifts; plan < room->lifts + room->lift_count; plan++)
        printf("a lift of role %#x from %d,%d to %d,%d at %d\n", plan->role, plan->path[0].x,
               plan->path[0].y, plan->path[1].x, plan->path[1].y, plan->speed);
    if (room->neighbour_count)
        printf("a neighbour at %d,%d\n", room->neighbours->area.x, room->neighbours->area.y);
}

static void print_setting(const char *name, int value, int usual)
{
    if (value != usual) printf(" %s %d", name, value);
}

#define PRINT_SETTING(name, member, least, most, part)                                             \
    print_setting(#name, rules->settings.member, usual.settings.member);

void course_print(const Course *course)
{
    const HeroRules *rules = &course->problem.rules;
    const Target *door = course->targets;
    HeroRules usual;
    hero_rules_init(&usual, NULL, rules->controller);
    for (int i = 0; i < course->problem.room_count; i++) print_room(&course->rooms[i]);
    if (door->type == TARGET_DOOR)
        printf("a door from %d,%d to %d,%d\n", door->area.x, door->area.y, door->to_x, door->to_y);
    printf("controller %d, box %dx%d, start %d,%d:", rules->controller, rules->box_w, rules->box_h,
           rules->start_x, rules->start_y);
    PLATFORMER_SETTINGS(PRINT_SETTING)
    PLATFORMER_MOVE_SETTINGS(PRINT_SETTING)
    TOPDOWN_SETTINGS(PRINT_SETTING)
    GRID_SETTINGS(PRINT_SETTING)
    printf("\n");
}

Search *course_search(Course *course)
{
    static void *memory;
    if (!memory) memory = malloc(SEARCH_BYTES);
    Search *search = search_begin(&course->problem, memory, SEARCH_BYTES);
    assert_non_null(search);
    while (search_run(search, 100000) == SEARCH_RUNNING) continue;
    return search;
}

static void start_lifts(Player *player)
{
    const Problem *problem = &player->course->problem;
    const SearchRoom *room = &problem->rooms[player->rooms.current];
    if (problem->rooms[0].lift_count || problem->rooms[problem->room_count - 1].lift_count)
        lifts_start(&player->lifts, player->lift_room, room->lifts, (ThudU8)room->lift_count,
                    &player->hero, &player->rules);
}

void player_place(Player *player, int room, int x, int y)
{
    if (room != player->rooms.current) {
        thud_rooms_open(&player->rooms, (ThudU8)room);
        start_lifts(player);
    }
    hero_place(&player->hero, &player->rules, (ThudS16)x, (ThudS16)y);
    player->hero.placed = 0;
}

void player_start(Player *player, const Course *course)
{
    const Problem *problem = &course->problem;
    memset(player, 0, sizeof *player);
    player->course = course;
    for (int i = 0; i < problem->room_count; i++) {
        const SearchRoom *room = &course->rooms[i];
        player->stored[i] = (ThudRoom){.level = room->map.level,
                                       .neighbours = room->neighbours,
                                       .width = room->map.width,
                                       .height = room->map.height,
                                       .neighbour_count = (ThudU8)room->neighbour_count};
        player->addresses[i].room = &player->stored[i];
    }
    player->world = (ThudWorld){player->addresses, 0, (ThudU8)problem->room_count};
    thud_rooms_init(&player->rooms, &player->world, player->ram, sizeof player->ram, &player->map);
    player->rules = problem->rules;
    player->rules.map = &player->map;
    player_place(player, problem->start_room, problem->rules.start_x, problem->rules.start_y);
}

bool player_step(Player *player, ThudButtons buttons)
{
    Hero *hero = &player->hero;
    ThudPlace place;
    lifts_step(&player->lifts);
    hero_step(hero, buttons);
    if (hero->placed || player->lifts.rider.crushed || (hero->body.zones & THUD_ZONE_DAMAGE))
        return false;
    if (!thud_rooms_beyond(&player->rooms, &hero->body.box, &place)) return true;
    if (player->rules.controller == HERO_GRID) {
        int side = hero->as.grid.squares.square;
        player_place(player, place.room, place.x, place.y);
        return hero->as.grid.controller.x / side == (place.x + hero->body.box.w / 2) / side &&
               hero->as.grid.controller.y / side == (place.y + hero->body.box.h / 2) / side;
    }
    thud_rooms_enter(&player->rooms, &place, &hero->body);
    start_lifts(player);
    return true;
}

bool player_touches(const Player *player, const Target *target)
{
    return target->room == player->rooms.current &&
           thud_box_overlap_rect(&player->hero.body.box, &target->area);
}

typedef struct Playback {
    Player player;
    int steps;
} Playback;

static void follow(void *context, const RouteStep *step)
{
    Playback *playback = context;
    Player *player = &playback->player;
    if (step->is_door)
        player_place(player, step->room, step->box.x, step->box.y);
    else if (playback->steps++)
        assert_true(player_step(player, step->buttons));
    assert_int_equal(step->room, player->rooms.current);
    assert_memory_equal(&step->box, &player->hero.body.box, sizeof step->box);
}

void assert_routes_play(const Course *course, Search *search)
{
    static Playback playback;
    for (int i = 0; i < course->problem.target_count; i++) {
        const Target *target = &course->targets[i];
        if (target->verdict != VERDICT_REACHED) continue;
        player_start(&playback.player, course);
        playback.steps = 0;
        search_retrace(search, target->state, follow, &playback);
        assert_true(player_touches(&playback.player, target));
    }
}
