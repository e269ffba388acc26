/* thud_objects_spawn.c in SM83 assembly. */
#include "thud_objects.h"

#if THUD_CPU_SM83

#include "thud_objects_sm83.h"

static __at(sizeof(ThudSpawn)) char SPAWN_SIZE;
OFFSET(SPAWN_TYPE, ThudSpawn, type);
OFFSET(BEFORE, ThudSpawner, before);
OFFSET(RIGHT, ThudSpawner, right);
OFFSET(END_MARK, ThudSpawner, end_mark);
FIRST_FIELD(ThudSpawner, again);
FOLLOWS(ThudSpawner, window, again);
FOLLOWS(ThudSpawner, before, window);
FOLLOWS(ThudSpawner, right, before);
FOLLOWS(ThudSpawner, widest, right);
FOLLOWS(ThudSpawner, cursor_mark, cursor);
FOLLOWS(ThudSpawner, first_mark, cursor_mark);
FOLLOWS(ThudSpawner, end_mark, first_mark);
_Static_assert(THUD_SPAWN_WAITING == 0, "marks");

static ThudU8 *limit; /* scratch: the end of the marks */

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
