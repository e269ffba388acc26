#include "art/scenery.h"

#include <string.h>

#include "art/layers.h"
#include "write/pack.h"

typedef struct Trial {
    Scenery scenery;
    const Kit *kit;
    const Level *level;
    const bool *layers;
} Trial;

void kit_encode(const Kit *kit, Buffer *tiles, const Pattern *pattern, bool is_sprite)
{
    static const uint8_t sprite_shades[4] = {1, 1, 2, 3}; /* 0 is clear, which leaves three */
    Pattern shown = *pattern;
    for (int i = 0; kit->screen->has_shades && i < TILE_PIXELS; i++) {
        uint8_t *pixel = &shown.pixels[i / TILE_SIDE][i % TILE_SIDE],
                shade = kit->book.shades[*pixel];
        *pixel = !is_sprite ? shade : *pixel ? sprite_shades[shade] : 0;
    }
    kit->screen->encode(tiles, &shown);
}

static size_t entry_bytes(const Kit *kit)
{
    return kit->screen->has_shades ? 1 : 2;
}

static size_t scenery_map_bytes(const Scenery *scenery, const Kit *kit)
{
    return (size_t)scenery->cols * (size_t)scenery->rows * entry_bytes(kit);
}

static size_t scenery_bytes(const Scenery *scenery, const Kit *kit)
{
    return scenery_map_bytes(scenery, kit) * (scenery->emptied ? 2 : 1) +
           scenery_look_count(scenery) * entry_bytes(kit) + scenery->tiles.size +
           scenery->palettes.size;
}

static int tiles_in(int pixels, int least)
{
    return ((pixels > least ? pixels : least) + TILE_SIDE - 1) / TILE_SIDE;
}

/* With its size, the font and the first palette. */
static Scenery begin(const Kit *kit, const ThudLevel *cells)
{
    Scenery scenery = {.cell_cols = tiles_in(cells->cell_w, 1),
                       .cell_rows = tiles_in(cells->cell_h, 1)};
    thud_map_open(&scenery.map, cells);
    scenery.cols = tiles_in(scenery.map.width, KIT_VIEW_W) + 2 * kit->margin;
    scenery.rows = tiles_in(scenery.map.height, KIT_VIEW_H) + 2 * kit->margin;
    for (int i = 0; i < KIT_GLYPHS; i++) {
        const Sketch *glyph = sketch_find(&kit->book, FOR_GLYPHS, (char[]){(char)(' ' + i), 0});
        Pattern pattern;
        memset(&pattern, COLOUR_INK, sizeof pattern);
        if (glyph) sketch_stamp(&pattern, glyph, 0, 0);
        kit_encode(kit, &scenery.tiles, &pattern, false);
    }
    for (size_t i = 0; !kit->screen->has_shades && i < MOST_COLOURS; i++)
        buffer_add_word(&scenery.palettes, colour_pack(kit->book.rgb[i]), false);
    return scenery;
}

static void check_size(const Scenery *scenery, const Kit *kit, const Level *level)
{
    if (scenery_bytes(scenery, kit) > kit->most_bytes)
        fail(IN_FILE(level->document->path),
             "a picture of this level, %d by %d pixels, needs %zu KB, and this game for %s has "
             "room for %zu KB",
             scenery->map.width, scenery->map.height, (scenery_bytes(scenery, kit) + 1023) / 1024,
             kit->screen->title, kit->most_bytes / 1024);
}

static void try_art(void *context)
{
    Trial *trial = context;
    scenery_from_art(&trial->scenery, trial->kit, trial->level, trial->layers);
    if (scenery_bytes(&trial->scenery, trial->kit) > trial->kit->most_bytes)
        trial->scenery.emptied = NULL;
    check_size(&trial->scenery, trial->kit, trial->level);
}

Scenery scenery_make(const Kit *kit, const Level *level)
{
    ThudLevel cells = pack_for_library(level, option_value(kit->run, "layout"));
    Trial trial = {begin(kit, &cells), kit, level, art_layers(kit->run, level->document)};
    check_size(&trial.scenery, kit, level);
    if (trial.layers) {
        const char *cause = attempt(try_art, &trial);
        if (!cause) return trial.scenery;
        warn(IN_FILE(level->document->path), "%s shows scenery painted from its kinds: %s",
             kit->screen->title, cause);
    }
    Scenery scenery = begin(kit, &cells);
    scenery_from_kinds(&scenery, kit);
    check_size(&scenery, kit, level);
    return scenery;
}
