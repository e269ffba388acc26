/* Which kernels this compiler gets. Private: every name here may change. */
#ifndef THUD_CPU_H
#define THUD_CPU_H

#include "thud/config.h"

#if THUD_KERNELS && defined(__SDCC_sm83)
#define THUD_CPU_SM83 1
#else
#define THUD_CPU_SM83 0
#endif

#if THUD_KERNELS && defined(__GNUC__) && defined(__ARM_ARCH_4T__) && !THUD_DESKTOP
#define THUD_CPU_ARM7 1
#else
#define THUD_CPU_ARM7 0
#endif

#if THUD_KERNELS && THUD_W65816
#define THUD_CPU_W65816 1
#else
#define THUD_CPU_W65816 0
#endif

/* The 65816's kernels for the layers above the mover, which know cc65 and 816-tcc alone. */
#if THUD_CPU_W65816 && !defined(__OPENSNES__)
#define THUD_W65816_LAYERS 1
#else
#define THUD_W65816_LAYERS 0
#endif

/* THUD_HOT follows the prototype of a function that has a kernel.
 * THUD_IWRAM(name) precedes the definition of one that runs as ARM code in the GBA's IWRAM. */
#if THUD_CPU_SM83
#define THUD_HOT __sdcccall(1)
#define THUD_IWRAM(name)
#elif THUD_CPU_ARM7
#define THUD_HOT __attribute__((long_call))
#define THUD_IWRAM(name) __attribute__((section(".iwram." #name), target("arm")))
#else
#define THUD_HOT
#define THUD_IWRAM(name)
#endif

/* The SM83 mover reads square cells of 8 or 16 pixels, a byte each or in metatiles. */
#if THUD_CPU_SM83 && THUD_CELL_W == THUD_CELL_H && (THUD_CELL_W == 8 || THUD_CELL_W == 16) &&      \
    (THUD_LAYOUT == THUD_LAYOUT_BYTES || THUD_LAYOUT == THUD_LAYOUT_METATILES)
#define THUD_SM83_MOVER 1
#else
#define THUD_SM83_MOVER 0
#endif

/* Whether a kernel stands in for the portable mover: wholly, or handing it the rare cases. */
#define THUD_KERNEL_NONE 0
#define THUD_KERNEL_WHOLE 1
#define THUD_KERNEL_PARTIAL 2
#if THUD_SM83_MOVER
#define THUD_MOVER_KERNEL THUD_KERNEL_WHOLE
#elif THUD_CPU_W65816
#define THUD_MOVER_KERNEL THUD_KERNEL_PARTIAL
#elif THUD_CPU_ARM7 && THUD_CELL_W && THUD_LAYOUT != THUD_LAYOUT_ANY && !defined(THUD_BANK_SWITCH)
#define THUD_MOVER_KERNEL THUD_KERNEL_PARTIAL
#else
#define THUD_MOVER_KERNEL THUD_KERNEL_NONE
#endif

#endif
