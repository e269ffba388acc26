#include "thud_bytes.h"

ThudTrait thud_bytes_met(const ThudU8 THUD_ROM *cells, ThudIndex first, ThudU16 stride,
                         ThudU16 cols, ThudU16 rows, const ThudTrait THUD_ROM *traits,
                         ThudU16 kinds)
{
    ThudTrait met;
    ThudU16 kind;
    ThudIndex at;

    met = 0;
    for (;;) {
        at = first + cols;
        while (at != first) {
            at--;
            kind = cells[at];
            if (kind && kind < kinds) met |= traits[kind];
        }
        rows--;
        if (!rows) return met;
        first += stride;
    }
}
