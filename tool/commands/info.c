#include <string.h>

#include "base/text.h"
#include "commands/commands.h"
#include "level/census.h"
#include "level/rules.h"
#include "picture/legend.h"

enum { MOST_LINES = 200 }; /* under one heading */

static const Option options[] = {
    {"png", 0, "FILE", "also draw the tiles in use, with their ids and counts"},
    {NULL, 0, NULL, NULL}};

/* Lines that are counted as they repeat. */
typedef struct Tally {
    LIST(struct TallyLine {
        const char *text;
        size_t count;
    })
    lines;
    bool overflowed;
} Tally;

static void tally_add(Tally *tally, const char *text, size_t count)
{
    size_t at = 0;
    while (at < tally->lines.count && strcmp(tally->lines.items[at].text, text) != 0) at++;
    if (at == MOST_LINES) {
        tally->overflowed = true;
        return;
    }
    if (at == tally->lines.count) PUSH(tally->lines)->text = text;
    tally->lines.items[at].count += count;
}

static void tally_print(Buffer *out, const char *heading, const Tally *tally)
{
    if (tally->lines.count) buffer_print(out, "\n%s\n", heading);
    for (size_t i = 0; i < tally->lines.count; i++)
        buffer_print(out, "  %-40s %zu cell%s\n", tally->lines.items[i].text,
                     tally->lines.items[i].count, plural(tally->lines.items[i].count));
    if (tally->overflowed) buffer_print(out, "  and more\n");
}

static const char *property_text(const Property *property)
{
    return text_format("%s=%.*s", property->name, (int)(strcspn(property->value, "\r\n") % 200),
                       property->value);
}

static void print_properties(Buffer *out, const Properties *properties)
{
    for (size_t i = 0; i < properties->count && i < MOST_LINES; i++)
        buffer_print(out, ", %s", property_text(&properties->items[i]));
    buffer_add_byte(out, '\n');
}

static void print_overview(Buffer *out, const Document *document)
{
    buffer_print(out, "%s: %s, ", document->path, document->format);
    if (*document->level_name) buffer_print(out, "level \"%s\", ", document->level_name);
    if (document->infinite)
        buffer_print(out, "infinite");
    else
        buffer_print(out, "%dx%d px", document->width, document->height);
    print_properties(out, &document->properties);
    if (document->level_names.count > 1) buffer_print(out, "\nLevels (--level)\n");
    for (size_t i = 0; document->level_names.count > 1 && i < document->level_names.count; i++)
        buffer_print(out, "  %s\n", document->level_names.items[i]);
}

static void print_layer(Buffer *out, const Layer *layer, size_t number)
{
    buffer_print(out, "  #%zu \"%s\": ", number, layer->path);
    if (layer->type == LAYER_CELLS)
        buffer_print(out, "%zu cell%s of %dx%d px", layer->filled, plural(layer->filled),
                     layer->cell_w, layer->cell_h);
    else if (layer->type == LAYER_OBJECTS)
        buffer_print(out, "%zu object%s", layer->objects.count, plural(layer->objects.count));
    else
        buffer_print(out, "art");
    if (layer->filled)
        buffer_print(out, " in columns %d to %d and rows %d to %d", layer->first_col,
                     layer->last_col, layer->first_row, layer->last_row);
    if (*layer->class_name) buffer_print(out, ", class %s", layer->class_name);
    if (!layer->visible) buffer_print(out, ", hidden");
    if (layer->offset_x != 0 || layer->offset_y != 0)
        buffer_print(out, ", offset %g,%g", layer->offset_x, layer->offset_y);
    print_properties(out, &layer->properties);
}

static void tally_tile(TileRef ref, size_t count, Tally *values, Tally *classes, Tally *properties)
{
    const Tile *tile = ref.tile;
    if (ref.tileset->holds != HOLDS_TILES) {
        const char *text = tile_description(ref);
        bool adds_colour = tile->has_colour && ref.tileset->holds == HOLDS_VALUES;
        tally_add(values,
                  adds_colour ? text_format("%s, colour %06x", text, (unsigned)tile->rgb) : text,
                  count);
    } else if (*tile->class_name) {
        tally_add(classes, tile->class_name, count);
    }
    for (size_t i = 0; i < tile->properties.count && !properties->overflowed; i++)
        tally_add(properties, property_text(&tile->properties.items[i]), count);
}

static void print_tiles(Buffer *out, const Document *document)
{
    Tally tilesets = {0}, values = {0}, classes = {0}, properties = {0}, shapes = {0};
    for (size_t i = 0; i < document->layers.count; i++) {
        const Layer *layer = &document->layers.items[i];
        for (size_t use = 0; use < layer->uses.count; use++) {
            TileRef ref = document_tile(document, layer->uses.items[use].cell);
            size_t count = layer->uses.items[use].count;
            tally_tile(ref, count, &values, &classes, &properties);
            if (ref.tileset->holds == HOLDS_TILES && *ref.tileset->name)
                tally_add(&tilesets, ref.tileset->name, count);
            if (ref.tile->shapes.count) tally_add(&shapes, tile_description(ref), count);
        }
    }
    /* A class that no cell uses yet is still worth knowing of. */
    for (size_t i = 0; i < document->tilesets.count; i++) {
        const Tileset *tileset = &document->tilesets.items[i];
        for (size_t at = 0; at < tileset->tiles.count && !document->spells_kinds &&
                            at < LIMIT_DIFFERENT_TILES / document->tilesets.count;
             at++)
            tally_tile(
                (TileRef){tileset, &tileset->tiles.items[at], tileset->tiles.items[at].id, 0}, 0,
                &values, &classes, &properties);
    }
    tally_print(out, "Tilesets (--solid tiles:TILESET:FIRST-LAST)", &tilesets);
    tally_print(out, "Values (--solid value:VALUE, --solid colour:RRGGBB)", &values);
    tally_print(out, "Tile classes (--solid class:NAME)", &classes);
    tally_print(out, "Tile properties (--solid property:NAME=VALUE)", &properties);
    tally_print(out, "Tiles with collision shapes (--solid shapes)", &shapes);
}

static void print_ids(Buffer *out, const Document *document, const Layer *layer)
{
    enum { IN_LINE = 8, MOST_IDS = MOST_LINES * IN_LINE };
    Census census = census_take(document, layer, NULL);
    const Tileset *tileset = NULL;
    size_t in_line = 0;
    for (size_t i = 0; i < census.count && i < MOST_IDS; i++) {
        TileRef ref = census.items[i].ref;
        if (ref.tileset->holds != HOLDS_TILES) continue;
        if (ref.tileset != tileset) {
            buffer_print(out, "%s\nTile ids and their cells in \"%s\"%s (--solid tiles:ID,ID)",
                         tileset ? "\n" : "", layer->path,
                         *ref.tileset->name ? text_format(", of \"%s\"", ref.tileset->name) : "");
            tileset = ref.tileset;
            in_line = 0;
        }
        buffer_print(out, "%s%u (%zu)", in_line++ % IN_LINE ? ", " : "\n  ", (unsigned)ref.id,
                     census.items[i].count);
    }
    if (tileset) buffer_print(out, census.count > MOST_IDS ? "\n  and more\n" : "\n");
}

static void print_objects(Buffer *out, const Layer *layer)
{
    static const char *const forms[] = {"rectangle", "point",    "ellipse",
                                        "polygon",   "polyline", "text"};
    if (layer->objects.count)
        buffer_print(out, "\nObjects of \"%s\" (--solid objects:NAME, or else spawns)\n",
                     layer->path);
    for (size_t i = 0; i < layer->objects.count; i++) {
        const Object *object = &layer->objects.items[i];
        buffer_print(out, "  %s", object_type_name(object, layer));
        if (*object->class_name && *object->name) buffer_print(out, " \"%s\"", object->name);
        buffer_print(out, ": %s at %g,%g", forms[object->form], object->x, object->y);
        if (object->form != FORM_POINT) buffer_print(out, ", %gx%g", object->w, object->h);
        print_properties(out, &object->properties);
    }
}

static void info(Run *run)
{
    const Document *document = level_read_document(run, true);
    Buffer out = {0};
    print_overview(&out, document);
    buffer_print(&out, "\nLayers, from the bottom (--layer)\n");
    for (size_t i = 0; i < document->layers.count; i++)
        print_layer(&out, &document->layers.items[i], i + 1);
    print_tiles(&out, document);
    for (size_t i = 0; i < document->layers.count; i++)
        print_ids(&out, document, &document->layers.items[i]);
    for (size_t i = 0; i < document->layers.count; i++)
        print_objects(&out, &document->layers.items[i]);
    make_printable(out.data);

    Outputs outputs = {0};
    const char *png = option_value(run, "png");
    if (png) output_add(&outputs, png, legend_draw(document));
    if (!png || strcmp(png, "-") != 0) output_add(&outputs, "-", out);
    outputs_commit(&outputs, &run->inputs, run->out);
}

const Command info_command = {.name = "info",
                              .operand = "LEVEL",
                              .usage = "[--level NAME] [--png FILE]",
                              .summary =
                                  "Lists a level's layers, tiles, classes, properties and objects.",
                              .options = {options, read_options},
                              .run = info};
