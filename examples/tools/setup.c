/* Prints the sandbox's setup.h for a replay, and the level that this program is built with. What
 * the replay leaves out comes from the level's start object, or else from a search for room. */
#include <stdlib.h>

#include "fail.h"
#include "level.h"
#include "replay.h"
#include "thud/thud.h"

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
        thud_body_place(body, (ThudS16)(spawn->x + (spawn->w - body->box.w) / 2),
                        (ThudS16)(spawn->y + spawn->h - body->box.h));
        if (!thud_embedded(body, &map) || thud_unstick(body, &map, 32)) return true;
    }
#endif
    (void)body;
    return false;
}

/* Takes the leftmost safe place that has `spare` free pixels above and to the right, and a floor if
 * one is wanted. */
static bool start_in_room(ThudBody *body, int spare, bool floor)
{
    int w = body->box.w + spare, h = body->box.h + spare;
    for (int x = 0; x + w <= map.width; x += level.cell_w)
        for (int feet = map.height - (floor ? level.cell_h : 0); feet >= h; feet -= level.cell_h) {
            ThudRect room = {(ThudS16)x, (ThudS16)(feet - h), (ThudU16)w, (ThudU16)h};
            if (thud_area_solid(&map, &room, THUD_ZONE_FENCE)) continue;
            thud_body_place(body, (ThudS16)(x + spare / 2), (ThudS16)(feet - body->box.h));
            thud_move(body, &map);
            if (!floor || (thud_on_ground(body, &map) && !(body->zones & THUD_ZONE_DAMAGE)))
                return true;
        }
    return false;
}

static bool place(ThudBody *body, const Replay *replay, int w, int h)
{
    thud_body_init(body, (ThudS16)replay->start_x, (ThudS16)replay->start_y, (ThudU8)w, (ThudU8)h);
    thud_body_pass(body, THUD_ZONE_FENCE);
    return replay->has_start || start_at_object(body) || start_in_room(body, 32, true) ||
           start_in_room(body, 8, true) || start_in_room(body, 32, false) ||
           start_in_room(body, 0, false);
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

    printf("#define SETUP_TOPDOWN %d\n", replay.topdown);
    printf("#define SETUP_X (%d)\n#define SETUP_Y (%d)\n", body.box.x, body.box.y);
    printf("#define SETUP_W %d\n#define SETUP_H %d\n", body.box.w, body.box.h);
    printf("#define SETUP_SETTINGS(settings)");
    for (size_t i = 0; i < replay.setting_count; i++)
        printf(" (settings).%s = %d;", replay.settings[i].name, replay.settings[i].value);
    putchar('\n');
    free(replay.buttons);
    close_or_fail(stdout, "standard output");
    return EXIT_SUCCESS;
}
