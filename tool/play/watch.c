#include "play/watch.h"

#include <signal.h>
#include <string.h>

#include "base/os.h"

enum { TICK_MILLISECONDS = 100, TICKS_BETWEEN_RETRIES = 10 };

static const int stop_signals[] = {SIGINT, SIGTERM,
#ifdef SIGHUP
                                   SIGHUP
#endif
};

static volatile sig_atomic_t is_stopping;

static void stop(int signal_number)
{
    (void)signal_number;
    is_stopping = 1;
}

typedef struct Round {
    const Watcher *watcher;
    const Run *first;
    Run run;
    Buffer result;
    const char *failure;
} Round;

static void read_again(void *context)
{
    Round *round = context;
    const Run *first = round->first;
    round->run = (Run){.in = first->in, .out = first->out};
    arguments_parse(&round->run, round->watcher->options, first->word_count, first->words);
    if (round->run.operands.count != first->operands.count)
        fail(COMMAND_LINE, "the options no longer name one level");
    round->result = round->watcher->read(&round->run);
}

static void read_and_write(void *context)
{
    Round *round = context;
    read_again(round);
    round->watcher->write(&round->run, round->result);
    note(IN_FILE(round->run.operand), "the page is up to date");
}

static void write_failure(void *context)
{
    const Round *round = context;
    round->watcher->write_failure(round->first, round->failure);
}

static bool fails_the_same_way(const Round *round)
{
    void *mark = allocate(1, 1);
    Round trial = *round;
    const char *failure = attempt_afresh(read_again, &trial, true);
    bool is_same = failure && !strcmp(failure, round->failure);
    release_since(mark);
    return is_same;
}

static uint64_t stamp_now(const Inputs *inputs)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < inputs->paths.count; i++) stamp += os_file_stamp(inputs->paths.items[i]);
    return stamp;
}

/* An editor may save in pieces, so a change must last a tick. A failure may be for want of a file
 * that is not among the inputs, so it is tried again now and then. */
static void wait_for_change(const Round *round)
{
    const Inputs *inputs = &round->run.inputs;
    uint64_t before = inputs->stamp;
    for (unsigned tick = 1; !is_stopping; tick++) {
        os_sleep(TICK_MILLISECONDS);
        uint64_t stamp = stamp_now(inputs);
        if (stamp != inputs->stamp && stamp == before) return;
        before = stamp;
        if (round->failure && tick % TICKS_BETWEEN_RETRIES == 0 && !fails_the_same_way(round))
            return;
    }
}

void watch(Run *run, const Watcher *watcher)
{
    Round round = {.watcher = watcher, .first = run};
    void *mark = allocate(1, 1);
    read_again(&round);
    for (size_t i = 0; i < round.run.inputs.paths.count; i++)
        if (os_file_type(round.run.inputs.paths.items[i], NULL) == FILE_OTHER)
            fail(IN_FILE(round.run.inputs.paths.items[i]), "a stream cannot be watched");

    void (*handlers[COUNT_OF(stop_signals)])(int);
    is_stopping = 0;
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) handlers[i] = signal(stop_signals[i], stop);
    watcher->write(&round.run, round.result);
    note(IN_FILE(run->operand), "watching for changes; Ctrl+C stops");

    for (wait_for_change(&round); !is_stopping; wait_for_change(&round)) {
        release_since(mark);
        mark = allocate(1, 1);
        round.failure = attempt_afresh(read_and_write, &round, false);
        if (round.failure) (void)attempt_afresh(write_failure, &round, true);
    }
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) (void)signal(stop_signals[i], handlers[i]);
}
