/* `thud check`'s search, for the engine's level and hero. page/searcher.js is the other side, and
 * gives it all of its memory. */
#include <stdint.h>

#include "engine.h"
#include "search/search.h"

/* A target, as the page has it. */
typedef struct Aim {
    int32_t type, x, y, w, h, to_x, to_y;
    int32_t verdict, state, distance, frames; /* from reach_tally() */
} Aim;

/* So many frames with the same buttons, or with none a door that puts the hero at x, y. */
typedef struct Leg {
    int32_t frames, buttons, x, y;
} Leg;

typedef struct Route {
    Leg *legs;
    int count, room;
} Route;

/* What a spot of the picture shows. A greater one covers a lesser. */
enum { SPOT_EMPTY, SPOT_PASSED, SPOT_STOOD, SPOT_TRAP };

/* In frames: how much longer a route may be to end standing, or a pixel nearer to a click. */
enum { STANDING_WORTH = 1 << 20, PIXEL_WORTH = 8 };

enum { MOST_FRAMES = 150000000 }; /* as `thud check` has, so that both find the same */

static SearchRoom room;
static Problem problem;
static Search *search;
static Aim *aims;

/* Returns whether the memory is enough to begin. */
bool EXPORT(reach_begin)(Aim *given, int count, int hold, void *memory, size_t size)
{
    size_t taken = ((size_t)count * sizeof(Target) + 15) & ~(size_t)15;
    if (taken >= size) return false;
    room.map = *engine_rules()->map;
    room.lifts = engine_lifts(&room.lift_count);
    problem = (Problem){.rules = *engine_rules(),
                        .rooms = &room,
                        .room_count = 1,
                        .targets = memory,
                        .target_count = count,
                        .hold = hold,
                        .most_frames = MOST_FRAMES};
    aims = given;
    for (int i = 0; i < count; i++) {
        const Aim *aim = &aims[i];
        problem.targets[i] =
            (Target){.type = (TargetType)aim->type,
                     .area = {(ThudS16)aim->x, (ThudS16)aim->y, (ThudU16)aim->w, (ThudU16)aim->h},
                     .to_x = aim->to_x,
                     .to_y = aim->to_y};
    }
    search = search_begin(&problem, (uint8_t *)memory + taken, size - taken);
    return search != NULL;
}

SearchStatus EXPORT(reach_run)(uint32_t frames)
{
    return search_run(search, frames);
}

void EXPORT(reach_tally)(void)
{
    for (int i = 0; i < problem.target_count; i++) {
        const Target *target = &problem.targets[i];
        aims[i].verdict = (int32_t)target->verdict;
        aims[i].state = (int32_t)target->state;
        aims[i].distance = target->distance;
        aims[i].frames = target->state == NO_STATE ? 0 : search_state(search, target->state).time;
    }
}

/* Paints the box of each state from `first` on, in a picture whose spots are 1 << shift pixels a
 * side. Returns the next state. Traps are known only once the search has ended. */
StateId EXPORT(reach_paint)(StateId first, uint8_t *spots, int cols, int rows, int shift)
{
    StateId count = search_state_count(search);
    for (StateId id = first; id < count; id++) {
        State state = search_state(search, id);
        const ThudBox *box = &state.box;
        uint8_t spot = state.is_standing ? SPOT_STOOD : SPOT_PASSED;
        if (search_is_trap(search, id)) spot = SPOT_TRAP;
        int left = most_of(box->x >> shift, 0), top = most_of(box->y >> shift, 0);
        int right = least_of((box->x + box->w - 1) >> shift, cols - 1);
        int bottom = least_of((box->y + box->h - 1) >> shift, rows - 1);
        for (int row = top; row <= bottom; row++)
            for (int at = row * cols + left; at <= row * cols + right; at++)
                if (spots[at] < spot) spots[at] = spot;
    }
    return count;
}

/* Of the states whose boxes come within `slack` of a pixel, the one that a click there means. */
StateId EXPORT(reach_state_at)(int x, int y, int slack)
{
    StateId best = NO_STATE, count = search_state_count(search);
    int least_cost = INT32_MAX;
    for (StateId id = 0; id < count; id++) {
        State state = search_state(search, id);
        const ThudBox *box = &state.box;
        if (box_gap(box, span_of(x, 1), span_of(y, 1)) > slack) continue;
        int off = size_of(box->x + box->w / 2 - x) + size_of(box->y + box->h / 2 - y);
        int cost = state.time + PIXEL_WORTH * off + (state.is_standing ? 0 : STANDING_WORTH);
        if (cost >= least_cost) continue;
        least_cost = cost;
        best = id;
    }
    return best;
}

static void add_step(void *context, const RouteStep *step)
{
    Route *route = context;
    if (route->count > route->room) return;
    Leg leg = {!step->is_door, step->buttons, step->box.x, step->box.y};
    Leg *last = &route->legs[route->count ? route->count - 1 : 0];
    if (route->count > 1 && leg.frames && last->frames && last->buttons == leg.buttons) {
        leg.frames += last->frames;
        *last = leg;
    } else if (route->count++ < route->room) {
        route->legs[route->count - 1] = leg;
    }
}

/* The first leg is only the start. Returns how many there are, or 0 if they do not fit. */
int EXPORT(reach_route)(StateId id, Leg *legs, int most)
{
    Route route = {legs, 0, most};
    search_retrace(search, id, add_step, &route);
    return route.count > most ? 0 : route.count;
}
