#include "thud/platformer.h"

static const ThudPlatformerSettings defaults = THUD_PLATFORMER_DEFAULTS;

/* Not thud_copy(), which may be in another bank than the table. */
void thud_platformer_defaults(ThudPlatformerSettings *settings)
{
    volatile ThudU8 *to; /* volatile, or a compiler would call memcpy() */
    ThudU8 i;

    to = (volatile ThudU8 *)settings;
    for (i = 0; i < sizeof(ThudPlatformerSettings); i++)
        to[i] = ((const ThudU8 THUD_ROM *)&defaults)[i];
}
