/* Edits: what they cost other bodies, listing and watching them, and taking cells. */
#include <stdbool.h>

#include "support/text_map.h"
#include "support/unit.h"
#include "thud_mover.h"

static TextMap text;

#define assert_cell(cell, at_col, at_row, of_kind)                                                 \
    do {                                                                                           \
        assert_int_equal((cell).col, at_col);                                                      \
        assert_int_equal((cell).row, at_row);                                                      \
        assert_int_equal((cell).kind, of_kind);                                                    \
    } while (0)

/* Makes that many changes to the top left cell, an even number of which leaves it as it was. */
static void flicker(long changes)
{
    for (long i = 0; i < changes; i++)
        assert_true(thud_cell_set(&text.map, 0, 0, thud_cell_kind(&text.map, 0, 0) ^ 1U));
}

static void stand(ThudBody *body)
{
    thud_body_init(body, 40, 0, 8, 8);
    body->vy = 256;
    assert_int_equal(thud_move(body, &text.map), THUD_BOTTOM);
}

static void an_edit_that_changes_nothing_is_not_noticed(void **state)
{
    ThudBody body;
    ThudWatch watch;
    (void)state;
    text_map_open(&text, "....D.|######");
    assert_true(thud_cell_set(&text.map, 4, 0, THUD_KIND_EMPTY));
    stand(&body);
    thud_watch_init(&watch, &text.map);
    assert_true(thud_cell_set(&text.map, 4, 0, THUD_KIND_EMPTY));
    assert_true(thud_cell_set(&text.map, 5, 1, THUD_KIND_SOLID));
    thud_cell_reset(&text.map, 5, 1);
    assert_true(THUD_REMEMBERS(&body, &text.map));
    assert_true(THUD_WATCH_IS_QUIET(&watch, &text.map));
    assert_int_equal(thud_edit_count(&text.map), 1);
}

/* The floor goes while the body sleeps, at either end of each number of changes. */
static void a_body_may_sleep_through_any_number_of_changes(void **state)
{
    static const long counts[] = {1, 2, 8, 9, 10, 256, 257, 65535, 65536, 65537, 131072};
    ThudBody body;
    (void)state;
    for (size_t i = 0; i < sizeof counts / sizeof counts[0] * 2; i++) {
        text_map_open(&text, "......|######|######");
        stand(&body);
        if (i % 2) flicker(counts[i / 2] - 1);
        assert_true(thud_cell_set(&text.map, 5, 1, THUD_KIND_EMPTY));
        if (i % 2 == 0) flicker(counts[i / 2] - 1);
        assert_true(text.map.level.constant);
        assert_false(thud_on_ground(&body, &text.map));
        assert_int_equal(thud_move(&body, &text.map), 0);
        assert_true(THUD_REMEMBERS(&body, &text.map));
    }
}

static void the_list_holds_each_changed_cell_once(void **state)
{
    ThudEditList list;
    (void)state;
    text_map_open(&text, "$$$$|D...");
    for (ThudS16 col = 0; col < 4; col++) thud_cell_set(&text.map, col, 0, THUD_KIND_EMPTY);
    thud_cell_reset(&text.map, 1, 0);
    thud_cell_set(&text.map, 3, 0, THUD_KIND_COIN);
    thud_cell_set(&text.map, 0, 1, THUD_KIND_WATER);
    thud_cell_set(&text.map, 0, 0, THUD_KIND_ICE);
    assert_int_equal(thud_edit_count(&text.map), 3);

    int seen = 0;
    for (thud_edits_begin(&list); thud_edits_next(&list, &text.map);) {
        seen += 1 << (list.cell.row * 4 + list.cell.col);
        assert_int_equal(list.cell.kind, thud_cell_kind(&text.map, list.cell.col, list.cell.row));
        thud_cell_reset(&text.map, list.cell.col, list.cell.row);
    }
    assert_int_equal(seen, 0x15);
    assert_int_equal(thud_edit_count(&text.map), 0);
    thud_edits_begin(&list);
    assert_false(thud_edits_next(&list, &text.map));
}

/* The cells of one row that are 64 apart share a chain. */
static void the_largest_room_fills_and_empties_in_any_order(void **state)
{
    static ThudEdit room[255];
    static bool edited[1024];
    int count = 0;
    (void)state;
    text_map_open(&text, ".");
    text.level.cols = 1024;
    for (int col = 0; col < 1024; col++) text.cells[col] = THUD_KIND_EMPTY;
    thud_map_open(&text.map, &text.level);
    thud_edits_init(&text.map, room, 255);
    random_seed(1);
    for (int turn = 0; turn < 20000; turn++) {
        int col = random_between(0, 15) * 64 + random_between(0, 23);
        bool set = random_between(0, 9) < (turn / 4000 % 2 ? 2 : 9);
        bool fits = count < 255 || !set || edited[col];
        assert_int_equal(thud_cell_kind(&text.map, (ThudS16)col, 0), edited[col]);
        assert_int_equal(thud_cell_set(&text.map, (ThudS16)col, 0, set) != 0, fits);
        if (fits) count += set - edited[col];
        if (fits) edited[col] = set;
        assert_int_equal(thud_edit_count(&text.map), count);
    }
    assert_true(count > 250);
}

static void a_watch_reports_each_change_or_that_there_were_many(void **state)
{
    ThudWatch watch;
    (void)state;
    text_map_open(&text, "..$|###");
    flicker(65530); /* the count of changes comes round on the way */
    thud_watch_init(&watch, &text.map);
    thud_cell_set(&text.map, 2, 0, THUD_KIND_EMPTY);
    flicker(6);
    thud_cell_set(&text.map, 1, 1, THUD_KIND_ICE);
    assert_int_equal(thud_watch_next(&watch, &text.map), THUD_CHANGED_ONE);
    assert_cell(watch.cell, 2, 0, THUD_KIND_EMPTY);
    for (int i = 0; i < 7; i++)
        assert_int_equal(thud_watch_next(&watch, &text.map), THUD_CHANGED_ONE);
    assert_cell(watch.cell, 1, 1, THUD_KIND_ICE);
    assert_int_equal(thud_watch_next(&watch, &text.map), 0);

    for (long changes = 9; changes < 70000; changes += 65536 - 9) {
        flicker(changes);
        assert_int_equal(thud_watch_next(&watch, &text.map), THUD_CHANGED_MANY);
        assert_int_equal(thud_watch_next(&watch, &text.map), 0);
    }
    thud_edits_reset(&text.map);
    assert_int_equal(thud_watch_next(&watch, &text.map), THUD_CHANGED_MANY);
    thud_edits_reset(&text.map);
    assert_int_equal(thud_watch_next(&watch, &text.map), 0);
}

static void finds_cells_by_kind_or_by_zone(void **state)
{
    ThudCells cells;
    ThudBox box;
    (void)state;
    text_map_open(&text, "$H.$|^T$$");
    thud_box_init(&box, 7, 7, 10, 2);
    thud_cells_begin(&cells, &text.map, &box);
    assert_true(thud_cells_find(&cells, &text.map, THUD_KIND_COIN));
    assert_cell(cells.cell, 0, 0, THUD_KIND_COIN);
    assert_true(thud_cells_find(&cells, &text.map, THUD_KIND_COIN));
    assert_cell(cells.cell, 2, 1, THUD_KIND_COIN);
    assert_false(thud_cells_find(&cells, &text.map, THUD_KIND_COIN));

    const ThudKind wanted = THUD_IN_ZONES(THUD_ZONE_LADDER | THUD_ZONE_DAMAGE);
    int kinds = 0;
    for (thud_cells_begin(&cells, &text.map, &box); thud_cells_find(&cells, &text.map, wanted);)
        kinds = kinds * 10 + cells.cell.kind;
    assert_int_equal(kinds, 435);
}

static void k28_a_coin_is_taken_once_and_a_full_room_is_reported(void **state)
{
    const ThudKind coin = THUD_KIND_COIN, item = THUD_IN_ZONES(THUD_ZONE_ITEM);
    ThudCell cell;
    ThudBox box;
    (void)state;
    text_map_open(&text, "$$.$");
    text.level.wrapping_edges = THUD_LEFT | THUD_RIGHT;
    text_map_reopen(&text);
    thud_edits_init(&text.map, text.edits, 2);
    thud_box_init(&box, 30, 0, 12, 8);
    assert_int_equal(thud_cell_take(&text.map, &box, coin, coin, NULL), THUD_FOUND);
    assert_int_equal(thud_cell_take(&text.map, &box, item, item, NULL), THUD_FOUND);
    assert_int_equal(thud_cell_take(&text.map, &box, item, coin, NULL), THUD_FOUND);
    assert_int_equal(thud_edit_count(&text.map), 0);

    assert_int_equal(thud_cell_take(&text.map, &box, coin, THUD_KIND_EMPTY, &cell), THUD_TAKEN);
    assert_cell(cell, 3, 0, coin);
    assert_int_equal(thud_cell_take(&text.map, &box, item, THUD_KIND_EMPTY, &cell), THUD_TAKEN);
    assert_cell(cell, 0, 0, coin);
    assert_int_equal(thud_cell_kind(&text.map, 0, 0), THUD_KIND_EMPTY);
    assert_int_equal(thud_cell_take(&text.map, &box, coin, THUD_KIND_EMPTY, &cell), THUD_FOUND);
    assert_cell(cell, 1, 0, coin);
    box.w = 10;
    assert_int_equal(thud_cell_take(&text.map, &box, coin, THUD_KIND_EMPTY, &cell), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_that_changes_nothing_is_not_noticed),
        cmocka_unit_test(a_body_may_sleep_through_any_number_of_changes),
        cmocka_unit_test(the_list_holds_each_changed_cell_once),
        cmocka_unit_test(the_largest_room_fills_and_empties_in_any_order),
        cmocka_unit_test(a_watch_reports_each_change_or_that_there_were_many),
        cmocka_unit_test(finds_cells_by_kind_or_by_zone),
        cmocka_unit_test(k28_a_coin_is_taken_once_and_a_full_room_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
