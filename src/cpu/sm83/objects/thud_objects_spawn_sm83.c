/* thud_objects_spawn.c in SM83 assembly. */
#include "thud_objects.h"

#if THUD_CPU_SM83

#include "thud_objects_sm83.h"

static __at(sizeof(ThudSpawn)) char SPAWN_SIZE;
OFFSET(SPAWN_TYPE, ThudSpawn, type);
OFFSET(BEFORE, ThudSpawner, before);
OFFSET(RIGHT, ThudSpawner, right);
OFFSET(CURSOR, ThudSpawner, cursor);
OFFSET(FIRST_MARK, ThudSpawner, first_mark);
OFFSET(END_MARK, ThudSpawner, end_mark);
FIRST_FIELD(ThudSpawner, again);
FOLLOWS(ThudSpawner, window, again);
FOLLOWS(ThudSpawner, before, window);
FOLLOWS(ThudSpawner, widest, right);
FOLLOWS(ThudSpawner, cursor_mark, cursor);
_Static_assert(THUD_SPAWN_WAITING == 0, "marks");

static ThudU8 *limit; /* scratch for one walk through the spawns */

/* clang-format off */
void thud_spawn_near(ThudObjects *objects) __naked
{
    (void)objects;
    __asm
#include "thud_fields.inc"
#include "thud_objects_spawn.inc"
    __endasm;
}
/* clang-format on */

#endif
