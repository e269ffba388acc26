/* The object engine's records, handles, passes and callbacks. */
#include "stage.h"

#include <string.h>

static char order[OB_MAX + 1]; /* 'a' + slot, for each callback so far */
static void (*meddle)(u16 slot);
static u16 handles[4];

static void note(u16 slot)
{
    assert_ptr_equal(&objWorkspace, &objbuffers[slot]);
    order[strlen(order)] = (char)('a' + slot);
    if (meddle) meddle(slot);
}

static const char *pass(void (*all)(void))
{
    memset(order, 0, sizeof order);
    all();
    meddle = NULL;
    return order;
}

static int start(void **state)
{
    (void)state;
    stage(".\n");
    for (u8 type = 0; type < OB_TYPE_MAX; type++) objInitFunctions(type, NULL, note, note);
    return 0;
}

static void the_record_has_its_layout(void **state)
{
    static const size_t offsets[][2] = {
        {offsetof(t_objs, type), 4},       {offsetof(t_objs, sprframe), 14},
        {offsetof(t_objs, xpos), 16},      {offsetof(t_objs, ypos), 19},
        {offsetof(t_objs, xofs), 22},      {offsetof(t_objs, xvel), 34},
        {offsetof(t_objs, tilestand), 38}, {offsetof(t_objs, action), 46},
        {offsetof(t_objs, parentID), 52},  {offsetof(t_objs, onscreen), 56}};
    (void)state;
    for (size_t i = 0; i < 10; i++) assert_int_equal(offsets[i][0], offsets[i][1]);
    objWorkspace.hitpoints = 9;
    objNew(7, 0x1234, 0x5678);
    u8 bytes[OB_SIZE] = {255, 255, 255, 255, 7, 1, [17] = 0x34, 0x12, 0, 0x78, 0x56};
    assert_memory_equal(&objWorkspace, bytes, OB_SIZE);
    objNew(7, 0, 0);
    assert_int_equal(objbuffers[1].next, 0);
    assert_int_equal(objbuffers[0].prev, 1);
}

static void handles_count_up_and_go_stale(void **state)
{
    (void)state;
    assert_int_equal(objGetCurrentId(), 0);
    for (u16 slot = 0; slot < OB_MAX; slot++)
        assert_int_equal(objNew((u8)(slot % 5), 0, 0), (slot + 1) << 8 | slot);
    assert_int_equal(objNew(0, 0, 0), 0);
    assert_int_equal(objgetid, 0x504F);

    objKill(0x0201);
    objKill(0x0403);
    assert_int_equal(objNew(OB_TYPE_MAX, 0, 0), 0);
    assert_int_equal(objNew(0, 0, 0), 0x5103);
    objKill(0x0403);
    assert_int_equal(objGetPointer(0x0302), 3);
    assert_int_equal(objptr, 3);
    static const u16 stale[] = {0x0403, 0x0201, 0x0001, 0x0150, 0xFFFF};
    for (size_t i = 0; i < 5; i++) assert_int_equal(objGetPointer(stale[i]), 0);
    assert_ptr_equal(&objWorkspace, &objbuffers[2]);

    objKillAll();
    for (int i = 1; i <= 255; i++) objKill(objNew(0, 0, 0));
    assert_int_equal(objGetCurrentId(), 0xFF00);
    for (u16 slot = 0; slot < OB_MAX; slot++)
        assert_int_equal(objNew(1, 0, 0), 0x0100 + 0x101 * slot);
}

static void passes_go_by_type_then_newest_first(void **state)
{
    static const u8 types[] = {5, 0, 63, 5, 0, 2};
    (void)state;
    for (size_t i = 0; i < sizeof types; i++) objNew(types[i], 0, 0);
    assert_string_equal(pass(objRefreshAll), "");
    assert_string_equal(pass(objUpdateAll), "ebfdac");
    objInitFunctions(5, NULL, NULL, NULL);
    assert_string_equal(pass(objUpdateAll), "ebfc");
    assert_string_equal(pass(objRefreshAll), "ebfc");
}

static void windows_follow_the_camera(void **state)
{
    (void)state;
    x_pos = 1000;
    y_pos = 30;
    for (int vertical = 0; vertical < 2; vertical++)
        for (int at = -70; at < 330; at++) {
            int end = vertical ? 224 : 256;
            objKillAll();
            objNew(0, (u16)(1000 + at * !vertical), (u16)(30 + at * vertical));
            objWorkspace.onscreen = 7;
            int updated = at >= -64 && at < end + 64;
            assert_int_equal(strlen(pass(objUpdateAll)), updated);
            assert_int_equal(objWorkspace.onscreen, updated ? at >= -32 && at < end : 7);
        }
}

static int sprites_refreshed(void)
{
    int count = 0;
    for (size_t i = 0; i < sizeof oambuffer; i++) count += oambuffer[i] * (i % 16 == 7 ? 1 : 999);
    memset(oambuffer, 0, sizeof oambuffer);
    return count;
}

static void a_new_object_has_nothing_written_to_a_dead_one(void **state)
{
    (void)state;
    for (int all = 0; all < 2; all++) {
        u16 handle = objNew(0, 0, 0);
        if (all)
            objKillAll();
        else
            objKill(handle);
        objWorkspace.hitpoints = 3;
        assert_int_equal(objNew(0, 0, 0) & 0xFF, handle & 0xFF);
        assert_int_equal(objWorkspace.hitpoints, 0);
        objKillAll();
    }
}

static void kill_current(u16 slot)
{
    if (slot == 1) objKillCurrent();
}

static void appearing_and_dying_refresh_the_sprites(void **state)
{
    (void)state;
    sprites_refreshed();
    objNew(0, 0, 0);
    u16 doomed = objNew(0, 0, 0);
    pass(objUpdateAll);
    assert_int_equal(sprites_refreshed(), 128);
    meddle = kill_current;
    pass(objRefreshAll);
    assert_string_equal(pass(objUpdateAll), "ba");
    assert_int_equal(sprites_refreshed(), 0);
    meddle = kill_current;
    assert_string_equal(pass(objUpdateAll), "ba");
    assert_int_equal(sprites_refreshed(), 128);
    assert_int_equal(objGetPointer(doomed), 0);
}

static unsigned killer, victims;

static void kill_victims(u16 slot)
{
    for (unsigned i = 0; i < 4 && slot == killer; i++)
        if (victims >> i & 1) objKill(handles[i]);
}

static void k26_a_callback_may_kill_any_objects(void **state)
{
    (void)state;
    for (killer = 0; killer < 4; killer++)
        for (victims = 0; victims < 16; victims++) {
            char during[5] = "", after[5] = "";
            objKillAll();
            for (int i = 0; i < 4; i++) handles[i] = objNew(i < 2, 0, 0);
            for (unsigned i = 4; i--;) {
                if (i >= killer || !(victims >> i & 1)) during[strlen(during)] = (char)('a' + i);
                if (!(victims >> i & 1)) after[strlen(after)] = (char)('a' + i);
            }
            meddle = kill_victims;
            assert_string_equal(pass(objUpdateAll), during);
            assert_string_equal(pass(objUpdateAll), after);
        }
}

static void replace_self(u16 slot)
{
    if (strlen(order) != 1) return;
    objKillCurrent();
    objKill(handles[slot]);
    for (u8 type = 0; type < 3; type++) objNew(type, 0, 0);
}

static void k26_only_a_higher_type_runs_in_the_pass_that_made_it(void **state)
{
    (void)state;
    handles[0] = objNew(1, 0, 0);
    meddle = replace_self;
    assert_string_equal(pass(objUpdateAll), "ac");
    assert_string_equal(pass(objUpdateAll), "abc");
}

static void spawn(u16 x, u16 y, u16 type, u16 minx, u16 maxx)
{
    objNew((u8)type, x, y);
    objWorkspace.xmin = minx;
    objWorkspace.xmax = maxx;
}

static void a_table_calls_init_and_makes_nothing_itself(void **state)
{
    static const u16 table[] = {1, 2,   3, 4, 5,   9, 9, 4, 0,   0,     9,
                                9, 999, 0, 0, 300, 7, 3, 8, 600, 0xFFFF};
    (void)state;
    objInitFunctions(3, spawn, NULL, NULL);
    objLoadObjects((const u8 *)table);
    assert_int_equal(objGetCurrentId(), 0x0201);
    assert_int_equal(objbuffers[0].xmin, 4);
    assert_int_equal(actor_x(), 300);
    assert_int_equal(actor_y(), 7);
    assert_int_equal(objWorkspace.xmax, 600);
}

static void boxes_that_touch_collide(void **state)
{
    (void)state;
    u16 first = actor(40, 40, 16, 8), second = actor(0, 0, 4, 6);
    objWorkspace.xofs = 0xFFFE;
    objWorkspace.yofs = 1;
    for (int y = 20; y < 60; y++)
        for (int x = 20; x < 70; x++) {
            set_position(&objWorkspace, (u16)(x + 2), (u16)(y - 1));
            assert_int_equal(objCollidObj(first, second), x >= 36 && x <= 56 && y >= 34 && y <= 48);
            assert_int_equal(objCollidObj(1, 0), objCollidObj(first, second));
        }
    set_position(&objbuffers[0], 0, 0);
    set_position(&objbuffers[1], 1, 0);
    assert_int_equal(objCollidObj(0, 1), 0);
    assert_int_equal(objCollidObj(1, 0), 1);
}

static void slots_past_the_pool_are_ignored(void **state)
{
    (void)state;
    actor(0, 0, 8, 8);
    for (u16 slot = OB_MAX; slot < 256; slot++) {
        for (int i = 0; i < 3; i++) step(routines[i], slot);
        assert_int_equal(objCollidObj(0, slot) | objCollidObj(slot, 0), 0);
    }
    assert_ptr_equal(&objWorkspace, &objbuffers[0]);
    assert_int_equal(objWorkspace.yvel, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_record_has_its_layout, start),
        cmocka_unit_test_setup(handles_count_up_and_go_stale, start),
        cmocka_unit_test_setup(passes_go_by_type_then_newest_first, start),
        cmocka_unit_test_setup(windows_follow_the_camera, start),
        cmocka_unit_test_setup(a_new_object_has_nothing_written_to_a_dead_one, start),
        cmocka_unit_test_setup(appearing_and_dying_refresh_the_sprites, start),
        cmocka_unit_test_setup(k26_a_callback_may_kill_any_objects, start),
        cmocka_unit_test_setup(k26_only_a_higher_type_runs_in_the_pass_that_made_it, start),
        cmocka_unit_test_setup(a_table_calls_init_and_makes_nothing_itself, start),
        cmocka_unit_test_setup(boxes_that_touch_collide, start),
        cmocka_unit_test_setup(slots_past_the_pool_are_ignored, start)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
