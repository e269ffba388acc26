#include "picture/preview.h"

#include <math.h>

#include "base/text.h"
#include "picture/art.h"

const Option preview_options[] = {
    {"scale", 0, "N", "picture pixels to one of the level's; the default suits\nits size"},
    {"no-art", 0, NULL, "leave out the level's own images"},
    {NULL, 0, NULL, NULL}};

enum {
    MOST_PIXELS = 1 << 24,
    MOST_SIDE = 1 << 15,
    LEAST_WIDTH = 320,
    SWATCH = 12,
    MARGIN = 6,
    LEGEND_ROW = 16
};

#define COLOUR_OBJECT 0xFFFFFFFFU
#define COLOUR_FACE 0xFFD0DCFFU
#define COLOUR_PATH 0xFF5FFFE0U
#define COLOUR_BLOCKED 0xFFFF3860U
#define COLOUR_START 0xFF9BFF4FU
#define COLOUR_END 0xFFFFE14FU

/* The level's part of a picture. */
typedef struct View {
    const Level *level;
    Image image;
    double scale; /* picture pixels to one of the level's */
} View;

static Area view_area(const View *view, double x, double y, double w, double h)
{
    return scaled_area(view->scale, x, y, w, h);
}

static double choose_scale(const Run *run, const Level *level, double width, double height)
{
    enum { GOOD_CELL = 16, GOOD_SIDE = 960, LARGEST_SCALE = 16 };
    int cell = level->cell_w < level->cell_h ? level->cell_w : level->cell_h;
    double scale = option_number(run, "scale", 1, LARGEST_SCALE, 0), asked = scale;
    if (asked == 0) {
        scale = cell > 2 * GOOD_CELL ? 2.0 * GOOD_CELL / cell
                : cell < GOOD_CELL   ? (double)GOOD_CELL / cell
                                     : 1;
        while (fmax(width, height) * scale * 2 <= GOOD_SIDE && cell * scale < 2 * GOOD_CELL)
            scale *= 2;
    }
    double wanted = scale;
    while (fmax(width * scale, LEAST_WIDTH) * fmax(height * scale, LEGEND_ROW) > MOST_PIXELS ||
           fmax(width, height) * scale > MOST_SIDE)
        scale /= 2;
    if (scale != wanted && (asked != 0 || cell * scale < 4))
        warn(IN_FILE(level->document->path),
             "the picture is scaled by %g, to keep within %d pixels", scale, MOST_PIXELS);
    return scale;
}

/* How much of a kind's colour a pixel of its cell gets, from 0 to 255. */
static unsigned kind_alpha(ThudTrait trait, int x, int y, int w, int h, unsigned body)
{
    enum { FAINT = 50, EDGE = 255 };
    unsigned shape = trait_shape(trait), slope = THUD_TRAIT_SLOPE(trait);
    bool on_stripe = THUD_TRAIT_ZONES(trait) && (x + y) % 4 == 0;
    if (slope && slope_covers(slope, (x + 0.5) / w, (y + 0.5) / h)) {
        double outward = slope & THUD_SLOPE_CEILING ? 1.5 : -1.5;
        return slope_covers(slope, (x + 0.5) / w, (y + 0.5 + outward) / h) ? body : EDGE;
    }
    if (slope) shape = THUD_OPEN; /* a one-way slope has THUD_BOTTOM's bit */
    if (shape == THUD_SOLID) return on_stripe ? FAINT : x && y ? body : EDGE;
    if ((shape & THUD_BOTTOM && y * 4 < h) || (shape & THUD_TOP && (h - 1 - y) * 4 < h) ||
        (shape & THUD_RIGHT && x * 4 < w) || (shape & THUD_LEFT && (w - 1 - x) * 4 < w))
        return EDGE;
    if (THUD_TRAIT_ZONES(trait)) return on_stripe ? body : FAINT / 2;
    return slope ? 0 : FAINT;
}

static void draw_kind(const Image *image, Area area, const Kind *kind, unsigned body)
{
    for (int y = 0; y < area.h; y++)
        for (int x = 0; x < area.w; x++)
            canvas_blend(
                image, area.x + x, area.y + y,
                WITH_ALPHA(kind->rgb, kind_alpha(kind->trait, x, y, area.w, area.h, body)));
}

static Area cell_area(const View *view, int col, int row)
{
    const Level *level = view->level;
    return view_area(view, col * level->cell_w, row * level->cell_h, level->cell_w, level->cell_h);
}

static void draw_cells(const View *view, bool over_art)
{
    const Level *level = view->level;
    const uint8_t *kind = level->grid.kinds;
    for (int row = 0; row < level->grid.rows; row++)
        for (int col = 0; col < level->grid.cols; col++, kind++)
            if (*kind)
                draw_kind(&view->image, cell_area(view, col, row), &level->kinds.items[*kind],
                          over_art ? 140 : 200);
}

static unsigned shape_at(const Level *level, int col, int row)
{
    const Grid *grid = &level->grid;
    if (col < 0 || row < 0 || col >= grid->cols || row >= grid->rows) return THUD_SOLID;
    return trait_shape(
        level->kinds.items[grid->kinds[(size_t)row * (size_t)grid->cols + (size_t)col]].trait);
}

static bool is_passable(unsigned shape)
{
    return shape != THUD_SOLID && !THUD_TRAIT_SLOPE(shape);
}

static void draw_sides(const Image *image, Area area, unsigned sides, uint32_t colour)
{
    if (sides & THUD_LEFT) canvas_fill(image, (Area){area.x, area.y, 1, area.h}, colour);
    if (sides & THUD_RIGHT)
        canvas_fill(image, (Area){area.x + area.w - 1, area.y, 1, area.h}, colour);
    if (sides & THUD_TOP) canvas_fill(image, (Area){area.x, area.y, area.w, 1}, colour);
    if (sides & THUD_BOTTOM)
        canvas_fill(image, (Area){area.x, area.y + area.h - 1, area.w, 1}, colour);
}

/* A tint alone can be lost in busy art, so each face that a body can meet gets a line. */
static void draw_faces(const View *view)
{
    const Level *level = view->level;
    for (int row = 0; row < level->grid.rows; row++)
        for (int col = 0; col < level->grid.cols; col++) {
            if (shape_at(level, col, row) != THUD_SOLID) continue;
            unsigned sides = (is_passable(shape_at(level, col - 1, row)) ? THUD_LEFT : 0U) |
                             (is_passable(shape_at(level, col + 1, row)) ? THUD_RIGHT : 0U) |
                             (is_passable(shape_at(level, col, row - 1)) ? THUD_TOP : 0U) |
                             (is_passable(shape_at(level, col, row + 1)) ? THUD_BOTTOM : 0U);
            if (sides) draw_sides(&view->image, cell_area(view, col, row), sides, COLOUR_FACE);
        }
}

static void draw_cross(const Image *image, int x, int y, uint32_t colour)
{
    canvas_fill(image, (Area){x - 3, y, 7, 1}, colour);
    canvas_fill(image, (Area){x, y - 3, 1, 7}, colour);
}

static void draw_objects(const View *view, Area within)
{
    const Level *level = view->level;
    for (size_t i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i].object;
        const Layer *layer = level->objects.items[i].layer;
        Area area = scaled_area(
            view->scale / level->document->shrink, object->x + layer->offset_x - level->origin.x,
            object->y + layer->offset_y - level->origin.y, object->w, object->h);
        if (area.w && area.h)
            canvas_frame(&view->image, area, COLOUR_OBJECT);
        else
            draw_cross(&view->image, area.x, area.y, COLOUR_OBJECT);
        canvas_label(&view->image, within, area.x, area.y - GLYPH_H - (area.h ? 4 : 8),
                     object_type_name(object, layer), COLOUR_OBJECT);
    }
}

static Area box_area(const View *view, const ThudBox *box)
{
    Area area = view_area(view, box->x, box->y, box->w, box->h);
    return (Area){area.x, area.y, area.w ? area.w : 1, area.h ? area.h : 1};
}

static void draw_path(const View *view, const Path *path)
{
    enum { LONGEST_MOVE = 256 }; /* a longer one went round a wrapping edge */
    const Image *image = &view->image;
    for (size_t i = 1; i < path->count; i++) {
        const Step *step = &path->items[i];
        const ThudBox *before = &path->items[i - 1].box;
        Area from = box_area(view, before), to = box_area(view, &step->box);
        if (from.x != to.x || from.y != to.y) canvas_frame(image, to, WITH_ALPHA(COLOUR_PATH, 40));
        if (fmax(fabs((double)before->x - step->box.x), fabs((double)before->y - step->box.y)) <
            LONGEST_MOVE)
            canvas_line(image, from.x + from.w / 2, from.y + from.h / 2, to.x + to.w / 2,
                        to.y + to.h / 2, COLOUR_PATH);
        canvas_fill(image, (Area){to.x + to.w / 2 - 1, to.y + to.h / 2 - 1, 3, 3}, COLOUR_PATH);
    }
    canvas_frame(image, box_area(view, &path->items[0].box), COLOUR_START);
    canvas_frame(image, box_area(view, &path->items[path->count - 1].box), COLOUR_END);
    for (size_t i = 1; i < path->count; i++)
        draw_sides(image, box_area(view, &path->items[i].box), path->items[i].blocked,
                   COLOUR_BLOCKED);
}

/* It is laid out twice: on no image to find its height, and then drawn. */
typedef struct Legend {
    const Image *image;
    int width, x, y;
} Legend;

static Area legend_entry(Legend *legend, const char *text)
{
    int width = SWATCH + MARGIN + canvas_text_width(text) + 2 * MARGIN;
    if (legend->x > MARGIN && legend->x + width > legend->width) {
        legend->x = MARGIN;
        legend->y += LEGEND_ROW;
    }
    Area swatch = {legend->x, legend->y, SWATCH, SWATCH};
    canvas_text(legend->image, legend->x + SWATCH + MARGIN, legend->y + 3, text, COLOUR_TEXT);
    legend->x += width;
    return swatch;
}

/* Returns its bottom. */
static int draw_legend(const Image *image, int width, int top, const Picture *picture)
{
    const Level *level = picture->panels->level;
    Legend legend = {image, width, MARGIN, top + MARGIN + LEGEND_ROW};
    size_t counts[LIMIT_KINDS] = {0}, objects = 0;
    for (size_t i = 0; i < picture->panel_count; i++) {
        size_t own[LIMIT_KINDS];
        level_count_kinds(picture->panels[i].level, own);
        for (int kind = 0; kind < LIMIT_KINDS; kind++) counts[kind] += own[kind];
        objects += picture->panels[i].level->objects.count;
    }
    const char *size = picture->panel_count > 1
                           ? text_format("%zu rooms with", picture->panel_count)
                           : text_format("%dx%d", level->grid.cols, level->grid.rows);
    canvas_text(image, MARGIN, top + MARGIN + 2,
                text_format("%s cells of %dx%d px", size, level->cell_w, level->cell_h),
                COLOUR_TEXT);
    for (int i = THUD_KIND_SOLID; i < level->kinds.count; i++) {
        const Kind *kind = &level->kinds.items[i];
        if (counts[i])
            draw_kind(image, legend_entry(&legend, text_format("%s (%zu)", kind->name, counts[i])),
                      kind, 200);
    }
    if (objects)
        canvas_frame(image, legend_entry(&legend, text_format("object (%zu)", objects)),
                     COLOUR_OBJECT);
    for (const LegendKey *key = picture->keys; key < picture->keys + picture->key_count; key++)
        (key->is_filled ? canvas_fill : canvas_frame)(image, legend_entry(&legend, key->name),
                                                      key->colour);
    return legend.y + SWATCH + MARGIN;
}

static void draw_tints(const View *view, const Panel *panel, const LegendKey *keys)
{
    const Level *level = view->level;
    const uint8_t *tint = panel->tints;
    double w = (double)level->cell_w / TINTS_A_CELL, h = (double)level->cell_h / TINTS_A_CELL;
    for (int row = 0; row < level->grid.rows * TINTS_A_CELL; row++)
        for (int col = 0; col < level->grid.cols * TINTS_A_CELL; col++, tint++)
            if (*tint)
                canvas_fill(&view->image, view_area(view, col * w, row * h, w, h),
                            keys[*tint - 1].colour);
}

static void draw_marks(const View *view, const Panel *panel, const LegendKey *keys)
{
    for (size_t i = 0; i < panel->marks.count; i++) {
        const Mark *mark = &panel->marks.items[i];
        Area area = mark->area;
        uint32_t colour = keys[mark->key].colour;
        if (!mark->is_line) {
            canvas_frame(&view->image, view_area(view, area.x, area.y, area.w, area.h), colour);
            continue;
        }
        Area from = view_area(view, area.x, area.y, 0, 0);
        Area to = view_area(view, area.x + area.w, area.y + area.h, 0, 0);
        canvas_line(&view->image, from.x, from.y, to.x, to.y, colour);
        canvas_line(&view->image, from.x + 1, from.y + 1, to.x + 1, to.y + 1, colour);
    }
}

static Area level_area(const View *view)
{
    const Level *level = view->level;
    return view_area(view, 0, 0, (double)level->grid.cols * level->cell_w,
                     (double)level->grid.rows * level->cell_h);
}

/* The view's image may be wider than the level. */
static void draw_panel(Run *run, const View *view, const Panel *panel, const Picture *picture)
{
    const Level *level = view->level;
    Area area = level_area(view), within = {0, 0, view->image.width, area.h};
    canvas_fill(&view->image, area, COLOUR_BACKDROP);
    Drawing art = {level->document, view->image, level->origin, view->scale, NULL, NULL, NULL};
    bool has_art = !option_value(run, "no-art") && art_draw(&art);
    if (has_art)
        canvas_fill(&view->image, area, WITH_ALPHA(COLOUR_BACKDROP, panel->tints ? 150 : 80));
    canvas_fill(&view->image, (Area){area.w, 0, within.w, area.h}, COLOUR_PANEL);
    if (panel->tints) draw_tints(view, panel, picture->keys);
    draw_cells(view, has_art);
    if (has_art) draw_faces(view);
    draw_objects(view, within);
    draw_marks(view, panel, picture->keys);
    if (picture->path) draw_path(view, picture->path);
    if (!panel->name) return;
    canvas_frame(&view->image, area, WITH_ALPHA(COLOUR_TEXT, 90));
    canvas_label(&view->image, within, MARGIN, MARGIN, panel->name, COLOUR_TEXT);
}

static void paste_panel(Run *run, const View *whole, const Panel *panel, const Picture *picture)
{
    View view = {.level = panel->level, .scale = whole->scale};
    Area size = level_area(&view), at = view_area(whole, panel->x, panel->y, 0, 0);
    if (!size.w || !size.h) return;
    view.image = canvas_make(size.w, size.h, COLOUR_PANEL);
    draw_panel(run, &view, panel, picture);
    const uint32_t *pixel = view.image.pixels;
    for (int y = 0; y < size.h; y++)
        for (int x = 0; x < size.w; x++) canvas_blend(&whole->image, at.x + x, at.y + y, *pixel++);
    image_release(&view.image);
}

Buffer preview_draw_panels(Run *run, const Picture *picture)
{
    const Panel *first = picture->panels, *end = first + picture->panel_count;
    double width = 0, height = 0;
    for (const Panel *panel = first; panel < end; panel++) {
        width = fmax(width, panel->x + (double)panel->level->grid.cols * panel->level->cell_w);
        height = fmax(height, panel->y + (double)panel->level->grid.rows * panel->level->cell_h);
    }
    View view = {.level = first->level, .scale = choose_scale(run, first->level, width, height)};
    Area area = view_area(&view, 0, 0, width, height);
    int image_w = area.w > LEAST_WIDTH ? area.w : LEAST_WIDTH;
    Image image =
        canvas_make(image_w, draw_legend(&(Image){0}, image_w, area.h, picture), COLOUR_PANEL);
    view.image = (Image){image_w, area.h, image.pixels, NULL};

    if (picture->panel_count == 1)
        draw_panel(run, &view, first, picture);
    else
        for (const Panel *panel = first; panel < end; panel++)
            paste_panel(run, &view, panel, picture);
    draw_legend(&image, image_w, area.h, picture);
    return image_encode(&image);
}

Buffer preview_draw(Run *run, const Level *level, const Path *path)
{
    static const LegendKey keys[] = {{"start", COLOUR_START, false},
                                     {"path", COLOUR_PATH, false},
                                     {"blocked", COLOUR_BLOCKED, false},
                                     {"end", COLOUR_END, false}};
    return preview_draw_panels(
        run, &(Picture){&(Panel){.level = level}, 1, keys, path ? COUNT_OF(keys) : 0, path});
}
