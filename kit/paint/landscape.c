#include "landscape.h"

#include <stdbool.h>
#include <string.h>

#include "device.h"
#include "fail.h"

enum { SURFACE_DEPTH = 8, AFLOAT_ONE_IN = 19, STANDING_ONE_IN = 4 };

typedef struct Painter {
    Landscape *landscape;
    const ThudMap *map;
    const Art *art;
    const Image *rock, *surface, *one_way, *backdrop;
} Painter;

/* What one cell looks like. */
typedef struct Look {
    ThudTrait trait;
    bool rock;            /* wherever the cell is solid */
    const Image *texture; /* stretched over the cell, or null */
} Look;

static const Image *scenery(const Art *art, const char *name)
{
    const Image *image = art_find(art, USE_SCENERY, name);
    if (!image) fail("the art has no scenery named '%s'", name);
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
                  name ? scenery(painter->art, name) : NULL};
}

static bool is_rock(const Painter *painter, int x, int y)
{
    Look look = look_at(painter, x, y);
    ThudRect pixel = {clamp16(x), clamp16(y), 1, 1};
    return look.rock && (look.trait == THUD_SOLID || thud_area_solid(painter->map, &pixel, 0));
}

/* Images repeat from the world's origin, and x and y may be a margin short of it. */
static uint8_t texel(const Image *image, int x, int y)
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
static uint8_t tile_number(Landscape *landscape, const Tile *tile)
{
    for (int i = ART_BLANK; i < landscape->tile_count; i++)
        if (memcmp(landscape->tiles + i, tile, sizeof *tile) == 0) return (uint8_t)i;
    if (landscape->tile_count < MAX_TILES) {
        landscape->tiles[landscape->tile_count] = *tile;
        return (uint8_t)landscape->tile_count++;
    }
    int best = ART_BLANK, best_score = 0;
    for (int i = ART_BLANK; i < MAX_TILES; i++) {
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
    Tile tile = {0};
    if (is_all(painter, THUD_OPEN, x, y, 8, 8)) return ART_BLANK;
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
static void strew(const Painter *painter, const Image *image, int col, int row)
{
    Landscape *landscape = painter->landscape;
    int cols = image->width / 8, rows = image->height / 8;
    int x = (col - ART_MARGIN) * 8, y = (row - ART_MARGIN) * 8;
    if (col + cols > landscape->cols || row + rows > landscape->rows) return;
    uint8_t *map = landscape->map + (ptrdiff_t)row * landscape->cols + col;
    for (int i = 0; i < cols * rows; i++)
        if (map[i / cols * landscape->cols + i % cols] != ART_BLANK) return;
    if (image->use == USE_STANDING
            ? !is_all(painter, THUD_SOLID, x, y + image->height, image->width, 4)
            : !is_all(painter, THUD_OPEN, x - 8, y - 8, image->width + 16, image->height * 3))
        return;
    for (int i = 0; i < cols * rows && landscape->tile_count < MAX_TILES; i++) {
        Tile tile = landscape->tiles[ART_BLANK];
        art_stamp(&tile, image, i % cols * 8, i / cols * 8);
        map[i / cols * landscape->cols + i % cols] = tile_number(landscape, &tile);
    }
}

static void strew_everywhere(const Painter *painter, Use use, uint32_t one_in)
{
    const Image *images[MAX_IMAGES];
    uint32_t count = 0;
    for (int i = 0; i < painter->art->image_count; i++)
        if (painter->art->images[i].use == use) images[count++] = painter->art->images + i;
    for (int row = 0; count && row < painter->landscape->rows; row++)
        for (int col = 0; col < painter->landscape->cols; col++) {
            uint32_t luck = scramble((uint32_t)(row << 16 | col) * USE_COUNT + use);
            const Image *image = images[luck % count];
            uint32_t tiles = (uint32_t)(image->width * image->height / 64);
            if (luck / count % (one_in * tiles) == 0) strew(painter, image, col, row);
        }
}

static void draw_font(Landscape *landscape, const Art *art)
{
    for (int i = 0; i < ART_GLYPHS; i++) {
        const Image *glyph = art_find(art, USE_GLYPHS, (char[]){(char)(' ' + i), 0});
        memset(landscape->tiles + i, COLOUR_INK, sizeof(Tile));
        if (glyph) art_stamp(landscape->tiles + i, glyph, 0, 0);
    }
}

void landscape_measure(Landscape *landscape, const ThudMap *map)
{
    landscape->cols = ((map->width > VIEW_W ? map->width : VIEW_W) + 7) / 8 + 2 * ART_MARGIN;
    landscape->rows = ((map->height > VIEW_H ? map->height : VIEW_H) + 7) / 8 + 2 * ART_MARGIN;
}

void landscape_draw(Landscape *landscape, const ThudMap *map, const Art *art)
{
    const Painter painter = {landscape,
                             map,
                             art,
                             scenery(art, "rock"),
                             scenery(art, "surface"),
                             scenery(art, "one_way"),
                             scenery(art, "backdrop")};
    *landscape = (Landscape){.tile_count = ART_BLANK + 1};
    draw_font(landscape, art);
    art_stamp(landscape->tiles + ART_BLANK, painter.backdrop, 0, 0);

    landscape_measure(landscape, map);
    uint8_t *to = landscape->map =
        resize_or_fail(NULL, (size_t)landscape->cols * (size_t)landscape->rows);
    for (int row = 0; row < landscape->rows; row++)
        for (int col = 0; col < landscape->cols; col++)
            *to++ = draw_tile(&painter, (col - ART_MARGIN) * 8, (row - ART_MARGIN) * 8);
    strew_everywhere(&painter, USE_STANDING, STANDING_ONE_IN);
    strew_everywhere(&painter, USE_AFLOAT, AFLOAT_ONE_IN);
}
