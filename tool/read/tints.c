#include "read/tints.h"

#include <string.h>

#include "base/text.h"

static bool parse_argb(const char *text, uint32_t *argb)
{
    int64_t number;
    text += *text == '#';
    if ((strlen(text) != 6 && strlen(text) != 8) || !parse_integer(text, 16, &number)) return false;
    *argb = (uint32_t)number | (strlen(text) == 6 ? 0xFF000000U : 0);
    return true;
}

void editor_background(Document *document, const char *text)
{
    uint32_t argb = 0;
    document->has_background = parse_argb(text, &argb) && argb >> 24;
    document->background = argb & 0xFFFFFF;
}

uint32_t editor_shade(uint32_t outer, const char *tint)
{
    uint32_t argb, kept = 0;
    if (!parse_argb(tint, &argb)) return outer;
    for (int shift = 0; shift < 32; shift += 8)
        kept |= ((argb >> shift & 0xFF) * (~outer >> shift & 0xFF) + 127) / 255 << shift;
    return ~kept;
}
