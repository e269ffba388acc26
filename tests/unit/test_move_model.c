/* The portable mover against the pixel model, and the laws that both must obey. */
#include <string.h>

#include "support/unit.h"
#include "support/world.h"

#define FLAT_KINDS "######==^HT_[]~$FG"
#define SLOPE_KINDS "###=/\\/\\abcdAB1234HG"
#define ONE_WAY_KINDS "##==/\\acuvuvwxyzUVWY1"

static World world;
static World mirror;

static bool has_flips(void)
{
    return world.level.layout == THUD_LAYOUT_WORDS ||
           world.level.layout == THUD_LAYOUT_SCREENBLOCKS;
}

static void assert_same_cell(const ThudCell *cell, const ModelPixel *pixel)
{
    assert_int_equal(cell->col, pixel->col);
    assert_int_equal(cell->row, pixel->row);
    /* A flipped entry stores another kind for the same trait. */
    if (!has_flips()) assert_int_equal(cell->kind, pixel->kind);
}

static void assert_same(const ThudBody *body, int sides, const ModelBody *model, int model_sides)
{
    ThudCell cell;
    assert_int_equal(body->box.x, model->x);
    assert_int_equal(body->box.y, model->y);
    assert_int_equal(sides, model_sides);
    assert_int_equal(body->fx, model->fx < 0 ? 0 : model->fx);
    assert_int_equal(body->fy, model->fy < 0 ? 0 : model->fy);
    assert_int_equal(body->zones, model->zones);
    if (sides & (THUD_LEFT | THUD_RIGHT)) {
        thud_blocker(body, &world.map, sides & (THUD_LEFT | THUD_RIGHT), &cell);
        assert_same_cell(&cell, &model->hit_x);
    }
    if (sides & (THUD_TOP | THUD_BOTTOM)) {
        thud_blocker(body, &world.map, sides & (THUD_TOP | THUD_BOTTOM), &cell);
        assert_same_cell(&cell, &model->hit_y);
    }
}

static int move_both(ThudBody *body, ModelBody *model)
{
    int sides = thud_move(body, &world.map);
    assert_same(body, sides, model,
                model_move(model, &world.model, body->vx, body->vy, body->vy < 0));
    return sides;
}

static ThudFix random_velocity(void)
{
    switch (random_between(0, 15)) {
    case 0:
        return 0;
    case 1:
        return (ThudFix)random_between(-32768, 32767);
    case 2:
        return (ThudFix)random_between(-3, 3);
    case 3:
    case 4:
        return (ThudFix)(256 * random_between(-9, 9));
    default:
        return (ThudFix)random_between(-900, 900);
    }
}

static int random_size(void)
{
    return random_between(0, 40) ? random_between(1, random_between(0, 3) ? 17 : 40)
                                 : random_between(1, 255);
}

static void random_body(ThudBody *body, int margin)
{
    thud_body_init(body, (ThudS16)random_between(-margin, world.map.width + margin),
                   (ThudS16)random_between(-margin, world.map.height + margin),
                   (ThudU8)random_size(), (ThudU8)random_size());
    if (!random_between(0, 3)) thud_body_set_passes(body, (ThudZones)random_between(0, 255));
    if (!random_between(0, 3)) thud_body_set_slopes(body, (ThudU8)random_between(0, 2));
    if (!random_between(0, 3)) thud_body_set_ledges(body, THUD_LEDGES_STOP);
}

static ModelBody model_of(const ThudBody *body)
{
    ModelBody model = model_body(body->box.x, body->box.y, body->box.w, body->box.h);
    model.passes = body->passes;
    model.slopes = body->slopes;
    model.ledges = body->ledges;
    return model;
}

static void edit_near(const ThudBody *body)
{
    int col = thud_col_at(&world.map, body->box.x) + random_between(-1, 3);
    int row = thud_row_at(&world.map, body->box.y) + random_between(-1, 3);
    ThudKind kind = (ThudKind)random_between(0, random_between(0, 1) ? 1 : THUD_KIND_USER - 1);
    /* Setting the level's own kind would bring back its flip bits. */
    if (has_flips()) kind %= 2;
    if (col < 0 || row < 0 || col >= world.model.cols || row >= world.model.rows) return;
    if (world.level.layout == THUD_LAYOUT_BYTES && !world.map.level.constant)
        ((ThudU8 *)world.storage)[row * world.model.cols + col] = (ThudU8)kind;
    else if (!thud_cell_set(&world.map, (ThudS16)col, (ThudS16)row, kind))
        return;
    world.kinds[row * world.model.cols + col] = kind;
}

static void check_probes(const ThudBody *body, const ModelBody *model)
{
    int touching = 0;
    for (int side = THUD_LEFT; side <= THUD_BOTTOM; side *= 2)
        if (model_touching(model, &world.model, side)) touching |= side;
    assert_int_equal(thud_touching(body, &world.map, THUD_ALL_SIDES), touching);
    assert_int_equal(thud_embedded(body, &world.map) != 0, model_embedded(model, &world.model));

    ModelBody falling = *model;
    int fallen = 0;
    while (fallen < 40 && !model_move_by(&falling, &world.model, 0, 1)) fallen++;
    assert_int_equal(thud_ground_distance(body, &world.map, 40), fallen);

    ThudCell cell;
    ModelPixel ground;
    ThudKind kind = thud_ground_kind(body, &world.map, &cell);
    for (int i = 0; i < (model->w + 1) / 2 * 2; i++) {
        int x = i % 2 ? model->x + model->w / 2 + i / 2 : model->x + (model->w - 1) / 2 - i / 2;
        if (!model_column_blocks(model, &world.model, THUD_BOTTOM, x, &ground)) continue;
        assert_same_cell(&cell, &ground);
        return;
    }
    assert_int_equal(kind, THUD_KIND_NONE);
}

/* Velocities are held for a while, so that what a body remembers gets used. */
static void wander(ThudBody *body, int moves)
{
    ModelBody model = model_of(body);
    for (int i = 0; i < moves; i++) {
        if (!random_between(0, 5)) body->vx = random_velocity();
        if (!random_between(0, 5)) body->vy = random_velocity();
        int action = random_between(0, 29);
        int sides = 0;
        if (action == 0) {
            int dx = random_between(0, 3) ? random_between(-9, 9) : random_between(-400, 400);
            int dy = random_between(0, 3) ? random_between(-9, 9) : random_between(-400, 400);
            sides = thud_move_by(body, &world.map, (ThudS16)dx, (ThudS16)dy);
            assert_same(body, sides, &model, model_move_by(&model, &world.model, dx, dy));
        } else if (action == 1) {
            sides = thud_move_x(body, &world.map);
            assert_same(body, sides, &model,
                        model_move(&model, &world.model, body->vx, 0, body->vy < 0));
        } else if (action == 2) {
            sides = thud_move_y(body, &world.map);
            assert_same(body, sides, &model, model_move(&model, &world.model, 0, body->vy, false));
        } else if (action == 3) {
            edit_near(body);
        } else if (action == 4) {
            check_probes(body, &model);
        } else {
            move_both(body, &model);
        }
    }
}

static void random_world(int layout, const char *kinds)
{
    int cols = random_between(1, 24);
    int rows = random_between(1, 20);
    int cell_w = random_between(0, 1) ? 8 : 4 << random_between(0, random_between(2, 5));
    int cell_h = random_between(0, 1) ? cell_w : 4 << random_between(0, random_between(2, 5));
    if (layout == THUD_LAYOUT_SCREENBLOCKS) {
        cols = 32 * random_between(1, 2);
        rows = 32 * random_between(1, 2);
    } else if (layout == THUD_LAYOUT_METATILES) {
        cols += cols % 2;
        rows += rows % 2;
    } else if (layout == THUD_LAYOUT_BITS) {
        cols *= 2;
        kinds = "#";
    }
    world_init(&world, cols, rows, cell_w, cell_h);
    if (strchr(kinds, '/') && rows >= 3) {
        if (random_between(0, 2)) world_hills(&world, false);
        if (!random_between(0, 2)) world_hills(&world, true);
        if (strchr(kinds, 'u') && random_between(0, 1)) world_thin_hills(&world);
    }
    world_scatter(&world, random_between(0, 25), kinds);
    if (random_between(0, 1)) world_random_edges(&world);
}

static void wander_worlds(const char *kinds, int worlds)
{
    for (int i = 0; i < worlds; i++) {
        int layout =
            i % 2 ? THUD_LAYOUT_BYTES : random_between(THUD_LAYOUT_WORDS, THUD_LAYOUT_METATILES);
        bool banked = layout != THUD_LAYOUT_SCREENBLOCKS && !random_between(0, 2);
        ThudBody body;
        random_world(layout, kinds);
        world_open(&world, layout, banked ? random_between(1, 3) : -1);
        if (!random_between(0, 3)) {
            world.level.constant = 0;
            thud_map_open(&world.map, &world.level);
            thud_edits_init(&world.map, world.edits, WORLD_EDITS);
        }
        for (int bodies = 0; bodies < 3; bodies++) {
            random_body(&body, bodies ? 0 : 30);
            wander(&body, 40);
        }
    }
}

static void matches_model_on_flat_cells(void **state)
{
    (void)state;
    random_seed(1);
    wander_worlds(FLAT_KINDS, 400);
}

static void matches_model_among_slopes(void **state)
{
    (void)state;
    random_seed(2);
    wander_worlds(SLOPE_KINDS, 500);
}

static void matches_model_among_one_way_slopes(void **state)
{
    (void)state;
    random_seed(7);
    wander_worlds(ONE_WAY_KINDS, 300);
}

/* Bodies with gravity spend their time on the ground, where most of the rules are. */
static void matches_model_for_walkers(void **state)
{
    static const char *const kinds[] = {FLAT_KINDS, SLOPE_KINDS, ONE_WAY_KINDS, SLOPE_KINDS};
    ThudBody body;
    (void)state;
    random_seed(8);
    for (int i = 0; i < 400; i++) {
        random_world(THUD_LAYOUT_BYTES, kinds[i % 4]);
        world_open(&world, THUD_LAYOUT_BYTES, -1);
        random_body(&body, 0);
        ModelBody model = model_of(&body);
        int sides = THUD_LEFT;
        for (int frame = 0; frame < 150; frame++) {
            if ((sides & (THUD_LEFT | THUD_RIGHT)) || !random_between(0, 30))
                body.vx = (ThudFix)(random_velocity() % 2400);
            if (sides & (THUD_TOP | THUD_BOTTOM)) body.vy = 0;
            body.vy = (ThudFix)(random_between(0, 25) ? body.vy + 90 : -700);
            sides = move_both(&body, &model);
        }
    }
}

/* Every 2x2 map of empty, solid and one-way cells, every place and a spread of boxes and speeds. */
static void matches_model_on_every_small_map(void **state)
{
    static const int speeds[] = {-5 * 256, -256, 0, 1, 256, 5 * 256};
    static const int sizes[][2] = {{1, 1}, {4, 3}, {5, 6}};
    ThudBody body;
    (void)state;
    for (int cells = 0; cells < 81; cells++) {
        world_init(&world, 2, 2, 4, 4);
        for (int i = 0, rest = cells; i < 4; i++, rest /= 3) world.kinds[i] = (ThudKind)(rest % 3);
        world_open(&world, THUD_LAYOUT_BYTES, -1);
        for (int size = 0; size < 3; size++)
            for (int y = 0; y + sizes[size][1] <= 8; y++)
                for (int x = 0; x + sizes[size][0] <= 8; x++)
                    for (int speed = 0; speed < 36; speed++) {
                        thud_body_init(&body, (ThudS16)x, (ThudS16)y, (ThudU8)sizes[size][0],
                                       (ThudU8)sizes[size][1]);
                        ModelBody model = model_of(&body);
                        body.vx = (ThudFix)speeds[speed % 6];
                        body.vy = (ThudFix)speeds[speed / 6];
                        move_both(&body, &model);
                    }
    }
}

static void matches_model_at_the_ends_of_the_world(void **state)
{
    ThudBody body;
    (void)state;
    random_seed(3);
    for (int i = 0; i < 80; i++) {
        random_world(THUD_LAYOUT_BYTES, i % 2 ? FLAT_KINDS : SLOPE_KINDS);
        world.model.wrapping_edges = 0;
        world.model.open_edges = THUD_ALL_SIDES;
        world_open(&world, THUD_LAYOUT_BYTES, -1);
        random_body(&body, 0);
        int gap = random_between(0, 40);
        thud_body_place(&body, (ThudS16)(i & 2 ? gap - 32768 : 32768 - body.box.w - gap),
                        (ThudS16)(i & 4 ? gap - 32768 : 32768 - body.box.h - gap));
        wander(&body, 40);
    }
}

static void mirrored_levels_give_mirrored_paths(void **state)
{
    ThudBody body;
    ThudBody twin;
    (void)state;
    random_seed(4);
    for (int i = 0; i < 400; i++) {
        random_world(THUD_LAYOUT_BYTES, i % 2 ? SLOPE_KINDS : i % 4 ? ONE_WAY_KINDS : FLAT_KINDS);
        world_open(&world, THUD_LAYOUT_BYTES, -1);
        world_mirror(&mirror, &world);
        random_body(&body, 0);
        twin = body;
        thud_body_place(&twin, (ThudS16)(world.map.width - body.box.x - body.box.w), body.box.y);
        for (int frame = 0; frame < 60; frame++) {
            if (frame % 6 == 0) {
                body.vx = (ThudFix)(random_velocity() / 2);
                twin.vx = (ThudFix)-body.vx;
                twin.vy = body.vy = random_velocity();
            }
            int sides = thud_move(&body, &world.map);
            if (sides & (THUD_LEFT | THUD_RIGHT)) sides ^= THUD_LEFT | THUD_RIGHT;
            assert_int_equal(thud_move(&twin, &mirror.map), sides);
            assert_int_equal(twin.box.x, world.map.width - body.box.x - body.box.w);
            assert_int_equal(twin.box.y, body.box.y);
        }
    }
}

static void a_free_body_never_becomes_embedded(void **state)
{
    ThudBody body;
    int free_bodies = 0;
    (void)state;
    random_seed(5);
    for (int i = 0; i < 1500; i++) {
        random_world(THUD_LAYOUT_BYTES, i % 3 ? SLOPE_KINDS : ONE_WAY_KINDS);
        world_open(&world, THUD_LAYOUT_BYTES, -1);
        random_body(&body, 0);
        if (thud_embedded(&body, &world.map)) continue;
        free_bodies++;
        for (int frame = 0; frame < 150; frame++) {
            if (frame % 10 == 0) body.vx = random_velocity();
            if (frame % 15 == 0) body.vy = random_velocity();
            thud_move(&body, &world.map);
            assert_false(thud_embedded(&body, &world.map));
        }
    }
    assert_true(free_bodies > 300);
}

/* Any box, at up to 8 px a frame, over every join of every slope. */
static void a_walker_keeps_its_ground_and_speed(void **state)
{
    ThudBody body;
    (void)state;
    random_seed(6);
    for (int i = 0; i < 200; i++) {
        world_init(&world, 48, 24, 4 << random_between(0, 2), 4 << random_between(0, 2));
        world_hills(&world, false);
        world_open(&world, THUD_LAYOUT_BYTES, -1);
        int w = random_between(1, i % 2 ? 17 : 60);
        int way = random_between(0, 1) ? 1 : -1;
        int speed = random_between(1, 8);
        thud_body_init(&body, (ThudS16)(way > 0 ? 0 : world.map.width - w), 0, (ThudU8)w,
                       (ThudU8)random_between(1, 30));
        assert_int_equal(thud_move_by(&body, &world.map, 0, 1000), THUD_BOTTOM);
        body.vx = (ThudFix)(way * speed * 256);
        body.vy = (ThudFix)random_between(1, 300);
        for (int steps = (world.map.width - w) / speed; steps > 0; steps--) {
            int x = body.box.x;
            assert_int_equal(thud_move(&body, &world.map), THUD_BOTTOM);
            assert_int_equal(body.box.x, x + way * speed);
            int feet = body.box.y + body.box.h;
            int left = body.box.x + (w - 1) / 2;
            int right = body.box.x + w / 2;
            assert_true(model_pixel(&world.model, left, feet, 0).solid ||
                        model_pixel(&world.model, right, feet, 0).solid);
            assert_false(model_pixel(&world.model, left, feet - 1, 0).solid ||
                         model_pixel(&world.model, right, feet - 1, 0).solid);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_model_on_flat_cells),
        cmocka_unit_test(matches_model_among_slopes),
        cmocka_unit_test(matches_model_among_one_way_slopes),
        cmocka_unit_test(matches_model_for_walkers),
        cmocka_unit_test(matches_model_on_every_small_map),
        cmocka_unit_test(matches_model_at_the_ends_of_the_world),
        cmocka_unit_test(mirrored_levels_give_mirrored_paths),
        cmocka_unit_test(a_free_body_never_becomes_embedded),
        cmocka_unit_test(a_walker_keeps_its_ground_and_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
