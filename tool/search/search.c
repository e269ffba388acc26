/* Breadth first, keeping one state for each key. Merging loses the longest leaps, so the best leap
 * from each place is played to its end whatever it passes. Finer passes then go over the places
 * from which the bound allows more than was found. */
#include "search/search.h"

#include "search/bound.h"
#include "search/chart.h"

enum { LONGEST_HOLD = 1024, LONGEST_LEAP = 300, LEAST_REACH = 32, MOST_REACH = 128 };

/* The finer passes never run dry, so they get a share of the time: all of it in a level of this
 * many cells, and no less than one part in LEAST_SHARE. */
enum { CELLS_FOR_ALL_THE_TIME = 100000, LEAST_SHARE = 32 };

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

/* One input, as it is being held. */
typedef struct Trial {
    StateId from; /* the last state on the way */
    ThudButtons buttons;
    int frames; /* since then */
    int pass;
} Trial;

static Node *node_of(const Search *search, StateId id)
{
    return graph_node(&search->graph, id);
}

static void set_flag(Chart *chart, Block *block, uint8_t flag)
{
    chart->is_stale |= !(block->flags & flag);
    block->flags |= flag;
}

static void note_expected(void *context, int room, int x, int y)
{
    const Search *search = context;
    const ThudMap *map = &search->problem.rooms[room].map;
    if (x >= 0 && y > 0 && x < map->width && y <= map->height)
        chart_block(&search->charts[room], x, y - 1)->flags |= BLOCK_EXPECTED;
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

static void try_state(Search *search, StateId id, int pass)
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
    int count = list_choices(walker, choices), patience = patience_of(walker, search->reach);
    for (int i = 0; i < count && !search->arena.is_full; i++) {
        walker->now = moment;
        try_buttons(search, (Trial){id, choices[i], 0, pass}, coarse, fine, patience);
    }
}

static void advance_bound(Search *search)
{
    uint32_t work = bound_advance(search->bound);
    search->frames += work;
    if (work && search->frames <= search->problem.most_frames / 2) return;
    search->is_bounding = false;
    if (work) search->bound = NULL;
    for (int i = 0; search->bound && i < search->problem.target_count; i++) {
        Target *target = &search->problem.targets[i];
        if (target->verdict == VERDICT_REACHED || bound_touches(search->bound, target)) continue;
        target->verdict = VERDICT_IMPOSSIBLE;
        if (target->type != TARGET_DOOR) search->missing--;
    }
}

static void measure_doubt(Search *search)
{
    bool seeks = search->missing > 0;
    uint64_t work = (uint64_t)search->problem.room_count;
    for (int i = 0; i < search->problem.room_count; i++)
        seeks |= search_entered(search, i) == VERDICT_NOT_FOUND;
    for (int i = 0; i < search->problem.room_count; i++) {
        Chart *chart = &search->charts[i];
        if (!chart->is_entered || (!chart->is_stale && seeks == search->seeks)) continue;
        chart_measure_doubt(chart, seeks, search->has_won);
        work += (uint64_t)chart->cols * (uint64_t)chart->rows / 4;
    }
    search->seeks = seeks;
    search->frames += work;
    search->next_measure = search->frames + 16 * work;
}

static bool is_cramped(const Search *search)
{
    return search->arena.left < search->spare_bytes;
}

/* Pass 0 while it has a state left, and then the one that has spent least. The finer ones leave
 * memory for pass 0 to follow up what they find. PASS_COUNT if none can go on. */
static int choose_pass(const Search *search)
{
    int chosen = PASS_COUNT;
    if (search->cursors[0] < search->graph.nodes.count) return 0;
    if (search->fine_frames >= search->most_fine_frames || is_cramped(search)) return chosen;
    for (int pass = 1; pass < PASS_COUNT; pass++)
        if (search->cursors[pass] < search->graph.nodes.count &&
            (chosen == PASS_COUNT || search->spent[pass] < search->spent[chosen]))
            chosen = pass;
    return chosen;
}

static SearchStatus advance(Search *search)
{
    search->has_covered_all = false;
    if (search->arena.is_full) return SEARCH_OUT_OF_MEMORY;
    int pass = choose_pass(search);
    search->has_covered_all = pass != 0;
    if (pass == PASS_COUNT)
        return is_cramped(search) && search->missing ? SEARCH_OUT_OF_MEMORY : SEARCH_FINISHED;
    if (search->frames >= search->problem.most_frames) return SEARCH_OUT_OF_TIME;
    uint64_t before = search->frames;
    if (search->is_bounding) {
        advance_bound(search);
    } else if (pass && search->frames >= search->next_measure) {
        measure_doubt(search);
    } else {
        try_state(search, search->cursors[pass]++, pass);
    }
    search->spent[pass] += (search->frames - before) * (uint64_t)pass_weight(pass);
    if (pass) search->fine_frames += search->frames - before;
    return SEARCH_RUNNING;
}

static void measure_misses(Search *search)
{
    for (int i = 0; i < search->problem.target_count; i++) {
        Target *target = &search->problem.targets[i];
        if (target->verdict != VERDICT_NOT_FOUND || target->distance <= IN_SIGHT) continue;
        target->state = search_nearest(search, target->room, &target->area, &target->distance);
    }
}

SearchStatus search_run(Search *search, uint32_t frames)
{
    if (search->status != SEARCH_RUNNING) return search->status;
    uint64_t end = search->frames + frames;
    /* Passing over a state costs a little too. */
    for (uint64_t turns = 0; search->status == SEARCH_RUNNING && search->frames + turns / 16 < end;
         turns++)
        search->status = advance(search);
    if (search->status != SEARCH_RUNNING) measure_misses(search);
    return search->status;
}

static bool chart_rooms(Search *search)
{
    const Problem *problem = &search->problem;
    uint64_t cells = 0;
    search->charts = ARENA_NEW(&search->arena, problem->room_count, Chart);
    if (!search->charts) return false;
    for (int i = 0; i < problem->room_count; i++) {
        const ThudMap *map = &problem->rooms[i].map;
        if (!chart_init(&search->charts[i], map, &search->arena)) return false;
        cells += (uint64_t)map->level.cols * map->level.rows;
    }
    if (cells < CELLS_FOR_ALL_THE_TIME / LEAST_SHARE) cells = CELLS_FOR_ALL_THE_TIME / LEAST_SHARE;
    if (cells > CELLS_FOR_ALL_THE_TIME) cells = CELLS_FOR_ALL_THE_TIME;
    search->most_fine_frames = problem->most_frames / CELLS_FOR_ALL_THE_TIME * cells;

    for (int i = 0; i < problem->target_count; i++) {
        Target *target = &problem->targets[i];
        if (!chart_add_target(&search->charts[target->room], target, problem, &search->arena))
            return false;
        if (target->type != TARGET_DOOR) search->missing++;
    }
    return true;
}

/* It may have half of the memory. */
static void begin_bound(Search *search)
{
    Arena half = {search->arena.next, search->arena.left / 2, false};
    search->bound = bound_begin(&search->walker, &search->flight, &half, note_expected, search);
    search->is_bounding = search->bound;
    if (!search->bound) return;
    search->arena.left -= (size_t)(half.next - search->arena.next);
    search->arena.next = half.next;
}

Search *search_begin(const Problem *problem, void *memory, size_t size)
{
    Arena arena = {memory, size, false};
    for (int i = 0; i < problem->target_count; i++) {
        problem->targets[i].verdict = VERDICT_NOT_FOUND;
        problem->targets[i].state = NO_STATE;
        problem->targets[i].distance = INT32_MAX;
    }
    Search *search = ARENA_NEW(&arena, 1, Search);
    if (!search) return NULL;
    search->problem = *problem;
    search->arena = arena;
    search->spare_bytes = size / 8;
    flight_measure(&search->flight, problem);
    search->reach =
        problem->rules.controller != HERO_PLATFORMER
            ? LEAST_REACH
            : least_of(most_of(most_of(flight_reach(&search->flight, 0), search->flight.rise),
                               LEAST_REACH),
                       MOST_REACH);
    if (!walker_init(&search->walker, &search->problem, &search->flight, &search->arena) ||
        !chart_rooms(search) || !graph_init(&search->graph, &search->walker.now, &search->arena))
        return NULL;

    Trial start = {.from = NO_STATE};
    settle(search, &start, key_of(&search->walker, 0, search->reach), NO_KEY);
    if (search->arena.is_full) return NULL;
    begin_bound(search);
    return search;
}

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
