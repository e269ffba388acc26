/* The fields of each controller's settings, in order: FIELD(name, least, most). */
#ifndef SETTINGS_H
#define SETTINGS_H

#define PLATFORMER_SETTINGS(FIELD)                                                                 \
    FIELD(jump_speed, 0, 64 * 256)                                                                 \
    FIELD(gravity, 0, 32 * 256)                                                                    \
    FIELD(max_fall, 1, 64 * 256)                                                                   \
    FIELD(jump_cut, 0, 64 * 256)                                                                   \
    FIELD(run_speed, 0, 64 * 256)                                                                  \
    FIELD(run_accel, 0, 32 * 256)                                                                  \
    FIELD(run_friction, 0, 32 * 256)                                                               \
    FIELD(air_accel, 0, 32 * 256)                                                                  \
    FIELD(air_friction, 0, 32 * 256)                                                               \
    FIELD(climb_speed, 0, 4 * 256)                                                                 \
    FIELD(wall_slide, 0, 64 * 256)                                                                 \
    FIELD(wall_kick, 0, 64 * 256)                                                                  \
    FIELD(coyote_frames, 0, 254)                                                                   \
    FIELD(buffer_frames, 0, 254)                                                                   \
    FIELD(corner, 0, 16)                                                                           \
    FIELD(air_jumps, 0, 255)                                                                       \
    FIELD(wall_jumps, 0, 255)                                                                      \
    FIELD(kick_frames, 0, 255)

#define TOPDOWN_SETTINGS(FIELD)                                                                    \
    FIELD(speed, 0, 64 * 256)                                                                      \
    FIELD(accel, 0, 64 * 256)                                                                      \
    FIELD(friction, 0, 64 * 256)                                                                   \
    FIELD(normalise, 0, 1)                                                                         \
    FIELD(nudge, 0, 16)

#endif
