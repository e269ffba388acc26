/* Plays a replay on a ROM through the emulator's pad, requires the desktop build's trace after
 * every frame, and prints what the frames cost. */
#include <stdlib.h>
#include <unistd.h>

#include "fail.h"
#include "film.h"
#include "replay.h"
#include "run.h"
#include "trace.h"

enum { RAN_ON = 255 }; /* console_log.busy */
enum { TIMERS = TIMER_MOVE + 1 };

static const char usage[] =
    "usage: play [-s] [-m MOST] [-w NAME] [-p] [-g OUT.gif] ROM REPLAY TRACE LINES\n"
    "  -s     fail if a frame is dropped\n"
    "  -m     fail if more than so many are\n"
    "  -w     count frames by the value of that byte of the game's\n"
    "  -p     print a profile of the whole run\n"
    "  LINES  that the console's screen draws in a frame, blank ones too";

/* Of the frames that were on the screen. Times are in lines. */
typedef struct Costs {
    size_t frames, dropped, ran_on, first_dropped, busiest_frame, latest_frame;
    unsigned lines, busiest, busy_sum, latest;
    const char *watched;
    struct {
        size_t frames, dropped;
    } by_value[UINT8_MAX + 1]; /* of the watched byte */
} Costs;

static void count_frame(Costs *costs, const Run *run, size_t frame)
{
    const ConsoleLog *log = &run->log;
    uint32_t value = costs->watched ? emu_peek(run->emu, costs->watched, 0, 1) : 0;
    if (run->late && !costs->dropped) costs->first_dropped = frame;
    costs->frames++;
    costs->dropped += run->late;
    costs->by_value[value].frames++;
    costs->by_value[value].dropped += run->late;
    costs->ran_on += log->busy == RAN_ON;
    costs->busy_sum += log->busy == RAN_ON ? costs->lines : log->busy;
    if (log->busy > costs->busiest) costs->busiest = log->busy, costs->busiest_frame = frame;
    if (log->drawn > costs->latest) costs->latest = log->drawn, costs->latest_frame = frame;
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

static void print_costs(const Costs *costs)
{
    size_t mean = (size_t)costs->busy_sum * 100 / costs->lines / (costs->frames + !costs->frames);
    if (costs->dropped)
        printf("  dropped frames:  %zu, the first at frame %zu\n", costs->dropped,
               costs->first_dropped);
    else if (!costs->ran_on)
        printf("  dropped frames:  0; the game uses %zu%% of a frame on average, and %u%% at frame "
               "%zu\n",
               mean, costs->busiest * 100 / costs->lines, costs->busiest_frame);
    else
        printf("  dropped frames:  0; the game uses %zu%% of a frame on average\n"
               "  it works on through %zu blanks, and the latest picture is drawn %u%% through "
               "frame %zu\n",
               mean, costs->ran_on, costs->latest * 100 / costs->lines, costs->latest_frame);
    for (int value = UINT8_MAX; costs->watched && value >= 0; value--)
        if (costs->by_value[value].frames)
            printf("  with %d %s: %zu frames, %zu dropped\n", value, costs->watched,
                   costs->by_value[value].frames, costs->by_value[value].dropped);
}

int main(int argc, char **argv)
{
    bool profile = false;
    size_t most_dropped = SIZE_MAX;
    const char *gif = NULL, *watched = NULL;
    for (int option; (option = getopt(argc, argv, "sm:w:pg:")) != -1;) {
        if (option == '?') fail("%s", usage);
        if (option == 's') most_dropped = 0;
        if (option == 'm') most_dropped = strtoul(optarg, NULL, 10);
        if (option == 'w') watched = optarg;
        profile |= option == 'p';
        if (option == 'g') gif = optarg;
    }
    unsigned lines = argc - optind == 4 ? (unsigned)strtoul(argv[optind + 3], NULL, 10) : 0;
    if (!lines) fail("%s", usage);

    Replay replay;
    replay_read(&replay, argv[optind + 1]);
    FILE *trace = open_or_fail(argv[optind + 2], "r");
    Run run = {.rom = argv[optind], .emu = emu_open(argv[optind])};
    Costs costs = {.lines = lines, .watched = watched};
    if (!run.emu) return EXIT_FAILURE;
    if (profile) emu_profile(run.emu, EMU_WHOLE_RUN);

    Film film = {0};
    for (size_t frame = 0; frame <= replay.frames; frame++) {
        char expected[TRACE_LINE_BYTES];
        bool shown = run_frame(&run, frame, frame ? replay.buttons[frame - 1] : 0);
        run_require(&run, frame, fgets(expected, sizeof expected, trace) ? expected : "nothing\n");
        if (shown) count_frame(&costs, &run, frame);
        if (!gif || !shown || frame % FILM_EVERY) continue;
        unsigned width, height;
        const uint32_t *pixels = emu_picture(run.emu, &width, &height);
        film_add(&film, pixels, (int)width, (int)height);
    }
    printf("%s: the same positions and state as the desktop build for %zu frames (%s, hash %04x)\n",
           run.rom, replay.frames, outcome_names[run.log.outcome], run.log.hash);
    print_timers(&run);
    print_costs(&costs);
    if (profile) emu_print_profile(run.emu, stdout, false);
    if (film.frames) film_write(&film, gif);
    if (!most_dropped && costs.dropped) fail("%s: it must drop no frame", run.rom);
    if (costs.dropped > most_dropped)
        fail("%s: it may drop only %zu frames", run.rom, most_dropped);

    emu_close(run.emu);
    fclose(trace);
    replay_free(&replay);
    return EXIT_SUCCESS;
}
