/* A ROM's .sym file: "address name" lines, in hexadecimal. A Game Boy bank is in bits 16 and up. */
#ifndef EMU_SYMBOLS_H
#define EMU_SYMBOLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Symbol {
    uint32_t address;
    char name[124];
} Symbol;

typedef struct Symbols {
    Symbol *all; /* by address */
    size_t count;
} Symbols;

bool symbols_load(Symbols *symbols, const char *path);
const Symbol *symbols_named(const Symbols *symbols, const char *name);

/* The last symbol at or before the address, or null. */
const Symbol *symbols_around(const Symbols *symbols, uint32_t address);

/* Makes room for one more element in an array that only this function has allocated. */
void *grow_array(void *array, size_t count, size_t element_size);

#endif
