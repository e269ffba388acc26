/* Changing one cell. */
#include "thud_scan.h"
#include "thud_stored.h"

#if THUD_EDITS && !THUD_KERNEL_CELL_SET

/* Widens the range of kinds that may be edited, for an edit that has just been counted. */
static void suspect_kind(ThudMap *map, ThudU8 kind)
{
    ThudU8 first;
    ThudU8 last;

    first = map->edited_first;
    last = (ThudU8)(first + map->edited_span);
    if (map->edit_count == 1 || kind < first) first = kind;
    if (map->edit_count == 1 || kind > last) last = kind;
    map->edited_first = first;
    map->edited_span = (ThudU8)(last - first);
#if THUD_MAP_KEEPS_PLAIN_CELLS
    thud_note_plain_kinds(map);
#endif
}

/* Returns the link to a new edit. `cell` has the kind that the level stores. */
static ThudU8 add_edit(ThudMap *map, const ThudCell *cell)
{
    ThudEdit THUD_FAR *edit;
    ThudU8 *chain;
    ThudU8 link;

    link = map->edit_free;
    if (link) {
        map->edit_free = map->edits[link - 1U].next;
    } else {
        link = (ThudU8)(map->edit_used + 1U);
        map->edit_used = link;
    }
    edit = &map->edits[link - 1U];
    edit->col = cell->col;
    edit->row = cell->row;
    chain = &map->edit_chains[THUD_EDIT_CHAIN(cell->col, cell->row)];
    edit->next = *chain;
    *chain = link;
    map->edit_count = (ThudU8)(map->edit_count + 1U);
    suspect_kind(map, (ThudU8)cell->kind);
    return link;
}

static void remove_edit(ThudMap *map, ThudU8 link)
{
    ThudEdit THUD_FAR *edit;
    ThudEdit THUD_FAR *before;
    ThudU8 *chain;

    edit = &map->edits[link - 1U];
    chain = &map->edit_chains[THUD_EDIT_CHAIN(edit->col, edit->row)];
    if (*chain == link) {
        *chain = edit->next;
    } else {
        before = &map->edits[*chain - 1U];
        while (before->next != link) before = &map->edits[before->next - 1U];
        before->next = edit->next;
    }
    edit->col = -1;
    edit->next = map->edit_free;
    map->edit_free = link;
    map->edit_count = (ThudU8)(map->edit_count - 1U);
}

static void note_change(ThudMap *map, const ThudCell *cell, ThudKind was)
{
    ThudChange *change;

    map->revision = (ThudU16)(map->revision + 1U);
    if (!map->revision) map->era = (ThudEra)(map->era + 1U);
    change = &map->changes[THUD_CHANGE_OF(map->revision)];
    change->col = cell->col;
    change->row = cell->row;
    if (was >= map->level.kinds) return;
    if (!map->level.traits || (map->level.traits[was] & THUD_SHAPE_BITS & 0xFFU) != 0)
        THUD_LATE(map->walls_edited) = (ThudU8)(THUD_LATE(map->walls_edited) + 1U);
}

/* Fills `cell` with a cell's place in the map and its stored kind. Returns zero if it has none. */
static ThudBool find_stored(const ThudMap *map, ThudS16 col, ThudS16 row, ThudCell *cell)
{
    cell->col = col;
    cell->row = row;
    if (((ThudU16)col >= map->level.cols || (ThudU16)row >= map->level.rows) &&
        thud_wrap_cell(map, cell))
        return 0;
    cell->kind = THUD_KIND_OF(map, thud_stored_entry(map, (ThudU16)cell->col, (ThudU16)cell->row));
    return 1;
}

ThudBool thud_cell_set(ThudMap *map, ThudS16 col, ThudS16 row, ThudKind kind)
{
    ThudCell stored;
    ThudKind was;
    ThudU8 link;

    THUD_ASSERT(kind <= 255 || THUD_LAYOUT_OF(map) == THUD_LAYOUT_WORDS ||
                    THUD_LAYOUT_OF(map) == THUD_LAYOUT_SCREENBLOCKS,
                "kind over 255 in a layout of bytes");
    if (!find_stored(map, col, row, &stored)) return 0;
    link = thud_find_edit(map, stored.col, stored.row);
    was = stored.kind;
    if (link) was = map->edits[link - 1U].kind;
    if (kind == was) return 1;
    if (!link) {
        if (map->edit_count == map->edit_capacity) return 0;
        link = add_edit(map, &stored);
    }
    map->edits[link - 1U].kind = kind;
    if (kind == stored.kind) remove_edit(map, link);
    note_change(map, &stored, was);
    return 1;
}

void thud_cell_reset(ThudMap *map, ThudS16 col, ThudS16 row)
{
    ThudCell stored;

    if (find_stored(map, col, row, &stored)) thud_cell_set(map, col, row, stored.kind);
}

#endif
