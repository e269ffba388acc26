/* One tile as cells: flipped, split, or matched from its collision shapes. */
#include <math.h>

#include "base/text.h"
#include "level/paint.h"

typedef struct Subject {
    Painter *painter;
    Level *level;
    const Layer *layer;
    TileRef ref;
    const Use *use;
} Subject;

static const char *where(const Subject *subject)
{
    return text_format("layer \"%s\", column %d, row %d: %s", subject->layer->path,
                       subject->use->col, subject->use->row, tile_description(subject->ref));
}

static Grid grid_make(const Subject *subject, int cols, int rows)
{
    painter_spend(subject->painter, (size_t)cols * (size_t)rows, subject->layer->place);
    return (Grid){cols, rows, allocate((size_t)cols, (size_t)rows)};
}

/* A slope drawn `size` cells square is small slopes along its surface and solids behind them. */
static unsigned slope_piece(unsigned slope, int size, int col, int row)
{
    unsigned flags = slope & (THUD_SLOPE_LEFT | THUD_SLOPE_CEILING),
             steepness = slope & THUD_SLOPE_HIGH;
    int along = flags & THUD_SLOPE_LEFT ? size - 1 - col : col;
    int height = flags & THUD_SLOPE_CEILING ? row : size - 1 - row;
    int surface = along;
    if (steepness != THUD_SLOPE_FULL) {
        int halves = along + (steepness == THUD_SLOPE_HIGH ? size : 0);
        surface = halves / 2;
        steepness = halves % 2 ? THUD_SLOPE_HIGH : THUD_SLOPE_LOW;
    }
    if (height == surface) return steepness | flags | (slope & THUD_SLOPE_ONE_WAY);
    return height < surface && !(slope & THUD_SLOPE_ONE_WAY) ? THUD_SOLID : THUD_OPEN;
}

/* A one-way side stays on the outside of the block. */
static unsigned sides_piece(unsigned sides, const Grid *grid, int col, int row)
{
    if (sides == THUD_SOLID) return sides;
    return sides & ((col == 0 ? THUD_RIGHT : 0U) | (col == grid->cols - 1 ? THUD_LEFT : 0U) |
                    (row == 0 ? THUD_BOTTOM : 0U) | (row == grid->rows - 1 ? THUD_TOP : 0U));
}

static Stamp stamp_of_kind(const Subject *subject, int unflipped)
{
    const Layer *layer = subject->layer;
    Level *level = subject->level;
    int kind = kind_flipped(&level->kinds, unflipped, subject->ref.flips, layer->place);
    if (kind == KIND_NONE &&
        THUD_IS_ONE_WAY_SLOPE(trait_shape(level->kinds.items[unflipped].trait)))
        fail(layer->place, "%s is turned over, and one-way slopes are limited to floors",
             where(subject));
    if (kind == KIND_NONE)
        fail(layer->place, "%s is a %s turned a quarter, and slopes are limited to 1:1 and 1:2",
             where(subject), level->kinds.items[unflipped].name);

    Grid grid = grid_make(subject, layer->cell_w / level->cell_w, layer->cell_h / level->cell_h);
    unsigned shape = trait_shape(level->kinds.items[kind].trait);
    if (THUD_TRAIT_SLOPE(shape) && grid.cols != grid.rows)
        fail(layer->place, "%s is a slope of %dx%d px, which cells of %dx%d cannot make exactly",
             where(subject), layer->cell_w, layer->cell_h, level->cell_w, level->cell_h);
    for (int row = 0; row < grid.rows; row++)
        for (int col = 0; col < grid.cols; col++) {
            unsigned piece = THUD_TRAIT_SLOPE(shape) ? slope_piece(shape, grid.cols, col, row)
                                                     : sides_piece(shape, &grid, col, row);
            grid.kinds[row * grid.cols + col] =
                (uint8_t)kind_reshaped(&level->kinds, kind, piece, layer->place);
        }
    return (Stamp){0, 0, grid};
}

/* From a tile's own pixels to those of its cell. A tile stands on the cell's bottom left. */
static Point as_drawn(const Subject *subject, unsigned flips, Point point)
{
    const Layer *layer = subject->layer;
    const Tileset *tileset = subject->ref.tileset;
    int w, h;
    tile_size(subject->ref, layer, &w, &h);
    Point size = {w, h};
    if (tileset->fills_cell) {
        point = (Point){point.x * layer->cell_w / w, point.y * layer->cell_h / h};
        size = (Point){layer->cell_w, layer->cell_h};
    }
    if (flips & FLIP_DIAGONAL) {
        point = (Point){point.y, point.x};
        size = (Point){size.y, size.x};
    }
    if (flips & FLIP_X) point.x = size.x - point.x;
    if (flips & FLIP_Y) point.y = size.y - point.y;
    return (Point){point.x + tileset->offset_x,
                   point.y + tileset->offset_y + layer->cell_h - size.y};
}

static Stamp stamp_of_shapes(const Subject *subject, int kind, unsigned flips, Misfits *misfits)
{
    Level *level = subject->level;
    const Objects *shapes = &subject->ref.tile->shapes;
    Figures figures = {0};
    Point low = {0, 0}, high = {1, 1};
    for (size_t i = 0; i < shapes->count; i++) {
        if (!object_has_area(&shapes->items[i])) continue;
        int own = obvious_object(&level->kinds, &shapes->items[i]).kind;
        if (kind != THUD_KIND_SOLID || own == KIND_NONE) own = kind;
        int flipped = kind_flipped(&level->kinds, own, flips, subject->layer->place);
        const Figure *figure = figures_add(level, &figures, &shapes->items[i],
                                           flipped == KIND_NONE ? THUD_KIND_SOLID : flipped);
        for (size_t at = 0; at < figure->outline.count; at++) {
            Point point = figure->outline.items[at] =
                as_drawn(subject, flips, figure->outline.items[at]);
            low = (Point){fmin(low.x, point.x), fmin(low.y, point.y)};
            high = (Point){fmax(high.x, point.x), fmax(high.y, point.y)};
        }
    }
    if (fmax(high.x - low.x, high.y - low.y) > 2 * LIMIT_TILE_PIXELS)
        fail(subject->layer->place, "%s has shapes that spread past the limit of %d px",
             where(subject), 2 * LIMIT_TILE_PIXELS);

    Stamp stamp = {.col = (int)floor(low.x / level->cell_w),
                   .row = (int)floor(low.y / level->cell_h)};
    stamp.grid = grid_make(subject, (int)ceil(high.x / level->cell_w) - stamp.col,
                           (int)ceil(high.y / level->cell_h) - stamp.row);
    for (size_t i = 0; i < figures.count; i++)
        for (size_t at = 0; at < figures.items[i].outline.count; at++) {
            figures.items[i].outline.items[at].x -= stamp.col * level->cell_w;
            figures.items[i].outline.items[at].y -= stamp.row * level->cell_h;
        }
    *misfits = figures_paint(subject->painter, &figures, &stamp.grid);
    return stamp;
}

Stamp stamp_make(Painter *painter, const Layer *layer, const Use *use, Verdict verdict)
{
    Subject subject = {painter, painter->level, layer,
                       document_tile(painter->level->document, use->cell), use};
    if (verdict.kind <= THUD_KIND_EMPTY) return (Stamp){0};
    if (!verdict.by_shape) return stamp_of_kind(&subject, verdict.kind);

    Misfits misfits, unturned = {.count = 1};
    Stamp stamp = stamp_of_shapes(&subject, verdict.kind, subject.ref.flips, &misfits);
    if (!misfits.count) return stamp;
    if (subject.ref.flips & FLIP_DIAGONAL) stamp_of_shapes(&subject, verdict.kind, 0, &unturned);
    if (!unturned.count)
        fail(layer->place, "%s is turned a quarter, and slopes are limited to 1:1 and 1:2",
             where(&subject));
    warn(layer->place, "%s has a shape that is not exactly any kind, so the nearest, %s, was used",
         where(&subject), painter->level->kinds.items[misfits.kind].name);
    return stamp;
}
