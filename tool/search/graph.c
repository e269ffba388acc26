#include "search/graph.h"

enum { WORDS = (sizeof(Moment) + 7) / 8, SHELF_COUNT = 256, FIRST_SLOTS = 16 };
_Static_assert(WORDS <= 64, "a packed moment has a bit for each of its words");

#define NO_WAY UINT32_MAX

typedef struct Way {
    StateId from;
    uint32_t next;
} Way;

/* The keys are split among tables that grow one at a time, so that no slice stalls. */
typedef struct Shelf {
    Slot *slots;
    uint32_t size, count;
} Shelf;

static bool start_pile(Pile *pile, size_t item_size, Arena *arena)
{
    pile->chunks = ARENA_NEW(arena, arena->left / item_size / CHUNK_ITEMS + 1, void *);
    return pile->chunks;
}

static bool grow_pile(Pile *pile, size_t item_size, Arena *arena)
{
    if (pile->count == UINT32_MAX - 1) arena->is_full = true;
    if (arena->is_full) return false;
    if (pile->count % CHUNK_ITEMS == 0) {
        void *chunk = arena_take(arena, CHUNK_ITEMS, item_size);
        if (!chunk) return false;
        pile->chunks[pile->count / CHUNK_ITEMS] = chunk;
    }
    pile->count++;
    return true;
}

bool graph_init(Graph *graph, const Moment *usual, Arena *arena)
{
    graph->arena = arena;
    memcpy(&graph->usual, usual, sizeof *usual);
    graph->shelves = ARENA_NEW(arena, SHELF_COUNT, Shelf);
    return graph->shelves && start_pile(&graph->nodes, sizeof(Node), arena) &&
           start_pile(&graph->ways, sizeof(Way), arena);
}

/* Most of a hero never changes, so only the words that differ are kept, after a mask of them. */
static const uint64_t *pack(Graph *graph, const Moment *moment)
{
    uint64_t words[WORDS] = {0}, usual[WORDS] = {0}, mask = 0;
    size_t count = 0;
    memcpy(words, moment, sizeof *moment);
    memcpy(usual, &graph->usual, sizeof *moment);
    for (int i = 0; i < WORDS; i++) {
        if (words[i] == usual[i]) continue;
        mask |= (uint64_t)1 << i;
        words[count++] = words[i];
    }
    uint64_t *packed = ARENA_NEW(graph->arena, count + 1, uint64_t);
    if (!packed) return NULL;
    packed[0] = mask;
    memcpy(packed + 1, words, count * sizeof *words);
    return packed;
}

void graph_recall(const Graph *graph, StateId id, Moment *moment)
{
    const uint64_t *packed = graph_node(graph, id)->moment;
    uint64_t words[WORDS];
    memcpy(words, &graph->usual, sizeof *moment);
    uint64_t mask = *packed++;
    for (int i = 0; mask; i++, mask >>= 1)
        if (mask & 1) words[i] = *packed++;
    memcpy(moment, words, sizeof *moment);
}

StateId graph_add(Graph *graph, const Moment *moment)
{
    const uint64_t *packed = moment ? pack(graph, moment) : NULL;
    if (!grow_pile(&graph->nodes, sizeof(Node), graph->arena)) return NO_STATE;
    Node *node = graph_node(graph, graph->nodes.count - 1);
    node->moment = packed;
    node->first_way_in = NO_WAY;
    return graph->nodes.count - 1;
}

static Slot *find_slot(const Shelf *shelf, uint32_t low, uint32_t high)
{
    for (uint32_t at = low;; at++) {
        Slot *slot = &shelf->slots[at & (shelf->size - 1)];
        if (!slot->key_high || (slot->key_low == low && slot->key_high == high)) return slot;
    }
}

static bool grow_shelf(Shelf *shelf, Arena *arena)
{
    Shelf larger = {NULL, shelf->size ? 2 * shelf->size : FIRST_SLOTS, shelf->count};
    larger.slots = ARENA_NEW(arena, larger.size, Slot);
    if (!larger.slots) return false;
    for (uint32_t i = 0; i < shelf->size; i++) {
        const Slot *slot = &shelf->slots[i];
        if (slot->key_high) *find_slot(&larger, slot->key_low, slot->key_high) = *slot;
    }
    *shelf = larger;
    return true;
}

uint32_t *graph_value(Graph *graph, Key key, uint32_t first)
{
    uint32_t low = (uint32_t)key, high = (uint32_t)(key >> 32) | 1;
    Shelf *shelf = &graph->shelves[(key >> 40) % SHELF_COUNT];
    if (shelf->count >= shelf->size / 4 * 3 && !grow_shelf(shelf, graph->arena)) return NULL;
    Slot *slot = find_slot(shelf, low, high);
    if (!slot->key_high) {
        *slot = (Slot){low, high, first};
        shelf->count++;
    }
    return &slot->value;
}

static Way *way_at(const Graph *graph, uint32_t index)
{
    return (Way *)graph->ways.chunks[index / CHUNK_ITEMS] + index % CHUNK_ITEMS;
}

void graph_join(Graph *graph, StateId from, StateId to)
{
    Node *node = graph_node(graph, to);
    if (from == to || from == node->parent) return;
    if (node->first_way_in != NO_WAY && way_at(graph, node->first_way_in)->from == from) return;
    if (!grow_pile(&graph->ways, sizeof(Way), graph->arena)) return;
    *way_at(graph, graph->ways.count - 1) = (Way){from, node->first_way_in};
    node->first_way_in = graph->ways.count - 1;
}

/* A way is needed only until its end wins, so the spent ones make the list of those to follow. */
void graph_mark_wins(Graph *graph, StateId id, void (*call)(void *context, const Node *node),
                     void *context)
{
    for (uint32_t waiting = NO_WAY;;) {
        while (id != NO_STATE && !(graph_node(graph, id)->flags & NODE_WINS)) {
            Node *node = graph_node(graph, id);
            node->flags |= NODE_WINS;
            call(context, node);
            while (node->first_way_in != NO_WAY) {
                uint32_t index = node->first_way_in;
                node->first_way_in = way_at(graph, index)->next;
                way_at(graph, index)->next = waiting;
                waiting = index;
            }
            id = node->parent;
        }
        if (waiting == NO_WAY) return;
        id = way_at(graph, waiting)->from;
        waiting = way_at(graph, waiting)->next;
    }
}
