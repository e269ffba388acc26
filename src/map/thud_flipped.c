/* What a 16-bit entry's flip bits do to its trait. */
#include "thud_stored.h"

#if THUD_HAS_FLIPS

static ThudTrait flip(ThudTrait trait, ThudU16 sides, ThudU16 slope_flag)
{
    ThudU16 stopped;

    if (trait & THUD_SLOPE_HIGH) return (ThudTrait)(trait ^ slope_flag);
    stopped = trait & sides;
    return (ThudTrait)(stopped && stopped != sides ? trait ^ sides : trait);
}

ThudTrait thud_flipped(const ThudMap *map, ThudTrait trait, ThudU16 entry)
{
    if (entry & map->level.flip_x_bit) trait = flip(trait, THUD_LEFT | THUD_RIGHT, THUD_SLOPE_LEFT);
    if (entry & map->level.flip_y_bit)
        trait = flip(trait, THUD_TOP | THUD_BOTTOM, THUD_SLOPE_CEILING);
    return trait;
}

#endif
