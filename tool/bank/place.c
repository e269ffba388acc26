#include "bank/place.h"

#include <string.h>

enum { CARTRIDGE_HEADER = 0x200, MOST_NAMED = 4 };

/* It stays in bank 0 if it switches banks, or has a table that other modules read. */
static bool can_move(const Module *module, const Sources *sources)
{
    for (size_t i = 0; i < module->areas.count; i++) {
        const Area *area = &module->areas.items[i];
        if (area->size && area->bank != IN_RAM && strcmp(area->name, "_CODE") != 0) return false;
    }
    for (size_t i = 0; i < module->symbols.count; i++) {
        const Symbol *symbol = &module->symbols.items[i];
        if (symbol->defined && !symbol->bank &&
            library_declaration(sources, symbol->name) == DECLARED_TABLE)
            return false;
    }
    return true;
}

static long bytes_in(const Module *module, int bank)
{
    if (!module->linked) return 0;
    if (!module->bank) return module_bytes(module, bank);
    return module->bank == bank ? module_bytes(module, 0) : 0;
}

static long all_bytes(const Modules *modules, int bank)
{
    long bytes = 0;
    for (size_t i = 0; i < modules->count; i++) bytes += bytes_in(&modules->items[i], bank);
    return bytes;
}

long placed_bytes(const Modules *modules, int bank)
{
    long bytes = 0;
    for (size_t i = 0; i < modules->count; i++)
        if (is_placed(&modules->items[i])) bytes += bytes_in(&modules->items[i], bank);
    return bytes;
}

void place_modules(Modules *modules, const Sources *sources, int first, long room)
{
    bool *moves = allocate(modules->count, sizeof *moves);
    long layer_bytes[LAYER_COUNT] = {0}, group_bytes[LAYER_COUNT] = {0};
    for (size_t i = 0; i < modules->count; i++) {
        const Module *module = &modules->items[i];
        moves[i] = is_placed(module) && can_move(module, sources);
        if (moves[i]) layer_bytes[module->layer] += module_bytes(module, 0);
    }

    int group_of[LAYER_COUNT];
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        int group = 0;
        while (layer_bytes[layer] && group_bytes[group] &&
               group_bytes[group] + layer_bytes[layer] > room)
            group++;
        group_of[layer] = group;
        group_bytes[group] += layer_bytes[layer];
    }

    int bank = first == ANY_BANK ? 1 : first;
    for (int group = 0; group < LAYER_COUNT && group_bytes[group]; group++, bank++) {
        for (long used; first == ANY_BANK && (used = all_bytes(modules, bank)) &&
                        used + group_bytes[group] > BANK_SIZE;)
            bank++;
        if (bank > LAST_BANK) fail(COMMAND_LINE, "Thud needs a bank after %d, the last", LAST_BANK);
        for (size_t i = 0; i < modules->count; i++)
            if (moves[i] && group_of[modules->items[i].layer] == group)
                modules->items[i].bank = bank;
    }
}

typedef struct Share {
    const char *path;
    long bytes;
} Share;

static int by_size(const void *left, const void *right)
{
    const Share *a = left, *b = right;
    return a->bytes == b->bytes ? strcmp(a->path, b->path) : a->bytes < b->bytes ? 1 : -1;
}

/* "a.o (900), b.o (40)": the game's largest files in a bank. */
static const char *largest_files(const Modules *modules, int bank)
{
    LIST(Share) shares = {0};
    for (const Module *module = modules->items; module < modules->items + modules->count;
         module++) {
        long bytes = bytes_in(module, bank);
        if (!bytes || is_placed(module)) continue;
        if (!shares.count || shares.items[shares.count - 1].path != module->path)
            PUSH(shares)->path = module->path;
        shares.items[shares.count - 1].bytes += bytes;
    }
    SORT(shares, by_size);
    Buffer text = {0};
    for (size_t i = 0; i < shares.count && i < MOST_NAMED; i++)
        buffer_print(&text, "%s%s (%ld)", i ? ", " : "", shares.items[i].path,
                     shares.items[i].bytes);
    return shares.count ? text.data : "none";
}

void check_banks(const Modules *modules, long stubs)
{
    for (int bank = 0; bank <= LAST_BANK; bank++) {
        long thuds = placed_bytes(modules, bank) + (bank ? 0 : stubs);
        long over = all_bytes(modules, bank) + (bank ? 0 : stubs + CARTRIDGE_HEADER) - BANK_SIZE;
        if (over <= 0) continue;
        fail(IN_FILE(text_format("bank %d", bank)),
             "%ld bytes too full. Thud has %ld there, and the largest other files are %s. Move one "
             "with #pragma bank, or a level with thud convert --bank%s",
             over, thuds, largest_files(modules, bank),
             thuds > BANK_SIZE / 2 || (bank && thuds) ? ", or give Thud other banks" : "");
    }
}
