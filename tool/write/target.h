/* What an SDK asks of generated data: how big it can be, and how a bank is named. */
#ifndef TOOL_TARGET_H
#define TOOL_TARGET_H

#include "write/pack.h"

typedef struct Sdk {
    const char *name;
    size_t most_bytes; /* in one piece; 0 for no limit */
    size_t bank_bytes; /* 0 if Thud does not switch its banks */
    const char *bank_compiler, *bank_pragma, *bank_pragma_end; /* the pragma surrounds a number */
    const char *qualifier;                                     /* on each definition */
    bool has_bankref, big_endian;
} Sdk;

enum { BANK_NONE = -1, BANK_AUTOMATIC = 256 };

typedef struct Target {
    const Sdk *sdk;
    int first_bank;
    size_t bank_bytes;
} Target;

Target target_choose(const Run *run);

/* Fails if that many bytes cannot be in one piece. */
void target_check_size(const Target *target, const Level *level, size_t bytes);

typedef struct Banding {
    int band_shift;
    size_t band_units, band_count, bands_in_bank, bank_count;
} Banding;

/* The tallest bands that need no more banks than shorter ones would. */
Banding target_banding(const Target *target, const Level *level, const Packed *packed);

#endif
