/* For the C files that check what the 65816 assembly takes for granted. */
#ifndef THUD_W65816_H
#define THUD_W65816_H

#include "thud/base.h"

#ifdef __OPENSNES__
#define THUD_OFFSET(type, field) __builtin_offsetof(type, field)
#else
#define THUD_OFFSET(type, field) ((ThudU16)(&((type *)0)->field))
#endif

/* These fail to compile unless the number is right. cc65 folds neither ?: nor &&. */
#define THUD_CHECK_OFFSET(type, field, offset)                                                     \
    typedef char type##_##field[1 - 2 * !!(THUD_OFFSET(type, field) - (offset))]
#define THUD_CHECK_SIZE(type, size) typedef char type##_size[1 - 2 * !!(sizeof(type) - (size))]

#endif
