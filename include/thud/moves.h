/* More moves for the platformer. A game turns on those that it wants, and links no others:
 *
 *     thud_moves_init(&moves, &hero);
 *     thud_moves_use_dash(&moves, &dash);
 *     events = thud_moves_update(&moves, buttons);    in place of thud_platformer_update()
 *
 * Settings are not copied. Null settings turn a move off again. Speeds are pixels a frame, and
 * accelerations pixels a frame each frame. docs/moves.md has the rules. */
#ifndef THUD_MOVES_H
#define THUD_MOVES_H

#include "thud/platformer.h"

THUD_BEGIN_C

typedef struct ThudRunSettings {
    ThudFix speed; /* 0 to 64: in place of run_speed */
    ThudFix accel; /* 0 to 32: in place of run_accel */
} ThudRunSettings;

typedef struct ThudCrouchSettings {
    ThudFix speed; /* 0 to 64: of a crawl; 0 stays put */
    ThudU8 height; /* 1 or more: of the crouched box */
} ThudCrouchSettings;

typedef struct ThudFloatSettings {
    ThudFix speed; /* 0 to 64: the fastest fall; 0 hovers */
    ThudU8 frames; /* between landings; 0 is no limit */
} ThudFloatSettings;

typedef struct ThudSwimSettings {
    ThudFix speed;  /* 0 to 16: toward the directions that are held */
    ThudFix accel;  /* above 0, to 16: every change of speed */
    ThudFix sink;   /* -16 to 16: with neither up nor down held; below 0 it rises */
    ThudFix stroke; /* 0 to 16: upward, from a press of jump */
} ThudSwimSettings;

/* Initialisers that suit THUD_PLATFORMER_DEFAULTS. THUD_DASH_DEFAULTS is in control.h. */
#define THUD_RUN_DEFAULTS /* 2.5 px */                                                             \
    {                                                                                              \
        THUD_FIX_ONE * 5 / 2, THUD_DEFAULT_RUN_ACCEL                                               \
    }
#define THUD_CROUCH_DEFAULTS /* 0.5 px, and 8 px tall */                                           \
    {                                                                                              \
        THUD_FIX_ONE / 2, 8                                                                        \
    }
#define THUD_FLOAT_DEFAULTS /* 0.5 px, for as long as jump is held */                              \
    {                                                                                              \
        THUD_FIX_ONE / 2, 0                                                                        \
    }
#define THUD_SWIM_DEFAULTS /* 1 px, reached in 12 frames; sinks at 0.5; a stroke is 1.75 */        \
    {                                                                                              \
        THUD_FIX_ONE, 22, THUD_FIX_ONE / 2, THUD_FIX_ONE * 7 / 4                                   \
    }

/* Which openings the hero enters. */
typedef ThudU8 ThudOpenings;
#define THUD_ENTER_GAPS 1       /* in a wall that it presses on */
#define THUD_ENTER_HOLES 2      /* in the floor, while down is held */
#define THUD_ENTER_EVERY_HOLE 4 /* whether or not down is held */

/* What the hero was doing in the last update, for its animation. */
typedef ThudU8 ThudDoing;
#define THUD_SWIMMING 0x04
#define THUD_CROUCHING 0x08
#define THUD_FLOATING 0x10
#define THUD_RUNNING 0x20
#define THUD_DASHING 0x40

/* More events, beside those of platformer.h. */
#define THUD_DASHED 0x20   /* a dash began */
#define THUD_SPRUNG 0x40   /* a spring threw it */
#define THUD_SPLASHED 0x80 /* it went into water, or came out */

struct ThudMoves;
typedef ThudU8 (*ThudMoveCall)(struct ThudMoves THUD_FAR *moves, ThudU8 bits); /* private */

typedef struct ThudMoves {
    ThudPlatformer THUD_FAR *hero;       /* read-only */
    const ThudSurface THUD_ROM *surface; /* read-only: underfoot, or null if that is plain */
    ThudDoing doing;                     /* read-only */

    /* Private. */
    ThudU8 due, uses, drifts, openings;
    ThudEvents events;
    ThudU8 start_x, end_x, end_y; /* low bytes, of the last update */
    ThudU8 ground_y;
    ThudS16 ground_x;
    ThudU8 ground_span, ground_revision;
    ThudU8 dashes, floated; /* since it last landed */
    ThudU8 cooldown;
    ThudSides dash_way;
    ThudU16 dash_left;
    ThudFix dash_speed;
    ThudU8 standing, crouched, stand_wait, stand_place;
    ThudKind last_kind;
    const ThudSurface THUD_ROM *last_surface;
    ThudFix push_x, push_y, kept, drift_x;

    const ThudDashSettings THUD_ROM *dash;
    const ThudRunSettings THUD_ROM *run;
    const ThudCrouchSettings THUD_ROM *crouch;
    const ThudFloatSettings THUD_ROM *floating;
    const ThudSwimSettings THUD_ROM *swim;
    const ThudSurface THUD_ROM *surfaces;
    ThudBool (*resize_actor)(ThudActor THUD_FAR *actor, ThudU8 w, ThudU8 h, ThudSides anchor);
    ThudMoveCall do_dash, do_run, do_crouch, do_float, do_swim;
    ThudMoveCall do_drift, do_tread, do_feel, do_momentum, do_openings;
} ThudMoves;

/* Gives a hero room for more moves, with none of them on. They stay on if the hero is inited again,
 * as after a teleport. */
void thud_moves_init(ThudMoves THUD_FAR *moves, ThudPlatformer THUD_FAR *hero);

/* One frame of the hero with its moves. Returns the events, as thud_platformer_update() does. */
ThudEvents thud_moves_update(ThudMoves THUD_FAR *moves, ThudButtons buttons) THUD_FOR_KERNEL;

/* A press of THUD_BUTTON_DASH dashes. */
void thud_moves_use_dash(ThudMoves THUD_FAR *moves, const ThudDashSettings THUD_ROM *settings);

/* Holding THUD_BUTTON_RUN raises the top speed. */
void thud_moves_use_run(ThudMoves THUD_FAR *moves, const ThudRunSettings THUD_ROM *settings);

/* Holding down crouches, and the hero stands up again where there is room. */
void thud_moves_use_crouch(ThudMoves THUD_FAR *moves, const ThudCrouchSettings THUD_ROM *settings);

/* The same for a hero that is an actor, which also needs room among the solids. */
void thud_moves_use_crouch_actor(ThudMoves THUD_FAR *moves,
                                 const ThudCrouchSettings THUD_ROM *settings);

/* Holding jump slows a fall. */
void thud_moves_use_float(ThudMoves THUD_FAR *moves, const ThudFloatSettings THUD_ROM *settings);

/* The hero swims while its middle is in THUD_ZONE_WATER. */
void thud_moves_use_swim(ThudMoves THUD_FAR *moves, const ThudSwimSettings THUD_ROM *settings);

/* The hero feels the surfaces of a table, or with null those of the standard kinds. Call it again
 * after changing the table. */
void thud_moves_use_surfaces(ThudMoves THUD_FAR *moves, const ThudSurface THUD_ROM *table);

/* With non-zero, a jump keeps the speed of the lift or belt that it left. */
void thud_moves_use_momentum(ThudMoves THUD_FAR *moves, ThudBool on);

/* The hero enters those openings however fast it passes them, if it fits. */
void thud_moves_use_openings(ThudMoves THUD_FAR *moves, ThudOpenings openings);

/* Moves the hero at this speed, on top of its own, in every update until the next call: a wind or a
 * current. Each speed is within 16 px a frame. */
void thud_moves_push(ThudMoves THUD_FAR *moves, ThudFix x, ThudFix y);

THUD_END_C

#endif
