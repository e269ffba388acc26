#include "search/chart.h"

bool chart_init(Chart *chart, const ThudMap *map, Arena *arena)
{
    chart->cols = (map->width + BLOCK_SIDE - 1) / BLOCK_SIDE;
    chart->rows = (map->height + BLOCK_SIDE - 1) / BLOCK_SIDE;
    chart->blocks = ARENA_NEW(arena, chart->cols * chart->rows, Block);
    chart->is_stale = true;
    if (!chart->blocks) return false;
    for (int i = 0; i < chart->cols * chart->rows; i++) chart->blocks[i].last_state = NO_STATE;
    return true;
}

static bool add_sightings(Chart *chart, Sighting sighting, const HeroRules *rules, Arena *arena)
{
    int aside = rules->box_w / 2 + 1 + IN_SIGHT;
    ptrdiff_t first =
        chart_block(chart, sighting.across.first - aside, sighting.down.first - IN_SIGHT) -
        chart->blocks;
    ptrdiff_t last = chart_block(chart, sighting.across.last + aside,
                                 sighting.down.last + rules->box_h + IN_SIGHT) -
                     chart->blocks;
    for (ptrdiff_t row = first / chart->cols; row <= last / chart->cols; row++)
        for (ptrdiff_t col = first % chart->cols; col <= last % chart->cols; col++) {
            Block *block = &chart->blocks[row * chart->cols + col];
            sighting.next = block->sightings;
            Sighting *added = ARENA_NEW(arena, 1, Sighting);
            if (!added) return false;
            *added = sighting;
            block->sightings = added;
        }
    return true;
}

/* A box that lies across a wrapping edge is on the cells of both sides, but not on the objects. */
bool chart_add_target(Chart *chart, Target *target, const Problem *problem, Arena *arena)
{
    const ThudMap *map = &problem->rooms[target->room].map;
    const HeroRules *rules = &problem->rules;
    const ThudRect *area = &target->area;
    ThudSides edges = target->type == TARGET_ITEM ? map->level.wrapping_edges : 0;
    Span laps_x = {(edges & THUD_LEFT) && area->x + area->w + rules->box_w > map->width ? -1 : 0,
                   (edges & THUD_RIGHT) && area->x < rules->box_w ? 1 : 0};
    Span laps_y = {(edges & THUD_TOP) && area->y + area->h + rules->box_h > map->height ? -1 : 0,
                   (edges & THUD_BOTTOM) && area->y < rules->box_h ? 1 : 0};
    for (int y = laps_y.first; y <= laps_y.last; y++)
        for (int x = laps_x.first; x <= laps_x.last; x++) {
            Sighting sighting = {NULL, target, span_of(area->x + x * map->width, area->w),
                                 span_of(area->y + y * map->height, area->h)};
            if (!add_sightings(chart, sighting, rules, arena)) return false;
        }
    return true;
}

static bool is_in_doubt(const Block *block, bool seeks, bool has_won)
{
    if (block->flags & BLOCK_STOOD) {
        if (has_won && !(block->flags & BLOCK_SAFE)) return true;
    } else if (seeks && (block->flags & BLOCK_EXPECTED)) {
        return true;
    }
    for (const Sighting *sighting = block->sightings; seeks && sighting; sighting = sighting->next)
        if (sighting->target->verdict == VERDICT_NOT_FOUND) return true;
    return false;
}

/* One of a chamfer's two sweeps: each block hears from the four neighbours that come before it. */
static void sweep(Chart *chart, int step)
{
    const int dx[] = {-step, -1, 0, 1}, dy[] = {0, -step, -step, -step};
    int count = chart->cols * chart->rows;
    for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step)
        for (int n = 0; n < 4; n++) {
            int col = i % chart->cols + dx[n], row = i / chart->cols + dy[n];
            if (col < 0 || row < 0 || col >= chart->cols || row >= chart->rows) continue;
            chart->blocks[i].doubt = (uint8_t)least_of(
                chart->blocks[i].doubt, chart->blocks[row * chart->cols + col].doubt + 1);
        }
}

void chart_measure_doubt(Chart *chart, bool seeks, bool has_won)
{
    for (int i = 0; i < chart->cols * chart->rows; i++)
        chart->blocks[i].doubt = is_in_doubt(&chart->blocks[i], seeks, has_won) ? 0 : UINT8_MAX;
    sweep(chart, 1);
    sweep(chart, -1);
    chart->is_stale = false;
}

typedef struct Nearest {
    Span across, down;
    StateId id;
    int distance;
} Nearest;

static void look_in(const Chart *chart, const Graph *graph, int col, int row, Nearest *nearest)
{
    if (col < 0 || col >= chart->cols) return;
    for (StateId id = chart->blocks[row * chart->cols + col].last_state; id != NO_STATE;) {
        const Node *node = graph_node(graph, id);
        int gap = box_gap(&node->box, nearest->across, nearest->down);
        if (gap < nearest->distance || (gap == nearest->distance && id < nearest->id)) {
            nearest->id = id;
            nearest->distance = gap;
        }
        id = node->next_in_block;
    }
}

/* In rings, until no further one could hold a nearer state. */
StateId chart_nearest(const Chart *chart, const Graph *graph, const HeroRules *rules,
                      const ThudRect *area, int *distance)
{
    Nearest nearest = {span_of(area->x, area->w), span_of(area->y, area->h), NO_STATE, INT32_MAX};
    int middle =
        (int)(chart_block(chart, area->x + area->w / 2, area->y + area->h / 2) - chart->blocks);
    int col = middle % chart->cols, row = middle / chart->cols;
    int slack = most_of(area->w, area->h) / 2 + most_of(rules->box_w, rules->box_h) + BLOCK_SIDE;
    for (int ring = 0; chart->is_entered && ring < most_of(chart->cols, chart->rows) &&
                       ring * BLOCK_SIDE - slack <= nearest.distance;
         ring++)
        for (int y = most_of(row - ring, 0); y <= least_of(row + ring, chart->rows - 1); y++) {
            int step = size_of(y - row) == ring ? 1 : 2 * ring;
            for (int x = col - ring; x <= col + ring; x += step)
                look_in(chart, graph, x, y, &nearest);
        }
    *distance = nearest.distance;
    return nearest.id;
}
