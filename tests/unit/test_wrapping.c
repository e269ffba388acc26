/* The camera and the pool on a map whose edges wrap. */
#include <stdbool.h>
#include <stdlib.h>

#include "support/unit.h"

enum { WIDTH = 600, HEIGHT = 400, VIEW_W = 160, VIEW_H = 144, SPAWNS = 40, SIZE = 10 };

static ThudMap map;
static ThudCamera camera;
static ThudCameraWrap wrap;
static ThudBody hero;

static void start(ThudSides wrapping, int width)
{
    static const ThudU8 cells[(WIDTH / 8) * (HEIGHT / 8)];
    static const ThudTrait traits[] = {THUD_OPEN};
    ThudLevel level;

    thud_level_init(&level, cells, (ThudU16)(width / 8), HEIGHT / 8, traits, 1);
    level.wrapping_edges = wrapping;
    thud_map_open(&map, &level);
    thud_body_init(&hero, 60, 200, 12, 14);
    thud_camera_init(&camera, &map, VIEW_W, VIEW_H);
    thud_camera_wrap(&wrap, &camera, &map);
    thud_camera_centre(&camera, &hero.box);
}

static void fly(int dx, int dy)
{
    hero.vx = THUD_FIX_FROM_INT(dx);
    hero.vy = THUD_FIX_FROM_INT(dy);
    thud_move(&hero, &map);
    thud_camera_follow_wrapping(&wrap, &hero.box);
}

/* Of the images of a distance, the shortest. */
static int short_way(int distance, int period)
{
    return ((distance + period / 2) % period + period) % period - period / 2;
}

static void the_scroll_keeps_the_heros_pace_over_every_edge(void **state)
{
    (void)state;
    for (int way = 0; way < 4; way++) {
        const int dx = way & 1 ? 3 : -3, dy = way & 2 ? 2 : -2;

        start(THUD_ALL_SIDES, WIDTH);
        for (int frame = 0; frame < 20; frame++) fly(dx, dy);
        const int screen_x = THUD_SCREEN_X(&camera, hero.box.x);
        const int screen_y = THUD_SCREEN_Y(&camera, hero.box.y);
        for (int frame = 0; frame < 700; frame++) {
            const ThudU16 x = THUD_SCROLL_X(&wrap), y = THUD_SCROLL_Y(&wrap);

            fly(dx, dy);
            assert_int_equal((ThudS16)(THUD_SCROLL_X(&wrap) - x), dx);
            assert_int_equal((ThudS16)(THUD_SCROLL_Y(&wrap) - y), dy);
            assert_int_equal(THUD_SCREEN_X(&camera, hero.box.x), screen_x);
            assert_int_equal(thud_camera_wrapped_y(&wrap, hero.box.y), screen_y);
        }
    }
}

static void what_is_over_the_edge_is_on_the_screen(void **state)
{
    (void)state;
    start(THUD_LEFT | THUD_RIGHT, WIDTH);
    thud_camera_place(&camera, -50, 0);
    assert_int_equal(thud_camera_wrapped_x(&wrap, WIDTH - 20), 30);
    assert_int_equal(thud_camera_wrapped_x(&wrap, 20), 70);
    thud_camera_place(&camera, WIDTH - 50, 0);
    assert_int_equal(thud_camera_wrapped_x(&wrap, WIDTH - 20), 30);
    assert_int_equal(thud_camera_wrapped_x(&wrap, 20), 70);
    assert_int_equal(thud_camera_wrapped_y(&wrap, HEIGHT - 1), HEIGHT - 1);
}

static void an_axis_that_does_not_wrap_or_fits_the_screen_keeps_its_bounds(void **state)
{
    (void)state;
    start(THUD_LEFT | THUD_RIGHT, VIEW_W);
    for (int frame = 0; frame < 200; frame++) {
        fly(3, 3);
        assert_int_equal(camera.view.x, 0);
    }
    assert_int_equal(camera.view.y, HEIGHT - VIEW_H);
}

static bool drawn[SPAWNS];

static void draw(ThudObject *self)
{
    assert_false(drawn[self->spawn->arg[0]]);
    drawn[self->spawn->arg[0]] = true;
}

static bool is_within(const ThudSpawn *spawn, int margin)
{
    return abs(short_way(2 * (spawn->x - camera.view.x) + SIZE - VIEW_W, 2 * WIDTH)) <
               VIEW_W + SIZE + 2 * margin &&
           abs(short_way(2 * (spawn->y - camera.view.y) + SIZE - VIEW_H, 2 * HEIGHT)) <
               VIEW_H + SIZE + 2 * margin;
}

static void the_pool_spawns_and_draws_all_that_is_in_view_and_keeps_nothing_far(void **state)
{
    static const ThudType types[] = {THUD_TYPE(THUD_LIFE(0, 0, draw, 0, THUD_AWAY_RESET),
                                               THUD_HITBOX(0, 0, SIZE, SIZE), THUD_NO_PHYSICS,
                                               THUD_NO_MEETING)};
    static ThudObject room[SPAWNS];
    static ThudSpawn spawns[SPAWNS];
    static ThudU8 marks[SPAWNS];
    ThudObjects objects;
    ThudSpawner spawner;
    int over_the_edge = 0;

    (void)state;
    for (int i = 0; i < SPAWNS; i++)
        spawns[i] = (ThudSpawn)THUD_SPAWN_V1((ThudS16)(i * 15), (ThudS16)(i * 157 % 390), SIZE,
                                             SIZE, (ThudS16)i, 0, 0, 0);
    start(THUD_ALL_SIDES, WIDTH);
    thud_objects_init(&objects, room, SPAWNS, sizeof room[0], types, 1, &map);
    thud_objects_use_view(&objects, &camera.view);
    thud_objects_use_wrapping(&objects);
    thud_objects_load(&objects, &spawner, spawns, SPAWNS, marks);
    for (int frame = 0; frame < 4000; frame++) {
        thud_objects_update(&objects);
        for (const ThudObject *object = objects.first; object; object = object->next)
            assert_true(is_within(object->spawn, objects.margin));
        fly(frame % 1400 < 900 ? -4 : 5, frame % 1000 < 400 ? 3 : -2);
        thud_objects_draw(&objects);
        for (int i = 0; i < SPAWNS; i++) {
            assert_int_equal(drawn[i], is_within(&spawns[i], objects.draw_margin));
            over_the_edge += drawn[i] && abs(spawns[i].x - camera.view.x) > WIDTH / 2;
            drawn[i] = false;
        }
    }
    assert_true(over_the_edge > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scroll_keeps_the_heros_pace_over_every_edge),
        cmocka_unit_test(what_is_over_the_edge_is_on_the_screen),
        cmocka_unit_test(an_axis_that_does_not_wrap_or_fits_the_screen_keeps_its_bounds),
        cmocka_unit_test(the_pool_spawns_and_draws_all_that_is_in_view_and_keeps_nothing_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
