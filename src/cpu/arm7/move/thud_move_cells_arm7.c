/* How the GBA's mover reads cells in any layout, and when it calls on the portable C. */
#include "thud_mover.h"

#if THUD_CPU_ARM7 && THUD_MOVER_KERNEL
#include "thud_move_arm7.h"

INLINE int is_floor(const ThudBody *body, const ThudMap *map, unsigned col, unsigned row)
{
    unsigned trait = trait_at(map, col, row, 1);

    return (trait & THUD_BOTTOM) && !(trait >> 8 & body->passes);
}

/* What a clear column comes to for a body that stops at ledges, and whose feet are flush with
 * `row`, which has no slope. */
static HELPER(thud_arm_ledge)
    __attribute__((noinline)) int meet_ledge(ThudBody *body, const ThudMap *map, unsigned side,
                                             unsigned col)
{
    unsigned row = (unsigned)(body->box.y + body->box.h) >> ROW_SHIFT;
    unsigned back = side == THUD_LEFT ? 1U : ~0U;
    unsigned behind = (unsigned)(body->box.w + THUD_CELL_W - 1) >> COL_SHIFT;
    unsigned cells;

    if (row == map->level.rows) return map->level.wrapping_edges & THUD_BOTTOM ? LINE_UNUSUAL : 0;

    /* It is a ledge if the first floor is not under that column, but is under the box behind it. */
    for (cells = 0; !is_floor(body, map, col, row); cells++, col += back)
        if (cells == behind) return LINE_CLEAR;
    if (!cells) return LINE_CLEAR;
    body->memory.hit_row = (ThudS16)(row - 1);
    return LINE_BLOCKS;
}

KERNEL(thud_arm_read_line)
int thud_arm_read_line(ThudBody *body, const ThudMap *map, unsigned side, unsigned line)
{
    const ThudBox *box = &body->box;
    unsigned down = side & THUD_X_SIDES;
    unsigned zones = 0;
    unsigned at;
    unsigned last;
    unsigned trait;
    int result = LINE_CLEAR;

    if (down) {
        at = (unsigned)box->y >> ROW_SHIFT;
        last = (unsigned)(box->y + box->h - 1) >> ROW_SHIFT;
    } else {
        at = (unsigned)box->x >> COL_SHIFT;
        last = (unsigned)(box->x + box->w - 1) >> COL_SHIFT;
    }
    if (line >= (down ? map->level.cols : map->level.rows)) {
        if (THUD_SLOPES && !side) return map->level.wrapping_edges & THUD_BOTTOM ? LINE_UNUSUAL : 0;
        if ((map->level.open_edges | map->level.wrapping_edges) & side) return LINE_UNUSUAL;
        *(down ? &body->memory.hit_row : &body->memory.support) = (ThudS16)at;
        return LINE_BLOCKS;
    }
#if THUD_SLOPES
    /* The cell under the feet counts only if it is a slope. */
    if (down && (unsigned)(box->y + box->h) >> ROW_SHIFT != last && last + 1 < map->level.rows)
        last++;
#endif
    do {
        trait = trait_at(map, down ? line : at, down ? at : line, 1);
        if (!trait) continue;
#if THUD_SLOPES
        if (trait & THUD_ANY_SLOPE) return LINE_UNUSUAL;
        if (result || !side || (down && (int)(at << ROW_SHIFT) == box->y + box->h)) continue;
#endif
        zones |= trait >> 8;
        if ((trait & side) && !(trait >> 8 & body->passes)) {
            *(down ? &body->memory.hit_row : &body->memory.support) = (ThudS16)at;
            result = LINE_BLOCKS;
            /* A slope further along a row may make a hill of this cell. */
            if (!THUD_SLOPES || down) break;
        }
    } while (++at <= last);
    body->zones = (ThudZones)(body->zones | zones);
    if (body->ledges && down && !result && body->vy >= 0 &&
        !((box->y + box->h) & (THUD_CELL_H - 1)))
        return meet_ledge(body, map, side, line);
    return result;
}

KERNEL(thud_arm_survey) void thud_arm_survey(ThudBody *body, const ThudMap *map)
{
    const ThudBox *box = &body->box;
    unsigned first_col = (unsigned)box->x >> COL_SHIFT;
    unsigned last_col = (unsigned)(box->x + box->w - 1) >> COL_SHIFT;
    unsigned row = (unsigned)box->y >> ROW_SHIFT;
    unsigned last_row = (unsigned)(box->y + box->h - 1) >> ROW_SHIFT;
    unsigned met = 0;
    unsigned col;

    if (IS_PLAIN(map)) {
        const ThudU8 *cells = map->plain_cells + row * map->plain_cols;

        do {
            for (col = first_col; col <= last_col; col++)
                if (cells[col] > THUD_KIND_SOLID) met |= trait_at(map, col, row, 0);
            cells += map->plain_cols;
        } while (++row <= last_row);
    } else if (map->level.traits) {
        do {
            col = first_col;
            do met |= trait_at(map, col, row, 0);
            while (++col <= last_col);
        } while (++row <= last_row);
    }
    body->zones = (ThudZones)(met >> 8);
#if THUD_SLOPES
    body->state &= (ThudU8)~THUD_NEAR_SLOPE;
    if ((met & THUD_ANY_SLOPE) || (!((box->y + box->h) & (THUD_CELL_H - 1)) &&
                                   thud_arm_read_line(body, map, 0, last_row + 1)))
        body->state |= THUD_NEAR_SLOPE;
#endif
}

#if THUD_EDITS
KERNEL(thud_arm_catch_up) int thud_arm_catch_up(ThudBody *body, const ThudMap *map)
{
    const ThudBox *box = &body->box;
    const ThudChange *change;
    unsigned revision = body->memory.revision;
    int left = (box->x >> COL_SHIFT) - 1;
    int right = (box->x + box->w + THUD_CELL_W - 1) >> COL_SHIFT;
    int top = (box->y >> ROW_SHIFT) - 1;
    int bottom = (box->y + box->h + THUD_CELL_H - 1) >> ROW_SHIFT;

    if (body->seen != map || body->memory.era != map->era ||
        map->revision - revision > THUD_CHANGES_KEPT)
        return 0;
#if THUD_SLOPES
    if (body->state & THUD_NEAR_SLOPE) {
        const ThudHill *hill = &body->memory.hill;

        /* No surface is more than a row from the one beside it. */
        left = hill->first;
        right = hill->last;
        top = (hill->ground >> ROW_SHIFT) - (right - left) - 2;
        if (top > hill->sky) top = hill->sky;
        bottom = (hill->ground >> ROW_SHIFT) + right - left + 1;
    }
#endif
    /* It remembers no cell that is past a wrapping edge. */
    while (revision != map->revision) {
        change = &map->changes[THUD_CHANGE_OF(++revision)];
        if (change->col >= left && change->col <= right && change->row >= top &&
            change->row <= bottom)
            return 0;
    }
    body->memory.revision = (ThudU16)revision;
    return 1;
}
#endif

#if THUD_SLOPES
KERNEL(thud_arm_prepare) int thud_arm_prepare(ThudBody *body, const ThudMap *map, unsigned axes)
{
    const ThudBox *box = &body->box;

#if THUD_EDITS
    if (thud_arm_catch_up(body, map)) return -1;
#endif
    if (!THUD_REMEMBERS(body, map)) {
        if ((box->x | box->y | (map->width - box->x - box->w) | (map->height - box->y - box->h)) <
            0)
            return thud_arm_hand_over(body, map, axes);
        /* A live map's traits may have changed since it was opened. */
        if (map->plain_cols && (map->level.traits[0] || map->level.traits[1] != THUD_SOLID))
            return thud_arm_hand_over(body, map, axes);
        body->state &= THUD_FRESH | THUD_HIT_SLOPE;
        body->seen = map; /* the assembly forgets a live one after the move */
#if THUD_EDITS
        body->memory.revision = map->revision;
        body->memory.era = map->era;
#endif
        thud_arm_survey(body, map);
#if THUD_SLOPES
        if ((body->state & THUD_NEAR_SLOPE) && !thud_arm_find_hill(body, map))
            return thud_arm_hand_over(body, map, axes);
#endif
    }
    return -1;
}
#endif

__attribute__((used, noinline)) int thud_arm_hand_over(ThudBody *body, const ThudMap *map,
                                                       unsigned axes)
{
    int blocked;

    THUD_FORGET(body);
    if (axes == THUD_X_SIDES)
        blocked = thud_move_x_c(body, map);
    else if (axes == THUD_Y_SIDES)
        blocked = thud_move_y_c(body, map);
    else
        blocked = thud_move_c(body, map);
    THUD_FORGET(body);
    return blocked;
}

#endif
