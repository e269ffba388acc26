/* The desktop has no screen, and runs the game under the name game_main. Its pad is replayer.c or
 * pilot.c, which also have device_wait() and device_finish(). */
#ifndef DESKTOP_H
#define DESKTOP_H

#include "device.h"

/* Given the program's one argument, before the game starts. */
void desktop_begin(const char *path);

/* What was last given to console_note() and console_watch(). */
extern ThudU16 desktop_last_note;
extern const ThudMap *desktop_map;

#endif
