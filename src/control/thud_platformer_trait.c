#include "thud_platformer.h"

ThudTrait thud_platformer_trait(const ThudPlatformer THUD_FAR *hero, ThudS16 x, ThudS16 y)
{
    const ThudMap *map;
    ThudTrait trait;

    map = hero->puppet.map;
    trait = thud_cell_trait(map, THUD_COL(map, x), THUD_ROW(map, y));
    if (THUD_TRAIT_ZONES(trait) && (THUD_TRAIT_ZONES(trait) & hero->puppet.body->passes))
        return (ThudTrait)(trait & 0xFF00U);
    return trait;
}
