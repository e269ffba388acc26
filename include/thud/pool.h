/* A pool hands out slot numbers for an array that the game owns. It always gives the lowest free
 * one, so slots can double as sprite numbers and every CPU picks the same. */
#ifndef THUD_POOL_H
#define THUD_POOL_H

#include "thud/base.h"

THUD_BEGIN_C

/* 0 to capacity - 1. */
typedef ThudU8 ThudSlot;
#define THUD_NO_SLOT 255

typedef struct ThudPool {
    ThudU8 capacity; /* read-only */
    ThudU8 count;    /* read-only: slots in use */
    ThudU8 end;      /* read-only: one more than the highest slot in use, or 0 */
    ThudU8 full[4];  /* private: a bit for each byte of `used` that is all ones */
    ThudU8 used[32]; /* private: a bit for each slot */
} ThudPool;

/* An empty pool of 0 to 255 slots. Call it again to free them all. */
void thud_pool_init(ThudPool THUD_FAR *pool, ThudU8 capacity);

/* Takes the lowest free slot, in constant time; on the Game Boy, in 44 cycles more for each eight
 * that it passes. A full pool returns THUD_NO_SLOT and does not change. */
ThudSlot thud_pool_alloc(ThudPool THUD_FAR *pool) THUD_HOT;

/* Gives a slot back. Any value that is not a slot in use is ignored. */
void thud_pool_free(ThudPool THUD_FAR *pool, ThudSlot slot) THUD_HOT;

/* Whether a slot is in use. Any value is safe. */
ThudBool thud_pool_used(const ThudPool THUD_FAR *pool, ThudSlot slot);

/* The lowest slot in use above `slot`, which may itself be free, or THUD_NO_SLOT if there is none.
 * Pass THUD_NO_SLOT to get the first. */
ThudSlot thud_pool_next(const ThudPool THUD_FAR *pool, ThudSlot slot);

/* Loops over the slots in use, lowest first; `slot` is the caller's ThudSlot. The body may free or
 * take any slots: a freed one is not visited, and a new one is if it lies above `slot`. */
#define THUD_POOL_EACH(pool, slot)                                                                 \
    for ((slot) = thud_pool_next(pool, THUD_NO_SLOT); (slot) != THUD_NO_SLOT;                      \
         (slot) = thud_pool_next(pool, slot))

THUD_END_C

#endif
