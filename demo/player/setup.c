/* Prints the sandbox's setup.h for a replay, and the level that this program is built with. What
 * the replay leaves out comes from the level's start object, or else from a search for room. */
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

/* Stands the body at the foot of the start object, or in the nearest free place. */
static bool start_at_object(ThudBody *body)
{
#ifdef START_TYPE
    for (const ThudSpawn *spawn = level_spawns; spawn < level_spawns + LEVEL_SPAWN_COUNT; spawn++) {
        if (spawn->type != START_TYPE) continue;
        if (start_near(body, &map, spawn->x + (spawn->w - body->box.w) / 2,
                       spawn->y + spawn->h - body->box.h))
            return true;
    }
#endif
    (void)body;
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
    printf("#define HERO_LINKS (SETUP_CONTROLLER%s)\n", parts);
}

int main(int argc, char **argv)
{
    if (argc != 3) fail("usage: setup LEVEL REPLAY");
    Replay replay;
    ThudBody body;
    replay_read(&replay, argv[2]);
    thud_map_open(&map, &level);
    if (replay.box_w ? !place(&body, &replay, replay.box_w, replay.box_h)
                     : !place(&body, &replay, 12, 14) && !place(&body, &replay, 4, 4))
        fail("%s: no free place has room for a hero of %dx%d pixels", argv[1], body.box.w,
             body.box.h);

    printf("#define SETUP_CONTROLLER HERO_%s\n", replay.controller->part);
    print_links(&replay);
    printf("#define SETUP_CHANGES {0, HERO_BOX, %d, %d}, {0, HERO_START, %d, %d}", body.box.w,
           body.box.h, body.box.x, body.box.y);
    print_changes(&replay);
    putchar('\n');
    replay_free(&replay);
    close_or_fail(stdout, "standard output");
    return EXIT_SUCCESS;
}
