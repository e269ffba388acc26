/* A ROM that is played through the emulator's pad, a frame of the game at a time. */
#ifndef RUN_H
#define RUN_H

#include "console.h"
#include "emu/emu.h"

typedef struct Run {
    const char *rom;
    Emu *emu;
    ConsoleLog log; /* as the last frame left it */
    size_t late;    /* frames of the screen that were dropped for it */
} Run;

/* Holds the buttons until the game has finished that frame. Returns whether it was on the screen
 * all along. */
bool run_frame(Run *run, size_t frame, unsigned buttons);

/* Fails unless the log gives that line of the desktop's trace. */
void run_require(const Run *run, size_t frame, const char *expected);

#endif
