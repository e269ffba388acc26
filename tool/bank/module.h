/* SDCC's object files, as far as placing them in banks needs. */
#ifndef TOOL_BANK_MODULE_H
#define TOOL_BANK_MODULE_H

#include "base/files.h"

enum { BANK_SIZE = 16384, LAST_BANK = 254, ANY_BANK = 255, IN_RAM = -1 };

typedef struct Area {
    const char *name;
    long size;
    int bank;    /* 0 to ANY_BANK, or IN_RAM */
    size_t line; /* an index into the module's lines */
} Area;

typedef struct Symbol {
    const char *name;
    bool defined;
    int bank; /* of its area, as the file has it */
    size_t line;
    bool used; /* by its code. Assembly may ask for a symbol and never use it */
} Symbol;

typedef struct Module {
    const char *path, *name;
    bool linked; /* an archive's member is linked only once something refers to it */
    Strings lines;
    LIST(Area) areas;
    LIST(Symbol) symbols;

    int layer; /* -1 unless it is Thud's */
    int bank;  /* where its code has been placed */
} Module;
typedef LIST(Module) Modules;

/* Adds the modules of an object file or an archive. */
void modules_read(Modules *modules, Inputs *inputs, const char *path);

/* The module that defines a name, linked ones first, or null. `symbol` may be null. */
Module *modules_find(const Modules *modules, const char *name, const Symbol **symbol);

/* Links the members that the linked modules need, as the linker would. */
void modules_link(Modules *modules);

/* Its bytes in a bank, as the file has them. */
long module_bytes(const Module *module, int bank);

#endif
