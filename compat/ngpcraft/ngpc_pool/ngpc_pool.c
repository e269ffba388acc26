#include "ngpc_pool/ngpc_pool.h"

u8 ngpc_pool_alloc(NgpcPoolHdr *hdr)
{
    u16 used;
    u16 slot;

    if (hdr->count >= hdr->capacity) return POOL_NONE;
    used = hdr->mask;
    if (used == 0xFFFFU) return POOL_NONE;
    hdr->count = (u8)(hdr->count + 1);
    hdr->mask = (u16)((used + 1U) | used);
    slot = 0;
    while (used & 1U) {
        if ((used & 15U) == 15U) {
            used = (u16)(used >> 4);
            slot = (u16)(slot + 4U);
        } else {
            used = (u16)(used >> 1);
            slot++;
        }
    }
    return (u8)slot;
}

void ngpc_pool_free(NgpcPoolHdr *hdr, u8 index)
{
    if (index >= hdr->capacity) return;
    if (!((u16)(hdr->mask >> index) & 1U)) return;
    hdr->mask ^= (u16)(1U << index);
    hdr->count--;
}

void thud_ngpc_pool_clear(NgpcPoolHdr *hdr)
{
    hdr->mask = 0;
    hdr->count = 0;
}

/* For a game that takes its address. */
#undef ngpc_pool_clear
void ngpc_pool_clear(NgpcPoolHdr *hdr)
{
    thud_ngpc_pool_clear(hdr);
}
