#include "thud_platformer.h"

ThudS16 thud_platformer_find(const ThudPlatformer THUD_FAR *hero, ThudS16 x, ThudS16 y,
                             ThudTrait bits)
{
    ThudU8 cols;

    cols = THUD_COLS_OF(hero->puppet.map, x, hero->puppet.body->box.w);
    for (x = THUD_CELL_LEFT(hero->puppet.map, x); cols; cols--) {
        if (thud_platformer_trait(hero, x, y) & bits) return x;
        x = (ThudS16)((ThudU16)x + THUD_SIZE_X(hero->puppet.map));
    }
    return THUD_NOWHERE;
}
