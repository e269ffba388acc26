#include "check/findings.h"

enum { TRAP_SPREAD = 32 }; /* pixels between places that count as one trap */

static Span joined(Span a, Span b)
{
    return (Span){least_of(a.first, b.first), most_of(a.last, b.last)};
}

static bool absorb(Trap *trap, const Trap *other)
{
    if (trap->room != other->room || span_gap(trap->across, other->across) > TRAP_SPREAD ||
        span_gap(trap->down, other->down) > TRAP_SPREAD)
        return false;
    trap->across = joined(trap->across, other->across);
    trap->down = joined(trap->down, other->down);
    return true;
}

static void add_trap(Findings *findings, Trap trap)
{
    for (size_t i = findings->traps.count; i--;) {
        if (!absorb(&trap, &findings->traps.items[i])) continue;
        findings->traps.items[i] = findings->traps.items[--findings->traps.count];
        i = findings->traps.count;
    }
    *PUSH(findings->traps) = trap;
}

static int compare_traps(const void *a, const void *b)
{
    const Trap *one = a, *other = b;
    if (one->room != other->room) return one->room - other->room;
    if (one->across.first != other->across.first) return one->across.first - other->across.first;
    return one->down.first - other->down.first;
}

static void add_step(void *context, const RouteStep *step)
{
    Findings *findings = context;
    *PUSH(findings->route) = *step;
}

Findings findings_gather(const Survey *survey, const Settings *settings, Search *search)
{
    Findings findings = {.survey = survey, .settings = settings, .search = search};
    for (StateId id = 0; id < search_state_count(search); id++) {
        if (!search_is_trap(search, id)) continue;
        State state = search_state(search, id);
        add_trap(&findings, (Trap){state.room, span_of(state.box.x, state.box.w),
                                   span_of(state.box.y, state.box.h)});
    }
    SORT(findings.traps, compare_traps);

    for (int i = 0; i < survey->problem.target_count; i++) {
        const Target *target = &survey->problem.targets[i];
        if (target->type != TARGET_GOAL || target->verdict != VERDICT_REACHED) continue;
        if (!findings.goal || search_state(search, target->state).time <
                                  search_state(search, findings.goal->state).time)
            findings.goal = target;
    }
    if (findings.goal) search_retrace(search, findings.goal->state, add_step, &findings);
    return findings;
}

bool findings_are_complete(const Findings *findings)
{
    const Problem *problem = &findings->survey->problem;
    for (int i = 0; i < problem->target_count; i++)
        if (problem->targets[i].type != TARGET_DOOR &&
            problem->targets[i].verdict != VERDICT_REACHED)
            return false;
    return true;
}
