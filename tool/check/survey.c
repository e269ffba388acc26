#include "check/survey.h"

#include <string.h>

#include "base/text.h"
#include "check/lift_plans.h"
#include "start.h"
#include "write/pack.h"

const Option survey_options[] = {
    {"goal", 0, "CLASS,...", "the objects to reach; the default is goal, exit and flag"},
    {"open", 0, "KIND,...", "kinds of cell that count as open, such as door,breakable"},
    {"lift", 0, "CLASS,...",
     "a class that is a lift, and then any of WxH, speed=PIXELS,\nwait=FRAMES, solid and one-way"},
    {"hold", 0, "N", "1 to 255: every input lasts a multiple of N frames"},
    {NULL, 0, NULL, NULL}};

enum { SMALLEST_BOX = 4 };

typedef struct Surveying {
    const Run *run;
    const World *world;
    Survey survey;
    SearchRoom *rooms;
    Strings goals, names;
    LIST(Target) targets;
    LIST(ThudRect) drawn;
    LiftRules lift_rules;
    int start_type;
    bool is_left_out[LIMIT_TYPES];
} Surveying;

static Strings option_words(const Run *run, const char *name)
{
    Strings values = option_values(run, name), words = {0};
    for (size_t i = 0; i < values.count; i++) {
        Strings pieces = split(values.items[i], ",");
        if (!pieces.count) fail(COMMAND_LINE, "--%s needs a name", name);
        for (size_t at = 0; at < pieces.count; at++) *PUSH(words) = pieces.items[at];
    }
    return words;
}

static const char *type_name(const World *world, int type)
{
    return world->rooms.items->level->type_names[type];
}

static bool has_spawn_of(const Level *level, int type)
{
    for (size_t i = 0; i < level->spawns.count; i++)
        if (level->spawns.items[i].type == type) return true;
    return false;
}

/* -1 unless some object has that class. */
static int find_type(const World *world, const char *name)
{
    for (int type = 0; type < LIMIT_TYPES; type++) {
        if (!type_name(world, type) || !same_name(type_name(world, type), name)) continue;
        for (size_t i = 0; i < world->rooms.count; i++)
            if (has_spawn_of(world->rooms.items[i].level, type)) return type;
    }
    return -1;
}

static void open_room(Surveying *surveying, int index)
{
    const Room *room = &surveying->world->rooms.items[index];
    ThudLevel level = pack_for_library(room->level, NULL);
    ThudTrait *traits = allocate(level.kinds, sizeof *traits);
    for (int kind = 0; kind < level.kinds; kind++)
        traits[kind] =
            surveying->survey.is_open[kind] ? HERO_OPENED(level.traits[kind]) : level.traits[kind];
    level.traits = traits;
    thud_map_open(&surveying->rooms[index].map, &level);

    ThudNeighbour *neighbours = allocate(room->neighbours.count, sizeof *neighbours);
    for (size_t i = 0; i < room->neighbours.count; i++) {
        const Neighbour *neighbour = &room->neighbours.items[i];
        const Level *other = surveying->world->rooms.items[neighbour->room].level;
        neighbours[i] = (ThudNeighbour)THUD_NEIGHBOUR_V1(
            (ThudS16)neighbour->x, (ThudS16)neighbour->y, (ThudU16)level_width(other),
            (ThudU16)level_height(other), (ThudU16)neighbour->room);
    }
    surveying->rooms[index].neighbours = neighbours;
    surveying->rooms[index].neighbour_count = (int)room->neighbours.count;
}

/* What the box cannot overlap, such as a point on a floor or a solid item, it need only touch. */
static Target *add_target(Surveying *surveying, TargetType type, const char *name, int room,
                          ThudRect area, bool is_touched)
{
    *PUSH(surveying->drawn) = area;
    if (is_touched || !area.w || !area.h)
        area = (ThudRect){
            (ThudS16)most_of(area.x - 1, INT16_MIN), (ThudS16)most_of(area.y - 1, INT16_MIN),
            (ThudU16)least_of(area.w + 2, UINT16_MAX), (ThudU16)least_of(area.h + 2, UINT16_MAX)};
    *PUSH(surveying->names) = name;
    Target *target = PUSH(surveying->targets);
    *target = (Target){.type = type, .room = room, .area = area};
    return target;
}

static ThudRect area_of(const Spawn *spawn)
{
    return (ThudRect){(ThudS16)spawn->x, (ThudS16)spawn->y, (ThudU16)spawn->w, (ThudU16)spawn->h};
}

static bool is_goal(const Surveying *surveying, const char *type)
{
    for (size_t i = 0; i < surveying->goals.count; i++)
        if (same_name(surveying->goals.items[i], type)) return true;
    return !surveying->goals.count && name_among(type, "goal exit flag");
}

/* A switch refers to its gate too, so a door's class must say what it is. */
static bool is_door_class(const char *type)
{
    static const char *const words[] = {"DOOR",  "EXIT", "ENTRANCE", "PORTAL",
                                        "STAIR", "WARP", "TELEPORT", "PIPE"};
    const char *name = upper_case(type);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strstr(name, words[i])) return true;
    return false;
}

static bool add_door(Surveying *surveying, int room, const Spawn *spawn)
{
    const World *world = surveying->world;
    const Fields *fields = &world->fields[spawn->type];
    const char *type = type_name(world, spawn->type);
    for (size_t i = 0; i < fields->count; i++) {
        if (fields->items[i].type != FIELD_REFERENCE || fields->items[i].is_list) continue;
        const Item *item = spawn->values[i].items.items;
        if (item->spawn == NO_SPAWN) continue;
        const Spawn *far = &world->rooms.items[item->room].level->spawns.items[item->spawn];
        bool leads_on =
            far->type == spawn->type || is_door_class(type_name(world, far->type)) || !far->w;
        if (item->room == room ? !is_door_class(type) || !leads_on
                               : name_among(type, "switch lever button plate key"))
            continue;
        Target *door = add_target(surveying, TARGET_DOOR, type, room, area_of(spawn), false);
        door->to_room = item->room;
        door->to_x = far->x + far->w / 2;
        door->to_y = far->y + far->h;
        return true;
    }
    return false;
}

static void survey_objects(Surveying *surveying, int index, bool has_lifts)
{
    const World *world = surveying->world;
    const Level *level = world->rooms.items[index].level;
    LIST(LiftPlan) plans = {0};
    for (const Spawn *spawn = level->spawns.items;
         spawn < level->spawns.items + level->spawns.count; spawn++) {
        const char *type = type_name(world, spawn->type);
        bool plays_a_part = add_door(surveying, index, spawn);
        LiftPlan plan;
        if (is_goal(surveying, type)) {
            add_target(surveying, TARGET_GOAL, type, index, area_of(spawn), false);
        } else if (has_lifts && lift_plan_make(&plan, &surveying->lift_rules, world, spawn)) {
            if (plans.count == UINT8_MAX)
                fail(spawn->object->place, "this is past the limit of 255 lifts in a room");
            *PUSH(plans) = plan;
            *PUSH(surveying->survey.lifts) = spawn;
        } else if (!plays_a_part && spawn->type != surveying->start_type &&
                   !object_is_bare_path(spawn->object)) {
            surveying->is_left_out[spawn->type] = true;
        }
    }
    surveying->rooms[index].lifts = plans.items;
    surveying->rooms[index].lift_count = (int)plans.count;
}

static void survey_items(Surveying *surveying, int index)
{
    const Level *level = surveying->world->rooms.items[index].level;
    const ThudTrait *traits = surveying->rooms[index].map.level.traits;
    for (int col = 0; col < level->grid.cols; col++)
        for (int row = 0; row < level->grid.rows; row++) {
            int kind = level->grid.kinds[(size_t)row * (size_t)level->grid.cols + (size_t)col];
            if (!(THUD_TRAIT_ZONES(traits[kind]) & THUD_ZONE_ITEM)) continue;
            add_target(surveying, TARGET_ITEM, level->kinds.items[kind].name, index,
                       (ThudRect){(ThudS16)(col * level->cell_w), (ThudS16)(row * level->cell_h),
                                  (ThudU16)(level->cell_w), (ThudU16)(level->cell_h)},
                       trait_shape(traits[kind]) == THUD_SOLID);
        }
}

/* As demo/player/setup.c does: at the foot of the start object, or else wherever there is room. */
static bool find_start(Surveying *surveying, HeroRules *rules, int room)
{
    const Level *level = surveying->world->rooms.items[room].level;
    const ThudMap *map = &surveying->rooms[room].map;
    ThudBody body;
    bool is_found = false;
    thud_body_init(&body, 0, 0, rules->box_w, rules->box_h);
    thud_body_set_passes(&body, THUD_ZONE_FENCE);
    for (size_t i = 0; i < level->spawns.count && !is_found; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        is_found = spawn->type == surveying->start_type &&
                   start_near(&body, map, spawn->x + (spawn->w - body.box.w) / 2,
                              spawn->y + spawn->h - body.box.h);
    }
    if (!is_found && !start_anywhere(&body, map)) return false;
    if (!is_found && has_spawn_of(level, surveying->start_type))
        warn(IN_FILE(level->document->path),
             "there is no room for the hero at the %s, so it starts at %d,%d",
             type_name(surveying->world, surveying->start_type), body.box.x, body.box.y);
    rules->start_x = body.box.x;
    rules->start_y = body.box.y;
    return true;
}

static void place_hero(Surveying *surveying, Settings *settings)
{
    const World *world = surveying->world;
    HeroRules *rules = &settings->rules;
    int room = 0;
    while (surveying->start_type >= 0 &&
           !has_spawn_of(world->rooms.items[room].level, surveying->start_type))
        room++;
    surveying->survey.problem.start_room = room;
    if (find_start(surveying, rules, room)) return;
    if (!settings->has_box) rules->box_w = rules->box_h = SMALLEST_BOX;
    if (settings->has_box || !find_start(surveying, rules, room))
        fail(IN_FILE(world->rooms.items[room].level->document->path),
             "no free place has room for a hero of %dx%d pixels", rules->box_w, rules->box_h);
}

static void read_options_of(Surveying *surveying)
{
    static const char *const starts[] = {"hero", "player", "start", "player_start", "spawn"};
    const World *world = surveying->world;
    Strings kinds = option_words(surveying->run, "open");
    Kinds known = world->rooms.items->level->kinds;
    for (size_t i = 0; i < kinds.count; i++)
        surveying->survey.is_open[kind_require(&known, kinds.items[i], COMMAND_LINE)] = true;
    surveying->goals = option_words(surveying->run, "goal");
    for (size_t i = 0; i < surveying->goals.count; i++)
        if (find_type(world, surveying->goals.items[i]) < 0)
            fail(IN_FILE(world->path), "no object has the class \"%s\"; `thud info` lists them",
                 surveying->goals.items[i]);
    surveying->lift_rules = lift_rules_read(surveying->run, world);
    surveying->survey.problem.hold = option_number(surveying->run, "hold", 1, UINT8_MAX, 1);
    surveying->start_type = -1;
    for (size_t i = 0; i < COUNT_OF(starts) && surveying->start_type < 0; i++)
        surveying->start_type = find_type(world, starts[i]);
}

Survey survey_world(const Run *run, World *world, Settings *settings)
{
    Surveying surveying = {.run = run, .world = world, .survey = {.world = world}};
    Survey *survey = &surveying.survey;
    int count = (int)world->rooms.count;
    world_list_spawns(world, run);
    world_list_fields(world, run);
    read_options_of(&surveying);

    surveying.rooms = allocate(world->rooms.count, sizeof *surveying.rooms);
    for (int i = 0; i < count; i++) {
        open_room(&surveying, i);
        survey_objects(&surveying, i, settings->rules.controller == HERO_PLATFORMER);
        survey_items(&surveying, i);
    }
    place_hero(&surveying, settings);
    for (int type = 0; type < LIMIT_TYPES; type++)
        if (surveying.is_left_out[type]) *PUSH(survey->left_out) = type_name(world, type);
    survey->names = surveying.names.items;
    survey->drawn = surveying.drawn.items;
    survey->problem.rules = settings->rules;
    survey->problem.rooms = surveying.rooms;
    survey->problem.room_count = count;
    survey->problem.targets = surveying.targets.items;
    survey->problem.target_count = (int)surveying.targets.count;
    return *survey;
}

void survey_print(Buffer *text, const Survey *survey)
{
    for (int kind = 0; kind < survey->world->rooms.items->level->kinds.count; kind++)
        if (survey->is_open[kind]) buffer_print(text, "open %d\n", kind);
    for (int room = 0; room < survey->problem.room_count; room++) {
        const SearchRoom *lifts = &survey->problem.rooms[room];
        for (const LiftPlan *plan = lifts->lifts; plan < lifts->lifts + lifts->lift_count; plan++) {
            buffer_print(text, "lift %d %d %d %s %d %d %s\n", room, plan->w, plan->h,
                         plan->role == THUD_ROLE_LIFT ? "solid" : "one-way", plan->speed,
                         plan->wait, plan->mode == THUD_PATH_LOOP ? "loop" : "back-and-forth");
            for (int i = 0; i < plan->count; i++)
                buffer_print(text, "point %d %d\n", plan->path[i].x, plan->path[i].y);
        }
    }
}
