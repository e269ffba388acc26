/* The object engine on slopes. */
#include "stage.h"

#include <stdio.h>

static const char shapes[] = "/\\lLuU";
static const char *const depths[] = {"87654321", "12345678", "88776655",
                                     "55667788", "44332211", "11223344"};

static const char hills[] = "..............................................\n"
                            "..............................................\n"
                            "..............................................\n"
                            "..............................................\n"
                            "........../\\................lu=UL.............\n"
                            "........./##\\/#\\..........lu#####\\............\n"
                            "......../#######\\../\\...lu########UL..........\n"
                            "##############################################\n";

/* The ground of `hills` in a pixel column. */
static int surface(int x)
{
    for (int row = 0;; row++) {
        char tile = hills[row * 47 + x / 8];
        for (int shape = 0; shape < 6; shape++)
            if (tile == shapes[shape]) return row * 8 + depths[shape][x % 8] - '0';
        if (tile != '.') return row * 8;
    }
}

static int foot(void)
{
    return actor_x() + objWorkspace.width / 2 + (objWorkspace.width > 2);
}

static void feet_rest_at_the_original_heights(void **state)
{
    (void)state;
    for (int cell = 0; cell < 96; cell++) {
        int shape = cell / 8 % 6, column = cell % 8, flipped = cell / 48;
        char rows[32];
        snprintf(rows, sizeof rows, "...\n...\n...\n.%c.\n###\n", shapes[shape]);
        stage(rows);
        *stage_cell(1, 3) |= flipped ? 0x4000 : 0x8000;
        u16 hero = actor(8 + column - 9, 0, 16, 16);
        for (int frame = 0; frame < 30; frame++) step(objCollidMapWithSlopes, hero);
        assert_int_equal(actor_y() + 16 - 24, depths[shape][flipped ? 7 - column : column] - '0');
        assert_int_equal(objWorkspace.tilestand, T_SLOPEU1 + shape);
        assert_int_equal(objWorkspace.yvel, 0);
    }
}

static void the_other_routines_see_air(void **state)
{
    (void)state;
    stage(".\n/\n#\n");
    u16 hero = actor(0, 0, 8, 8);
    for (int frame = 0; frame < 30; frame++) step(objCollidMap, hero);
    assert_int_equal(actor_y(), 8);
}

static void cross_hills(int width, int height, int speed)
{
    stage(hills);
    u16 hero = actor(speed > 0 ? 8 : 320, 56 - height, width, height);
    while (speed > 0 ? actor_x() < 300 : actor_x() > 24) {
        objWorkspace.xvel = (s16)(speed + (speed > 0 ? 16 : -16));
        step(objCollidMapWithSlopes, hero);
        if (objWorkspace.xvel != speed || objWorkspace.yvel || !objWorkspace.tilestand ||
            actor_y() + height != surface(foot()))
            fail_msg("%dx%d at speed %d lost the ground at %d", width, height, speed, actor_x());
    }
}

static void k14_k15_walkers_keep_the_ground_and_their_speed(void **state)
{
    static const int speeds[] = {100, 256, 304, 700, 1500, 2048, 3000, 5000};
    (void)state;
    for (int width = 1; width <= 40; width++)
        for (size_t i = 0; i < 16; i++)
            cross_hills(width, width % 3 ? 16 : 5, speeds[i / 2] * (i % 2 ? 1 : -1));
}

static void k16_nothing_in_the_air_ends_under_the_ground(void **state)
{
    (void)state;
    random_seed(16);
    for (int trial = 0; trial < 1500; trial++) {
        stage(hills);
        int x = random_between(40, 280), width = random_between(1, 32);
        u16 hero = actor(x, -8, width, random_between(4, 32));
        for (int frame = 0; frame < 80 && actor_x() > 24 && actor_x() < 300; frame++) {
            int most = random_between(0, 5) ? 800 : 5000;
            if (!random_between(0, 5)) objWorkspace.xvel = (s16)random_between(-most, most);
            if (!random_between(0, 9)) objWorkspace.yvel = (s16)random_between(-900, most);
            int xvel = objWorkspace.xvel;
            step(objCollidMapWithSlopes, hero);
            if (actor_y() + objWorkspace.height > surface(foot()))
                fail_msg("trial %d sank in frame %d", trial, frame);
            if (xvel * xvel > 16 * 16 && !objWorkspace.xvel)
                fail_msg("trial %d met a wall in frame %d", trial, frame);
        }
    }
}

static void walk(u16 hero, int speed)
{
    for (int frame = 0; frame < 80; frame++) {
        objWorkspace.xvel = (s16)speed;
        step(objCollidMapWithSlopes, hero);
    }
}

static void k14_a_jump_leaves_a_slope_and_a_ledge_is_not_one(void **state)
{
    (void)state;
    stage(hills);
    u16 hero = actor(100, 0, 16, 16);
    walk(hero, 0);
    objWorkspace.xvel = 300;
    objWorkspace.yvel = -900;
    objWorkspace.ypos[0] = 0;
    int y = actor_y();
    step(objCollidMapWithSlopes, hero);
    assert_int_equal(actor_y(), y - 4);
    assert_int_equal(objWorkspace.tilestand, 0);

    stage("....\n/...\n#...\n####\n");
    hero = actor(0, 1, 12, 8);
    objWorkspace.xvel = 10 * 256;
    step(objCollidMapWithSlopes, hero);
    step(objCollidMapWithSlopes, hero);
    assert_int_equal(objWorkspace.tilestand, 0);
    assert_int_equal(objWorkspace.yvel, 41);
}

static void k16_walls_and_low_ceilings_stop_a_walker(void **state)
{
    (void)state;
    stage("######\n......\n..../#\n.../##\n######\n");
    u16 hero = actor(0, 16, 8, 16);
    walk(hero, 400);
    assert_int_equal(actor_y(), 8);
    assert_int_equal(foot(), 32);
    assert_int_equal(objWorkspace.xvel, 0);

    stage("......\n......\n#\\%...\n######\n");
    hero = actor(0, 8, 4, 8);
    walk(hero, 400);
    assert_int_equal(actor_x(), 12);
    assert_int_equal(objWorkspace.tilebprop, TAGGED_SOLID);
    assert_false(actor_embedded());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(feet_rest_at_the_original_heights),
        cmocka_unit_test(the_other_routines_see_air),
        cmocka_unit_test(k14_k15_walkers_keep_the_ground_and_their_speed),
        cmocka_unit_test(k16_nothing_in_the_air_ends_under_the_ground),
        cmocka_unit_test(k14_a_jump_leaves_a_slope_and_a_ledge_is_not_one),
        cmocka_unit_test(k16_walls_and_low_ceilings_stop_a_walker)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
