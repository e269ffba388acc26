/* Scenery from a level's own art, with a picture for each cell that the game may change. */
#include <string.h>

#include "art/layers.h"
#include "art/scenery.h"
#include "art/tiling.h"

/* Each array holds numbers of the mosaic's patches, and has no margin. */
typedef struct Cutter {
    Scenery *scenery;
    const Kit *kit;
    const Level *level;
    Mosaic mosaic;
    int cols, rows;
    uint32_t *picture, *under, *looks;

    /* A cell of this kind or a later one, once emptied, shows what was under it. */
    int first_uncovered;
} Cutter;

static size_t tile_count(const Cutter *cutter)
{
    return (size_t)cutter->cols * (size_t)cutter->rows;
}

static size_t tiles_in_cell(const Cutter *cutter)
{
    return (size_t)cutter->scenery->cell_cols * (size_t)cutter->scenery->cell_rows;
}

static int kind_at_tile(const Cutter *cutter, int col, int row)
{
    const Level *level = cutter->level;
    int x = col * TILE_SIDE / level->cell_w, y = row * TILE_SIDE / level->cell_h;
    return x < level->grid.cols && y < level->grid.rows
               ? level->grid.kinds[y * level->grid.cols + x]
               : THUD_KIND_EMPTY;
}

static uint32_t *draw_and_cut(Cutter *cutter, const bool *layers, TopLayers *record,
                              const TopLayers *leave_out)
{
    const Level *level = cutter->level;
    Drawing drawing = art_begin(level->document, layers, level->origin, cutter->cols * TILE_SIDE,
                                cutter->rows * TILE_SIDE);
    drawing.record = record;
    drawing.leave_out = leave_out;
    art_draw(&drawing);
    uint32_t *numbers = allocate(tile_count(cutter), sizeof *numbers), *to = numbers;
    for (Spot spot = {0, 0}; spot.y < drawing.image.height; spot.y += TILE_SIDE)
        for (spot.x = 0; spot.x < drawing.image.width; spot.x += TILE_SIDE) {
            Patch patch = mosaic_cut(&cutter->mosaic, &drawing.image, spot);
            *to++ = mosaic_add(&cutter->mosaic, &patch, spot);
        }
    image_release(&drawing.image);
    return numbers;
}

/* Where a cell's nth tile is in the picture. col and row are its first tile's. */
static size_t tile_of_cell(const Cutter *cutter, int col, int row, size_t n)
{
    int across = cutter->scenery->cell_cols;
    return (size_t)(row + (int)n / across) * (size_t)cutter->cols + (size_t)(col + (int)n % across);
}

/* A kind looks as most of its cells do. One that the level lacks looks solid or empty. */
static void choose_looks(Cutter *cutter, uint32_t clear)
{
    const Kinds *kinds = &cutter->level->kinds;
    size_t size = tiles_in_cell(cutter), most[LIMIT_KINDS] = {0};
    Distinct seen = {.size = (size + 1) * sizeof(uint32_t)};
    LIST(size_t) counts = {0};
    uint32_t *cell = allocate(size + 1, sizeof *cell);
    uint32_t *looks = cutter->looks = allocate((size_t)kinds->count * size, sizeof *looks);
    for (int row = 0; row < cutter->rows; row += cutter->scenery->cell_rows)
        for (int col = 0; col < cutter->cols; col += cutter->scenery->cell_cols) {
            size_t kind = cell[size] = (uint32_t)kind_at_tile(cutter, col, row);
            for (size_t n = 0; n < size; n++)
                cell[n] = cutter->picture[tile_of_cell(cutter, col, row, n)];
            size_t number = distinct_add(&seen, cell);
            if (number == counts.count) (void)PUSH(counts);
            if (++counts.items[number] <= most[kind]) continue;
            most[kind] = counts.items[number];
            memcpy(looks + kind * size, cell, size * sizeof *cell);
        }
    for (size_t kind = 0; kind < (size_t)kinds->count; kind++) {
        bool like_solid = kind > THUD_KIND_SOLID && trait_shape(kinds->items[kind].trait);
        for (size_t n = 0; !most[kind] && n < size; n++)
            looks[kind * size + n] = kind ? looks[like_solid ? size + n : n] : clear;
    }
}

/* Returns null if every emptied cell would just look as empty ones do. */
static uint32_t *choose_emptied(const Cutter *cutter, uint32_t clear)
{
    size_t size = tiles_in_cell(cutter);
    uint32_t *emptied = allocate(tile_count(cutter), sizeof *emptied);
    bool is_needed = false;
    for (int row = 0; row < cutter->rows; row += cutter->scenery->cell_rows)
        for (int col = 0; col < cutter->cols; col += cutter->scenery->cell_cols) {
            int kind = kind_at_tile(cutter, col, row);
            bool uncovers = false;
            for (size_t n = 0; kind >= cutter->first_uncovered && n < size; n++)
                uncovers |= cutter->under[tile_of_cell(cutter, col, row, n)] != clear;
            for (size_t n = 0; n < size; n++) {
                size_t at = tile_of_cell(cutter, col, row, n);
                emptied[at] = uncovers ? cutter->under[at]
                              : kind   ? cutter->looks[n]
                                       : cutter->picture[at];
                is_needed |= uncovers && emptied[at] != cutter->looks[n];
            }
        }
    return is_needed ? emptied : NULL;
}

static uint32_t clear_patch(Cutter *cutter)
{
    Patch patch = mosaic_cut(&cutter->mosaic, &(Image){0}, (Spot){0, 0});
    return mosaic_add(&cutter->mosaic, &patch, (Spot){0, 0});
}

/* Adds the patches to a mosaic of those that are shown, and notes their numbers there, plus one. */
static void keep(const Cutter *cutter, const uint32_t *patches, size_t count, Mosaic *shown,
                 uint32_t *numbers)
{
    for (const uint32_t *at = patches; patches && at < patches + count; at++)
        if (!numbers[*at])
            numbers[*at] = 1 + mosaic_add(shown, mosaic_patch(&cutter->mosaic, *at),
                                          cutter->mosaic.spots.items[*at]);
}

/* The margin is the font's space, which is dark. */
static uint16_t *lay_out(const Cutter *cutter, const uint32_t *patches, const uint16_t *entries)
{
    const Scenery *scenery = cutter->scenery;
    int margin = cutter->kit->margin;
    uint16_t *map = allocate((size_t)scenery->cols * (size_t)scenery->rows, sizeof *map);
    for (int row = 0; row < cutter->rows; row++)
        for (int col = 0; col < cutter->cols; col++)
            map[(row + margin) * scenery->cols + col + margin] = entries[*patches++];
    return map;
}

static void fit_to_console(void *context)
{
    Cutter *cutter = context;
    Scenery *scenery = cutter->scenery;
    const uint32_t *emptied = choose_emptied(cutter, clear_patch(cutter));
    size_t patch_count = cutter->mosaic.patches.count, look_count = scenery_look_count(scenery);
    uint32_t *numbers = allocate(patch_count, sizeof *numbers);
    Mosaic shown = cutter->mosaic;
    shown.patches = (Distinct){.size = sizeof(Patch)};
    memset(&shown.spots, 0, sizeof shown.spots);
    keep(cutter, cutter->picture, tile_count(cutter), &shown, numbers);
    keep(cutter, cutter->looks, look_count, &shown, numbers);
    keep(cutter, emptied, tile_count(cutter), &shown, numbers);
    Tiling tiling = tiling_make(&shown);

    uint16_t *entries = allocate(patch_count, sizeof *entries);
    for (size_t i = 0; i < patch_count; i++)
        if (numbers[i]) entries[i] = tiling.entries[numbers[i] - 1];
    scenery->picture = lay_out(cutter, cutter->picture, entries);
    scenery->emptied = emptied ? lay_out(cutter, emptied, entries) : NULL;
    scenery->looks = allocate(look_count, sizeof *scenery->looks);
    for (size_t i = 0; i < look_count; i++) scenery->looks[i] = entries[cutter->looks[i]];

    kit_encode(cutter->kit, &scenery->tiles, &(Pattern){0}, false);
    buffer_add(&scenery->tiles, tiling.tiles.data, tiling.tiles.size);
    if (shown.screen->has_shades) return;
    for (size_t i = 0; i < tiling.palettes.count * MOST_COLOURS; i++)
        buffer_add_word(&scenery->palettes,
                        tiling.palettes.colours[i / MOST_COLOURS][i % MOST_COLOURS], false);
    /* The first colour of all is the backdrop. */
    memcpy(scenery->palettes.data, scenery->palettes.data + MOST_COLOURS * sizeof(uint16_t),
           sizeof(uint16_t));
}

void scenery_from_art(Scenery *scenery, const Kit *kit, const Level *level, const bool *layers)
{
    const Document *document = level->document;
    const Sketchbook *book = &kit->book;
    Cutter cutter = {
        .scenery = scenery,
        .kit = kit,
        .level = level,
        .mosaic = mosaic_make(kit->screen, document->path,
                              document->has_background ? document->background : book->rgb[0]),
        .cols = (scenery->map.width + TILE_SIDE - 1) / TILE_SIDE,
        .rows = (scenery->map.height + TILE_SIDE - 1) / TILE_SIDE};
    cutter.mosaic.first_tile = KIT_BLANK + 1;
    cutter.mosaic.first_palette = !kit->screen->has_shades;
    cutter.mosaic.named_colours = book->rgb;
    cutter.mosaic.named_shades = book->shades;
    cutter.mosaic.named_count = strlen(book->characters);
    cutter.mosaic.merges_shades = option_value(kit->run, "shades") != NULL;

    TopLayers top = {allocate(tile_count(&cutter), sizeof *top.layers), cutter.cols,
                     scenery->cell_cols * TILE_SIDE, scenery->cell_rows * TILE_SIDE};
    cutter.picture = draw_and_cut(&cutter, layers, &top, NULL);
    cutter.under = draw_and_cut(&cutter, layers, NULL, &top);
    choose_looks(&cutter, clear_patch(&cutter));

    /* What is under the cells takes tiles too: under all, under coins and doors, or under none. */
    cutter.first_uncovered = THUD_KIND_SOLID;
    if (!attempt(fit_to_console, &cutter)) return;
    cutter.first_uncovered = THUD_KIND_WATER;
    if (!attempt(fit_to_console, &cutter)) return;
    cutter.first_uncovered = LIMIT_KINDS;
    fit_to_console(&cutter);
    note(IN_FILE(document->path),
         "%s has no room for what is behind its cells, so an emptied one "
         "will look as most empty ones do",
         kit->screen->title);
}
