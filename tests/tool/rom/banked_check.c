/* Reads every cell of a converted level that spans ROM banks. ../rules.mk draws its pattern. */
#include <thud/thud.h>

#include "pattern.h"

static ThudMap map;

int main(void)
{
    ThudS16 col;
    ThudS16 row;
    ThudU8 kind;

    thud_map_open(&map, &pattern);
    for (row = 0; row < PATTERN_ROWS; row++) {
        kind = (ThudU8)(row % 7);
        for (col = 0; col < PATTERN_COLS; col++) {
            if (thud_cell_kind(&map, col, row) != kind) return 1;
            kind = (ThudU8)(kind == 6 ? 0 : kind + 1);
        }
    }
    return 0;
}
