/* The search for inputs that take the sandbox's hero to its targets. docs/check.md has the rules.
 *
 * It uses no C library and only the memory that it is given, and runs in slices, so that the
 * playground can run it too. Its limits count frames, so the same problem has the same answer. */
#ifndef TOOL_SEARCH_H
#define TOOL_SEARCH_H

#include <stdbool.h>
#include <stdint.h>

#include "hero.h"
#include "lifts.h"

typedef struct SearchRoom {
    ThudMap map;
    const LiftPlan *lifts; /* they start again each time that the hero comes in */
    int lift_count;
    const ThudNeighbour *neighbours;
    int neighbour_count;
} SearchRoom;

typedef enum TargetType { TARGET_GOAL, TARGET_ITEM, TARGET_DOOR } TargetType;
typedef enum Verdict { VERDICT_NOT_FOUND, VERDICT_REACHED, VERDICT_IMPOSSIBLE } Verdict;

/* A state that the hero can be in, with the inputs that lead there. The first is the start. */
typedef uint32_t StateId;
#define NO_STATE UINT32_MAX

/* An area for the hero's box to overlap. */
typedef struct Target {
    TargetType type;
    int room;
    ThudRect area;
    int to_room, to_x, to_y; /* where a door puts the middle of the feet, if the hero takes it */

    /* Results. Only `reached` is known before the search ends. */
    Verdict verdict;
    StateId state; /* that reached it, or came closest; or NO_STATE if none was in its room */
    int distance;  /* pixels from that state */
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

typedef enum SearchStatus {
    SEARCH_RUNNING,
    SEARCH_FINISHED,
    SEARCH_OUT_OF_TIME,
    SEARCH_OUT_OF_MEMORY
} SearchStatus;

typedef struct Search Search;

/* The memory is aligned for any type, and need not be zero. The rooms and targets are not copied.
 * Returns null if the memory is too small to begin. */
Search *search_begin(const Problem *problem, void *memory, size_t size);

/* Plays about that many more frames. */
SearchStatus search_run(Search *search, uint32_t frames);
uint64_t search_frames_played(const Search *search);

typedef struct State {
    ThudBox box;
    int room;
    bool is_standing; /* on the ground or a ladder; always, seen from above */
    StateId parent;   /* NO_STATE for the start */
    ThudButtons buttons;
    int frames; /* for which they were held since the parent; 0 through a door */
    int time;   /* frames since the start */
} State;

StateId search_state_count(const Search *search);
State search_state(const Search *search, StateId id);

/* The state whose box is nearest to an area, and how far it is. NO_STATE if the room has none. */
StateId search_nearest(const Search *search, int room, const ThudRect *area, int *distance);

/* Writes the buttons of each frame from the start to a state: its `time` of them. */
void search_route(const Search *search, StateId id, ThudButtons *buttons);

/* Once it has ended: whether the hero stands here, and no way on to a goal was found from anywhere
 * close by. There are no traps unless some goal was reached. */
bool search_is_trap(const Search *search, StateId id);

bool search_entered(const Search *search, int room);
bool search_left(const Search *search, int room);

#endif
