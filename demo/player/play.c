/* Plays a replay on a ROM through the emulator's pad, requires the desktop build's trace after
 * every frame, and prints what the frames cost. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "console.h"
#include "emu/emu.h"
#include "fail.h"
#include "film.h"
#include "replay.h"
#include "trace.h"

enum { RAN_ON = 255 }; /* console_log.busy */
enum { TIMERS = TIMER_MOVE + 1, PATIENCE = 600 /* frames of the screen for one of the game */ };

static const char usage[] =
    "usage: play [-s] [-m MOST] [-f FIRST] [-w NAME] [-p] [-g OUT.gif] ROM REPLAY TRACE LINES\n"
    "  -s     fail if a frame is dropped\n"
    "  -m     fail if more than so many are\n"
    "  -f     count only the frames after so many\n"
    "  -w     count frames by the value of that byte of the game's\n"
    "  -p     print a profile of the whole run\n"
    "  LINES  that the console's screen draws in a frame, blank ones too";

typedef struct Run {
    const char *rom, *watched;
    Emu *emu;
    ConsoleLog log;
    size_t uncounted, dropped, first_dropped, busiest_frame, latest_frame, ran_on;
    unsigned lines, busiest, busy_sum, latest;
    struct {
        size_t frames, dropped;
    } by_value[UINT8_MAX + 1]; /* of the watched byte */
} Run;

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

static void count_lines(Run *run, size_t frame)
{
    run->ran_on += run->log.busy == RAN_ON;
    run->busy_sum += run->log.busy == RAN_ON ? run->lines : run->log.busy;
    if (run->log.busy > run->busiest) run->busiest = run->log.busy, run->busiest_frame = frame;
    if (run->log.drawn > run->latest) run->latest = run->log.drawn, run->latest_frame = frame;
}

/* Holds the buttons until the game has finished that frame. Returns whether it was on the screen
 * all along. */
static bool play_frame(Run *run, size_t frame, unsigned buttons)
{
    bool shown = frame > 0 && !run->log.loading;
    for (size_t late = 0; late < PATIENCE; late++) {
        emu_frame(run->emu, keys_of(buttons));
        read_log(run);
        shown = shown && !run->log.loading;
        /* RAM may hold anything until the game has started, and the first frame is a loading one.
         */
        if (run->log.frames != (ThudU8)(frame + 1) || (frame == 0 && run->log.loading != 1))
            continue;
        if (!shown || frame <= run->uncounted) return shown;
        if (late && !run->dropped) run->first_dropped = frame;
        run->dropped += late;
        uint32_t value = run->watched ? emu_peek(run->emu, run->watched, 0, 1) : 0;
        run->by_value[value].frames++;
        run->by_value[value].dropped += late;
        count_lines(run, frame);
        return true;
    }
    fail("%s: the game hangs in frame %zu", run->rom, frame);
}

static void require_trace(const Run *run, size_t frame, FILE *trace)
{
    char expected[80] = "nothing\n", got[80];
    snprintf(got, sizeof got, TRACE_LINE, TRACE_FIELDS(frame, run->log));
    if (!fgets(expected, sizeof expected, trace) || strcmp(expected, got) != 0)
        fail("%s: parts from the desktop build (frame, x, y, hash, outcome)\n  desktop: %s  ROM:   "
             "  %s",
             run->rom, expected, got);
}

static void print_timers(const Run *run)
{
    static const char *const names[TIMERS] = {NULL, "the hero, controller included",
                                              "thud_move alone"};
    struct {
        uint64_t sum;
        uint32_t count, worst;
    } timers[TIMERS] = {{0}};
    size_t count, tag_count;
    const uint32_t *cycles = emu_intervals(run->emu, &count);
    const uint8_t *tags = emu_output(run->emu, &tag_count);
    uint32_t overhead = 0;
    for (size_t i = 0; i < count && i < tag_count && tags[i] < TIMERS; i++) {
        if (tags[i] == TIMER_EMPTY) overhead = cycles[i];
        timers[tags[i]].sum += cycles[i] - overhead;
        timers[tags[i]].count++;
        if (cycles[i] - overhead > timers[tags[i]].worst)
            timers[tags[i]].worst = cycles[i] - overhead;
    }
    for (int i = TIMERS - 1; i > TIMER_EMPTY; i--)
        if (timers[i].count)
            printf("  cycles per move: %5.0f mean, %5u worst  (%s)\n",
                   (double)timers[i].sum / timers[i].count, timers[i].worst, names[i]);
}

static void print_report(const Run *run, size_t frames)
{
    size_t mean = (size_t)run->busy_sum * 100 / run->lines /
                  (frames > run->uncounted ? frames - run->uncounted : 1);
    printf("%s: the same positions and state as the desktop build for %zu frames (%s, hash %04x)\n",
           run->rom, frames, outcome_names[run->log.outcome], run->log.hash);
    print_timers(run);
    if (run->dropped)
        printf("  dropped frames:  %zu, the first at frame %zu\n", run->dropped,
               run->first_dropped);
    else if (run->ran_on)
        printf(
            "  dropped frames:  0; the game uses %zu%% of a frame on average, and works on through "
            "%zu blanks\n  the latest picture was drawn %u%% of the way through frame %zu\n",
            mean, run->ran_on, run->latest * 100 / run->lines, run->latest_frame);
    else
        printf("  dropped frames:  0; the game uses %zu%% of a frame on average, and %u%% at frame "
               "%zu\n",
               mean, run->busiest * 100 / run->lines, run->busiest_frame);
    for (int value = UINT8_MAX; run->watched && value >= 0; value--)
        if (run->by_value[value].frames)
            printf("  with %d %s: %zu frames, %zu dropped\n", value, run->watched,
                   run->by_value[value].frames, run->by_value[value].dropped);
}

int main(int argc, char **argv)
{
    bool profile = false;
    size_t most_dropped = SIZE_MAX, uncounted = 0;
    const char *gif = NULL, *watched = NULL;
    for (int option; (option = getopt(argc, argv, "sm:f:w:pg:")) != -1;) {
        if (option == '?') fail("%s", usage);
        if (option == 's') most_dropped = 0;
        if (option == 'm') most_dropped = strtoul(optarg, NULL, 10);
        if (option == 'f') uncounted = strtoul(optarg, NULL, 10);
        if (option == 'w') watched = optarg;
        profile |= option == 'p';
        if (option == 'g') gif = optarg;
    }
    unsigned lines = argc - optind == 4 ? (unsigned)strtoul(argv[optind + 3], NULL, 10) : 0;
    if (!lines) fail("%s", usage);

    Replay replay;
    replay_read(&replay, argv[optind + 1]);
    FILE *trace = open_or_fail(argv[optind + 2], "r");
    Run run = {.rom = argv[optind],
               .watched = watched,
               .uncounted = uncounted,
               .lines = lines,
               .emu = emu_open(argv[optind])};
    if (!run.emu) return EXIT_FAILURE;
    if (profile) emu_profile(run.emu, EMU_WHOLE_RUN);

    Film film = {0};
    for (size_t frame = 0; frame <= replay.frames; frame++) {
        bool shown = play_frame(&run, frame, frame ? replay.buttons[frame - 1] : 0);
        require_trace(&run, frame, trace);
        if (!gif || !shown || frame % FILM_EVERY) continue;
        unsigned width, height;
        const uint32_t *pixels = emu_picture(run.emu, &width, &height);
        film_add(&film, pixels, (int)width, (int)height);
    }
    print_report(&run, replay.frames);
    if (profile) emu_print_profile(run.emu, stdout, false);
    if (film.frames) film_write(&film, gif);
    if (!most_dropped && run.dropped) fail("%s: it must drop no frame", run.rom);
    if (run.dropped > most_dropped) fail("%s: it may drop only %zu frames", run.rom, most_dropped);

    emu_close(run.emu);
    fclose(trace);
    replay_free(&replay);
    return EXIT_SUCCESS;
}
