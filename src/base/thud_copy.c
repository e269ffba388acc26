#include "thud_memory.h"

void thud_copy(void THUD_FAR *to, const void THUD_ROM *from, ThudU8 size)
{
    /* Volatile, or a compiler would call memcpy(). */
    while (size) {
        size--;
        ((volatile ThudU8 THUD_FAR *)to)[size] = ((const ThudU8 THUD_ROM *)from)[size];
    }
}
