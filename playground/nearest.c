/* A box that is as near as walls allow is, on each axis, where it was wanted or flush with a cell.
 * So the search tries only those places, in rings of cells, and then closes any gap to a slope. */
#include "nearest.h"

#include <stdint.h>

typedef struct Quest {
    ThudBody *body;
    const ThudMap *map;
    int x, y; /* wanted */
    int last_x, last_y;
    int best_x, best_y;
    int64_t best; /* the square of its distance */
} Quest;

static int clamp(int value, int most)
{
    if (value < 0) return 0;
    return value > most ? most : value;
}

static bool try_place(Quest *quest, int x, int y)
{
    int64_t dx = x - quest->x, dy = y - quest->y;
    if (x < 0 || y < 0 || x > quest->last_x || y > quest->last_y) return false;
    if (dx * dx + dy * dy >= quest->best) return false;
    thud_body_place(quest->body, (ThudS16)x, (ThudS16)y);
    if (thud_embedded(quest->body, quest->map)) return false;
    quest->best = dx * dx + dy * dy;
    quest->best_x = x;
    quest->best_y = y;
    return true;
}

/* The places whose top-left pixel is in the cell that is so far from the wanted one. */
static void try_cell(Quest *quest, int across, int down)
{
    int cell_w = quest->map->level.cell_w, cell_h = quest->map->level.cell_h;
    int left = (quest->x / cell_w + across) * cell_w, top = (quest->y / cell_h + down) * cell_h;
    if (left < 0 || top < 0 || left > quest->last_x || top > quest->last_y) return;
    int xs[] = {left, left + quest->last_x % cell_w, quest->x};
    int ys[] = {top, top + quest->last_y % cell_h, quest->y};
    for (int row = 0; row < (down ? 2 : 3); row++)
        for (int col = 0; col < (across ? 2 : 3); col++) try_place(quest, xs[col], ys[row]);
}

static void try_ring(Quest *quest, int ring)
{
    for (int along = -ring; along <= ring; along++) {
        try_cell(quest, along, -ring);
        try_cell(quest, -ring, along);
        try_cell(quest, ring, along);
        try_cell(quest, along, ring);
    }
}

static int toward(int from, int to)
{
    return from + (to > from) - (to < from);
}

bool place_nearest(ThudBody *body, const ThudMap *map, int x, int y, int reach)
{
    int last_x = map->width - body->box.w, last_y = map->height - body->box.h;
    if (last_x < 0 || last_y < 0) return false;
    int64_t too_far = (int64_t)reach * reach + 1;
    Quest quest = {body, map, clamp(x, last_x), clamp(y, last_y), last_x, last_y, 0, 0, too_far};

    int64_t side = map->level.cell_w < map->level.cell_h ? map->level.cell_w : map->level.cell_h;
    int rings = map->level.cols > map->level.rows ? map->level.cols : map->level.rows;
    try_ring(&quest, 0);
    for (int ring = 0; ring < rings && ring * side * ring * side < quest.best; ring++)
        try_ring(&quest, ring + 1);
    if (quest.best == too_far) return false;

    while (try_place(&quest, quest.best_x, toward(quest.best_y, quest.y)) ||
           try_place(&quest, toward(quest.best_x, quest.x), quest.best_y))
        continue;
    thud_body_place(body, (ThudS16)quest.best_x, (ThudS16)quest.best_y);
    return true;
}
