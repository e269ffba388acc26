#include "read/document.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

Layer *document_add_layer(Document *document, LayerType type, const char *name, Place place)
{
    if (document->layers.count == LIMIT_LAYERS)
        fail(place, "there are more than the limit of %d layers", LIMIT_LAYERS);
    Layer *layer = PUSH(document->layers);
    *layer = (Layer){.name = name,
                     .path = name,
                     .class_name = "",
                     .type = type,
                     .visible = true,
                     .opacity = 1,
                     .cell_w = document->cell_w,
                     .cell_h = document->cell_h,
                     .place = place};
    return layer;
}

Chunk *layer_add_chunk(Document *document, Layer *layer, int64_t cols, int64_t rows, Place place)
{
    if (cols < 1 || rows < 1)
        fail(place, "layer \"%s\" is %lldx%lld cells, which is no size", layer->path,
             (long long)cols, (long long)rows);
    if (cols > LIMIT_SIDE || rows > LIMIT_SIDE || cols * rows > LIMIT_CELLS)
        fail(place, "layer \"%s\" is too big at %lldx%lld: the limit is %d cells, and %d a side",
             layer->path, (long long)cols, (long long)rows, LIMIT_CELLS, LIMIT_SIDE);
    document->cell_count += (size_t)(cols * rows);
    if (document->cell_count > LIMIT_TOTAL_CELLS)
        fail(place, "layer \"%s\" takes the level past the limit of %d cells in all its layers",
             layer->path, LIMIT_TOTAL_CELLS);
    Chunk *chunk = PUSH(layer->chunks);
    *chunk = (Chunk){0, 0, (int)cols, (int)rows, allocate((size_t)(cols * rows), sizeof(uint32_t))};
    return chunk;
}

Object *objects_add(Document *document, Objects *objects, Place place)
{
    if (++document->object_count > LIMIT_OBJECTS)
        fail(place, "there are more than the limit of %d objects", LIMIT_OBJECTS);
    Object *object = PUSH(*objects);
    *object = (Object){.name = "", .class_name = "", .id = "", .place = place};
    return object;
}

Tileset *document_add_tileset(Document *document, const char *name, uint32_t first)
{
    Tileset *tileset = PUSH(document->tilesets);
    *tileset = (Tileset){.name = name, .alignment = "", .first = first, .fills_cell = true};
    return tileset;
}

Tile *tileset_add_tile(Tileset *tileset, uint32_t id, const char *class_name)
{
    Tile *tile = PUSH(tileset->tiles);
    *tile = (Tile){.id = id, .class_name = class_name, .kind = KIND_NONE};
    return tile;
}

Chunk *document_add_grid(Document *document, int64_t cols, int64_t rows, uint32_t first,
                         Place place)
{
    Layer *layer = document_add_layer(document, LAYER_CELLS, "cells", place);
    Chunk *chunk = layer_add_chunk(document, layer, cols, rows, place);
    document->width = chunk->cols * document->cell_w;
    document->height = chunk->rows * document->cell_h;
    document_add_tileset(document, "", first)->holds = HOLDS_VALUES;
    return chunk;
}

static int compare_tiles(const void *a, const void *b)
{
    uint32_t first = ((const Tile *)a)->id, second = ((const Tile *)b)->id;
    return (first > second) - (first < second);
}

void tileset_sort(Tileset *tileset)
{
    SORT(tileset->tiles, compare_tiles);
}

const Tile *tileset_tile(const Tileset *tileset, uint32_t id)
{
    Tile key = {.id = id};
    if (!tileset->tiles.count) return NULL;
    return bsearch(&key, tileset->tiles.items, tileset->tiles.count, sizeof key, compare_tiles);
}

unsigned cell_flips(uint32_t cell)
{
    return (cell & CELL_FLIP_X ? FLIP_X : 0U) | (cell & CELL_FLIP_Y ? FLIP_Y : 0U) |
           (cell & CELL_FLIP_DIAGONAL ? FLIP_DIAGONAL : 0U);
}

TileRef tileset_look_up(const Tileset *tileset, uint32_t cell)
{
    static const Tile plain = {.class_name = "", .kind = KIND_NONE};
    TileRef ref = {NULL, &plain, cell & CELL_NUMBER, cell_flips(cell)};
    if (!tileset || ref.id < tileset->first) return ref;
    ref.tileset = tileset;
    ref.id -= tileset->first;
    const Tile *tile = tileset_tile(tileset, ref.id);
    if (tile) ref.tile = tile;
    return ref;
}

TileRef document_tile(const Document *document, uint32_t cell)
{
    size_t low = 0, high = document->tilesets.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (document->tilesets.items[middle].first <= (cell & CELL_NUMBER))
            low = middle + 1;
        else
            high = middle;
    }
    return tileset_look_up(low ? &document->tilesets.items[low - 1] : NULL, cell);
}

void tile_size(TileRef ref, const Layer *layer, int *width, int *height)
{
    *width = ref.tile->art.w ? ref.tile->art.w : ref.tileset->tile_w;
    *height = ref.tile->art.h ? ref.tile->art.h : ref.tileset->tile_h;
    if (*width && *height) return;
    *width = layer->cell_w;
    *height = layer->cell_h;
}

bool object_has_area(const Object *object)
{
    return object->form != FORM_POINT && object->form != FORM_TEXT;
}

/* An open-addressed table of indices into layer->uses, plus one. */
static uint32_t *use_slot(const Layer *layer, uint32_t cell)
{
    size_t at = (size_t)(cell * 0x9E3779B97F4A7C15U >> 40);
    for (;; at++) {
        uint32_t *slot = &layer->use_slots[at & (layer->slot_count - 1)];
        if (!*slot || layer->uses.items[*slot - 1].cell == cell) return slot;
    }
}

size_t layer_use_index(const Layer *layer, uint32_t cell)
{
    return *use_slot(layer, cell) - 1;
}

static void grow_slots(Layer *layer)
{
    release(layer->use_slots);
    layer->slot_count = layer->slot_count ? layer->slot_count * 2 : 16;
    layer->use_slots = allocate(layer->slot_count, sizeof *layer->use_slots);
    for (size_t i = 0; i < layer->uses.count; i++)
        *use_slot(layer, layer->uses.items[i].cell) = (uint32_t)i + 1;
}

static void count_cell(const Document *document, Layer *layer, uint32_t cell, int col, int row)
{
    uint32_t *slot = use_slot(layer, cell);
    if (*slot) {
        layer->uses.items[*slot - 1].count++;
    } else {
        if (!document_tile(document, cell).tileset)
            fail(layer->place, "layer \"%s\", column %d, row %d: no tileset holds tile %u",
                 layer->path, col, row, cell & CELL_NUMBER);
        if (layer->uses.count == LIMIT_DIFFERENT_TILES)
            fail(layer->place, "layer \"%s\" has more than the limit of %d different tiles",
                 layer->path, LIMIT_DIFFERENT_TILES);
        *PUSH(layer->uses) = (Use){cell, 1, col, row};
        *slot = (uint32_t)layer->uses.count;
        if (layer->uses.count * 2 > layer->slot_count) grow_slots(layer);
    }
    layer->filled++;
    if (col < layer->first_col) layer->first_col = col;
    if (col > layer->last_col) layer->last_col = col;
    if (row < layer->first_row) layer->first_row = row;
    if (row > layer->last_row) layer->last_row = row;
}

void layer_survey(const Document *document, Layer *layer)
{
    layer->first_col = layer->first_row = INT_MAX;
    layer->last_col = layer->last_row = INT_MIN;
    grow_slots(layer);
    for (size_t i = 0; i < layer->chunks.count; i++) {
        const Chunk *chunk = &layer->chunks.items[i];
        const uint32_t *cell = chunk->cells;
        for (int row = 0; row < chunk->rows; row++)
            for (int col = 0; col < chunk->cols; col++, cell++)
                if (*cell & CELL_NUMBER)
                    count_cell(document, layer, *cell, chunk->col + col, chunk->row + row);
    }
}

Property *property_set(Properties *properties, const char *name, const char *value)
{
    Property *property = PUSH(*properties);
    *property = (Property){.name = name, .value = value};
    return property;
}

const Property *property_look_up(const Properties *properties, const char *name)
{
    for (size_t i = properties->count; i--;)
        if (same_name(properties->items[i].name, name)) return &properties->items[i];
    return NULL;
}

const char *property_find(const Properties *properties, const char *name)
{
    const Property *property = property_look_up(properties, name);
    return property ? property->value : NULL;
}

bool property_is_on(const char *value)
{
    return *value && !name_among(value, "0 false no off none");
}

const Class *document_class(const Document *document, const char *name)
{
    for (size_t i = 0; *name && i < document->classes.count; i++)
        if (same_name(document->classes.items[i].name, name)) return &document->classes.items[i];
    return NULL;
}

void properties_inherit(Properties *properties, const Document *document, const char *class_name)
{
    const Class *found = document_class(document, class_name);
    for (size_t i = 0; found && i < found->defaults.count; i++)
        *PUSH(*properties) = found->defaults.items[i];
}
