/* The lines that `thud check` prints, and the replay that it writes. */
#include <string.h>

#include "base/text.h"
#include "check/findings.h"

enum { FRAMES_A_SECOND = 60 };

static const char *const verdict_names[] = {[VERDICT_NOT_FOUND] = "not-found",
                                            [VERDICT_REACHED] = "reached",
                                            [VERDICT_IMPOSSIBLE] = "impossible"};

/* A name from the level, kept to one line. */
static const char *printable(const char *name)
{
    char *text = text_format("%s", name);
    for (char *end = text; (end = strchr(end, '\n')) != NULL;) *end = ' ';
    make_printable(text);
    return text;
}

static void add_room(Buffer *text, const Survey *survey, int room)
{
    if (survey->problem.room_count > 1)
        buffer_print(text, " in %s", printable(survey->world->rooms.items[room].name));
}

static void add_setting(Buffer *text, const Findings *findings)
{
    const Survey *survey = findings->survey;
    const Problem *problem = &survey->problem;
    const HeroRules *rules = &problem->rules;
    buffer_print(text, "%s: a %s hero of %dx%d px, from %d,%d", printable(survey->world->path),
                 settings_controller_name(rules), rules->box_w, rules->box_h, rules->start_x,
                 rules->start_y);
    add_room(text, survey, problem->start_room);
    if (problem->hold > 1) buffer_print(text, ", holding each input %d frames", problem->hold);
    buffer_print(text, "\nEnemies and crates are left out.");
    for (size_t i = 0; i < survey->left_out.count; i++)
        buffer_print(text, "%s %s", i ? "," : " These objects play no part:",
                     printable(survey->left_out.items[i]));
    buffer_add_byte(text, '\n');

    for (int room = 0; room < problem->room_count; room++)
        for (int i = 0; i < problem->rooms[room].lift_count; i++) {
            const LiftPlan *plan = &problem->rooms[room].lifts[i];
            buffer_print(text, "%-11s at %d,%d", "lift", plan->path->x, plan->path->y);
            add_room(text, survey, room);
            buffer_print(text, ": %s, %dx%d px, %g px a frame, waits %d frames\n",
                         plan->role == THUD_ROLE_LIFT ? "solid" : "one-way", plan->w, plan->h,
                         (double)plan->speed / THUD_FIX_ONE, plan->wait);
        }
}

static void add_target(Buffer *text, const Findings *findings, int index)
{
    const Target *target = &findings->survey->problem.targets[index];
    ThudRect drawn = findings->survey->drawn[index];
    buffer_print(text, "%-11s %s at %d,%d", verdict_names[target->verdict],
                 printable(findings->survey->names[index]), drawn.x, drawn.y);
    add_room(text, findings->survey, target->room);
    if (target->verdict == VERDICT_REACHED) {
        int frames = search_state(findings->search, target->state).time;
        buffer_print(text, ", after %d frame%s (%.1f s)", frames, plural((size_t)frames),
                     (double)frames / FRAMES_A_SECOND);
    } else if (target->verdict == VERDICT_NOT_FOUND && target->state == NO_STATE) {
        buffer_print(text, ": no way into its room was found");
    } else if (target->verdict == VERDICT_NOT_FOUND) {
        ThudBox box = search_state(findings->search, target->state).box;
        buffer_print(text, ": the hero came within %d px, at %d,%d", target->distance, box.x,
                     box.y);
    }
    buffer_add_byte(text, '\n');
}

static bool has_reached_goal(const Problem *problem, int room)
{
    for (int i = 0; i < problem->target_count; i++)
        if (problem->targets[i].type == TARGET_GOAL && problem->targets[i].room == room &&
            problem->targets[i].verdict == VERDICT_REACHED)
            return true;
    return false;
}

static void add_rooms(Buffer *text, const Findings *findings)
{
    const Problem *problem = &findings->survey->problem;
    for (int room = 0; problem->room_count > 1 && room < problem->room_count; room++) {
        Verdict entry = search_entered(findings->search, room);
        if (entry == VERDICT_REACHED &&
            (search_left(findings->search, room) || has_reached_goal(problem, room)))
            continue;
        buffer_print(text, "%-11s %s %s\n", "room",
                     printable(findings->survey->world->rooms.items[room].name),
                     entry == VERDICT_IMPOSSIBLE  ? "cannot be entered"
                     : entry == VERDICT_NOT_FOUND ? "cannot be entered by any way that was found"
                                                  : "cannot be left by any way that was found");
    }
}

static void add_totals(Buffer *text, const Findings *findings)
{
    static const Verdict order[] = {VERDICT_REACHED, VERDICT_IMPOSSIBLE, VERDICT_NOT_FOUND};
    const Problem *problem = &findings->survey->problem;
    size_t counts[COUNT_OF(order)] = {0}, all = 0;
    for (int i = 0; i < problem->target_count; i++) {
        if (problem->targets[i].type == TARGET_DOOR) continue;
        counts[problem->targets[i].verdict]++;
        all++;
    }
    buffer_print(text, "%zu target%s", all, plural(all));
    const char *before = ":";
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (!counts[order[i]]) continue;
        buffer_print(text, "%s %zu %s", before, counts[order[i]], verdict_names[order[i]]);
        before = ",";
    }
    if (findings->traps.count)
        buffer_print(text, "; %zu trap%s", findings->traps.count, plural(findings->traps.count));
    buffer_add_byte(text, '\n');
}

Buffer findings_text(const Findings *findings)
{
    const Problem *problem = &findings->survey->problem;
    Buffer text = {0};
    add_setting(&text, findings);
    for (TargetType type = TARGET_GOAL; type <= TARGET_ITEM; type++)
        for (int i = 0; i < problem->target_count; i++)
            if (problem->targets[i].type == type) add_target(&text, findings, i);
    for (size_t i = 0; i < findings->traps.count; i++) {
        const Trap *trap = &findings->traps.items[i];
        buffer_print(&text, "%-11s from %d,%d to %d,%d", "trap", trap->across.first,
                     trap->down.first, trap->across.last, trap->down.last);
        add_room(&text, findings->survey, trap->room);
        buffer_print(&text, ": no way on to a goal was found\n");
    }
    add_rooms(&text, findings);
    if (findings->stop) buffer_print(&text, "%s\n", findings->stop);
    add_totals(&text, findings);
    return text;
}

static void add_buttons(Buffer *text, size_t frames, ThudButtons buttons)
{
    static const char letters[] = "LRUDABE";
    buffer_print(text, "%zu %s", frames, buttons ? "" : "-");
    for (int bit = 0; letters[bit]; bit++)
        if (buttons >> bit & 1) buffer_add_byte(text, (unsigned char)letters[bit]);
    buffer_add_byte(text, '\n');
}

/* The oldest that has all of its lines. */
static int replay_version(const Findings *findings, const Buffer *scene)
{
    const Settings *settings = findings->settings;
    int version = scene->size || settings->rules.controller == HERO_GRID ? 2 : 1;
    for (size_t i = 0; i < settings->given.count; i++)
        version = most_of(version, settings->given.items[i]->replay_version);
    return version;
}

Buffer findings_replay(const Findings *findings)
{
    const Problem *problem = &findings->survey->problem;
    const RouteStep *steps = findings->route.items, *end = steps + findings->route.count;
    Buffer text = {0}, scene = {0};
    survey_print(&scene, findings->survey);
    if (problem->room_count > 1) buffer_print(&scene, "room %d\n", problem->start_room);
    buffer_print(&text, "thud-replay %d\n", replay_version(findings, &scene));
    settings_print(&text, findings->settings);
    buffer_print(&text, "%sstart %d %d\n\n", buffer_text(&scene), problem->rules.start_x,
                 problem->rules.start_y);
    for (const RouteStep *step = steps + 1, *next; step < end; step = next) {
        next = step + 1;
        if (step->is_door) {
            if (step->room != step[-1].room) buffer_print(&text, "room %d\n", step->room);
            buffer_print(&text, "place %d %d\n", step->box.x, step->box.y);
            continue;
        }
        while (next < end && !next->is_door && next->buttons == step->buttons) next++;
        add_buttons(&text, (size_t)(next - step), step->buttons);
    }
    buffer_print(&text, "reaches %d %d\n", end[-1].box.x, end[-1].box.y);
    return text;
}
