/* The desktop has no screen, and runs the game under the name game_main. Its pad is replayer.c,
 * pilot.c or rambler.c, which also have device_wait() and device_finish(). */
#ifndef DESKTOP_H
#define DESKTOP_H

#include "device.h"

/* Given the program's first argument, before the game starts. The rest end with a null. */
void desktop_begin(const char *path);
extern char **desktop_arguments;

/* What was last given to console_note() and console_watch(). */
extern ThudU16 desktop_last_note;
extern const ThudMap *desktop_map;

/* Where the linker puts a program's variables. A copy of them is a state of the game. */
extern char __data_start[], _end[];
#define STATE_BYTES ((size_t)(_end - __data_start))

#endif
