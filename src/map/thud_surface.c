#include "thud_surface.h"

const ThudSurface THUD_ROM *thud_surface_of(const ThudSurface THUD_ROM *table, ThudKind kind)
{
    if (!table) table = thud_standard_surfaces;
    for (; table->kind != THUD_KIND_OUTSIDE; table++)
        if (table->kind == kind) return table;
    return 0;
}
