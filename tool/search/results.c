/* What a search can be asked about the states that it has found. */
#include "search/trials.h"

uint64_t search_frames_played(const Search *search)
{
    return search->frames;
}

StateId search_state_count(const Search *search)
{
    return search->graph.nodes.count;
}

State search_state(const Search *search, StateId id)
{
    const Node *node = node_of(search, id);
    return (State){node->box,    node->room,    node->flags & NODE_STANDING,
                   node->parent, node->buttons, node->frames,
                   node->time};
}

StateId search_nearest(const Search *search, int room, const ThudRect *area, int *distance)
{
    return chart_nearest(&search->charts[room], &search->graph, &search->problem.rules, area,
                         distance);
}

void search_route(const Search *search, StateId id, ThudButtons *buttons)
{
    for (; id != NO_STATE; id = node_of(search, id)->parent) {
        const Node *node = node_of(search, id);
        for (int frame = node->time - node->frames; frame < node->time; frame++)
            buttons[frame] = node->buttons;
    }
}

/* Turns the parents of a route round, or back again. Returns its other end. */
static StateId reverse_route(const Search *search, StateId id)
{
    StateId before = NO_STATE;
    while (id != NO_STATE) {
        StateId next = node_of(search, id)->parent;
        node_of(search, id)->parent = before;
        before = id;
        id = next;
    }
    return before;
}

void search_retrace(Search *search, StateId id, void (*call)(void *context, const RouteStep *step),
                    void *context)
{
    Walker *walker = &search->walker;
    const Moment *now = &walker->now;
    StateId start = reverse_route(search, id);
    graph_recall(&search->graph, start, &walker->now);
    call(context, &(RouteStep){now->hero.body.box, now->room, 0, false});
    for (id = node_of(search, start)->parent; id != NO_STATE; id = node_of(search, id)->parent) {
        const Node *node = node_of(search, id);
        if (!node->frames) {
            walker_place(walker, node->room, node->box.x, node->box.y);
            call(context, &(RouteStep){node->box, node->room, 0, true});
        }
        for (int frame = 0; frame < node->frames; frame++) {
            walker_step(walker, node->buttons);
            call(context, &(RouteStep){now->hero.body.box, now->room, node->buttons, false});
        }
    }
    reverse_route(search, start);
}

bool search_is_trap(const Search *search, StateId id)
{
    const Node *node = node_of(search, id);
    return search->status != SEARCH_RUNNING && search->has_covered_all && search->has_won &&
           node->flags == NODE_STANDING &&
           !(chart_block_of(&search->charts[node->room], &node->box)->flags & BLOCK_SAFE);
}

Verdict search_entered(const Search *search, int room)
{
    if (search->charts[room].is_entered) return VERDICT_REACHED;
    bool is_bounded = search->bound && !search->is_bounding;
    return is_bounded && !bound_enters(search->bound, room) ? VERDICT_IMPOSSIBLE
                                                            : VERDICT_NOT_FOUND;
}

bool search_left(const Search *search, int room)
{
    return search->charts[room].is_left;
}
