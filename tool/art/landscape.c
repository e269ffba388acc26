/* Scenery painted from what a level's cells do, whatever their size. */
#include <string.h>

#include "art/scenery.h"

enum { MOST_TILES = 256, SURFACE_DEPTH = 8, AFLOAT_ONE_IN = 19, STANDING_ONE_IN = 4 };

typedef struct Landscape {
    Pattern tiles[MOST_TILES]; /* from KIT_BLANK on */
    int tile_count;
    uint16_t *map;
    int cols, rows;
} Landscape;

typedef struct Painter {
    Landscape *landscape;
    const ThudMap *map;
    const Sketchbook *book;
    const Sketch *rock, *surface, *one_way, *backdrop;
    int margin;
} Painter;

/* What one cell looks like. */
typedef struct Look {
    ThudTrait trait;
    bool rock;             /* wherever the cell is solid */
    const Sketch *texture; /* stretched over the cell, or null */
} Look;

static const Sketch *texture_named(const Sketchbook *book, const char *name)
{
    const Sketch *image = sketch_find(book, FOR_SCENERY, name);
    if (!image) fail(IN_FILE(book->path), "there is no scenery named \"%s\"", name);
    return image;
}

/* Null for a cell that is only rock, a one-way floor or empty. */
static const char *texture_name(ThudKind kind, ThudTrait trait)
{
    static const char *const solids[] = {"door", "breakable", "ice", "conveyor", "conveyor"};
    static const char *const zones[8] = {"damage", "ladder", "water", "coin",
                                         NULL,     "grate",  "zone",  "zone"};
    for (int bit = 0; bit < 8; bit++)
        if (THUD_TRAIT_ZONES(trait) >> bit & 1) return zones[bit];
    if (trait != THUD_SOLID || kind < THUD_KIND_DOOR || kind == THUD_KIND_OUTSIDE) return NULL;
    return kind < THUD_KIND_USER ? solids[kind - THUD_KIND_DOOR] : "block";
}

static ThudS16 clamp16(int value)
{
    return (ThudS16)(value > INT16_MAX ? INT16_MAX : value);
}

static Look look_at(const Painter *painter, int x, int y)
{
    ThudS16 col = thud_col_at(painter->map, clamp16(x)),
            row = thud_row_at(painter->map, clamp16(y));
    ThudTrait trait = thud_cell_trait(painter->map, col, row);
    if (THUD_TRAIT_ZONES(trait) == THUD_ZONE_FENCE) trait = THUD_OPEN; /* only enemies meet it */
    const char *name = texture_name(thud_cell_kind(painter->map, col, row), trait);
    return (Look){trait, !name && (trait == THUD_SOLID || THUD_TRAIT_SLOPE(trait)),
                  name ? texture_named(painter->book, name) : NULL};
}

static bool is_rock(const Painter *painter, int x, int y)
{
    Look look = look_at(painter, x, y);
    ThudRect pixel = {clamp16(x), clamp16(y), 1, 1};
    return look.rock && (look.trait == THUD_SOLID || thud_area_solid(painter->map, &pixel, 0));
}

/* Sketchs repeat from the world's origin, and x and y may be a margin short of it. */
static uint8_t texel(const Sketch *image, int x, int y)
{
    enum { AHEAD = 8 * 24 * 32 };
    return image->pixels[(y + AHEAD) % image->height][(x + AHEAD) % image->width];
}

static uint8_t rock_pixel(const Painter *painter, int x, int y)
{
    int depth = 0;
    while (depth < SURFACE_DEPTH && is_rock(painter, x, y - depth - 1)) depth++;
    if (!is_rock(painter, x, y + 1)) return COLOUR_INK;
    if (!is_rock(painter, x - 1, y) || !is_rock(painter, x + 1, y)) return COLOUR_INK;
    uint8_t colour = depth < SURFACE_DEPTH ? texel(painter->surface, x, depth) : 0;
    return colour ? colour : texel(painter->rock, x, y);
}

/* A plank along each face of the cell that stops something. */
static uint8_t plank_pixel(const Painter *painter, ThudSides stops, int x, int y)
{
    int w = painter->map->level.cell_w, h = painter->map->level.cell_h;
    int left = x & (w - 1), top = y & (h - 1);
    const int depths[4] = {w - 1 - left, left, h - 1 - top, top}; /* in the order of ThudSides */
    for (int side = 0; side < 4; side++) {
        if (!(stops >> side & 1) || depths[side] >= painter->one_way->height) continue;
        uint8_t colour = texel(painter->one_way, side < 2 ? y : x, depths[side]);
        if (colour) return colour;
    }
    return 0;
}

static uint8_t pixel_at(const Painter *painter, int x, int y)
{
    Look look = look_at(painter, x, y);
    uint8_t colour = 0;
    int w = painter->map->level.cell_w, h = painter->map->level.cell_h;
    if (look.texture)
        colour = look.texture->pixels[(y & (h - 1)) * look.texture->height / h]
                                     [(x & (w - 1)) * look.texture->width / w];
    else if (!look.rock)
        colour = plank_pixel(painter, THUD_TRAIT_SIDES(look.trait), x, y);
    else if (is_rock(painter, x, y))
        colour = rock_pixel(painter, x, y);
    return colour ? colour : texel(painter->backdrop, x, y);
}

/* A level with more variety than the console has tiles gets the nearest match. */
static uint8_t tile_number(Landscape *landscape, const Pattern *tile)
{
    for (int i = KIT_BLANK; i < landscape->tile_count; i++)
        if (memcmp(landscape->tiles + i, tile, sizeof *tile) == 0) return (uint8_t)i;
    if (landscape->tile_count < MOST_TILES) {
        landscape->tiles[landscape->tile_count] = *tile;
        return (uint8_t)landscape->tile_count++;
    }
    int best = KIT_BLANK, best_score = 0;
    for (int i = KIT_BLANK; i < MOST_TILES; i++) {
        int score = 0;
        for (int p = 0; p < 64; p++) {
            uint8_t have = landscape->tiles[i].pixels[p / 8][p % 8],
                    want = tile->pixels[p / 8][p % 8];
            score += (have == want) + 2 * (!have == !want);
        }
        if (score > best_score) best = i, best_score = score;
    }
    return (uint8_t)best;
}

/* Whether every cell in a rectangle of pixels has that trait and no texture. */
static bool is_all(const Painter *painter, ThudTrait trait, int left, int top, int w, int h)
{
    for (int y = top; y < top + h; y += 4) /* the smallest cell */
        for (int x = left; x < left + w; x += 4) {
            Look look = look_at(painter, x, y);
            if (look.trait != trait || look.texture) return false;
        }
    return true;
}

static uint8_t draw_tile(const Painter *painter, int x, int y)
{
    Pattern tile = {0};
    if (is_all(painter, THUD_OPEN, x, y, 8, 8)) return KIT_BLANK;
    bool deep = is_all(painter, THUD_SOLID, x - 4, y - SURFACE_DEPTH, 16, SURFACE_DEPTH + 12);
    for (int row = 0; row < 8; row++)
        for (int col = 0; col < 8; col++)
            tile.pixels[row][col] =
                deep ? texel(painter->rock, x + col, y + row) : pixel_at(painter, x + col, y + row);
    return tile_number(painter->landscape, &tile);
}

static uint32_t scramble(uint32_t value)
{
    for (int round = 0; round < 3; round++) value = (value ^ value >> 15) * 0x2C1B3C6DU;
    return value >> 8;
}

/* Draws the image with its top-left tile at col, row, if it has clear space there. */
static void strew(const Painter *painter, const Sketch *image, int col, int row)
{
    Landscape *landscape = painter->landscape;
    int cols = image->width / 8, rows = image->height / 8;
    int x = (col - painter->margin) * 8, y = (row - painter->margin) * 8;
    if (col + cols > landscape->cols || row + rows > landscape->rows) return;
    uint16_t *map = landscape->map + (ptrdiff_t)row * landscape->cols + col;
    for (int i = 0; i < cols * rows; i++)
        if (map[i / cols * landscape->cols + i % cols] != KIT_BLANK) return;
    if (image->purpose == FOR_STANDING
            ? !is_all(painter, THUD_SOLID, x, y + image->height, image->width, 4)
            : !is_all(painter, THUD_OPEN, x - 8, y - 8, image->width + 16, image->height * 3))
        return;
    for (int i = 0; i < cols * rows && landscape->tile_count < MOST_TILES; i++) {
        Pattern tile = landscape->tiles[KIT_BLANK];
        sketch_stamp(&tile, image, i % cols * 8, i / cols * 8);
        map[i / cols * landscape->cols + i % cols] = tile_number(landscape, &tile);
    }
}

static void strew_everywhere(const Painter *painter, Purpose purpose, uint32_t one_in)
{
    const Sketch *all = painter->book->sketches.items;
    const Sketch **images = allocate(painter->book->sketches.count, sizeof *images);
    uint32_t count = 0;
    for (size_t i = 0; i < painter->book->sketches.count; i++)
        if (all[i].purpose == purpose) images[count++] = all + i;
    for (int row = 0; count && row < painter->landscape->rows; row++)
        for (int col = 0; col < painter->landscape->cols; col++) {
            uint32_t luck = scramble((uint32_t)(row << 16 | col) * PURPOSE_COUNT + purpose);
            const Sketch *image = images[luck % count];
            uint32_t tiles = (uint32_t)(image->width * image->height / 64);
            if (luck / count % (one_in * tiles) == 0) strew(painter, image, col, row);
        }
}

/* Each kind alone in the open. */
static uint16_t *draw_looks(Painter painter, const Scenery *scenery)
{
    uint16_t *looks = allocate(scenery_look_count(scenery), sizeof *looks), *to = looks;
    ThudLevel level = scenery->map.level;
    ThudMap map;
    painter.map = &map;
    level.cols = level.rows = 1;
    level.layout = THUD_LAYOUT_BYTES;
    level.open_edges = THUD_ALL_SIDES;
    level.wrapping_edges = 0;
    for (int kind = 0; kind < level.kinds; kind++) {
        uint8_t cell = (uint8_t)kind;
        level.cells = &cell;
        thud_map_open(&map, &level);
        for (int row = 0; row < scenery->cell_rows; row++)
            for (int col = 0; col < scenery->cell_cols; col++)
                *to++ = draw_tile(&painter, col * 8, row * 8);
    }
    return looks;
}

void scenery_from_kinds(Scenery *scenery, const Kit *kit)
{
    const Sketchbook *book = &kit->book;
    Landscape *landscape = allocate(1, sizeof *landscape);
    const Painter painter = {landscape,
                             &scenery->map,
                             book,
                             texture_named(book, "rock"),
                             texture_named(book, "surface"),
                             texture_named(book, "one_way"),
                             texture_named(book, "backdrop"),
                             kit->margin};
    landscape->tile_count = KIT_BLANK + 1;
    landscape->cols = scenery->cols;
    landscape->rows = scenery->rows;
    sketch_stamp(landscape->tiles + KIT_BLANK, painter.backdrop, 0, 0);

    uint16_t *to = scenery->picture = landscape->map =
        allocate((size_t)scenery->cols * (size_t)scenery->rows, sizeof *to);
    for (int row = 0; row < landscape->rows; row++)
        for (int col = 0; col < landscape->cols; col++)
            *to++ = draw_tile(&painter, (col - kit->margin) * 8, (row - kit->margin) * 8);
    strew_everywhere(&painter, FOR_STANDING, STANDING_ONE_IN);
    strew_everywhere(&painter, FOR_AFLOAT, AFLOAT_ONE_IN);
    scenery->looks = draw_looks(painter, scenery);
    for (int i = KIT_BLANK; i < landscape->tile_count; i++)
        kit_encode(kit, &scenery->tiles, landscape->tiles + i, false);
}
