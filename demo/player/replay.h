/* Recorded input, and how the hero was set up for it. docs/replays.md describes the format. */
#ifndef REPLAY_H
#define REPLAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_REPLAY_FRAMES = 1000000, NEWEST_REPLAY = 2 };

typedef struct ReplaySetting {
    const char *name;
    const char *member; /* of HeroSettings */
    int least, most;
    const char *part; /* the name of the HERO_ part that it needs, unless it is 0 */
} ReplaySetting;

typedef struct ReplayController {
    const char *name;
    const char *part;
    const ReplaySetting *settings[NEWEST_REPLAY]; /* what each version added, or null */
} ReplayController;

/* Something done to the sandbox's hero, once `frame` frames have been played. */
typedef struct ReplayChange {
    size_t frame;
    const ReplaySetting *setting; /* the one that becomes a; or null, and then... */
    const char *action;           /* ...the name of a HERO_ change that takes a and b */
    int a, b;
} ReplayChange;

typedef struct ReplayLift {
    int room, w, h, speed, wait;
    bool is_one_way, is_loop;
    size_t first_point, point_count;
} ReplayLift;

typedef struct ReplayPoint {
    int x, y;
} ReplayPoint;

typedef struct Replay {
    uint8_t *buttons; /* the PAD_ bits of each frame */
    size_t frames;
    int ending; /* the OUTCOME_ that the last frame must have, or -1 for any */
    bool has_goal;
    int goal_x, goal_y; /* where the last frame must leave the hero */

    int version;
    const ReplayController *controller;
    int box_w, box_h; /* 0 unless given before the first frame */
    bool has_start;
    int start_x, start_y;
    int room;      /* to start in; -1 unless given before the first frame */
    int last_room; /* the highest that any line names */
    bool is_open[UINT8_MAX + 1];
    ReplayLift *lifts;
    ReplayPoint *points;
    size_t lift_count, point_count;
    ReplayChange *changes;
    size_t change_count;
} Replay;

/* The names of the OUTCOME_ values. */
extern const char *const outcome_names[3];

/* A bad file ends the program with its name, the line and the cause. */
void replay_read(Replay *replay, const char *path);
void replay_free(Replay *replay);

#endif
