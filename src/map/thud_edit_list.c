/* Listing a map's edits. */
#include "thud/edits.h"

#if THUD_EDITS

ThudU8 thud_edit_count(const ThudMap *map)
{
    return map->edit_count;
}

void thud_edits_begin(ThudEditList *list)
{
    list->passed = 0;
}

ThudBool thud_edits_next(ThudEditList *list, const ThudMap *map)
{
    const ThudEdit THUD_FAR *edit;

    while (list->passed < map->edit_used) {
        edit = &map->edits[list->passed];
        list->passed = (ThudU8)(list->passed + 1U);
        if (edit->col < 0) continue;
        list->cell.col = edit->col;
        list->cell.row = edit->row;
        list->cell.kind = edit->kind;
        return 1;
    }
    return 0;
}

#endif
