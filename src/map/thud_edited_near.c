#include "thud_edit_store.h"

#if THUD_EDITS

ThudBool thud_edited_near(const ThudMap *map, ThudU16 revision, ThudEra era, ThudS16 col,
                          ThudS16 row, ThudU8 cols, ThudU8 rows)
{
    const ThudChange *change;
    ThudU8 behind;

    behind = thud_changes_since(map, revision, era);
    if (!behind) return 0;
    if (behind == THUD_TOO_MANY_CHANGES) return 1;

    /* Past a wrapping edge, the block holds cells under other numbers. */
    if (map->level.wrapping_edges &&
        (col < 0 || row < 0 || (ThudU16)((ThudU16)col + cols) > map->level.cols ||
         (ThudU16)((ThudU16)row + rows) > map->level.rows))
        return 1;
    for (; behind; behind--) {
        change = &map->changes[THUD_CHANGE_OF(revision + behind)];
        if ((ThudU16)(change->col - col) < cols && (ThudU16)(change->row - row) < rows) return 1;
    }
    return 0;
}

#endif
