/* The order of the work: the bound, then a coarse pass, breadth first, and then finer passes over
 * the places from which the bound allows more than was found. */
#include "search/trials.h"

enum { LEAST_REACH = 32, MOST_REACH = 128 }; /* pixels */

/* The finer passes never run dry, so they get a share of the time: all of it in a level of this
 * many cells, and no less than one part in LEAST_SHARE. */
enum { CELLS_FOR_ALL_THE_TIME = 100000, LEAST_SHARE = 32 };

static void note_expected(void *context, int room, int x, int y)
{
    const Search *search = context;
    const ThudMap *map = &search->problem.rooms[room].map;
    if (x >= 0 && y > 0 && x < map->width && y <= map->height)
        chart_block(&search->charts[room], x, y - 1)->flags |= BLOCK_EXPECTED;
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
        trials_run(search, search->cursors[pass]++, pass);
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

    trials_begin(search);
    if (search->arena.is_full) return NULL;
    begin_bound(search);
    return search;
}
