/* From a document and its plan to a level: the cell size, the grid's extent, and its cells. */
#include <math.h>

#include "base/text.h"
#include "level/markers.h"
#include "level/paint.h"
#include "read/placement.h"

enum { SMALLEST_CELL = 4, LARGEST_CELL = 128 };

typedef struct Builder {
    Level *level;
    const Document *document;
    const LayerPlan *plans;
    const Layer
        *reference; /* the first layer of cells that takes part; the grid lines up with it */
    Painter painter;
} Builder;

/* In pixels from the reference layer's origin. */
typedef struct Extent {
    double left, top, right, bottom;
} Extent;

static bool has_cells(const LayerPlan *plan)
{
    return plan->takes_part && plan->layer->type == LAYER_CELLS;
}

static int common_divisor(int a, int b)
{
    while (b) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static int power_of_two_in(int size)
{
    int power = size & -size;
    return power < LARGEST_CELL ? power : LARGEST_CELL;
}

static void choose_cell_size(const Builder *builder, const char *wanted)
{
    const Document *document = builder->document;
    Level *level = builder->level;
    Place place = builder->reference ? builder->reference->place : IN_FILE(document->path);
    int w = builder->reference ? 0 : document->cell_w,
        h = builder->reference ? 0 : document->cell_h;
    for (size_t i = 0; i < document->layers.count; i++) {
        if (!has_cells(&builder->plans[i])) continue;
        w = common_divisor(builder->plans[i].layer->cell_w, w);
        h = common_divisor(builder->plans[i].layer->cell_h, h);
    }
    int shrink = document->shrink;
    if (w % shrink || h % shrink)
        fail(place, "its cells of %dx%d px cannot have been drawn at %d times their size", w, h,
             shrink);
    w /= shrink;
    h /= shrink;
    if (!document->states_cell_size && !wanted)
        note(place, "assumed that its cells are %dx%d px; --cell gives another size", w, h);
    int split_w = w, split_h = h;
    if (wanted) parse_size(COMMAND_LINE, "--cell", wanted, LIMIT_TILE_PIXELS, &split_w, &split_h);
    if (builder->reference && (w % split_w || h % split_h))
        fail(place, "its cells of %dx%d px cannot be split into cells of %s", w, h, wanted);

    level->cell_w = power_of_two_in(split_w);
    level->cell_h = power_of_two_in(split_h);
    if (level->cell_w < SMALLEST_CELL || level->cell_h < SMALLEST_CELL)
        fail(place,
             "cells of %dx%d px cannot be used: each side must be 4, 8, 16, 32, 64 or 128, or "
             "another multiple of 4, such as 12 or 24, which is split",
             split_w, split_h);
    if (level->cell_w != split_w || level->cell_h != split_h)
        note(place, "split each cell of %dx%d px into cells of %dx%d", split_w, split_h,
             level->cell_w, level->cell_h);
    /* Until the grid is painted, cells are measured as the document draws them. */
    level->cell_w *= shrink;
    level->cell_h *= shrink;
}

static Point layer_shift(const Builder *builder, const Layer *layer)
{
    const Layer *reference = builder->reference;
    return (Point){layer->offset_x - (reference ? reference->offset_x : 0),
                   layer->offset_y - (reference ? reference->offset_y : 0)};
}

static void include(Extent *extent, Point shift, double x, double y, double w, double h)
{
    *extent = (Extent){fmin(extent->left, shift.x + x), fmin(extent->top, shift.y + y),
                       fmax(extent->right, shift.x + x + w), fmax(extent->bottom, shift.y + y + h)};
}

static void include_layer(const Builder *builder, const Layer *layer, Extent *extent)
{
    const Level *level = builder->level;
    Point shift = layer_shift(builder, layer);
    double w = layer->cell_w, h = layer->cell_h;
    if (fmod(shift.x, level->cell_w) != 0 || fmod(shift.y, level->cell_h) != 0)
        fail(layer->place,
             "layer \"%s\" is offset from layer \"%s\" by %g,%g px, which is part of a "
             "%dx%d cell: line them up, or choose one with --layer",
             layer->path, builder->reference->path, shift.x, shift.y, level->cell_w, level->cell_h);
    if (builder->document->infinite) {
        if (layer->filled)
            include(extent, shift, layer->first_col * w, layer->first_row * h,
                    (layer->last_col - layer->first_col + 1) * w,
                    (layer->last_row - layer->first_row + 1) * h);
        return;
    }
    for (size_t i = 0; i < layer->chunks.count; i++) {
        const Chunk *chunk = &layer->chunks.items[i];
        include(extent, shift, chunk->col * w, chunk->row * h, chunk->cols * w, chunk->rows * h);
    }
}

static Extent find_extent(const Builder *builder)
{
    const Document *document = builder->document;
    Extent extent = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    if (!builder->reference && !document->infinite)
        return (Extent){0, 0, document->width, document->height};
    for (size_t i = 0; i < document->layers.count; i++) {
        const LayerPlan *plan = &builder->plans[i];
        if (has_cells(plan)) include_layer(builder, plan->layer, &extent);
        for (size_t at = 0; document->infinite && at < plan->layer->objects.count; at++) {
            const Object *object = &plan->layer->objects.items[at];
            if (plan->verdicts[at].kind > THUD_KIND_EMPTY)
                include(&extent, layer_shift(builder, plan->layer), object->x, object->y, object->w,
                        object->h);
        }
    }
    return extent;
}

static void make_grid(const Builder *builder)
{
    Level *level = builder->level;
    Extent extent = find_extent(builder);
    double col = floor(extent.left / level->cell_w), row = floor(extent.top / level->cell_h);
    double cols = ceil(extent.right / level->cell_w) - col,
           rows = ceil(extent.bottom / level->cell_h) - row;
    if (!(cols >= 1 && rows >= 1))
        fail(IN_FILE(builder->document->path),
             "what collides has no area, so the map would be empty");
    if (cols > LIMIT_SIDE || rows > LIMIT_SIDE || cols * rows > LIMIT_CELLS)
        fail(IN_FILE(builder->document->path),
             "the level is too big at %.0fx%.0f cells of %dx%d px: "
             "the limit is %d cells, and %d a side",
             cols, rows, level->cell_w, level->cell_h, LIMIT_CELLS, LIMIT_SIDE);
    level->grid = (Grid){(int)cols, (int)rows, allocate((size_t)cols, (size_t)rows)};
    level->origin = (Point){col * level->cell_w, row * level->cell_h};
    if (builder->document->infinite)
        note(IN_FILE(builder->document->path),
             "cropped the infinite map to %dx%d cells, from pixel %.0f,%.0f", level->grid.cols,
             level->grid.rows, level->origin.x + 0.0, level->origin.y + 0.0);
    if (!builder->reference) return;
    level->origin.x += builder->reference->offset_x;
    level->origin.y += builder->reference->offset_y;
}

static void press_stamp(const Level *level, const Stamp *stamp, int64_t col, int64_t row)
{
    const Grid *grid = &level->grid;
    const uint8_t *kind = stamp->grid.kinds;
    for (int64_t y = row + stamp->row; y < row + stamp->row + stamp->grid.rows; y++)
        for (int64_t x = col + stamp->col; x < col + stamp->col + stamp->grid.cols; x++, kind++)
            if (x >= 0 && y >= 0 && x < grid->cols && y < grid->rows)
                paint_cell(&level->kinds, &grid->kinds[y * grid->cols + x], *kind);
}

static void remark_on_big_tiles(const Builder *builder, const LayerPlan *plan)
{
    const Layer *layer = plan->layer;
    for (size_t i = 0; i < layer->uses.count; i++) {
        TileRef ref = document_tile(builder->document, layer->uses.items[i].cell);
        int w, h;
        tile_size(ref, layer, &w, &h);
        if (plan->verdicts[i].kind <= THUD_KIND_EMPTY || !plan->verdicts[i].by_cell ||
            ref.tileset->fills_cell || (w <= layer->cell_w && h <= layer->cell_h))
            continue;
        warn(layer->place,
             "layer \"%s\": %s is %dx%d px, but collides only in the %dx%d cell that "
             "holds it; taken by its class or its id, it would collide where it is drawn",
             layer->path, tile_description(ref), w, h, layer->cell_w, layer->cell_h);
        return;
    }
}

static void paint_layer(Builder *builder, const LayerPlan *plan)
{
    const Level *level = builder->level;
    const Layer *layer = plan->layer;
    Stamp *stamps = allocate(layer->uses.count, sizeof *stamps);
    for (size_t i = 0; i < layer->uses.count; i++) {
        stamps[i] = stamp_make(&builder->painter, layer, &layer->uses.items[i], plan->verdicts[i]);
        painter_spend(&builder->painter,
                      layer->uses.items[i].count * (size_t)stamps[i].grid.cols *
                          (size_t)stamps[i].grid.rows,
                      layer->place);
    }
    remark_on_big_tiles(builder, plan);

    int64_t across = layer->cell_w / level->cell_w, down = layer->cell_h / level->cell_h;
    int64_t left = llround((layer->offset_x - level->origin.x) / level->cell_w);
    int64_t top = llround((layer->offset_y - level->origin.y) / level->cell_h);
    for (size_t i = 0; i < layer->chunks.count; i++) {
        const Chunk *chunk = &layer->chunks.items[i];
        const uint32_t *cell = chunk->cells;
        for (int row = chunk->row; row < chunk->row + chunk->rows; row++)
            for (int col = chunk->col; col < chunk->col + chunk->cols; col++, cell++)
                if (*cell & CELL_NUMBER)
                    press_stamp(level, &stamps[layer_use_index(layer, *cell)], left + col * across,
                                top + row * down);
    }
}

static void add_object(Builder *builder, Figures *figures, const Layer *layer, const Object *object,
                       Verdict verdict)
{
    Level *level = builder->level;
    Point shift = {layer->offset_x - level->origin.x, layer->offset_y - level->origin.y};
    unsigned shape = trait_shape(level->kinds.items[verdict.kind].trait);
    size_t first = figures->count;
    /* A line along the top of the map is its ceiling, with nothing above it to fill. */
    if (object->form == FORM_LINE && object->y + object->h + shift.y <= 0 && shape == THUD_SOLID)
        return;
    if (!object->tileset) {
        figures_add(level, figures, object,
                    kind_flipped(&level->kinds, verdict.kind, object->flips, object->place),
                    (double)level->grid.rows * level->cell_h - shift.y);
    } else if (verdict.by_shape) {
        figures_add_shapes(level, figures, tileset_look_up(object->tileset, object->cell), layer,
                           &object->placement, verdict.kind);
    } else if (shape && shape != THUD_SOLID) {
        Stamp stamp = stamp_of_object(&builder->painter, layer, object, shift, verdict.kind);
        press_stamp(level, &stamp, 0, 0);
        release(stamp.grid.kinds);
    } else {
        static const Point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
        Figure *figure = PUSH(*figures);
        figure->kind = kind_flipped(&level->kinds, verdict.kind,
                                    placement_flips(&object->placement), object->place);
        figure->place = object->place;
        for (size_t i = 0; i < COUNT_OF(corners); i++)
            *PUSH(figure->outline) = placement_point(&object->placement, corners[i]);
    }
    for (size_t i = first; i < figures->count; i++)
        for (size_t at = 0; at < figures->items[i].outline.count; at++) {
            figures->items[i].outline.items[at].x += shift.x;
            figures->items[i].outline.items[at].y += shift.y;
        }
}

static void paint_objects(Builder *builder, const LayerPlan *plan)
{
    Level *level = builder->level;
    const Layer *layer = plan->layer;
    Figures figures = {0};
    for (size_t i = 0; i < layer->objects.count; i++) {
        const Object *object = &layer->objects.items[i];
        if (plan->verdicts[i].kind > THUD_KIND_EMPTY)
            add_object(builder, &figures, layer, object, plan->verdicts[i]);
        else if (object->form != FORM_TEXT)
            *PUSH(level->objects) = (Placed){object, layer, NULL};
    }
    Misfits misfits = figures_paint(&builder->painter, &figures, &level->grid);
    if (misfits.count)
        warn(layer->place,
             "layer \"%s\": objects are not exactly any kind in %zu cell%s, so the nearest "
             "was used; the first is column %d, row %d, which is %s",
             layer->path, misfits.count, plural(misfits.count), misfits.col, misfits.row,
             level->kinds.items[misfits.kind].name);
}

static void record_lone_layer(const Builder *builder)
{
    const LayerPlan *lone = NULL;
    for (size_t i = 0; i < builder->document->layers.count; i++) {
        if (!builder->plans[i].takes_part) continue;
        if (lone || !has_cells(&builder->plans[i])) return;
        lone = &builder->plans[i];
    }
    if (lone && !lone->layer->has_stacks) builder->level->lone_layer = lone->layer;
}

static void check_not_empty(const Level *level)
{
    size_t counts[LIMIT_KINDS];
    level_count_kinds(level, counts);
    if (counts[THUD_KIND_EMPTY] == (size_t)level->grid.cols * (size_t)level->grid.rows)
        fail(IN_FILE(level->document->path),
             "what collides is outside the map or smaller than half "
             "a cell, so the map would be empty; --cell makes cells smaller");
}

static void warn_if_full(const Level *level)
{
    size_t counts[LIMIT_KINDS];
    level_count_kinds(level, counts);
    if (counts[THUD_KIND_SOLID] == (size_t)level->grid.cols * (size_t)level->grid.rows &&
        !level->document->spells_kinds)
        warn(IN_FILE(level->document->path), "every cell is solid, so nothing could move. `thud "
                                             "info --png FILE` shows the tiles to choose from");
}

Level *level_build(const Run *run, const Document *document)
{
    Level *level = allocate(1, sizeof *level);
    level->document = document;
    level->kinds = document->kinds;
    const char *edges = property_find(&document->properties, "edges");
    Strings given = option_values(run, "edges");
    if (edges && !given.count) level_set_edges(level, edges, document->properties_place);
    for (size_t i = 0; i < given.count; i++) level_set_edges(level, given.items[i], COMMAND_LINE);

    Builder builder = {level, document, plan_make(run, level), NULL, {level, 0}};
    for (size_t i = document->layers.count; i--;)
        if (has_cells(&builder.plans[i])) builder.reference = builder.plans[i].layer;
    choose_cell_size(&builder, option_value(run, "cell"));
    make_grid(&builder);
    for (size_t i = 0; i < document->layers.count; i++) {
        if (has_cells(&builder.plans[i])) paint_layer(&builder, &builder.plans[i]);
        paint_objects(&builder, &builder.plans[i]);
    }
    markers_among_cells(run, level, builder.plans);
    level->cell_w /= document->shrink;
    level->cell_h /= document->shrink;
    record_lone_layer(&builder);
    warn_if_full(level);
    if (!document->spells_kinds && !document->is_room) check_not_empty(level);
    return level;
}
