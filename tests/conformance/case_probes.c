/* Questions about random levels and bodies. */
#include "conformance.h"
#include "random_level.h"

const ThudU16 conformance_cases = 24;

static ThudMap map;
static ThudBody body;

static void record_cell(const ThudCell *cell)
{
    RECORD(cell->col);
    RECORD(cell->row);
    RECORD(cell->kind);
}

static void ask_map(void)
{
    ThudRect area;
    ThudCells cells;
    ThudCell cell;
    ThudS16 x;
    ThudS16 y;

    x = random_awkward();
    y = random_awkward();
    RECORD(thud_kind_at(&map, x, y));
    RECORD(thud_cell_trait(&map, x, y));
    RECORD(thud_col_x(&map, x));
    RECORD(thud_row_y(&map, thud_row_at(&map, y)));
    RECORD(thud_cell_index(&map, x, y));
    if (thud_index_cell(&map, random_byte(), &cell)) record_cell(&cell);
    thud_rect_init(&area, body.box.x, body.box.y, body.box.h, body.box.w);
    RECORD_TRUTH(thud_area_solid(&map, &area, body.passes));
    if (body.box.w > 40 || body.box.h > 40) return;
    for (thud_cells_begin(&cells, &map, &body.box); thud_cells_next(&cells, &map);)
        record_cell(&cells.cell);
}

void conformance_case(ThudU16 number)
{
    ThudCell cell;
    ThudU8 turn;

    (void)number;
    random_level(&map);
    for (turn = 0; turn < 4; turn++) {
        random_body(&body, &map);
        random_change(&map, &body);
        ask_map();
        RECORD_TRUTH(thud_embedded(&body, &map));
        RECORD(thud_ground_distance(&body, &map, 30));
        thud_move_by(&body, &map, 0, 30);
        if (thud_ground_kind(&body, &map, &cell) != THUD_KIND_NONE) record_cell(&cell);
        RECORD(thud_ground_slope(&body, &map));
        RECORD_TRUTH(
            thud_floor_ahead(&body, &map, (ThudSides)(turn & 1U ? THUD_LEFT : THUD_RIGHT), 2));
    }
}
