/* One tile as cells: flipped, split, or matched from its collision shapes. */
#include <math.h>

#include "base/text.h"
#include "level/paint.h"
#include "read/placement.h"

typedef struct Subject {
    Painter *painter;
    Level *level;
    const Layer *layer;
    TileRef ref;
    Placement placement; /* from a corner of the level's cells */
    const Use *use;      /* or else: */
    const Object *object;
} Subject;

static const char *where(const Subject *subject)
{
    const char *tile = tile_description(subject->ref);
    if (subject->object)
        return text_format("the object at %g,%g: %s", subject->object->x, subject->object->y, tile);
    return text_format("layer \"%s\", column %d, row %d: %s", subject->layer->path,
                       subject->use->col, subject->use->row, tile);
}

static Place place_of(const Subject *subject)
{
    return subject->object ? subject->object->place : subject->layer->place;
}

static Grid grid_make(const Subject *subject, int cols, int rows)
{
    painter_spend(subject->painter, (size_t)cols * (size_t)rows, place_of(subject));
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

/* Paints figures into a stamp that just holds them. */
static Stamp stamp_of_figures(const Subject *subject, const Figures *figures, Misfits *misfits)
{
    const Level *level = subject->level;
    Point low = subject->placement.corner, high = {low.x + 1, low.y + 1};
    for (size_t i = 0; i < figures->count; i++)
        for (size_t at = 0; at < figures->items[i].outline.count; at++) {
            Point point = figures->items[i].outline.items[at];
            low = (Point){fmin(low.x, point.x), fmin(low.y, point.y)};
            high = (Point){fmax(high.x, point.x), fmax(high.y, point.y)};
        }
    if (fmax(high.x - low.x, high.y - low.y) > 2 * LIMIT_TILE_PIXELS)
        fail(place_of(subject), "%s has shapes that spread past the limit of %d px", where(subject),
             2 * LIMIT_TILE_PIXELS);

    Stamp stamp = {.col = (int)floor(low.x / level->cell_w),
                   .row = (int)floor(low.y / level->cell_h)};
    stamp.grid = grid_make(subject, (int)ceil(high.x / level->cell_w) - stamp.col,
                           (int)ceil(high.y / level->cell_h) - stamp.row);
    for (size_t i = 0; i < figures->count; i++)
        for (size_t at = 0; at < figures->items[i].outline.count; at++) {
            figures->items[i].outline.items[at].x -= (double)stamp.col * level->cell_w;
            figures->items[i].outline.items[at].y -= (double)stamp.row * level->cell_h;
        }
    *misfits = figures_paint(subject->painter, figures, &stamp.grid);
    return stamp;
}

/* A slope that is stretched, or turned by some odd angle, is matched as a polygon is. */
static Stamp stamp_of_drawn_slope(const Subject *subject, int kind, Misfits *misfits)
{
    Kinds *kinds = &subject->level->kinds;
    Place place = place_of(subject);
    unsigned shape = trait_shape(kinds->items[kind].trait), steepness = shape & THUD_SLOPE_HIGH;
    Point corners[] = {{0, 1},
                       {0, steepness == THUD_SLOPE_HIGH ? 0.5 : 1},
                       {1, steepness == THUD_SLOPE_LOW ? 0.5 : 0},
                       {1, 1}};
    Figure figure = {.kind = shape & THUD_SLOPE_ONE_WAY
                                 ? THUD_KIND_SOLID
                                 : kind_reshaped(kinds, kind, THUD_SOLID, place),
                     .place = place};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        *PUSH(figure.outline) =
            placement_point(&subject->placement,
                            (Point){shape & THUD_SLOPE_LEFT ? 1 - corners[i].x : corners[i].x,
                                    shape & THUD_SLOPE_CEILING ? 1 - corners[i].y : corners[i].y});
    Stamp stamp = stamp_of_figures(subject, &(Figures){&figure, 1, 1}, misfits);

    for (int i = 0; shape & THUD_SLOPE_ONE_WAY && i < stamp.grid.cols * stamp.grid.rows; i++) {
        unsigned slope = THUD_TRAIT_SLOPE(kinds->items[stamp.grid.kinds[i]].trait);
        bool is_floor = slope && !(slope & THUD_SLOPE_CEILING);
        stamp.grid.kinds[i] =
            (uint8_t)(is_floor ? kind_reshaped(kinds, kind, slope | THUD_SLOPE_ONE_WAY, place) : 0);
    }
    return stamp;
}

/* The whole cells, and at least one, that come nearest to a span of pixels. */
static bool snap(double start, double size, int cell, int *first, int *count)
{
    *first = (int)floor(start / cell + 0.5);
    *count = (int)floor((start + size) / cell + 0.5) - *first;
    if (*count < 1) {
        *first = (int)floor((start + size / 2) / cell);
        *count = 1;
    }
    return (double)*first * cell == start && (double)*count * cell == size;
}

static int turned_kind(const Subject *subject, int unturned)
{
    Kinds *kinds = &subject->level->kinds;
    int kind =
        kind_flipped(kinds, unturned, placement_flips(&subject->placement), place_of(subject));
    if (kind != KIND_NONE) return kind;
    if (THUD_IS_ONE_WAY_SLOPE(trait_shape(kinds->items[unturned].trait)))
        fail(place_of(subject), "%s is turned over, and one-way slopes are limited to floors",
             where(subject));
    fail(place_of(subject), "%s is a %s turned a quarter, and slopes are limited to 1:1 and 1:2",
         where(subject), kinds->items[unturned].name);
}

static void fill_stamp(const Subject *subject, const Grid *grid, int kind)
{
    Kinds *kinds = &subject->level->kinds;
    unsigned shape = trait_shape(kinds->items[kind].trait);
    for (int row = 0; row < grid->rows; row++)
        for (int col = 0; col < grid->cols; col++) {
            unsigned piece = THUD_TRAIT_SLOPE(shape) ? slope_piece(shape, grid->cols, col, row)
                                                     : sides_piece(shape, grid, col, row);
            grid->kinds[row * grid->cols + col] =
                (uint8_t)kind_reshaped(kinds, kind, piece, place_of(subject));
        }
}

static Stamp stamp_of_kind(const Subject *subject, int unturned)
{
    const Level *level = subject->level;
    const Layer *layer = subject->layer;
    Bounds drawn = placement_bounds(&subject->placement);
    Stamp stamp;
    int cols, rows;
    if (fmax(fabs(drawn.x) + drawn.w, fabs(drawn.y) + drawn.h) > 4.0 * LIMIT_COORDINATE)
        fail(place_of(subject), "%s is drawn past the limit of %d px", where(subject),
             LIMIT_COORDINATE);
    bool is_exact = snap(drawn.x, drawn.w, level->cell_w, &stamp.col, &cols);
    is_exact &= snap(drawn.y, drawn.h, level->cell_h, &stamp.row, &rows);
    is_exact &= placement_is_square_on(&subject->placement);

    if (THUD_TRAIT_SLOPE(level->kinds.items[unturned].trait) &&
        (cols != rows || !placement_is_square_on(&subject->placement))) {
        Misfits misfits;
        stamp = stamp_of_drawn_slope(subject, unturned, &misfits);
        is_exact = !misfits.count;
        if (!is_exact && subject->use && drawn.w == layer->cell_w && drawn.h == layer->cell_h)
            fail(layer->place,
                 "%s is a slope of %dx%d px, which cells of %dx%d cannot make exactly",
                 where(subject), layer->cell_w, layer->cell_h, level->cell_w, level->cell_h);
    } else {
        stamp.grid = grid_make(subject, cols, rows);
        fill_stamp(subject, &stamp.grid, turned_kind(subject, unturned));
    }
    if (!is_exact)
        warn(place_of(subject),
             "%s is drawn across part of a %dx%d cell, so the nearest cells were used",
             where(subject), level->cell_w, level->cell_h);
    return stamp;
}

static Stamp stamp_of_shapes(const Subject *subject, int kind, Misfits *misfits)
{
    Figures figures = {0};
    figures_add_shapes(subject->level, &figures, subject->ref, subject->layer, &subject->placement,
                       kind);
    return stamp_of_figures(subject, &figures, misfits);
}

/* As a tile of the cell's own size would be drawn, with the same flips. */
static Placement filling_the_cell(const Subject *subject)
{
    const Layer *layer = subject->layer;
    TileRef plain = tileset_look_up(&(Tileset){0}, 0);
    plain.flips = subject->ref.flips;
    Placement unit = placement_in_box(plain, &(Layer){.cell_w = 1, .cell_h = 1}, (Point){1, 1});
    double w = layer->cell_w, h = layer->cell_h;
    return (Placement){{unit.corner.x * w, unit.corner.y * h},
                       {unit.across.x * w, unit.across.y * h},
                       {unit.down.x * w, unit.down.y * h}};
}

Stamp stamp_make(Painter *painter, const Layer *layer, const Use *use, Verdict verdict)
{
    Subject subject = {.painter = painter,
                       .level = painter->level,
                       .layer = layer,
                       .ref = document_tile(painter->level->document, use->cell),
                       .use = use};
    if (verdict.kind <= THUD_KIND_EMPTY) return (Stamp){0};
    subject.placement =
        verdict.by_cell ? filling_the_cell(&subject) : placement_in_cell(subject.ref, layer);
    if (!verdict.by_shape) return stamp_of_kind(&subject, verdict.kind);

    Misfits misfits, unturned = {.count = 1};
    Stamp stamp = stamp_of_shapes(&subject, verdict.kind, &misfits);
    if (!misfits.count) return stamp;
    if (subject.ref.flips & FLIP_DIAGONAL) {
        subject.ref.flips = 0;
        subject.placement = placement_in_cell(subject.ref, layer);
        stamp_of_shapes(&subject, verdict.kind, &unturned);
    }
    if (!unturned.count)
        fail(layer->place, "%s is turned a quarter, and slopes are limited to 1:1 and 1:2",
             where(&subject));
    warn(layer->place, "%s has a shape that is not exactly any kind, so the nearest, %s, was used",
         where(&subject), painter->level->kinds.items[misfits.kind].name);
    return stamp;
}

Stamp stamp_of_object(Painter *painter, const Layer *layer, const Object *object, Point shift,
                      int kind)
{
    Subject subject = {.painter = painter,
                       .level = painter->level,
                       .layer = layer,
                       .ref = tileset_look_up(object->tileset, object->cell),
                       .placement = object->placement,
                       .object = object};
    subject.placement.corner.x += shift.x;
    subject.placement.corner.y += shift.y;
    return stamp_of_kind(&subject, kind);
}
