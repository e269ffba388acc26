#include "write/c_level.h"

#include <string.h>

#include "base/os.h"
#include "base/text.h"

Program c_program(const Writing *writing, const World *world)
{
    Program program = {.world = world,
                       .symbol = c_symbol(writing->run, writing->path),
                       .target = target_choose(writing->run),
                       .tiles = writing->tiles};
    program.macro = upper_case(program.symbol);
    program.qualifier = program.target.sdk->qualifier;
    program.banked = program.target.first_bank != BANK_NONE;
    if (program.banked && !output_is_file(writing->path))
        fail(COMMAND_LINE, "--bank writes a file for each bank, so it needs -o");
    return program;
}

const char *c_unique(Program *program, const char *name, int number)
{
    return c_name_among(&program->names, name, number);
}

void c_define(Program *program, Buffer *text, const char *group, const char *name, int number)
{
    const char *macro =
        text_format("%s_%s_%s", program->macro, group, upper_case(identifier_part(name)));
    buffer_print(text, "#define %s %d\n", c_unique(program, macro, number), number);
}

void c_define_kinds_and_types(Program *program, Buffer *text)
{
    const Level *level = program->world->rooms.items->level;
    bool is_first = true;
    if (level->kinds.count > THUD_KIND_USER) buffer_add_byte(text, '\n');
    for (int kind = THUD_KIND_USER; kind < level->kinds.count; kind++)
        c_define(program, text, "KIND", level->kinds.items[kind].name, kind);
    for (int type = 0; type < LIMIT_TYPES; type++) {
        if (!level->type_names[type]) continue;
        if (is_first) buffer_add_byte(text, '\n');
        is_first = false;
        c_define(program, text, "TYPE", level->type_names[type], type);
    }
}

Cells c_pack(const Program *program, const Run *run, size_t room)
{
    const Level *level = program->world->rooms.items[room].level;
    Cells cells = {.level = level,
                   .packed = program->tiles ? program->tiles[room].packed
                                            : pack_level(level, option_value(run, "layout"))};
    if (program->banked) cells.banding = target_banding(&program->target, level, &cells.packed);
    return cells;
}

static size_t units_in_bank(const Cells *cells)
{
    return cells->banding.band_units * cells->banding.bands_in_bank;
}

static size_t piece_units(const Cells *cells, size_t piece)
{
    size_t left = cells->packed.unit_count - piece * units_in_bank(cells);
    return left < units_in_bank(cells) ? left : units_in_bank(cells);
}

size_t c_piece_bytes(const Cells *cells, size_t piece)
{
    return piece_units(cells, piece) * (size_t)cells->packed.unit_bytes;
}

size_t c_trait_count(const Program *program)
{
    return program->tiles ? program->tiles->count
                          : (size_t)program->world->rooms.items->level->kinds.count;
}

static const char *unit_type(const Cells *cells)
{
    return cells->packed.unit_bytes == 1 ? "ThudU8" : "ThudU16";
}

static const char *layout_macro(const Packed *packed)
{
    return text_format("THUD_LAYOUT_%s", upper_case(packed->layout_name));
}

void c_print_guards(const Program *program, Buffer *text, const Packed *packed)
{
    const Level *level = program->world->rooms.items->level;
    const char *symbol = program->symbol;
    bool has_slopes = false;
    for (size_t i = 0; i < program->world->rooms.count; i++)
        has_slopes |= level_has_slopes(program->world->rooms.items[i].level);
    buffer_print(text,
                 "#if !THUD_CAN_READ(%d, %d, %s)\n#error \"%s needs THUD_CELL_W=%d THUD_CELL_H=%d "
                 "THUD_LAYOUT=%s\"\n#endif\n",
                 level->cell_w, level->cell_h, layout_macro(packed), symbol, level->cell_w,
                 level->cell_h, layout_macro(packed));
    if (has_slopes)
        buffer_print(
            text, "#if !THUD_SLOPES\n#error \"%s has slopes, and needs THUD_SLOPES=1\"\n#endif\n",
            symbol);
    if (!program->banked) return;
    buffer_print(text, "#if !THUD_BANKS\n#error \"%s is banked, and needs THUD_BANKS=1\"\n#endif\n",
                 symbol);
    /* Only the Game Boy has a default switch. */
    buffer_print(
        text,
        "#if defined(%s) && !defined(__SDCC_sm83) && !defined(THUD_BANK_SWITCH)\n"
        "#error \"%s is banked, and needs THUD_BANK_NOW() and THUD_BANK_SWITCH(bank)\"\n#endif\n",
        program->target.sdk->bank_compiler, symbol);
}

/* Each row of cells starts a line, so that a change to the level is a small change here. */
static void print_units(Buffer *text, const Packed *packed, size_t first, size_t count)
{
    size_t in_line = packed->layout == THUD_LAYOUT_BITS ? 12 : 32;
    for (size_t i = 0; i < count; i++) {
        unsigned unit = packed->units[first + i];
        if (i % packed->row_units % in_line == 0) buffer_add(text, "\n    ", 5);
        if (packed->layout == THUD_LAYOUT_BITS || unit >= 1000) {
            buffer_print(text, "0x%04X,", unit);
            continue;
        }
        if (unit >= 100) buffer_add_byte(text, '0' + unit / 100);
        if (unit >= 10) buffer_add_byte(text, '0' + unit / 10 % 10);
        buffer_add(text, (char[]){(char)('0' + unit % 10), ','}, 2);
    }
    buffer_print(text, "\n};\n");
}

void c_print_piece(Buffer *text, const Cells *cells, size_t piece)
{
    const char *symbol = cells->pieces.items[piece].symbol;
    buffer_print(text, "extern const %s %s[];\nconst %s %s[%zu] = {", unit_type(cells), symbol,
                 unit_type(cells), symbol, piece_units(cells, piece));
    print_units(text, &cells->packed, piece * units_in_bank(cells), piece_units(cells, piece));
}

void c_print_cells(const Program *program, Buffer *text, const Cells *cells, const char *stem)
{
    const Banding *banding = &cells->banding;
    if (!program->banked) {
        buffer_print(text, "static const %s %s%s_cells[] = {", unit_type(cells), program->qualifier,
                     stem);
        print_units(text, &cells->packed, 0, cells->packed.unit_count);
        return;
    }
    for (size_t i = 0; i < cells->pieces.count; i++)
        buffer_print(text, "extern const %s %s[];\n", unit_type(cells),
                     cells->pieces.items[i].symbol);
    buffer_print(text, "\nstatic const ThudBand %s_bands[] = {\n", stem);
    for (size_t band = 0; band < banding->band_count; band++) {
        const struct Piece *piece = &cells->pieces.items[band / banding->bands_in_bank];
        buffer_print(text, "    {&%s[%zu], %s},\n", piece->symbol,
                     band % banding->bands_in_bank * banding->band_units,
                     c_bank_number(program, piece->bank));
    }
    buffer_print(text, "};\n");
}

void c_print_traits(const Program *program, Buffer *text)
{
    const Kinds *kinds = &program->world->rooms.items->level->kinds;
    buffer_print(text, "\nstatic const ThudTrait %s%s_traits[] = {", program->qualifier,
                 program->symbol);
    if (program->tiles) {
        for (size_t i = 0; i < program->tiles->count; i++)
            buffer_print(text, "%s0x%04X,", i % 8 ? " " : "\n    ", program->tiles->traits[i]);
    } else {
        int kind = 0;
        while (kind_is_standard(kinds, kind)) kind++;
        if (kind == THUD_KIND_USER)
            buffer_print(text, "\n    THUD_STANDARD_TRAITS,");
        else
            kind = 0;
        for (; kind < kinds->count; kind++)
            buffer_print(text, "\n    0x%04X, /* %s */", kinds->items[kind].trait,
                         trait_spelling(kinds->items[kind].trait));
    }
    buffer_print(text, "\n};\n");
}

void c_print_metatiles(const Program *program, Buffer *text, const Cells *cells, const char *stem)
{
    const Buffer *metatiles = &cells->packed.metatiles;
    if (!metatiles->size) return;
    buffer_print(text, "\nstatic const ThudU8 %s%s_metatiles[] = {", program->qualifier, stem);
    for (size_t i = 0; i < metatiles->size; i++)
        buffer_print(text, "%s%u,", i % 4 ? " " : "\n    ", (uint8_t)metatiles->data[i]);
    buffer_print(text, "\n};\n");
}

const char *c_level_initialiser(const Program *program, const Cells *cells, const char *stem)
{
    static const TileCells plain = {
        .kind_bits = PACK_KIND_BITS, .flip_x_bit = PACK_FLIP_X_BIT, .flip_y_bit = PACK_FLIP_Y_BIT};
    const TileCells *masks = program->tiles ? program->tiles : &plain;
    const Level *level = cells->level;
    const Packed *packed = &cells->packed;
    return text_format("THUD_LEVEL_V1(\n    %s, %s_traits, %s, %s,\n"
                       "    %d, %d, %zu, 0x%04X, 0x%04X, 0x%04X, %d, %d, %s, %d, %u, %u)",
                       program->banked ? "0" : text_format("%s_cells", stem), program->symbol,
                       packed->metatiles.size ? text_format("%s_metatiles", stem) : "0",
                       program->banked ? text_format("%s_bands", stem) : "0", packed->cols,
                       packed->rows, c_trait_count(program), masks->kind_bits, masks->flip_x_bit,
                       masks->flip_y_bit, level->cell_w, level->cell_h, layout_macro(packed),
                       cells->banding.band_shift, level->open_edges, level->wrapping_edges);
}

void c_print_spawns(Buffer *text, const Level *level)
{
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
}

const char *c_bank_symbol(const Program *program, size_t bank)
{
    return text_format("%s_bank%zu", program->symbol, bank);
}

const char *c_bank_number(const Program *program, size_t bank)
{
    if (program->target.sdk->has_bankref)
        return text_format("BANK(%s)", c_bank_symbol(program, bank));
    return text_format("%zu", (size_t)program->target.first_bank + bank);
}

void c_print_bank_names(const Program *program, Buffer *text, size_t count)
{
    if (!count || !program->target.sdk->has_bankref) return;
    buffer_print(text, "#include <gbdk/platform.h>\n\n");
    for (size_t bank = 0; bank < count; bank++)
        buffer_print(text, "BANKREF_EXTERN(%s)\n", c_bank_symbol(program, bank));
}

Buffer c_bank_begin(const Program *program, size_t bank)
{
    const Target *target = &program->target;
    const Sdk *sdk = target->sdk;
    Buffer text = {0};
    buffer_print(&text, "/* Made by thud from %s. Do not edit. */\n#ifdef %s\n%s%d%s\n#endif\n\n",
                 c_comment_name(program->world->path), sdk->bank_compiler, sdk->bank_pragma,
                 target->first_bank == BANK_AUTOMATIC ? 255 : target->first_bank + (int)bank,
                 sdk->bank_pragma_end);
    if (sdk->has_bankref) buffer_print(&text, "#include <gbdk/platform.h>\n\n");
    buffer_print(&text, "#include \"thud/base.h\"\n\n");
    if (sdk->has_bankref) buffer_print(&text, "BANKREF(%s)\n\n", c_bank_symbol(program, bank));
    return text;
}

static const char *bank_path(const Writing *writing, size_t bank)
{
    return text_format("%s_bank%zu.c", path_without_extension(writing->path), bank);
}

void c_bank_add(Writing *writing, size_t bank, Buffer text)
{
    output_add(&writing->outputs, bank_path(writing, bank), text);
}

void c_finish(Writing *writing, Buffer source, Buffer header, size_t bank_count)
{
    if (writing->tiles) buffer_print(&source, "%s", writing->tiles->definitions);
    output_add(&writing->outputs, writing->path, source);
    if (!output_is_file(writing->path)) return;
    c_header_add(&writing->outputs, writing->path, header);
    /* Several SDKs build every file that they find. */
    const char *stale = bank_path(writing, bank_count);
    if (os_file_type(stale, NULL) == FILE_REGULAR)
        warn(IN_FILE(stale),
             "the level no longer uses this bank or any after it: delete their files");
}
