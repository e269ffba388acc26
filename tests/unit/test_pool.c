/* Pools, against an array of flags. */
#include <stdbool.h>
#include <string.h>

#include "support/unit.h"

static ThudPool pool;
static bool used[256];

static int lowest_from(int slot, int limit, bool wanted)
{
    for (; slot < limit; slot++)
        if (used[slot] == wanted) return slot;
    return THUD_NO_SLOT;
}

static void start(int capacity)
{
    memset(&pool, 0xA5, sizeof pool);
    memset(used, 0, sizeof used);
    thud_pool_init(&pool, (ThudU8)capacity);
}

static void take(void)
{
    const int expected = lowest_from(0, pool.capacity, false);
    assert_int_equal(thud_pool_alloc(&pool), expected);
    if (expected != THUD_NO_SLOT) used[expected] = true;
}

static void give_back(int slot)
{
    thud_pool_free(&pool, (ThudSlot)slot);
    used[slot] = false;
}

static void assert_same_as_flags(void)
{
    int count = 0, end = 0, next = THUD_NO_SLOT;
    for (int slot = 254; slot >= 0; slot--) {
        assert_int_equal(thud_pool_used(&pool, (ThudSlot)slot) != 0, used[slot]);
        assert_int_equal(thud_pool_next(&pool, (ThudSlot)slot), next);
        if (!used[slot]) continue;
        next = slot;
        if (count++ == 0) end = slot + 1;
    }
    assert_false(thud_pool_used(&pool, THUD_NO_SLOT));
    assert_int_equal(thud_pool_next(&pool, THUD_NO_SLOT), next);
    assert_int_equal(pool.count, count);
    assert_int_equal(pool.end, end);
}

static void every_slot_is_usable_and_a_full_pool_does_not_change(void **state)
{
    (void)state;
    for (int capacity = 0; capacity <= 255; capacity++) {
        start(capacity);
        for (int i = 0; i < capacity; i++) assert_int_equal(thud_pool_alloc(&pool), i);
        const ThudPool before = pool;
        assert_int_equal(thud_pool_alloc(&pool), THUD_NO_SLOT);
        assert_memory_equal(&pool, &before, sizeof pool);
    }
}

static void random_use_matches_the_flags(void **state)
{
    (void)state;
    random_seed(1);
    for (int round = 0; round < 12; round++) {
        start(round < 3 ? 255 : random_between(1, 255));
        for (int step = 0; step < 1500; step++) {
            const bool filling = step < 600;
            if (random_between(0, 9) < (filling ? 8 : 1))
                take();
            else
                give_back(step % 3 == 0 && pool.end ? pool.end - 1 : random_between(0, 255));
            if (step % 8 == 0) assert_same_as_flags();
        }
    }
}

static void a_loop_may_free_and_take_any_slots(void **state)
{
    (void)state;
    random_seed(2);
    for (int round = 0; round < 300; round++) {
        ThudSlot slot;
        int from = 0;
        start(random_between(1, 255));
        for (int i = random_between(0, 255); i > 0; i--) take();
        THUD_POOL_EACH (&pool, slot) {
            assert_int_equal(slot, lowest_from(from, 255, true));
            from = slot + 1;
            if (random_between(0, 1)) give_back(slot);
            give_back(random_between(0, 255));
            if (random_between(0, 2) == 0) take();
        }
        assert_int_equal(lowest_from(from, 255, true), THUD_NO_SLOT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_slot_is_usable_and_a_full_pool_does_not_change),
        cmocka_unit_test(random_use_matches_the_flags),
        cmocka_unit_test(a_loop_may_free_and_take_any_slots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
