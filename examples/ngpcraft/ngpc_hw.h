/* All that the drop-in takes from a game. NgpCraft's template has a header of this name too. */
#ifndef NGPC_HW_H
#define NGPC_HW_H

typedef unsigned char u8;
typedef signed char s8;
typedef unsigned short u16;
typedef signed short s16;
typedef unsigned long u32;
typedef signed long s32;

#endif
