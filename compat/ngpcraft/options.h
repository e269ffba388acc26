/* How Thud is built inside an NgpCraft game, on the console and on a desktop alike: a byte for each
 * 8x8 tile, and no slopes, edits or banks. */
#ifndef THUD_OPTIONS_H
#define THUD_OPTIONS_H

#ifndef THUD_DESKTOP
#define THUD_DESKTOP 0
#endif

#endif
