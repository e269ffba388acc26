/* Bullets as a game meets them: walls, fast targets, who is hit, and aiming. */
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "support/text_map.h"
#include "support/unit.h"

#define HERO 1
#define FOE 2
#define SWEPT THUD_BULLET_SWEPT
#define PIXELS(n) THUD_FIX_FROM_INT(n)

static TextMap text;
static ThudBullets bullets;
static ThudBullet room[255];
static ThudBulletType type;
static ThudBox boxes[4];
static int hits[4], walls, deaths;

static void start(const char *rows, int size, int options, int pierce)
{
    text_map_open(&text, rows);
    thud_bullets_init(&bullets, room, 4, 2000, 2000);
    bullets.view.x = bullets.view.y = -1000;
    type = (ThudBulletType)THUD_BULLET_TYPE(size, size, HERO, options, 0, pierce, 0);
    memset(hits, 0, sizeof hits);
    walls = deaths = 0;
}

static ThudBullet *fire(int x, int y, int vx, int vy)
{
    return thud_bullets_fire(&bullets, &type, (ThudS16)x, (ThudS16)y, (ThudFix)vx, (ThudFix)vy,
                             THUD_NO_TARGET);
}

static void target(int number, int x, int y, int w, int h)
{
    boxes[number] = (ThudBox){(ThudS16)x, (ThudS16)y, (ThudU8)w, (ThudU8)h};
    thud_bullets_set_target(&bullets, (ThudU8)number, &boxes[number], HERO);
}

static void fly(int frames)
{
    ThudNews news;
    for (; frames > 0; frames--) {
        thud_bullets_fly_swept_walls(&bullets, &text.map);
        while (thud_bullets_news(&bullets, &news)) {
            if (news.what & THUD_NEWS_HIT) hits[news.target]++;
            walls += (news.what & THUD_NEWS_WALL) != 0;
            deaths += (news.what & THUD_NEWS_DIED) != 0;
        }
    }
}

/* A map of 11x11 cells with a wall 5 cells from the middle on each side. */
#define OPEN "...........|"
#define CROSS ".....%.....|" OPEN OPEN OPEN OPEN "%.........%|" OPEN OPEN OPEN OPEN ".....%....."
static const struct {
    int x, y;
    ThudSides side;
} ways[4] = {{-1, 0, THUD_LEFT}, {1, 0, THUD_RIGHT}, {0, -1, THUD_TOP}, {0, 1, THUD_BOTTOM}};

static void k01_k24_a_bullet_dies_flush_at_any_speed_and_names_the_cell(void **state)
{
    (void)state;
    for (int way = 0; way < 4; way++) {
        for (int speed = 1; speed <= 127; speed++) {
            const int x = ways[way].x, y = ways[way].y;
            start(CROSS, 2, THUD_WALLS_DIE, 0);
            const ThudBullet *bullet = fire(43, 43, PIXELS(x * speed), PIXELS(y * speed));
            fly(35 / speed + 1);
            assert_int_equal(walls, 1);
            assert_int_equal(deaths, 1);
            assert_int_equal(bullet->body.box.x, 43 + 35 * x);
            assert_int_equal(bullet->body.box.y, 43 + 35 * y);
            assert_int_equal(bullet->wall.col, 5 + 5 * x);
            assert_int_equal(bullet->wall.row, 5 + 5 * y);
            assert_int_equal(bullet->wall.kind, THUD_KIND_BREAKABLE);
            assert_int_equal(bullet->wall_sides, ways[way].side);
        }
    }
}

static void k24_a_bullet_bounces_passes_or_ignores(void **state)
{
    (void)state;
    start("...%D...", 2, THUD_WALLS_BOUNCE, 0);
    const ThudBullet *bullet = fire(10, 2, PIXELS(5), 0);
    fly(4);
    assert_true(walls == 1 && deaths == 0 && bullet->wall.col == 3);
    assert_int_equal(bullet->body.box.x, 17);

    start("...%D...", 2, THUD_WALLS_PASS, 0);
    bullet = fire(10, 2, THUD_FIX(0.25), 0);
    fly(60);
    assert_true(walls == 1 && bullet->wall.kind == THUD_KIND_BREAKABLE);
    fly(100);
    assert_true(walls == 2 && deaths == 0 && bullet->wall.kind == THUD_KIND_DOOR);
    assert_int_equal(bullet->body.box.x, 50);

    start("...%D...", 2, THUD_WALLS_IGNORE, 0);
    bullet = fire(10, 2, PIXELS(5), 0);
    fly(20);
    assert_true(walls == 0 && bullet->body.box.x == 110);
}

static void grates_slopes_and_edits(void **state)
{
    (void)state;
    start("..G%./.", 1, THUD_WALLS_DIE, 0);
    type.passes = THUD_ZONE_GRATE;
    const ThudBullet *bullet = fire(0, 4, PIXELS(60), 0);
    fly(1);
    assert_int_equal(bullet->wall.kind, THUD_KIND_BREAKABLE);
    assert_true(thud_cell_set(&text.map, bullet->wall.col, bullet->wall.row, THUD_KIND_EMPTY));
    bullet = fire(0, 4, PIXELS(60), 0);
    fly(1);
    assert_int_equal(bullet->wall.kind, THUD_KIND_SLOPE_RIGHT);
    assert_true(bullet->body.box.x == 43 && bullet->body.box.y == 4 && deaths == 2);
}

static void k24_a_swept_bullet_always_hits_an_oncoming_target(void **state)
{
    (void)state;
    for (int way = 0; way < 4; way++) {
        for (int gap = 10; gap <= 60; gap++) {
            const int x = ways[way].x, y = ways[way].y;
            start(".", 2, SWEPT, 0);
            fire(0, 0, PIXELS(6 * x), PIXELS(6 * y));
            target(0, (gap + 3) * x - 1, (gap + 3) * y - 1, 4, 4);
            for (int frame = 0; frame < 10; frame++) {
                thud_box_offset(&boxes[0], (ThudS16)(-4 * x), (ThudS16)(-4 * y));
                fly(1);
                assert_int_equal(hits[0], (frame + 1) * 10 > gap);
            }
        }
    }
}

static void k24_a_target_behind_a_wall_is_safe_and_one_before_it_is_not(void **state)
{
    (void)state;
    for (int options = THUD_WALLS_DIE; options <= THUD_WALLS_DIE + SWEPT; options += SWEPT) {
        for (int way = 0; way < 4; way++) {
            for (int speed = 20; speed <= 127; speed++) {
                const int x = ways[way].x, y = ways[way].y;
                start(CROSS, 2, options, 0);
                text.level.open_edges = THUD_ALL_SIDES;
                text_map_reopen(&text);
                target(0, 24 + 64 * x, 24 + 64 * y, 40, 40);
                fire(43, 43, PIXELS(x * speed), PIXELS(y * speed));
                fly(2);
                assert_true(hits[0] == 0 && walls == 1 && deaths == 1);
                if (!(options & SWEPT)) continue;
                target(1, 43 + 30 * x, 43 + 30 * y, 1, 1);
                fire(43, 43, PIXELS(x * speed), PIXELS(y * speed));
                fly(2);
                assert_true(hits[1] == 1 && walls == 1 && deaths == 2);
            }
        }
    }
}

static void k24_a_fast_diagonal_does_not_go_round_a_block(void **state)
{
    (void)state;
    for (int corner = 0; corner < 4; corner++) {
        for (int speed = 20; speed <= 127; speed++) {
            const int x = corner & 1 ? -1 : 1, y = corner & 2 ? -1 : 1;
            start(".......|.......|.......|...#...|.......|.......|.......", 2,
                  THUD_WALLS_DIE | SWEPT, 0);
            target(0, 24 + 8 * x, 24 + 8 * y, 8, 8);
            const ThudBullet *bullet =
                fire(27 - 20 * x, 27 - 20 * y, PIXELS(x * speed), PIXELS(y * speed));
            fly(1);
            assert_true(hits[0] == 0 && walls == 1);
            assert_true(bullet->wall.col == 3 && bullet->wall.row == 3);
        }
    }
}

static void open_random_map(void)
{
    start(CROSS, random_between(1, 9), THUD_WALLS_BOUNCE | SWEPT, 0);
    for (int i = 0; i < 14; i++) {
        const int cell = random_between(0, 120);
        if (abs(cell % 11 - 5) > 1 || abs(cell / 11 - 5) > 1)
            text.cells[cell] = (ThudU8)random_between(1, THUD_KIND_USER - 1);
    }
    text.level.wrapping_edges = random_between(0, 3) ? 0 : THUD_ALL_SIDES;
    text_map_reopen(&text);
}

static void k11_a_bullet_goes_where_a_body_would(void **state)
{
    int bounces = 0;
    (void)state;
    random_seed(1);
    for (int round = 0; round < 400; round++) {
        const int fast = random_between(-32512, 32512) / random_between(1, 30);
        const int slow = random_between(-1024, 1024);
        ThudBody body;
        open_random_map();
        thud_body_init(&body, 40, 40, type.w, type.h);
        thud_body_set_slopes(&body, THUD_SLOPES_STOP);
        body.vx = (ThudFix)(round % 2 ? fast : slow);
        body.vy = (ThudFix)(round % 2 ? slow : fast);
        const ThudBullet *bullet = fire(40, 40, body.vx, body.vy);
        for (int frame = 0; frame < 40; frame++) {
            const ThudSides blocked = thud_move(&body, &text.map);
            thud_bounce(&body, blocked, THUD_FIX_ONE);
            walls = 0;
            fly(1);
            assert_memory_equal(&bullet->body.box, &body.box, sizeof body.box);
            assert_int_equal(walls ? bullet->wall_sides : 0, blocked);
            bounces += walls;
        }
    }
    assert_true(bounces > 1000);
}

/* Too fast for one move: it must keep to its line, stop only at a wall, and never enter one. */
static void a_fast_diagonal_keeps_to_its_line(void **state)
{
    (void)state;
    random_seed(2);
    for (int round = 0; round < 4000; round++) {
        const int dx = random_between(5, 40) * (round & 1 ? -1 : 1);
        const int dy = random_between(5, 40) * (round & 2 ? -1 : 1);
        open_random_map();
        const ThudBullet *bullet = fire(40, 40, PIXELS(dx), PIXELS(dy));
        fly(1);
        const int x = bullet->body.box.x - 40, y = bullet->body.box.y - 40;
        assert_false(thud_embedded(&bullet->body, &text.map));
        assert_true(walls || (x == dx && y == dy));
        assert_true(abs(x * dy - y * dx) <= 5 * hypot(dx, dy));
        if (walls)
            assert_int_not_equal(
                thud_cell_trait(&text.map, bullet->wall.col, bullet->wall.row) & 255, 0);
    }
}

static void k25_the_owner_and_friends_are_skipped_before_choosing(void **state)
{
    (void)state;
    for (int options = 0; options <= SWEPT; options += SWEPT) {
        start(".", 4, options, 0);
        for (int number = 0; number < 4; number++) target(number, 0, 0, 16, 16);
        bullets.targets[1].hit_by = FOE;
        const ThudBullet *bullet = thud_bullets_fire(&bullets, &type, 4, 4, PIXELS(1), 0, 0);
        fly(10);
        assert_true(hits[0] == 0 && hits[1] == 0 && hits[2] == 1 && hits[3] == 0);
        assert_int_equal(bullet->owner, 0);

        type.faction = FOE;
        thud_bullets_fire(&bullets, &type, 4, 4, 0, 0, 3);
        fly(1);
        assert_int_equal(hits[1], 1);
    }
}

static void k25_a_piercing_shot_hits_each_once(void **state)
{
    (void)state;
    for (int options = 0; options <= SWEPT; options += SWEPT) {
        start(".", 4, options, THUD_PIERCE_ALL);
        target(0, 0, 0, 16, 16);
        target(1, 2, 2, 16, 16);
        fire(4, 4, PIXELS(1), 0);
        fly(10);
        assert_true(hits[0] == 1 && hits[1] == 1 && deaths == 0);
        target(1, 2, 2, 30, 16);
        fly(10);
        assert_true(hits[0] == 1 && hits[1] == 2);
    }
}

static void a_swept_shot_takes_the_nearest_targets_and_stops_there(void **state)
{
    (void)state;
    start(".", 2, SWEPT, 1);
    for (int number = 0; number < 4; number++) target(number, 98 - 32 * number, 0, 1, 8);
    const ThudBullet *bullet = fire(-16, 2, PIXELS(64), 0);
    fly(3);
    assert_true(hits[0] == 0 && hits[1] == 0 && hits[2] == 1 && hits[3] == 1);
    assert_int_equal(bullet->body.box.x, 32);
}

static void k05_k09_speeds_mirror_and_are_clamped(void **state)
{
    (void)state;
    start(".", 2, 0, 0);
    const ThudBullet *slow = fire(0, 0, 48, -48);
    fly(160);
    assert_true(slow->body.box.x == 30 && slow->body.box.y == -30);
    target(0, 256 + 127, -127, 8, 8);
    const ThudBullet *fast = fire(0, 0, 32767, -32768);
    fly(1);
    assert_true(fast->body.box.x == 127 && fast->body.box.y == -127 && hits[0] == 0);
}

static void a_full_pool_is_reported_and_damages_nothing(void **state)
{
    static ThudBullet room_before[255];
    (void)state;
    start(".", 2, 0, 0);
    thud_bullets_init(&bullets, room, 255, 160, 144);
    for (int slot = 0; slot < 255; slot++) assert_ptr_equal(fire(slot / 2, 9, 0, 1), &room[slot]);
    const ThudBullets before = bullets;
    memcpy(room_before, room, sizeof room);
    type.w = 99;
    assert_null(fire(0, 0, 0, 0));
    assert_null(thud_bullets_fire_at(&bullets, &type, 0, 0, 9, 9, 256, 0));
    assert_memory_equal(&bullets, &before, sizeof bullets);
    assert_memory_equal(room, room_before, sizeof room);
    thud_bullets_kill_all(&bullets);
    fly(1);
    assert_true(deaths == 255 && bullets.pool.count == 0);
}

static void aimed_shots_hit_and_mirror(void **state)
{
    (void)state;
    random_seed(3);
    for (int round = 0; round < 500; round++) {
        const ThudS16 x = (ThudS16)random_between(-100, 100), y = (ThudS16)random_between(3, 100);
        const ThudFix speed = (ThudFix)random_between(THUD_FIX(2), THUD_FIX(6));
        start(".", 4, 0, 0);
        target(0, x - 2, y - 2, 5, 5);
        const ThudBullet *aimed = thud_bullets_fire_at(&bullets, &type, -2, -2, x, y, speed, 9);
        const ThudBullet *mirrored =
            thud_bullets_fire_at(&bullets, &type, -2, -2, (ThudS16)~x, (ThudS16)~y, speed, 0);
        assert_int_equal(mirrored->body.vx, -aimed->body.vx);
        assert_int_equal(mirrored->body.vy, -aimed->body.vy);
        assert_true(fabs(hypot(aimed->body.vx, aimed->body.vy) / speed - 1) < 0.01);
        fly(75);
        assert_int_equal(hits[0], 1);
    }
    for (int round = 0; round < 5000; round++) {
        const ThudFix speed = (ThudFix)random_between(-32512, 32512);
        const ThudAngle angle = (ThudAngle)round;
        thud_bullets_init(&bullets, room, 4, 160, 144);
        const ThudBullet *shot = thud_bullets_fire_angle(&bullets, &type, 0, 0, angle, speed, 0);
        assert_int_equal(shot->body.vx, speed * thud_cos(angle) / 256);
        assert_int_equal(shot->body.vy, speed * thud_sin(angle) / 256);
    }
    const ThudBullet *up = thud_bullets_fire_angle(&bullets, &type, 0, 0, THUD_ANGLE_UP, 999, 0);
    assert_true(up->body.vx == 0 && up->body.vy == -999);
}

static void fly_walls_covers_wall_bullets_and_leaves_swept_ones_standing(void **state)
{
    (void)state;
    start(CROSS, 2, THUD_WALLS_DIE, 0);
    const ThudBullet *walled = fire(43, 43, PIXELS(100), 0);
    type.options = THUD_WALLS_IGNORE;
    const ThudBullet *plain = fire(43, 43, PIXELS(100), 0);
    type.options = SWEPT;
    const ThudBullet *swept = fire(43, 43, PIXELS(100), 0);
    thud_bullets_fly_walls(&bullets, &text.map);
    assert_int_equal(walled->body.box.x, 78);
    assert_false(THUD_BULLET_FLYING(walled));
    assert_int_equal(plain->body.box.x, 143);
    assert_int_equal(swept->body.box.x, 43);
    assert_true(THUD_BULLET_FLYING(plain) && THUD_BULLET_FLYING(swept));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k01_k24_a_bullet_dies_flush_at_any_speed_and_names_the_cell),
        cmocka_unit_test(k24_a_bullet_bounces_passes_or_ignores),
        cmocka_unit_test(grates_slopes_and_edits),
        cmocka_unit_test(k24_a_swept_bullet_always_hits_an_oncoming_target),
        cmocka_unit_test(k24_a_target_behind_a_wall_is_safe_and_one_before_it_is_not),
        cmocka_unit_test(k24_a_fast_diagonal_does_not_go_round_a_block),
        cmocka_unit_test(k11_a_bullet_goes_where_a_body_would),
        cmocka_unit_test(a_fast_diagonal_keeps_to_its_line),
        cmocka_unit_test(k25_the_owner_and_friends_are_skipped_before_choosing),
        cmocka_unit_test(k25_a_piercing_shot_hits_each_once),
        cmocka_unit_test(a_swept_shot_takes_the_nearest_targets_and_stops_there),
        cmocka_unit_test(k05_k09_speeds_mirror_and_are_clamped),
        cmocka_unit_test(a_full_pool_is_reported_and_damages_nothing),
        cmocka_unit_test(aimed_shots_hit_and_mirror),
        cmocka_unit_test(fly_walls_covers_wall_bullets_and_leaves_swept_ones_standing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
