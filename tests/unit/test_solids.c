/* Moving solids and crates. */
#include <string.h>

#include "support/facing.h"
#include "support/unit.h"
#include "support/world.h"

#define ROW "................|"
#define ROOM ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW
#define BOTH_WAYS for (int way = 0; way < 2; way++)
#define EVERY_WAY for (int way = 0; way < 4; way++)
#define X(thing) facing_x(&(thing)->body->box)
#define Y(thing) facing_y(&(thing)->body->box)
#define GRAVITY 51

static TextMap text;
static ThudSolids solids;
static ThudBody bodies[8];
static ThudActor actors[8];
static int count;

static void start(const char *rows, int way)
{
    facing_open(&text, rows, way);
    thud_solids_init(&solids, &text.map);
    memset(actors, 0xA5, sizeof actors);
    count = 0;
}

static ThudActor *add(int role, int x, int y, int w, int h)
{
    facing_body(&bodies[count], x, y, w, h);
    thud_actor_add(&actors[count], &solids, &bodies[count], (ThudRole)role);
    return &actors[count++];
}

static int go(ThudActor *actor, int vx, int vy)
{
    facing_velocity(actor->body, vx, vy);
    return thud_actor_move(actor);
}

/* A frame under gravity. */
static int walk(ThudActor *actor, int vx)
{
    const int blocked = go(actor, vx, actor->body->vy + GRAVITY);
    if (blocked & (THUD_TOP | THUD_BOTTOM)) actor->body->vy = 0;
    return blocked;
}

static void k01_stops_flush_against_a_solid_at_any_speed(void **state)
{
    (void)state;
    EVERY_WAY
    {
        for (int speed = 9; speed <= 127; speed++) {
            start(ROOM, way);
            add(THUD_ROLE_WALL, 40, 0, 1, 8);
            ThudActor *box = add(THUD_ROLE_RIDER, 30, 0, 2, 2);
            assert_int_equal(go(box, speed * 256, 0), facing_sides(THUD_RIGHT));
            assert_int_equal(X(box), 38);
        }
        for (int speed = 1; speed <= 8; speed++) {
            start(ROOM, way);
            ThudActor *box = add(THUD_ROLE_RIDER, 1, 0, 8, 8);
            ThudActor *wall = add(THUD_ROLE_BLOCK, 40, 0, 8, 8);
            while (!go(box, speed * 256, 0)) assert_true(X(box) <= 32);
            assert_int_equal(X(box), 32);
            assert_int_equal(go(box, 1, 0), facing_sides(THUD_RIGHT));
            assert_ptr_equal(thud_actor_touching(box, (ThudSides)facing_sides(THUD_RIGHT)), wall);
            assert_null(thud_actor_touching(box, (ThudSides)facing_sides(THUD_LEFT)));
        }
    }
}

/* A solid that stands still must act exactly as the same cells in the map would. */
static void a_still_solid_is_the_same_as_a_wall(void **state)
{
    static TextMap walled;
    ThudBody twin;

    (void)state;
    random_seed(1);
    text_map_open(&walled, "........|........|..##....|........|.....=..|...#....|........");
    start("........|........|........|........|........|........|........", 0);
    add(THUD_ROLE_LIFT, 16, 16, 16, 8);
    add(THUD_ROLE_ONE_WAY_LIFT, 40, 32, 8, 8);
    add(THUD_ROLE_CRATE, 24, 40, 8, 8);
    ThudActor *box = add(THUD_ROLE_RIDER, 0, 0, 5, 7);
    thud_body_init(&twin, 0, 0, 5, 7);
    for (int i = 0; i < 100000; i++) {
        const int top = i % 16 ? 600 : 32767;
        twin.vx = (ThudFix)(random_between(0, 3) ? random_between(-top, top) : 0);
        twin.vy = (ThudFix)(random_between(0, 3) ? random_between(-top, top) : 0);
        assert_int_equal(go(box, twin.vx, twin.vy), thud_move(&twin, &walled.map));
        assert_int_equal(X(box) * 256 + box->body->fx, twin.box.x * 256 + twin.fx);
        assert_int_equal(Y(box) * 256 + box->body->fy, twin.box.y * 256 + twin.fy);
    }
}

static void k18_a_rider_keeps_its_place_and_its_ground(void **state)
{
    static const int speeds[][2] = {{0, -256}, {0, 2000}, {77, 0}, {-333, 191}, {700, -1100}};

    (void)state;
    for (int i = 0; i < 5 * 8; i++) {
        const int role = i & 1 ? THUD_ROLE_LIFT : THUD_ROLE_ONE_WAY_LIFT;
        const int lift_first = i & 2;
        start(ROOM, i >> 2 & 1);
        ThudActor *lift = lift_first ? add(role, 50, 60, 24, 8) : NULL;
        ThudActor *rider = add(THUD_ROLE_RIDER, 45, 50, 6, 10);
        if (!lift) lift = add(role, 50, 60, 24, 8);
        for (int frame = 0; frame < 100; frame++) {
            const int turn = frame / 7 & 1 ? -1 : 1;
            if (!lift_first) assert_int_equal(walk(rider, 0), THUD_BOTTOM);
            assert_int_equal(go(lift, speeds[i >> 3][0] * turn, speeds[i >> 3][1] * turn), 0);
            if (lift_first) assert_int_equal(walk(rider, 0), THUD_BOTTOM);
            assert_int_equal(X(rider) - X(lift), -5);
            assert_int_equal(Y(rider) - Y(lift), -10);
        }
    }
}

static void k18_a_wall_stops_the_rider_and_not_the_lift(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start("....#...|........|........", way);
        ThudActor *lift = add(THUD_ROLE_LIFT, 0, 8, 24, 4);
        ThudActor *rider = add(THUD_ROLE_RIDER, 14, 0, 8, 8);
        for (int frame = 0; frame < 7; frame++) go(lift, THUD_FIX(3), 0);
        assert_int_equal(X(lift), 21);
        assert_int_equal(X(rider), 24);
        assert_int_equal(rider->crushed, 0);
    }
}

static void k18_the_rider_falls_when_the_lift_shrinks_or_goes(void **state)
{
    (void)state;
    for (int removed = 0; removed < 2; removed++) {
        start(ROOM, 0);
        ThudActor *lift = add(THUD_ROLE_LIFT, 0, 8, 24, 4);
        ThudActor *rider = add(THUD_ROLE_RIDER, 14, 0, 8, 8);
        assert_int_equal(walk(rider, 0), THUD_BOTTOM);
        if (removed)
            thud_actor_remove(lift);
        else
            assert_true(thud_resize(lift->body, &text.map, 14, 4, THUD_LEFT));
        assert_int_equal(walk(rider, 0), 0);
        assert_int_equal(Y(rider), 1);
    }
}

static void k18_a_rising_lift_catches_a_falling_box(void **state)
{
    (void)state;
    for (int gap = 0; gap < 80; gap++) {
        start(ROOM, 0);
        ThudActor *lift = add(THUD_ROLE_ONE_WAY_LIFT, 0, 126, 24, 1);
        ThudActor *box = add(THUD_ROLE_RIDER, 4, 124 - gap, 2, 2);
        for (int frame = 0; frame < 8; frame++) {
            go(lift, 0, THUD_FIX(-5));
            go(box, 0, THUD_FIX(7));
        }
        assert_int_equal(Y(box) + 2, Y(lift));
    }
}

static void a_rider_on_two_lifts_is_carried_once(void **state)
{
    (void)state;
    start(ROOM, 0);
    ThudActor *a = add(THUD_ROLE_LIFT, 10, 20, 16, 4), *b = add(THUD_ROLE_LIFT, 26, 20, 16, 4);
    ThudActor *rider = add(THUD_ROLE_RIDER, 22, 12, 8, 8);
    for (int frame = 0; frame < 10; frame++) go(b, 512, 0), go(a, 512, 0);
    for (int frame = 0; frame < 10; frame++) go(a, 0, 512), go(b, 0, 512);
    assert_int_equal(X(rider), 42);
    assert_int_equal(Y(rider), 32);
}

static void k19_pushes_flush_and_crushes_only_without_room(void **state)
{
    (void)state;
    EVERY_WAY
    {
        for (int speed = 1; speed <= 40; speed++) {
            start("......#|......#", way);
            ThudActor *wall = add(THUD_ROLE_WALL, -8, 0, 8, 16);
            ThudActor *box = add(THUD_ROLE_RIDER, 3, 2, 8, 8);
            while (X(wall) < 32) {
                go(wall, 256 * (speed < 32 - X(wall) ? speed : 32 - X(wall)), 0);
                assert_int_equal(X(box), X(wall) < -5 ? 3 : X(wall) + 8);
            }
            assert_int_equal(box->crushed, 0);
            go(wall, 256 * speed, 0);
            assert_int_equal(box->crushed, facing_sides(THUD_RIGHT));
            assert_int_equal(X(box), 40);
            assert_int_equal(X(wall), 32 + speed);
        }
    }
}

static void k19_a_crush_comes_through_a_row_of_crates_and_against_another_solid(void **state)
{
    (void)state;
    EVERY_WAY
    {
        start(ROOM, way);
        ThudActor *box = add(THUD_ROLE_RIDER, 30, 0, 8, 8);
        ThudActor *far = add(THUD_ROLE_BLOCK, 50, 0, 8, 8),
                  *near = add(THUD_ROLE_BLOCK, 10, 0, 8, 8);
        ThudActor *wall = add(THUD_ROLE_WALL, 0, 0, 8, 8);
        add(THUD_ROLE_WALL, 100, 0, 8, 8);
        go(wall, THUD_FIX(68), 0);
        assert_int_equal(near->crushed, 0);
        go(wall, THUD_FIX(1), 0);
        assert_int_equal(near->crushed, facing_sides(THUD_RIGHT));
        assert_int_equal(X(near), 76);
        assert_int_equal(X(box), 84);
        assert_int_equal(X(far), 92);
        assert_int_equal(box->crushed | far->crushed, 0);
    }
}

static void k19_the_edge_of_the_screen_pushes_and_crushes(void **state)
{
    (void)state;
    for (int i = 0; i < 8; i++) {
        start(i & 4 ? "......|......" : "....#.|....#.", i & 3);
        ThudActor *box = add(THUD_ROLE_RIDER, 5, 4, 8, 8);
        add(THUD_ROLE_WALL, 32, 0, 8, 16);
        for (int x = 0; x < 30; x += 3) {
            const ThudRect view = facing_rect(x, 0, 20, 16);
            const int crushed =
                i & 4 ? thud_actor_confine(box, &view) : thud_confine(box->body, &text.map, &view);
            assert_int_equal(crushed, x > 24 ? facing_sides(THUD_RIGHT) : 0);
            assert_int_equal(X(box), x < 5 ? 5 : x > 24 ? 24 : x);
            assert_int_equal(Y(box), 4);
        }
    }
}

static void k19_a_box_does_not_stick_under_a_descending_solid(void **state)
{
    (void)state;
    start(ROOM, 0);
    ThudActor *lift = add(THUD_ROLE_LIFT, 0, 0, 24, 8);
    ThudActor *box = add(THUD_ROLE_RIDER, 4, 12, 8, 8);
    box->body->vy = THUD_FIX(-6);
    assert_int_equal(walk(box, 0), THUD_TOP);
    for (int frame = 0; frame < 20; frame++) {
        go(lift, 0, THUD_FIX(1));
        assert_int_equal(walk(box, 0), 0);
    }
    assert_true(Y(box) > Y(lift) + 20);
}

static void a_one_way_lift_is_open_from_below_and_never_crushes(void **state)
{
    (void)state;
    start(ROOM, 0);
    ThudActor *lift = add(THUD_ROLE_ONE_WAY_LIFT, 0, 20, 24, 4);
    ThudActor *box = add(THUD_ROLE_RIDER, 30, 18, 8, 8);
    go(lift, THUD_FIX(20), 0);
    assert_int_equal(X(box), 30);
    assert_int_equal(go(box, 0, THUD_FIX(20)), 0);
    assert_int_equal(go(box, 0, THUD_FIX(-30)), 0);
    assert_int_equal(go(box, 0, THUD_FIX(30)), THUD_BOTTOM);
    go(lift, 0, THUD_FIX(-15));
    assert_int_equal(Y(box), 0);
    assert_int_equal(box->crushed, 0);
}

static void drops_through_one_way_actors_alone(void **state)
{
    (void)state;
    start("....|..=#|....", 0);
    add(THUD_ROLE_ONE_WAY_LIFT, 0, 8, 32, 4);
    add(THUD_ROLE_LIFT, 0, 8, 4, 4);
    for (int x = 0; x <= 24; x++) {
        ThudActor *box = add(THUD_ROLE_RIDER, x, 0, 4, 8);
        const int free = x >= 4 && x <= 20;
        assert_int_equal(thud_actor_drop(box) != 0, free);
        assert_int_equal(Y(box), free);
        assert_false(free && thud_actor_drop(box));
        thud_actor_remove(&actors[--count]);
    }
}

static void a_crate_is_pushed_with_its_load_and_falls_off_a_ledge(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start("........|........|........|#####...|........", way);
        ThudActor *hero = add(THUD_ROLE_PUSHER, 0, 10, 6, 14);
        ThudActor *low = add(THUD_ROLE_CRATE, 10, 16, 8, 8),
                  *high = add(THUD_ROLE_CRATE, 10, 8, 8, 8);
        ThudActor *rider = add(THUD_ROLE_RIDER, 12, 4, 4, 4);
        for (int frame = 0; frame < 20; frame++) {
            assert_int_equal(walk(hero, THUD_FIX(1.5)), THUD_BOTTOM);
            assert_int_equal(X(high), X(low));
            assert_int_equal(X(rider), X(low) + 2);
        }
        assert_int_equal(X(low), 36);
        go(hero, THUD_FIX(4), 0);
        for (int frame = 0; frame < 30; frame++) walk(rider, 0), walk(high, 0), walk(low, 0);
        assert_int_equal(Y(low), 32);
        assert_int_equal(Y(high), 24);
        assert_int_equal(Y(rider), 20);
    }
}

static void only_a_pusher_pushes_and_not_through_a_wall(void **state)
{
    (void)state;
    start("..#.....|........", 0);
    ThudActor *hero = add(THUD_ROLE_PUSHER, 8, 2, 8, 14);
    ThudActor *crate = add(THUD_ROLE_CRATE, 16, 8, 8, 8);
    ThudActor *enemy = add(THUD_ROLE_RIDER, 24, 8, 8, 8);
    assert_int_equal(go(hero, 512, 0), THUD_RIGHT);
    thud_actor_remove(hero);
    assert_int_equal(go(enemy, -512, 0), THUD_LEFT);
    assert_int_equal(X(crate), 16);

    /* A crate rests on a head, and is neither lifted nor pressed down. */
    start(ROOM, 0);
    hero = add(THUD_ROLE_PUSHER, 8, 40, 8, 14);
    crate = add(THUD_ROLE_CRATE, 8, 0, 8, 8);
    assert_int_equal(go(crate, 0, THUD_FIX(50)), THUD_BOTTOM);
    assert_int_equal(go(hero, 0, -512), THUD_TOP);
    assert_int_equal(Y(crate), 32);
}

static void walks_between_a_slope_and_a_lift_without_sinking(void **state)
{
    (void)state;
    for (int i = 0; i < 4 * 4; i++) {
        start("........|........|#\\......|##\\.....", i & 1);
        add(i & 2 ? THUD_ROLE_LIFT : THUD_ROLE_ONE_WAY_LIFT, 14, 27, 40, 4);
        ThudActor *box = add(THUD_ROLE_RIDER, 0, 8, 6, 8);
        const int speed = 200 + (i >> 2) * 300;
        while (X(box) < 40) assert_false(walk(box, speed) & (THUD_LEFT | THUD_RIGHT));
        assert_int_equal(Y(box), 19);
        while (X(box) > 0) walk(box, -speed);
        assert_int_equal(Y(box), 8);
    }
}

static void k11_pushed_carried_knocked_or_scripted_it_ends_in_the_same_place(void **state)
{
    static World world;
    static const ThudTopdownSettings settings = THUD_TOPDOWN_DEFAULTS;
    static const ThudType types[] = {{.hitbox = {0, 0, 6, 6}, .motion = THUD_MOTION_STOP}};

    (void)state;
    random_seed(11);
    for (int i = 0; i < 3000; i++) {
        ThudBody plain, other;
        ThudTopdown hero;
        ThudObjects objects;
        ThudObject room;

        world_init(&world, 12, 12, 8, 8);
        world_scatter(&world, 15, "#=[]");
        world_open(&world, THUD_LAYOUT_BYTES, -1);
        const ThudS16 x = (ThudS16)random_between(0, 90), y = (ThudS16)random_between(0, 90);
        const ThudS16 dx = (ThudS16)random_between(1, 60), dy = (ThudS16)random_between(-60, 60);
        thud_body_init(&plain, x, y, 6, 6);
        if (thud_embedded(&plain, &world.map)) continue;
        const ThudBody begun = plain;
        thud_move_by(&plain, &world.map, dx, dy);

        other = begun;
        thud_topdown_init(&hero, &settings, &other, &world.map);
        thud_topdown_knock(&hero, THUD_FIX_FROM_INT(dx), THUD_FIX_FROM_INT(dy), 1);
        thud_topdown_update(&hero, 0);
        assert_memory_equal(&other.box, &plain.box, sizeof plain.box);

        thud_objects_init(&objects, &room, 1, sizeof room, types, 1, &world.map);
        thud_object_create(&objects, 0, x, y);
        room.body.vx = other.vx;
        room.body.vy = other.vy;
        thud_objects_update(&objects);
        assert_memory_equal(&room.body.box, &plain.box, sizeof plain.box);

        /* Scripted, pushed from behind, and carried from below. */
        for (int how = 0; how < 3; how++) {
            other = begun;
            thud_solids_init(&solids, &world.map);
            thud_actor_add(&actors[0], &solids, &other, THUD_ROLE_BLOCK);
            thud_body_init(&bodies[1], (ThudS16)(how == 1 ? x - 6 : x),
                           (ThudS16)(how == 1 ? y : y + 6), 6, 6);
            thud_actor_add(&actors[1], &solids, &bodies[1], THUD_ROLE_LIFT);
            thud_actor_move_by(&actors[how != 0], dx, 0);
            thud_actor_remove(&actors[1]);
            thud_actor_move_by(&actors[0], 0, dy);
            assert_memory_equal(&other.box, &plain.box, sizeof plain.box);
        }
    }
}

static void the_platformer_rides_jumps_from_and_drops_through_a_lift(void **state)
{
    static const ThudPlatformerSettings settings = THUD_PLATFORMER_DEFAULTS;
    ThudPlatformer hero;

    (void)state;
    start(ROOM, 0);
    ThudActor *lift = add(THUD_ROLE_ONE_WAY_LIFT, 0, 60, 32, 4);
    ThudActor *actor = add(THUD_ROLE_PUSHER, 4, 46, 12, 14);
    thud_platformer_init_actor(&hero, &settings, actor);
    for (int frame = 0; frame < 30; frame++) {
        go(lift, 128, 256);
        thud_platformer_update(&hero, 0);
        assert_int_equal(hero.state, THUD_ON_GROUND);
    }
    for (int frame = 0; frame < 20; frame++) thud_platformer_update(&hero, THUD_BUTTON_JUMP);
    assert_int_equal(X(actor), 19);
    assert_int_equal(Y(actor), 76 - 40);
    for (int frame = 0; frame < 30; frame++) thud_platformer_update(&hero, 0);
    assert_int_equal(thud_platformer_update(&hero, THUD_BUTTON_JUMP | THUD_BUTTON_DOWN),
                     THUD_DROPPED);
    for (int frame = 0; frame < 30; frame++) thud_platformer_update(&hero, 0);
    assert_int_equal(Y(actor), 128 - 14);
}

static void an_actor_grows_only_where_there_is_room(void **state)
{
    (void)state;
    EVERY_WAY
    {
        for (int gap = 0; gap < 12; gap++) {
            start(ROOM, way);
            const ThudSides back = (ThudSides)facing_sides(THUD_LEFT);
            ThudActor *box = add(THUD_ROLE_RIDER, 20, 20, 8, 8);
            ThudActor *wall = add(THUD_ROLE_WALL, 28 + gap, 27, 8, 8);
            add(THUD_ROLE_RIDER, 28, 12, 8, 15);
            const ThudU8 w = way & FACING_TURNED ? 8 : 14, h = way & FACING_TURNED ? 14 : 8;
            assert_int_equal(thud_actor_resize(box, w, h, back) != 0, gap >= 6);
            assert_int_equal(box->body->box.w + box->body->box.h, gap >= 6 ? 22 : 16);
            assert_int_equal(X(box), 20);
            assert_true(thud_actor_resize(box, 8, 8, back));
            assert_int_equal(
                thud_actor_resize(wall, w, h, (ThudSides)facing_sides(THUD_RIGHT)) != 0, gap >= 6);
        }
    }

    /* A one-way lift is no ceiling, the map is, and a lift ignores the map. */
    start("#...|....|....", 0);
    ThudActor *lift = add(THUD_ROLE_ONE_WAY_LIFT, 8, 4, 16, 8);
    ThudActor *hero = add(THUD_ROLE_RIDER, 6, 16, 8, 8);
    assert_true(thud_actor_resize(hero, 8, 16, THUD_BOTTOM));
    assert_false(thud_actor_resize(hero, 8, 17, THUD_BOTTOM));
    assert_true(thud_actor_resize(lift, 24, 8, THUD_RIGHT));
    assert_int_equal(X(lift), 0);
}

static void one_that_stops_at_ledges_can_still_be_pushed_off(void **state)
{
    (void)state;
    for (int i = 0; i < 6; i++) {
        start("........|###.....|........", i & 1);
        ThudActor *wall = add(THUD_ROLE_LIFT, 0, 0, 8, 8);
        ThudActor *walker = add(THUD_ROLE_RIDER, 8, 0, 8, 8);
        thud_body_set_ledges(walker->body, THUD_LEDGES_STOP);
        for (int frame = 0; frame < 20; frame++) walk(walker, 256);
        assert_int_equal(X(walker), 16);
        const ThudRect view = facing_rect(28, 0, 30, 24);
        if (i < 2) go(wall, THUD_FIX(20), 0);
        if (i >= 4) assert_int_equal(thud_actor_confine(walker, &view), 0);
        if (i >= 2) assert_int_equal(thud_confine(walker->body, &text.map, &view), 0);
        assert_int_equal(X(walker), 28);
        assert_int_equal(walker->crushed, 0);
        assert_int_equal(walker->body->ledges, THUD_LEDGES_STOP);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k01_stops_flush_against_a_solid_at_any_speed),
        cmocka_unit_test(a_still_solid_is_the_same_as_a_wall),
        cmocka_unit_test(k18_a_rider_keeps_its_place_and_its_ground),
        cmocka_unit_test(k18_a_wall_stops_the_rider_and_not_the_lift),
        cmocka_unit_test(k18_the_rider_falls_when_the_lift_shrinks_or_goes),
        cmocka_unit_test(k18_a_rising_lift_catches_a_falling_box),
        cmocka_unit_test(a_rider_on_two_lifts_is_carried_once),
        cmocka_unit_test(k19_pushes_flush_and_crushes_only_without_room),
        cmocka_unit_test(k19_a_crush_comes_through_a_row_of_crates_and_against_another_solid),
        cmocka_unit_test(k19_the_edge_of_the_screen_pushes_and_crushes),
        cmocka_unit_test(k19_a_box_does_not_stick_under_a_descending_solid),
        cmocka_unit_test(a_one_way_lift_is_open_from_below_and_never_crushes),
        cmocka_unit_test(drops_through_one_way_actors_alone),
        cmocka_unit_test(a_crate_is_pushed_with_its_load_and_falls_off_a_ledge),
        cmocka_unit_test(only_a_pusher_pushes_and_not_through_a_wall),
        cmocka_unit_test(walks_between_a_slope_and_a_lift_without_sinking),
        cmocka_unit_test(k11_pushed_carried_knocked_or_scripted_it_ends_in_the_same_place),
        cmocka_unit_test(the_platformer_rides_jumps_from_and_drops_through_a_lift),
        cmocka_unit_test(an_actor_grows_only_where_there_is_room),
        cmocka_unit_test(one_that_stops_at_ledges_can_still_be_pushed_off),
    };
    return cmocka_run_group_tests_name("solids", tests, NULL, NULL);
}
