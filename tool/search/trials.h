/* What the search's own files share, and the step that it is made of: trying a state's inputs. */
#ifndef TOOL_TRIALS_H
#define TOOL_TRIALS_H

#include "search/bound.h"
#include "search/chart.h"
#include "search/search.h"

struct Search {
    Problem problem;
    Arena arena;
    Flight flight;
    Walker walker;
    Graph graph;
    Chart *charts;
    Bound *bound; /* null if it did not fit, or took too long */
    bool is_bounding;
    SearchStatus status;
    uint64_t frames, fine_frames, most_fine_frames;
    uint64_t next_measure; /* the frame before which doubt is not measured again */
    StateId cursors[PASS_COUNT];
    uint64_t spent[PASS_COUNT]; /* frames, weighted */
    size_t spare_bytes;
    int reach;
    int missing; /* goals and items that are neither reached nor impossible */
    bool has_won;
    bool has_covered_all; /* pass 0 has no state left */
    bool seeks;           /* when doubt was last measured, something was still missing */
};

static inline Node *node_of(const Search *search, StateId id)
{
    return graph_node(&search->graph, id);
}

/* Makes the first state, where the walker is. */
void trials_begin(Search *search);

/* Tries each input from a state, unless the pass leaves it out or has had one like it. */
void trials_run(Search *search, StateId id, int pass);

#endif
