/* Edits of random levels: the store, its lists and what is read back. */
#include "conformance.h"
#include "random_level.h"
#include "thud_scan.h"

const ThudU16 conformance_cases = 16;

#define ROOM 20

static ThudMap map;
static ThudEdit room[ROOM];
static ThudWatch watch;

static void record_cell(const ThudCell *cell)
{
    RECORD(cell->col);
    RECORD(cell->row);
    RECORD(cell->kind);
}

/* A few places, so that cells are edited again. Those 64 apart share a chain. */
static ThudS16 random_place(ThudU16 cells)
{
    ThudS16 place;

    place = random_between(-1, 3);
    if (cells > 64) place = (ThudS16)(place + (ThudS16)(random_byte() & 0xC0U));
    return place;
}

static void change_a_cell(void)
{
    ThudCell cell;
    ThudS16 col;
    ThudS16 row;
    ThudU8 choice;

    col = random_place(map.level.cols);
    row = random_place(map.level.rows);
    choice = random_byte();
    if (choice < 2)
        thud_edits_reset(&map);
    else if (choice < 64)
        thud_cell_reset(&map, col, row);
    else
        RECORD_TRUTH(thud_cell_set(&map, col, row, (ThudKind)(choice & (choice & 64U ? 31U : 1U))));
    RECORD(THUD_LATE(map.walls_edited));
    col = random_place(map.level.cols);
    RECORD(thud_cell_trait(&map, col, row));
    RECORD(thud_report_cell(&map, col, row, &cell));
    record_cell(&cell);
}

void conformance_case(ThudU16 number)
{
    ThudEditList list;
    ThudU8 turn;
    ThudU8 news;

    random_level(&map);
    thud_edits_init(&map, room, (ThudU8)(number & 1U ? ROOM : 5));
    map.revision = 0xFFF0U; /* soon to come round */
    thud_watch_init(&watch, &map);
    for (turn = 0; turn < 60; turn++) {
        change_a_cell();
        if (random_byte() > 40) continue;
        for (news = thud_watch_next(&watch, &map); news; news = thud_watch_next(&watch, &map)) {
            RECORD(news);
            if (news == THUD_CHANGED_ONE) record_cell(&watch.cell);
        }
    }
    RECORD(map.era);
    RECORD(thud_edit_count(&map));
    for (thud_edits_begin(&list); thud_edits_next(&list, &map);) record_cell(&list.cell);
}
