/* GB Studio's scenes: a scene.gbsres, or those inside an older .gbsproj. */
#include "read/gb_studio.h"

#include <string.h>

#include "base/text.h"

enum { CELL_SIZE = 8, VALUES = 256, SIDE_BITS = 0x0F, LADDER = 0x10 };

typedef struct Scene {
    Place place;
    const char *name;
    uint32_t *cells;
    size_t size, count; /* cells in the scene, and in its data so far */
} Scene;

static void add_run(Scene *scene, uint32_t value, size_t length)
{
    if (value && scene->count + length > scene->size)
        fail(scene->place, "%s has collisions beyond its %zu cells: open and save it in GB Studio",
             scene->name, scene->size);
    for (size_t i = 0; value && i < length; i++) scene->cells[scene->count + i] = value;
    scene->count = scene->count + length > scene->size ? scene->size : scene->count + length;
}

/* Two hex digits of value, then '!' for one cell or a hex count and '+'. */
static void read_runs(Scene *scene, const char *text)
{
    for (const char *at = text; *at; at++) {
        const char *start = at;
        size_t length = 0;
        bool has_value = hex_digit(at[0]) >= 0 && hex_digit(at[1]) >= 0;
        for (at += has_value ? 2 : 0; has_value && hex_digit(*at) >= 0 && length <= LIMIT_CELLS;
             at++)
            length = length * 16 + (size_t)hex_digit(*at);
        if (!has_value || *at != (at == start + 2 ? '!' : '+'))
            fail(scene->place, "%s has a broken run in its collisions, \"%.12s\" at character %td",
                 scene->name, start, start - text + 1);
        add_run(scene, (uint32_t)(hex_digit(start[0]) * 16 + hex_digit(start[1])),
                *at == '!' ? 1 : length);
    }
}

static void read_array(Scene *scene, Node values, bool as_bits)
{
    for (size_t i = 0; i < node_count(values); i++) {
        /* A gap in the editor's array is saved as null. */
        Node item = node_item(values, i);
        uint32_t value = item.json ? (uint32_t)node_as_integer(item, 0, VALUES - 1) : 0;
        if (!as_bits) add_run(scene, value, 1);
        for (int bit = 0; as_bits && bit < 8; bit++)
            add_run(scene, value >> bit & 1 ? SIDE_BITS : 0, 1);
    }
}

/* GB Studio names the cell's sides, and Thud the body's. */
static unsigned sides_stopped(unsigned value)
{
    return (value & 1 ? THUD_BOTTOM : 0U) | (value & 2 ? THUD_TOP : 0U) |
           (value & 4 ? THUD_RIGHT : 0U) | (value & 8 ? THUD_LEFT : 0U);
}

static int kind_of_value(Kinds *kinds, const char *type, unsigned value, Place place)
{
    static const int slopes[] = {THUD_KIND_SLOPE_RIGHT,      THUD_KIND_SLOPE_LEFT,
                                 THUD_KIND_SLOPE_LOW_RIGHT,  THUD_KIND_SLOPE_LOW_LEFT,
                                 THUD_KIND_SLOPE_HIGH_RIGHT, THUD_KIND_SLOPE_HIGH_LEFT};
    static const struct {
        unsigned value;
        int kind;
    } corners[] = {{0x15, THUD_KIND_CEILING_LEFT},
                   {0x19, THUD_KIND_CEILING_RIGHT},
                   {0x16, THUD_KIND_SLOPE_LEFT},
                   {0x1A, THUD_KIND_SLOPE_RIGHT}};
    unsigned extra = value >> 4;
    /* Version 2 numbered the types. */
    bool is_platform = name_among(type, "platform 1");
    if (!extra) return kind_reshaped(kinds, THUD_KIND_SOLID, sides_stopped(value), place);
    if (is_platform && extra == LADDER >> 4)
        return kind_reshaped(kinds, THUD_KIND_LADDER, sides_stopped(value), place);
    if (is_platform && extra - 2 < COUNT_OF(slopes)) {
        /* Its engine stops a head only at a cell's bottom side, and a slope usually has none. */
        int slope = slopes[extra - 2];
        if (sides_stopped(value) & THUD_TOP) return slope;
        return kind_find_or_make(kinds, text_format("one-way-%s", kinds->items[slope].name), place);
    }
    for (size_t i = 0; name_among(type, "adventure 2") && i < COUNT_OF(corners); i++)
        if (corners[i].value == value) return corners[i].kind;

    const char *name = text_format("value-%02x", value);
    note(place, "value 0x%02X has no standard meaning in a %s scene, so it is the kind \"%s\"",
         value, type, name);
    return kind_define(kinds, name, (ThudTrait)sides_stopped(value), 0, place);
}

static void name_values(Document *document, const Scene *scene, const char *type)
{
    bool used[VALUES] = {0};
    for (size_t i = 0; i < scene->size; i++) used[scene->cells[i]] = true;
    for (unsigned value = 1; value < VALUES; value++) {
        if (!used[value]) continue;
        int kind = kind_of_value(&document->kinds, type, value, scene->place);
        tileset_add_tile(document->tilesets.items, value, document->kinds.items[kind].name)->kind =
            kind;
    }
}

/* It is the last layer, so that the others keep their numbers. They have no pictures to hide. */
static void read_background(const Studio *studio, Node scene)
{
    const char *id = node_text(scene, "backgroundId", "");
    Nodes backgrounds = *id ? studio_assets(studio, "backgrounds", "backgrounds") : (Nodes){0};
    const char *name = node_text(studio_find(&backgrounds, id), "filename", NULL);
    if (!name) return;
    Layer *layer = document_add_layer(studio->document, LAYER_ART, "background",
                                      IN_FILE(studio->document->path));
    PUSH(layer->decals)->art = (Art){.file = text_format("%sassets/backgrounds/", studio->root),
                                     .reference = name,
                                     .key_rgb = -1};
}

static void read_scene(Document *document, Node node, Node project)
{
    Studio studio = studio_of(document, project);
    const char *version = project.json ? node_text(project, "_version", "1") : NULL;
    Scene scene = {.place = IN_FILE(document->path),
                   .name = text_format("scene \"%s\"", document->level_name)};
    Node collisions = node_member(node, "collisions");
    node.name = scene.name;
    document->cell_w = document->cell_h = CELL_SIZE;
    document->states_cell_size = document->spells_kinds = true;
    const Chunk *chunk = document_add_grid(document, node_size(node, "width", INT32_MAX),
                                           node_size(node, "height", INT32_MAX), 0, scene.place);
    document->layers.items->name = document->layers.items->path = "collisions";
    scene.cells = chunk->cells;
    scene.size = (size_t)chunk->cols * (size_t)chunk->rows;

    if (node_is(collisions, NODE_TEXT))
        read_runs(&scene, node_as_text(collisions));
    else
        read_array(&scene, collisions,
                   version && (*version < '2' && (!*version || !version[1] || version[1] == '.')));
    if (scene.count && scene.count < scene.size)
        note(scene.place,
             "%s has collisions for %zu of its %zu cells; the rest are empty, as in GB Studio",
             scene.name, scene.count, scene.size);
    name_values(document, &scene, node_text(node, "type", "TOPDOWN"));
    read_gb_studio_objects(&studio, node);
    read_background(&studio, node);
}

void read_gb_studio_scene(Document *document, Node scene, const ReadRequest *request)
{
    const char *type = node_text(scene, "_resourceType", "scene");
    if (strcmp(type, "scene") != 0)
        fail(scene.place,
             "this is a GB Studio %s, not a scene: give a project/scenes/NAME/scene.gbsres", type);
    document->format = "GB Studio scene";
    *PUSH(document->level_names) = node_text(scene, "name", "");
    document_choose_level(document, request);
    read_scene(document, scene, (Node){.name = "project"});
}

void read_gb_studio_project(Document *document, Node project, const ReadRequest *request)
{
    Node scenes = node_member(project, "scenes");
    document->format = "GB Studio project";
    for (size_t i = 0; i < node_count(scenes); i++) {
        const char *name = node_text(node_item(scenes, i), "name", "");
        *PUSH(document->level_names) = *name ? name : text_format("Scene %zu", i + 1);
    }
    read_scene(document, node_item(scenes, document_choose_level(document, request)), project);
}
