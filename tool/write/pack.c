#include "write/pack.h"

#include <string.h>

#include "base/text.h"

enum { BLOCK_SIDE = 32, MOST_METATILES = 256 };

/* Padding stands in for the edge that it hides. */
static unsigned padded_kind(const Level *level, int col, int row)
{
    const Grid *grid = &level->grid;
    unsigned past = (col >= grid->cols ? THUD_RIGHT : 0U) | (row >= grid->rows ? THUD_BOTTOM : 0U);
    if (past) return past & ~level->open_edges ? THUD_KIND_SOLID : THUD_KIND_EMPTY;
    return grid->kinds[(size_t)row * (size_t)grid->cols + (size_t)col];
}

static void pad_to(const Level *level, Packed *packed, int multiple)
{
    Place place = IN_FILE(level->document->path);
    packed->cols = (level->grid.cols + multiple - 1) / multiple * multiple;
    packed->rows = (level->grid.rows + multiple - 1) / multiple * multiple;
    unsigned moved = (packed->cols != level->grid.cols ? THUD_LEFT | THUD_RIGHT : 0U) |
                     (packed->rows != level->grid.rows ? THUD_TOP | THUD_BOTTOM : 0U);
    if (!moved) return;
    if (moved & level->wrapping_edges)
        fail(place, "%s need %dx%d cells, and a level of %dx%d that wraps cannot be padded",
             packed->layout_name, packed->cols, packed->rows, level->grid.cols, level->grid.rows);
    if (packed->cols * level->cell_w > LIMIT_WORLD_PIXELS ||
        packed->rows * level->cell_h > LIMIT_WORLD_PIXELS)
        fail(place, "padded for %s, the level is past the limit of %d px a side",
             packed->layout_name, LIMIT_WORLD_PIXELS);
    note(place, "padded %dx%d cells to %dx%d for %s", level->grid.cols, level->grid.rows,
         packed->cols, packed->rows, packed->layout_name);

    /* Past an open edge there are no cells to stand in for a solid one. */
    unsigned walls = moved & (THUD_RIGHT | THUD_BOTTOM) & ~level->open_edges;
    unsigned beside = (walls & THUD_RIGHT ? THUD_TOP | THUD_BOTTOM : 0U) |
                      (walls & THUD_BOTTOM ? THUD_LEFT | THUD_RIGHT : 0U);
    if (beside & level->open_edges)
        warn(place,
             "beyond the open edge, a box meets the solid one at the padded size; for the "
             "same moves as in other layouts, make the level %dx%d cells",
             packed->cols, packed->rows);
}

static void make_units(Packed *packed, int row_units)
{
    packed->row_units = (size_t)row_units;
    packed->unit_count = packed->row_units * (size_t)(packed->rows >> packed->row_shift);
    packed->units = allocate(packed->unit_count, sizeof *packed->units);
}

static void pack_plain(const Level *level, Packed *packed)
{
    make_units(packed, packed->cols);
    for (size_t i = 0; i < packed->unit_count; i++) packed->units[i] = level->grid.kinds[i];
}

static void pack_screenblocks(const Level *level, Packed *packed)
{
    if (packed->cols > 2 * BLOCK_SIDE || packed->rows > 2 * BLOCK_SIDE)
        fail(IN_FILE(level->document->path),
             "the level is too big at %dx%d cells: the limit for "
             "screenblocks is 64x64",
             packed->cols, packed->rows);
    pad_to(level, packed, BLOCK_SIDE);
    make_units(packed, packed->cols);
    for (int row = 0; row < packed->rows; row++)
        for (int col = 0; col < packed->cols; col++) {
            int block = row / BLOCK_SIDE * (packed->cols / BLOCK_SIDE) + col / BLOCK_SIDE;
            packed->units[(block * BLOCK_SIDE + row % BLOCK_SIDE) * BLOCK_SIDE + col % BLOCK_SIDE] =
                (uint16_t)padded_kind(level, col, row);
        }
}

static void pack_bits(const Level *level, Packed *packed)
{
    make_units(packed, (packed->cols + 15) / 16);
    for (int row = 0; row < packed->rows; row++)
        for (int col = 0; col < packed->cols; col++) {
            unsigned kind = padded_kind(level, col, row);
            if (kind > THUD_KIND_SOLID)
                fail(IN_FILE(level->document->path),
                     "column %d, row %d is %s, but bits are limited to "
                     "empty and solid: choose another layout, or --solid any",
                     col, row, level->kinds.items[kind].name);
            packed->units[(size_t)row * packed->row_units + (size_t)col / 16] |=
                (uint16_t)(kind << col % 16);
        }
}

static void pack_metatiles(const Level *level, Packed *packed)
{
    pad_to(level, packed, 2);
    packed->row_shift = 1;
    make_units(packed, packed->cols / 2);
    Buffer *table = &packed->metatiles;
    uint16_t *unit = packed->units;
    for (int row = 0; row < packed->rows; row += 2)
        for (int col = 0; col < packed->cols; col += 2) {
            uint8_t kinds[4];
            size_t at = 0;
            for (int i = 0; i < 4; i++)
                kinds[i] = (uint8_t)padded_kind(level, col + i % 2, row + i / 2);
            while (at < table->size && memcmp(table->data + at, kinds, sizeof kinds) != 0)
                at += sizeof kinds;
            if (at == MOST_METATILES * sizeof kinds)
                fail(IN_FILE(level->document->path),
                     "column %d, row %d is past the limit of %d "
                     "different metatiles",
                     col, row, MOST_METATILES);
            if (at == table->size) buffer_add(table, kinds, sizeof kinds);
            *unit++ = (uint16_t)(at / sizeof kinds);
        }
}

Packed pack_level(const Level *level, const char *layout)
{
    static const struct {
        const char *name;
        int layout, unit_bytes;
        void (*pack)(const Level *level, Packed *packed);
    } layouts[] = {{"bytes", THUD_LAYOUT_BYTES, 1, pack_plain},
                   {"words", THUD_LAYOUT_WORDS, 2, pack_plain},
                   {"screenblocks", THUD_LAYOUT_SCREENBLOCKS, 2, pack_screenblocks},
                   {"bits", THUD_LAYOUT_BITS, 2, pack_bits},
                   {"metatiles", THUD_LAYOUT_METATILES, 1, pack_metatiles}};
    size_t row = layout ? CHOOSE(COMMAND_LINE, "layout", layout, layouts) : 0;
    Packed packed = {.layout_name = layouts[row].name,
                     .layout = layouts[row].layout,
                     .cols = level->grid.cols,
                     .rows = level->grid.rows,
                     .unit_bytes = layouts[row].unit_bytes};
    level_check_world(level);
    layouts[row].pack(level, &packed);
    return packed;
}

const char *pack_summary(const Level *level, const Packed *packed, size_t tables, size_t banks)
{
    size_t cells = packed->unit_count * (size_t)packed->unit_bytes,
           spawns = level->spawns.count * sizeof(ThudSpawn);
    return text_format("%zu bytes: %zu for %dx%d cells%s, %zu for tables, %zu for %zu spawn%s",
                       cells + tables + spawns, cells, packed->cols, packed->rows,
                       banks ? text_format(" in %zu bank%s", banks, plural(banks)) : "", tables,
                       spawns, level->spawns.count, plural(level->spawns.count));
}

ThudLevel pack_for_library(const Level *level, const char *layout)
{
    Packed packed = pack_level(level, layout);
    ThudTrait *traits = allocate((size_t)level->kinds.count, sizeof *traits);
    for (int i = 0; i < level->kinds.count; i++) traits[i] = level->kinds.items[i].trait;
    const void *cells = packed.units;
    if (packed.unit_bytes == 1) {
        uint8_t *bytes = allocate(packed.unit_count, 1);
        for (size_t i = 0; i < packed.unit_count; i++) bytes[i] = (uint8_t)packed.units[i];
        cells = bytes;
    }
    return (ThudLevel)THUD_LEVEL_V1(
        cells, traits, (const ThudU8 *)packed.metatiles.data, NULL, (ThudU16)packed.cols,
        (ThudU16)packed.rows, (ThudU16)level->kinds.count, PACK_KIND_BITS, PACK_FLIP_X_BIT,
        PACK_FLIP_Y_BIT, (ThudU8)level->cell_w, (ThudU8)level->cell_h, (ThudU8)packed.layout, 0,
        (ThudSides)level->open_edges, (ThudSides)level->wrapping_edges);
}
