#include "ngpc_bullet/ngpc_bullet.h"
#include "support/unit.h"

NGPC_POOL_DECL(Sparks, s16, 16);

static NgpcBulletPool bullets;

static void the_lowest_free_slot_is_given(void **state)
{
    NgpcPoolHdr hdr;
    (void)state;
    for (unsigned mask = 0; mask <= 0xFFFF; mask++) {
        const int lowest = __builtin_ctz(~mask);
        hdr = (NgpcPoolHdr){(u16)mask, 0, 16};
        assert_int_equal(ngpc_pool_alloc(&hdr), lowest < 16 ? lowest : POOL_NONE);
        assert_int_equal(hdr.mask, (u16)(mask | 1U << lowest));
    }
}

static void a_pool_holds_its_capacity_and_no_more(void **state)
{
    Sparks sparks;
    (void)state;
    assert_int_equal(sizeof sparks.items, 16 * sizeof(s16));
    NGPC_POOL_INIT(&sparks, 20);
    for (int i = 0; i < 19; i++)
        assert_int_equal(ngpc_pool_alloc(&sparks.hdr), i < 16 ? i : POOL_NONE);
    NGPC_POOL_INIT(&sparks, 3);
    for (int i = 0; i < 4; i++)
        assert_int_equal(ngpc_pool_alloc(&sparks.hdr), i < 3 ? i : POOL_NONE);
    for (int i = 2; i < 256; i++) ngpc_pool_free(&sparks.hdr, (u8)i);
    ngpc_pool_free(&sparks.hdr, 2);
    assert_int_equal(ngpc_pool_count(&sparks.hdr), 2);
    assert_int_equal(ngpc_pool_active(&sparks.hdr, 1), 1);
    assert_int_equal(ngpc_pool_active(&sparks.hdr, 2), 0);
    ngpc_pool_clear(&sparks.hdr);
    assert_true(sparks.hdr.mask == 0 && sparks.hdr.count == 0 && sparks.hdr.capacity == 3);
}

static void a_loop_sees_the_pool_change(void **state)
{
    Sparks sparks;
    int visited = 0;
    u8 i;
    (void)state;
    NGPC_POOL_INIT(&sparks, 16);
    for (i = 0; i < 3; i++) ngpc_pool_alloc(&sparks.hdr);
    POOL_EACH(&sparks.hdr, i)
    {
        visited = visited * 10 + i + 1;
        if (i != 0) continue;
        ngpc_pool_alloc(&sparks.hdr);
        ngpc_pool_free(&sparks.hdr, 1);
    }
    assert_int_equal(visited, 134);
}

static NgpcBullet *only_bullet(int x, int y, s8 vx, s8 vy, u8 life)
{
    NGPC_BULLET_POOL_INIT(&bullets);
    assert_int_equal(ngpc_bullet_spawn(&bullets, INT_TO_FX(x), INT_TO_FX(y), vx, vy, 4, 6, 7, 8,
                                       life, BULLET_PLAYER),
                     0);
    return &bullets.items[0];
}

static int updates_until_freed(void)
{
    int updates = 0;
    for (; ngpc_pool_count(&bullets.hdr) && updates < 1000; updates++) ngpc_bullet_update(&bullets);
    return updates;
}

static void bullets_keep_their_layout(void **state)
{
    const NgpcBullet expected = {-32, 48, 1, -2, 7, 8, 4, 6, 9, BULLET_PLAYER};
    (void)state;
    assert_int_equal(sizeof bullets, 196);
    assert_memory_equal(only_bullet(-2, 3, 1, -2, 9), &expected, 12);
    assert_int_equal(ngpc_bullet_px(&expected), 254);
    assert_int_equal(ngpc_bullet_py(&expected), 3);
    for (int i = 1; i < 17; i++)
        assert_int_equal(ngpc_bullet_spawn(&bullets, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0),
                         i < 16 ? i : POOL_NONE);
}

static void bullets_end_with_their_life_or_the_screen(void **state)
{
    static const struct {
        int x, y, vx, vy, life, updates;
    } cases[] = {
        {9, 9, 0, 0, 5, 5},    {9, 9, 0, 0, 0, 1000}, {150, 9, 1, 0, 0, 10},
        {9, 150, 0, 1, 0, 2},  {0, 9, -1, 0, 0, 4},   {9, 0, 0, -1, 0, 6},
        {200, 9, -1, 0, 0, 1}, {159, 9, 1, 0, 1, 1},  {9, 9, -128, 0, 0, 1},
    };
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        only_bullet(cases[i].x, cases[i].y, (s8)cases[i].vx, (s8)cases[i].vy, (u8)cases[i].life);
        assert_int_equal(updates_until_freed(), cases[i].updates);
    }
}

static void only_a_live_bullet_hits_and_only_where_it_is(void **state)
{
    const NgpcRect thin = NGPC_RECT(5, 0, 2, 8), under = NGPC_RECT(11, 5, 2, 8);
    (void)state;
    only_bullet(0, 0, 8, 0, 0);
    assert_false(ngpc_bullet_hits(&bullets, 0, &thin));
    ngpc_bullet_update(&bullets);
    assert_false(ngpc_bullet_hits(&bullets, 0, &thin));
    assert_int_equal(ngpc_bullet_hits(&bullets, 0, &under), 1);
    assert_false(ngpc_bullet_hits(&bullets, POOL_NONE, &under));
    ngpc_bullet_kill(&bullets, 0);
    assert_false(ngpc_bullet_hits(&bullets, 0, &under));
}

static void a_shot_flies_to_an_enemy_and_is_spent(void **state)
{
    const NgpcRect enemy = NGPC_RECT(60, 16, 16, 16);
    int wounds = 0, drawn_at = 0;
    u8 i;
    (void)state;
    only_bullet(20, 20, 4, 0, 60);
    ngpc_bullet_spawn(&bullets, INT_TO_FX(64), INT_TO_FX(20), 0, 0, 4, 4, 0, 0, 3, BULLET_ENEMY);
    for (int frame = 0; frame < 30; frame++) {
        ngpc_bullet_update(&bullets);
        POOL_EACH(&bullets.hdr, i)
        {
            const NgpcBullet *shot = &bullets.items[i];
            drawn_at = ngpc_bullet_px(shot);
            if (!(shot->flags & BULLET_PLAYER) || !ngpc_bullet_hits(&bullets, i, &enemy)) continue;
            wounds++;
            ngpc_bullet_kill(&bullets, i);
        }
    }
    assert_true(wounds == 1 && drawn_at == 60 && ngpc_pool_count(&bullets.hdr) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_free_slot_is_given),
        cmocka_unit_test(a_pool_holds_its_capacity_and_no_more),
        cmocka_unit_test(a_loop_sees_the_pool_change),
        cmocka_unit_test(bullets_keep_their_layout),
        cmocka_unit_test(bullets_end_with_their_life_or_the_screen),
        cmocka_unit_test(only_a_live_bullet_hits_and_only_where_it_is),
        cmocka_unit_test(a_shot_flies_to_an_enemy_and_is_spent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
