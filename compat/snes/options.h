/* The options of this folder, for the library and the game alike. thud/config.h lists them all. */
#ifndef THUD_OPTIONS_H
#define THUD_OPTIONS_H

/* SNES maps have 16-bit cells, and `thud convert` writes bytes unless it is told. */
#ifndef THUD_LAYOUT
#define THUD_LAYOUT 0 /* THUD_LAYOUT_ANY */
#endif

/* OpenSNES's pointers reach beyond the first 8 KB of RAM only with its FAR. */
#if defined(__OPENSNES__) && !defined(THUD_FAR)
#include <snes/types.h>
#ifdef FAR
#define THUD_FAR FAR
#endif
#endif

#endif
