/* The quickest look at cells that are plain bytes. It needs no open map. */
#ifndef THUD_BYTES_H
#define THUD_BYTES_H

#include "thud/traits.h"

/* The traits of a block of cells, ORed together. `first` is the index of its top-left cell, and
 * cols and rows are 1 or more. Kind 0 counts as empty, and so does any from `kinds` on. */
ThudTrait thud_bytes_met(const ThudU8 THUD_ROM *cells, ThudU16 first, ThudU16 stride, ThudU16 cols,
                         ThudU16 rows, const ThudTrait THUD_ROM *traits, ThudU16 kinds);

#endif
