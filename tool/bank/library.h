/* What an object file does not say about Thud's code, read from the sources that the tool carries.
 */
#ifndef TOOL_BANK_LIBRARY_H
#define TOOL_BANK_LIBRARY_H

#include "package/sources.h"

enum { LAYER_COUNT = 11 };

/* A module's layer, or -1 if it is not one of this release's. Those that call each other most in a
 * frame come first. */
int library_layer(const Sources *sources, const char *module);

typedef enum Declaration {
    DECLARED_TABLE,
    DECLARED_POINTER_CALL, /* one or two pointers, which SDCC passes in DE and BC */
    DECLARED_SHORT_CALL,   /* at most two arguments, of which one may be in A */
    DECLARED_OTHER         /* it takes arguments on the stack, or is a kernel's own routine */
} Declaration;

/* `symbol` is as the linker spells it. */
Declaration library_declaration(const Sources *sources, const char *symbol);

#endif
