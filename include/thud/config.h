/* Build options. Set them with -D for the library and the game alike, or put them in a header
 * and name it in THUD_CONFIG_FILE. docs/options.md has what each one costs. */
#ifndef THUD_CONFIG_H
#define THUD_CONFIG_H

#ifdef THUD_CONFIG_FILE
#include THUD_CONFIG_FILE
#endif

/* 1 on a desktop, where every option defaults to on and levels describe themselves. */
#ifndef THUD_DESKTOP
#if defined(__65816__) || defined(__OPENSNES__)
#define THUD_DESKTOP 0 /* both SNES compilers also define their host's name */
#elif defined(__linux__) || defined(__APPLE__) || defined(_WIN32) || defined(__wasm__) ||          \
    defined(__FreeBSD__) || defined(__OpenBSD__) || defined(__NetBSD__)
#define THUD_DESKTOP 1
#else
#define THUD_DESKTOP 0
#endif
#endif

/* Cell size in pixels: 4, 8, 16, 32, 64 or 128, as a bare number. 0 reads both from the level. */
#ifndef THUD_CELL_W
#if THUD_DESKTOP
#define THUD_CELL_W 0
#else
#define THUD_CELL_W 8
#endif
#endif
#ifndef THUD_CELL_H
#define THUD_CELL_H THUD_CELL_W
#endif

/* How cells are stored; level.h describes each layout. */
#define THUD_LAYOUT_ANY 0 /* read from the level */
#define THUD_LAYOUT_BYTES 1
#define THUD_LAYOUT_WORDS 2
#define THUD_LAYOUT_SCREENBLOCKS 3
#define THUD_LAYOUT_BITS 4
#define THUD_LAYOUT_METATILES 5
#ifndef THUD_LAYOUT
#if THUD_DESKTOP
#define THUD_LAYOUT THUD_LAYOUT_ANY
#else
#define THUD_LAYOUT THUD_LAYOUT_BYTES
#endif
#endif

/* 1 makes slope cells collide. */
#ifndef THUD_SLOPES
#define THUD_SLOPES THUD_DESKTOP
#endif

/* 1 lets cells change while the level stays in ROM (edits.h). */
#ifndef THUD_EDITS
#define THUD_EDITS THUD_DESKTOP
#endif

/* 1 reads levels from banked ROM. The default switch is GBDK's on the Game Boy and does nothing
 * elsewhere. To replace it, define both THUD_BANK_NOW() and THUD_BANK_SWITCH(bank). */
#ifndef THUD_BANKS
#define THUD_BANKS THUD_DESKTOP
#endif

/* The address that the default switch writes a bank's number to, as a bare number. */
#ifndef THUD_BANK_REGISTER
#ifdef __TARGET_duck
#define THUD_BANK_REGISTER 0x0001 /* the Mega Duck */
#else
#define THUD_BANK_REGISTER 0x2000
#endif
#endif

/* 0 leaves ladders out of the platformer, which then ignores them. */
#ifndef THUD_LADDERS
#define THUD_LADDERS 1
#endif

/* 0 leaves out the platformer's drop through a one-way floor: down and jump is then a jump. */
#ifndef THUD_DROPS
#define THUD_DROPS 1
#endif

/* Targets that a set of bullets can have: a multiple of 8, from 8 to 128, as a bare number. Each 8
 * cost two bytes a bullet. */
#ifndef THUD_MAX_TARGETS
#define THUD_MAX_TARGETS 32
#endif

/* Bytes of the game's own in each bullet: 1 to 64, as a bare number. */
#ifndef THUD_BULLET_DATA
#define THUD_BULLET_DATA 4
#endif

/* With banks and slopes on the Game Boy, a ROM bank (1 to 255) for the slope code, to spare bank 0.
 * 0 leaves it there. */
#ifndef THUD_SLOPES_BANK
#define THUD_SLOPES_BANK 0
#endif

/* 0 builds the portable C alone: no assembly, and nothing in the GBA's IWRAM. */
#ifndef THUD_KERNELS
#define THUD_KERNELS 1
#endif

/* On the GBA, 0 leaves that part's busiest code in ROM, where it is slower but takes no IWRAM. */
#ifndef THUD_IWRAM_MOVER
#define THUD_IWRAM_MOVER 1
#endif
#ifndef THUD_IWRAM_PAIRS
#define THUD_IWRAM_PAIRS 1
#endif
#ifndef THUD_IWRAM_BULLETS
#define THUD_IWRAM_BULLETS 1
#endif
#ifndef THUD_IWRAM_OBJECTS
#define THUD_IWRAM_OBJECTS 1
#endif
#ifndef THUD_IWRAM_CONTROLLERS
#define THUD_IWRAM_CONTROLLERS 1
#endif

/* 1 on a SNES whose build also assembles src/cpu/w65816. docs/snes.md has each compiler's steps. */
#ifndef THUD_W65816
#ifdef __65816__
#define THUD_W65816 1
#else
#define THUD_W65816 0
#endif
#endif

/* 1 checks preconditions, and calls the game's thud_assert_failed() when one is broken. */
#ifndef THUD_DEBUG
#define THUD_DEBUG 0
#endif

/* Qualifiers for pointers to level data (ROM), and to anything that may live in a pool (FAR). */
#ifndef THUD_ROM
#define THUD_ROM
#endif
#ifndef THUD_FAR
#define THUD_FAR
#endif

#if (THUD_CELL_W == 0) != (THUD_CELL_H == 0)
#error "Thud: THUD_CELL_W and THUD_CELL_H must both be 0, or neither"
#endif
#if THUD_CELL_W != 0 &&                                                                            \
    (THUD_CELL_W < 4 || THUD_CELL_W > 128 || (THUD_CELL_W & (THUD_CELL_W - 1)) != 0 ||             \
     THUD_CELL_H < 4 || THUD_CELL_H > 128 || (THUD_CELL_H & (THUD_CELL_H - 1)) != 0)
#error "Thud: THUD_CELL_W and THUD_CELL_H must each be 4, 8, 16, 32, 64 or 128"
#endif
#if THUD_MAX_TARGETS < 8 || THUD_MAX_TARGETS > 128 || (THUD_MAX_TARGETS & 7) != 0
#error "Thud: THUD_MAX_TARGETS must be a multiple of 8, from 8 to 128"
#endif
#if THUD_BULLET_DATA < 1 || THUD_BULLET_DATA > 64
#error "Thud: THUD_BULLET_DATA must be 1 to 64"
#endif
#if THUD_LAYOUT < THUD_LAYOUT_ANY || THUD_LAYOUT > THUD_LAYOUT_METATILES
#error "Thud: THUD_LAYOUT must be one of the THUD_LAYOUT_ names"
#endif

#endif
