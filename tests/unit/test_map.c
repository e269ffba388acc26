/* Questions about a map, its layouts and edits, and fixed point. */
#include <stdlib.h>

#include "support/text_map.h"
#include "support/unit.h"
#include "support/world.h"

static World world;
static TextMap text;

static int far_or_near(int size)
{
    return random_between(0, 5) ? random_between(-20, size + 20) : random_between(-32768, 32767);
}

static void cells_and_areas_match_the_pixels(void **state)
{
    (void)state;
    random_seed(1);
    for (int i = 0; i < 200; i++) {
        int layout = i % 2 ? THUD_LAYOUT_BITS : THUD_LAYOUT_BYTES;
        world_init(&world, random_between(1, 40), random_between(1, 8), 4 << random_between(0, 2),
                   4 << random_between(0, 2));
        world_scatter(&world, 12, layout == THUD_LAYOUT_BITS ? "#" : "#=_G/\\abcdAB1234");
        world_random_edges(&world);
        world_open(&world, layout, i % 3 - 1);
        for (int tries = 0; tries < 40; tries++) {
            ThudRect area;
            int x = far_or_near(world.map.width);
            int y = far_or_near(world.map.height);
            int passes = random_between(0, 1) * THUD_ZONE_GRATE;
            ModelPixel pixel = model_pixel(&world.model, x, y, 0);
            assert_int_equal(thud_kind_at(&world.map, (ThudS16)x, (ThudS16)y), pixel.kind);
            ThudS16 col = thud_col_at(&world.map, (ThudS16)x);
            ThudS16 row = thud_row_at(&world.map, (ThudS16)y);
            assert_in_range(x - thud_col_x(&world.map, col), 0, world.model.cell_w - 1);
            assert_in_range(y - thud_row_y(&world.map, row), 0, world.model.cell_h - 1);
            assert_int_equal(thud_cell_trait(&world.map, col, row),
                             THUD_TRAIT(pixel.shape, pixel.zones));

            thud_rect_init(&area, (ThudS16)x, (ThudS16)y,
                           (ThudU16)random_between(0, tries ? 12 : 300),
                           (ThudU16)random_between(0, 12));
            bool solid = false;
            for (int at = 0; at < area.w * area.h; at++)
                if (x + at % area.w <= 32767 && y + at / area.w <= 32767)
                    solid |=
                        model_pixel(&world.model, x + at % area.w, y + at / area.w, passes).solid;
            assert_int_equal(thud_area_solid(&world.map, &area, (ThudZones)passes) != 0, solid);
        }
    }
}

static void every_layout_gives_the_same_trace(void **state)
{
    ThudBody body;
    unsigned traces[THUD_LAYOUT_METATILES + 1] = {0};
    (void)state;
    for (int layout = THUD_LAYOUT_BYTES; layout <= THUD_LAYOUT_METATILES; layout++) {
        random_seed(2);
        world_init(&world, 64, 64, 8, 8);
        world_scatter(&world, 6, "#");
        world_open(&world, layout, layout == THUD_LAYOUT_SCREENBLOCKS ? -1 : 3);
        random_seed(3);
        thud_body_init(&body, 250, 250, 12, 14);
        for (int frame = 0; frame < 3000; frame++) {
            if (frame % 8 == 0) body.vx = (ThudFix)random_between(-3000, 3000);
            if (frame % 8 == 4) body.vy = (ThudFix)random_between(-3000, 3000);
            unsigned sides = thud_move(&body, &world.map);
            traces[layout] =
                traces[layout] * 31 + sides + (unsigned)(body.box.x * 999 + body.box.y);
        }
        assert_int_equal(traces[layout], traces[THUD_LAYOUT_BYTES]);
    }
}

static void the_first_tiles_can_be_the_solid_ones(void **state)
{
    static const ThudU8 tiles[] = {0, 8, 9, 255};
    ThudLevel level;
    ThudMap map;
    (void)state;
    thud_level_init(&level, tiles, 4, 1, NULL, 9);
    thud_map_open(&map, &level);
    for (ThudS16 col = 0; col < 4; col++) {
        assert_int_equal(thud_cell_kind(&map, col, 0), tiles[col]);
        assert_int_equal(thud_cell_trait(&map, col, 0), col < 2 ? THUD_SOLID : THUD_OPEN);
    }
}

static void indices_go_both_ways(void **state)
{
    ThudCell cell;
    (void)state;
    text_map_open(&text, "...|.H.");
    assert_int_equal(thud_cell_index(&text.map, 1, 1), 4);
    assert_true(thud_index_cell(&text.map, 4, &cell));
    assert_int_equal(cell.col, 1);
    assert_int_equal(cell.row, 1);
    assert_int_equal(cell.kind, THUD_KIND_LADDER);
    assert_int_equal(thud_cell_index(&text.map, -1, 1), THUD_NO_INDEX);
    assert_int_equal(thud_cell_index(&text.map, 3, 0), THUD_NO_INDEX);
    assert_int_equal(thud_cell_index(&text.map, 0, 2), THUD_NO_INDEX);
    assert_false(thud_index_cell(&text.map, 6, &cell));
    assert_false(thud_index_cell(&text.map, THUD_NO_INDEX, &cell));
    assert_int_equal(thud_col_x(&text.map, 32767), 32760);
    assert_int_equal(thud_row_y(&text.map, -32768), -32768);
}

static void visits_each_cell_under_a_box_once(void **state)
{
    ThudCells cells;
    ThudBox box;
    int visits = 0;
    (void)state;
    text_map_open(&text, "#=|^H");
    thud_box_init(&box, -1, 7, 10, 2);
    for (thud_cells_begin(&cells, &text.map, &box); thud_cells_next(&cells, &text.map); visits++) {
        assert_int_equal(cells.cell.col, visits % 3 - 1);
        assert_int_equal(cells.cell.row, visits / 3);
        assert_int_equal(cells.cell.kind,
                         visits % 3 ? visits % 3 + visits / 3 * 2 : (int)THUD_KIND_OUTSIDE);
    }
    assert_int_equal(visits, 6);
    assert_false(thud_cells_next(&cells, &text.map));
    box.w = 0;
    thud_cells_begin(&cells, &text.map, &box);
    assert_false(thud_cells_next(&cells, &text.map));
}

static void k28_edits_match_an_array_and_fail_visibly_when_full(void **state)
{
    ThudKind expected[48];
    int refusals = 0;
    (void)state;
    random_seed(4);
    world_init(&world, 8, 6, 8, 8);
    world_scatter(&world, 50, "#=^");
    world_open(&world, THUD_LAYOUT_BYTES, -1);
    for (int i = 0; i < 48; i++) expected[i] = world.kinds[i];
    for (int turn = 0; turn < 3000; turn++) {
        int at = random_between(0, 47);
        int used = 0;
        for (int i = 0; i < 48; i++) used += expected[i] != world.kinds[i];
        ThudKind kind = (ThudKind)random_between(0, 4);
        if (kind == 4) {
            thud_cell_reset(&world.map, (ThudS16)(at % 8), (ThudS16)(at / 8));
            expected[at] = world.kinds[at];
        } else {
            bool fits =
                used < WORLD_EDITS || kind == world.kinds[at] || expected[at] != world.kinds[at];
            assert_int_equal(
                thud_cell_set(&world.map, (ThudS16)(at % 8), (ThudS16)(at / 8), kind) != 0, fits);
            if (fits) expected[at] = kind;
            refusals += !fits;
        }
        for (int i = 0; i < 48; i++)
            assert_int_equal(thud_cell_kind(&world.map, (ThudS16)(i % 8), (ThudS16)(i / 8)),
                             expected[i]);
    }
    assert_true(refusals > 0);
    assert_false(thud_cell_set(&world.map, -1, 0, THUD_KIND_EMPTY));
}

static void fixed_point_matches_wide_arithmetic(void **state)
{
    (void)state;
    assert_int_equal(THUD_FIX(-3.5), -896);
    assert_int_equal(THUD_FIX(0.1), -THUD_FIX(-0.1));
    assert_int_equal(THUD_FIX_FROM_INT(-128), -32768);
    random_seed(5);
    for (int i = 0; i < 20000; i++) {
        int a = i < 4 ? (i % 2 ? 32767 : -32768) : random_between(-32768, 32767);
        int b = i < 4 ? (i / 2 ? 32767 : -32768) : random_between(-32768, 32767) / (1 << i % 12);
        int product = a * b / 256;
        int step = random_between(0, 32767);
        if (abs(product) > THUD_FIX_MAX) product = product < 0 ? -THUD_FIX_MAX : THUD_FIX_MAX;
        assert_int_equal(thud_fix_mul((ThudFix)a, (ThudFix)b), product);
        assert_int_equal(thud_fix_to_int((ThudFix)a), a / 256);
        assert_int_equal(thud_fix_approach((ThudFix)a, (ThudFix)b, (ThudFix)step),
                         abs(b - a) <= step ? b : a + (b > a ? step : -step));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_and_areas_match_the_pixels),
        cmocka_unit_test(every_layout_gives_the_same_trace),
        cmocka_unit_test(the_first_tiles_can_be_the_solid_ones),
        cmocka_unit_test(indices_go_both_ways),
        cmocka_unit_test(visits_each_cell_under_a_box_once),
        cmocka_unit_test(k28_edits_match_an_array_and_fail_visibly_when_full),
        cmocka_unit_test(fixed_point_matches_wide_arithmetic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
