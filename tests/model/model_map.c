#include "model/model.h"

static int floor_divide(int a, int b)
{
    return a >= 0 ? a / b : -((b - 1 - a) / b);
}

/* Wraps a cell into 0..cells-1 if it can. Returns the edge that it is still past, or 0. */
static int past_edge(const ModelMap *map, int *cell, int cells, int low_edge, int high_edge)
{
    int edge = *cell < 0 ? low_edge : *cell >= cells ? high_edge : 0;
    if (!(edge & map->wrapping_edges)) return edge;
    *cell -= floor_divide(*cell, cells) * cells;
    return 0;
}

static bool in_slope(const ModelMap *map, int shape, int across, int down)
{
    if (shape & THUD_SLOPE_LEFT) across = map->cell_w - 1 - across;
    if (shape & THUD_SLOPE_CEILING) down = map->cell_h - 1 - down;
    int run = (shape & THUD_SLOPE_HIGH) == THUD_SLOPE_FULL ? map->cell_w : 2 * map->cell_w;
    if ((shape & THUD_SLOPE_HIGH) == THUD_SLOPE_HIGH) across += map->cell_w;
    return down >= map->cell_h - across * map->cell_h / run;
}

ModelPixel model_pixel(const ModelMap *map, int x, int y, int passes)
{
    ModelPixel pixel = {.col = floor_divide(x, map->cell_w), .row = floor_divide(y, map->cell_h)};
    int across = x - pixel.col * map->cell_w;
    int down = y - pixel.row * map->cell_h;
    bool past_x = x < -32768 || x > 32767;
    bool past_y = y < -32768 || y > 32767;
    int past = 0;
    if (!past_x) past |= past_edge(map, &pixel.col, map->cols, THUD_LEFT, THUD_RIGHT);
    if (!past_y) past |= past_edge(map, &pixel.row, map->rows, THUD_TOP, THUD_BOTTOM);
    if (past || past_x || past_y) {
        pixel.kind = THUD_KIND_OUTSIDE;
        pixel.solid = past_x || past_y || (past & ~map->open_edges);
        pixel.shape = pixel.solid ? THUD_SOLID : THUD_OPEN;
        return pixel;
    }
    pixel.kind = map->kinds[pixel.row * map->cols + pixel.col];
    pixel.zones = map->traits[pixel.kind] >> 8;
    pixel.shape = pixel.zones & passes ? THUD_OPEN : map->traits[pixel.kind] & 255;
    pixel.behind_surface = pixel.shape > THUD_SOLID && in_slope(map, pixel.shape, across, down);
    pixel.solid =
        pixel.shape == THUD_SOLID || (pixel.behind_surface && !(pixel.shape & THUD_SLOPE_ONE_WAY));
    return pixel;
}
