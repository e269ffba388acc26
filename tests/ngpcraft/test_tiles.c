/* Built twice: with solid map edges, and with open ones. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "ngpc_tilecol/ngpc_tilecol.h"
#include "support/unit.h"

#define OPEN NGPC_TILECOL_OPEN_EDGES

typedef struct Box {
    int x, y, w, h;
} Box;

static u8 *tiles;
static NgpcTileCol col;

/* Exactly as large as the map, so that a read outside it is caught. */
static void new_map(int w, int h)
{
    free(tiles);
    tiles = calloc((size_t)w * (size_t)h + (!w || !h), 1);
    col = (NgpcTileCol){tiles, (u8)w, (u8)h};
}

/* A digit for each tile, and a slash between rows. */
static void draw_map(const char *text)
{
    const int w = (int)strcspn(text, "/");
    new_map(w, ((int)strlen(text) + 1) / (w + 1));
    for (u8 *tile = tiles; *text; text++)
        if (*text != '/') *tile++ = (u8)(*text - '0');
}

static void expect_move(Box box, int dx, int dy, int x, int y, NgpcMoveResult right)
{
    s16 got_x = (s16)box.x, got_y = (s16)box.y;
    NgpcMoveResult got = {9, 9, 9, 9, 9};
    ngpc_tilecol_move(&col, &got_x, &got_y, (u8)box.w, (u8)box.h, (s16)dx, (s16)dy, &got);
    if (got_x != x || got_y != y || memcmp(&got, &right, sizeof got) != 0)
        fail_msg("%dx%d at %d,%d by %d,%d: %d,%d sides %d tiles %d,%d zones %d,%d; not %d,%d",
                 box.w, box.h, box.x, box.y, dx, dy, got_x, got_y, got.sides, got.tile_x,
                 got.tile_y, got.in_ladder, got.in_damage, x, y);
    got_x = (s16)box.x, got_y = (s16)box.y;
    ngpc_tilecol_move(&col, &got_x, &got_y, (u8)box.w, (u8)box.h, (s16)dx, (s16)dy, NULL);
    assert_true(got_x == x && got_y == y);
}

static void known_moves(void **state)
{
    static const struct {
        const char *map;
        Box box;
        int dx, dy, x, y;
        NgpcMoveResult result;
    } cases[] = {
        {"0", {0, 0, 8, 8}, 1, 0, OPEN, 0, {OPEN ? 0 : COL_RIGHT, !OPEN, 0, 0, 0}},
        {"34", {4, 0, 8, 8}, 0, 0, 4, 0, {0, 0, 0, 1, 1}}, /* a ladder hides no damage */
        {"35", {4, 0, 8, 8}, 0, 0, 4, 0, {0, 0, 0, 0, 1}}, /* nor does the game's own type */
        {"00/01", {0, 4, 8, 8}, 1, 0, 0, 4, {COL_RIGHT, TILE_SOLID, 0, 0, 0}},
        {"00/31", {4, 0, 8, 8}, 0, 1, 4, 0, {COL_BOTTOM, 0, TILE_SOLID, 0, 0}},
        {"00/21", {4, 0, 8, 8}, 0, 1, 4, 0, {COL_BOTTOM, 0, TILE_SOLID, 0, 0}},
        {"00/20", {4, 0, 8, 8}, 0, 1, 4, 0, {COL_BOTTOM, 0, TILE_ONE_WAY, 0, 0}},
        {"010", {7, 0, 1, 1}, 9, 0, 7, 0, {COL_RIGHT, TILE_SOLID, 0, 0, 0}},   /* no tunnel */
        {"0101", {0, 0, 8, 8}, 20, 0, 0, 0, {COL_RIGHT, TILE_SOLID, 0, 0, 0}}, /* the first wall */
        {"100", {4, 0, 8, 8}, 1, 0, 5, 0, {0}},                                /* walking out */
        {"10/00", {4, 0, 8, 8}, 0, 1, 4, 1, {0}},                              /* no one-way here */
        {"0/1", {0, 0, 8, 8}, 0, 0, 0, 0, {0}},                                /* no delta */
        {"001", {4, 0, 8, 8}, 4, 0, 8, 0, {0}},                                /* arriving flush */
        {"0567", {0, 0, 8, 8}, 24, 0, 24, 0, {0}},                             /* vehicles' types */
        {"0/4/4", {0, 0, 8, 8}, 0, 2, 0, 2, {0, 0, 0, 1, 0}},                  /* a ladder's top */
        {"030", {0, 0, 8, 8}, 16, 0, 16, 0, {0}},                              /* damage passed */
        {"01", {3, 3, 0, 0}, 8, 0, 7, 3, {COL_RIGHT, TILE_SOLID, 0, 0, 0}},    /* no size */
    };
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        draw_map(cases[i].map);
        expect_move(cases[i].box, cases[i].dx, cases[i].dy, cases[i].x, cases[i].y,
                    cases[i].result);
    }
}

static void negative_pixels_are_outside(void **state)
{
    (void)state;
    for (const char *const *map = (const char *const[]){"1", "0", NULL}; *map; map++) {
        draw_map(*map);
        for (s16 x = -9; x < 0; x++) {
            assert_int_equal(ngpc_tilecol_rect_solid(&col, x, 0, 1, 1), !OPEN);
            assert_int_equal(ngpc_tilecol_type_at(&col, x, 0), TILE_SOLID);
            assert_int_equal(ngpc_tilecol_is_solid(&col, 0, x), 1);
        }
    }
}

/* Gravity of a quarter of a pixel, and a delta that is the velocity floored. */
static void a_platformer_lands_and_then_feels_the_floor_every_fourth_frame(void **state)
{
    s16 x = 24, y = 8;
    fx16 fall = 0;
    int blocked = 0;
    (void)state;
    draw_map("111111/100001/100001/100221/100001/111111");
    for (int frame = 0; frame < 140; frame++) {
        NgpcMoveResult result;
        fall = FX_MIN(FX_ADD(fall, FX_QUARTER), INT_TO_FX(4));
        ngpc_tilecol_move(&col, &x, &y, 8, 8, 0, FX_TO_INT(fall), &result);
        if (result.sides & COL_BOTTOM) fall = 0;
        if (frame < 40) continue;
        blocked += result.sides == COL_BOTTOM;
        assert_true(y == 16 && ngpc_tilecol_on_ground(&col, x, y, 8, 8));
    }
    assert_int_equal(blocked, 25);
    tiles[3 * 6 + 3] = TILE_PASS;
    assert_int_equal(ngpc_tilecol_ground_dist(&col, x, y, 8, 8, 255), 16);
}

/* The model reads single pixels, and moves one at a time. */
static int pixel(int x, int y)
{
    if (x < 0 || y < 0 || x >= col.map_w * 8 || y >= col.map_h * 8) return !OPEN;
    return tiles[y / 8 * col.map_w + x / 8];
}

static bool holds(Box box, int type)
{
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            if (pixel(x, y) == type) return true;
    return false;
}

static Box beside(Box box, int side)
{
    if (side == COL_LEFT) return (Box){box.x - 1, box.y, 1, box.h};
    if (side == COL_RIGHT) return (Box){box.x + box.w, box.y, 1, box.h};
    return (Box){box.x, side == COL_TOP ? box.y - 1 : box.y + box.h, box.w, 1};
}

/* What stops a step: only a tile that the step enters, or the end of the coordinates. */
static u8 blocker(Box box, int side)
{
    const Box strip = beside(box, side);
    const int line = side & (COL_LEFT | COL_RIGHT) ? strip.x : strip.y;
    if ((line & 7) != (side & (COL_LEFT | COL_TOP) ? 7 : 0)) return TILE_PASS;
    if (line < INT16_MIN || line > INT16_MAX || holds(strip, TILE_SOLID)) return TILE_SOLID;
    return side == COL_BOTTOM && holds(strip, TILE_ONE_WAY) ? TILE_ONE_WAY : TILE_PASS;
}

static u8 step_axis(Box *box, int *position, int delta, int back, u8 *sides)
{
    const int side = delta < 0 ? back : back << 1;
    for (int left = abs(delta); left; left--, *position += delta < 0 ? -1 : 1) {
        const u8 type = blocker(*box, side);
        if (!type) continue;
        *sides |= (u8)side;
        return type;
    }
    return TILE_PASS;
}

static void check_move(Box start, int dx, int dy)
{
    Box box = start;
    NgpcMoveResult right = {0};
    right.tile_x = step_axis(&box, &box.x, dx, COL_LEFT, &right.sides);
    right.tile_y = step_axis(&box, &box.y, dy, COL_TOP, &right.sides);
    right.in_ladder = holds(box, TILE_LADDER);
    right.in_damage = holds(box, TILE_DAMAGE);
    expect_move(start, dx, dy, box.x, box.y, right);
}

#define ASK(probe, ...) ngpc_tilecol_##probe(&col, (s16)box.x, (s16)box.y, (u8)box.w, __VA_ARGS__)

static bool on_ground(Box box)
{
    return holds(beside(box, COL_BOTTOM), TILE_SOLID) || blocker(box, COL_BOTTOM);
}

static void check_probes(Box box)
{
    const u8 h = (u8)box.h, limit = (u8)random_between(0, 60);
    const int previous = box.y + random_between(-12, 24);
    bool ground = holds(box, TILE_SOLID);
    int fall = 0;

    assert_int_equal(ASK(rect_solid, h), ground);
    for (int y = box.y; y < box.y + box.h; y++)
        ground |= (y & ~7) > previous && holds((Box){box.x, y, box.w, 1}, TILE_ONE_WAY);
    assert_int_equal(ASK(rect_ground, h, (s16)previous), ground);
    assert_int_equal(ASK(on_ground, h), on_ground(box));
    assert_int_equal(ASK(on_ceiling, h), holds(beside(box, COL_TOP), TILE_SOLID));
    assert_int_equal(ASK(on_wall_left, h), holds(beside(box, COL_LEFT), TILE_SOLID));
    assert_int_equal(ASK(on_wall_right, h), holds(beside(box, COL_RIGHT), TILE_SOLID));
    while (fall < limit && !on_ground((Box){box.x, box.y + fall, box.w, box.h})) fall++;
    assert_int_equal(ASK(ground_dist, h, limit), fall);
}

static void random_maps_match_the_model(void **state)
{
    (void)state;
    random_seed(5);
    for (int round = 0; round < 600; round++) {
        const int w = random_between(0, round % 50 ? 20 : 255), h = random_between(0, 19);
        const int spread = random_between(8, 80);
        new_map(w, h);
        for (int i = 0; i < w * h; i++) {
            const int type = random_between(0, spread);
            tiles[i] = (u8)(type < 6 ? type : type == 6 ? random_between(6, 255) : TILE_PASS);
        }
        for (int i = 0; i < 60; i++) {
            const int speed = i % 3 ? 8 : i % 2 ? 32 : 300;
            Box box = {random_between(-20, w * 8 + 4), random_between(-20, h * 8 + 4),
                       random_between(1, i ? 18 : 255), random_between(1, 18)};
            check_probes(box);
            check_move(box, random_between(-speed, speed), random_between(-speed, speed));
        }
    }
}

static void the_ends_of_the_coordinates_are_safe(void **state)
{
    static const int places[] = {INT16_MIN, -32765, 9, 32762, 32766};
    static const int deltas[] = {INT16_MIN, -7, 7, INT16_MAX};
    (void)state;
    draw_map("000/000/003");
    for (int place = 0; place < 5; place++)
        for (int delta = 0; delta < 4; delta++) {
            check_move((Box){places[place], 17, 2, 2}, deltas[delta], 1);
            check_move((Box){17, places[place], 2, 2}, -1, deltas[delta]);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_moves),
        cmocka_unit_test(negative_pixels_are_outside),
        cmocka_unit_test(a_platformer_lands_and_then_feels_the_floor_every_fourth_frame),
        cmocka_unit_test(random_maps_match_the_model),
        cmocka_unit_test(the_ends_of_the_coordinates_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
