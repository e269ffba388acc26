#include "thud/level.h"

void thud_level_init(ThudLevel *level, const void THUD_ROM *cells, ThudU16 cols, ThudU16 rows,
                     const ThudTrait THUD_ROM *traits, ThudU16 kinds)
{
    level->cells = cells;
    level->traits = traits;
    level->metatiles = 0;
    level->bands = 0;
    level->cols = cols;
    level->rows = rows;
    level->kinds = kinds;
    level->kind_bits = 0x03FF;
    level->flip_x_bit = 0x0400;
    level->flip_y_bit = 0x0800;
#if THUD_CELL_W
    level->cell_w = THUD_CELL_W;
    level->cell_h = THUD_CELL_H;
#else
    level->cell_w = 8;
    level->cell_h = 8;
#endif
#if THUD_LAYOUT == THUD_LAYOUT_ANY
    level->layout = THUD_LAYOUT_BYTES;
#else
    level->layout = THUD_LAYOUT;
#endif
    level->band_shift = 0;
    level->open_edges = 0;
    level->wrapping_edges = 0;
    level->constant = 0;
}
