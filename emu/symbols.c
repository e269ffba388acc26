#include "symbols.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *grow_array(void *array, size_t count, size_t element_size)
{
    if (count & (count - 1)) return array;
    void *grown = realloc(array, (count ? count * 2 : 1) * element_size);
    if (!grown) abort();
    return grown;
}

static int by_address(const void *left, const void *right)
{
    const Symbol *a = left, *b = right;
    if (a->address != b->address) return a->address < b->address ? -1 : 1;
    return strcmp(a->name, b->name);
}

bool symbols_load(Symbols *symbols, const char *path)
{
    FILE *file = fopen(path, "r");
    char line[256];
    if (!file) return false;
    while (fgets(line, sizeof line, file)) {
        char *name;
        Symbol symbol = {.address = (uint32_t)strtoul(line, &name, 16)};
        if (sscanf(name, "%123s", symbol.name) != 1) continue;
        symbols->all = grow_array(symbols->all, symbols->count, sizeof symbol);
        symbols->all[symbols->count++] = symbol;
    }
    fclose(file);
    if (symbols->count) qsort(symbols->all, symbols->count, sizeof(Symbol), by_address);
    return true;
}

const Symbol *symbols_named(const Symbols *symbols, const char *name)
{
    for (size_t i = 0; i < symbols->count; i++)
        if (strcmp(symbols->all[i].name, name) == 0) return &symbols->all[i];
    return NULL;
}

const Symbol *symbols_around(const Symbols *symbols, uint32_t address)
{
    const Symbol *found = NULL;
    for (size_t i = 0; i < symbols->count && symbols->all[i].address <= address; i++)
        found = &symbols->all[i];
    return found;
}
