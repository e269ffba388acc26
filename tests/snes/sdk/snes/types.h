/* All that the object engine needs of an SDK's snes/types.h. */
#ifndef SDK_TYPES_H
#define SDK_TYPES_H

typedef unsigned char u8;
typedef unsigned short u16;
typedef signed short s16;

#endif
