/* The path follower, alone and driving objects. */
#include <math.h>

#include "support/unit.h"

static const ThudWaypoint line[] = {{10, 20, 30}, {40, 20, 30}};
static const ThudWaypoint triangle[] = {{0, 0, 30}, {30, 0, 40}, {30, 40, 50}};

static ThudFollower follower;

static int frames_to_waypoint(void)
{
    for (int frames = 1; frames < 10000; frames++)
        if (thud_follower_step(&follower)) return frames;
    return -1;
}

static void assert_reaches(int frames, int x, int y)
{
    assert_int_equal(frames_to_waypoint(), frames);
    assert_int_equal(follower.x, x);
    assert_int_equal(follower.y, y);
}

static void each_mode_visits_its_waypoints(void **state)
{
    (void)state;
    thud_follower_init(&follower, triangle, 3, THUD_PATH_LOOP, THUD_FIX(2), 0);
    assert_reaches(15, 30, 0);
    assert_reaches(20, 30, 40);
    assert_reaches(25, 0, 0);
    assert_reaches(15, 30, 0);

    thud_follower_init(&follower, triangle, 3, THUD_PATH_BACK_AND_FORTH, THUD_FIX(0.5), 0);
    assert_reaches(60, 30, 0);
    assert_reaches(80, 30, 40);
    assert_reaches(80, 30, 0);
    assert_int_equal(follower.passed, 1);
    assert_reaches(60, 0, 0);
    assert_reaches(60, 30, 0);

    thud_follower_init(&follower, line, 2, THUD_PATH_ONCE, THUD_FIX(7), 0);
    assert_reaches(5, 40, 20);
    assert_reaches(-1, 40, 20);
}

static void it_rests_at_ends_and_corners(void **state)
{
    (void)state;
    thud_follower_init(&follower, triangle, 3, THUD_PATH_BACK_AND_FORTH, THUD_FIX(1), 9);
    assert_reaches(30, 30, 0);
    follower.corner_wait = 2;
    assert_reaches(40, 30, 40);
    assert_int_equal(follower.waiting, 9);
    assert_reaches(49, 30, 0);
    assert_reaches(32, 0, 0);
    assert_reaches(39, 30, 0);

    /* 120 px at 0.7 a frame is 172 frames, and the same in every lap. */
    thud_follower_init(&follower, triangle, 3, THUD_PATH_LOOP, THUD_FIX(0.7), 5);
    for (int lap = 0; lap < 20; lap++) {
        int frames = 0;
        for (int corner = 0; corner < 3; corner++) frames += frames_to_waypoint();
        assert_int_equal(frames, lap ? 177 : 172);
    }
}

static void waypoints_in_one_place_do_not_stall_it(void **state)
{
    (void)state;
    static const ThudWaypoint still[] = {{5, 5, 0}, {5, 5, 0}, {5, 5, 0}};
    static const ThudWaypoint doubled[] = {{0, 0, 0}, {0, 0, 8}, {8, 0, 0}, {8, 0, 8}};
    for (ThudU8 mode = 0; mode <= THUD_PATH_ONCE; mode++)
        for (ThudU8 count = 1; count <= 3; count++) {
            thud_follower_init(&follower, still, count, mode, THUD_FIX(64), 0);
            assert_reaches(-1, 5, 5);
        }
    thud_follower_init(&follower, doubled, 4, THUD_PATH_BACK_AND_FORTH, THUD_FIX(1), 3);
    assert_reaches(8, 8, 0);
    assert_reaches(11, 0, 0);
    assert_reaches(11, 8, 0);
}

/* Where exact arithmetic puts it, `distance` pixels round a loop. */
static void assert_at_distance(const ThudWaypoint *points, int count, long distance)
{
    int at = 0;
    for (; distance >= points[at].length; at = (at + 1) % count) distance -= points[at].length;
    const ThudWaypoint *from = &points[at], *to = &points[(at + 1) % count];
    double part = (double)distance / from->length;
    assert_true(fabs(from->x + (to->x - from->x) * part - follower.x) <= 0.5001);
    assert_true(fabs(from->y + (to->y - from->y) * part - follower.y) <= 0.5001);
}

static void it_never_drifts(void **state)
{
    (void)state;
    enum { COUNT = 5 };
    random_seed(1);
    for (int trial = 0; trial < 40; trial++) {
        ThudWaypoint points[COUNT];
        int reach = trial % 4 ? 200 : 23000;
        long lap = 0;
        for (int i = 0; i < COUNT; i++) {
            points[i].x = (ThudS16)random_between(-50, reach);
            points[i].y = (ThudS16)random_between(-50, reach);
        }
        for (int i = 0; i < COUNT; i++) {
            const ThudWaypoint *next = &points[(i + 1) % COUNT];
            points[i].length = (ThudU16)lround(hypot(next->x - points[i].x, next->y - points[i].y));
            lap += points[i].length;
        }
        ThudFix speed = (ThudFix)random_between(1, trial % 4 ? 2000 : 16384);
        thud_follower_init(&follower, points, COUNT, THUD_PATH_LOOP, speed, 0);
        for (long frame = 1; frame <= 5000; frame++) {
            thud_follower_step(&follower);
            assert_at_distance(points, COUNT, frame * speed / 256 % lap);
        }
    }
}

enum { LIFT, RIDER, GUARD, COLS = 12, ROWS = 12 };

static ThudU8 cells[ROWS][COLS];
static ThudMap map;
static ThudSolids solids;
static ThudObjects objects;
static ThudObject room[2];

static void follow(ThudObject *self)
{
    thud_object_follow(self, &follower);
}

static void open_pool(void)
{
    static const ThudType types[] = {
        [LIFT] = {.update = follow,
                  .hitbox = {1, 2, 24, 8},
                  .motion = THUD_MOTION_FLY,
                  .role = THUD_ROLE_LIFT},
        [RIDER] = {.hitbox = {0, 0, 8, 8},
                   .motion = THUD_MOTION_STOP,
                   .role = THUD_ROLE_RIDER,
                   .gravity = 64},
        [GUARD] = {
            .update = follow, .hitbox = {0, 0, 8, 8}, .motion = THUD_MOTION_STOP, .gravity = 64}};
    static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
    ThudLevel level;
    thud_level_init(&level, cells, COLS, ROWS, traits, 2);
    thud_map_open(&map, &level);
    thud_objects_init(&objects, room, 2, sizeof room[0], types, 3, &map);
    thud_objects_use_solids(&objects, &solids);
}

static void a_lift_keeps_to_its_path_and_carries(void **state)
{
    (void)state;
    static const ThudWaypoint path[] = {{8, 60, 47}, {50, 38, 33}, {30, 64, 22}};
    open_pool();
    thud_follower_init(&follower, path, 3, THUD_PATH_LOOP, THUD_FIX(1.3), 4);
    const ThudBox *lift = &thud_object_create(&objects, LIFT, 0, 0)->body.box;
    thud_objects_update(&objects);
    const ThudBox *rider = &thud_object_create(&objects, RIDER, 15, 54)->body.box;
    for (int frame = 0; frame < 2000; frame++) {
        int x = follower.x, y = follower.y;
        thud_objects_update(&objects);
        assert_int_equal(lift->x, x + 1);
        assert_int_equal(lift->y, y + 2);
        assert_int_equal(rider->x, lift->x + 6);
        assert_int_equal(rider->y, lift->y - 8);
    }
}

static void a_blocked_patrol_holds_its_follower_back(void **state)
{
    (void)state;
    open_pool();
    cells[ROWS - 1][5] = THUD_KIND_SOLID;
    thud_follower_init(&follower, line, 2, THUD_PATH_BACK_AND_FORTH, THUD_FIX(0.25), 0);
    const ThudBox *guard = &thud_object_create(&objects, GUARD, 10, 20)->body.box;
    for (int frame = 0; frame < 300; frame++) thud_objects_update(&objects);
    assert_int_equal(guard->y, ROWS * 8 - 8);
    assert_int_equal(guard->x, 32);
    assert_int_equal(follower.x, 33);

    cells[ROWS - 1][5] = THUD_KIND_EMPTY;
    for (int frame = 0; frame < 30; frame++) thud_objects_update(&objects);
    assert_int_equal(guard->x, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_visits_its_waypoints),
        cmocka_unit_test(it_rests_at_ends_and_corners),
        cmocka_unit_test(waypoints_in_one_place_do_not_stall_it),
        cmocka_unit_test(it_never_drifts),
        cmocka_unit_test(a_lift_keeps_to_its_path_and_carries),
        cmocka_unit_test(a_blocked_patrol_holds_its_follower_back),
    };
    return cmocka_run_group_tests_name("paths", tests, NULL, NULL);
}
