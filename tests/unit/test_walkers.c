/* One-way slopes, ledges, and what a body does when its map changes under it. */
#include <string.h>

#include "support/text_map.h"
#include "support/unit.h"
#include "support/world.h"

static World world;
static ThudBody body;

/* Rows end in '|'. u and v are one-way slopes that rise to the right and left, and w and y the two
 * halves of a gentle one to the right. */
static void open_world(const char *rows)
{
    static const char kinds[] = TEXT_MAP_KINDS WORLD_ONE_WAY_SLOPES;
    int cols = (int)strcspn(rows, "|");
    int count = 0;
    world_init(&world, cols, ((int)strlen(rows) + 1) / (cols + 1), 8, 8);
    for (; *rows; rows++)
        if (*rows != '|') world.kinds[count++] = (ThudKind)(strchr(kinds, *rows) - kinds);
    world_open(&world, THUD_LAYOUT_BYTES, -1);
}

static void stand(int x, int y, int w, int h)
{
    thud_body_init(&body, (ThudS16)x, (ThudS16)y, (ThudU8)w, (ThudU8)h);
    assert_int_equal(thud_move_by(&body, &world.map, 0, 200), THUD_BOTTOM);
    body.vy = 40;
}

/* Walks until it is blocked, and checks that it keeps its ground. */
static void walk_until_blocked(int speed)
{
    ThudSides sides = THUD_BOTTOM;
    body.vx = (ThudFix)speed;
    for (int frame = 0; frame < 1000 && sides == THUD_BOTTOM; frame++)
        sides = thud_move(&body, &world.map);
    assert_int_equal(sides, THUD_BOTTOM | (speed < 0 ? THUD_LEFT : THUD_RIGHT));
}

static void a_walker_crosses_one_way_slopes_as_it_does_any(void **state)
{
    (void)state;
    for (int w = 1; w <= 24; w++) {
        for (int speed = 100; speed < 2100; speed += 333) {
            open_world("..............|..............|..............|"
                       ".......u==v...|....wy=....v..|##############");
            stand(0, 0, w, 14);
            walk_until_blocked(speed);
            assert_int_equal(body.box.x + w, 112);
            walk_until_blocked(-speed);
            assert_int_equal(body.box.x, 0);
            assert_int_equal(body.box.y, 26);
        }
    }
}

static void a_one_way_slope_can_be_jumped_through(void **state)
{
    (void)state;
    open_world("....|....|....|..u.|.u..|....|....|####");
    stand(13, 42, 12, 14);
    for (int rise = 0; rise < 40; rise++) {
        assert_int_equal(thud_move_by(&body, &world.map, 0, -1), 0);
        assert_false(thud_embedded(&body, &world.map));
    }
    assert_int_equal(thud_move_by(&body, &world.map, 0, 100), THUD_BOTTOM);
    assert_int_equal(body.box.y + 14, 32 - 3);
}

static void a_one_way_slope_is_no_wall_from_behind(void **state)
{
    (void)state;
    open_world(".......|.......|...u...|..u....|#######");
    stand(44, 0, 12, 14);
    body.vx = -256;
    for (int frame = 0; frame < 44; frame++) {
        assert_int_equal(thud_move(&body, &world.map), THUD_BOTTOM);
        assert_int_equal(body.box.y, 18);
    }
}

static void a_body_drops_through_a_one_way_slope(void **state)
{
    (void)state;
    for (int x = 3; x < 18; x++) {
        open_world(".....|.....|.....|..u..|.u...|.....|.....|#####");
        stand(x, 0, 12, 14);
        assert_true(thud_drop(&body, &world.map));
        assert_int_equal(thud_move_by(&body, &world.map, 0, 100), THUD_BOTTOM);
        assert_int_equal(body.box.y, 42);
    }
    open_world(".....|.....|.....|..u#.|.....|#####");
    stand(16, 0, 12, 14);
    assert_false(thud_drop(&body, &world.map)); /* its corner is in the hill */
}

static void a_walker_stops_flush_with_a_ledge(void **state)
{
    ThudCell cell;
    (void)state;
    for (int w = 1; w <= 24; w++) {
        for (int speed = 60; speed < 4000; speed += 490) {
            open_world("................|................|................|......./#db.....|"
                       ".....ac####\\....|.###=##########.|................|################");
            stand(8, 0, w, 12);
            thud_body_set_ledges(&body, THUD_LEDGES_STOP);
            walk_until_blocked(speed);
            assert_int_equal(body.box.x + w, 120);
            assert_int_equal(thud_blocker(&body, &world.map, THUD_RIGHT, &cell), THUD_KIND_EMPTY);
            assert_int_equal(cell.col, 15);
            assert_false(thud_on_right_wall(&body, &world.map));
            walk_until_blocked(-speed);
            assert_int_equal(body.box.x, 8);
        }
    }
}

static void the_top_of_a_ramp_is_a_ledge_and_a_jump_ignores_it(void **state)
{
    (void)state;
    open_world("......|......|......|../...|######");
    stand(0, 0, 6, 6);
    thud_body_set_ledges(&body, THUD_LEDGES_STOP);
    walk_until_blocked(256);
    assert_int_equal(body.box.x + 6, 24);
    body.vy = -256;
    assert_int_equal(thud_move(&body, &world.map), 0);
    assert_int_equal(body.box.x + 6, 25);
}

static void a_body_sees_an_edit_however_many_it_slept_through(void **state)
{
    static const long counts[] = {0, 1, 6, 7, 8, 255, 256, 65534, 65535, 65536};
    (void)state;
    for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
        open_world("........|........|#.......|........");
        stand(0, 0, 8, 8);
        thud_cell_set(&world.map, 0, 2, THUD_KIND_EMPTY);
        for (long edit = 0; edit < counts[i]; edit++)
            thud_cell_set(&world.map, 7, 0, edit % 2 ? THUD_KIND_EMPTY : THUD_KIND_COIN);
        assert_int_equal(thud_move(&body, &world.map), 0);
    }
}

static void a_debug_build_catches_a_stale_body(void **state)
{
    (void)state;
    for (volatile int trap = 0; trap < 6; trap++) {
        open_world("....|....|####");
        stand(8, 0, 8, 8);
        if (trap == 0) body.box.y = 0;
        if (trap == 1) body.box.x++;
        if (trap == 2) body.box.w = 4;
        if (trap == 3) body.box.h = 4;
        if (trap == 4) body.passes = THUD_ZONE_FENCE;
        if (trap == 5) open_world("....|....|....");
        expect_assert_failure(thud_move_y(&body, &world.map));
        thud_body_place(&body, 0, 0);
        assert_int_equal(thud_move(&body, &world.map), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_crosses_one_way_slopes_as_it_does_any),
        cmocka_unit_test(a_one_way_slope_can_be_jumped_through),
        cmocka_unit_test(a_one_way_slope_is_no_wall_from_behind),
        cmocka_unit_test(a_body_drops_through_a_one_way_slope),
        cmocka_unit_test(a_walker_stops_flush_with_a_ledge),
        cmocka_unit_test(the_top_of_a_ramp_is_a_ledge_and_a_jump_ignores_it),
        cmocka_unit_test(a_body_sees_an_edit_however_many_it_slept_through),
        cmocka_unit_test(a_debug_build_catches_a_stale_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
