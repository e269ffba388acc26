#include "ngpc_bullet/ngpc_bullet.h"

#include "thud_span.h"

#define VIEW_W 160
#define VIEW_H 152

u8 ngpc_bullet_spawn(NgpcBulletPool *pool, fx16 x, fx16 y, s8 vx, s8 vy, u8 w, u8 h, u8 tile,
                     u8 pal, u8 life, u8 flags)
{
    NgpcBullet *bullet;
    u8 index;

    index = ngpc_pool_alloc(&pool->hdr);
    if (index == POOL_NONE) return POOL_NONE;
    bullet = &pool->items[index];
    bullet->x = x;
    bullet->y = y;
    bullet->vx = vx;
    bullet->vy = vy;
    bullet->tile = tile;
    bullet->pal = pal;
    bullet->w = w;
    bullet->h = h;
    bullet->life = life;
    bullet->flags = flags;
    return index;
}

void thud_ngpc_bullet_update(NgpcBulletPool *pool)
{
    NgpcBullet *bullet;
    u16 waiting; /* the mask, from this slot up */
    u16 life;
    u8 index;
    s16 x;
    s16 y;

    index = 0;
    for (waiting = pool->hdr.mask; waiting; waiting = (u16)(waiting >> 1)) {
        if (waiting & 1U) {
            bullet = &pool->items[index];
            x = FX_ADD(bullet->x, INT_TO_FX(bullet->vx));
            y = FX_ADD(bullet->y, INT_TO_FX(bullet->vy));
            bullet->x = x;
            bullet->y = y;
            x = FX_TO_INT(x);
            y = FX_TO_INT(y);
            life = bullet->life;
            if (life) bullet->life = (u8)(life - 1U);
            /* A corner that is on the screen settles it, even for a bullet with no size. */
            if (life == 1 || ((u16)x >= VIEW_W && !THUD_SPAN_HOLDS(x, bullet->w, 0)) ||
                ((u16)y >= VIEW_H && !THUD_SPAN_HOLDS(y, bullet->h, 0)))
                ngpc_bullet_kill(pool, index);
        }
        index++;
    }
}

u8 ngpc_bullet_hits(const NgpcBulletPool *pool, u8 idx, const NgpcRect *target)
{
    const NgpcBullet *bullet;
    s16 at;

    if (idx >= pool->hdr.capacity) return 0;
    bullet = &pool->items[idx];
    at = FX_TO_INT(bullet->x);
    if (!THUD_SPANS_MEET(at, bullet->w, target->x, target->w)) return 0;
    at = FX_TO_INT(bullet->y);
    if (!THUD_SPANS_MEET(at, bullet->h, target->y, target->h)) return 0;
    return ngpc_pool_active(&pool->hdr, idx);
}

/* For a game that takes its address. */
#undef ngpc_bullet_update
void ngpc_bullet_update(NgpcBulletPool *pool)
{
    thud_ngpc_bullet_update(pool);
}
