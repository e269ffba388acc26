/* What to offer when it is not plain what collides. */
#include <string.h>

#include "base/text.h"
#include "level/rules.h"

enum { MOST_CANDIDATES = 32 };

typedef struct Candidates {
    struct {
        const char *flag, *unit;
        size_t count;
    } items[MOST_CANDIDATES];
    size_t count;
    bool overflowed;
} Candidates;

const char *tile_description(TileRef ref)
{
    if (ref.tileset->holds == HOLDS_COLOURS)
        return text_format("colour %06x", (unsigned)ref.tile->rgb);
    const char *noun = ref.tileset->holds == HOLDS_VALUES ? "value" : "tile";
    const char *text = text_format("%s %u", noun, (unsigned)ref.id);
    if (*ref.tile->class_name) text = text_format("%s (%s)", text, ref.tile->class_name);
    if (*ref.tileset->name) text = text_format("%s of \"%s\"", text, ref.tileset->name);
    return text;
}

static void offer(Candidates *candidates, const char *flag, size_t count, const char *unit)
{
    size_t at = 0;
    while (at < candidates->count && strcmp(candidates->items[at].flag, flag) != 0) at++;
    if (at == MOST_CANDIDATES) {
        candidates->overflowed = true;
        return;
    }
    candidates->count += at == candidates->count;
    candidates->items[at].flag = flag;
    candidates->items[at].unit = unit;
    candidates->items[at].count += count;
}

static void offer_rule(Candidates *candidates, const char *rule, size_t count, const char *unit)
{
    offer(candidates, text_format("--solid %s", shell_word(rule)), count, unit);
}

static void offer_properties(Candidates *candidates, const Properties *properties, size_t count,
                             const char *unit)
{
    for (size_t i = 0; i < properties->count && !candidates->overflowed; i++) {
        const Property *property = &properties->items[i];
        if (!property_is_on(property->value) || strchr(property->value, '\n')) continue;
        offer_rule(candidates,
                   same_name(property->value, "true")
                       ? text_format("property:%s", property->name)
                       : text_format("property:%s=%s", property->name, property->value),
                   count, unit);
    }
}

static void offer_tile(Candidates *candidates, TileRef ref, size_t count)
{
    const Tile *tile = ref.tile;
    if (ref.tileset->holds == HOLDS_COLOURS)
        offer_rule(candidates, text_format("colour:%06x", (unsigned)tile->rgb), count, "cell");
    else if (*tile->class_name)
        offer_rule(candidates,
                   text_format("%s:%s", ref.tileset->holds == HOLDS_VALUES ? "value" : "class",
                               tile->class_name),
                   count, "cell");
    else if (ref.tileset->holds == HOLDS_VALUES)
        offer_rule(candidates, text_format("value:%u", (unsigned)ref.id), count, "cell");
    if (tile->shapes.count) offer_rule(candidates, "shapes", count, "cell");
    offer_properties(candidates, &tile->properties, count, "cell");
}

static void offer_layer(Candidates *candidates, const Document *document, const Layer *layer)
{
    size_t areas = 0;
    for (size_t i = 0; i < layer->objects.count; i++)
        areas += object_has_area(&layer->objects.items[i]);
    if (!areas && !layer->filled) return;
    const char *name = layer_unique_name(document, layer);
    if (areas)
        offer_rule(candidates, text_format("objects:%s", name), areas, "object");
    else if (document->layers.count == 1)
        offer_rule(candidates, "any", layer->filled, "cell");
    else
        offer(candidates, text_format("--layer %s --solid any", shell_word(name)), layer->filled,
              "cell");
}

const char *candidates_list(const Document *document, const bool *among)
{
    Candidates *candidates = allocate(1, sizeof *candidates);
    uint32_t last_tile = 0;
    for (size_t i = 0; i < document->layers.count && !candidates->overflowed; i++)
        if (!among || among[i]) offer_layer(candidates, document, &document->layers.items[i]);
    for (size_t i = 0; i < document->layers.count && !candidates->overflowed; i++) {
        const Layer *layer = &document->layers.items[i];
        if (among && !among[i]) continue;
        for (size_t use = 0; use < layer->uses.count && !candidates->overflowed; use++) {
            TileRef ref = document_tile(document, layer->uses.items[use].cell);
            offer_tile(candidates, ref, layer->uses.items[use].count);
            if (ref.tileset->holds == HOLDS_TILES && ref.id > last_tile) last_tile = ref.id;
        }
        for (size_t at = 0; at < layer->objects.count; at++) {
            const Object *object = &layer->objects.items[at];
            if (object_has_area(object) && *object->class_name)
                offer_rule(candidates, text_format("objects:%s", object->class_name), 1, "object");
        }
    }

    Buffer text = {0};
    for (size_t i = 0; i < candidates->count; i++)
        buffer_print(&text, "\n  %-44s %zu %s%s", candidates->items[i].flag,
                     candidates->items[i].count, candidates->items[i].unit,
                     plural(candidates->items[i].count));
    if (last_tile)
        buffer_print(&text, "\n  %-44s the ids in use reach %u", "--solid tiles:FIRST-LAST",
                     (unsigned)last_tile);
    if (candidates->overflowed) buffer_print(&text, "\n  and more, which `thud info` lists");
    return text.size ? text.data
                     : "\n  (nothing: the level has no cells and no objects with an area)";
}
