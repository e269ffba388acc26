/* What a search is asked: a hero, the rooms that it moves in, and its targets. */
#ifndef TOOL_PROBLEM_H
#define TOOL_PROBLEM_H

#include <stdbool.h>
#include <stdint.h>

#include "hero.h"
#include "lifts.h"

typedef struct SearchRoom {
    ThudMap map;
    const LiftPlan *lifts; /* the platformer's; they start again each time that it comes in */
    int lift_count;
    const ThudNeighbour *neighbours;
    int neighbour_count;
} SearchRoom;

typedef enum TargetType { TARGET_GOAL, TARGET_ITEM, TARGET_DOOR } TargetType;
typedef enum Verdict { VERDICT_NOT_FOUND, VERDICT_REACHED, VERDICT_IMPOSSIBLE } Verdict;

/* A state that the hero can be in, with the inputs that lead there. The first is the start. */
typedef uint32_t StateId;
#define NO_STATE UINT32_MAX

/* An area for the hero's box to overlap at the end of a frame, unhurt. */
typedef struct Target {
    TargetType type;
    int room;
    ThudRect area;
    int to_room, to_x, to_y; /* where a door puts the middle of the feet, if the hero takes it */

    /* Results. `distance` is not final until the search ends. */
    Verdict verdict;
    StateId state; /* that reached it, or came closest; or NO_STATE if none was in its room */
    int distance;  /* pixels that the box had still to go, along the further axis */
} Target;

typedef struct Problem {
    HeroRules rules; /* its map and rider are not read */
    const SearchRoom *rooms;
    int room_count, start_room;
    Target *targets;
    int target_count;
    int hold; /* 1 to 255: every input lasts a multiple of this many frames */
    uint64_t most_frames;
} Problem;

#define SIDEWAYS (THUD_LEFT | THUD_RIGHT)
#define UPRIGHT (THUD_TOP | THUD_BOTTOM)

/* Pixels from `first` to `last`, both included. */
typedef struct Span {
    int first, last;
} Span;

static inline int least_of(int a, int b)
{
    return a < b ? a : b;
}

static inline int most_of(int a, int b)
{
    return a > b ? a : b;
}

static inline int size_of(int number)
{
    return number < 0 ? -number : number;
}

static inline Span span_of(int first, int size)
{
    return (Span){first, first + size - 1};
}

/* How far one must move to overlap the other. */
static inline int span_gap(Span a, Span b)
{
    return most_of(0, most_of(a.first - b.last, b.first - a.last));
}

static inline int box_gap(const ThudBox *box, Span across, Span down)
{
    return most_of(span_gap(span_of(box->x, box->w), across),
                   span_gap(span_of(box->y, box->h), down));
}

#endif
