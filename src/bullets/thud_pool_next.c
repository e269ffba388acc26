#include "thud/pool.h"

#include "thud_bits.h"

ThudSlot thud_pool_next(const ThudPool THUD_FAR *pool, ThudSlot slot)
{
    ThudU8 byte, bits;

    slot = (ThudSlot)(slot + 1);
    if (slot >= pool->end) return THUD_NO_SLOT;
    byte = THUD_BYTE_OF(slot);
    bits = pool->used[byte];
    if (bits & THUD_BIT_OF(slot)) return slot;

    /* Slot end - 1 is in use, so the search stops. */
    bits = (ThudU8)(bits & ((THUD_BIT_OF(slot) - 1) ^ 0xFF));
    while (bits == 0) {
        byte++;
        bits = pool->used[byte];
    }
    return (ThudSlot)((byte << 3) + THUD_LOWEST_BIT(bits));
}
