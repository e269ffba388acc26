#include "thud_edit_store.h"

#if THUD_EDITS && !THUD_KERNEL_CELL

ThudU8 thud_find_edit(const ThudMap *map, ThudS16 col, ThudS16 row)
{
    const ThudEdit THUD_FAR *edit;
    ThudU8 link;

    for (link = map->edit_chains[THUD_EDIT_CHAIN(col, row)]; link; link = edit->next) {
        edit = &map->edits[link - 1U];
        if (edit->col == col && edit->row == row) break;
    }
    return link;
}

#endif
