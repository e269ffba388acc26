/* What a search knows of each part of a room, in blocks of 16 by 16 pixels. A hero is in the block
 * of the middle of its feet, or the nearest if that is outside the room. */
#ifndef TOOL_CHART_H
#define TOOL_CHART_H

#include "search/graph.h"

enum { BLOCK_SIDE = 16 };
enum { IN_SIGHT = 8 }; /* pixels within which every frame's distance from a target is measured */

enum {
    BLOCK_EXPECTED = 1, /* the bound lets the hero stand here */
    BLOCK_STOOD = 2,
    BLOCK_SAFE = 4 /* it stood here, and went on to a goal */
};

/* A target that the hero may be on or close to. */
typedef struct Sighting {
    struct Sighting *next;
    Target *target;
    Span across, down; /* its area, or that as seen round a wrapping edge */
} Sighting;

typedef struct Block {
    Sighting *sightings;
    StateId last_state;
    uint8_t flags;
    uint8_t doubt; /* blocks to the nearest that is in doubt, up to 255 */
} Block;

typedef struct Chart {
    Block *blocks;
    int cols, rows;
    bool is_stale; /* `doubt` is */
    bool is_entered, is_left;
} Chart;

bool chart_init(Chart *chart, const ThudMap *map, Arena *arena);

static inline Block *chart_block(const Chart *chart, int x, int y)
{
    int col = least_of(most_of(x, 0) / BLOCK_SIDE, chart->cols - 1);
    int row = least_of(most_of(y, 0) / BLOCK_SIDE, chart->rows - 1);
    return &chart->blocks[row * chart->cols + col];
}

static inline Block *chart_block_of(const Chart *chart, const ThudBox *box)
{
    return chart_block(chart, box->x + box->w / 2, box->y + box->h - 1);
}

bool chart_add_target(Chart *chart, Target *target, const Problem *problem, Arena *arena);

/* In doubt are, with `seeks`, blocks by a missing target or expected and not stood in; and with
 * `has_won`, those stood in and not safe. */
void chart_measure_doubt(Chart *chart, bool seeks, bool has_won);

StateId chart_nearest(const Chart *chart, const Graph *graph, const HeroRules *rules,
                      const ThudRect *area, int *distance);

#endif
