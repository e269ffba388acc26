/* A world as strict C89. With banks, the source keeps only each room's address, and the rooms'
 * tables and cells are packed into as few bank files as they fit. */
#include <string.h>
#include <zlib.h>

#include "base/text.h"
#include "write/c_level.h"

/* Sizes on a console with 16-bit pointers. */
enum { WORLD_BYTES = 5, ADDRESS_BYTES = 3, ROOM_BYTES = 48, NEIGHBOUR_BYTES = 10, LAST_BANK = 255 };

typedef struct RoomSource {
    const Room *room;
    const char *stem;
    Cells cells;
    Records records;
    size_t bank; /* of its tables */
} RoomSource;

typedef struct WorldSource {
    Program program;
    RoomSource *rooms;
    size_t count;
    LIST(size_t) banks; /* bytes used */
} WorldSource;

/* The tables that are copied into RAM, but for the bands. */
static size_t copied_bytes(const Program *program, const RoomSource *source)
{
    return c_trait_count(program) * sizeof(ThudTrait) +
           source->room->level->spawns.count * sizeof(ThudSpawn) + source->records.offset_bytes +
           source->records.record_bytes + source->room->neighbours.count * NEIGHBOUR_BYTES +
           source->cells.packed.metatiles.size;
}

static size_t table_bytes(const Program *program, const RoomSource *source)
{
    return ROOM_BYTES + source->cells.banding.band_count * BAND_BYTES +
           copied_bytes(program, source);
}

/* The first bank with room. */
static size_t take_space(WorldSource *world, size_t bytes)
{
    size_t bank = 0;
    while (bank < world->banks.count &&
           world->banks.items[bank] + bytes > world->program.target.bank_bytes)
        bank++;
    if (bank == world->banks.count) *PUSH(world->banks) = 0;
    world->banks.items[bank] += bytes;
    return bank;
}

static void fill_banks(WorldSource *world)
{
    const Target *target = &world->program.target;
    for (size_t i = 0; i < world->count; i++) {
        RoomSource *source = &world->rooms[i];
        size_t tables = table_bytes(&world->program, source);
        if (tables > target->bank_bytes)
            fail(IN_FILE(source->room->level->document->path),
                 "the spawns and tables of room \"%s\" take %zu bytes, past the limit of %zu in a "
                 "bank",
                 source->room->name, tables, target->bank_bytes);
        for (size_t piece = 0; piece < source->cells.banding.bank_count; piece++)
            *PUSH(source->cells.pieces) =
                (struct Piece){text_format("%s_cells%zu", source->stem, piece),
                               take_space(world, c_piece_bytes(&source->cells, piece))};
        source->bank = take_space(world, tables);
    }
    size_t first = target->first_bank == BANK_AUTOMATIC ? 1 : (size_t)target->first_bank;
    if (first + world->banks.count - 1 > LAST_BANK)
        fail(IN_FILE(world->program.world->path),
             "the world is too big: it needs %zu banks from bank %zu, and the limit is bank %d",
             world->banks.count, first, LAST_BANK);
}

/* As the library stores a number that it remembers. */
static size_t number_bytes(size_t number)
{
    return number < 1 << 7 ? 1 : number < 1 << 14 ? 2 : 3;
}

/* Enough to remember every spawn as killed, and every item, breakable and door cell as changed. */
static void print_memory_sizes(Program *program, Buffer *text)
{
    enum { RECORD_BYTES = 4 };
    size_t bytes = 0, most_edits = 1;
    for (size_t i = 0; i < program->world->rooms.count; i++) {
        const Level *level = program->world->rooms.items[i].level;
        const uint8_t *kind = level->grid.kinds;
        size_t edits = 0;
        bytes += RECORD_BYTES;
        for (size_t at = 0; at < level->spawns.count; at++) bytes += number_bytes(at + 1);
        for (size_t row = 0; row < (size_t)level->grid.rows; row++)
            for (size_t col = 0; col < (size_t)level->grid.cols; col++, kind++) {
                if (*kind != THUD_KIND_BREAKABLE && *kind != THUD_KIND_DOOR &&
                    !(THUD_TRAIT_ZONES(level->kinds.items[*kind].trait) & THUD_ZONE_ITEM))
                    continue;
                bytes += number_bytes(col) + number_bytes(row) +
                         number_bytes(c_trait_count(program) - 1);
                edits++;
            }
        if (edits > most_edits) most_edits = edits;
    }
    buffer_print(text,
                 "\n/* Enough for every object to be killed, and every item, breakable and door "
                 "cell changed. */\n"
                 "#define %s %zu\n#define %s %zu\n",
                 c_unique(program, text_format("%s_MEMORY_BYTES", program->macro), 0),
                 bytes < UINT16_MAX ? bytes : UINT16_MAX,
                 c_unique(program, text_format("%s_MOST_EDITS", program->macro), 0),
                 most_edits < UINT8_MAX ? most_edits : UINT8_MAX);
}

static void print_ram(const WorldSource *world, Buffer *text, const char *name)
{
    const Program *program = &world->program;
    size_t bands = 0, bytes = 1;
    for (size_t i = 0; i < world->count; i++) {
        const RoomSource *source = &world->rooms[i];
        size_t own = source->room->level->spawns.count +
                     (program->banked ? copied_bytes(program, source) : 0);
        if (own > bytes) bytes = own;
        if (source->cells.banding.band_count > bands) bands = source->cells.banding.band_count;
    }
    buffer_print(text,
                 "\n/* For thud_rooms_init(). Its fields are private. */\ntypedef struct %s {\n",
                 name);
    if (bands) buffer_print(text, "    ThudBand bands[%zu];\n", bands);
    buffer_print(text, "    ThudU8 bytes[%zu];\n} %s;\n", bytes, name);
}

/* Also makes each room's records, which the size of the RAM depends on. */
static Buffer declarations(WorldSource *world)
{
    Program *program = &world->program;
    const char *ram = c_unique(program, c_type_name(program->symbol, "ram"), 0);
    Buffer text = {0};
    c_header_begin(&text, program->symbol, program->world->path, "#include \"thud/world.h\"\n");
    c_print_guards(program, &text, &world->rooms->cells.packed);
    buffer_add_byte(&text, '\n');
    c_define(program, &text, "ROOM", "count", (int)world->count);
    for (size_t i = 0; i < world->count; i++)
        c_define(program, &text, "ROOM", world->rooms[i].room->name, (int)i);
    c_define_kinds_and_types(program, &text);
    print_memory_sizes(program, &text);
    buffer_print(&text, "\nextern const ThudWorld %s%s;\n", program->qualifier, program->symbol);
    c_fields_declare(program, &text, true);
    for (size_t i = 0; i < world->count; i++) {
        RoomSource *source = &world->rooms[i];
        source->records = c_records(
            program, source->room, source->stem,
            source->room->level->spawns.count ? text_format("%s_spawns", source->stem) : "0");
    }
    print_ram(world, &text, ram);
    if (program->tiles) buffer_print(&text, "%s", program->tiles->declarations);
    c_header_end(&text);
    return text;
}

static void print_neighbours(const Program *program, Buffer *text, const RoomSource *source)
{
    if (!source->room->neighbours.count) return;
    buffer_print(text,
                 "\n/* x, y, w, h, room */\nstatic const ThudNeighbour %s%s_neighbours[] = {\n",
                 program->qualifier, source->stem);
    for (size_t i = 0; i < source->room->neighbours.count; i++) {
        const Neighbour *neighbour = &source->room->neighbours.items[i];
        const Level *other = program->world->rooms.items[neighbour->room].level;
        buffer_print(text, "    THUD_NEIGHBOUR_V1(%d, %d, %d, %d, %d),\n", neighbour->x,
                     neighbour->y, level_width(other), level_height(other), neighbour->room);
    }
    buffer_print(text, "};\n");
}

static void print_room(const Program *program, Buffer *text, const RoomSource *source)
{
    const Level *level = source->room->level;
    const char *stem = source->stem;
    size_t neighbours = source->room->neighbours.count;
    buffer_print(text, "\n/* Room %s */\n\n", identifier_part(source->room->name));
    c_print_cells(program, text, &source->cells, stem);
    c_print_metatiles(program, text, &source->cells, stem);
    if (level->spawns.count) {
        buffer_print(text,
                     "\n/* x, y, w, h, arg0, arg1, type, flips */\nstatic const ThudSpawn "
                     "%s%s_spawns[] = {\n",
                     program->qualifier, stem);
        c_print_spawns(text, level);
        buffer_print(text, "};\n");
    }
    buffer_print(text, "%s", buffer_text(&source->records.text));
    print_neighbours(program, text, source);
    buffer_print(text,
                 "\n%sconst ThudRoom %s%s = THUD_ROOM_V1(%s,\n    %s,\n    %s, %d, %d, %zu, %zu, "
                 "%zu, %zu);\n",
                 program->banked ? text_format("extern const ThudRoom %s;\n", stem) : "static ",
                 program->qualifier, stem, c_level_initialiser(program, &source->cells, stem),
                 source->records.initialiser, neighbours ? text_format("%s_neighbours", stem) : "0",
                 level_width(level), level_height(level), source->cells.banding.band_count,
                 source->cells.packed.metatiles.size, source->records.record_bytes, neighbours);
}

/* The traits go with the first of them. */
static void print_rooms(const WorldSource *world, Buffer *text, size_t bank)
{
    bool is_first = true;
    for (size_t i = 0; i < world->count; i++) {
        if (world->rooms[i].bank != bank) continue;
        if (is_first) c_print_traits(&world->program, text);
        is_first = false;
        print_room(&world->program, text, &world->rooms[i]);
    }
}

static Buffer bank_file(const WorldSource *world, size_t bank, const Buffer *header)
{
    Buffer text = c_bank_begin(&world->program, bank);
    buffer_print(&text, "%s\n", header->data);
    c_print_bank_names(&world->program, &text, world->banks.count);
    print_rooms(world, &text, bank);
    for (size_t i = 0; i < world->count; i++) {
        const Cells *cells = &world->rooms[i].cells;
        for (size_t piece = 0; piece < cells->pieces.count; piece++) {
            if (cells->pieces.items[piece].bank != bank) continue;
            buffer_add_byte(&text, '\n');
            c_print_piece(&text, cells, piece);
        }
    }
    return text;
}

/* It follows all that a save depends on, and nothing that differs from console to console. */
static int checksum(const World *world)
{
    uLong crc = crc32(0, NULL, 0);
    for (size_t i = 0; i < world->rooms.count; i++) {
        const Level *level = world->rooms.items[i].level;
        Buffer text = {0};
        buffer_print(&text, "%d %d %d %d;", level->grid.cols, level->grid.rows, level->cell_w,
                     level->cell_h);
        for (size_t at = 0; at < level->spawns.count; at++) {
            const Spawn *spawn = &level->spawns.items[at];
            buffer_print(&text, "%d %d %d;", spawn->x, spawn->y, spawn->type);
        }
        crc = crc32(crc, (const Bytef *)text.data, (uInt)text.size);
        crc = crc32(crc, level->grid.kinds, (uInt)(level->grid.cols * level->grid.rows));
    }
    return (int)((crc ^ crc >> 16) & UINT16_MAX);
}

static void print_table_of_rooms(const WorldSource *world, Buffer *text, int id)
{
    const Program *program = &world->program;
    for (size_t i = 0; program->banked && i < world->count; i++)
        buffer_print(text, "extern const ThudRoom %s;\n", world->rooms[i].stem);
    buffer_print(text, "\nstatic const ThudRoomAddress %s%s_rooms[] = {\n", program->qualifier,
                 program->symbol);
    for (size_t i = 0; i < world->count; i++)
        buffer_print(text, "    THUD_ROOM_ADDRESS_V1(&%s, %s),\n", world->rooms[i].stem,
                     program->banked ? c_bank_number(program, world->rooms[i].bank) : "0");
    buffer_print(text,
                 "};\n\n/* rooms, --save-id, the number of rooms */\nconst ThudWorld %s%s = "
                 "THUD_WORLD_V1(%s_rooms, %dU, %zu);\n",
                 program->qualifier, program->symbol, program->symbol, id, world->count);
}

static const char *check_and_summarise(const WorldSource *world)
{
    const Program *program = &world->program;
    size_t fixed = WORLD_BYTES + world->count * ADDRESS_BYTES, cells = 0, tables = 0;
    for (size_t i = 0; i < world->count; i++) {
        const Packed *packed = &world->rooms[i].cells.packed;
        cells += packed->unit_count * (size_t)packed->unit_bytes;
        tables += table_bytes(program, &world->rooms[i]);
    }
    const char *rooms = text_format("%zu room%s", world->count, plural(world->count));
    if (program->banked)
        return text_format("%s: %zu bytes that are always mapped, and at most %zu in %zu bank%s",
                           rooms, fixed, cells + tables, world->banks.count,
                           plural(world->banks.count));
    tables += fixed - (world->count - 1) * c_trait_count(program) * sizeof(ThudTrait);
    target_check_size(&program->target, world->rooms->room->level, cells + tables);
    return text_format("%s: %zu bytes for cells, and %zu for spawns and tables", rooms, cells,
                       tables);
}

void write_world(Writing *writing, World *model)
{
    const Run *run = writing->run;
    WorldSource world = {.program = c_program(writing, model), .count = model->rooms.count};
    world.rooms = allocate(world.count, sizeof *world.rooms);
    for (size_t i = 0; i < world.count; i++) {
        level_report_within(model->rooms.items[i].level->document);
        world.rooms[i] = (RoomSource){.room = &model->rooms.items[i],
                                      .stem = text_format("%s_room%zu", world.program.symbol, i),
                                      .cells = c_pack(&world.program, run, i)};
    }
    world_list_spawns(model, run);
    world_list_fields(model, run);

    /* Each source repeats the header, so that it depends on no file's name. */
    Buffer header = declarations(&world), text = {0};
    buffer_print(&text, "%s\n", header.data);
    if (world.program.banked)
        fill_banks(&world);
    else
        print_rooms(&world, &text, 0);
    c_print_bank_names(&world.program, &text, world.banks.count);
    print_table_of_rooms(&world, &text,
                         option_number(run, "save-id", 0, UINT16_MAX, checksum(model)));
    writing->summary = check_and_summarise(&world);

    c_finish(writing, text, header, world.banks.count);
    for (size_t bank = 0; bank < world.banks.count; bank++)
        c_bank_add(writing, bank, bank_file(&world, bank, &header));
}
