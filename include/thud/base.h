/* Integer types, the version, sides, flips and the assert hook: what every other header needs. */
#ifndef THUD_BASE_H
#define THUD_BASE_H

#include "thud/config.h"
#include "thud/cpu.h"

#define THUD_VERSION "0.2.0"

#ifdef __cplusplus
#define THUD_BEGIN_C extern "C" {
#define THUD_END_C }
#else
#define THUD_BEGIN_C
#define THUD_END_C
#endif

THUD_BEGIN_C

/* Several SDKs own u8 and uint8_t, and some have no stdint.h. */
typedef unsigned char ThudU8;
typedef signed char ThudS8;
typedef unsigned short ThudU16;
typedef signed short ThudS16;

/* Zero or non-zero; never compare one with TRUE. */
typedef ThudU8 ThudBool;

/* A set of a box's sides. Y grows downward. */
typedef ThudU8 ThudSides;
#define THUD_LEFT 1
#define THUD_RIGHT 2
#define THUD_TOP 4
#define THUD_BOTTOM 8
#define THUD_ALL_SIDES 15

/* How a sprite is drawn: 0, or either or both of these. */
typedef ThudU8 ThudFlips;
#define THUD_FLIP_X 1 /* left and right exchanged */
#define THUD_FLIP_Y 2 /* upside down */

#if THUD_DEBUG
/* The game defines this. It should show the message and not return. */
void thud_assert_failed(const char THUD_ROM *message);
#define THUD_ASSERT(condition, message) ((condition) ? (void)0 : thud_assert_failed(message))
#else
#define THUD_ASSERT(condition, message) ((void)0)
#endif

/* Private: while `thud bank` has Thud's code in a switched bank, a table in another is unreadable.
 */
#if THUD_DEBUG && THUD_GAME_BOY
extern const ThudBool thud_code_is_banked;
#define THUD_ASSERT_MAPPED(pointer, what)                                                          \
    THUD_ASSERT(!thud_code_is_banked || ((ThudU16)(pointer)&0xC000U) != 0x4000U,                   \
                what " must be in bank 0 or RAM")
#else
#define THUD_ASSERT_MAPPED(pointer, what) ((void)0)
#endif

THUD_END_C

#endif
