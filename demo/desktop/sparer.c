/* Plays a replay, and prints it a frame to a line without the stretches in which the game would
 * lose points. That keeps random play from clearing a room of its enemies. */
#include <stdlib.h>
#include <string.h>

#include "desktop.h"
#include "fail.h"
#include "replay.h"

enum { STRETCH = 40, PATIENCE = 8 /* failures, after which the stretch before is to blame */ };

/* The game after a stretch that is kept. */
typedef struct Kept {
    struct Kept *before;
    size_t end; /* of the stretch, in the replay */
    int failures;
    ThudU8 points;
    char state[];
} Kept;

/* On the heap, where going back does not change it. */
typedef struct Sparer {
    Replay replay;
    size_t frame;
    Kept *last;
} Sparer;

static Sparer *sparer;

void desktop_begin(const char *path)
{
    sparer = memset(resize_or_fail(NULL, sizeof *sparer), 0, sizeof *sparer);
    replay_read(&sparer->replay, path);
}

static void keep(void)
{
    Kept *kept = resize_or_fail(NULL, sizeof *kept + STATE_BYTES);
    *kept = (Kept){sparer->last, sparer->frame, 0, (ThudU8)desktop_last_note};
    memcpy(kept->state, __data_start, STATE_BYTES);
    sparer->last = kept;
}

static void go_back(void)
{
    while (++sparer->last->failures >= PATIENCE && sparer->last->before) {
        Kept *blamed = sparer->last;
        sparer->last = blamed->before;
        free(blamed);
    }
    memcpy(__data_start, sparer->last->state, STATE_BYTES);
}

/* NOLINTNEXTLINE(misc-no-recursion): a replay has a few thousand stretches at most */
static void print_up_to(const Kept *kept)
{
    if (!kept->before) return;
    print_up_to(kept->before);
    for (size_t frame = kept->end - STRETCH; frame < kept->end; frame++) {
        desktop_print_buttons(1, sparer->replay.buttons[frame]);
        putchar('\n');
    }
}

void device_wait(void)
{
    if (sparer->frame % STRETCH) return;
    if (sparer->last && (ThudU8)desktop_last_note < sparer->last->points)
        go_back();
    else
        keep();
    if (sparer->frame + STRETCH <= sparer->replay.frames) return;
    puts("thud-replay 1");
    print_up_to(sparer->last);
    close_or_fail(stdout, "standard output");
    exit(EXIT_SUCCESS);
}

ThudU8 device_finish(void)
{
    return sparer->replay.buttons[sparer->frame++];
}
