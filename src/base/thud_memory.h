/* In place of libc, and of assigning a struct. */
#ifndef THUD_MEMORY_H
#define THUD_MEMORY_H

#include "thud/base.h"

/* A null pointer is all zeros on every CPU that Thud runs on. */
void thud_zero(void THUD_FAR *memory, ThudU16 size);

void thud_copy(void THUD_FAR *to, const void THUD_ROM *from, ThudU8 size);

#endif
