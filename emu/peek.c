/* The part of emu.h that is the same for every emulator. */
#include <stdlib.h>

#include "emu.h"

uint32_t emu_peek(Emu *emu, const char *name, size_t offset, size_t size)
{
    uint32_t address, value = 0;
    uint8_t bytes[4];
    if (!emu_symbol(emu, name, &address) || size > sizeof bytes) {
        fprintf(stderr, "%s ROM: cannot read %zu bytes of %s\n", emu_cpu(emu), size, name);
        exit(EXIT_FAILURE);
    }
    emu_read(emu, address + (uint32_t)offset, bytes, size);
    while (size) value = value << 8 | bytes[--size];
    return value;
}
