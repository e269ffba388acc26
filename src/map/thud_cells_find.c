#include "thud_scan.h"

ThudBool thud_cells_find(ThudCells *cells, const ThudMap *map, ThudKind wanted)
{
    ThudKind kind;

    while (thud_cells_next(cells, map)) {
        kind = cells->cell.kind;
        if (!THUD_WANTS_ZONES(wanted)) {
            if (kind == wanted) return 1;
        } else if (kind < map->level.kinds && map->level.traits &&
                   (THUD_TRAIT_ZONES(map->level.traits[kind]) & wanted) != 0) {
            return 1;
        }
    }
    return 0;
}
