#include "art/distinct.h"

#include <string.h>
#include <zlib.h>

const void *distinct_item(const Distinct *distinct, size_t number)
{
    return distinct->records.data + number * distinct->size;
}

/* An open-addressed table of numbers, plus one. */
static uint32_t *slot_for(const Distinct *distinct, const void *record)
{
    for (size_t at = crc32(0, record, (uInt)distinct->size);; at++) {
        uint32_t *slot = &distinct->slots[at & (distinct->slot_count - 1)];
        if (!*slot || !memcmp(distinct_item(distinct, *slot - 1), record, distinct->size))
            return slot;
    }
}

size_t distinct_find(const Distinct *distinct, const void *record)
{
    uint32_t slot = distinct->count ? *slot_for(distinct, record) : 0;
    return slot ? slot - 1 : distinct->count;
}

size_t distinct_add(Distinct *distinct, const void *record)
{
    if (distinct->count * 2 >= distinct->slot_count) {
        release(distinct->slots);
        distinct->slot_count = distinct->slot_count ? distinct->slot_count * 2 : 64;
        distinct->slots = allocate(distinct->slot_count, sizeof *distinct->slots);
        for (size_t i = 0; i < distinct->count; i++)
            *slot_for(distinct, distinct_item(distinct, i)) = (uint32_t)i + 1;
    }
    uint32_t *slot = slot_for(distinct, record);
    if (!*slot) {
        buffer_add(&distinct->records, record, distinct->size);
        *slot = (uint32_t)++distinct->count;
    }
    return *slot - 1;
}
