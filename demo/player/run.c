#include "run.h"

#include <string.h>

#include "fail.h"
#include "replay.h"
#include "trace.h"

enum { PATIENCE = 600 /* frames of the screen for one of the game */ };

static unsigned keys_of(unsigned buttons)
{
    static const unsigned keys[8] = {EMU_KEY_LEFT, EMU_KEY_RIGHT, EMU_KEY_UP,     EMU_KEY_DOWN,
                                     EMU_KEY_A,    EMU_KEY_B,     EMU_KEY_SELECT, EMU_KEY_START};
    unsigned held = 0;
    for (int bit = 0; bit < 8; bit++)
        if (buttons >> bit & 1) held |= keys[bit];
    return held;
}

static void read_log(Run *run)
{
#define PEEK(field)                                                                                \
    emu_peek(run->emu, "console_log", offsetof(ConsoleLog, field), sizeof run->log.field)
    run->log = (ConsoleLog){.frames = (ThudU8)PEEK(frames),
                            .loading = (ThudU8)PEEK(loading),
                            .busy = (ThudU8)PEEK(busy),
                            .outcome = (ThudU8)PEEK(outcome),
                            .x = (ThudS16)PEEK(x),
                            .y = (ThudS16)PEEK(y),
                            .hash = (ThudU16)PEEK(hash),
                            .drawn = (ThudU8)PEEK(drawn)};
}

bool run_frame(Run *run, size_t frame, unsigned buttons)
{
    bool shown = frame > 0 && !run->log.loading;
    for (run->late = 0; run->late < PATIENCE; run->late++) {
        emu_frame(run->emu, keys_of(buttons));
        read_log(run);
        shown = shown && !run->log.loading;
        /* RAM may hold anything until the game has started, and its first frame is loading. */
        if (run->log.frames == (ThudU8)(frame + 1) && (frame || run->log.loading == 1))
            return shown;
    }
    fail("%s: the game hangs in frame %zu", run->rom, frame);
}

void run_require(const Run *run, size_t frame, const char *expected)
{
    char got[TRACE_LINE_BYTES];
    snprintf(got, sizeof got, TRACE_LINE, TRACE_FIELDS(frame, run->log));
    if (strcmp(expected, got) != 0)
        fail("%s: parts from the desktop build (frame, x, y, hash, outcome)\n"
             "  desktop: %s  ROM:     %s",
             run->rom, expected, got);
}
