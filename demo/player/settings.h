/* The sandbox's settings, as FIELD(name, member of HeroSettings, least, most, part). The part is
 * what a ROM must link once that setting is other than 0. */
#ifndef SETTINGS_H
#define SETTINGS_H

#define SPEED(pixels) ((pixels)*256)

/* These two are all that version 1 of a replay has. */
#define PLATFORMER_SETTINGS(FIELD)                                                                 \
    FIELD(jump_speed, platformer.jump_speed, 0, SPEED(64), PLATFORMER)                             \
    FIELD(gravity, platformer.gravity, 0, SPEED(32), PLATFORMER)                                   \
    FIELD(max_fall, platformer.max_fall, 1, SPEED(64), PLATFORMER)                                 \
    FIELD(jump_cut, platformer.jump_cut, 0, SPEED(64), PLATFORMER)                                 \
    FIELD(run_speed, platformer.run_speed, 0, SPEED(64), PLATFORMER)                               \
    FIELD(run_accel, platformer.run_accel, 0, SPEED(32), PLATFORMER)                               \
    FIELD(run_friction, platformer.run_friction, 0, SPEED(32), PLATFORMER)                         \
    FIELD(air_accel, platformer.air_accel, 0, SPEED(32), PLATFORMER)                               \
    FIELD(air_friction, platformer.air_friction, 0, SPEED(32), PLATFORMER)                         \
    FIELD(climb_speed, platformer.climb_speed, 0, SPEED(4), PLATFORMER)                            \
    FIELD(wall_slide, platformer.wall_slide, 0, SPEED(64), PLATFORMER)                             \
    FIELD(wall_kick, platformer.wall_kick, 0, SPEED(64), PLATFORMER)                               \
    FIELD(coyote_frames, platformer.coyote_frames, 0, 254, PLATFORMER)                             \
    FIELD(buffer_frames, platformer.buffer_frames, 0, 254, PLATFORMER)                             \
    FIELD(corner, platformer.corner, 0, 16, PLATFORMER)                                            \
    FIELD(air_jumps, platformer.air_jumps, 0, 255, PLATFORMER)                                     \
    FIELD(wall_jumps, platformer.wall_jumps, 0, 255, PLATFORMER)                                   \
    FIELD(kick_frames, platformer.kick_frames, 0, 255, PLATFORMER)

#define TOPDOWN_SETTINGS(FIELD)                                                                    \
    FIELD(speed, topdown.speed, 0, SPEED(64), TOPDOWN)                                             \
    FIELD(accel, topdown.accel, 0, SPEED(64), TOPDOWN)                                             \
    FIELD(friction, topdown.friction, 0, SPEED(64), TOPDOWN)                                       \
    FIELD(normalise, topdown.normalise, 0, 1, TOPDOWN)                                             \
    FIELD(nudge, topdown.nudge, 0, 16, TOPDOWN)

#define GRID_SETTINGS(FIELD)                                                                       \
    FIELD(speed, grid.speed, 1, SPEED(64), GRID)                                                   \
    FIELD(turn_frames, grid.turn_frames, 0, 254, GRID)                                             \
    FIELD(buffer_frames, grid.buffer_frames, 0, 254, GRID)                                         \
    FIELD(square, square, 4, 128, GRID)

#define DASH_SETTINGS(FIELD)                                                                       \
    FIELD(dash, on.dash, 0, 1, DASH)                                                               \
    FIELD(dash_speed, dash.speed, SPEED(1) / 4, SPEED(64), NOTHING)                                \
    FIELD(dash_distance, dash.distance, 1, 255, NOTHING)                                           \
    FIELD(dash_cooldown, dash.cooldown, 0, 255, NOTHING)                                           \
    FIELD(dash_eight_ways, dash.eight_ways, 0, 1, NOTHING)

#define SURFACE_SETTINGS(FIELD)                                                                    \
    FIELD(surfaces, on.surfaces, 0, 1, SURFACES)                                                   \
    FIELD(ice_grip, ice_grip, 0, 16, NOTHING)                                                      \
    FIELD(belt_speed, belt_speed, 0, SPEED(16), NOTHING)                                           \
    FIELD(surface_kind, own.kind, 0, 255, NOTHING)                                                 \
    FIELD(surface_grip, own.grip, 0, 16, NOTHING)                                                  \
    FIELD(surface_pace, own.pace, 0, 16, NOTHING)                                                  \
    FIELD(surface_belt_x, own.belt_x, SPEED(-16), SPEED(16), NOTHING)

#define TOPDOWN_MOVE_SETTINGS(FIELD)                                                               \
    DASH_SETTINGS(FIELD)                                                                           \
    SURFACE_SETTINGS(FIELD)                                                                        \
    FIELD(surface_belt_y, own.belt_y, SPEED(-16), SPEED(16), NOTHING)

#define PLATFORMER_MOVE_SETTINGS(FIELD)                                                            \
    DASH_SETTINGS(FIELD)                                                                           \
    FIELD(air_dashes, dash.air_dashes, 0, 255, NOTHING)                                            \
    FIELD(run_button, on.run, 0, 1, RUN)                                                           \
    FIELD(run_button_speed, run.speed, 0, SPEED(64), NOTHING)                                      \
    FIELD(run_button_accel, run.accel, 0, SPEED(32), NOTHING)                                      \
    FIELD(crouch, on.crouch, 0, 1, CROUCH)                                                         \
    FIELD(crouch_speed, crouch.speed, 0, SPEED(64), NOTHING)                                       \
    FIELD(crouch_height, crouch.height, 1, 255, NOTHING)                                           \
    FIELD(float, on.floating, 0, 1, FLOAT)                                                         \
    FIELD(float_speed, floating.speed, 0, SPEED(64), NOTHING)                                      \
    FIELD(float_frames, floating.frames, 0, 255, NOTHING)                                          \
    FIELD(swim, on.swim, 0, 1, SWIM)                                                               \
    FIELD(swim_speed, swim.speed, 0, SPEED(16), NOTHING)                                           \
    FIELD(swim_accel, swim.accel, 1, SPEED(16), NOTHING)                                           \
    FIELD(swim_sink, swim.sink, SPEED(-16), SPEED(16), NOTHING)                                    \
    FIELD(swim_stroke, swim.stroke, 0, SPEED(16), NOTHING)                                         \
    SURFACE_SETTINGS(FIELD)                                                                        \
    FIELD(surface_spring, own.spring, 0, SPEED(16), NOTHING)                                       \
    FIELD(surface_slick, own.flags, 0, 1, NOTHING)                                                 \
    FIELD(momentum, on.momentum, 0, 1, MOMENTUM)                                                   \
    FIELD(enter_gaps, on.gaps, 0, 1, OPENINGS)                                                     \
    FIELD(enter_holes, on.holes, 0, 2, OPENINGS)                                                   \
    FIELD(push_x, push_x, SPEED(-16), SPEED(16), PUSH)                                             \
    FIELD(push_y, push_y, SPEED(-16), SPEED(16), PUSH)

#endif
