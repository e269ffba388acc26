/* The states that a search has found, the keys that they answer to, and the ways between them. */
#ifndef TOOL_GRAPH_H
#define TOOL_GRAPH_H

#include "search/choices.h"

enum { NODE_STANDING = 1, NODE_RIDING = 2, NODE_WINS = 4 };

typedef struct Node {
    const uint64_t *moment; /* packed; null if the search cannot go on from it */
    StateId parent, next_in_block;
    uint32_t first_way_in;
    int32_t time;
    ThudBox box;
    uint16_t room;
    uint16_t frames;
    ThudButtons buttons;
    uint8_t flags;
    uint8_t owns, has_tried; /* a bit for each pass */
} Node;

/* Items that never move, in chunks. */
typedef struct Pile {
    void **chunks;
    uint32_t count;
} Pile;

typedef struct Slot {
    uint32_t key_low, key_high;
    uint32_t value;
} Slot;

typedef struct Graph {
    Arena *arena;
    Moment usual; /* that the rest are packed against */
    Pile nodes, ways;
    struct Shelf *shelves;
} Graph;

enum { CHUNK_ITEMS = 1 << 12 };

bool graph_init(Graph *graph, const Moment *usual, Arena *arena);

static inline Node *graph_node(const Graph *graph, StateId id)
{
    return (Node *)graph->nodes.chunks[id / CHUNK_ITEMS] + id % CHUNK_ITEMS;
}

/* A zeroed node, which keeps the moment unless that is null. NO_STATE if the memory is full. */
StateId graph_add(Graph *graph, const Moment *moment);
void graph_recall(const Graph *graph, StateId id, Moment *moment);

/* What is kept under a key, which is `first` if the key is new. The pointer lasts until the next
 * call. Null if the memory is full. */
uint32_t *graph_value(Graph *graph, Key key, uint32_t first);

/* Notes a way from one state to another, besides that from its parent. */
void graph_join(Graph *graph, StateId from, StateId to);

/* Gives NODE_WINS to a state and to every one with a way to it, and tells of each. */
void graph_mark_wins(Graph *graph, StateId id, void (*call)(void *context, const Node *node),
                     void *context);

#endif
