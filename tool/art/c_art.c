/* A picture as strict C89: tiles, a map and palettes, which may be a level's cells as well. */
#include <string.h>

#include "art/tiling.h"
#include "art/writers.h"
#include "base/text.h"
#include "write/target.h"

#define WHITE 0xFFFFFFU

typedef struct Source {
    const Screen *screen;
    const char *symbol, *macro;
    int cols, rows;
    uint16_t *entries;
    Tiling tiling;
    Buffer declarations, definitions;
    size_t bytes;
} Source;

void print_array(Buffer *text, const char *name, const Buffer *bytes, bool as_words,
                 const char *storage)
{
    const uint8_t *data = (const uint8_t *)bytes->data;
    size_t step = as_words ? 2 : 1;
    buffer_print(text, "\n%s%sconst ThudU%d %s[%zu] = {",
                 as_words ? "#ifdef __GNUC__\n__attribute__((aligned(4)))\n#endif\n" : "", storage,
                 as_words ? 16 : 8, name, bytes->size / step);
    for (size_t i = 0; i < bytes->size; i += step) {
        const char *gap = i % 16 ? " " : "\n    ";
        if (as_words)
            buffer_print(text, "%s0x%02X%02X,", gap, data[i + 1], data[i]);
        else
            buffer_print(text, "%s0x%02X,", gap, data[i]);
    }
    buffer_print(text, "\n};\n");
}

static void add_array(Source *source, const char *suffix, const Buffer *bytes, bool as_words)
{
    const char *name = text_format("%s_%s", source->symbol, suffix);
    buffer_print(&source->declarations, "extern const ThudU%d %s[%zu];\n", as_words ? 16 : 8, name,
                 bytes->size >> as_words);
    print_array(&source->definitions, name, bytes, as_words, "");
    source->bytes += bytes->size;
}

static Patch cut(const Mosaic *mosaic, const Drawing *drawing, const Level *level, size_t at,
                 int cols, Spot *spot)
{
    *spot = (Spot){(int)at % cols * TILE_SIDE, (int)at / cols * TILE_SIDE};
    Patch patch = mosaic_cut(mosaic, &drawing->image, *spot);
    if (!level) return patch;
    /* A flip would mirror a slope or a one-way side too. */
    patch.kind = level->grid.kinds[at];
    unsigned shape = trait_shape(level->kinds.items[patch.kind].trait);
    patch.may_flip = shape == THUD_OPEN || shape == THUD_SOLID;
    return patch;
}

static void cut_into_tiles(Source *source, const Writing *writing, const Drawing *drawing)
{
    const Document *document = drawing->document;
    const Level *level = writing->level;
    size_t count = (size_t)source->cols * (size_t)source->rows;
    uint32_t *numbers = allocate(count, sizeof *numbers);
    Mosaic mosaic = mosaic_make(source->screen, document->path,
                                document->has_background ? document->background : WHITE);
    Spot spot;
    mosaic.merges_shades = option_value(writing->run, "shades") != NULL;
    /* The movers are quickest when cell 0 is empty and cell 1 solid. */
    for (int kind = THUD_KIND_EMPTY; level && kind <= THUD_KIND_SOLID; kind++) {
        const uint8_t *first = memchr(level->grid.kinds, kind, count);
        if (!first) continue;
        Patch patch =
            cut(&mosaic, drawing, level, (size_t)(first - level->grid.kinds), source->cols, &spot);
        mosaic_add(&mosaic, &patch, spot);
    }
    for (size_t i = 0; i < count; i++) {
        Patch patch = cut(&mosaic, drawing, level, i, source->cols, &spot);
        numbers[i] = mosaic_add(&mosaic, &patch, spot);
    }
    source->tiling = tiling_make(&mosaic);
    source->entries = allocate(count, sizeof *source->entries);
    for (size_t i = 0; i < count; i++) source->entries[i] = source->tiling.entries[numbers[i]];
}

static void add_tiles_and_palettes(Source *source)
{
    const Tiling *tiling = &source->tiling;
    const char *macro = source->macro;
    size_t colours = source->screen->colours;
    Buffer palettes = {0};
    buffer_print(&source->declarations,
                 "\n#define %s_MAP_COLS %d\n#define %s_MAP_ROWS %d\n#define %s_TILE_COUNT %zu\n"
                 "#define %s_PALETTE_COUNT %zu\n\n",
                 macro, source->cols, macro, source->rows, macro, tiling->tile_count, macro,
                 tiling->palettes.count);
    for (size_t i = 0; i < tiling->palettes.count * colours; i++)
        buffer_add_word(&palettes, tiling->palettes.colours[i / colours][i % colours], false);
    add_array(source, "tiles", &tiling->tiles, !screen_is_game_boy(source->screen));
    add_array(source, "palettes", &palettes, true);
}

/* `bytes` of each entry, from the one at `shift`. */
static void add_map(Source *source, const char *suffix, int shift, int bytes)
{
    Buffer map = {0};
    for (size_t i = 0; i < (size_t)source->cols * (size_t)source->rows; i++)
        for (int at = 0; at < bytes; at++)
            buffer_add_byte(&map, source->entries[i] >> (shift + 8 * at) & 0xFFU);
    add_array(source, suffix, &map, bytes == 2);
}

static void write_art_alone(Writing *writing, Source *source, const char *level_path)
{
    Target target = target_choose(writing->run);
    const Sdk *sdk = target.sdk;
    bool is_banked = target.first_bank != BANK_NONE, has_bankref = is_banked && sdk->has_bankref;
    size_t limit = is_banked ? target.bank_bytes : sdk->most_bytes;
    if (limit && source->bytes > limit)
        fail(IN_FILE(level_path), "the art is too big at %zu bytes: the limit is %zu in one %s",
             source->bytes, limit, is_banked ? "bank" : "piece");

    Buffer header = {0}, text = {0};
    c_header_begin(&header, source->symbol, level_path,
                   has_bankref ? "#include <gbdk/platform.h>\n\n#include \"thud/base.h\"\n"
                               : "#include \"thud/base.h\"\n");
    if (has_bankref) buffer_print(&header, "BANKREF_EXTERN(%s)\n", source->symbol);
    buffer_print(&header, "%s", source->declarations.data + 1);
    c_header_end(&header);
    if (is_banked)
        buffer_print(&text, "#ifdef %s\n%s%d%s\n#endif\n\n", sdk->bank_compiler, sdk->bank_pragma,
                     target.first_bank == BANK_AUTOMATIC ? 255 : target.first_bank,
                     sdk->bank_pragma_end);
    buffer_print(&text, "%s", header.data);
    if (has_bankref) buffer_print(&text, "\nBANKREF(%s)\n", source->symbol);
    buffer_print(&text, "%s", source->definitions.data);
    output_add(&writing->outputs, writing->path, text);
    if (output_is_file(writing->path)) c_header_add(&writing->outputs, writing->path, header);
}

static void write_with_level(Writing *writing, Source *source)
{
    const Screen *screen = source->screen;
    const Tiling *tiling = &source->tiling;
    bool are_bytes = screen_is_game_boy(screen);
    size_t count = (size_t)source->cols * (size_t)source->rows;
    if (are_bytes && tiling->tile_count > UINT8_MAX + 1)
        fail(IN_FILE(writing->level->document->path),
             "the art has %zu different tiles, and the limit for --one-map on %s is 256",
             tiling->tile_count, screen->title);
    ThudTrait *traits = allocate(tiling->tile_count, sizeof *traits);
    for (size_t i = 0; i < tiling->tile_count; i++)
        traits[i] = writing->level->kinds.items[(uint8_t)tiling->kinds.data[i]].trait;
    add_array(source, "kinds", &tiling->kinds, false);
    for (size_t i = 0; are_bytes && i < count; i++) source->entries[i] &= UINT8_MAX;

    TileCells cells = {.packed = {.layout_name = are_bytes ? "bytes" : "words",
                                  .layout = are_bytes ? THUD_LAYOUT_BYTES : THUD_LAYOUT_WORDS,
                                  .cols = source->cols,
                                  .rows = source->rows,
                                  .unit_bytes = are_bytes ? 1 : 2,
                                  .row_units = (size_t)source->cols,
                                  .unit_count = count,
                                  .units = source->entries},
                       .traits = traits,
                       .count = tiling->tile_count,
                       .kind_bits = PACK_KIND_BITS,
                       .flip_x_bit = are_bytes ? 0 : screen->flip_x_bit,
                       .flip_y_bit = are_bytes ? 0 : screen->flip_y_bit,
                       .declarations = source->declarations.data,
                       .definitions = source->definitions.data};
    level_check_world(writing->level);
    writing->tiles = &cells;
    write_c(writing);
    writing->tiles = NULL;
}

void write_art_c(Writing *writing, const Screen *screen, const Drawing *drawing)
{
    Source source = {.screen = screen,
                     .symbol = c_symbol(writing->run, writing->path),
                     .cols = (drawing->image.width + TILE_SIDE - 1) / TILE_SIDE,
                     .rows = (drawing->image.height + TILE_SIDE - 1) / TILE_SIDE};
    source.macro = upper_case(source.symbol);
    cut_into_tiles(&source, writing, drawing);
    add_tiles_and_palettes(&source);
    if (screen_is_game_boy(screen) && !screen->has_shades) add_map(&source, "attributes", 8, 1);
    if (writing->level) {
        write_with_level(writing, &source);
    } else {
        add_map(&source, "map", 0, screen_is_game_boy(screen) ? 1 : 2);
        write_art_alone(writing, &source, drawing->document->path);
    }
    size_t tiles = source.tiling.tile_count, palettes = source.tiling.palettes.count;
    writing->summary = text_format("%zu bytes of art: %zu tile%s and %zu palette%s%s%s",
                                   source.bytes, tiles, plural(tiles), palettes, plural(palettes),
                                   writing->summary ? "; the level has " : ", and the map",
                                   writing->summary ? writing->summary : "");
}
