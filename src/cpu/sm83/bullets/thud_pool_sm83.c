/* Taking and freeing slots in SM83 assembly. */
#include "thud/pool.h"

#if THUD_CPU_SM83

#define POOL_USED 7
#define AT(field, offset) _Static_assert(__builtin_offsetof(ThudPool, field) == (offset), #field)
AT(capacity, 0);
AT(count, 1);
AT(end, 2);
AT(used, POOL_USED);

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_pool.inc"
    __endasm;
}
/* clang-format on */

#endif
