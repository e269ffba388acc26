/* This game's options, read by the library and the game alike. thud/config.h lists them all. */
#ifndef THUD_OPTIONS_H
#define THUD_OPTIONS_H

/* #define THUD_CELL_W 16 */
/* #define THUD_SLOPES 1 */
/* #define THUD_EDITS 1 */
/* #define THUD_BANKS 1 */
/* #define THUD_DEBUG 1 */

#endif
