#include "thud/pool.h"

#include "thud_bits.h"

void thud_pool_init(ThudPool THUD_FAR *pool, ThudU8 capacity)
{
    ThudU8 i;

    pool->capacity = capacity;
    pool->count = 0;
    pool->end = 0;
    for (i = 0; i < 4; i++) pool->full[i] = 0;
    for (i = 0; i < 32; i++) pool->used[i] = 0;
}

ThudBool thud_pool_used(const ThudPool THUD_FAR *pool, ThudSlot slot)
{
    return (ThudBool)(pool->used[THUD_BYTE_OF(slot)] & THUD_BIT_OF(slot));
}

#if !THUD_KERNEL_POOL

ThudSlot thud_pool_alloc(register ThudPool THUD_FAR *pool)
{
    ThudU8 group, byte, vacant;
    ThudSlot slot;

    if (pool->count == pool->capacity) return THUD_NO_SLOT;

    /* Fewer than `capacity` are in use, so the lowest clear bit is below it. */
    group = 0;
    for (;;) {
        vacant = (ThudU8)(pool->full[group] ^ 0xFF);
        if (vacant) break;
        group++;
    }
    byte = (ThudU8)((group << 3) + THUD_LOWEST_BIT(vacant));
    vacant = (ThudU8)(pool->used[byte] ^ 0xFF);
    slot = (ThudSlot)((byte << 3) + THUD_LOWEST_BIT(vacant));

    vacant = (ThudU8)(vacant ^ THUD_BIT_OF(slot));
    pool->used[byte] = (ThudU8)(vacant ^ 0xFF);
    if (vacant == 0) pool->full[group] = (ThudU8)(pool->full[group] | THUD_BIT_OF(byte));
    pool->count = (ThudU8)(pool->count + 1);
    if (slot == pool->end) pool->end = (ThudU8)(slot + 1);
    return slot;
}

void thud_pool_free(ThudPool THUD_FAR *pool, ThudSlot slot)
{
    ThudU8 byte, group, end;

    byte = THUD_BYTE_OF(slot);
    if (!(pool->used[byte] & THUD_BIT_OF(slot))) return;
    group = THUD_BYTE_OF(byte);
    pool->used[byte] = (ThudU8)(pool->used[byte] ^ THUD_BIT_OF(slot));
    pool->full[group] = (ThudU8)(pool->full[group] & (THUD_BIT_OF(byte) ^ 0xFF));
    pool->count = (ThudU8)(pool->count - 1);

    /* An allocation raises `end` by one at most, so this loop averages under one step. */
    if ((ThudU8)(1U + slot) != pool->end) return;
    end = slot;
    while (end != 0 && !thud_pool_used(pool, (ThudSlot)(end - 1))) end--;
    pool->end = end;
}

#endif
