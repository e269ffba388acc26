/* The NgpCraft drop-in's rectangles, list, pool and bullets. */
#include "conformance.h"
#include "ngpc_aabb/ngpc_abl.h"
#include "ngpc_bullet/ngpc_bullet.h"

const ThudU16 conformance_cases = 40;

NGPC_POOL_DECL(Sparks, u16, 11);

static NgpcRect rects[5];
static NgpcBulletPool bullets;
static Sparks sparks;

/* t900cc cannot shift the high half down. */
typedef union Mask {
    u32 whole;
    u16 halves[2];
} Mask;
static Mask mask;

static void try_pair(const NgpcRect *a, const NgpcRect *b)
{
    NgpcCollResult test;
    NgpcSweptResult swept;
    NgpcRect shared;
    fx16 vx;
    fx16 vy;

    RECORD(ngpc_rect_overlap(a, b));
    RECORD(ngpc_rect_contains(a, RECT_CX(b), RECT_BOTTOM(b)));
    RECORD(ngpc_rect_push_x(a, b));
    RECORD(ngpc_rect_push_y(a, b));
    ngpc_rect_intersect(a, b, &shared);
    ngpc_rect_offset(&shared, -3, 300);
    RECORD(RECT_RIGHT(&shared));
    RECORD(RECT_CY(&shared));
    if (ngpc_rect_test(a, b, &test)) {
        RECORD(test.hit);
        RECORD(test.push_x);
        RECORD(test.push_y);
    }
    vx = random_between(-500, 500);
    vy = random_awkward();
    ngpc_swept_aabb(a, vx, vy, b, &swept);
    RECORD(swept.t);
    RECORD((s16)swept.nx);
    RECORD((s16)swept.ny);
    RECORD(FX_TO_INT(vy));
    RECORD(FX_ROUND(vx));
    RECORD(FX_FRAC(vy));
    RECORD(FX_ABS(vy));
    RECORD(FX_SIGN(vy));
    RECORD(FX_CLAMP(vy, -100, vx));
    RECORD(INT_TO_FX(vy));
}

static void try_list(void)
{
    u8 ids[5];
    u8 i;

    ngpc_abl_clear();
    for (i = 0; i < 5; i++) {
        ids[i] = (u8)random_below(34);
        ngpc_abl_set(ids[i], rects[i].x, rects[i].y, rects[i].w, rects[i].h);
    }
    ngpc_abl_test_all();
    ngpc_abl_remove(ids[4]);
    for (i = 0; i < 4; i++) {
        mask.whole = ngpc_abl_hit_mask(ids[i]);
        RECORD(mask.whole);
        RECORD(mask.halves[0] ^ mask.halves[1]);
        RECORD(ngpc_abl_hit(ids[i], ids[3]));
    }
}

static void try_pools(void)
{
    const NgpcBullet *bullet;
    fx16 x;
    fx16 y;
    s8 vx;
    s8 vy;
    u8 life;
    u8 i;

    NGPC_POOL_INIT(&sparks, 11);
    NGPC_BULLET_POOL_INIT(&bullets);
    for (i = 0; i < 18; i++) {
        RECORD(ngpc_pool_alloc(&sparks.hdr));
        ngpc_pool_free(&sparks.hdr, (u8)random_below(30));
        x = random_between(-300, 2800);
        y = random_between(-300, 600);
        vx = (s8)random_between(-9, 9);
        vy = (s8)random_between(-9, 9);
        life = (u8)random_below(4);
        RECORD(ngpc_bullet_spawn(&bullets, x, y, vx, vy, 40, 6, 1, 2, life, BULLET_ENEMY));
    }
    RECORD(ngpc_pool_count(&sparks.hdr));
    ngpc_bullet_update(&bullets);
    ngpc_bullet_update(&bullets);
    RECORD(bullets.hdr.mask);
    POOL_EACH(&bullets.hdr, i)
    {
        bullet = &bullets.items[i];
        RECORD((u16)ngpc_bullet_px(bullet));
        RECORD(bullet->y);
        RECORD(bullet->life);
        RECORD(ngpc_bullet_hits(&bullets, i, &rects[0]));
    }
}

void conformance_case(ThudU16 number)
{
    s16 x;
    s16 y;
    u8 sides;
    u8 i;

    (void)number;
    for (i = 0; i < 5; i++) {
        rects[i].x = random_between(-12, 12);
        rects[i].y = random_between(-12, 12);
        rects[i].w = (u8)random_below(24);
        rects[i].h = (u8)random_below(24);
    }
    for (i = 1; i < 5; i++) try_pair(&rects[0], &rects[i]);
    x = rects[0].x;
    y = rects[0].y;
    RECORD(ngpc_rect_test_many(&rects[0], &rects[1], 4, &x, &y, &sides));
    RECORD(x);
    RECORD(y);
    RECORD(sides);
    try_list();
    try_pools();
}
