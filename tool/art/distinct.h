/* Records of one size, each kept once and numbered in the order that they were first seen. */
#ifndef TOOL_ART_DISTINCT_H
#define TOOL_ART_DISTINCT_H

#include "base/memory.h"

/* Start it as (Distinct){.size = ...}. Records are compared as bytes, so they have no padding. */
typedef struct Distinct {
    size_t size, count;
    Buffer records;
    uint32_t *slots;
    size_t slot_count;
} Distinct;

/* Its number, or `count` if it is not there. */
size_t distinct_find(const Distinct *distinct, const void *record);
size_t distinct_add(Distinct *distinct, const void *record);
/* Holds until the next add. */
const void *distinct_item(const Distinct *distinct, size_t number);

#endif
