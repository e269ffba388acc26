/* Tiled's objects and templates, placed where the editor draws them. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "read/placement.h"
#include "read/tiled.h"

#define PI 3.14159265358979323846

enum { ROUND_POINTS = 32 };

/* An object, and the template that fills in what it does not state. */
typedef struct Instance {
    Node own, base;
} Instance;

static Node stating(Instance instance, const char *key)
{
    return node_member(instance.own, key).json ? instance.own : instance.base;
}

static double number_of(Instance instance, const char *key)
{
    return node_number(stating(instance, key), key, 0);
}

/* An empty element in XML, and true in JSON. */
static bool is_marked(Instance instance, const char *key)
{
    Node mark = node_member(stating(instance, key), key);
    return mark.json && !node_is(mark, NODE_FALSE);
}

/* NOLINTNEXTLINE(misc-no-recursion): a tileset's shapes cannot use templates */
static const Template *load_template(Tiled *tiled, Place from, const char *reference)
{
    for (size_t i = 0; i < tiled->templates.count; i++)
        if (!strcmp(tiled->templates.items[i]->reference, reference))
            return tiled->templates.items[i];

    Node root = tree_load(tiled->document->inputs, file_require(from, "template", reference), from);
    Node tileset = node_member(root, "tileset");
    Template *template = allocate(1, sizeof *template);
    template->reference = reference;
    template->object = node_member(root, "object");
    if (!template->object.json) fail(from, "\"%s\" is not a Tiled template", reference);
    if (node_member(template->object, "template").json)
        fail(template->object.place, "a template cannot use a template, which could make a cycle");
    if (tileset.json) tiled_read_tileset(tiled, tileset, &template->tileset);
    *PUSH(tiled->templates) = template;
    return template;
}

static void read_points(Node list, Points *points)
{
    if (node_is(list, NODE_LIST)) {
        for (size_t i = 0; i < node_count(list); i++) {
            Node point = node_item(list, i);
            *PUSH(*points) = (Point){node_number(point, "x", 0), node_number(point, "y", 0)};
        }
        return;
    }
    Strings numbers = split(node_text(list, "points", ""), " ,");
    for (size_t i = 0; i < numbers.count; i += 2) {
        Point point;
        if (i + 1 == numbers.count || !parse_decimal(numbers.items[i], &point.x) ||
            !parse_decimal(numbers.items[i + 1], &point.y) ||
            fmax(fabs(point.x), fabs(point.y)) > LIMIT_COORDINATE)
            fail(list.place, "the points of a %s should be pairs such as \"0,0 8,0\"", list.name);
        *PUSH(*points) = point;
    }
}

/* An ellipse, or a capsule: a rectangle whose corners have these radii. */
static void add_rounded(Object *object, double radius_x, double radius_y)
{
    for (int i = 0; i < ROUND_POINTS; i++) {
        double angle = (i + 0.5) * 2 * PI / ROUND_POINTS, across = cos(angle), down = sin(angle);
        *PUSH(object->outline) =
            (Point){(across > 0 ? object->w - radius_x : radius_x) + radius_x * across,
                    (down > 0 ? object->h - radius_y : radius_y) + radius_y * down};
    }
}

static void read_form(Instance instance, Object *object)
{
    if (is_marked(instance, "polygon") || is_marked(instance, "polyline")) {
        const char *key = is_marked(instance, "polygon") ? "polygon" : "polyline";
        object->form = is_marked(instance, "polygon") ? FORM_POLYGON : FORM_LINE;
        read_points(node_member(stating(instance, key), key), &object->outline);
    } else if (is_marked(instance, "ellipse")) {
        object->form = FORM_ELLIPSE;
        add_rounded(object, object->w / 2, object->h / 2);
    } else if (is_marked(instance, "capsule")) {
        object->form = FORM_ELLIPSE;
        add_rounded(object, fmin(object->w, object->h) / 2, fmin(object->w, object->h) / 2);
    } else if (is_marked(instance, "text")) {
        object->form = FORM_TEXT;
    } else if (is_marked(instance, "point") || (object->w == 0 && object->h == 0)) {
        object->form = FORM_POINT;
        object->w = object->h = 0;
    }
}

/* Takes what a tile object inherits, and moves x and y from its anchor to its top left. */
static void apply_tile(Object *object, TileRef ref, const Document *document)
{
    const char *alignment = ref.tileset->alignment;
    int tile_w, tile_h;
    Layer grid = {.cell_w = document->cell_w, .cell_h = document->cell_h};
    tile_size(ref, &grid, &tile_w, &tile_h);
    if (object->w == 0) object->w = tile_w;
    if (object->h == 0) object->h = tile_h;
    if (!*alignment || !strcmp(alignment, "unspecified")) alignment = "bottomleft";
    double across = strstr(alignment, "left") ? 0 : strstr(alignment, "right") ? 1 : 0.5;
    double down = strstr(alignment, "top") ? 0 : strstr(alignment, "bottom") ? 1 : 0.5;
    object->x = object->w * ((double)ref.tileset->offset_x / tile_w - across);
    object->y = object->h * ((double)ref.tileset->offset_y / tile_h - down);
    object->placement = placement_in_box(ref, &grid, (Point){object->w, object->h});
    object->placement.corner.x -= object->w * across;
    object->placement.corner.y -= object->h * down;

    object->is_sprite = true;
    object->flips = ref.flips & (FLIP_X | FLIP_Y);
    if (!*object->class_name) object->class_name = ref.tile->class_name;
    properties_inherit(&object->properties, document, object->class_name);
    for (size_t i = 0; i < ref.tile->properties.count; i++)
        *PUSH(object->properties) = ref.tile->properties.items[i];
}

static void read_tile_object(const Document *document, Instance instance, const Template *template,
                             Object *object)
{
    uint32_t cell = (uint32_t)node_integer(stating(instance, "gid"), "gid", 0, UINT32_MAX, 0);
    if (!(cell & CELL_NUMBER)) return;
    bool is_own = node_member(instance.own, "gid").json || !template;
    TileRef ref = is_own
                      ? document_tile(document, cell)
                      : tileset_look_up(template->tileset.first ? &template->tileset : NULL, cell);
    if (!ref.tileset)
        fail(object->place, "no tileset holds tile %u, which an object uses", cell & CELL_NUMBER);
    apply_tile(object, ref, document);
    object->tileset = ref.tileset;
    object->cell = cell;
}

/* Rounds away the error of a quarter turn, so that it stays on the grid. */
static double tidy(double value)
{
    return round(value * 65536) / 65536;
}

static Point turned(Point point, double degrees, Point anchor)
{
    double cosine = cos(degrees * PI / 180), sine = sin(degrees * PI / 180);
    return (Point){tidy(anchor.x + point.x * cosine - point.y * sine),
                   tidy(anchor.y + point.x * sine + point.y * cosine)};
}

/* Turns the object about its anchor, puts that at `anchor`, and finds its bounds. */
static void place_object(Object *object, Point anchor, double degrees)
{
    const Placement *tile = &object->placement;
    if (object->tileset)
        object->placement = (Placement){turned(tile->corner, degrees, anchor),
                                        turned(tile->across, degrees, (Point){0, 0}),
                                        turned(tile->down, degrees, (Point){0, 0})};
    if (!object->outline.count && degrees != 0)
        for (int corner = 0; corner < 4; corner++)
            *PUSH(object->outline) =
                (Point){corner == 1 || corner == 2 ? object->w : 0, corner >= 2 ? object->h : 0};
    if (!object->outline.count) {
        object->x += anchor.x;
        object->y += anchor.y;
        return;
    }
    Point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < object->outline.count; i++) {
        Point *point = &object->outline.items[i];
        *point = turned((Point){object->x + point->x, object->y + point->y}, degrees, anchor);
        low = (Point){fmin(low.x, point->x), fmin(low.y, point->y)};
        high = (Point){fmax(high.x, point->x), fmax(high.y, point->y)};
    }
    bool keeps_size = object->form == FORM_ELLIPSE && degrees == 0;
    object->x = keeps_size ? object->x + anchor.x : low.x;
    object->y = keeps_size ? object->y + anchor.y : low.y;
    if (keeps_size) return;
    object->w = high.x - low.x;
    object->h = high.y - low.y;
}

/* NOLINTNEXTLINE(misc-no-recursion): a tileset's shapes cannot use templates */
void tiled_read_objects(Tiled *tiled, Node group, Objects *objects, bool are_shapes)
{
    Node nodes = node_member(group, "objects");
    for (size_t i = 0; i < node_count(nodes); i++) {
        Node node = node_item(nodes, i);
        const char *reference = node_text(node, "template", NULL);
        if (reference && are_shapes)
            fail(node.place,
                 "a tile's shape cannot use the template \"%s\", which could make a "
                 "cycle: detach it in Tiled",
                 reference);
        const Template *template = reference ? load_template(tiled, node.place, reference) : NULL;
        Instance instance = {node, template ? template->object
                                            : (Node){.place = node.place, .name = "object"}};

        Object *object = objects_add(tiled->document, objects, node.place);
        object->id = node_text(node, "id", "");
        object->name = node_text(stating(instance, "name"), "name", "");
        object->class_name = *tiled_class(node) ? tiled_class(node) : tiled_class(instance.base);
        object->w = number_of(instance, "width");
        object->h = number_of(instance, "height");
        if (object->w < 0 || object->h < 0) fail(node.place, "an object has a negative size");
        if (!are_shapes) read_tile_object(tiled->document, instance, template, object);
        if (!object->tileset)
            properties_inherit(&object->properties, tiled->document, object->class_name);
        tiled_read_properties(tiled, instance.base, &object->properties);
        tiled_read_properties(tiled, node, &object->properties);
        read_form(instance, object);
        place_object(object, (Point){node_number(node, "x", 0), node_number(node, "y", 0)},
                     number_of(instance, "rotation"));
    }
}
