#include "thud_bytes.h"

void thud_bytes_open(ThudMap *map, const ThudU8 THUD_ROM *cells, ThudU16 cols, ThudU16 rows,
                     const ThudTrait THUD_ROM *traits, ThudU16 kinds, ThudSides open_edges)
{
#if THUD_PLAIN_BYTES
    thud_level_init(&map->level, cells, cols, rows, traits, kinds);
    map->level.open_edges = open_edges;
    map->width = (ThudU16)(cols << THUD_SHIFT_X(map));
    map->height = (ThudU16)(rows << THUD_SHIFT_Y(map));
    map->stride = cols;
#if THUD_MAP_KEEPS_ROW_STARTS
    map->near_rows = 0;
#endif
    map->shift_x = THUD_SHIFT_X(map);
    map->shift_y = THUD_SHIFT_Y(map);
#else
    ThudLevel level;

    thud_level_init(&level, cells, cols, rows, traits, kinds);
    level.open_edges = open_edges;
    thud_map_open(map, &level);
#endif
}
