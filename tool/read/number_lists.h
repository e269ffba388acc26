/* jansson spends 40 bytes on a number, so the long lists of them that hold a level's cells are
 * taken out of the text before it parses. */
#ifndef TOOL_NUMBER_LISTS_H
#define TOOL_NUMBER_LISTS_H

#include <jansson.h>

#include "base/memory.h"

typedef struct NumberList {
    uint32_t *numbers;
    size_t count;
} NumberList;
typedef LIST(NumberList) NumberLists;

/* Leaves a short list in the place of each, on as many lines. Text that is not plainly a list of
 * unsigned 32-bit numbers stays, for jansson to judge. */
const NumberLists *number_lists_cut(Buffer *text);

/* The list that `json` stands for, or null. Its first item is then a JSON number. */
const NumberList *number_lists_find(const NumberLists *lists, const json_t *json);

#endif
