/* Counts the frames that a ROM drops in random play, and requires the desktop's state after each.
 *
 * Play sets off from evenly spaced frames of a replay, so that it covers the whole game. Each
 * ramble is a fork of the desktop build and the emulator together. It lasts until the game ends or
 * loses a point, which in the platformer is an enemy. Every frame on the screen counts, that last
 * one too. */
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "desktop.h"
#include "fail.h"
#include "replay.h"
#include "run.h"
#include "trace.h"

enum { STARTS = 50, FRAMES_A_START = 400 };

/* Shared by the forks. */
static struct Tally {
    size_t frames, dropped, rambles;
    uint64_t seed;
} * tally;

static Replay replay;
static Run run;
static size_t frame, starts, most_dropped;
static ThudU8 buttons, points;
static bool is_rambling;

void desktop_begin(const char *path)
{
    char **given = desktop_arguments;
    if (!given[0] || !given[1] || !given[2]) fail("usage: rambler REPLAY ROM SEED MOST_DROPPED");
    replay_read(&replay, path);
    run = (Run){.rom = given[0], .emu = emu_open(given[0])};
    tally = mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (!run.emu || tally == MAP_FAILED) fail("%s: cannot be played", run.rom);
    tally->seed = strtoull(given[1], NULL, 10);
    most_dropped = strtoul(given[2], NULL, 10);
}

static unsigned random_below(unsigned limit)
{
    tally->seed = tally->seed * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(tally->seed >> 33) % limit;
}

/* Directions are held for a while, with jumps, shots and dashes. */
static ThudU8 random_buttons(void)
{
    static const ThudU8 ways[] = {PAD_LEFT,
                                  PAD_RIGHT,
                                  PAD_LEFT,
                                  PAD_RIGHT,
                                  PAD_LEFT,
                                  PAD_RIGHT,
                                  PAD_LEFT | PAD_DOWN,
                                  PAD_RIGHT | PAD_DOWN,
                                  PAD_UP,
                                  PAD_DOWN,
                                  0};
    static unsigned frames_left, way, held;
    static bool has_way;
    if (!frames_left) {
        if (!has_way || !random_below(4)) way = ways[random_below(sizeof ways)];
        has_way = true;
        frames_left = 4 + random_below(16);
        held = random_below(3) ? way : way | PAD_A;
        if (!random_below(3)) held |= PAD_B;
    }
    frames_left--;
    return (ThudU8)held;
}

static bool is_start_done(void)
{
    return tally->frames == starts * FRAMES_A_START;
}

/* Returns in each fork, and last in the parent. */
static void ramble_from_here(void)
{
    if (console_log.outcome || (ThudU8)desktop_last_note != points)
        fail("the replay has ended or lost a point by frame %zu", frame);
    for (starts++; !is_start_done(); tally->rambles++) {
        int status = 0;
        pid_t child = fork();
        is_rambling = child == 0;
        if (is_rambling) return;
        if (child < 0 || waitpid(child, &status, 0) < 0 || status)
            fail("%s: random play from frame %zu failed", run.rom, frame);
    }
}

static void report(void)
{
    printf("random play: %zu frames dropped of %zu, in %zu rambles, each frame begun with %d "
           "enemies\n",
           tally->dropped, tally->frames, tally->rambles, points);
    close_or_fail(stdout, "standard output");
    if (tally->dropped > most_dropped)
        fail("%s: it may drop only %zu frames", run.rom, most_dropped);
    exit(EXIT_SUCCESS);
}

void device_wait(void)
{
    char expected[TRACE_LINE_BYTES];
    bool shown = run_frame(&run, frame, buttons);
    snprintf(expected, sizeof expected, TRACE_LINE, TRACE_FIELDS(frame, console_log));
    run_require(&run, frame, expected);
    if (!frame) points = (ThudU8)desktop_last_note;
    if (!is_rambling) {
        if (frame == starts * replay.frames / STARTS) ramble_from_here();
        if (!is_rambling && starts == STARTS) report();
        return;
    }
    tally->frames += shown;
    tally->dropped += shown ? run.late : 0;
    if (is_start_done() || console_log.outcome || (ThudU8)desktop_last_note < points)
        _exit(EXIT_SUCCESS);
}

ThudU8 device_finish(void)
{
    buttons = is_rambling ? random_buttons() : replay.buttons[frame];
    frame++;
    return buttons;
}
