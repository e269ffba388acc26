/* Objects and the view: waking, drawing, and a level's spawns. */
#include <string.h>

#include "support/unit.h"

enum { FREEZER, RESETTER, GONER, WAKER, TYPE_COUNT };

#define SIDE 100
#define EVERY_SIDE for (side = 0; side < 4; side++)

static ThudObjects objects;
static ThudObject room[40];
static ThudSpawner spawner;
static ThudSpawn spawns[300];
static ThudU8 marks[300];
static ThudRect view;
static int inits, updates, draws, side;

static void init(ThudObject *self)
{
    inits++;
    for (const ThudObject *other = objects.first; other != self; other = other->next)
        assert_true(!self->spawn || other->spawn != self->spawn);
}

static void update(ThudObject *self)
{
    (void)self;
    updates++;
}

static void draw(ThudObject *self)
{
    (void)self;
    draws++;
}

#define TYPE(away)                                                                                 \
    THUD_TYPE(THUD_LIFE(init, update, draw, 0, away), THUD_HITBOX(0, 0, 0, 0),                     \
              THUD_PHYSICS(THUD_MOTION_FLY, 0, 0, 0, 0), THUD_NO_MEETING)
static const ThudType types[] = {TYPE(THUD_AWAY_FREEZE), TYPE(THUD_AWAY_RESET),
                                 TYPE(THUD_AWAY_GONE), TYPE(THUD_AWAY_AWAKE)};

static void load(int capacity, int count)
{
    inits = 0;
    view = (ThudRect){-9000, -9000, SIDE, SIDE};
    memset(marks, 0xA5, sizeof marks);
    thud_objects_init(&objects, room, (ThudU8)capacity, sizeof room[0], types, TYPE_COUNT, NULL);
    thud_objects_use_view(&objects, &view);
    thud_objects_load(&objects, &spawner, spawns, (ThudU16)count, marks);
}

static void load_one(int type)
{
    spawns[0] = (ThudSpawn)THUD_SPAWN_V1(0, 0, 8, 8, 5, 6, (ThudU8)type, 0);
    load(2, 1);
}

static void frame(void)
{
    updates = draws = 0;
    thud_objects_update(&objects);
    thud_objects_draw(&objects);
}

/* A frame with `gap` pixels between one side of the view and the 8x8 spawn at the origin. */
static void frame_at(int gap)
{
    const ThudS16 along = (ThudS16)(side & 1 ? -SIDE - gap : 8 + gap);
    view.x = side & 2 ? 0 : along;
    view.y = side & 2 ? along : 0;
    frame();
}

static void k27_wakes_and_draws_alike_on_all_four_sides(void **state)
{
    (void)state;
    EVERY_SIDE
    {
        load_one(FREEZER);
        int gap = 300;
        while (!inits) frame_at(--gap);
        assert_in_range(gap, 16, 23);
        assert_int_equal(objects.first->spawn->arg[1], 6);
        for (gap = -20; gap < 600; gap++) {
            frame_at(gap);
            assert_int_equal(updates, gap < 32);
            assert_int_equal(draws, gap < 8);
        }
    }
}

static void k27_freezes_resets_or_stays_gone(void **state)
{
    (void)state;
    EVERY_SIDE
    {
        for (int away = THUD_AWAY_FREEZE; away <= THUD_AWAY_AWAKE; away++) {
            load_one(RESETTER);
            frame_at(0);
            objects.first->away = (ThudU8)away;
            objects.first->body.fx = 99;
            frame_at(32);
            assert_int_equal(objects.count, away == THUD_AWAY_FREEZE || away == THUD_AWAY_AWAKE);
            assert_int_equal(updates, away == THUD_AWAY_AWAKE);
            frame_at(0);
            assert_int_equal(updates, away != THUD_AWAY_GONE);
            if (updates) assert_int_equal(objects.first->body.fx, away == THUD_AWAY_RESET ? 0 : 99);
        }
    }
}

static void k27_wiggling_makes_no_copy_and_a_collected_item_stays_collected(void **state)
{
    (void)state;
    random_seed(27);
    EVERY_SIDE
    {
        for (int type = FREEZER; type <= WAKER; type++) {
            load_one(type);
            frame_at(23);
            for (int i = 0; i < 200; i++) frame_at(random_between(0, 31));
            assert_int_equal(inits, 1);
            thud_object_kill(&objects, objects.first);
            for (int i = 0; i < 200; i++) frame_at(random_between(0, 90));
            assert_int_equal(inits, 1);
            thud_objects_load(&objects, &spawner, spawns, 1, marks);
            frame_at(0);
            assert_int_equal(inits, 2);
        }
    }
}

static void k27_one_that_wanders_off_is_not_spawned_again_in_view(void **state)
{
    (void)state;
    EVERY_SIDE
    {
        load_one(RESETTER);
        frame_at(-50);
        objects.first->body.vx = THUD_FIX(4);
        for (int i = 0; i < 100; i++) frame_at(-50 + i % 20);
        assert_int_equal(updates, 0);
        assert_int_equal(inits, 1);
        frame_at(500);
        frame_at(-50);
        assert_int_equal(inits, 2);
    }
}

static void one_that_is_reset_returns_only_with_the_view(void **state)
{
    (void)state;
    EVERY_SIDE
    {
        load_one(GONER);
        frame_at(0);
        thud_object_reset(&objects, objects.first);
        for (int gap = -90; gap < 60; gap++) frame_at(gap);
        assert_int_equal(inits, 1);
        frame_at(0);
        assert_int_equal(inits, 2);
    }
}

static void k27_shaking_keeps_a_shot_in_view_and_leaving_ends_it(void **state)
{
    (void)state;
    EVERY_SIDE
    {
        load(1, 0);
        thud_object_create(&objects, RESETTER, 4, 4);
        for (int i = 0; i < 50; i++) frame_at(i & 1 ? 20 : -20);
        assert_int_equal(objects.count, 1);
        frame_at(40);
        frame_at(0);
        assert_int_equal(objects.count, 0);
    }
}

static void a_spawn_waits_for_room_and_an_unknown_type_is_ignored(void **state)
{
    (void)state;
    for (int i = 0; i < 5; i++)
        spawns[i] =
            (ThudSpawn)THUD_SPAWN_V1((ThudS16)i, 0, 0, 300, 0, 0, i == 1 ? 200 : FREEZER, 0);
    spawns[4].type = WAKER;
    load(2, 5);
    assert_int_equal(objects.first->body.box.x, 4);
    thud_objects_use_view(&objects, NULL);
    for (int x = 0; x < 4; x += x ? 1 : 2) {
        frame();
        frame();
        assert_memory_equal(&objects.first->next->body.box, (&(ThudBox){(ThudS16)x, 0, 1, 255}), 6);
        thud_object_kill(&objects, objects.first->next);
    }
    frame();
    assert_int_equal(objects.count, 1);
}

static int gap_between(int start, int size, int other, int other_size)
{
    return start > other ? start - other - other_size : other - start - size;
}

static void a_wandering_view_has_every_near_spawn_and_no_far_one(void **state)
{
    (void)state;
    random_seed(2);
    for (int i = 0, x = -200; i < 300; i++, x += random_between(0, 20))
        spawns[i] = (ThudSpawn)THUD_SPAWN_V1((ThudS16)x, (ThudS16)random_between(-200, 400),
                                             (ThudU16)random_between(1, i % 20 ? 16 : 255),
                                             (ThudU16)random_between(1, 16), 0, 0, RESETTER, 0);
    load(40, 300);
    for (int i = 0; i < 8000; i++) {
        char alive[300] = {0};
        view.x = (ThudS16)(i % 40 ? view.x + random_between(-9, 9) : random_between(-400, 3000));
        view.y = (ThudS16)(i % 40 ? view.y + random_between(-9, 9) : random_between(-300, 400));
        frame();
        frame();
        for (const ThudObject *object = objects.first; object; object = object->next)
            alive[object->spawn - spawns]++;
        for (int n = 0; n < 300; n++) {
            const int across = gap_between(view.x, SIDE, spawns[n].x, spawns[n].w);
            const int down = gap_between(view.y, SIDE, spawns[n].y, spawns[n].h);
            if (across < 17 && down < 17) assert_int_equal(alive[n], 1);
            if (across >= 32 || down >= 32) assert_int_equal(alive[n], 0);
        }
    }
}

static void spawns_at_the_far_end_of_the_world(void **state)
{
    (void)state;
    spawns[0] = (ThudSpawn)THUD_SPAWN_V1(0, 32000, 32767, 8, 0, 0, FREEZER, 0);
    spawns[1] = (ThudSpawn)THUD_SPAWN_V1(32759, 32759, 8, 8, 0, 0, FREEZER, 0);
    load(2, 2);
    view.x = view.y = 32767 - SIDE;
    frame();
    assert_int_equal(draws, 1);
    view.y = 32000;
    frame();
    assert_int_equal(inits, 2);
}
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k27_wakes_and_draws_alike_on_all_four_sides),
        cmocka_unit_test(k27_freezes_resets_or_stays_gone),
        cmocka_unit_test(k27_wiggling_makes_no_copy_and_a_collected_item_stays_collected),
        cmocka_unit_test(k27_one_that_wanders_off_is_not_spawned_again_in_view),
        cmocka_unit_test(one_that_is_reset_returns_only_with_the_view),
        cmocka_unit_test(k27_shaking_keeps_a_shot_in_view_and_leaving_ends_it),
        cmocka_unit_test(a_spawn_waits_for_room_and_an_unknown_type_is_ignored),
        cmocka_unit_test(a_wandering_view_has_every_near_spawn_and_no_far_one),
        cmocka_unit_test(spawns_at_the_far_end_of_the_world),
    };
    return cmocka_run_group_tests_name("spawns", tests, NULL, NULL);
}
