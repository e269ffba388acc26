/* The art that kit/console/device.h describes: as assembly, which can span ROM banks, or as C for a
 * game on an SDK. */
#include <string.h>

#include "art/layers.h"
#include "art/sprites.h"
#include "art/writers.h"
#include "base/text.h"
#include "level/world.h"

enum { KB = 1024, ROOM_WORDS = 10, ROOM_BYTES = 32, PARTS = 3, LAST_BANK = 255 };

typedef struct Part {
    const char *name;
    Buffer bytes;
    int bank;
} Part;

/* An ArtLevel. */
typedef struct KitRoom {
    unsigned words[ROOM_WORDS];
    Part parts[PARTS]; /* palettes, tiles, map */
} KitRoom;
typedef LIST(KitRoom) Rooms;

static void add_entries(const Kit *kit, Buffer *bytes, const uint16_t *entries, size_t count)
{
    for (size_t i = 0; entries && i < count; i++) {
        buffer_add_byte(bytes, entries[i] & 0xFFU);
        if (!kit->screen->has_shades) buffer_add_byte(bytes, entries[i] >> 8);
    }
}

static unsigned shift_of(unsigned size)
{
    unsigned shift = 0;
    while (1U << shift < size) shift++;
    return shift;
}

static KitRoom make_room(const Kit *kit, const Level *level, size_t number)
{
    Scenery scenery = scenery_make(kit, level);
    const ThudMap *map = &scenery.map;
    size_t area = (size_t)scenery.cols * (size_t)scenery.rows;
    unsigned rows = (unsigned)scenery.rows;
    Buffer entries = {0};
    add_entries(kit, &entries, scenery.picture, area);
    add_entries(kit, &entries, scenery.emptied, area);
    add_entries(kit, &entries, scenery.looks, scenery_look_count(&scenery));
    release(scenery.picture);
    return (KitRoom){{(unsigned)scenery.cols, rows, map->width, map->height,
                      shift_of(map->level.cell_w) | shift_of(map->level.cell_h) << 8,
                      scenery.emptied ? rows : 0, scenery.emptied ? 2 * rows : rows,
                      map->level.kinds, (unsigned)scenery.palettes.size,
                      (unsigned)scenery.tiles.size},
                     {{text_format("art_palettes%zu", number), scenery.palettes, 0},
                      {text_format("art_tiles%zu", number), scenery.tiles, 0},
                      {text_format("art_map%zu", number), entries, 0}}};
}

/* Assembly. */

typedef enum Syntax { SDAS, GNU_AS, CA65 } Syntax;

typedef struct Assembly {
    Buffer text;
    Syntax syntax;
    size_t bank_bytes, used;
    int bank;
} Assembly;

static void print_label(Assembly *out, const char *name)
{
    if (out->syntax == SDAS) buffer_print(&out->text, "_%s::\n", name);
    if (out->syntax == GNU_AS)
        buffer_print(&out->text, "\t.balign 4\n\t.global %s\n%s:\n", name, name);
    if (out->syntax == CA65) buffer_print(&out->text, "\t.export _%s\n_%s:\n", name, name);
}

static void print_address(Assembly *out, const Part *part)
{
    if (out->syntax == SDAS) buffer_print(&out->text, "\t.dw _%s, %d\n", part->name, part->bank);
    if (out->syntax == GNU_AS) buffer_print(&out->text, "\t.word %s\n", part->name);
    if (out->syntax == CA65) buffer_print(&out->text, "\t.dword _%s\n", part->name);
}

static void next_bank(Assembly *out)
{
    out->bank++;
    if (out->syntax == SDAS) buffer_print(&out->text, "\t.area _CODE_%d\n", out->bank);
    if (out->syntax == CA65) buffer_print(&out->text, "\t.res %zu\n", out->bank_bytes - out->used);
    out->used = 0;
}

/* Only what is larger than a bank runs on into the next. */
static void make_way(Assembly *out, size_t size)
{
    if (out->used && size > out->bank_bytes - out->used) next_bank(out);
}

static void print_part(Assembly *out, Part *part)
{
    make_way(out, part->bytes.size);
    part->bank = out->bank;
    print_label(out, part->name);
    for (size_t i = 0; i < part->bytes.size; i++) {
        if (out->used == out->bank_bytes) next_bank(out);
        buffer_print(&out->text, i % 32 ? ",%u" : "\t.byte %u", (uint8_t)part->bytes.data[i]);
        if (i % 32 == 31 || i + 1 == part->bytes.size) buffer_add_byte(&out->text, '\n');
        out->used++;
    }
}

static Buffer assembly(const Kit *kit, Syntax syntax, Part *sprites, const Rooms *rooms)
{
    static const size_t bank_bytes[] = {[SDAS] = 16 * KB, [GNU_AS] = SIZE_MAX, [CA65] = 64 * KB};
    Assembly out = {.syntax = syntax,
                    .bank_bytes = bank_bytes[syntax],
                    .bank = option_number(kit->run, "first-bank", 1, LAST_BANK, 2)};
    if (syntax == SDAS)
        buffer_print(&out.text, "art_bank == %d\n\t.area _CODE_%d\n", out.bank, out.bank);
    else
        buffer_print(&out.text, "%s\n",
                     syntax == CA65 ? "\t.segment \"FAR_ROM\" : far" : "\t.section .rodata");
    print_part(&out, sprites);
    for (size_t i = 0; i < rooms->count; i++)
        for (size_t at = 0; at < PARTS; at++) print_part(&out, &rooms->items[i].parts[at]);

    /* The SNES's C can read only what is copied to RAM. */
    if (syntax == CA65) buffer_print(&out.text, "\t.rodata\n");
    if (syntax == SDAS) {
        make_way(&out, rooms->count * ROOM_BYTES);
        buffer_print(&out.text, "art_rooms_bank == %d\n", out.bank);
    }
    if (syntax == SDAS && out.bank > LAST_BANK)
        fail(IN_FILE(kit->run->operand), "its art needs bank %d, and the limit is bank %d",
             out.bank, LAST_BANK);
    print_label(&out, "art_rooms");
    for (const KitRoom *room = rooms->items; room < rooms->items + rooms->count; room++) {
        for (size_t i = 0; i < ROOM_WORDS; i++)
            buffer_print(&out.text, "\t.byte %u,%u\n", room->words[i] & 0xFF, room->words[i] >> 8);
        for (size_t i = 0; i < PARTS; i++) print_address(&out, &room->parts[i]);
    }
    return out.text;
}

/* C. */

static Buffer c_source(const Kit *kit, const Part *sprites, const Rooms *rooms)
{
    Buffer text = {0};
    bool as_words = !kit->screen->has_shades;
    buffer_print(&text,
                 "/* Made by thud. Do not edit. */\n#ifdef ART_BANKED\n#pragma bank 255\n"
                 "#include <gbdk/platform.h>\nBANKREF(art)\n#endif\n\n#include \"device.h\"\n");
    print_array(&text, sprites->name, &sprites->bytes, as_words, "");
    for (const KitRoom *room = rooms->items; room < rooms->items + rooms->count; room++)
        for (const Part *part = room->parts; part < room->parts + PARTS; part++)
            if (part->bytes.size) print_array(&text, part->name, &part->bytes, as_words, "static ");
    buffer_print(&text, "\nconst ArtLevel art_rooms[] = {\n");
    for (const KitRoom *room = rooms->items; room < rooms->items + rooms->count; room++) {
        const unsigned *word = room->words;
        buffer_print(&text, "    {%u, %u, %u, %u, %u, %u, %u, %u, %u, %uU, %uU", word[0], word[1],
                     word[2], word[3], word[4] & 0xFF, word[4] >> 8, word[5], word[6], word[7],
                     word[8], word[9]);
        for (const Part *part = room->parts; part < room->parts + PARTS; part++)
            buffer_print(&text, ", %s", part->bytes.size ? part->name : "0");
        buffer_print(&text, "},\n");
    }
    buffer_print(&text, "};\n");
    return text;
}

void write_kit(Writing *writing, Run *run, const Screen *screen)
{
    static const struct {
        const char *console;
        Syntax syntax;
        size_t most_bytes, most_sdk_bytes;
    } consoles[] = {{"gb", SDAS, 4000 * KB, 16 * KB - 64},
                    {"gba", GNU_AS, 31 * KB * KB, 31 * KB * KB},
                    {"snes", CA65, 3840 * KB, 32 * KB}};
    Kit kit = {.run = run, .screen = screen};
    Strings files = option_values(run, "kit");
    const char *extension = path_extension(writing->path);
    options_ignore(run, "one-map", "a kit's art");
    for (size_t i = 0; i < files.count; i++)
        sketchbook_read(&kit.book, &run->inputs, files.items[i]);
    if (same_letters(extension, ".h")) {
        output_add(&writing->outputs, writing->path, sprites_header(&kit.book));
        return;
    }
    bool is_c = same_letters(extension, ".c");
    if (!screen || (!is_c && !same_letters(extension, ".s")))
        fail(COMMAND_LINE, "--kit writes a .h file, or with --console a .s or .c file");
    size_t row = CHOOSE(COMMAND_LINE, "console", screen->name, consoles);
    Part sprites = {"art_sprites", sprites_encode(&kit), 0};
    kit.margin = is_c ? 0 : KIT_MARGIN;
    kit.most_bytes =
        (is_c ? consoles[row].most_sdk_bytes : consoles[row].most_bytes) - sprites.bytes.size;

    Rooms rooms = {0};
    const World *world = world_load(run);
    art_check_layer_names(run, world);
    size_t bytes = 0;
    for (size_t i = 0; i < world->rooms.count; i++) {
        KitRoom *room = PUSH(rooms);
        *room = make_room(&kit, world->rooms.items[i].level, i);
        for (size_t at = 0; at < PARTS; at++) bytes += room->parts[at].bytes.size;
        if (bytes > kit.most_bytes)
            fail(IN_FILE(world->path),
                 "the art of its first %zu rooms needs %zu KB, and this game for %s has room for "
                 "%zu KB",
                 i + 1, (bytes + KB - 1) / KB, screen->title, kit.most_bytes / KB);
    }
    output_add(&writing->outputs, writing->path,
               is_c ? c_source(&kit, &sprites, &rooms)
                    : assembly(&kit, consoles[row].syntax, &sprites, &rooms));
}
