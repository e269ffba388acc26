#include "support/world.h"

#include <string.h>

#include "support/text_map.h"
#include "support/unit.h"

static const ThudTrait traits[WORLD_KINDS] = {
    THUD_STANDARD_TRAITS, THUD_SIX_SLOPES(THUD_SLOPE_ONE_WAY),
    THUD_SIX_SLOPES(THUD_SLOPE_ONE_WAY | THUD_SLOPE_CEILING)};

void world_init(World *world, int cols, int rows, int cell_w, int cell_h)
{
    assert_true(cols * rows <= WORLD_CELLS);
    world->model = (ModelMap){world->kinds, traits, cols, rows, cell_w, cell_h, 0, 0};
    for (int i = 0; i < cols * rows; i++) world->kinds[i] = THUD_KIND_EMPTY;
}

void world_scatter(World *world, int percent, const char *spelling)
{
    static const char kinds[] = TEXT_MAP_KINDS WORLD_ONE_WAY_SLOPES;
    for (int i = 0; i < world->model.cols * world->model.rows; i++) {
        if (random_between(0, 99) >= percent) continue;
        char letter = spelling[random_between(0, (int)strlen(spelling) - 1)];
        world->kinds[i] = (ThudKind)(strchr(kinds, letter) - kinds);
    }
}

ThudKind world_mirror_kind(ThudKind kind, bool vertical)
{
    int trait = traits[kind];
    int sides = vertical ? THUD_TOP | THUD_BOTTOM : THUD_LEFT | THUD_RIGHT;
    if (THUD_TRAIT_SLOPE(trait))
        trait ^= vertical ? THUD_SLOPE_CEILING : THUD_SLOPE_LEFT;
    else if ((trait & sides) && (trait & sides) != sides)
        trait ^= sides;
    if (trait == traits[kind]) return kind;
    for (ThudKind other = 0; other < WORLD_KINDS; other++)
        if (traits[other] == trait) return other;
    return THUD_KIND_NONE;
}

/* Makes a column solid from `height` cells off the bottom (or top), capped by `cap`. */
static void pile(World *world, int col, int height, ThudKind cap, bool ceiling)
{
    const ModelMap *map = &world->model;
    for (int i = 0; i <= height && col < map->cols; i++) {
        ThudKind kind = i < height ? THUD_KIND_SOLID : cap;
        if (ceiling) kind = world_mirror_kind(kind, true);
        if (kind) world->kinds[(ceiling ? i : map->rows - 1 - i) * map->cols + col] = kind;
    }
}

void world_hills(World *world, bool ceiling)
{
    int tallest = world->model.rows / 3;
    int height = random_between(1, tallest);
    for (int col = 0; col < world->model.cols; col++) {
        int rise = random_between(height > 1 ? -1 : 0, height < tallest ? 1 : 0);
        bool gentle = random_between(0, 2) == 0;
        if (rise > 0) {
            if (gentle) pile(world, col++, height, THUD_KIND_SLOPE_LOW_RIGHT, ceiling);
            pile(world, col, height++, gentle ? THUD_KIND_SLOPE_HIGH_RIGHT : THUD_KIND_SLOPE_RIGHT,
                 ceiling);
        } else if (rise < 0) {
            height--;
            if (gentle) pile(world, col++, height, THUD_KIND_SLOPE_HIGH_LEFT, ceiling);
            pile(world, col, height, gentle ? THUD_KIND_SLOPE_LOW_LEFT : THUD_KIND_SLOPE_LEFT,
                 ceiling);
        } else {
            pile(world, col, height, THUD_KIND_EMPTY, ceiling);
        }
    }
}

void world_thin_hills(World *world)
{
    for (int i = 0; i < world->model.cols * world->model.rows; i++) {
        ThudKind *kind = &world->kinds[i];
        if (*kind >= THUD_KIND_SLOPE_RIGHT && *kind < THUD_KIND_CEILING_RIGHT)
            *kind = (ThudKind)(*kind - THUD_KIND_SLOPE_RIGHT + THUD_KIND_USER);
    }
}

void world_random_edges(World *world)
{
    world->model.wrapping_edges = random_between(0, 15);
    world->model.wrapping_edges &= random_between(0, 15);
    world->model.open_edges = random_between(0, 15) & ~world->model.wrapping_edges;
}

static ThudU16 flipped_entry(const ThudLevel *level, ThudKind kind)
{
    ThudU16 entry = (ThudU16)(random_between(0, 15) << 12); /* a palette, to be ignored */
    for (int vertical = 0; vertical <= 1; vertical++) {
        ThudKind mirrored = world_mirror_kind(kind, vertical);
        if (mirrored == THUD_KIND_NONE || random_between(0, 1)) continue;
        kind = mirrored;
        entry |= vertical ? level->flip_y_bit : level->flip_x_bit;
    }
    return entry | kind;
}

static ThudU8 find_metatile(World *world, const ThudKind *at, size_t *count)
{
    const ThudKind *below = at + world->model.cols;
    const ThudU8 cells[4] = {(ThudU8)at[0], (ThudU8)at[1], (ThudU8)below[0], (ThudU8)below[1]};
    size_t found = 0;
    while (found < *count && memcmp(&world->metatiles[found * 4], cells, 4) != 0) found++;
    assert_true(found < 256);
    for (size_t i = 0; i < 4; i++) world->metatiles[found * 4 + i] = cells[i];
    if (found == *count) ++*count;
    return (ThudU8)found;
}

/* Returns the bytes in a row of cells. */
static int store(World *world, int layout)
{
    int cols = world->model.cols;
    int words = (cols + 15) / 16;
    ThudU8 *bytes = (ThudU8 *)world->storage;
    size_t metatiles = 0;
    for (int i = 0; i < cols * world->model.rows; i++) {
        int col = i % cols;
        int row = i / cols;
        if (layout == THUD_LAYOUT_BYTES) bytes[i] = (ThudU8)world->kinds[i];
        if (layout == THUD_LAYOUT_WORDS)
            world->storage[i] = flipped_entry(&world->level, world->kinds[i]);
        if (layout == THUD_LAYOUT_SCREENBLOCKS)
            world->storage[(row / 32 * (cols / 32) + col / 32) * 1024 + row % 32 * 32 + col % 32] =
                flipped_entry(&world->level, world->kinds[i]);
        if (layout == THUD_LAYOUT_BITS) {
            if (col % 16 == 0) world->storage[row * words + col / 16] = 0;
            world->storage[row * words + col / 16] |= (ThudU16)(world->kinds[i] << col % 16);
        }
        if (layout == THUD_LAYOUT_METATILES && col % 2 == 0 && row % 2 == 0)
            bytes[row / 2 * (cols / 2) + col / 2] =
                find_metatile(world, &world->kinds[i], &metatiles);
    }
    return layout == THUD_LAYOUT_BITS ? words * 2 : layout == THUD_LAYOUT_WORDS ? cols * 2 : cols;
}

void world_open(World *world, int layout, int band_shift)
{
    const ModelMap *model = &world->model;
    ThudLevel *level = &world->level;
    thud_level_init(level, world->storage, (ThudU16)model->cols, (ThudU16)model->rows, traits,
                    WORLD_KINDS);
    level->layout = (ThudU8)layout;
    level->metatiles = world->metatiles;
    level->cell_w = (ThudU8)model->cell_w;
    level->cell_h = (ThudU8)model->cell_h;
    level->open_edges = (ThudSides)model->open_edges;
    level->wrapping_edges = (ThudSides)model->wrapping_edges;
    level->constant = 1;
    int row_bytes = store(world, layout);
    if (band_shift >= 0) {
        int band_bytes = (row_bytes << band_shift) / (layout == THUD_LAYOUT_METATILES ? 4 : 1);
        for (int band = 0; band << band_shift < model->rows; band++)
            world->bands[band] =
                (ThudBand){(ThudU8 *)world->storage + (ptrdiff_t)band * band_bytes, 1};
        level->cells = NULL;
        level->bands = world->bands;
        level->band_shift = (ThudU8)band_shift;
    }
    thud_map_open(&world->map, level);
    thud_edits_init(&world->map, world->edits, WORLD_EDITS);
}

static int mirror_edges(int edges)
{
    return (edges & (THUD_TOP | THUD_BOTTOM)) | (edges & THUD_LEFT) << 1 |
           (edges & THUD_RIGHT) >> 1;
}

void world_mirror(World *to, const World *from)
{
    const ModelMap *map = &from->model;
    world_init(to, map->cols, map->rows, map->cell_w, map->cell_h);
    to->model.open_edges = mirror_edges(map->open_edges);
    to->model.wrapping_edges = mirror_edges(map->wrapping_edges);
    for (int i = 0; i < map->cols * map->rows; i++)
        to->kinds[i] =
            world_mirror_kind(from->kinds[i + map->cols - 1 - 2 * (i % map->cols)], false);
    world_open(to, THUD_LAYOUT_BYTES, -1);
}
