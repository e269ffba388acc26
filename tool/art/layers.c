#include "art/layers.h"

#include <string.h>

#include "base/text.h"
#include "level/markers.h"
#include "level/rules.h"

/* The tileset that `thud new` writes, whose tiles stand for kinds. */
#define MARKER_TILESET "kinds"

enum { MOST_PIXELS = 1 << 25, FEW_TILES = 8 };

const Option layer_options[] = {
    {"draw", 0, "LAYER", "draw it, though it is hidden or looks like markers;\nmay be repeated"},
    {"hide", 0, "LAYER", "leave it out; may be repeated"},
    {NULL, 0, NULL, NULL}};

static const Tileset *tileset_of(const Document *document, const Layer *layer, size_t use)
{
    return document_tile(document, layer->uses.items[use].cell).tileset;
}

static bool has_pictures(const Document *document, const Layer *layer)
{
    for (size_t i = 0; i < layer->decals.count; i++)
        if (layer->decals.items[i].art.reference) return true;
    for (size_t i = 0; i < layer->uses.count; i++) {
        TileRef ref = document_tile(document, layer->uses.items[i].cell);
        if (ref.tileset->art.reference || ref.tile->art.reference) return true;
    }
    return false;
}

static bool uses_tileset(const Document *document, const Layer *layer, const Tileset *tileset)
{
    for (size_t i = 0; i < layer->uses.count; i++)
        if (tileset_of(document, layer, i) == tileset) return true;
    return false;
}

static bool is_all_kinds(const Document *document, const Layer *layer)
{
    for (size_t i = 0; i < layer->uses.count; i++) {
        const Tileset *tileset = tileset_of(document, layer, i);
        if (!tileset->art.reference || strcmp(tileset->name, MARKER_TILESET) != 0 ||
            !same_letters(path_name(tileset->art.reference), MARKER_TILESET ".png"))
            return false;
    }
    return layer->uses.count != 0;
}

/* An IntGrid's pictures are its auto-layer's, whatever it is called. */
static bool is_for_collision(const Layer *layer)
{
    return layer->type == LAYER_CELLS && !layer->is_data &&
           (layer_is_named_collision(layer) || name_among(layer->class_name, "collision"));
}

/* Beside other art, a collision layer is art only if it is opaque and has many of that art's
 * tiles. */
static bool looks_like_markers(const Document *document, const Layer *layer, const bool *drawn)
{
    bool has_other_art = false, shares_tiles = false;
    for (size_t i = 0; i < document->layers.count; i++) {
        const Layer *other = &document->layers.items[i];
        if (!drawn[i] || is_for_collision(other)) continue;
        has_other_art = true;
        shares_tiles |= layer->uses.count > FEW_TILES &&
                        uses_tileset(document, other, tileset_of(document, layer, 0));
    }
    return has_other_art && (!shares_tiles || layer->opacity < 1);
}

static _Noreturn void fail_no_layer(const Document *document, const char *name)
{
    Buffer names = {0};
    for (size_t i = 0; i < document->layers.count; i++)
        buffer_print(&names, "\n  %s", shell_word(document->layers.items[i].path));
    fail(IN_FILE(document->path), "there is no layer \"%s\". The layers are:%s", name,
         buffer_text(&names));
}

static bool *named_by(const Run *run, const Document *document, const char *option)
{
    bool *found = allocate(document->layers.count, sizeof *found);
    Strings names = option_values(run, option);
    for (size_t i = 0; i < names.count; i++)
        if (!layers_find_any(document, names.items[i], found) && !document->is_room)
            fail_no_layer(document, names.items[i]);
    return found;
}

static bool some_room_has(const World *world, const char *name)
{
    for (size_t i = 0; i < world->rooms.count; i++) {
        const Document *document = world->rooms.items[i].level->document;
        if (layers_find_any(document, name, allocate(document->layers.count, sizeof(bool))))
            return true;
    }
    return false;
}

void art_check_layer_names(const Run *run, const World *world)
{
    for (const Option *option = layer_options; option->name; option++) {
        Strings names = option_values(run, option->name);
        for (size_t i = 0; i < names.count; i++)
            if (!some_room_has(world, names.items[i]))
                fail_no_layer(world->rooms.items->level->document, names.items[i]);
    }
}

const bool *art_layers(const Run *run, const Document *document)
{
    const Layer *layers = document->layers.items;
    const bool *asked = named_by(run, document, "draw"), *hidden = named_by(run, document, "hide"),
               *spawns = layers_for_objects(run, document);
    bool *drawn = allocate(document->layers.count, sizeof *drawn), any = false;
    for (size_t i = 0; i < document->layers.count; i++)
        drawn[i] =
            !hidden[i] && has_pictures(document, &layers[i]) &&
            (asked[i] || (layers[i].visible && !spawns[i] && !is_all_kinds(document, &layers[i])));
    for (size_t i = 0; i < document->layers.count; i++) {
        if (drawn[i] && !asked[i] && is_for_collision(&layers[i]) &&
            looks_like_markers(document, &layers[i], drawn)) {
            note(layers[i].place, "left out layer \"%s\" as markers; --draw %s shows it",
                 layers[i].path, shell_word(layer_unique_name(document, &layers[i])));
            drawn[i] = false;
        }
        any |= drawn[i];
    }
    return any ? drawn : NULL;
}

Drawing art_begin(const Document *document, const bool *layers, Point origin, double width,
                  double height)
{
    if (width * height > MOST_PIXELS || width > LIMIT_SIDE || height > LIMIT_SIDE)
        fail(IN_FILE(document->path),
             "its picture is too big at %.0fx%.0f px: the limit is %d pixels, and %d a side", width,
             height, MOST_PIXELS, LIMIT_SIDE);
    return (Drawing){document, canvas_make((int)width, (int)height, 0), origin, 1, layers, NULL,
                     NULL};
}
