/* Field offsets for the kernels of the platformer. */
#ifndef THUD_PLATFORMER_SM83_H
#define THUD_PLATFORMER_SM83_H

#include "thud_ask_rows.h"
#include "thud_fields_sm83.h"
#include "thud_platformer.h"

OFFSET(HERO_STATE, ThudPlatformer, state);
OFFSET(HERO_FACING, ThudPlatformer, facing);
OFFSET(HERO_BLOCKED, ThudPlatformer, blocked);
OFFSET(HERO_STUNNED, ThudPlatformer, stunned);
OFFSET(HERO_BUFFER, ThudPlatformer, buffer);
OFFSET(HERO_KICK, ThudPlatformer, kick);
OFFSET(HERO_WALL_GRACE, ThudPlatformer, wall_grace);
OFFSET(HERO_GRACE, ThudPlatformer, grace);
OFFSET(HERO_JUMPING, ThudPlatformer, jumping);
OFFSET(HERO_PERCHED, ThudPlatformer, perched);
OFFSET(HERO_BARE, ThudPlatformer, bare);
OFFSET(HERO_AIR_JUMPS, ThudPlatformer, air_jumps);
OFFSET(HERO_WALL_JUMPS, ThudPlatformer, wall_jumps);
OFFSET(HERO_HELD, ThudPlatformer, held);
OFFSET(HERO_WALL, ThudPlatformer, wall);
OFFSET(HERO_WALLS_EDITED, ThudPlatformer, walls_edited);
OFFSET(HERO_REVISION, ThudPlatformer, revision);
OFFSET(HERO_FEET, ThudPlatformer, feet);
OFFSET(HERO_FROM_FY, ThudPlatformer, from_fy);
OFFSET(HERO_FROM_X, ThudPlatformer, from_x);
OFFSET(HERO_FROM_Y, ThudPlatformer, from_y);
OFFSET(HERO_OFF_CENTRE, ThudPlatformer, off_centre);
OFFSET(HERO_BARE_AT, ThudPlatformer, bare_revision);
OFFSET(HERO_PUPPET, ThudPlatformer, puppet);
FIRST_FIELD(ThudPlatformer, settings);
FOLLOWS(ThudPlatformer, buffer, stunned);
FOLLOWS(ThudPlatformer, kick, buffer);
FOLLOWS(ThudPlatformer, wall_grace, kick);
FOLLOWS(ThudPlatformer, grace, wall_grace);
FOLLOWS(ThudPlatformer, jumping, grace);
FOLLOWS(ThudPlatformer, perched, jumping);
FOLLOWS(ThudPlatformer, bare, perched);
FOLLOWS(ThudPlatformer, air_jumps, bare);
FOLLOWS(ThudPlatformer, wall_jumps, air_jumps);
FOLLOWS(ThudPlatformer, from_y, from_x);
FOLLOWS(ThudPlatformer, from_fy, from_y);
FOLLOWS(ThudPlatformer, bare_x, bare_revision);
FOLLOWS(ThudPlatformer, bare_feet, bare_x);

OFFSET(BODY_SLOPES, ThudBody, slopes);
#if THUD_SM83_MOVER && THUD_SLOPES
OFFSET(BODY_NEARBY, ThudBody, memory.nearby);
#endif
FOLLOWS(ThudBody, vy, box);
FOLLOWS(ThudBody, fy, vy);
FIRST_FIELD(ThudBody, seen);
#if THUD_KERNEL_CELL
OFFSET(MAP_COLS, ThudMap, cols);
#endif
OFFSET(MAP_HEIGHT, ThudMap, height);
OFFSET(MAP_CONSTANT, ThudMap, level.constant);
OFFSET(MAP_WRAPPING_EDGES, ThudMap, level.wrapping_edges);
#if THUD_EDITS
OFFSET(MAP_REVISION, ThudMap, revision);
OFFSET(MAP_WALLS_EDITED, ThudMap, walls_edited);
OFFSET(MAP_CHANGES, ThudMap, changes);
#if THUD_SM83_MOVER
FIRST_FIELD(ThudMap, revision);
#endif
#endif

FIRST_FIELD(ThudPuppet, body);
FOLLOWS(ThudPuppet, map, body);
FOLLOWS(ThudPuppet, actor, map);
FOLLOWS(ThudPuppet, calls, actor);
OFFSET(CALLS_SHOVE, ThudActorCalls, shove);
OFFSET(CALLS_TOUCHING, ThudActorCalls, touching);
OFFSET(CALLS_DROP, ThudActorCalls, drop);
FIRST_FIELD(ThudActorCalls, move);

OFFSET(JUMP_SPEED, ThudPlatformerSettings, jump_speed);
OFFSET(MAX_FALL, ThudPlatformerSettings, max_fall);
OFFSET(JUMP_CUT, ThudPlatformerSettings, jump_cut);
OFFSET(RUN_SPEED, ThudPlatformerSettings, run_speed);
OFFSET(RUN_ACCEL, ThudPlatformerSettings, run_accel);
OFFSET(RUN_FRICTION, ThudPlatformerSettings, run_friction);
OFFSET(CLIMB_SPEED, ThudPlatformerSettings, climb_speed);
OFFSET(WALL_SLIDE, ThudPlatformerSettings, wall_slide);
OFFSET(WALL_KICK, ThudPlatformerSettings, wall_kick);
OFFSET(COYOTE_FRAMES, ThudPlatformerSettings, coyote_frames);
OFFSET(BUFFER_FRAMES, ThudPlatformerSettings, buffer_frames);
OFFSET(CORNER, ThudPlatformerSettings, corner);
OFFSET(AIR_JUMPS, ThudPlatformerSettings, air_jumps);
OFFSET(WALL_JUMPS, ThudPlatformerSettings, wall_jumps);
OFFSET(KICK_FRAMES, ThudPlatformerSettings, kick_frames);
FIRST_FIELD(ThudPlatformerSettings, jump_speed);
FOLLOWS(ThudPlatformerSettings, gravity, jump_speed);
FOLLOWS(ThudPlatformerSettings, max_fall, gravity);
FOLLOWS(ThudPlatformerSettings, run_friction, run_accel);
FOLLOWS(ThudPlatformerSettings, air_accel, run_friction);
FOLLOWS(ThudPlatformerSettings, air_friction, air_accel);

#endif
