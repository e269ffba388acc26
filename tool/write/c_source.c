/* A level as strict C89: a source file, its header, and a further source file for each bank. */
#include <string.h>

#include "base/os.h"
#include "base/text.h"
#include "write/target.h"
#include "write/writers.h"

/* Sizes on a console with 16-bit pointers. */
enum { LEVEL_BYTES = 27, BAND_BYTES = 3 };

typedef struct Source {
    const Level *level;
    const char *symbol, *macro, *qualifier;
    Target target;
    Packed packed;
    Banding banding;
    bool banked;
    const TileCells *tiles; /* or null */
} Source;

static const char *unit_type(const Source *source)
{
    return source->packed.unit_bytes == 1 ? "ThudU8" : "ThudU16";
}

static const char *layout_macro(const Source *source)
{
    return text_format("THUD_LAYOUT_%s", upper_case(source->packed.layout_name));
}

static void print_guards(const Source *source, Buffer *text)
{
    const Level *level = source->level;
    buffer_print(text,
                 "#if !THUD_CAN_READ(%d, %d, %s)\n#error \"%s needs THUD_CELL_W=%d THUD_CELL_H=%d "
                 "THUD_LAYOUT=%s\"\n#endif\n",
                 level->cell_w, level->cell_h, layout_macro(source), source->symbol, level->cell_w,
                 level->cell_h, layout_macro(source));
    if (level_has_slopes(level))
        buffer_print(
            text, "#if !THUD_SLOPES\n#error \"%s has slopes, and needs THUD_SLOPES=1\"\n#endif\n",
            source->symbol);
    if (!source->banked) return;
    buffer_print(text, "#if !THUD_BANKS\n#error \"%s is banked, and needs THUD_BANKS=1\"\n#endif\n",
                 source->symbol);
    /* Only the Game Boy has a default switch. */
    buffer_print(
        text,
        "#if defined(%s) && !defined(__SDCC_sm83) && !defined(THUD_BANK_SWITCH)\n"
        "#error \"%s is banked, and needs THUD_BANK_NOW() and THUD_BANK_SWITCH(bank)\"\n#endif\n",
        source->target.sdk->bank_compiler, source->symbol);
}

/* Two names can make one identifier, and the later then ends in its number. */
static void print_numbered(const Source *source, Buffer *text, const char *group, Strings *taken,
                           const char *name, int number)
{
    const char *part = upper_case(identifier_part(name));
    for (size_t i = 0; i < taken->count; i++) {
        if (strcmp(taken->items[i], part) != 0) continue;
        part = text_format("%s_%d", part, number);
        i = SIZE_MAX;
    }
    buffer_print(text, "%s#define %s_%s_%s %d\n", taken->count ? "" : "\n", source->macro, group,
                 part, number);
    *PUSH(*taken) = part;
}

static Buffer declarations(const Source *source)
{
    const Level *level = source->level;
    const char *macro = source->macro;
    Buffer text = {0};
    Strings kinds = {0}, types = {0};
    c_header_begin(&text, source->symbol, level->document->path,
                   "#include \"thud/level.h\"\n#include \"thud/spawn.h\"\n");
    print_guards(source, &text);
    buffer_print(&text, "\n#define %s_COLS %d\n#define %s_ROWS %d\n", macro, source->packed.cols,
                 macro, source->packed.rows);
    buffer_print(&text, "#define %s_WIDTH %d\n#define %s_HEIGHT %d\n", macro,
                 source->packed.cols * level->cell_w, macro, source->packed.rows * level->cell_h);
    buffer_print(&text, "#define %s_SPAWN_COUNT %zu\n", macro, level->spawns.count);
    for (int kind = THUD_KIND_USER; kind < level->kinds.count; kind++)
        print_numbered(source, &text, "KIND", &kinds, level->kinds.items[kind].name, kind);
    for (int type = 0; type < LIMIT_TYPES; type++)
        if (level->type_names[type])
            print_numbered(source, &text, "TYPE", &types, level->type_names[type], type);
    buffer_print(&text, "\nextern const ThudLevel %s%s;\nextern const ThudSpawn %s%s_spawns[];\n",
                 source->qualifier, source->symbol, source->qualifier, source->symbol);
    if (source->tiles) buffer_print(&text, "%s", source->tiles->declarations);
    c_header_end(&text);
    return text;
}

/* Each row of cells starts a line, so that a change to the level is a small change here. */
static void print_units(const Source *source, Buffer *text, size_t first, size_t count)
{
    const Packed *packed = &source->packed;
    size_t in_line = packed->layout == THUD_LAYOUT_BITS ? 12 : 32;
    for (size_t i = 0; i < count; i++) {
        unsigned unit = packed->units[first + i];
        if (i % packed->row_units % in_line == 0) buffer_add(text, "\n    ", 5);
        if (packed->layout == THUD_LAYOUT_BITS) {
            buffer_print(text, "0x%04X,", unit);
            continue;
        }
        if (unit >= 1000) {
            buffer_print(text, "0x%04X,", unit);
            continue;
        }
        if (unit >= 100) buffer_add_byte(text, '0' + unit / 100);
        if (unit >= 10) buffer_add_byte(text, '0' + unit / 10 % 10);
        buffer_add(text, (char[]){(char)('0' + unit % 10), ','}, 2);
    }
    buffer_print(text, "\n};\n");
}

static const char *bank_symbol(const Source *source, size_t bank)
{
    return text_format("%s_bank%zu", source->symbol, bank);
}

static const char *bank_path(const char *stem, size_t bank)
{
    return text_format("%s_bank%zu.c", stem, bank);
}

static Buffer bank_file(const Source *source, size_t bank)
{
    const Sdk *sdk = source->target.sdk;
    size_t most = source->banding.band_units * source->banding.bands_in_bank, first = bank * most;
    size_t count =
        source->packed.unit_count - first < most ? source->packed.unit_count - first : most;
    int number =
        source->target.first_bank == BANK_AUTOMATIC ? 255 : source->target.first_bank + (int)bank;
    Buffer text = {0};
    buffer_print(&text, "/* Made by thud from %s. Do not edit. */\n#ifdef %s\n%s%d%s\n#endif\n\n",
                 c_comment_name(source->level->document->path), sdk->bank_compiler,
                 sdk->bank_pragma, number, sdk->bank_pragma_end);
    if (sdk->has_bankref) buffer_print(&text, "#include <gbdk/platform.h>\n\n");
    buffer_print(&text, "#include \"thud/base.h\"\n\n");
    if (sdk->has_bankref) buffer_print(&text, "BANKREF(%s)\n\n", bank_symbol(source, bank));
    buffer_print(&text, "extern const %s %s[];\nconst %s %s[%zu] = {", unit_type(source),
                 bank_symbol(source, bank), unit_type(source), bank_symbol(source, bank), count);
    print_units(source, &text, first, count);
    return text;
}

static void print_bands(const Source *source, Buffer *text)
{
    const Banding *banding = &source->banding;
    bool has_bankref = source->target.sdk->has_bankref;
    if (has_bankref) buffer_print(text, "#include <gbdk/platform.h>\n\n");
    for (size_t bank = 0; bank < banding->bank_count; bank++) {
        if (has_bankref) buffer_print(text, "BANKREF_EXTERN(%s)\n", bank_symbol(source, bank));
        buffer_print(text, "extern const %s %s[];\n", unit_type(source), bank_symbol(source, bank));
    }
    buffer_print(text, "\nstatic const ThudBand %s_bands[] = {\n", source->symbol);
    for (size_t band = 0; band < banding->band_count; band++) {
        size_t bank = band / banding->bands_in_bank;
        const char *number = has_bankref
                                 ? text_format("BANK(%s)", bank_symbol(source, bank))
                                 : text_format("%zu", (size_t)source->target.first_bank + bank);
        buffer_print(text, "    {&%s[%zu], %s},\n", bank_symbol(source, bank),
                     band % banding->bands_in_bank * banding->band_units, number);
    }
    buffer_print(text, "};\n");
}

static void print_tile_tables(const Source *source, Buffer *text)
{
    const TileCells *tiles = source->tiles;
    buffer_print(text, "%s\nstatic const ThudTrait %s_traits[] = {", tiles->definitions,
                 source->symbol);
    for (size_t i = 0; i < tiles->count; i++)
        buffer_print(text, "%s0x%04X,", i % 8 ? " " : "\n    ", tiles->traits[i]);
    buffer_print(text, "\n};\n");
}

static void print_tables(const Source *source, Buffer *text)
{
    const Kinds *kinds = &source->level->kinds;
    const Buffer *metatiles = &source->packed.metatiles;
    buffer_print(text, "\nstatic const ThudTrait %s%s_traits[] = {\n    THUD_STANDARD_TRAITS,\n",
                 source->qualifier, source->symbol);
    for (int kind = THUD_KIND_USER; kind < kinds->count; kind++)
        buffer_print(text, "    0x%04X, /* %s */\n", kinds->items[kind].trait,
                     trait_spelling(kinds->items[kind].trait));
    buffer_print(text, "};\n");
    if (!metatiles->size) return;
    buffer_print(text, "\nstatic const ThudU8 %s%s_metatiles[] = {", source->qualifier,
                 source->symbol);
    for (size_t i = 0; i < metatiles->size; i++)
        buffer_print(text, "%s%u,", i % 4 ? " " : "\n    ", (uint8_t)metatiles->data[i]);
    buffer_print(text, "\n};\n");
}

static void print_level(const Source *source, Buffer *text)
{
    const Level *level = source->level;
    const Packed *packed = &source->packed;
    const char *symbol = source->symbol;
    const TileCells kinds = {.count = (size_t)level->kinds.count,
                             .kind_bits = PACK_KIND_BITS,
                             .flip_x_bit = PACK_FLIP_X_BIT,
                             .flip_y_bit = PACK_FLIP_Y_BIT};
    const TileCells *cells = source->tiles ? source->tiles : &kinds;
    buffer_print(text, "\nconst ThudLevel %s%s = THUD_LEVEL_V1(\n    %s, %s_traits, %s, %s,\n",
                 source->qualifier, symbol, source->banked ? "0" : text_format("%s_cells", symbol),
                 symbol, packed->metatiles.size ? text_format("%s_metatiles", symbol) : "0",
                 source->banked ? text_format("%s_bands", symbol) : "0");
    buffer_print(text, "    %d, %d, %d, 0x%04X, 0x%04X, 0x%04X, %d, %d, %s, %d, %u, %u);\n",
                 packed->cols, packed->rows, (int)cells->count, cells->kind_bits, cells->flip_x_bit,
                 cells->flip_y_bit, level->cell_w, level->cell_h, layout_macro(source),
                 source->banding.band_shift, level->open_edges, level->wrapping_edges);

    buffer_print(text,
                 "\n/* x, y, w, h, arg0, arg1, type, flips */\nconst ThudSpawn %s%s_spawns[] = {\n",
                 source->qualifier, symbol);
    for (size_t i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        buffer_print(text, "    THUD_SPAWN_V1(%d, %d, %d, %d, %d, %d, %d, %u),\n", spawn->x,
                     spawn->y, spawn->w, spawn->h, spawn->args[0], spawn->args[1], spawn->type,
                     spawn->flips);
    }
    if (!level->spawns.count)
        buffer_print(
            text,
            "    THUD_SPAWN_V1(0, 0, 0, 0, 0, 0, 0, 0), /* unused: C has no empty array */\n");
    buffer_print(text, "};\n");
}

static const char *check_and_summarise(const Source *source)
{
    const Packed *packed = &source->packed;
    size_t cells = packed->unit_count * (size_t)packed->unit_bytes;
    size_t spawns = source->level->spawns.count * sizeof(ThudSpawn);
    size_t tables = LEVEL_BYTES + (size_t)source->level->kinds.count * sizeof(ThudTrait) +
                    packed->metatiles.size + source->banding.band_count * BAND_BYTES;
    target_check_size(&source->target, source->level,
                      (source->banked ? 0 : cells) + tables + spawns);
    return pack_summary(source->level, packed, tables, source->banding.bank_count);
}

void write_c(Writing *writing)
{
    bool to_file = output_is_file(writing->path);
    Source source = {
        .level = writing->level,
        .symbol = c_symbol(writing->run, writing->path),
        .target = target_choose(writing->run),
        .packed = writing->tiles ? writing->tiles->packed
                                 : pack_level(writing->level, option_value(writing->run, "layout")),
        .tiles = writing->tiles};
    source.macro = upper_case(source.symbol);
    source.qualifier = source.target.sdk->qualifier;
    source.banked = source.target.first_bank != BANK_NONE;
    if (source.banked && !to_file)
        fail(COMMAND_LINE, "--bank writes a file for each bank, so it needs -o");
    if (source.banked)
        source.banding = target_banding(&source.target, source.level, &source.packed);
    level_list_spawns(writing->level, writing->run);
    writing->summary = check_and_summarise(&source);

    /* The source repeats the header, so that it depends on no file's name. */
    Buffer header = declarations(&source), text = {0};
    buffer_print(&text, "%s\n", header.data);
    if (source.banked) {
        print_bands(&source, &text);
    } else {
        buffer_print(&text, "static const %s %s%s_cells[] = {", unit_type(&source),
                     source.qualifier, source.symbol);
        print_units(&source, &text, 0, source.packed.unit_count);
    }
    (source.tiles ? print_tile_tables : print_tables)(&source, &text);
    print_level(&source, &text);

    const char *stem = path_without_extension(writing->path);
    output_add(&writing->outputs, writing->path, text);
    if (to_file) c_header_add(&writing->outputs, writing->path, header);
    for (size_t bank = 0; bank < source.banding.bank_count; bank++)
        output_add(&writing->outputs, bank_path(stem, bank), bank_file(&source, bank));
    /* Several SDKs build every file that they find. */
    const char *stale = bank_path(stem, source.banding.bank_count);
    if (to_file && os_file_type(stale, NULL) == FILE_REGULAR)
        warn(IN_FILE(stale),
             "the level no longer uses this bank or any after it: delete their files");
}
