/* NgpCraft's pools: up to 16 slots, of which the lowest free one is always given. */
#ifndef NGPC_POOL_H
#define NGPC_POOL_H

#include "ngpc_hw.h"

/* The symbols are Thud's own, so that NgpCraft's code cannot be linked in their place. */
#define ngpc_pool_alloc thud_ngpc_pool_alloc
#define ngpc_pool_free thud_ngpc_pool_free

#define POOL_NONE 0xFF
#define POOL_MAX 16

typedef struct NgpcPoolHdr {
    u16 mask; /* bit i: slot i is in use */
    u8 count;
    u8 capacity;
} NgpcPoolHdr;

/* Declares the type Name, with hdr and items[N]. It does not compile unless N is 1 to POOL_MAX. */
#define NGPC_POOL_DECL(Name, Type, N)                                                              \
    typedef struct {                                                                               \
        NgpcPoolHdr hdr;                                                                           \
        Type items[(N) * (1 - 2 * (((N)-1) / POOL_MAX))];                                          \
    } Name

/* Empties a whole pool and gives it N slots, or POOL_MAX if that is fewer. Items are untouched. */
#define NGPC_POOL_INIT(pool, N)                                                                    \
    do {                                                                                           \
        (pool)->hdr.mask = 0;                                                                      \
        (pool)->hdr.count = 0;                                                                     \
        (pool)->hdr.capacity = (u8)((N) > POOL_MAX ? POOL_MAX : (N));                              \
    } while (0)

/* The lowest free slot, or POOL_NONE. Its item is not cleared. */
u8 ngpc_pool_alloc(NgpcPoolHdr *hdr);

/* Ignores anything but a slot in use. */
void ngpc_pool_free(NgpcPoolHdr *hdr, u8 index);

/* Frees every slot, and keeps the capacity. */
void ngpc_pool_clear(NgpcPoolHdr *hdr);

/* 0 or 1, for i from 0 to POOL_MAX - 1. */
#define ngpc_pool_active(hdr, i) ((u8)((u16)((hdr)->mask >> (i)) & 1U))
#define ngpc_pool_count(hdr) ((hdr)->count)

/* Runs the next statement for each slot in use, lowest first; i is the caller's u8. The statement
 * may free or take slots, and a new one above i is visited. */
#define POOL_EACH(hdr, i)                                                                          \
    for ((i) = 0; (i) < (hdr)->capacity; (i)++)                                                    \
        if (ngpc_pool_active(hdr, i))

/* NgpCraft's code must not compile against this header either. So one function's calls are cast,
 * which its definition cannot be. */
void thud_ngpc_pool_clear(NgpcPoolHdr *hdr);
#define ngpc_pool_clear(hdr) ((void)thud_ngpc_pool_clear(hdr))

#endif
