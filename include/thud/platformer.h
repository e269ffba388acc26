/* A side-view hero, driven by buttons: left and right run, jump jumps, up and down climb, and down
 * with jump drops through a one-way floor. docs/controllers.md has the rules. */
#ifndef THUD_PLATFORMER_H
#define THUD_PLATFORMER_H

#include "thud/control.h"

THUD_BEGIN_C

/* Speeds are pixels a frame, 0 to 64, and accelerations are pixels a frame each frame, 0 to 32. */
typedef struct ThudPlatformerSettings {
    ThudFix jump_speed, gravity; /* THUD_JUMP() gives both */
    ThudFix max_fall;            /* above 0 */
    ThudFix jump_cut;            /* letting go of jump slows the rise to this */
    ThudFix run_speed;
    ThudFix run_accel, run_friction; /* on the ground, with a direction held and without */
    ThudFix air_accel, air_friction; /* the same in the air */
    ThudFix climb_speed;             /* at most 4; 0 ignores ladders */
    ThudFix wall_slide;              /* fastest fall when pressing on a wall; 0 for no slide */
    ThudFix wall_kick;               /* sideways speed of a wall jump */
    ThudU8 coyote_frames; /* 0 to 254: a jump still works after leaving a ledge or wall */
    ThudU8 buffer_frames; /* 0 to 254: an early press waits for the landing */
    ThudU8 corner;        /* 0 to 16: pixels that a head is eased round a corner */
    ThudU8 air_jumps;     /* between landings; 1 is a double jump */
    ThudU8 wall_jumps;    /* between landings; 255 is no limit */
    ThudU8 kick_frames;   /* left and right are ignored after a wall jump */
} ThudPlatformerSettings;

/* Initialisers for jump_speed and gravity: a held jump rises exactly `pixels` (1 to 255), and peaks
 * after `frames` (8 to 120, whose square is at most 500 times `pixels`). The peak is on that very
 * frame while frames^3 is under 1,000 times `pixels`, and near it beyond. */
#define THUD_JUMP(pixels, frames) THUD_JUMP_SPEED(pixels, frames), THUD_JUMP_GRAVITY(pixels, frames)
#define THUD_JUMP_GRAVITY(pixels, frames) ((ThudFix)THUD_JUMP_PULL(256U * (pixels), frames))
#define THUD_JUMP_SPEED(pixels, frames)                                                            \
    ((ThudFix)THUD_JUMP_LAUNCH(256U * (pixels), THUD_JUMP_PULL(256U * (pixels), frames),           \
                               THUD_JUMP_RISE(256U * (pixels), frames)))

/* Private. In 16 unsigned bits: the gravity, how many frames a jump under it really rises for, and
 * the speed whose steps over those frames add up to the height. */
#define THUD_JUMP_PULL(height, frames) (((height) / (frames)*2U + (frames) / 2U) / (frames))
#define THUD_JUMP_RISE(height, frames)                                                             \
    (((height) / (frames)*2U / THUD_JUMP_PULL(height, frames) + (frames) + 1U) / 2U)
#define THUD_JUMP_LAUNCH(height, pull, rise)                                                       \
    (((height)-1U) / (rise) + 1U + ((pull) * ((rise)-1U) + 1U) / 2U)

/* An initialiser for a hero about 16 px tall at 60 frames a second, and the same at run time. */
#define THUD_PLATFORMER_DEFAULTS                                                                   \
    {                                                                                              \
        THUD_JUMP(40, 20), 1024, 320, 384, 40, 56, 28, 12, 256, 0, 448, 5, 5, 3, 0, 0, 8           \
    }
void thud_platformer_defaults(ThudPlatformerSettings *settings);

/* States. */
#define THUD_IN_AIR 0
#define THUD_ON_GROUND 1
#define THUD_ON_LADDER 2
#define THUD_ON_WALL 3 /* sliding down the wall that it faces */

/* What an update did, for sounds and dust. */
typedef ThudU8 ThudEvents;
#define THUD_JUMPED 0x01      /* in any way */
#define THUD_AIR_JUMPED 0x02  /* with THUD_JUMPED */
#define THUD_WALL_JUMPED 0x04 /* with THUD_JUMPED */
#define THUD_LANDED 0x08
#define THUD_DROPPED 0x10

typedef struct ThudPlatformer {
    const ThudPlatformerSettings THUD_ROM *settings; /* may change between updates */
    ThudU8 state;                                    /* read-only */
    ThudSides facing;  /* THUD_LEFT or THUD_RIGHT; the game may set it */
    ThudSides blocked; /* read-only: by the last update's move */
    ThudU8 stunned;    /* read-only: frames of knockback left */

    /* Private. */
    ThudU8 buffer, kick, wall_grace, grace, jumping, air_jumps, wall_jumps;
    ThudButtons held;
    ThudSides wall;
    ThudU8 from_fy;
    ThudS16 from_y, ladder_x;
    ThudBox bare; /* where it last stood and found no ladder below */
    ThudU16 bare_revision;
    ThudPuppet puppet;
} ThudPlatformer;

/* Takes charge of a body, or of an actor that has been added to its solids. The settings are not
 * copied. It starts in the air, facing right. Init it again after teleporting the body. Whether the
 * body passes THUD_ZONE_LADDER is the controller's to set. */
void thud_platformer_init(ThudPlatformer THUD_FAR *hero,
                          const ThudPlatformerSettings THUD_ROM *settings, ThudBody THUD_FAR *body,
                          const ThudMap *map);
void thud_platformer_init_actor(ThudPlatformer THUD_FAR *hero,
                                const ThudPlatformerSettings THUD_ROM *settings,
                                ThudActor THUD_FAR *actor);

/* One frame: sets the body's velocity and moves it. */
ThudEvents thud_platformer_update(ThudPlatformer THUD_FAR *hero, ThudButtons buttons) THUD_HOT;

/* Throws the hero, off a ladder too, and ignores the buttons for that many frames. With 0 frames it
 * is a spring, or the bounce off an enemy's head. Each speed is within 64 px a frame. */
void thud_platformer_knock(ThudPlatformer THUD_FAR *hero, ThudFix vx, ThudFix vy, ThudU8 frames);

THUD_END_C

#endif
