#include "level/markers.h"

#include <string.h>

#include "base/text.h"
#include "read/placement.h"

/* A name that an object layer shares with a tile layer means the objects. */
const bool *layers_for_objects(const Run *run, const Document *document)
{
    size_t count = document->layers.count;
    Strings names = option_values(run, "objects");
    bool *chosen = allocate(count, sizeof *chosen);
    for (size_t i = 0; i < names.count; i++) {
        if (same_name(names.items[i], "none")) continue;
        bool *found = allocate(count, sizeof *found), has_objects = false, is_there = false;
        for (size_t at = 0; document->is_room && !is_there && at < count; at++)
            is_there = layer_has_name(document, &document->layers.items[at], names.items[i]);
        if (document->is_room && !is_there) continue;
        layers_find(document, names.items[i], found);
        for (size_t at = 0; at < count; at++)
            has_objects |= found[at] && document->layers.items[at].type == LAYER_OBJECTS;
        for (size_t at = 0; at < count; at++)
            chosen[at] |=
                found[at] && (!has_objects || document->layers.items[at].type == LAYER_OBJECTS);
    }
    return chosen;
}

static void describe(Object *object, const Document *document, const Layer *layer, TileRef ref)
{
    const Tileset *tileset = ref.tileset;
    Placement placement = placement_in_cell(ref, layer);
    Bounds drawn = placement_bounds(&placement);
    object->class_name = ref.tile->class_name;
    if (!*object->class_name)
        object->class_name =
            text_format("%s-%u", *tileset->name ? tileset->name : "tile", (unsigned)ref.id);
    object->x = drawn.x;
    object->y = drawn.y;
    object->w = drawn.w;
    object->h = drawn.h;
    object->is_sprite = true;
    object->flips = ref.flips & (FLIP_X | FLIP_Y);
    properties_inherit(&object->properties, document, object->class_name);
    for (size_t i = 0; i < ref.tile->properties.count; i++)
        *PUSH(object->properties) = ref.tile->properties.items[i];
}

/* One for each of the layer's uses, as it would be in the top-left cell. A use that is no marker
 * has no class. */
static const Object *describe_uses(const Document *document, const Layer *layer,
                                   const Verdict *verdicts)
{
    Object *described = allocate(layer->uses.count, sizeof *described);
    for (size_t i = 0; i < layer->uses.count; i++) {
        const Use *use = &layer->uses.items[i];
        TileRef ref = document_tile(document, use->cell);
        if (ref.tile->kind == THUD_KIND_EMPTY || (verdicts && verdicts[i].kind > THUD_KIND_EMPTY))
            continue;
        described[i] = (Object){.name = "", .id = "", .place = layer->place};
        describe(&described[i], document, layer, ref);
        if (ref.flips & FLIP_DIAGONAL)
            warn(layer->place,
                 "layer \"%s\", column %d, row %d: a spawn can be flipped, but not turned",
                 layer->path, use->col, use->row);
    }
    return described;
}

static Objects find_markers(const Document *document, const Layer *layer, const Verdict *verdicts,
                            size_t object_count)
{
    const Object *described = describe_uses(document, layer, verdicts);
    Objects markers = {0};
    for (size_t i = 0; i < layer->chunks.count; i++) {
        const Chunk *chunk = &layer->chunks.items[i];
        const uint32_t *cell = chunk->cells;
        for (int row = chunk->row; row < chunk->row + chunk->rows; row++)
            for (int col = chunk->col; col < chunk->col + chunk->cols; col++, cell++) {
                if (!(*cell & CELL_NUMBER)) continue;
                Object marker = described[layer_use_index(layer, *cell)];
                if (!marker.class_name) continue;
                if (object_count + markers.count >= LIMIT_OBJECTS)
                    fail(layer->place, "layer \"%s\" takes the level past the limit of %d objects",
                         layer->path, LIMIT_OBJECTS);
                marker.x += (double)col * layer->cell_w;
                marker.y += (double)row * layer->cell_h;
                *PUSH(markers) = marker;
            }
    }
    return markers;
}

/* It is named for collision, or by a flag, or nothing else could collide. */
static bool may_collide(const Run *run, const Document *document, const Layer *layer)
{
    Strings asked = option_values(run, "layer");
    bool has_rival = asked.count;
    for (size_t i = 0; i < asked.count; i++)
        if (layer_has_name(document, layer, asked.items[i])) return true;
    for (size_t i = 0; i < document->layers.count; i++) {
        const Layer *other = &document->layers.items[i];
        has_rival |=
            other != layer && (layer_is_named_collision(other) ||
                               (other->type == LAYER_CELLS && other->is_data >= layer->is_data));
    }
    return !has_rival ||
           (!asked.count && obvious_layer(&document->kinds, layer) == THUD_KIND_SOLID);
}

void markers_become_objects(const Run *run, Document *document)
{
    const bool *chosen = layers_for_objects(run, document);
    for (size_t i = 0; i < document->layers.count; i++) {
        Layer *layer = &document->layers.items[i];
        if (!chosen[i] || layer->type != LAYER_CELLS || may_collide(run, document, layer)) continue;
        layer->objects = find_markers(document, layer, NULL, document->object_count);
        document->object_count += layer->objects.count;
        layer->type = LAYER_OBJECTS;
        layer->is_data = false;
        layer->chunks.count = layer->uses.count = layer->decals.count = layer->filled = 0;
    }
}

void markers_among_cells(const Run *run, Level *level, const LayerPlan *plans)
{
    const Document *document = level->document;
    const bool *chosen = layers_for_objects(run, document);
    for (size_t i = 0; i < document->layers.count; i++) {
        const Layer *layer = plans[i].layer;
        if (!chosen[i] || layer->type != LAYER_CELLS) continue;
        Objects markers = find_markers(document, layer, plans[i].verdicts, level->objects.count);
        if (!markers.count && layer->filled && !document->is_room)
            warn(layer->place,
                 "every tile of layer \"%s\" collides, so none is a spawn: say which are solid "
                 "with --solid",
                 layer->path);
        for (size_t at = 0; at < markers.count; at++)
            *PUSH(level->objects) = (Placed){&markers.items[at], layer, NULL};
    }
}
