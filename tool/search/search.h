/* The search for inputs that take the sandbox's hero to its targets. docs/check.md has the rules.
 *
 * This folder uses no C library and only the memory that it is given, and runs in slices, so that
 * the playground can run it too. Its limits count frames, so a problem always has one answer. */
#ifndef TOOL_SEARCH_H
#define TOOL_SEARCH_H

#include "search/problem.h"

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
    bool is_standing; /* on the ground or a ladder, or swimming; always, seen from above */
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

typedef struct RouteStep {
    ThudBox box;
    int room;
    ThudButtons buttons;
    bool is_door; /* it was put here, and no frame was played */
} RouteStep;

/* Plays the route to a state again, and tells of the start and then of each step. */
void search_retrace(Search *search, StateId id, void (*call)(void *context, const RouteStep *step),
                    void *context);

/* Once it has ended: whether the hero stands here, and no way on to a goal was found from anywhere
 * close by. There are no traps unless some goal was reached and the coarsest pass finished. */
bool search_is_trap(const Search *search, StateId id);

Verdict search_entered(const Search *search, int room);
bool search_left(const Search *search, int room);

#endif
