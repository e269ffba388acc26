/* Prints the sandbox's setup.h for a replay, and the level that this program is built with. What
 * the replay leaves out comes from the level's start object, or else from a search for room. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"
#include "level.h"
#include "replay.h"
#include "start.h"

#if defined(LEVEL_TYPE_HERO)
#define START_TYPE LEVEL_TYPE_HERO
#elif defined(LEVEL_TYPE_PLAYER)
#define START_TYPE LEVEL_TYPE_PLAYER
#elif defined(LEVEL_TYPE_START)
#define START_TYPE LEVEL_TYPE_START
#elif defined(LEVEL_TYPE_PLAYER_START)
#define START_TYPE LEVEL_TYPE_PLAYER_START
#elif defined(LEVEL_TYPE_SPAWN)
#define START_TYPE LEVEL_TYPE_SPAWN
#endif

static ThudMap map;
static const ThudSpawn *spawns, *spawns_end;

#ifdef LEVEL_ROOM_COUNT
enum { ROOM_COUNT = LEVEL_ROOM_COUNT };

static void open_room(int room)
{
    static ThudRooms rooms;
    static LevelRam tables;
    thud_rooms_init(&rooms, &level, &tables, sizeof tables, &map);
    thud_rooms_open(&rooms, (ThudU8)room);
    spawns = rooms.spawns;
    spawns_end = spawns ? spawns + rooms.spawn_count : NULL;
}
#else
enum { ROOM_COUNT = 1 };

static void open_room(int room)
{
    (void)room;
    thud_map_open(&map, &level);
#ifdef START_TYPE
    spawns = level_spawns;
    spawns_end = spawns + LEVEL_SPAWN_COUNT;
#endif
}
#endif

static bool is_start(const ThudSpawn *spawn)
{
#ifdef START_TYPE
    return spawn->type == START_TYPE;
#else
    (void)spawn;
    return false;
#endif
}

static int room_with_start(void)
{
    for (int room = 0; room < ROOM_COUNT; room++) {
        open_room(room);
        for (const ThudSpawn *spawn = spawns; spawn != spawns_end; spawn++)
            if (is_start(spawn)) return room;
    }
    return 0;
}

/* Stands the body at the foot of the start object, or in the nearest free place. */
static bool start_at_object(ThudBody *body)
{
    for (const ThudSpawn *spawn = spawns; spawn != spawns_end; spawn++) {
        if (!is_start(spawn)) continue;
        if (start_near(body, &map, spawn->x + (spawn->w - body->box.w) / 2,
                       spawn->y + spawn->h - body->box.h))
            return true;
    }
    return false;
}

static bool place(ThudBody *body, const Replay *replay, int w, int h)
{
    thud_body_init(body, (ThudS16)replay->start_x, (ThudS16)replay->start_y, (ThudU8)w, (ThudU8)h);
    thud_body_set_passes(body, THUD_ZONE_FENCE);
    return replay->has_start || start_at_object(body) || start_anywhere(body, &map);
}

/* As rows of the sandbox's table of changes. */
static void print_changes(const Replay *replay)
{
    size_t frame = 0;
    for (size_t i = 0; i < replay->change_count; i++) {
        const ReplayChange *change = &replay->changes[i];
        for (; change->frame - frame > UINT16_MAX; frame += UINT16_MAX)
            printf(", \\\n    {%dU, HERO_WAIT, 0, 0}", UINT16_MAX);
        printf(", \\\n    {%zuU, ", change->frame - frame);
        if (change->setting)
            printf("HERO_SET(%s), %d}", change->setting->member, change->a);
        else
            printf("HERO_%s, %d, %d}", change->action, change->a, change->b);
        frame = change->frame;
    }
}

/* The controller, and each move that the replay ever turns on. */
static void print_links(const Replay *replay)
{
    char parts[512] = "";
    for (size_t i = 0; i < replay->change_count; i++) {
        const ReplayChange *change = &replay->changes[i];
        if (!change->setting || !change->a || strstr(parts, change->setting->part)) continue;
        size_t used = strlen(parts);
        snprintf(parts + used, sizeof parts - used, " | HERO_%s", change->setting->part);
    }
    printf("#define HERO_LINKS (SETUP_CONTROLLER%s%s)\n", parts,
           replay->lift_count ? " | HERO_LIFTS" : "");
}

/* A kind past the level's table is empty already. */
static void print_open_kinds(const Replay *replay)
{
    const char *before = "#define SETUP_OPEN ";
    printf("#define SETUP_KINDS %d\n", map.level.kinds);
    for (int kind = 0; kind < map.level.kinds && kind <= UINT8_MAX; kind++) {
        if (!replay->is_open[kind]) continue;
        if (!map.level.traits) fail("'open' needs a level with a table of traits");
        printf("%s%d", before, kind);
        before = ", ";
    }
    putchar('\n');
}

static void print_points(const Replay *replay)
{
    printf("#define SETUP_POINTS");
    for (const ReplayLift *lift = replay->lifts; lift < replay->lifts + replay->lift_count; lift++)
        for (size_t i = 0; i < lift->point_count; i++) {
            ReplayPoint from = replay->points[lift->first_point + i];
            ReplayPoint to = replay->points[lift->first_point + (i + 1) % lift->point_count];
            printf(" \\\n    {%d, %d, %ldU},", from.x, from.y,
                   lround(hypot(to.x - from.x, to.y - from.y)));
        }
    putchar('\n');
}

/* Room by room. */
static void print_lifts(const Replay *replay, const char *path)
{
    int firsts[ROOM_COUNT + 1] = {0}, most = 0;
    if (strcmp(replay->controller->name, "platformer") != 0)
        fail("%s: only the platformer meets lifts", path);
    print_points(replay);
    printf("#define SETUP_LIFTS");
    for (int room = 0; room < ROOM_COUNT; room++) {
        int count = 0;
        for (const ReplayLift *lift = replay->lifts; lift < replay->lifts + replay->lift_count;
             lift++) {
            if (lift->room != room) continue;
            printf(" \\\n    {points + %zu, %zu, THUD_PATH_%s, %d, %d, %d, %d, THUD_ROLE_%sLIFT},",
                   lift->first_point, lift->point_count, lift->is_loop ? "LOOP" : "BACK_AND_FORTH",
                   lift->speed, lift->wait, lift->w, lift->h, lift->is_one_way ? "ONE_WAY_" : "");
            count++;
        }
        firsts[room + 1] = firsts[room] + count;
        if (count > most) most = count;
    }
    if (most > UINT8_MAX) fail("%s: a room has at most %d lifts", path, UINT8_MAX);
    printf("\n#define SETUP_MOST_LIFTS %d\n#define SETUP_FIRST_LIFTS", most);
    for (int room = 0; room <= ROOM_COUNT; room++) printf(" %d,", firsts[room]);
    putchar('\n');
}

int main(int argc, char **argv)
{
    if (argc != 3) fail("usage: setup LEVEL REPLAY");
    Replay replay;
    ThudBody body;
    replay_read(&replay, argv[2]);
    if (replay.last_room >= ROOM_COUNT)
        fail("%s: it names room %d, and the last room of %s is %d", argv[2], replay.last_room,
             argv[1], ROOM_COUNT - 1);
    int room = replay.room >= 0 ? replay.room : room_with_start();
    open_room(room);
    if (replay.box_w ? !place(&body, &replay, replay.box_w, replay.box_h)
                     : !place(&body, &replay, 12, 14) && !place(&body, &replay, 4, 4))
        fail("%s: no free place has room for a hero of %dx%d pixels", argv[1], body.box.w,
             body.box.h);

    printf("#define SETUP_CONTROLLER HERO_%s\n", replay.controller->part);
    printf("#define SETUP_ROOM %d\n", room);
    print_links(&replay);
    print_open_kinds(&replay);
    if (replay.lift_count) print_lifts(&replay, argv[2]);
    printf("#define SETUP_CHANGES {0, HERO_BOX, %d, %d}, {0, HERO_START, %d, %d}", body.box.w,
           body.box.h, body.box.x, body.box.y);
    print_changes(&replay);
    putchar('\n');
    replay_free(&replay);
    close_or_fail(stdout, "standard output");
    return EXIT_SUCCESS;
}
