/* Which kernels this compiler gets. Private: every name here may change. */
#ifndef THUD_CPU_H
#define THUD_CPU_H

#include "thud/config.h"

/* With or without kernels: code that maps a bank must itself be in bank 0. */
#ifdef __SDCC_sm83
#define THUD_GAME_BOY 1
#else
#define THUD_GAME_BOY 0
#endif

/* With or without kernels: a function reaches only 255 bytes of its stack. */
#ifdef __65816__
#define THUD_SMALL_STACK 1
#else
#define THUD_SMALL_STACK 0
#endif

/* With or without kernels: the compiler multiplies in a loop, and reaches a static variable faster
 * than one on its stack. */
#if defined(__SDCC) || defined(__CC65__)
#define THUD_8_BIT 1
#else
#define THUD_8_BIT 0
#endif

/* With or without kernels: >> is known to round a negative int down. */
#if defined(__SDCC) || (defined(__GNUC__) && !defined(__OPENSNES__))
#define THUD_SIGNED_SHIFTS 1
#else
#define THUD_SIGNED_SHIFTS 0
#endif

#if THUD_KERNELS && THUD_GAME_BOY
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
 * THUD_IWRAM(module, name) precedes the definition of one that is ARM code in the GBA's IWRAM, if
 * the option THUD_IWRAM_module is 1. */
#if THUD_CPU_SM83
#define THUD_HOT __sdcccall(1)
#define THUD_IWRAM(module, name)
#elif THUD_CPU_ARM7
#define THUD_HOT __attribute__((long_call))
#define THUD_IWRAM(module, name) THUD_IWRAM_IF(THUD_IWRAM_##module, name)
#define THUD_IWRAM_IF(option, name) THUD_IWRAM_PASTE(option, name)
#define THUD_IWRAM_PASTE(option, name) THUD_IWRAM_##option(name)
#define THUD_IWRAM_0(name)
#define THUD_IWRAM_1(name) __attribute__((section(".iwram." #name), target("arm")))
#else
#define THUD_HOT
#define THUD_IWRAM(module, name)
#endif

/* Precedes a static function that is not to be folded into a caller in IWRAM. */
#if THUD_CPU_ARM7
#define THUD_IN_ROM __attribute__((noinline))
#else
#define THUD_IN_ROM
#endif

/* Follows the prototype and the definition of a C function that a kernel calls. */
#if THUD_CPU_SM83
#define THUD_FOR_KERNEL THUD_HOT
#else
#define THUD_FOR_KERNEL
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

/* One macro for each routine that a kernel replaces, or each thing that one needs kept. Portable
 * files test these, and never a CPU. */

/* For a routine whose C checks preconditions, and so stays in a debug build. */
#define THUD_SM83_UNCHECKED (THUD_CPU_SM83 && !THUD_DEBUG)

/* base */
#define THUD_KERNEL_ZERO (THUD_CPU_SM83 || THUD_W65816_LAYERS)

/* map */
#define THUD_KERNEL_CELL THUD_SM83_MOVER
#define THUD_KERNEL_CELL_SET THUD_SM83_MOVER
#define THUD_KERNEL_CELLS (THUD_SM83_MOVER && !THUD_DEBUG) /* the C has the checks */
#define THUD_KERNEL_CELL_TAKE THUD_KERNEL_CELLS
#define THUD_KERNEL_SURFACE_OF THUD_SM83_UNCHECKED
#define THUD_KERNEL_WATCH THUD_SM83_MOVER
#define THUD_KERNEL_EDGES THUD_SM83_MOVER
#define THUD_KERNEL_MAP_FILL THUD_SM83_MOVER
#define THUD_KERNEL_MAP_OPENED THUD_CPU_W65816
#define THUD_MAP_KEEPS_PLAIN_CELLS THUD_CPU_ARM7
#define THUD_MAP_KEEPS_ROW_STARTS (THUD_8_BIT && !THUD_SM83_MOVER) /* which keeps its own */
#define THUD_KERNEL_READS_CELLS (THUD_CPU_SM83 || THUD_CPU_ARM7 || THUD_CPU_W65816)

/* move */
#define THUD_KERNEL_EMBEDDED THUD_SM83_MOVER
#define THUD_KERNEL_UNSTICK THUD_SM83_MOVER
#define THUD_KERNEL_TOUCHING THUD_SM83_MOVER
#define THUD_KERNEL_GROUND_KIND THUD_SM83_MOVER
#define THUD_KERNEL_FLOOR_AHEAD (THUD_SM83_MOVER && !THUD_DEBUG) /* the C has the checks */
#define THUD_KERNEL_RESIZE (THUD_SM83_MOVER && !THUD_DEBUG)
#define THUD_KERNEL_COLUMN (THUD_SM83_MOVER && !THUD_DEBUG) /* with thud_blocker and thud_drop */
#define THUD_KERNEL_HILL THUD_KERNEL_COLUMN
#define THUD_KERNEL_MOVE_BY THUD_SM83_MOVER
#define THUD_KERNEL_CALLS_CHECKED_MOVE (THUD_SM83_MOVER || THUD_CPU_W65816)
#define THUD_KERNEL_HANDS_OVER_TO_CHECK THUD_CPU_W65816
#define THUD_BODY_KEEPS_HILL (THUD_CPU_ARM7 && THUD_SLOPES)
#define THUD_BODY_KEEPS_TRACK                                                                      \
    (THUD_SM83_MOVER && THUD_SLOPES && THUD_CELL_W == 8 && THUD_LAYOUT == THUD_LAYOUT_BYTES)
#define THUD_KERNEL_BODY_COPY THUD_SM83_MOVER
#define THUD_KERNEL_BODY_INIT (THUD_SM83_MOVER && !THUD_DEBUG) /* the C has the checks */

/* ray */
#define THUD_KERNEL_RAY THUD_SM83_MOVER
#define THUD_KERNEL_RAY_CALLS_C THUD_W65816_LAYERS

/* shapes */
#define THUD_KERNEL_OVERLAP (THUD_CPU_SM83 || THUD_W65816_LAYERS)
#define THUD_KERNEL_OVERLAP_RECT THUD_CPU_SM83

/* pairs */
#define THUD_KERNEL_CONTACTS THUD_SM83_UNCHECKED
#define THUD_KERNEL_PAIRS_INIT THUD_SM83_UNCHECKED
#define THUD_KERNEL_PAIRS_TABLE THUD_SM83_UNCHECKED
#define THUD_KERNEL_PAIRS_AXIS THUD_CPU_SM83
#define THUD_KERNEL_PAIRS_MEMBERS THUD_SM83_UNCHECKED
#define THUD_KERNEL_CONTACTS_MATCH THUD_CPU_SM83
#define THUD_KERNEL_PAIRS_SOME (THUD_CPU_SM83 || THUD_CPU_ARM7)
#define THUD_KERNEL_PAIRS_FIND (THUD_CPU_SM83 || THUD_CPU_ARM7 || THUD_W65816_LAYERS)
#define THUD_KERNEL_PAIRS_SORT (THUD_CPU_SM83 || THUD_CPU_ARM7 || THUD_W65816_LAYERS)
/* These two have time for too few boxes to gain by bands. */
#define THUD_PAIRS_BANDS (!THUD_CPU_SM83 && !THUD_W65816_LAYERS)
#define THUD_PAIRS_BANDS_ON_DEMAND THUD_CPU_ARM7
#define THUD_PAIRS_AREAS_ON_DEMAND THUD_CPU_SM83
#define THUD_PAIRS_KEEP_LONE THUD_CPU_SM83
#define THUD_PAIRS_GAP_IN_SLOT THUD_CPU_ARM7

/* bullets */
#define THUD_KERNEL_ANGLE_MATH THUD_CPU_SM83
#define THUD_KERNEL_ANGLE_TO THUD_CPU_SM83
#define THUD_KERNEL_POOL THUD_CPU_SM83
#define THUD_KERNEL_BULLET_ADVANCE THUD_CPU_SM83
#define THUD_KERNEL_BULLET_EXPIRE THUD_CPU_SM83
#define THUD_KERNEL_BULLETS_AIM THUD_SM83_UNCHECKED
#define THUD_KERNEL_BULLETS_TARGET THUD_CPU_SM83
#define THUD_BULLETS_KEEP_SIEVE THUD_CPU_SM83
#define THUD_KERNEL_BULLET_SETTLE THUD_CPU_SM83
#define THUD_KERNEL_BULLET_WALLS THUD_CPU_SM83
#define THUD_KERNEL_BULLETS_FIRE THUD_SM83_UNCHECKED
#define THUD_KERNEL_BULLETS_FLY (THUD_CPU_SM83 || THUD_CPU_ARM7 || THUD_W65816_LAYERS)
#define THUD_BULLETS_LANES_ON_DEMAND THUD_SM83_UNCHECKED
#define THUD_KERNEL_BULLETS_FLY_SWEPT THUD_CPU_SM83
#define THUD_KERNEL_BULLET_KILL THUD_CPU_SM83
#define THUD_KERNEL_BULLETS_NEWS (THUD_CPU_SM83 || THUD_CPU_ARM7)

/* solids */
#define THUD_KERNEL_ACTOR_DROP THUD_CPU_SM83
#define THUD_KERNEL_ACTOR_MOVE (THUD_CPU_SM83 || THUD_W65816_LAYERS)
#define THUD_KERNEL_ACTOR_SEARCH (THUD_CPU_SM83 || THUD_W65816_LAYERS)
#define THUD_KERNEL_ACTOR_SHOVE (THUD_CPU_SM83 || THUD_W65816_LAYERS)
#define THUD_KERNEL_ACTOR_SLOPES THUD_SM83_MOVER
#define THUD_KERNEL_SOLIDS_LIST (THUD_SM83_MOVER && !THUD_DEBUG)
#define THUD_KERNEL_BODY_FLY (THUD_CPU_SM83 || THUD_W65816_LAYERS)
#define THUD_KERNEL_BODY_SLIDE (THUD_CPU_SM83 || THUD_W65816_LAYERS)

/* objects */
#define THUD_KERNEL_OBJECT_AWAY THUD_CPU_SM83
#define THUD_KERNEL_OBJECT_FOLLOW THUD_SM83_UNCHECKED
#define THUD_KERNEL_OBJECT_LIFE THUD_CPU_SM83
#define THUD_KERNEL_OBJECT_SLOT THUD_CPU_SM83
#define THUD_KERNEL_OBJECT_PAIRED THUD_SM83_UNCHECKED
#define THUD_KERNEL_OBJECTS_COLLIDE (THUD_SM83_UNCHECKED || THUD_W65816_LAYERS)
#define THUD_OBJECTS_KEEP_RULES THUD_CPU_SM83
#define THUD_OBJECTS_PASS_ON_STACK THUD_CPU_SM83
#define THUD_KERNEL_OBJECTS_INIT THUD_SM83_UNCHECKED
#define THUD_KERNEL_OBJECTS_LOAD THUD_SM83_UNCHECKED
#define THUD_KERNEL_OBJECTS_DRAW (THUD_CPU_SM83 || THUD_W65816_LAYERS)
#define THUD_KERNEL_SPAWN_CREATE THUD_CPU_SM83
#define THUD_KERNEL_OBJECTS_SPAWN THUD_W65816_LAYERS
#define THUD_KERNEL_OBJECTS_UPDATE (THUD_CPU_SM83 || THUD_W65816_LAYERS)
#define THUD_KERNEL_OBJECTS_WINDOW (THUD_CPU_SM83 || THUD_W65816_LAYERS)

/* control */
#define THUD_KERNEL_CAMERA_INIT THUD_SM83_UNCHECKED
#define THUD_KERNEL_CAMERA_FOLLOW (THUD_CPU_SM83 || THUD_W65816_LAYERS)
#define THUD_KERNEL_STEPPER (THUD_CPU_SM83 && !THUD_DEBUG)
#define THUD_KERNEL_STEPPER_STEP THUD_SM83_MOVER
#define THUD_KERNEL_TOPDOWN THUD_CPU_SM83
#define THUD_KERNEL_TOPDOWN_NUDGE THUD_SM83_MOVER
#define THUD_KERNEL_PLATFORMER THUD_CPU_SM83
#define THUD_KERNEL_PLATFORMER_INIT THUD_SM83_UNCHECKED
#define THUD_KERNEL_PLATFORMER_FREE THUD_SM83_MOVER
#define THUD_KERNEL_MOVES THUD_SM83_MOVER
#define THUD_KERNEL_PLATFORMER_CELLS (THUD_CPU_SM83 && THUD_CELL_W != 0)

#endif
