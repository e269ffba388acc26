/* The pitfalls of boxes against flat cells, each mirrored and in all four directions. */
#include "support/scene.h"
#include "support/unit.h"

static Scene scene;

static void k01_fast_moves_stop_flush(void **state)
{
    (void)state;
    EACH_VIEW (8) {
        scene_open(&scene, view, ".....#....................");
        for (int speed = 8; speed <= 127; speed++) {
            scene_body(&scene, 30, 3, 2, 2);
            assert_int_equal(scene_move(&scene, speed, 0), speed > 8 ? THUD_RIGHT : 0);
            assert_at(&scene, 38, 3);
        }
        for (int speed = 1; speed <= 8; speed++) {
            scene_body(&scene, 1, 0, 8, 8);
            for (int frame = 0; frame < 40; frame++) scene_move(&scene, speed, 0);
            assert_at(&scene, 32, 0);
        }
    }
}

static void k02_a_diagonal_never_enters_a_corner(void **state)
{
    (void)state;
    EACH_VIEW (4) {
        scene_open(&scene, view, "..|.#");
        scene_body(&scene, 0, 0, 8, 8);
        assert_int_equal(scene_move(&scene, 1, 1), THUD_BOTTOM);
        assert_at(&scene, 1, 0);
        scene_open(&scene, view, ".#|#.");
        scene_body(&scene, 0, 0, 8, 8);
        assert_int_equal(scene_move(&scene, 1, 1), THUD_RIGHT | THUD_BOTTOM);
        assert_at(&scene, 0, 0);
    }
}

static void k03_slides_along_walls_and_over_seams(void **state)
{
    (void)state;
    EACH_VIEW (8) {
        scene_open(&scene, view, "............|............|############");
        scene_body(&scene, 0, 2, 12, 14);
        for (int frame = 1; frame <= 28; frame++) {
            assert_int_equal(scene_move(&scene, 3, 2), THUD_BOTTOM);
            assert_at(&scene, 3 * frame, 2);
        }
        for (int x = 7; x <= 8; x++) {
            scene_body(&scene, x, 0, 1, 1);
            assert_int_equal(scene_move(&scene, 0, 100), THUD_BOTTOM);
            assert_at(&scene, x, 15);
        }
    }
}

static void k04_one_cell_stops_a_bigger_box(void **state)
{
    (void)state;
    EACH_VIEW (8) {
        for (int h = 1; h <= 255; h += h < 34 ? 1 : 13) {
            for (int row = 0; row * 8 < h + 8; row++) {
                char rows[34 * 7] = {0};
                for (int i = 0; i < 34 * 7 - 1; i++) rows[i] = i % 7 == 6 ? '|' : '.';
                rows[row * 7 + 3] = '#';
                scene_open(&scene, view, rows);
                scene_body(&scene, 0, 0, 16, h);
                scene_move(&scene, 20, 0);
                assert_at(&scene, row * 8 < h ? 8 : 20, 0);
            }
        }
    }
}

static void k05_left_and_right_match(void **state)
{
    (void)state;
    EACH_VIEW (8) {
        scene_open(&scene, view, "........");
        scene_body(&scene, 10, 0, 8, 8);
        for (int frame = 1; frame <= 160; frame++) {
            scene_move(&scene, 3.0 / 16, 0);
            assert_at(&scene, 10 + frame * 3 / 16, 0);
        }
    }
    for (ThudFix speed = 1; speed < 700; speed += 7) {
        ThudFix right = speed;
        ThudFix left = (ThudFix)-speed;
        for (int frames = (speed + 23) / 24; frames > 0; frames--) {
            assert_true(right > 0);
            right = thud_fix_approach(right, 0, 24);
            left = thud_fix_approach(left, 0, 24);
            assert_int_equal(left, -right);
        }
        assert_int_equal(right, 0);
    }
}

static void k08_edges_are_solid_open_or_wrapping(void **state)
{
    (void)state;
    EACH_VIEW (8) {
        scene_open(&scene, view, "...#|....|#...");
        scene_body(&scene, 10, 0, 5, 7);
        assert_int_equal(scene_move(&scene, -50, 0), THUD_LEFT);
        assert_at(&scene, 0, 0);
        assert_int_equal(scene_blocker(&scene, THUD_LEFT).kind, THUD_KIND_OUTSIDE);

        /* Past an open edge is not column 0, the end of the row before, or the level again. */
        scene_edges(&scene, THUD_LEFT, 0);
        scene_body(&scene, 10, 8, 5, 7);
        assert_int_equal(scene_move(&scene, -50, 0), 0);
        scene_body(&scene, -5, 0, 5, 7);
        assert_int_equal(scene_move(&scene, 0, 17), 0);
        assert_int_equal(scene_move(&scene, 3, 0), THUD_RIGHT);
        assert_int_equal(scene_move(&scene, 0, -100), THUD_TOP);
        assert_at(&scene, -5, 0);

        scene_edges(&scene, THUD_TOP, 0);
        scene_body(&scene, 0, 9, 5, 7);
        assert_int_equal(scene_move(&scene, 0, -100), 0);
        assert_int_equal(scene_move(&scene, 0, 127), THUD_BOTTOM);
        assert_at(&scene, 0, 9);

        scene_edges(&scene, 0, THUD_LEFT | THUD_RIGHT);
        scene_body(&scene, 2, 0, 5, 7);
        assert_int_equal(scene_move(&scene, -5, 0), THUD_LEFT);
        assert_int_equal(scene_blocker(&scene, THUD_LEFT).col, 3);
        scene_body(&scene, 2, 8, 5, 7);
        scene_move(&scene, -6, 0);
        assert_at(&scene, -4, 8);
        scene_move(&scene, -1, 0);
        assert_at(&scene, 27, 8);
        scene_move(&scene, 5, 0);
        assert_at(&scene, 0, 8);
    }
}

static void k09_large_maps_and_numbers(void **state)
{
    static char rows[301 * 70];
    (void)state;
    for (size_t i = 0; i < sizeof rows - 1; i++) rows[i] = i % 301 == 300 ? '|' : '.';
    for (int row = 1; row <= 69; row += 68)
        for (int col = 1; col <= 299; col += 298) rows[row * 301 + col] = '#';
    EACH_VIEW (8) {
        scene_open(&scene, view, rows);
        for (int row = 1; row <= 69; row += 68) {
            for (int col = 1; col <= 299; col += 298) {
                scene_body(&scene, col * 8 - 8, row * 8, 4, 4);
                assert_int_equal(scene_move(&scene, 100, 0), THUD_RIGHT);
                assert_at(&scene, col * 8 - 4, row * 8);
                assert_int_equal(scene_blocker(&scene, THUD_RIGHT).col, col);
                assert_int_equal(scene_blocker(&scene, THUD_RIGHT).row, row);
            }
        }
    }

    /* A fall without end stops at the last pixel that a coordinate can name. */
    scene_open(&scene, 0, ".");
    scene_edges(&scene, THUD_ALL_SIDES, 0);
    scene_body(&scene, 0, 0, 255, 255);
    assert_int_equal(thud_move_by(&scene.body, scene.map, -32768, 32767), THUD_BOTTOM);
    assert_at(&scene, -32768, 32768 - 255);
    assert_int_equal(scene_move(&scene, -1000, 1000), THUD_LEFT | THUD_BOTTOM);
    assert_int_equal(scene.body.vy, THUD_FIX_MAX);
    assert_int_equal(scene.body.vx, -THUD_FIX_MAX);
}

static void k10_contacts_are_reported_every_frame(void **state)
{
    (void)state;
    EACH_VIEW (8) {
        scene_open(&scene, view, "DD..|...%|I=..|....");
        scene_body(&scene, 3, 8, 8, 8);
        for (int frame = 0; frame < 300; frame++)
            assert_int_equal(scene_move(&scene, 0, 1.0 / 256), THUD_BOTTOM);
        assert_int_equal(scene_move(&scene, 0, 0), 0);
        ThudBody before = scene.body;
        assert_int_equal(thud_touching(&scene.body, scene.map, THUD_ALL_SIDES),
                         scene_to_sides(&scene, THUD_TOP | THUD_BOTTOM));
        assert_int_equal(scene.body.box.x, before.box.x);
        assert_int_equal(scene.body.fy, before.fy);
        assert_int_equal(scene_move(&scene, 0, -1), THUD_TOP);
        assert_int_equal(scene_blocker(&scene, THUD_TOP).kind, THUD_KIND_DOOR);
        assert_int_equal(scene_move(&scene, 12, 0), 0);
        assert_true(thud_touching(&scene.body, scene.map, scene_to_sides(&scene, THUD_BOTTOM)));
        assert_int_equal(scene_move(&scene, 1, 0), 0);
        assert_int_equal(thud_touching(&scene.body, scene.map, THUD_ALL_SIDES),
                         scene_to_sides(&scene, THUD_RIGHT));

        scene_open(&scene, view, ".%|I.");
        scene_body(&scene, 0, 0, 8, 8);
        assert_int_equal(scene_move(&scene, 0.5, 0.5), THUD_RIGHT | THUD_BOTTOM);
        assert_int_equal(scene_blocker(&scene, THUD_RIGHT).kind, THUD_KIND_BREAKABLE);
        assert_int_equal(scene_blocker(&scene, THUD_BOTTOM).kind, THUD_KIND_ICE);
        assert_int_equal(scene_blocker(&scene, THUD_BOTTOM).row, 1);
    }
}

static void k12_a_one_way_cell_blocks_only_from_its_side(void **state)
{
    (void)state;
    EACH_VIEW (8) {
        scene_open(&scene, view, "...|...|.=.|...|...");
        scene_body(&scene, 8, 30, 8, 8);
        assert_int_equal(scene_move(&scene, 0, -21), 0); /* the feet are a pixel short */
        assert_false(thud_touching(&scene.body, scene.map, THUD_ALL_SIDES));
        assert_int_equal(scene_move(&scene, 0, 3), 0);
        assert_at(&scene, 8, 12);
        assert_int_equal(scene_move(&scene, 0, -4), 0);
        assert_int_equal(scene_move(&scene, 0, 100), THUD_BOTTOM);
        assert_at(&scene, 8, 8);
        scene_body(&scene, 0, 14, 8, 8);
        assert_int_equal(scene_move(&scene, 5, 0) | scene_move(&scene, -2, 0), 0);
        assert_at(&scene, 3, 14);
    }
}

static void k28_cells_change_for_every_body_at_once(void **state)
{
    (void)state;
    scene_open(&scene, 0, "$..|%##|...");
    scene_body(&scene, 0, 0, 8, 8);
    assert_int_equal(scene_move(&scene, 0, 1), THUD_BOTTOM);
    assert_int_equal(scene.body.zones, THUD_ZONE_ITEM);

    int coins = 0;
    for (int frame = 0; frame < 2; frame++) {
        ThudCells cells;
        for (thud_cells_begin(&cells, scene.map, &scene.body.box);
             thud_cells_next(&cells, scene.map);)
            if (cells.cell.kind == THUD_KIND_COIN)
                coins +=
                    thud_cell_set(scene.map, cells.cell.col, cells.cell.row, THUD_KIND_EMPTY) != 0;
    }
    assert_int_equal(coins, 1);
    assert_true(thud_cell_set(scene.map, 0, 1, THUD_KIND_EMPTY));
    assert_false(thud_on_ground(&scene.body, scene.map));
    assert_int_equal(scene_move(&scene, 0, 1), 0);
    assert_int_equal(scene.body.zones, 0);
    assert_int_equal(scene.text.cells[3], THUD_KIND_BREAKABLE);

    thud_edits_reset(scene.map);
    scene_body(&scene, 0, 0, 8, 8);
    assert_int_equal(scene_move(&scene, 0, 1), THUD_BOTTOM);
    assert_int_equal(scene.body.zones, THUD_ZONE_ITEM);
}

/* A body that sleeps through any number of changes still sees the last. */
static void no_count_of_edits_goes_unseen(void **state)
{
    (void)state;
    scene_open(&scene, 0, "..|%.|..");
    scene_body(&scene, 0, 0, 8, 8);
    assert_int_equal(scene_move(&scene, 0, 1), THUD_BOTTOM);
    for (int i = 0; i < 65535; i++) thud_cell_set(scene.map, 1, 2, (ThudKind)(1 + i % 2));
    thud_cell_set(scene.map, 0, 1, THUD_KIND_EMPTY);
    assert_int_equal(scene_move(&scene, 0, 1), 0);
}

static void reports_every_zone_that_it_ends_in(void **state)
{
    (void)state;
    EACH_VIEW (8) {
        scene_open(&scene, view, "..H^....~..");
        scene_body(&scene, 0, 0, 8, 8);
        static const int zones[] = {0, THUD_ZONE_LADDER, THUD_ZONE_LADDER | THUD_ZONE_DAMAGE,
                                    THUD_ZONE_DAMAGE, 0};
        for (int frame = 0; frame < 5; frame++) {
            scene_move(&scene, 7, 0);
            assert_int_equal(scene.body.zones, zones[frame]);
        }
        scene_move(&scene, 40, 0);
        assert_int_equal(scene.body.zones, 0);
    }
}

static void a_mask_lets_a_body_through(void **state)
{
    (void)state;
    scene_open(&scene, 0, ".F.G.");
    scene_body(&scene, 0, 0, 8, 8);
    assert_int_equal(scene_move(&scene, 1, 0), THUD_RIGHT);
    thud_body_set_passes(&scene.body, THUD_ZONE_FENCE);
    assert_int_equal(scene_move(&scene, 100, 0), THUD_RIGHT);
    assert_at(&scene, 16, 0);
}

static void a_body_can_change_layer_or_walk_a_live_map(void **state)
{
    static TextMap other;
    (void)state;
    scene_open(&scene, 0, ".|#|.");
    text_map_open(&other, ".|.|.");
    scene_body(&scene, 0, 0, 8, 8);
    assert_int_equal(scene_move(&scene, 0, 1), THUD_BOTTOM);
    assert_int_equal(thud_move(&scene.body, &other.map), 0);

    scene.text.level.constant = 0;
    text_map_reopen(&scene.text);
    scene_body(&scene, 0, 0, 8, 8);
    assert_int_equal(scene_move(&scene, 0, 1), THUD_BOTTOM);
    scene.text.cells[1] = THUD_KIND_DAMAGE;
    assert_int_equal(scene_move(&scene, 0, 1), 0);
    assert_int_equal(scene.body.zones, THUD_ZONE_DAMAGE);
}

static void a_hitbox_follows_the_sprite_origin(void **state)
{
    static const ThudHitbox centred = THUD_HITBOX_CENTRED(12, 14);
    static const ThudHitbox inside = THUD_HITBOX_INSIDE(16, 16, 12, 14);
    (void)state;
    scene_open(&scene, 0, "....|....|....");
    thud_body_init_sprite(&scene.body, 10, 10, &centred);
    assert_at(&scene, 4, 3);
    scene_move(&scene, 100, 100);
    assert_int_equal(THUD_ORIGIN_X(&scene.body.box, &centred), 26);
    assert_int_equal(THUD_ORIGIN_Y(&scene.body.box, &centred), 17);
    thud_body_place_sprite(&scene.body, 0, 0, &inside);
    assert_at(&scene, 2, 1);
}

static void a_debug_build_explains_misuse(void **state)
{
    (void)state;
    scene_open(&scene, 0, ".^");
    expect_assert_failure(thud_body_init(&scene.body, 0, 0, 0, 8));
    expect_assert_failure(thud_body_init(&scene.body, 32767, 0, 2, 8));
    scene_body(&scene, 0, 0, 8, 8);
    scene_move(&scene, 0, 0);
    scene.body.box.x = 8;
    expect_assert_failure(thud_move(&scene.body, scene.map));
    scene.text.level.cols = 4096;
    expect_assert_failure(text_map_reopen(&scene.text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k01_fast_moves_stop_flush),
        cmocka_unit_test(k02_a_diagonal_never_enters_a_corner),
        cmocka_unit_test(k03_slides_along_walls_and_over_seams),
        cmocka_unit_test(k04_one_cell_stops_a_bigger_box),
        cmocka_unit_test(k05_left_and_right_match),
        cmocka_unit_test(k08_edges_are_solid_open_or_wrapping),
        cmocka_unit_test(k09_large_maps_and_numbers),
        cmocka_unit_test(k10_contacts_are_reported_every_frame),
        cmocka_unit_test(k12_a_one_way_cell_blocks_only_from_its_side),
        cmocka_unit_test(k28_cells_change_for_every_body_at_once),
        cmocka_unit_test(no_count_of_edits_goes_unseen),
        cmocka_unit_test(reports_every_zone_that_it_ends_in),
        cmocka_unit_test(a_mask_lets_a_body_through),
        cmocka_unit_test(a_body_can_change_layer_or_walk_a_live_map),
        cmocka_unit_test(a_hitbox_follows_the_sprite_origin),
        cmocka_unit_test(a_debug_build_explains_misuse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
