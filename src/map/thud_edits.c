/* Changed cells: a dense array, threaded into chains by position. */
#include "thud/edits.h"

#include "thud_memory.h"
#include "thud_scan.h"

#if THUD_EDITS

#define EDITED_KIND_BYTES 4 /* t900cc gets the size of a field wrong */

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

/* Makes every body read the map again. Rather than let the count come round to a value that a
 * sleeping body remembers, the map stops being remembered at all. */
static void revise(ThudMap *map)
{
    if (map->revision != 0xFFFFU) map->revision++;
    if (map->revision == 0xFFFFU) map->level.constant = 0;
}

/* Points whatever links to edit `from` at `to`. Both are an index + 1. */
static void relink(ThudMap *map, ThudU8 from, ThudU8 to)
{
    ThudEdit THUD_FAR *edit;
    ThudU8 *chain;

    edit = &map->edits[from - 1U];
    chain = &map->edit_chains[THUD_EDIT_CHAIN(edit->col, edit->row)];
    if (*chain == from) {
        *chain = to;
        return;
    }
    for (edit = &map->edits[*chain - 1U]; edit->next != from;) edit = &map->edits[edit->next - 1U];
    edit->next = to;
}

static void remove_edit(ThudMap *map, ThudU8 link)
{
    ThudEdit THUD_FAR *hole;
    const ThudEdit THUD_FAR *last;

    hole = &map->edits[link - 1U];
    relink(map, link, hole->next);
    if (link != map->edit_count) {
        relink(map, map->edit_count, link);
        last = &map->edits[map->edit_count - 1U];
        hole->col = last->col;
        hole->row = last->row;
        hole->kind = last->kind;
        hole->next = last->next;
    }
    map->edit_count = (ThudU8)(map->edit_count - 1U);
    revise(map);
}

#if THUD_MAP_KEEPS_TRUSTED_KINDS
/* Stops the kernel from trusting cells of this kind. */
static void warn_kernel(ThudMap *map, ThudU8 kind)
{
    ThudU8 first;
    ThudU8 last;

    first = map->edited_first;
    last = (ThudU8)(first + map->edited_span);
    if (map->edit_count == 1 || kind < first) first = kind;
    if (map->edit_count == 1 || kind > last) last = kind;
    map->edited_first = first;
    map->edited_span = (ThudU8)(last - first);
    if (!kind || kind == map->solid_kind) map->solid_kind = 0;
}
#endif

void thud_edits_reset(ThudMap *map)
{
    thud_zero(&map->edit_chains[0], THUD_EDIT_CHAINS);
    thud_zero(&map->edited_kinds[0], EDITED_KIND_BYTES);
    map->edit_count = 0;
#if THUD_MAP_KEEPS_TRUSTED_KINDS
    thud_map_ready(map);
#endif
    revise(map);
}

void thud_edits_init(ThudMap *map, ThudEdit THUD_FAR *room, ThudU8 capacity)
{
    map->edits = room;
    map->edit_capacity = capacity;
    thud_edits_reset(map);
}

void thud_cell_reset(ThudMap *map, ThudS16 col, ThudS16 row)
{
    ThudCell cell;
    ThudU8 link;

    cell.col = col;
    cell.row = row;
    if (thud_wrap_cell(map, &cell)) return;
    link = thud_find_edit(map, cell.col, cell.row);
    if (link) remove_edit(map, link);
}

ThudBool thud_cell_set(ThudMap *map, ThudS16 col, ThudS16 row, ThudKind kind)
{
    ThudCell cell;
    ThudEdit THUD_FAR *edit;
    ThudU8 *byte;
    ThudU8 link;

    THUD_ASSERT(kind <= 255 || THUD_LAYOUT_OF(map) == THUD_LAYOUT_WORDS ||
                    THUD_LAYOUT_OF(map) == THUD_LAYOUT_SCREENBLOCKS,
                "kind over 255 in a layout of bytes");
    cell.col = col;
    cell.row = row;
    if (thud_wrap_cell(map, &cell)) return 0;
    cell.kind = thud_stored_kind(map, cell.col, cell.row);
    link = thud_find_edit(map, cell.col, cell.row);
    if (kind == cell.kind) {
        if (link) remove_edit(map, link);
        return 1;
    }
    if (link) {
        edit = &map->edits[link - 1U];
    } else {
        if (map->edit_count == map->edit_capacity) return 0;
        edit = &map->edits[map->edit_count];
        map->edit_count = (ThudU8)(map->edit_count + 1U);
        edit->col = cell.col;
        edit->row = cell.row;
        byte = &map->edit_chains[THUD_EDIT_CHAIN(cell.col, cell.row)];
        edit->next = *byte;
        *byte = map->edit_count;
        byte = &map->edited_kinds[THUD_EDITED_BYTE(cell.kind)];
        *byte = (ThudU8)(*byte | THUD_EDITED_BIT(cell.kind));
#if THUD_MAP_KEEPS_TRUSTED_KINDS
        warn_kernel(map, (ThudU8)cell.kind);
#endif
    }
    edit->kind = kind;
    revise(map);
    return 1;
}

#endif
