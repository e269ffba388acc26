/* Edits of random levels: the store, its lists and what is read back. */
#include "conformance.h"
#include "random_level.h"
#include "random_wanted.h"
#include "thud_scan.h"

const ThudU16 conformance_cases = 16;

#define ROOM 40

static ThudMap map;
static ThudEdit room[ROOM];
static ThudWatch watch;
static ThudBody body;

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

/* Takes cells from under a box, mostly of a kind that is there. */
static void take_cells(void)
{
    ThudCell cell;
    ThudKind wanted;
    ThudKind becomes;
    ThudU8 turn;
    ThudU8 found;

    random_body(&body, &map);
    if (body.box.w > 40 && body.box.h > 40) body.box.h = 0;
    wanted = thud_kind_at(&map, body.box.x, (ThudS16)(body.box.y + body.box.h / 2));
    if (!wanted) wanted = THUD_KIND_SOLID;
    if (random_byte() < 80) wanted = random_wanted();
    for (turn = 0; turn < 4; turn++) {
        becomes = (ThudKind)(random_byte() & 63U);
        if (becomes > 27) becomes = (ThudKind)(becomes < 31 ? wanted : 0);
        found = thud_cell_take(&map, &body.box, wanted, becomes, turn & 1U ? &cell : (ThudCell *)0);
        RECORD(found);
        RECORD(THUD_LATE(map.walls_edited));
        if (!found) return;
        if (turn & 1U) record_cell(&cell);
        RECORD(thud_kind_at(&map, body.box.x, (ThudS16)(body.box.y + body.box.h / 2)));
    }
}

#if THUD_LAYOUT == THUD_LAYOUT_BYTES
static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static const ThudU8 kinds[4] = {0, THUD_KIND_COIN, THUD_KIND_COIN, THUD_KIND_DOOR};
static ThudU8 cells[4 * 40];
static ThudLevel level;

/* A game's usual edits, in a level with rows past those whose starts a map keeps. */
static void take_coins(void)
{
    ThudBox box;
    ThudU8 turn;

    for (turn = 0; turn < 4 * 40; turn++) cells[turn] = kinds[random_byte() & 3U];
    thud_level_init(&level, cells, 4, 40, traits, THUD_KIND_USER);
    thud_map_open(&map, &level);
    thud_edits_init(&map, room, 20);
    map.revision = 0xFFF8U;
    thud_watch_init(&watch, &map);
    for (turn = 0; turn < 24; turn++) {
        box.x = (ThudS16)(random_byte() & 15U);
        box.y = random_between(200, 300);
        box.w = (ThudU8)(random_byte() & 15U);
        box.h = 14;
        RECORD(thud_cell_take(&map, &box, kinds[turn & 7U ? 1 : 3], 0, (ThudCell *)0));
        RECORD(THUD_LATE(map.walls_edited));
        if (thud_watch_next(&watch, &map)) record_cell(&watch.cell);
    }
    RECORD(map.era);
}
#endif

void conformance_case(ThudU16 number)
{
    ThudEditList list;
    ThudU8 turn;
    ThudU8 news;

    random_level(&map);
    thud_edits_init(&map, room, (ThudU8)(number & 3U ? ROOM : 5));
    map.revision = 0xFFF0U; /* soon to come round */
    thud_watch_init(&watch, &map);
    for (turn = 0; turn < 60; turn++) {
        if (turn < 12 || random_byte() < 32)
            take_cells();
        else
            change_a_cell();
        if (turn >= 12 && random_byte() > 40) continue;
        for (news = thud_watch_next(&watch, &map); news; news = thud_watch_next(&watch, &map)) {
            RECORD(news);
            if (news == THUD_CHANGED_ONE) record_cell(&watch.cell);
        }
    }
    RECORD(map.era);
    RECORD(thud_edit_count(&map));
    for (thud_edits_begin(&list); thud_edits_next(&list, &map);) record_cell(&list.cell);
#if THUD_LAYOUT == THUD_LAYOUT_BYTES
    take_coins();
#endif
}
