/* Outlines matched to kinds. Each cell is sampled into a bitmap and compared with each shape. */
#include <math.h>
#include <string.h>

#include "level/paint.h"
#include "read/placement.h"

enum { MOST_SAMPLES = 32, SHAPE_COUNT = 2 + THUD_KIND_WATER - THUD_KIND_SLOPE_RIGHT };

/* Passing over a figure or a cell is this much cheaper than a step of work. */
enum { SKIPS_IN_STEP = 4 };

/* Off the centre of its pixel, so that no sample lies on a slope's surface. */
#define SAMPLE_X 0.513
#define SAMPLE_Y 0.497

typedef struct Bitmap {
    uint32_t rows[MOST_SAMPLES];
    bool touched;
    bool slanted; /* some figure in it has a side that is neither level nor upright */
} Bitmap;

typedef struct Sampler {
    Painter *painter;
    const Grid *grid;
    int across, down;      /* samples in a cell */
    double step_x, step_y; /* pixels between them */
    unsigned shapes[SHAPE_COUNT];
    Bitmap shape_bitmaps[SHAPE_COUNT];
    Bitmap *cells; /* one row of the grid */
    int first_col, last_col;
    LIST(double) crossings;
    Misfits misfits;
} Sampler;

void painter_spend(Painter *painter, size_t work, Place place)
{
    painter->work += work;
    if (painter->work > LIMIT_PAINT_WORK)
        fail(place, "the level's layers, shapes and objects overlap past the limit of %d steps",
             LIMIT_PAINT_WORK);
}

/* A polygon's own outline says where its slope is. A rectangle can only stand for one cell of it.
 */
static int filling_kind(Level *level, const Object *object, int kind)
{
    if (!THUD_TRAIT_SLOPE(level->kinds.items[kind].trait)) return kind;
    if (THUD_IS_ONE_WAY_SLOPE(trait_shape(level->kinds.items[kind].trait)) &&
        object->form != FORM_RECTANGLE)
        fail(object->place,
             "the %s at %g,%g is drawn freely, and one-way slopes are limited to tiles and "
             "rectangles of one cell",
             level->kinds.items[kind].name, object->x, object->y);
    if (object->form != FORM_RECTANGLE)
        return kind_reshaped(&level->kinds, kind, THUD_SOLID, object->place);
    if (object->outline.count || object->w > level->cell_w || object->h > level->cell_h)
        fail(object->place,
             "the %s at %g,%g is turned or stretched, and a rectangle of slope is limited to one "
             "cell: draw it as a polygon",
             level->kinds.items[kind].name, object->x, object->y);
    return kind;
}

static bool is_open_line(const Object *object)
{
    const Points *given = &object->outline;
    const Point *first = given->items, *last = first + given->count - (given->count != 0);
    return object->form == FORM_LINE &&
           (given->count < 4 || first->x != last->x || first->y != last->y);
}

/* Solid ground is all that is under the line, and a one-way floor is the row under a level one. */
static void close_line(const Level *level, Figure *figure, const Object *object, double bottom)
{
    unsigned shape = trait_shape(level->kinds.items[figure->kind].trait);
    Points *outline = &figure->outline;
    if (shape == THUD_BOTTOM && object->h == 0)
        bottom = object->y + level->cell_h / 4.0;
    else if (shape != THUD_SOLID)
        outline->count = 0;
    if (!outline->count || outline->items->x == outline->items[outline->count - 1].x)
        fail(object->place,
             "the polyline at %g,%g has no inside. An open line is limited to solid ground that "
             "runs from side "
             "to side, or a level one-way floor: close it, or choose what collides with --solid",
             object->x, object->y);
    Point first = outline->items[0], last = outline->items[outline->count - 1];
    *PUSH(*outline) = (Point){last.x, fmax(bottom, object->y + object->h)};
    *PUSH(*outline) = (Point){first.x, fmax(bottom, object->y + object->h)};
    if (shape == THUD_SOLID)
        note(object->place, "assumed that all that is under the polyline at %g,%g is ground",
             object->x, object->y);
}

Figure *figures_add(Level *level, Figures *figures, const Object *object, int kind, double bottom)
{
    const Points *given = &object->outline;
    Figure *figure = PUSH(*figures);
    figure->kind = filling_kind(level, object, kind);
    figure->place = object->place;
    for (size_t i = 0; i < given->count; i++) *PUSH(figure->outline) = given->items[i];
    for (int corner = 0; !given->count && corner < 4; corner++)
        *PUSH(figure->outline) = (Point){object->x + (corner == 1 || corner == 2 ? object->w : 0),
                                         object->y + (corner >= 2 ? object->h : 0)};
    if (is_open_line(object)) close_line(level, figure, object, bottom);
    return figure;
}

void figures_add_shapes(Level *level, Figures *figures, TileRef ref, const Layer *layer,
                        const Placement *placement, int kind)
{
    const Objects *shapes = &ref.tile->shapes;
    int w, h;
    tile_size(ref, layer, &w, &h);
    for (size_t i = 0; i < shapes->count; i++) {
        if (!object_has_area(&shapes->items[i])) continue;
        int own = obvious_object(&level->kinds, &shapes->items[i]).kind;
        if (kind != THUD_KIND_SOLID || own == KIND_NONE) own = kind;
        /* It is a floor or a slope as the tile's editor shows it, and turns with the tile. */
        Figure *figure = figures_add(level, figures, &shapes->items[i], own, h);
        int flipped =
            kind_flipped(&level->kinds, figure->kind, placement_flips(placement), layer->place);
        figure->kind = flipped == KIND_NONE ? THUD_KIND_SOLID : flipped;
        for (Point *point = figure->outline.items;
             point < figure->outline.items + figure->outline.count; point++)
            *point = placement_point(placement, (Point){point->x / w, point->y / h});
    }
}

/* Solid comes first, to win a tie. */
static void draw_shapes(Sampler *sampler)
{
    for (int i = 0; i < SHAPE_COUNT; i++) {
        int kind = i == 0   ? THUD_KIND_SOLID
                   : i == 1 ? THUD_KIND_EMPTY
                            : THUD_KIND_SLOPE_RIGHT + i - 2;
        unsigned shape = sampler->painter->level->kinds.items[kind].trait;
        sampler->shapes[i] = shape;
        for (int y = 0; y < sampler->down; y++)
            for (int x = 0; x < sampler->across; x++)
                if (shape == THUD_SOLID ||
                    (shape && slope_covers(shape, (x + SAMPLE_X) / sampler->across,
                                           (y + SAMPLE_Y) / sampler->down)))
                    sampler->shape_bitmaps[i].rows[y] |= 1U << x;
    }
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int first_sample_from(const Sampler *sampler, double x)
{
    return (int)fmax(
        0, fmin(ceil(x / sampler->step_x - SAMPLE_X), sampler->grid->cols * sampler->across));
}

static void fill_span(Sampler *sampler, int sample_row, double left, double right,
                      const Figure *figure)
{
    int at = first_sample_from(sampler, left), end = first_sample_from(sampler, right);
    painter_spend(sampler->painter, (size_t)((end - at) / sampler->across), figure->place);
    while (at < end) {
        int col = at / sampler->across, from = at % sampler->across;
        int count = end - at < sampler->across - from ? end - at : sampler->across - from;
        sampler->cells[col].rows[sample_row] |= UINT32_MAX >> (32 - count) << from;
        sampler->cells[col].touched = true;
        sampler->cells[col].slanted |= figure->slanted;
        if (col < sampler->first_col) sampler->first_col = col;
        if (col > sampler->last_col) sampler->last_col = col;
        at += count;
    }
}

static void sample_figure(Sampler *sampler, const Figure *figure, int row)
{
    const Points *outline = &figure->outline;
    for (int sample = 0; sample < sampler->down; sample++) {
        double y = (row * sampler->down + sample + SAMPLE_Y) * sampler->step_y;
        sampler->crossings.count = 0;
        for (size_t i = 0; i < outline->count; i++) {
            Point a = outline->items[i], b = outline->items[i ? i - 1 : outline->count - 1];
            if ((a.y > y) != (b.y > y))
                *PUSH(sampler->crossings) = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
        }
        painter_spend(sampler->painter, outline->count + 24 * sampler->crossings.count,
                      figure->place);
        SORT(sampler->crossings, compare_numbers);
        for (size_t i = 0; i + 1 < sampler->crossings.count; i += 2)
            fill_span(sampler, sample, sampler->crossings.items[i], sampler->crossings.items[i + 1],
                      figure);
    }
}

static int difference(const Sampler *sampler, const Bitmap *a, const Bitmap *b)
{
    int count = 0;
    for (int y = 0; y < sampler->down; y++) {
        uint32_t bits = a->rows[y] ^ b->rows[y];
        bits -= bits >> 1 & 0x55555555U;
        bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
        count += (int)(((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24);
    }
    return count;
}

static int nearest_kind(Sampler *sampler, const Bitmap *cell, int kind, Place place, bool *exact)
{
    Kinds *kinds = &sampler->painter->level->kinds;
    const Bitmap *full = &sampler->shape_bitmaps[0];
    int samples = sampler->across * sampler->down, least = difference(sampler, cell, full),
        nearest = 0;
    *exact = least == 0 || least == samples;
    if (*exact) return least ? THUD_KIND_EMPTY : kind;

    /* A ladder or a platform is often drawn narrower than its cell, and still means all of it. */
    bool covers_top = cell->rows[0] == full->rows[0];
    unsigned own_shape = trait_shape(kinds->items[kind].trait);
    if (own_shape != THUD_SOLID) {
        *exact = own_shape == THUD_BOTTOM && covers_top;
        return kind;
    }

    /* Neither a rectangle nor a level slab is ever taken for a slope. */
    bool is_slab = true;
    for (int y = 0; y < sampler->down; y++)
        is_slab &= !cell->rows[y] || cell->rows[y] == full->rows[0];
    int choices = cell->slanted && !is_slab ? SHAPE_COUNT : 2;
    painter_spend(sampler->painter, (size_t)choices * (size_t)sampler->down, place);
    for (int i = 1; i < choices; i++) {
        int distance = difference(sampler, cell, &sampler->shape_bitmaps[i]);
        if (distance >= least) continue;
        least = distance;
        nearest = i;
    }
    *exact = least == 0;
    if (sampler->shapes[nearest])
        return kind_reshaped(kinds, kind, sampler->shapes[nearest], place);
    /* A thin slab at the top is a platform. */
    return is_slab && covers_top ? kind_reshaped(kinds, kind, THUD_BOTTOM, place) : THUD_KIND_EMPTY;
}

static void paint_row(Sampler *sampler, const Figure *figures, size_t count, int row)
{
    const Level *level = sampler->painter->level;
    sampler->first_col = sampler->grid->cols;
    sampler->last_col = -1;
    painter_spend(sampler->painter, (count + (size_t)sampler->grid->cols) / SKIPS_IN_STEP,
                  figures->place);
    for (size_t i = 0; i < count; i++)
        if (figures[i].bottom > row * level->cell_h && figures[i].top < (row + 1) * level->cell_h)
            sample_figure(sampler, &figures[i], row);

    for (int col = sampler->first_col; col <= sampler->last_col; col++) {
        if (!sampler->cells[col].touched) continue;
        bool exact;
        int kind =
            nearest_kind(sampler, &sampler->cells[col], figures->kind, figures->place, &exact);
        painter_spend(sampler->painter, (size_t)sampler->down, figures->place);
        paint_cell(&level->kinds,
                   &sampler->grid->kinds[(size_t)row * (size_t)sampler->grid->cols + (size_t)col],
                   kind);
        if (!exact && !sampler->misfits.count++) sampler->misfits = (Misfits){1, col, row, kind};
        sampler->cells[col] = (Bitmap){0};
    }
}

static int compare_kinds(const void *a, const void *b)
{
    return ((const Figure *)a)->kind - ((const Figure *)b)->kind;
}

Misfits figures_paint(Painter *painter, const Figures *figures, const Grid *grid)
{
    const Level *level = painter->level;
    Sampler sampler = {.painter = painter,
                       .grid = grid,
                       .across = level->cell_w < MOST_SAMPLES ? level->cell_w : MOST_SAMPLES,
                       .down = level->cell_h < MOST_SAMPLES ? level->cell_h : MOST_SAMPLES};
    if (!figures->count) return sampler.misfits;
    sampler.step_x = (double)level->cell_w / sampler.across;
    sampler.step_y = (double)level->cell_h / sampler.down;
    sampler.cells = allocate((size_t)grid->cols, sizeof *sampler.cells);
    painter_spend(painter, (size_t)(SHAPE_COUNT * sampler.across * sampler.down),
                  figures->items->place);
    draw_shapes(&sampler);
    for (size_t i = 0; i < figures->count; i++) {
        Figure *figure = &figures->items[i];
        figure->top = INFINITY;
        figure->bottom = -INFINITY;
        for (size_t at = 0; at < figure->outline.count; at++) {
            Point point = figure->outline.items[at],
                  next = figure->outline.items[(at + 1) % figure->outline.count];
            figure->top = fmin(figure->top, point.y);
            figure->bottom = fmax(figure->bottom, point.y);
            figure->slanted |= point.x != next.x && point.y != next.y;
        }
    }

    /* Figures of one kind are sampled together, so that two halves make a whole cell. */
    SORT(*figures, compare_kinds);
    for (size_t first = 0, end = 0; first < figures->count; first = end) {
        while (end < figures->count && figures->items[end].kind == figures->items[first].kind)
            end++;
        for (int row = 0; row < grid->rows; row++)
            paint_row(&sampler, &figures->items[first], end - first, row);
    }
    release(sampler.cells);
    release(sampler.crossings.items);
    return sampler.misfits;
}
