#include "thud/topdown.h"
#include "thud_memory.h"

static const ThudTopdownSettings defaults = THUD_TOPDOWN_DEFAULTS;

void thud_topdown_defaults(ThudTopdownSettings *settings)
{
    thud_copy(settings, &defaults, sizeof defaults);
}
