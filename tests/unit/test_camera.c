/* The camera. */
#include <stdlib.h>

#include "support/unit.h"

static ThudMap map;
static ThudCamera camera;

static void start(int cols, int rows)
{
    static const ThudU8 cells[1];
    ThudLevel level;

    thud_level_init(&level, cells, (ThudU16)cols, (ThudU16)rows, NULL, 0);
    thud_map_open(&map, &level);
    thud_camera_init(&camera, &map, 160, 144);
}

static void follow(int x, int y)
{
    const ThudBox target = {(ThudS16)(x - 6), (ThudS16)(y - 7), 12, 14};
    thud_camera_follow(&camera, &target);
}

#define assert_view(want_x, want_y)                                                                \
    do {                                                                                           \
        assert_int_equal(camera.view.x, want_x);                                                   \
        assert_int_equal(camera.view.y, want_y);                                                   \
    } while (0)

static void rests_in_the_dead_zone_and_is_dragged_by_its_edge(void **state)
{
    (void)state;
    start(100, 100);
    thud_camera_centre(&camera, &(ThudBox){394, 393, 12, 14});
    assert_view(320, 328);
    follow(420, 418);
    follow(380, 382);
    assert_view(320, 328);
    follow(421, 419);
    assert_view(321, 329);
    follow(378, 380);
    assert_view(318, 326);
}

static void stops_at_every_edge(void **state)
{
    (void)state;
    start(4095, 40);
    follow(-500, -500);
    assert_view(0, 0);
    follow(20000, 900);
    follow(32750, 900);
    assert_view(32760 - 160, 320 - 144);
    thud_camera_place(&camera, -32768, 32767);
    assert_view(0, 320 - 144);
}

static void centres_a_map_smaller_than_the_screen(void **state)
{
    (void)state;
    start(10, 40);
    assert_view(-40, 0);
    follow(79, 319);
    assert_view(-40, 176);
    start(20, 18);
    follow(159, 143);
    assert_view(0, 0);
}

static void pans_to_a_room_at_its_speed(void **state)
{
    (void)state;
    start(100, 100);
    camera.speed = 6;
    thud_camera_bound(&camera, &(ThudRect){160, 10, 160, 100});
    for (int frame = 1; frame < 40; frame++) {
        follow(164, 50);
        assert_view(frame * 6 < 160 ? frame * 6 : 160, frame == 1 ? -6 : -12);
    }
}

static void keeps_any_target_in_the_dead_zone_or_stops_at_an_edge(void **state)
{
    (void)state;
    random_seed(5);
    start(300, 200);
    for (int i = 0; i < 20000; i++) {
        camera.dead_x = (ThudU8)random_between(0, 255);
        camera.lead_x = (ThudS8)random_between(-128, 127);
        const int before = camera.view.x, x = random_between(-300, 2700);
        follow(x, 0);
        const int off = x + camera.lead_x - (camera.view.x + 80);
        assert_in_range(camera.view.x, 0, 2400 - 160);
        if (camera.view.x == 0 || camera.view.x == 2400 - 160) continue;
        assert_true(camera.view.x == before ? abs(off) <= camera.dead_x
                                            : abs(off) == camera.dead_x);
    }
}

static void k27_converts_and_sees_only_this_screen(void **state)
{
    (void)state;
    start(100, 100);
    thud_camera_place(&camera, 300, 310);
    assert_int_equal(THUD_SCREEN_X(&camera, 296), -4);
    assert_int_equal(THUD_SCREEN_Y(&camera, 320), 10);
    assert_int_equal(THUD_WORLD_X(&camera, -4), 296);
    assert_int_equal(THUD_WORLD_Y(&camera, 10), 320);
    assert_true(thud_camera_sees(&camera, &(ThudBox){293, 453, 8, 8}));
    assert_false(thud_camera_sees(&camera, &(ThudBox){292, 320, 8, 8}));
    assert_false(thud_camera_sees(&camera, &(ThudBox){320, 454, 8, 8}));
    assert_false(thud_camera_sees(&camera, &(ThudBox){320 + 256, 320, 8, 8}));
    assert_false(thud_camera_sees(&camera, &(ThudBox){320, 320 - 256, 8, 8}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rests_in_the_dead_zone_and_is_dragged_by_its_edge),
        cmocka_unit_test(stops_at_every_edge),
        cmocka_unit_test(centres_a_map_smaller_than_the_screen),
        cmocka_unit_test(pans_to_a_room_at_its_speed),
        cmocka_unit_test(keeps_any_target_in_the_dead_zone_or_stops_at_an_edge),
        cmocka_unit_test(k27_converts_and_sees_only_this_screen),
    };
    return cmocka_run_group_tests_name("camera", tests, NULL, NULL);
}
