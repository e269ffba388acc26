#include "thud_surface.h"

#if !THUD_KERNEL_SURFACE_OF

const ThudSurface THUD_ROM *thud_surface_of(const ThudSurface THUD_ROM *table, ThudKind kind)
{
    ThudKind listed;

    THUD_ASSERT_MAPPED(table, "a table of surfaces");
    if (!table) table = thud_standard_surfaces;
    for (listed = table->kind; listed != THUD_KIND_OUTSIDE; listed = table->kind) {
        if (listed == kind) return table;
        table++;
    }
    return 0;
}

#endif
