#include "read/placement.h"

#include <math.h>

Placement placement_in_box(TileRef ref, const Layer *grid, Point box)
{
    const Tileset *tileset = ref.tileset;
    int w, h;
    tile_size(ref, grid, &w, &h);
    Point scale = {box.x / w, box.y / h};
    if (tileset->keeps_aspect) scale.x = scale.y = fmin(scale.x, scale.y);
    Point middle = {box.x / 2 + tileset->offset_x * scale.x,
                    box.y / 2 + tileset->offset_y * scale.y};
    Point across = {w * scale.x, 0}, down = {0, h * scale.y};
    if (ref.flips & FLIP_DIAGONAL) {
        /* Turned, the box still stands on its bottom left corner. */
        middle = (Point){middle.x + (box.y - box.x) / 2, middle.y + (box.y - box.x) / 2};
        across = (Point){0, across.x};
        down = (Point){down.y, 0};
    }
    Point sign = {ref.flips & FLIP_X ? -1 : 1, ref.flips & FLIP_Y ? -1 : 1};
    across = (Point){across.x * sign.x, across.y * sign.y};
    down = (Point){down.x * sign.x, down.y * sign.y};
    return (Placement){
        {middle.x - (across.x + down.x) / 2, middle.y - (across.y + down.y) / 2}, across, down};
}

Placement placement_in_cell(TileRef ref, const Layer *layer)
{
    int w = layer->cell_w, h = layer->cell_h;
    if (!ref.tileset->fills_cell) tile_size(ref, layer, &w, &h);
    Placement placement = placement_in_box(ref, layer, (Point){w, h});
    placement.corner.y += layer->cell_h - h;
    return placement;
}

Point placement_point(const Placement *placement, Point part)
{
    return (Point){placement->corner.x + part.x * placement->across.x + part.y * placement->down.x,
                   placement->corner.y + part.x * placement->across.y + part.y * placement->down.y};
}

Bounds placement_bounds(const Placement *placement)
{
    Point across = placement->across, down = placement->down;
    return (Bounds){placement->corner.x + fmin(across.x, 0) + fmin(down.x, 0),
                    placement->corner.y + fmin(across.y, 0) + fmin(down.y, 0),
                    fabs(across.x) + fabs(down.x), fabs(across.y) + fabs(down.y)};
}

unsigned placement_flips(const Placement *placement)
{
    Point across = placement->across, down = placement->down;
    if (fabs(across.x) >= fabs(across.y))
        return (across.x < 0 ? FLIP_X : 0U) | (down.y < 0 ? FLIP_Y : 0U);
    return FLIP_DIAGONAL | (down.x < 0 ? FLIP_X : 0U) | (across.y < 0 ? FLIP_Y : 0U);
}

bool placement_is_square_on(const Placement *placement)
{
    return placement->across.x == 0 || placement->across.y == 0;
}
