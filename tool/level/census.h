/* The tiles or values that a layer uses, with their flips counted together. */
#ifndef TOOL_CENSUS_H
#define TOOL_CENSUS_H

#include "read/document.h"

typedef struct Counted {
    TileRef ref;     /* not flipped */
    uint32_t number; /* as a cell holds it */
    size_t count;
    size_t in_top_row, in_bottom_row; /* of the rows that have anything in them */
} Counted;
typedef LIST(Counted) Census;

/* In order of number. `among` has an entry for each use, or is null for all. */
Census census_take(const Document *document, const Layer *layer, const bool *among);

/* What a rule would call it, such as "tiles:3" or "value:2". */
const char *census_rule(const Document *document, const Counted *counted);

#endif
