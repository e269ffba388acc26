#include "thud/platformer.h"
#include "thud_memory.h"

static const ThudPlatformerSettings defaults = THUD_PLATFORMER_DEFAULTS;

void thud_platformer_defaults(ThudPlatformerSettings *settings)
{
    thud_copy(settings, &defaults, sizeof defaults);
}
