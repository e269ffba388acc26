/* NgpCraft's bullets. They live in screen coordinates, ignore tiles and hit where they end a frame.
 * A game that uses them also links ngpc_pool. */
#ifndef NGPC_BULLET_H
#define NGPC_BULLET_H

#include "ngpc_aabb/ngpc_aabb.h"
#include "ngpc_fixed/ngpc_fixed.h"
#include "ngpc_pool/ngpc_pool.h"

/* The symbols are Thud's own, so that NgpCraft's code cannot be linked in their place. */
#define ngpc_bullet_spawn thud_ngpc_bullet_spawn
#define ngpc_bullet_hits thud_ngpc_bullet_hits

#ifndef BULLET_POOL_SIZE
#define BULLET_POOL_SIZE 16
#endif
#if BULLET_POOL_SIZE < 1 || BULLET_POOL_SIZE > POOL_MAX
#error "BULLET_POOL_SIZE must be 1 to 16"
#endif

/* For a bullet's flags, which only the game reads. */
#define BULLET_PLAYER 1
#define BULLET_ENEMY 2

typedef struct NgpcBullet {
    fx16 x; /* top-left corner */
    fx16 y;
    s8 vx; /* whole pixels a frame */
    s8 vy;
    u8 tile;
    u8 pal;
    u8 w;
    u8 h;
    u8 life; /* updates left, or 0 for no limit */
    u8 flags;
} NgpcBullet;

typedef struct NgpcBulletPool {
    NgpcPoolHdr hdr;
    NgpcBullet items[BULLET_POOL_SIZE];
} NgpcBulletPool;

#define NGPC_BULLET_POOL_INIT(pool) NGPC_POOL_INIT(pool, BULLET_POOL_SIZE)

/* Returns the lowest free index, or POOL_NONE. */
u8 ngpc_bullet_spawn(NgpcBulletPool *pool, fx16 x, fx16 y, s8 vx, s8 vy, u8 w, u8 h, u8 tile,
                     u8 pal, u8 life, u8 flags);

/* Moves every bullet, and frees those whose life ends or that are wholly off the 160x152 screen. */
void ngpc_bullet_update(NgpcBulletPool *pool);

/* 1 if idx is a live bullet that overlaps the target, else 0. It frees nothing. */
u8 ngpc_bullet_hits(const NgpcBulletPool *pool, u8 idx, const NgpcRect *target);

#define ngpc_bullet_kill(pool, idx) ngpc_pool_free(&(pool)->hdr, idx)

/* Where to draw a bullet, given a pointer to it. */
#define ngpc_bullet_px(b) ((u8)FX_TO_INT((b)->x))
#define ngpc_bullet_py(b) ((u8)FX_TO_INT((b)->y))

/* NgpCraft's code must not compile against this header either. So one function's calls are cast,
 * which its definition cannot be. */
void thud_ngpc_bullet_update(NgpcBulletPool *pool);
#define ngpc_bullet_update(pool) ((void)thud_ngpc_bullet_update(pool))

#endif
