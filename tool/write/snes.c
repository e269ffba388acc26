/* The .m16, .b16 and .o16 files that the object engines of PVSnesLib and OpenSNES load. */
#include <math.h>

#include "base/text.h"
#include "level/rules.h"
#include "write/writers.h"

enum {
    CELL_SIZE = 8,
    MOST_CELLS = 16384,
    MOST_ROWS = 256,
    MOST_TILES = 1024,
    MOST_OBJECTS = 64,
    MOST_TYPES = 64,
    ENTRY_FLIP_X = 0x4000,
    ENTRY_FLIP_Y = 0x8000,
    END_OF_OBJECTS = 0xFFFF
};

typedef struct Snes {
    Level *level;
    Place place;
    size_t cell_count, tile_count;
    uint16_t entries[MOST_CELLS];
    unsigned attributes[MOST_TILES];
    bool settled[MOST_TILES];
} Snes;

static unsigned attribute_at(const Snes *snes, size_t index, int kind)
{
    const Level *level = snes->level;
    unsigned word;
    if (!kind_attribute(&level->kinds, kind, &word))
        fail(snes->place,
             "column %zu, row %zu is %s, and the SNES engines are limited to solids, "
             "zones, one-way floors and floor slopes",
             index % (size_t)level->grid.cols, index / (size_t)level->grid.cols,
             level->kinds.items[level->grid.kinds[index]].name);
    return word;
}

/* The layer's cells on the level's grid. */
static uint32_t *cells_on_grid(const Snes *snes, const Layer *layer)
{
    const Grid *grid = &snes->level->grid;
    uint32_t *cells = allocate(snes->cell_count, sizeof *cells);
    int64_t left = llround((layer->offset_x - snes->level->origin.x) / CELL_SIZE);
    int64_t top = llround((layer->offset_y - snes->level->origin.y) / CELL_SIZE);
    for (size_t i = 0; i < layer->chunks.count; i++) {
        const Chunk *chunk = &layer->chunks.items[i];
        for (int at = 0; at < chunk->cols * chunk->rows; at++) {
            int64_t col = left + chunk->col + at % chunk->cols,
                    row = top + chunk->row + at / chunk->cols;
            if (col >= 0 && row >= 0 && col < grid->cols && row < grid->rows)
                cells[row * grid->cols + col] = chunk->cells[at];
        }
    }
    return cells;
}

/* A tile's own word says more than its kind does, so it is kept unless a rule overrode it. */
static unsigned tile_word(const Snes *snes, size_t index, uint32_t cell)
{
    Kinds *kinds = &snes->level->kinds;
    TileRef ref = document_tile(snes->level->document, cell);
    int kind = kind_flipped(kinds, snes->level->grid.kinds[index], ref.flips & FLIP_X, snes->place);
    unsigned own;
    if (tile_attribute(ref, snes->place, &own) &&
        obvious_tile(kinds, ref, snes->place).kind == kind)
        return own;
    return attribute_at(snes, index, kind);
}

static void add_unused_tiles(Snes *snes)
{
    const Document *document = snes->level->document;
    const Tileset *first = document->tilesets.items;
    if (first->first == 1 && first->tile_count > (int)snes->tile_count)
        snes->tile_count = first->tile_count < MOST_TILES ? (size_t)first->tile_count : MOST_TILES;
    for (uint32_t tile = 0; tile < snes->tile_count; tile++)
        if (!snes->settled[tile])
            tile_attribute(document_tile(document, tile + 1), snes->place, &snes->attributes[tile]);
}

/* The engines have no empty cell: it is tile 0, unless that collides. Returns whether there was a
 * number for it. */
static bool number_empty_cells(Snes *snes, const uint32_t *cells)
{
    size_t spare = snes->attributes[0] ? snes->tile_count : 0;
    bool needed = false;
    for (size_t i = 0; i < snes->cell_count; i++) {
        if (cells[i] & CELL_NUMBER) continue;
        if (spare == MOST_TILES || snes->level->grid.kinds[i]) return false;
        snes->entries[i] = (uint16_t)spare;
        needed = true;
    }
    if (!needed || !spare) return true;
    snes->tile_count++;
    warn(snes->place,
         "tile 0 collides, so empty cells became tile %zu, one past the tileset; to choose how "
         "they are drawn, paint them",
         spare);
    return true;
}

/* The same file is drawn, so it keeps the layer's tile numbers if it can. Returns why not. */
static const char *number_by_tiles(Snes *snes, const Layer *layer)
{
    const uint32_t *cells = cells_on_grid(snes, layer);
    bool turned = false;
    for (size_t i = 0; i < snes->cell_count; i++) {
        if (!(cells[i] & CELL_NUMBER)) continue;
        uint32_t tile = (cells[i] & CELL_NUMBER) - 1;
        if (tile >= MOST_TILES)
            return text_format("tile %u is past the limit of %d tiles", (unsigned)tile, MOST_TILES);
        unsigned word = tile_word(snes, i, cells[i]);
        if (snes->settled[tile] && snes->attributes[tile] != word)
            return text_format("tile %u collides in more than one way", (unsigned)tile);
        snes->settled[tile] = true;
        snes->attributes[tile] = word;
        if (tile >= snes->tile_count) snes->tile_count = tile + 1;
        snes->entries[i] = (uint16_t)(tile | (cells[i] & CELL_FLIP_X ? ENTRY_FLIP_X : 0) |
                                      (cells[i] & CELL_FLIP_Y ? ENTRY_FLIP_Y : 0));
        turned |= (cells[i] & CELL_FLIP_DIAGONAL) != 0;
    }
    add_unused_tiles(snes);
    if (!number_empty_cells(snes, cells)) return "no tile can stand for its empty cells";
    if (turned)
        warn(layer->place, "layer \"%s\" has tiles turned a quarter, which the SNES cannot draw",
             layer->path);
    return NULL;
}

static void number_by_kinds(Snes *snes)
{
    const Level *level = snes->level;
    snes->tile_count = (size_t)level->kinds.count;
    for (int kind = 0; kind < level->kinds.count; kind++)
        if (!kind_attribute(&level->kinds, kind, &snes->attributes[kind]))
            snes->attributes[kind] = 0;
    for (size_t i = 0; i < snes->cell_count; i++) {
        attribute_at(snes, i, level->grid.kinds[i]);
        snes->entries[i] = level->grid.kinds[i];
    }
}

static const Snes *number_cells(Level *level)
{
    const Document *document = level->document;
    const Layer *layer = level->lone_layer;
    Snes *snes = allocate(1, sizeof *snes);
    snes->level = level;
    snes->place = IN_FILE(document->path);
    snes->cell_count = (size_t)level->grid.cols * (size_t)level->grid.rows;
    if (level->cell_w != CELL_SIZE || level->cell_h != CELL_SIZE)
        fail(snes->place, "the SNES engines are limited to cells of 8x8 px, not %dx%d",
             level->cell_w, level->cell_h);
    if (snes->cell_count > MOST_CELLS || level->grid.rows > MOST_ROWS)
        fail(snes->place,
             "the level is too big for the SNES engines at %dx%d cells: the limit is %d "
             "cells and %d rows",
             level->grid.cols, level->grid.rows, MOST_CELLS, MOST_ROWS);
    level_check_world(level);

    bool has_tiles =
        layer && layer->filled && layer->cell_w == CELL_SIZE && layer->cell_h == CELL_SIZE &&
        document_tile(document, layer->uses.items[0].cell).tileset->holds == HOLDS_TILES;
    const char *obstacle = has_tiles ? number_by_tiles(snes, layer) : NULL;
    if (has_tiles && !obstacle) return snes;
    if (obstacle)
        warn(snes->place, "%s, so the .m16 holds kinds and not the layer's tile numbers", obstacle);
    else
        note(snes->place, "the .m16 holds kinds, since the level is not one layer of 8x8 tiles");
    number_by_kinds(snes);
    return snes;
}

static Buffer map_file(const Snes *snes)
{
    Buffer bytes = {0};
    buffer_add_word(&bytes, (unsigned)snes->level->grid.cols * CELL_SIZE, false);
    buffer_add_word(&bytes, (unsigned)snes->level->grid.rows * CELL_SIZE, false);
    buffer_add_word(&bytes, (unsigned)snes->cell_count * 2, false);
    for (size_t i = 0; i < snes->cell_count; i++) buffer_add_word(&bytes, snes->entries[i], false);
    return bytes;
}

static Buffer attribute_file(const Snes *snes)
{
    Buffer bytes = {0};
    for (size_t i = 0; i < snes->tile_count; i++)
        buffer_add_word(&bytes, snes->attributes[i], false);
    return bytes;
}

static int compare_order(const void *a, const void *b)
{
    return (int)((const Spawn *)a)->order - (int)((const Spawn *)b)->order;
}

static Buffer object_file(Writing *writing)
{
    Level *level = writing->level;
    Buffer bytes = {0};
    level_list_spawns(level, writing->run);
    warn_of_lost_fields(writing);
    if (level->spawns.count > MOST_OBJECTS)
        fail(IN_FILE(level->document->path), "%zu objects is past the limit of %d in an .o16",
             level->spawns.count, MOST_OBJECTS);
    SORT(level->spawns, compare_order);
    for (size_t i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        const int words[] = {spawn->x, spawn->y, spawn->type, spawn->args[0], spawn->args[1]};
        if (spawn->x < 0 || spawn->y < 0 || spawn->type >= MOST_TYPES)
            fail(spawn->object->place,
                 "the object at %d,%d has type %d; an .o16 is limited to types "
                 "below %d and places of 0 or more",
                 spawn->x, spawn->y, spawn->type, MOST_TYPES);
        for (size_t word = 0; word < COUNT_OF(words); word++)
            buffer_add_word(&bytes, (unsigned)words[word], false);
    }
    buffer_add_word(&bytes, END_OF_OBJECTS, false);
    note_type_numbers(writing);
    return bytes;
}

void write_snes(Writing *writing)
{
    if (!output_is_file(writing->path))
        fail(COMMAND_LINE, "the format \"snes\" is three files, so it needs -o");
    const char *stem = name_among(path_extension(writing->path), ".m16 .b16 .o16")
                           ? path_without_extension(writing->path)
                           : writing->path;
    const Snes *snes = number_cells(writing->level);
    Buffer map = map_file(snes), attributes = attribute_file(snes), objects = object_file(writing);
    output_add(&writing->outputs, text_format("%s.m16", stem), map);
    output_add(&writing->outputs, text_format("%s.b16", stem), attributes);
    output_add(&writing->outputs, text_format("%s.o16", stem), objects);
    writing->summary = text_format("%zu bytes: %zu in the .m16, %zu in the .b16, %zu in the .o16",
                                   map.size + attributes.size + objects.size, map.size,
                                   attributes.size, objects.size);
}
