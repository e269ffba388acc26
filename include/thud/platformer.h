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

/* The default of each setting, for a hero about 16 px tall at 60 frames a second. */
#define THUD_DEFAULT_JUMP_PIXELS 40
#define THUD_DEFAULT_JUMP_FRAMES 20
#define THUD_DEFAULT_MAX_FALL 1024   /* 4 px */
#define THUD_DEFAULT_JUMP_CUT 320    /* 1.25 px */
#define THUD_DEFAULT_RUN_SPEED 384   /* 1.5 px */
#define THUD_DEFAULT_RUN_ACCEL 40    /* full speed in 10 frames */
#define THUD_DEFAULT_RUN_FRICTION 56 /* at rest in 7 */
#define THUD_DEFAULT_AIR_ACCEL 28
#define THUD_DEFAULT_AIR_FRICTION 12
#define THUD_DEFAULT_CLIMB_SPEED 256 /* 1 px */
#define THUD_DEFAULT_WALL_SLIDE 0
#define THUD_DEFAULT_WALL_KICK 448 /* 1.75 px */
#define THUD_DEFAULT_COYOTE_FRAMES 5
#define THUD_DEFAULT_BUFFER_FRAMES 5
#define THUD_DEFAULT_CORNER 3
#define THUD_DEFAULT_AIR_JUMPS 0
#define THUD_DEFAULT_WALL_JUMPS 0
#define THUD_DEFAULT_KICK_FRAMES 8

/* An initialiser with a jump and a pace of its own, and the defaults for the rest. */
#define THUD_PLATFORMER_FEEL(jump_pixels, jump_frames, max_fall, jump_cut, run_speed, run_accel,   \
                             run_friction, air_accel, air_friction)                                \
    {                                                                                              \
        THUD_JUMP(jump_pixels, jump_frames), (max_fall), (jump_cut), (run_speed), (run_accel),     \
            (run_friction), (air_accel), (air_friction), THUD_DEFAULT_CLIMB_SPEED,                 \
            THUD_DEFAULT_WALL_SLIDE, THUD_DEFAULT_WALL_KICK, THUD_DEFAULT_COYOTE_FRAMES,           \
            THUD_DEFAULT_BUFFER_FRAMES, THUD_DEFAULT_CORNER, THUD_DEFAULT_AIR_JUMPS,               \
            THUD_DEFAULT_WALL_JUMPS, THUD_DEFAULT_KICK_FRAMES                                      \
    }

/* Initialisers to start from. Every one jumps 40 px, so a level suits them all. */
#define THUD_PLATFORMER_DEFAULTS                                                                   \
    THUD_PLATFORMER_FEEL(THUD_DEFAULT_JUMP_PIXELS, THUD_DEFAULT_JUMP_FRAMES,                       \
                         THUD_DEFAULT_MAX_FALL, THUD_DEFAULT_JUMP_CUT, THUD_DEFAULT_RUN_SPEED,     \
                         THUD_DEFAULT_RUN_ACCEL, THUD_DEFAULT_RUN_FRICTION,                        \
                         THUD_DEFAULT_AIR_ACCEL, THUD_DEFAULT_AIR_FRICTION)
/* Hangs in the air, falls gently and steers freely there. */
#define THUD_PLATFORMER_FLOATY THUD_PLATFORMER_FEEL(40, 30, 512, 256, 320, 24, 24, 24, 8)
/* Starts, stops and turns within three frames, in the air too, and a tap is a small hop. */
#define THUD_PLATFORMER_TIGHT THUD_PLATFORMER_FEEL(40, 16, 1024, 128, 448, 160, 224, 160, 160)
/* Slow to get going, quick to fall, and committed to a jump once it has begun. */
#define THUD_PLATFORMER_HEAVY THUD_PLATFORMER_FEEL(40, 16, 1536, 768, 384, 20, 48, 8, 2)
/* Builds up a high speed and skids. */
#define THUD_PLATFORMER_FAST THUD_PLATFORMER_FEEL(40, 20, 1280, 384, 768, 20, 20, 20, 4)

/* THUD_PLATFORMER_DEFAULTS at run time. */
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
    ThudU8 buffer, kick, wall_grace, grace, jumping;
    ThudBool perched; /* on a ladder's top that has no shape */
    ThudBool bare;    /* down is held, and there is no ladder below */
    ThudU8 air_jumps, wall_jumps;
    ThudButtons held;
    ThudSides wall;
    ThudU8 feet;            /* the low byte of where the last update left them */
    ThudS16 from_x, from_y; /* where its last move began */
    ThudU8 from_fy;
    ThudU8 walls_edited; /* this and the next are the map's, at the last update */
    ThudU16 revision;
    ThudS16 off_centre;                      /* from from_x to its place on the ladder */
    ThudU8 bare_revision, bare_x, bare_feet; /* low bytes: they tell one frame from the next */
    ThudBool keeping; /* moves.h: it has not been inited since it kept a lift's speed */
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
