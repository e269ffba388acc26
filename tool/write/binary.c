/* The binary level, which thud_binary_open() uses in place. */
#include "base/text.h"
#include "thud_binary_format.h"
#include "write/target.h"
#include "write/writers.h"

static void add_words(Buffer *bytes, bool big_endian, const int *words, size_t count)
{
    for (size_t i = 0; i < count; i++) buffer_add_word(bytes, (unsigned)words[i], big_endian);
}

static void add_header(Buffer *bytes, bool big_endian, const Level *level, const Packed *packed)
{
    const uint8_t start[] = {'T',
                             'H',
                             'U',
                             'D',
                             THUD_BINARY_VERSION,
                             level_has_slopes(level) ? THUD_BINARY_HAS_SLOPES : 0};
    const int words[] = {THUD_BINARY_ORDER_MARK,
                         packed->cols,
                         packed->rows,
                         level->kinds.count,
                         (int)packed->metatiles.size / 4,
                         (int)level->spawns.count};
    const uint8_t end[] = {(uint8_t)level->cell_w,         (uint8_t)level->cell_h,
                           (uint8_t)packed->layout,        (uint8_t)level->open_edges,
                           (uint8_t)level->wrapping_edges, 0};
    buffer_add(bytes, start, sizeof start);
    add_words(bytes, big_endian, words, COUNT_OF(words));
    buffer_add(bytes, end, sizeof end);
}

void write_binary(Writing *writing)
{
    static const char *const orders[] = {"little", "big"};
    const Level *level = writing->level;
    const char *order = option_value(writing->run, "endian");
    Target target = target_choose(writing->run);
    Packed packed = pack_level(level, option_value(writing->run, "layout"));
    bool big_endian =
        order ? CHOOSE(COMMAND_LINE, "byte order", order, orders) : target.sdk->big_endian;
    if (target.first_bank != BANK_NONE)
        fail(COMMAND_LINE, "only C can be banked: a binary is one piece");
    level_list_spawns(writing->level, writing->run);
    warn_of_lost_fields(writing);

    Buffer bytes = {0};
    add_header(&bytes, big_endian, level, &packed);
    for (int i = 0; i < level->kinds.count; i++)
        buffer_add_word(&bytes, level->kinds.items[i].trait, big_endian);
    buffer_add(&bytes, packed.metatiles.data, packed.metatiles.size);
    size_t tables = bytes.size;
    for (size_t i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        const int words[] = {spawn->x, spawn->y,       spawn->w,
                             spawn->h, spawn->args[0], spawn->args[1]};
        add_words(&bytes, big_endian, words, COUNT_OF(words));
        buffer_add_byte(&bytes, (unsigned)spawn->type);
        buffer_add_byte(&bytes, spawn->flips);
    }
    for (size_t i = 0; i < packed.unit_count; i++) {
        if (packed.unit_bytes == 1)
            buffer_add_byte(&bytes, packed.units[i]);
        else
            buffer_add_word(&bytes, packed.units[i], big_endian);
    }
    target_check_size(&target, level, bytes.size);
    output_add(&writing->outputs, writing->path, bytes);
    writing->summary = pack_summary(level, &packed, tables, 0);
    note_type_numbers(writing);
}
