/* Recorded input, and how the hero was set up for it. docs/examples.md describes the format. */
#ifndef REPLAY_H
#define REPLAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_SETTINGS = 32, MAX_REPLAY_FRAMES = 1000000 };

/* A field of the controller's settings that is not left at its default. */
typedef struct ReplaySetting {
    const char *name;
    int value;
} ReplaySetting;

typedef struct Replay {
    uint8_t *buttons; /* the PAD_ bits of each frame; the caller frees it */
    size_t frames;
    int ending; /* the OUTCOME_ that the last frame must have, or -1 for any */

    bool topdown;
    int box_w, box_h; /* 0 unless given */
    bool has_start;
    int start_x, start_y;
    ReplaySetting settings[MAX_SETTINGS];
    size_t setting_count;
} Replay;

/* The names of the OUTCOME_ values. */
extern const char *const outcome_names[3];

/* A bad file ends the program with its name, the line and the cause. */
void replay_read(Replay *replay, const char *path);

#endif
