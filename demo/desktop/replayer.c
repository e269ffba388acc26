/* A replay for a pad, and a trace on standard output. */
#include <stdlib.h>

#include "desktop.h"
#include "fail.h"
#include "replay.h"
#include "trace.h"

static const char *replay_path;
static Replay replay;
static size_t frame;

void desktop_begin(const char *path)
{
    replay_path = path;
    replay_read(&replay, path);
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
