#include "ngpc_pool/ngpc_pool.h"

#include "thud_bits.h"

u8 ngpc_pool_alloc(NgpcPoolHdr *hdr)
{
    u16 vacant;
    u16 slot;

    vacant = (u16)(hdr->mask ^ 0xFFFFU);
    if (!vacant) return POOL_NONE;
    slot = 0;
    if (!(vacant & 0xFFU)) {
        vacant = (u16)(vacant >> 8);
        slot = 8;
    }
    vacant &= 0xFFU;
    slot = (u16)(slot + THUD_LOWEST_BIT(vacant));
    if (slot >= hdr->capacity) return POOL_NONE;
    hdr->mask = (u16)(hdr->mask | (u16)(1U << slot));
    hdr->count = (u8)(hdr->count + 1);
    return (u8)slot;
}

void ngpc_pool_free(NgpcPoolHdr *hdr, u8 index)
{
    u16 bit;

    if (index >= POOL_MAX) return;
    bit = (u16)(1U << index);
    if (!(hdr->mask & bit)) return;
    hdr->mask = (u16)(hdr->mask ^ bit);
    hdr->count = (u8)(hdr->count - 1);
}

void ngpc_pool_clear(NgpcPoolHdr *hdr)
{
    hdr->mask = 0;
    hdr->count = 0;
}
