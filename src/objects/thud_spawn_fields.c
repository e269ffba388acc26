#include "thud/spawn.h"

#define STRIDE 8

/* Walking is quicker than an 8-bit CPU's division, and some compilers cannot subtract pointers. */
const void THUD_ROM *thud_spawn_fields(const ThudFields THUD_ROM *fields,
                                       const ThudSpawn THUD_ROM *spawn, ThudU8 type)
{
    const ThudSpawn THUD_ROM *at;
    const ThudU16 THUD_ROM *offset;
    ThudU16 left;

    THUD_ASSERT_MAPPED(fields, "an object's properties");
    if (!spawn || spawn->type != type) return 0;
    at = fields->spawns;
    offset = fields->offsets; /* SDCC 4.4.1 gets offsets[count - left] wrong */
    for (left = fields->count; left > STRIDE && at + STRIDE <= spawn; left -= STRIDE) {
        at += STRIDE;
        offset += STRIDE;
    }
    for (; left && at != spawn; left--) {
        at++;
        offset++;
    }
    THUD_ASSERT(left, "the spawn is not one of this level's");
    return (const ThudU8 THUD_ROM *)fields->records + *offset;
}
