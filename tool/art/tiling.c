#include "art/tiling.h"

#include "level/kinds.h"
#include "picture/canvas.h"

typedef struct KindedPattern {
    Pattern pattern;
    uint8_t kind;
} KindedPattern;

Mosaic mosaic_make(const Screen *screen, const char *path, uint32_t backdrop)
{
    return (Mosaic){
        .screen = screen, .path = path, .backdrop = backdrop, .patches = {.size = sizeof(Patch)}};
}

/* A console has no translucence, so that is mixed with the backdrop. */
static uint16_t flat_colour(const Mosaic *mosaic, uint32_t pixel)
{
    uint32_t mixed = OPAQUE(mosaic->backdrop);
    if (!pixel_alpha(pixel)) return COLOUR_CLEAR;
    canvas_blend(&(Image){1, 1, &mixed, NULL}, 0, 0, pixel);
    return colour_pack(mixed);
}

Patch mosaic_cut(const Mosaic *mosaic, const Image *image, Spot spot)
{
    Patch patch = {.may_flip = true};
    for (int y = spot.y; y < spot.y + TILE_SIDE; y++)
        for (int x = spot.x; x < spot.x + TILE_SIDE; x++)
            patch.colours[y - spot.y][x - spot.x] =
                x < image->width && y < image->height
                    ? flat_colour(mosaic, image->pixels[y * image->width + x])
                    : COLOUR_CLEAR;
    return patch;
}

uint32_t mosaic_add(Mosaic *mosaic, const Patch *patch, Spot spot)
{
    size_t number = distinct_add(&mosaic->patches, patch);
    if (number == mosaic->spots.count) *PUSH(mosaic->spots) = spot;
    return (uint32_t)number;
}

static uint8_t place_in_palette(const Screen *screen, const Palettes *palettes, size_t patch,
                                uint16_t colour)
{
    if (palettes->shades) return palettes->shades[colour];
    if (colour == COLOUR_CLEAR || colour == palettes->backdrop) {
        if (screen->has_clear) return 0;
        colour = palettes->backdrop;
    }
    uint8_t place = screen->has_clear;
    while (palettes->colours[palettes->of_patch[patch]][place] != colour) place++;
    return place;
}

static KindedPattern flipped(const KindedPattern *tile, unsigned flips)
{
    KindedPattern result = {.kind = tile->kind};
    for (int y = 0; y < TILE_SIDE; y++)
        for (int x = 0; x < TILE_SIDE; x++)
            result.pattern.pixels[y][x] =
                tile->pattern.pixels[flips & FLIP_Y ? TILE_SIDE - 1 - y : y]
                                    [flips & FLIP_X ? TILE_SIDE - 1 - x : x];
    return result;
}

/* Finds or adds the tile, and returns its map entry less the palette. */
static unsigned entry_for(const Mosaic *mosaic, Distinct *tiles, const KindedPattern *tile,
                          bool may_flip)
{
    const Screen *screen = mosaic->screen;
    unsigned flips = 0, last = may_flip && screen->flip_x_bit ? FLIP_X | FLIP_Y : 0;
    size_t number = tiles->count;
    for (unsigned tried = 0; tried <= last && number == tiles->count; tried++) {
        KindedPattern turned = flipped(tile, tried);
        number = distinct_find(tiles, &turned);
        if (number < tiles->count) flips = tried;
    }
    if (number == tiles->count) distinct_add(tiles, tile);
    number += mosaic->first_tile;
    if (screen->second_bank_bit && number > UINT8_MAX)
        number = (number & UINT8_MAX) | screen->second_bank_bit;
    return (unsigned)number | (flips & FLIP_X ? screen->flip_x_bit : 0) |
           (flips & FLIP_Y ? screen->flip_y_bit : 0);
}

static _Noreturn void fail_tiles(const Mosaic *mosaic, size_t count, size_t first_over)
{
    fail(IN_FILE(mosaic->path),
         "the art has %zu different tiles of 8x8 px, and the limit on %s is %zu%s; the first "
         "past it is at pixel %d,%d",
         count, mosaic->screen->title, mosaic->screen->tiles - mosaic->first_tile,
         mosaic->first_tile ? " beside the font" : "", mosaic->spots.items[first_over].x,
         mosaic->spots.items[first_over].y);
}

Tiling tiling_make(const Mosaic *mosaic)
{
    const Screen *screen = mosaic->screen;
    size_t room = screen->tiles - mosaic->first_tile, first_over = 0;
    /* Not even with every flip and palette, and too many to share out in good time. */
    if (!screen->has_shades && mosaic->patches.count > screen->tiles * screen->palettes * 4)
        fail_tiles(mosaic, mosaic->patches.count, room);
    Tiling tiling = {.palettes = palettes_choose(mosaic),
                     .entries = allocate(mosaic->patches.count, sizeof *tiling.entries)};
    Distinct tiles = {.size = sizeof(KindedPattern)};
    for (size_t i = 0; i < mosaic->patches.count; i++) {
        const Patch *patch = mosaic_patch(mosaic, i);
        KindedPattern tile = {.kind = patch->kind};
        for (int y = 0; y < TILE_SIDE; y++)
            for (int x = 0; x < TILE_SIDE; x++)
                tile.pattern.pixels[y][x] =
                    place_in_palette(screen, &tiling.palettes, i, patch->colours[y][x]);
        if (tiles.count <= room) first_over = i;
        size_t palette = mosaic->first_palette + tiling.palettes.of_patch[i];
        tiling.entries[i] = (uint16_t)(entry_for(mosaic, &tiles, &tile, patch->may_flip) |
                                       palette << screen->palette_shift);
    }
    if (tiles.count > room) fail_tiles(mosaic, tiles.count, first_over);
    tiling.tile_count = tiles.count;
    for (size_t i = 0; i < tiles.count; i++) {
        const KindedPattern *tile = distinct_item(&tiles, i);
        screen->encode(&tiling.tiles, &tile->pattern);
        buffer_add_byte(&tiling.kinds, tile->kind);
    }
    return tiling;
}
