#include <string.h>

#include "base/text.h"
#include "check/findings.h"
#include "commands/commands.h"
#include "picture/preview.h"

/* The time is counted in frames played, so that the answer is the same on every machine. */
enum { FRAMES_A_SECOND = 3000000, USUAL_SECONDS = 50, MOST_SECONDS = 86400 };
enum { USUAL_MEGABYTES = 900, MOST_MEGABYTES = sizeof(size_t) > 4 ? 65536 : 2000, SLICE = 1000000 };

static const Option options[] = {
    {"settings", 0, "FILE", "the hero's controller, box and settings"},
    {"replay", 0, "FILE", "write the route to the goal, for `make demo`"},
    {"png", 0, "FILE", "draw what is reachable, the route, traps and misses"},
    {"time", 0, "SECONDS", "stop after about this long (50), counted in frames played"},
    {"memory", 0, "MB", "stop when the search holds this much (900)"},
    {NULL, 0, NULL, NULL}};

/* An LDtk project is a world of the levels that --level names, or of all of them. */
static World *load(Run *run)
{
    const char *extension = path_extension(run->operand), *level = option_value(run, "level");
    if (run->operands.count > 1 || same_letters(extension, ".world") ||
        (same_letters(extension, ".ldtk") && !(level && *level == '#')))
        return world_load(run);
    Level *lone = level_load(run);
    level_check_world(lone);
    return world_of_level(lone);
}

static int count_targets(const Problem *problem, bool only_reached)
{
    int count = 0;
    for (int i = 0; i < problem->target_count; i++)
        count += problem->targets[i].type != TARGET_DOOR &&
                 (!only_reached || problem->targets[i].verdict == VERDICT_REACHED);
    return count;
}

static SearchStatus run_search(Search *search, const Problem *problem)
{
    SearchStatus status;
    while ((status = search_run(search, SLICE)) == SEARCH_RUNNING)
        report_progress("searching: %d of %d targets, %lu states, %d%% of the time limit",
                        count_targets(problem, true), count_targets(problem, false),
                        (unsigned long)search_state_count(search),
                        (int)(search_frames_played(search) * 100 / problem->most_frames));
    report_progress_end();
    return status;
}

static void check(Run *run)
{
    const char *replay = option_value(run, "replay"), *picture = option_value(run, "png");
    if ((replay && !strcmp(replay, "-")) || (picture && !strcmp(picture, "-")))
        fail(COMMAND_LINE, "the report goes to standard output, so --replay and --png need files");
    int seconds = option_number(run, "time", 1, MOST_SECONDS, USUAL_SECONDS);
    size_t size = (size_t)option_number(run, "memory", 1, MOST_MEGABYTES, USUAL_MEGABYTES) << 20;
    Settings settings = settings_read(&run->inputs, option_value(run, "settings"));
    Survey survey = survey_world(run, load(run), &settings);
    Place level = IN_FILE(run->operand);
    if (!count_targets(&survey.problem, false))
        warn(level,
             "there is nothing to reach: add an object of the class goal, or name one with --goal");

    survey.problem.most_frames = (uint64_t)seconds * FRAMES_A_SECOND;
    void *memory = reserve(&size);
    Search *search = search_begin(&survey.problem, memory, size);
    if (!search) fail(level, "%zu MB is too little to begin with: raise --memory", size >> 20);
    SearchStatus status = run_search(search, &survey.problem);
    Findings findings = findings_gather(&survey, &settings, search);
    if (status == SEARCH_OUT_OF_TIME)
        findings.stop =
            text_format("The search stopped at its limit of %d s; --time raises it.", seconds);
    if (status == SEARCH_OUT_OF_MEMORY)
        findings.stop = text_format(
            "The search stopped at its limit of %zu MB; --memory raises it.", size >> 20);

    Outputs outputs = {0};
    if (replay && findings.goal) output_add(&outputs, replay, findings_replay(&findings));
    if (picture) output_add(&outputs, picture, findings_picture(&findings, run));
    output_add(&outputs, "-", findings_text(&findings));
    outputs_commit(&outputs, &run->inputs, run->out);
    if (replay && !findings.goal)
        warn(IN_FILE(replay), "not written, since there is no route to a goal");
    if (!findings_are_complete(&findings)) report_status(STATUS_TARGET_MISSED);
}

const Command check_command = {
    "check",
    "LEVEL...",
    "[--settings FILE] [--goal CLASS] [--replay FILE] [--png FILE]",
    "Searches for inputs that reach the goal and every item. Exits with 3 if any is missed.",
    {options, survey_options, preview_options, field_options, read_options, rule_options},
    check};
