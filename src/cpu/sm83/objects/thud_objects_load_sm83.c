/* thud_objects_load.c in SM83 assembly, for its size. */
#include "thud_objects.h"

#if THUD_KERNEL_OBJECTS_LOAD

#include "thud_objects_sm83.h"

static __at(sizeof(ThudSpawner)) char SPAWNER_BYTES;
static __at(sizeof(ThudSpawn)) char SPAWN_SIZE;
OFFSET(SPAWN_W, ThudSpawn, w);
OFFSET(SPAWN_TYPE, ThudSpawn, type);
OFFSET(WIDEST, ThudSpawner, widest);
OFFSET(CURSOR, ThudSpawner, cursor);
OFFSET(FIRST, ThudSpawner, first);
FIRST_FIELD(ThudSpawner, again);
FOLLOWS(ThudSpawner, cursor_mark, cursor);
FOLLOWS(ThudSpawner, first_mark, cursor_mark);
FOLLOWS(ThudSpawner, end_mark, first_mark);
FOLLOWS(ThudSpawner, count, first);
FOLLOWS(ThudObjects, spawn_near, spawner);

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_objects_load.inc"
    __endasm;
}
/* clang-format on */

#endif
