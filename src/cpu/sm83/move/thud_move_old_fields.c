/* Copies what the map knows into the order that the mover reads it. */
#include "thud_grid.h"

#if THUD_SM83_MOVER

void thud_old_edits(ThudMap *map)
{
    map->old_solid_kind = map->solid_kind;
#if THUD_EDITS
    map->old_edited_first = map->edited_first;
    map->old_edited_span = map->edited_span;
#endif
}

void thud_old_open(ThudMap *map)
{
#if THUD_BANKS
    map->old_band_mask = map->band_mask * THUD_CELL_W + (THUD_CELL_W - 1);
    map->old_band_low = (ThudU8)map->old_band_mask & (256 - THUD_CELL_W);
#endif
    map->old_height_low = (ThudU8)map->height;
    map->old_width_low = (ThudU8)map->width;
    map->old_stride = map->stride;
    map->old_last_kind = map->last_kind;
    map->old_traits = map->traits;
    thud_old_edits(map);
}

#endif
