/* One state is kept for each key. Merging loses the longest leaps, so the best leap from each place
 * is played to its end whatever it passes. */
#include "search/trials.h"

enum { LONGEST_HOLD = 1024, LONGEST_LEAP = 300 }; /* frames */

/* One input, as it is being held. */
typedef struct Trial {
    StateId from; /* the last state on the way */
    ThudButtons buttons;
    int frames; /* since then */
    int pass;
} Trial;

static void set_flag(Chart *chart, Block *block, uint8_t flag)
{
    chart->is_stale |= !(block->flags & flag);
    block->flags |= flag;
}

static void note_win(void *context, const Node *node)
{
    Chart *chart = &((Search *)context)->charts[node->room];
    if (node->flags & NODE_STANDING) set_flag(chart, chart_block_of(chart, &node->box), BLOCK_SAFE);
}

static void start_passes_again(Search *search)
{
    for (int pass = 1; pass < PASS_COUNT; pass++) search->cursors[pass] = 0;
    for (int i = 0; i < search->problem.room_count; i++) search->charts[i].is_stale = true;
    search->next_measure = 0;
}

static void mark_wins(Search *search, StateId id)
{
    if (!search->has_won) start_passes_again(search);
    search->has_won = true;
    graph_mark_wins(&search->graph, id, note_win, search);
}

static void join(Search *search, StateId from, StateId to)
{
    if (node_of(search, to)->flags & NODE_WINS)
        mark_wins(search, from);
    else
        graph_join(&search->graph, from, to);
}

static bool is_riding(const Walker *walker)
{
    const LiftPlace *places = walker_lifts(walker);
    const SearchRoom *room = &walker->problem->rooms[walker->now.room];
    for (int i = 0; places && i < room->lift_count; i++)
        if (box_gap(&walker->now.hero.body.box, span_of(places[i].x, room->lifts[i].w),
                    span_of(places[i].y, 1)) <= 1)
            return true;
    return false;
}

/* Makes a state of the present moment. The search can go on from it only between two holds. */
static StateId add_state(Search *search, const Trial *trial, bool can_go_on)
{
    const Moment *now = &search->walker.now;
    StateId id = graph_add(&search->graph, can_go_on ? now : NULL);
    if (id == NO_STATE) return id;
    Node *node = node_of(search, id);
    Chart *chart = &search->charts[now->room];
    Block *block = chart_block_of(chart, &now->hero.body.box);
    node->parent = trial->from;
    node->time = trial->from == NO_STATE ? 0 : node_of(search, trial->from)->time + trial->frames;
    node->box = now->hero.body.box;
    node->room = (uint16_t)now->room;
    node->frames = (uint16_t)trial->frames;
    node->buttons = trial->buttons;
    node->next_in_block = block->last_state;
    block->last_state = id;
    if (!chart->is_entered) search->next_measure = 0;
    chart->is_entered = true;
    if (!can_go_on || !is_standing(&now->hero)) return id;
    node->flags = is_riding(&search->walker) ? NODE_STANDING | NODE_RIDING : NODE_STANDING;
    if (!(node->flags & NODE_RIDING)) set_flag(chart, block, BLOCK_STOOD);
    return id;
}

/* The state that has a key, or NO_STATE if the key is free and now belongs to the next state. */
static StateId owner_of(Search *search, Key key)
{
    StateId next = search->graph.nodes.count;
    const uint32_t *owner = graph_value(&search->graph, key, next);
    return owner && *owner != next ? *owner : NO_STATE;
}

/* Returns the state that the moment is merged with, or NO_STATE if it is new: the trial then goes
 * on from it. */
static StateId settle(Search *search, Trial *trial, Key coarse, Key fine)
{
    StateId owner = owner_of(search, coarse);
    unsigned owns = owner == NO_STATE ? 1 : 0;
    if (fine != NO_KEY) {
        StateId fine_owner = owner_of(search, fine);
        if (fine_owner == NO_STATE) owns |= 1U << trial->pass;
    }
    if (!owns) return owner;
    StateId id = add_state(search, trial, true);
    if (id == NO_STATE) return id;
    node_of(search, id)->owns = (uint8_t)owns;
    *trial = (Trial){id, trial->buttons, 0, trial->pass};
    if (owner != NO_STATE) join(search, id, owner);
    return NO_STATE;
}

static void note_distance(Search *search, const Trial *trial, Target *target, int gap)
{
    /* A route to a goal should end with a whole hold, if one does. */
    bool is_whole = trial->frames % search->problem.hold == 0;
    bool is_neater = !gap && !target->distance && is_whole &&
                     node_of(search, target->state)->time % search->problem.hold;
    if (gap >= target->distance && !is_neater) return;
    StateId id = add_state(search, trial, false);
    if (id == NO_STATE) return;
    target->state = id;
    target->distance = gap;
    if (gap || target->verdict == VERDICT_REACHED) return;
    target->verdict = VERDICT_REACHED;
    search->charts[target->room].is_stale = true;
    if (target->type != TARGET_DOOR) search->missing--;
}

/* The state on this side gets the key of the one beyond, which is all that it leads to. */
static void take_door(Search *search, const Trial *trial, const Target *door)
{
    Walker *walker = &search->walker;
    const Moment before = walker->now;
    Trial through = {.from = NO_STATE};
    if (door->to_room != before.room) search->charts[before.room].is_left = true;
    walker_take_door(walker, door);
    StateId owner = owner_of(search, key_of(walker, 0, search->reach));
    if (owner != NO_STATE) {
        join(search, trial->from, owner);
    } else {
        walker->now = before;
        through.from = add_state(search, trial, false);
        walker_take_door(walker, door);
        if (through.from != NO_STATE) through.from = add_state(search, &through, true);
        if (through.from != NO_STATE) node_of(search, through.from)->owns = 1;
    }
    walker->now = before;
}

static void look_round(Search *search, const Trial *trial, bool may_take_doors)
{
    const Moment *now = &search->walker.now;
    const ThudBox *box = &now->hero.body.box;
    Sighting **link = &chart_block_of(&search->charts[now->room], box)->sightings;
    while (*link && !search->arena.is_full) {
        Target *target = (*link)->target;
        int gap = box_gap(box, (*link)->across, (*link)->down);
        note_distance(search, trial, target, gap);
        if (!gap && target->type == TARGET_GOAL) mark_wins(search, trial->from);
        if (!gap && target->type == TARGET_DOOR && may_take_doors) take_door(search, trial, target);
        if (target->type == TARGET_ITEM && target->verdict == VERDICT_REACHED)
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
}

/* One hold. Returns whether the hero lived. */
static bool play(Search *search, Trial *trial)
{
    Walker *walker = &search->walker;
    for (int left = search->problem.hold; left--;) {
        int room = walker->now.room;
        search->frames++;
        trial->frames++;
        if (!walker_step(walker, trial->buttons)) return false;
        if (room != walker->now.room) search->charts[room].is_left = true;
        look_round(search, trial, !left);
    }
    return !search->arena.is_full;
}

static bool is_in_range(const Search *search, int room, const ThudBox *box, int pass)
{
    return chart_block_of(&search->charts[room], box)->doubt * BLOCK_SIDE <=
           pass_range(pass, search->reach);
}

static Key fine_key(const Search *search, int pass)
{
    const Moment *now = &search->walker.now;
    if (!pass || !is_in_range(search, now->room, &now->hero.body.box, pass)) return NO_KEY;
    return key_of(&search->walker, pass, search->reach);
}

static bool is_best_leap(Search *search, const Trial *trial)
{
    int32_t merit;
    Key key = leap_of(&search->walker, trial->buttons, trial->pass, search->reach, &merit);
    if (key == NO_KEY) return false;
    uint32_t *best = graph_value(&search->graph, key, (uint32_t)INT32_MIN);
    if (!best || (int32_t)*best >= merit) return false;
    *best = (uint32_t)merit;
    return true;
}

static bool is_unmoved(const ThudBody *a, const ThudBody *b)
{
    return a->box.x == b->box.x && a->box.y == b->box.y && a->fx == b->fx && a->fy == b->fy &&
           a->vx == b->vx && a->vy == b->vy;
}

/* Holds the buttons until the key changes, or to the end of a leap or a run-up. */
static void try_buttons(Search *search, Trial trial, Key coarse, Key fine, int patience)
{
    const Walker *walker = &search->walker;
    const Hero *hero = &walker->now.hero;
    int hold = search->problem.hold, idle = 0;
    int stamina = is_best_leap(search, &trial) ? leap_stamina(walker, trial.pass) : 0, merges = 0;
    for (int held = 0; held < LONGEST_HOLD; held += hold) {
        const ThudBody before = hero->body;
        if (!play(search, &trial)) return;
        if (hold == 1 && is_committed(hero)) continue;
        bool goes_on = (merges < stamina && held < LONGEST_LEAP && !is_standing(hero)) ||
                       (!trial.pass && is_gathering_speed(hero, trial.buttons, before.vx));
        Key new_coarse = key_of(walker, 0, search->reach), new_fine = fine_key(search, trial.pass);
        if (new_coarse == coarse && new_fine == fine) {
            idle = is_unmoved(&before, &hero->body) ? idle + hold : 0;
            if (idle >= patience) return;
            continue;
        }
        coarse = new_coarse;
        fine = new_fine;
        StateId owner = settle(search, &trial, coarse, fine);
        if (owner != NO_STATE && (!merges || !goes_on)) join(search, trial.from, owner);
        merges = owner == NO_STATE ? 0 : merges + 1;
        if (!goes_on || search->arena.is_full) return;
    }
}

void trials_run(Search *search, StateId id, int pass)
{
    Walker *walker = &search->walker;
    Node *node = node_of(search, id);
    unsigned bit = 1U << pass;
    if (!node->moment || (node->has_tried & bit)) return;
    if (pass ? !is_in_range(search, node->room, &node->box, pass) : !(node->owns & bit)) return;
    node->has_tried |= (uint8_t)bit;
    search->frames++;
    graph_recall(&search->graph, id, &walker->now);
    Key fine = fine_key(search, pass);
    if (!(node->owns & bit)) {
        const uint32_t *owner = fine == NO_KEY ? NULL : graph_value(&search->graph, fine, id);
        if (!owner || *owner != id) return;
    }

    ThudButtons choices[MOST_CHOICES];
    const Moment moment = walker->now;
    Key coarse = key_of(walker, 0, search->reach);
    int count = list_choices(walker, pass, choices), patience = patience_of(walker, search->reach);
    for (int i = 0; i < count && !search->arena.is_full; i++) {
        walker->now = moment;
        try_buttons(search, (Trial){id, choices[i], 0, pass}, coarse, fine, patience);
    }
}

void trials_begin(Search *search)
{
    Trial start = {.from = NO_STATE};
    settle(search, &start, key_of(&search->walker, 0, search->reach), NO_KEY);
}
