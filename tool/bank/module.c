#include "bank/module.h"

#include <string.h>

#include "base/text.h"

enum { MEMBER_HEADER = 60, MEMBER_SIZE_AT = 48, MEMBER_SIZE_DIGITS = 10, ABSOLUTE_AREA = 8 };

static int bank_of_area(const char *name, int64_t flags)
{
    static const char *const ram[] = {"_DATA", "_INITIALIZED", "_BSS", "_HEAP", "_HRAM"};
    for (size_t i = 0; i < COUNT_OF(ram); i++)
        if (!strncmp(name, ram[i], strlen(ram[i]))) return IN_RAM;
    if (flags & ABSOLUTE_AREA) return IN_RAM; /* it takes no room that the linker hands out */

    int64_t bank;
    bool numbered = !strncmp(name, "_CODE_", 6) && parse_integer(name + 6, 10, &bank);
    return numbered && bank > 0 && bank <= ANY_BANK ? (int)bank : 0;
}

/* After "R 00 00" and its area, each place to fill in is a mode, an offset and an index of two
 * bytes. A long mode has a byte before it. Returns whether the line is like that. */
static bool read_relocations(Module *module, Strings words)
{
    enum { FIRST_PLACE = 5, PLACE_BYTES = 4, LONG_MODE = 0xF0, OF_SYMBOL = 2 };
    int64_t place[PLACE_BYTES];
    size_t filled = 0;
    bool is_long = false;
    for (size_t i = FIRST_PLACE; i < words.count; i++) {
        if (!parse_integer(words.items[i], 16, &place[filled]) || place[filled] < 0 ||
            place[filled] > UINT8_MAX)
            return false;
        is_long = !filled && !is_long && place[0] >= LONG_MODE;
        if (is_long || ++filled < PLACE_BYTES) continue;
        filled = 0;
        if (!(place[0] & OF_SYMBOL)) continue;
        size_t index = (size_t)(place[2] | place[3] << 8);
        if (index >= module->symbols.count) return false;
        module->symbols.items[index].used = true;
    }
    return !filled && !is_long;
}

/* "A name size 1F flags 0 addr 0" is an area. "S name Def0012" is a symbol in the area above it,
 * and "S name Ref0000" one that is wanted. */
static void read_line(Module *module, const char *line, Place place)
{
    size_t at = module->lines.count;
    *PUSH(module->lines) = line;
    if (!*line || !strchr("AMRS", *line)) return;

    Strings words = split(line, " ");
    int64_t size, flags;
    if (*line == 'M' && words.count == 2) {
        module->name = words.items[1];
    } else if (*line == 'S' && words.count == 3) {
        int bank = module->areas.count ? module->areas.items[module->areas.count - 1].bank : IN_RAM;
        *PUSH(module->symbols) = (Symbol){words.items[1], *words.items[2] == 'D', bank, at, false};
    } else if (*line == 'A' && words.count >= 6 && parse_integer(words.items[3], 16, &size) &&
               size >= 0 && size <= INT32_MAX && parse_integer(words.items[5], 16, &flags)) {
        const char *name = words.items[1];
        *PUSH(module->areas) = (Area){name, (long)size, bank_of_area(name, flags), at};
    } else if (*line != 'R' || !read_relocations(module, words)) {
        fail(place, "this line is not as SDCC writes it");
    }
}

static void read_module(Modules *modules, char *text, const char *path, bool linked)
{
    if (strncmp(text, "XL", 2) != 0)
        fail(IN_FILE(path), "this is not an object file or an archive from SDCC or lcc");
    Module *module = PUSH(*modules);
    *module = (Module){.path = path, .name = path, .linked = linked, .layer = -1};
    Place place = IN_FILE(path);
    for (const char *line; (line = next_line(&text, &place));)
        read_line(module, line, linked ? place : IN_FILE(path));
}

void modules_read(Modules *modules, Inputs *inputs, const char *path)
{
    static const char magic[] = "!<arch>\n";
    Buffer bytes = file_read(inputs, path, COMMAND_LINE);
    const char *text = buffer_text(&bytes);
    size_t at = strlen(magic);
    if (strncmp(text, magic, at) != 0) {
        read_module(modules, text_copy(text, bytes.size), path, true);
        return;
    }
    while (at < bytes.size) {
        const char *header = text + at;
        int64_t size;
        at += MEMBER_HEADER;
        if (at > bytes.size ||
            !parse_integer(text_copy(header + MEMBER_SIZE_AT, MEMBER_SIZE_DIGITS), 10, &size) ||
            (uint64_t)size > bytes.size - at)
            fail(IN_FILE(path), "this archive is cut short or damaged; delete it and build again");
        bool is_index = header[0] == '/' && (header[1] == ' ' || header[1] == '/');
        if (!is_index) read_module(modules, text_copy(text + at, (size_t)size), path, false);
        at += (size_t)(size + size % 2);
    }
}

Module *modules_find(const Modules *modules, const char *name, const Symbol **symbol)
{
    Module *found = NULL;
    for (Module *module = modules->items; module < modules->items + modules->count; module++) {
        for (size_t i = 0; i < module->symbols.count && (!found || module->linked); i++) {
            const Symbol *own = &module->symbols.items[i];
            if (!own->defined || strcmp(own->name, name) != 0) continue;
            if (symbol) *symbol = own;
            if (module->linked) return module;
            found = module;
        }
    }
    return found;
}

void modules_link(Modules *modules)
{
    LIST(size_t) pending = {0};
    for (size_t i = 0; i < modules->count; i++)
        if (modules->items[i].linked) *PUSH(pending) = i;
    while (pending.count) {
        const Module *user = &modules->items[pending.items[--pending.count]];
        for (size_t i = 0; i < user->symbols.count; i++) {
            const Symbol *symbol = &user->symbols.items[i];
            Module *home = symbol->defined ? NULL : modules_find(modules, symbol->name, NULL);
            if (!home || home->linked) continue;
            home->linked = true;
            *PUSH(pending) = (size_t)(home - modules->items);
        }
    }
}

long module_bytes(const Module *module, int bank)
{
    long bytes = 0;
    for (size_t i = 0; i < module->areas.count; i++)
        if (module->areas.items[i].bank == bank) bytes += module->areas.items[i].size;
    return bytes;
}
