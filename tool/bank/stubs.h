/* The code in bank 0 through which a call reaches a routine in another bank. */
#ifndef TOOL_BANK_STUBS_H
#define TOOL_BANK_STUBS_H

#include "bank/place.h"

/* A stub takes its routine's name, and the routine gets this after it. */
#define BODY_SUFFIX "$body"

/* From src/cpu/sm83/base/thud_bank_call_sm83.c. */
#define BANK_CALL "_thud_bank_call"

typedef struct Stub {
    const char *name;
    int bank;
    Declaration call;
} Stub;
typedef LIST(Stub) Stubs;

/* One for each routine that is named from outside its bank, in order of bank and kind of call. */
Stubs stubs_needed(const Modules *modules, const Sources *sources);

const Stub *stub_named(const Stubs *stubs, const char *name);

/* Adds a module that holds the stubs, and returns its bytes of code. `format` is an object file's
 * first line, which gives the width of an address. */
long stubs_write(Buffer *out, const Stubs *stubs, const char *format);

#endif
