/* The desktop: no screen, a replay for a pad, and a trace on standard output. It runs the game
 * under the name game_main. */
#include "device.h"

#include <stdlib.h>

#include "fail.h"
#include "replay.h"
#include "trace.h"

#undef main
int game_main(void);

static const char *replay_path;
static Replay replay;
static size_t frame;

int main(int argc, char **argv)
{
    if (argc != 2) fail("usage: %s REPLAY", argv[0]);
    replay_path = argv[1];
    replay_read(&replay, replay_path);
    return game_main();
}

void device_wait(void)
{
    printf(TRACE_LINE, TRACE_FIELDS(frame, console_log));
    if (frame < replay.frames) return;
    if (replay.ending >= 0 && replay.ending != console_log.outcome)
        fail("%s: the game should end %s, and ends %s with the hero at %d,%d", replay_path,
             outcome_names[replay.ending], outcome_names[console_log.outcome], console_log.x,
             console_log.y);
    if (replay.has_goal && (replay.goal_x != console_log.x || replay.goal_y != console_log.y))
        fail("%s: the hero should reach %d,%d, and ends at %d,%d: is this the level that it was "
             "recorded in, converted with the same flags?",
             replay_path, replay.goal_x, replay.goal_y, console_log.x, console_log.y);
    exit(fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS);
}

ThudU8 device_finish(void)
{
    return replay.buttons[frame++];
}

void console_note(ThudU16 value)
{
    console_log.hash = HASH_STEP(console_log.hash, value);
}

void console_sprite(const ThudBox *box, ThudU8 picture)
{
    (void)picture;
    console_note((ThudU16)box->x);
    console_note((ThudU16)box->y);
}

void device_begin(void)
{
}

void device_show(void)
{
}

void scenery_begin(void)
{
}

#if THUD_EDITS
void console_watch(const ThudMap *map)
{
    (void)map;
}
#endif

void scenery_prepare(void)
{
}

void scenery_update(void)
{
}

void console_scroll(ThudS16 x, ThudS16 y)
{
    (void)x, (void)y;
}

void console_erase(ThudS16 col, ThudS16 row)
{
    (void)col, (void)row;
}
