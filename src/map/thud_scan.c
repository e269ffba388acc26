/* Reading cells. With banks, this file must be in the bank that is never switched out. */
#include "thud_scan.h"

#include "thud/edits.h"
#include "thud_bank.h"
#include "thud_stored.h"

#if !THUD_KERNEL_SCAN

#if THUD_BANKS && THUD_GAME_BOY
#pragma codeseg HOME
#endif

#define EVEN_ROWS                                                                                  \
    (!THUD_HAS_LAYOUT(THUD_LAYOUT_SCREENBLOCKS) && !THUD_HAS_LAYOUT(THUD_LAYOUT_METATILES))

#if THUD_HAS_LAYOUT(THUD_LAYOUT_BITS)
/* How many cells from col on are 0, looking no further than col's word. */
static ThudU16 zero_run(ThudU16 word, ThudU16 col)
{
    ThudU16 run;

    word = (ThudU16)(word >> (col & 15U));
    if (!word) return (ThudU16)(16U - (col & 15U));
    for (run = 0; !(word & 1U); run++) word = (ThudU16)(word >> 1);
    return run;
}

static ThudBool zeros_are_empty(const ThudMap *map)
{
#if THUD_EDITS
    if (!map->edited_first) return 0;
#endif
    return !map->level.kinds || (map->level.traits && !map->level.traits[0]);
}
#endif

/* Scans `count` cells from col, row, all inside the map and in one block of storage whose first
 * row is `first_row`. Returns how many were left, the stopping one included. */
static ThudU16 scan_block(const ThudMap *map, ThudScan *scan, const void THUD_ROM *cells,
                          ThudU16 first_row, ThudU16 col, ThudU16 row, ThudU16 count)
{
    ThudIndex start;
    ThudKind kind;
    ThudTrait trait;
#if THUD_HAS_FLIPS
    ThudU16 entry;
#endif
#if THUD_EDITS
    ThudU8 edit;
#endif
#if THUD_HAS_LAYOUT(THUD_LAYOUT_BITS)
    ThudU16 zeros;
    ThudBool by_word;

    by_word = !scan->down && zeros_are_empty(map);
#if THUD_LAYOUT == THUD_LAYOUT_ANY
    if (!THUD_IS_LAYOUT(map, BITS)) by_word = 0;
#endif
#endif

    start = THUD_ROW_START(map, (ThudU16)(row - first_row));
    for (;;) {
#if THUD_HAS_LAYOUT(THUD_LAYOUT_BITS)
        if (by_word) {
            zeros = zero_run(THUD_WORD_AT(cells, start + ((ThudIndex)col >> 4)), col);
            if (zeros >= count) return 0;
            count = (ThudU16)(count - zeros);
            col = (ThudU16)(col + zeros);
            if (zeros) continue;
        }
#endif
        THUD_CELL_READ(col, row);
        kind = (ThudKind)THUD_READ(map, cells, start, col, row);
#if THUD_HAS_FLIPS
        entry = kind;
        kind &= map->level.kind_bits;
#endif
#if THUD_EDITS
        if (THUD_MAY_BE_EDITED(map, kind)) {
            edit = thud_find_edit(map, (ThudS16)col, (ThudS16)row);
            if (edit) {
                kind = map->edits[edit - 1U].kind;
#if THUD_HAS_FLIPS
                entry = 0;
#endif
            }
        }
#endif
        if (kind < map->level.kinds) {
            trait = THUD_SOLID;
            if (map->level.traits) trait = map->level.traits[kind];
            if (trait) {
#if THUD_HAS_FLIPS
                if (THUD_IS_FLIPPED(map, entry)) trait = thud_flipped(map, trait, entry);
#endif
                trait &= (ThudU16)(trait >> 8) & scan->passes ? 0xFF00U : THUD_SHAPE_BITS;
                scan->met |= trait;
                if (trait & scan->stop) {
                    scan->trait = trait;
                    return count;
                }
            }
        }
        count--;
        if (!count) return 0;
        if (scan->down) {
            row++;
#if EVEN_ROWS
            start += map->stride;
#else
            start = THUD_ROW_START(map, (ThudU16)(row - first_row));
#endif
        } else {
            col++;
        }
    }
}

#if THUD_BANKS
#define BAND_ROWS(map) ((ThudU16)(1U << (map)->level.band_shift))
#define BAND_FIRST_ROW(map, row) ((ThudU16)((row) & ~(BAND_ROWS(map) - 1U)))

static ThudU16 scan_band(const ThudMap *map, ThudScan *scan, ThudU16 col, ThudU16 row,
                         ThudU16 count)
{
    const ThudBand THUD_ROM *band;
    ThudU8 bank;

    band = &map->level.bands[row >> map->level.band_shift];
    bank = THUD_BANK_NOW();
    THUD_BANK_SWITCH(band->bank);
    count = scan_block(map, scan, band->cells, BAND_FIRST_ROW(map, row), col, row, count);
    THUD_BANK_SWITCH(bank);
    return count;
}
#endif

/* Scans as far as one block of storage goes, or one cell that is outside the map. Returns how many
 * cells it got past, and leaves scan->trait 0 unless one stopped it. */
static ThudU16 scan_run(const ThudMap *map, ThudScan *scan)
{
    ThudCell cell;
    ThudU16 col;
    ThudU16 row;
    ThudU16 run;

    col = (ThudU16)scan->col;
    row = (ThudU16)scan->row;
    if (col >= map->level.cols || row >= map->level.rows) {
        cell.col = scan->col;
        cell.row = scan->row;
        run = thud_wrap_cell(map, &cell);
        if (run & (ThudU16) ~(ThudU16)map->level.open_edges) {
            scan->met |= THUD_SOLID;
            if (!(scan->stop & THUD_SOLID)) return 1;
            scan->trait = THUD_SOLID;
            return 0;
        }
        if (run) return 1;
        col = (ThudU16)cell.col;
        row = (ThudU16)cell.row;
        run = 1; /* the next may be past the world's end */
    } else {
        run = (ThudU16)(scan->down ? map->level.rows - row : map->level.cols - col);
        if (run > scan->count) run = scan->count;
    }
#if THUD_BANKS
    if (map->level.bands) {
        if (scan->down && (ThudU16)(row - BAND_FIRST_ROW(map, row) + run) > BAND_ROWS(map))
            run = (ThudU16)(BAND_FIRST_ROW(map, row) + BAND_ROWS(map) - row);
        return (ThudU16)(run - scan_band(map, scan, col, row, run));
    }
#endif
    return (ThudU16)(run - scan_block(map, scan, map->level.cells, 0, col, row, run));
}

ThudBool thud_scan(const ThudMap *map, ThudScan *scan)
{
    ThudU16 passed;

    scan->trait = 0;
    for (;;) {
        passed = scan_run(map, scan);
        if (passed == scan->count) return 0;
        scan->count = (ThudU16)(scan->count - passed);
        if (scan->down)
            scan->row = (ThudS16)(scan->row + (ThudS16)passed);
        else
            scan->col = (ThudS16)(scan->col + (ThudS16)passed);
        if (scan->trait) return 1;
    }
}

#endif
