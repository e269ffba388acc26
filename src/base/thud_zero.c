#include "thud_memory.h"

#if !THUD_KERNEL_ZERO
void thud_zero(void THUD_FAR *memory, ThudU16 size)
{
    volatile ThudU8 THUD_FAR *byte; /* volatile, or a compiler would call memset() */

    for (byte = (volatile ThudU8 THUD_FAR *)memory; size; size--) *byte++ = 0;
}
#endif
