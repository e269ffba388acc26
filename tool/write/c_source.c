/* A level as strict C89: a source file, its header, and a further source file for each bank. */
#include "write/c_level.h"

static Buffer declarations(Program *program, const Cells *cells)
{
    const Level *level = cells->level;
    const char *macro = program->macro;
    Buffer text = {0};
    c_header_begin(&text, program->symbol, level->document->path,
                   "#include \"thud/level.h\"\n#include \"thud/spawn.h\"\n");
    c_print_guards(program, &text, &cells->packed);
    buffer_print(&text, "\n#define %s_COLS %d\n#define %s_ROWS %d\n", macro, cells->packed.cols,
                 macro, cells->packed.rows);
    buffer_print(&text, "#define %s_WIDTH %d\n#define %s_HEIGHT %d\n", macro,
                 cells->packed.cols * level->cell_w, macro, cells->packed.rows * level->cell_h);
    buffer_print(&text, "#define %s %zu\n",
                 c_unique(program, text_format("%s_SPAWN_COUNT", macro), 0), level->spawns.count);
    c_define_kinds_and_types(program, &text);
    buffer_print(&text, "\nextern const ThudLevel %s%s;\nextern const ThudSpawn %s%s_spawns[];\n",
                 program->qualifier, program->symbol, program->qualifier, program->symbol);
    if (c_has_fields(program->world))
        buffer_print(&text, "extern const ThudFields %s%s_properties;\n", program->qualifier,
                     program->symbol);
    c_fields_declare(program, &text, false);
    if (program->tiles) buffer_print(&text, "%s", program->tiles->declarations);
    c_header_end(&text);
    return text;
}

/* Returns their bytes. */
static size_t print_fields(const Program *program, Buffer *text)
{
    const char *symbol = program->symbol;
    if (!c_has_fields(program->world)) return 0;
    Records records =
        c_records(program, program->world->rooms.items, symbol, text_format("%s_spawns", symbol));
    buffer_print(text, "%s\nconst ThudFields %s%s_properties = %s;\n", buffer_text(&records.text),
                 program->qualifier, symbol, records.initialiser);
    return FIELDS_BYTES + records.record_bytes + records.offset_bytes;
}

static const char *check_and_summarise(const Program *program, const Cells *cells, size_t fields)
{
    const Packed *packed = &cells->packed;
    size_t cell_bytes = packed->unit_count * (size_t)packed->unit_bytes;
    size_t spawns = cells->level->spawns.count * sizeof(ThudSpawn);
    size_t tables = LEVEL_BYTES + c_trait_count(program) * sizeof(ThudTrait) +
                    packed->metatiles.size + cells->banding.band_count * BAND_BYTES + fields;
    target_check_size(&program->target, cells->level,
                      (program->banked ? 0 : cell_bytes) + tables + spawns);
    return pack_summary(cells->level, packed, tables, cells->banding.bank_count);
}

void write_c(Writing *writing)
{
    World *world = world_of_level(writing->level);
    Program program = c_program(writing, world);
    Cells cells = c_pack(&program, writing->run, 0);
    const char *symbol = program.symbol;
    size_t bank_count = cells.banding.bank_count;
    for (size_t bank = 0; bank < bank_count; bank++)
        *PUSH(cells.pieces) = (struct Piece){c_bank_symbol(&program, bank), bank};
    world_list_spawns(world, writing->run);
    world_list_fields(world, writing->run);

    /* The source repeats the header, so that it depends on no file's name. */
    Buffer header = declarations(&program, &cells), text = {0};
    buffer_print(&text, "%s\n", header.data);
    c_print_bank_names(&program, &text, bank_count);
    c_print_cells(&program, &text, &cells, symbol);
    c_print_traits(&program, &text);
    c_print_metatiles(&program, &text, &cells, symbol);
    buffer_print(&text, "\nconst ThudLevel %s%s = %s;\n", program.qualifier, symbol,
                 c_level_initialiser(&program, &cells, symbol));
    buffer_print(&text,
                 "\n/* x, y, w, h, arg0, arg1, type, flips */\nconst ThudSpawn %s%s_spawns[] = {\n",
                 program.qualifier, symbol);
    c_print_spawns(&text, writing->level);
    buffer_print(&text, "};\n");
    writing->summary = check_and_summarise(&program, &cells, print_fields(&program, &text));

    c_finish(writing, text, header, bank_count);
    for (size_t bank = 0; bank < bank_count; bank++) {
        Buffer file = c_bank_begin(&program, bank);
        c_print_piece(&file, &cells, bank);
        c_bank_add(writing, bank, file);
    }
}
