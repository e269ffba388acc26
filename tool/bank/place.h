/* Which bank each of Thud's modules goes in. */
#ifndef TOOL_BANK_PLACE_H
#define TOOL_BANK_PLACE_H

#include "bank/library.h"
#include "bank/module.h"

static inline bool is_placed(const Module *module)
{
    return module->linked && module->layer >= 0;
}

/* Sets each linked module's bank. A layer's modules stay together, because they share function
 * pointers and jump into each other. `first` is a bank or ANY_BANK, and `room` the bytes of each
 * that Thud may fill. */
void place_modules(Modules *modules, const Sources *sources, int first, long room);

/* The bytes of Thud's modules in a bank, once they are placed. */
long placed_bytes(const Modules *modules, int bank);

/* Fails, saying what to move, if any bank holds too much. `stubs` is their bytes in bank 0. */
void check_banks(const Modules *modules, long stubs);

#endif
