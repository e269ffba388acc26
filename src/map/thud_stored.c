/* Reading what the level stores. With banks, this must be in the bank that is never switched out.
 */
#include "thud_stored.h"

#include "thud_bank.h"

#if !THUD_KERNEL_CELL

#if THUD_BANKS && THUD_GAME_BOY
#pragma codeseg HOME
#endif

ThudU16 thud_stored_entry(const ThudMap *map, ThudU16 col, ThudU16 row)
{
    ThudIndex start;
#if THUD_BANKS
    const ThudBand THUD_ROM *band;
    const void THUD_ROM *cells;
    ThudU16 entry;
    ThudU8 bank;
#endif

    THUD_CELL_READ(col, row);
#if THUD_BANKS
    if (map->level.bands) {
        band = &map->level.bands[row >> map->level.band_shift];
        cells = band->cells;
        row = (ThudU16)(row & ((1U << map->level.band_shift) - 1U));
        start = THUD_ROW_START(map, row);
        bank = THUD_BANK_NOW();
        THUD_BANK_SWITCH(band->bank);
        entry = (ThudU16)THUD_READ(map, cells, start, col, row);
        THUD_BANK_SWITCH(bank);
        return entry;
    }
#endif
    start = THUD_ROW_START(map, row);
    return (ThudU16)THUD_READ(map, map->level.cells, start, col, row);
}

#endif
