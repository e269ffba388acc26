/* The object engine against flat tiles: what games rely on, and then what it mends. */
#include "stage.h"

static const char room[] = "#%%%%%%#\n"
                           "#......%\n"
                           "#......%\n"
                           "#......%\n"
                           "#......%\n"
                           "#%%#####\n";

static void colliding_snaps_and_only_update_moves(void **state)
{
    (void)state;
    stage(room);
    u16 hero = actor(8, 20, 16, 16);
    objWorkspace.ypos[0] = 0x30;
    objWorkspace.xvel = 256;
    objWorkspace.yvel = 4 * 256;
    objCollidMap(hero);
    assert_int_equal(actor_x(), 8);
    assert_int_equal(actor_y(), 24);
    assert_int_equal(objWorkspace.ypos[0], 0x30);
    assert_int_equal(objWorkspace.xvel, 240);
    assert_int_equal(objWorkspace.yvel, 0);
    assert_int_equal(objWorkspace.tilestand, TAGGED_SOLID);
    assert_int_equal(objWorkspace.tilesprop, TAGGED_SOLID);
    objUpdateXY(hero);
    objUpdateXY(hero);
    assert_int_equal(actor_x(), 9);
    assert_int_equal(objWorkspace.xpos[0], 480 - 256);
}

static void gravity_is_capped_and_can_be_set(void **state)
{
    (void)state;
    stage(".\n");
    u16 stone = actor(0, 0, 8, 8);
    for (int frame = 1; frame < 70; frame++) {
        objCollidMap(stone);
        assert_int_equal(objWorkspace.yvel, frame < 63 ? frame * 41 : 2560);
        assert_int_equal(objWorkspace.tilestand, 0);
    }
    objInitGravity(300, 0x120);
    objWorkspace.xvel = objWorkspace.yvel = -1000;
    objCollidMap(stone);
    assert_int_equal(objWorkspace.yvel, -700);
    assert_int_equal(objWorkspace.xvel, -1000 + 0x120);
}

static void friction_stops_at_zero_and_then_reads_nothing(void **state)
{
    (void)state;
    for (int way = -1; way <= 1; way += 2) {
        stage("~~~\n###\n");
        u16 sled = actor(8, 0, 8, 8);
        objWorkspace.xvel = (s16)(40 * way);
        static const int speeds[] = {24, 8, 0, 0};
        for (int i = 0; i < 4; i++) {
            objWorkspace.tilebprop = 77;
            objCollidMap(sled);
            assert_int_equal(objWorkspace.xvel, speeds[i] * way);
            assert_int_equal(objWorkspace.tilebprop, i < 2 ? TAGGED_AIR : 77);
        }
        objWorkspace.xvel = (s16)(16 * way);
        objCollidMap(sled);
        assert_int_equal(objWorkspace.tilebprop, way > 0 ? TAGGED_AIR : 77);
    }
}

static void top_down_has_no_gravity_and_optional_friction(void **state)
{
    (void)state;
    stage(room);
    u16 hero = actor(16, 16, 8, 8);
    objWorkspace.xvel = 300;
    objWorkspace.yvel = -100;
    objCollidMap1D(hero);
    assert_int_equal(objWorkspace.xvel, 300);
    assert_int_equal(objWorkspace.yvel, -100);
    objInitFriction1D(128);
    objCollidMap1D(hero);
    assert_int_equal(objWorkspace.xvel, 172);
    assert_int_equal(objWorkspace.yvel, 0);
}

static void a_head_bump_sets_tileabove_and_leaves_gravity(void **state)
{
    (void)state;
    stage(room);
    u16 hero = actor(14, 7, 16, 16);
    objWorkspace.xofs = 2;
    objWorkspace.yofs = 3;
    objWorkspace.yvel = -3 * 256;
    step(objCollidMap, hero);
    assert_int_equal(actor_y(), 5);
    assert_int_equal(objWorkspace.yvel, 41);
    assert_int_equal(objWorkspace.tileabove, TAGGED_SOLID);
    assert_int_equal(objWorkspace.tilesprop, TAGGED_SOLID);
    step(objCollidMap, hero);
    assert_int_equal(objWorkspace.tileabove, 0);
}

static void hazards_hurt_the_feet_from_the_left(void **state)
{
    static const struct {
        const char *floor;
        u16 action;
    } cases[] = {{"..\n#^\n", ACT_WALK}, {"..\n^#\n", ACT_DIE}, {"..\n.f\n", ACT_BURN}};
    (void)state;
    for (size_t i = 0; i < 3; i++) {
        stage(cases[i].floor);
        u16 bystander = actor(100, 0, 8, 8);
        u16 hero = actor(0, 0, 16, 8);
        objWorkspace.action = ACT_WALK;
        objWorkspace.tilestand = 5;
        objCollidMap(hero);
        assert_int_equal(objWorkspace.action, cases[i].action);
        assert_int_equal(objWorkspace.tilestand, i ? 5 : T_SOLID);
        assert_int_equal(objWorkspace.yvel, 0);
        assert_int_equal(objbuffers[bystander & 0xFF].action, 0);
    }

    stage(".^\n##\n");
    u16 hero = actor(0, 0, 8, 8);
    objWorkspace.xvel = 512;
    objCollidMap(hero);
    assert_int_equal(objWorkspace.tilebprop, T_SPIKE);
    assert_int_equal(objWorkspace.action, 0);
    assert_int_equal(objWorkspace.xvel, 496);
}

static void plates_and_ladders_are_floors_that_lift(void **state)
{
    (void)state;
    for (int ladder = 0; ladder < 2; ladder++) {
        stage(ladder ? ".\n.\nH\n.\n" : ".\n.\n=\n.\n");
        u16 hero = actor(0, 24, 8, 8);
        objWorkspace.yvel = -10 * 256;
        step(objCollidMap1D, hero);
        assert_int_equal(actor_y(), 14);
        objWorkspace.yvel = 256;
        objWorkspace.action = ACT_CLIMB;
        step(objCollidMap, hero);
        assert_int_equal(actor_y(), 8);
        assert_int_equal(objWorkspace.tilestand, ladder ? T_LADDER : T_PLATE);
    }
}

static void climbers_pass_narrow_holes_and_hang_on_to_anything(void **state)
{
    (void)state;
    stage("H#\n..\n~~\n");
    u16 hero = actor(0, 8, 16, 4);
    objWorkspace.action = ACT_CLIMB;
    objWorkspace.yvel = -256;
    objCollidMap(hero);
    assert_int_equal(objWorkspace.yvel, -256 + 41);
    assert_int_equal(objWorkspace.tilesprop, T_LADDER);
    objWorkspace.height = 8;
    objWorkspace.yvel = 10;
    objCollidMap(hero);
    assert_int_equal(objWorkspace.yvel, 10);
}

static void cells_are_read_in_place(void **state)
{
    (void)state;
    stage(".\n.\n.\n.\n.\n.\n");
    u16 hero = actor(0, 0, 8, 8);
    *stage_cell(0, 3) = 0xC002;
    objWorkspace.yvel = 40 * 256;
    step(objCollidMap1D, hero);
    assert_int_equal(actor_y(), 16);
    assert_int_equal(objWorkspace.tilestand, TAGGED_SOLID);
}

/* A 16x16 box is fired at one tile from `gap` away, again on every frame. */
static void fire_at_tile(Routine routine, int side, int speed, int gap)
{
    int way = side & 1 ? 1 : -1;
    int start = way > 0 ? 144 - gap : 168 + gap;
    u16 shot = side < 2 ? actor(start, 156, 16, 16) : actor(156, start, 16, 16);
    objWorkspace.xpos[0] = objWorkspace.ypos[0] = (u8)(gap * 37);
    if (side < 2) objInitGravity(0, 16);
    for (int frame = 0; frame < 3 + gap * 256 / (speed - 41); frame++) {
        objWorkspace.xvel = (s16)(side < 2 ? speed * way : 0);
        objWorkspace.yvel = (s16)(side < 2 ? 0 : speed * way);
        step(routine, shot);
        assert_false(actor_embedded());
    }
    assert_in_range((side < 2 ? actor_x() : actor_y()) - (way > 0 ? 144 : 168), 0, side == 2);
    objInitEngine();
}

static void k01_nothing_tunnels(void **state)
{
    char rows[41 * 40 + 1] = "";
    (void)state;
    for (size_t i = 0; i < sizeof rows - 1; i++) rows[i] = i % 41 == 40 ? '\n' : '.';
    rows[20 * 41 + 20] = '#';
    stage(rows);
    for (int routine = 0; routine < 3; routine++)
        for (int side = 0; side < 4; side++)
            for (int speed = 256; speed < 32768; speed += speed < 4096 ? 192 : 3001)
                for (int gap = 0; gap < 20; gap++)
                    fire_at_tile(routines[routine], side, speed, gap);
}

static void k01_a_fast_fall_meets_thin_floors_and_spikes(void **state)
{
    (void)state;
    for (int y = 0; y < 10; y++) {
        stage(".\n.\n.\n^\n.\n=\n.\n.\n");
        u16 hero = actor(0, y, 8, 8);
        objWorkspace.yvel = 2560;
        for (int frame = 0; frame < 6; frame++) step(objCollidMap, hero);
        assert_int_equal(actor_y(), 32);
        assert_int_equal(objWorkspace.action, ACT_DIE);
    }
}

static void k02_a_diagonal_goes_down_first_and_cuts_no_corner(void **state)
{
    (void)state;
    stage("..\n.#\n");
    u16 hero = actor(0, 0, 8, 8);
    objWorkspace.xvel = objWorkspace.yvel = 512;
    step(objCollidMap1D, hero);
    assert_int_equal(actor_x(), 0);
    assert_int_equal(actor_y(), 2);
}

static void k08_outside_is_open_but_walls_go_on_upward(void **state)
{
    static const int places[][2] = {{-40, 8}, {40, 8}, {8, 40}, {0, -90}, {32760, 32760}};
    (void)state;
    for (size_t i = 0; i < 5; i++) {
        stage("..#\n###\n###\n");
        u16 lost = actor(places[i][0], places[i][1], 8, 8);
        objWorkspace.xvel = 272;
        step(objCollidMapWithSlopes, lost);
        assert_int_equal(objWorkspace.tilestand, 0);
        assert_int_equal(objWorkspace.xvel, 256);
    }
    u16 jumper = actor(0, -90, 8, 8);
    objWorkspace.xvel = 30 * 256;
    step(objCollidMap, jumper);
    assert_int_equal(actor_x(), 8);

    thud_obj_use_map(NULL, NULL);
    objWorkspace.xvel = 30 * 256 + 16;
    step(objCollidMap, jumper);
    assert_int_equal(actor_x(), 38);
}

/* Ladders are left out: they let a climber into the solid beside them. */
static void random_objects_never_enter_a_solid(void **state)
{
    char rows[17 * 16 + 1] = "";
    (void)state;
    random_seed(8);
    for (int trial = 0; trial < 3000; trial++) {
        for (size_t i = 0; i < sizeof rows - 1; i++)
            rows[i] = (char)(i % 17 == 16 ? '\n' : random_between(0, 7) ? '.' : "###%=^f~"[i % 8]);
        stage(rows);
        objInitGravity((u16)random_between(0, trial % 4 ? 60 : 3000), 16);
        int x = random_between(0, 120), y = random_between(0, 120), width = random_between(1, 24);
        u16 hero = actor(x, y, width, random_between(1, 24));
        if (actor_embedded()) continue;
        for (int frame = 0; frame < 50; frame++) {
            int most = random_between(0, 9) ? 900 : 12000;
            if (!random_between(0, 3)) objWorkspace.xvel = (s16)random_between(-most, most);
            if (!random_between(0, 5)) objWorkspace.yvel = (s16)random_between(-most, most);
            step(routines[trial % 3], hero);
            if (actor_embedded()) fail_msg("trial %d, frame %d", trial, frame);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colliding_snaps_and_only_update_moves),
        cmocka_unit_test(gravity_is_capped_and_can_be_set),
        cmocka_unit_test(friction_stops_at_zero_and_then_reads_nothing),
        cmocka_unit_test(top_down_has_no_gravity_and_optional_friction),
        cmocka_unit_test(a_head_bump_sets_tileabove_and_leaves_gravity),
        cmocka_unit_test(hazards_hurt_the_feet_from_the_left),
        cmocka_unit_test(plates_and_ladders_are_floors_that_lift),
        cmocka_unit_test(climbers_pass_narrow_holes_and_hang_on_to_anything),
        cmocka_unit_test(cells_are_read_in_place),
        cmocka_unit_test(k01_nothing_tunnels),
        cmocka_unit_test(k01_a_fast_fall_meets_thin_floors_and_spikes),
        cmocka_unit_test(k02_a_diagonal_goes_down_first_and_cuts_no_corner),
        cmocka_unit_test(k08_outside_is_open_but_walls_go_on_upward),
        cmocka_unit_test(random_objects_never_enter_a_solid)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
