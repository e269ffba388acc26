/* A top-down hero, driven by the four direction buttons. docs/topdown.md has the rules. */
#ifndef THUD_TOPDOWN_H
#define THUD_TOPDOWN_H

#include "thud/control.h"

THUD_BEGIN_C

typedef struct ThudTopdownSettings {
    ThudFix speed;           /* pixels a frame, 0 to 64 */
    ThudFix accel, friction; /* speed gained and lost each frame, 0 to 64 px */
    ThudBool normalise;      /* non-zero makes a diagonal no faster than a straight line */
    ThudU8 nudge;            /* 0 to 16: how far off a doorway the body is still eased in */
} ThudTopdownSettings;

/* An initialiser for a hero about 16 px wide at 60 frames a second, and the same at run time. */
#define THUD_TOPDOWN_DEFAULTS                                                                      \
    {                                                                                              \
        320, 80, 107, 1, 5                                                                         \
    }
void thud_topdown_defaults(ThudTopdownSettings *settings);

typedef struct ThudTopdown {
    const ThudTopdownSettings THUD_ROM *settings; /* may change between updates */
    ThudSides facing;  /* one side, kept while it is part of a diagonal; the game may set it */
    ThudSides heading; /* read-only: the one or two sides that it is walking toward, or 0 */
    ThudSides blocked; /* read-only: by the last update's move */
    ThudU8 stunned;    /* read-only: frames of knockback left */

    /* Private. */
    ThudFix speed, scaled_from, scaled;
    ThudPuppet puppet;
} ThudTopdown;

/* Takes charge of a body, or of an actor that has been added to its solids. The settings are not
 * copied. It starts at rest, facing THUD_BOTTOM. */
void thud_topdown_init(ThudTopdown THUD_FAR *hero, const ThudTopdownSettings THUD_ROM *settings,
                       ThudBody THUD_FAR *body, const ThudMap *map);
void thud_topdown_init_actor(ThudTopdown THUD_FAR *hero,
                             const ThudTopdownSettings THUD_ROM *settings,
                             ThudActor THUD_FAR *actor);

/* One frame: sets the body's velocity and moves it. Returns the sides that were blocked. */
ThudSides thud_topdown_update(ThudTopdown THUD_FAR *hero, ThudButtons buttons);

/* Slides the hero at that velocity for that many frames, ignoring the buttons. */
void thud_topdown_knock(ThudTopdown THUD_FAR *hero, ThudFix vx, ThudFix vy, ThudU8 frames);

/* The hero's further moves. Each is linked only by the call that turns it on. */
typedef struct ThudTopdownMoves {
    ThudTopdown THUD_FAR *hero;          /* read-only */
    const ThudSurface THUD_ROM *surface; /* read-only: under its middle, or null on plain ground */
    ThudSides dashing;                   /* read-only: the one or two sides that it goes, or 0 */
    ThudU8 cooldown;                     /* read-only: frames until it can dash again */

    /* Private. */
    ThudU8 dash_left, dash_fraction;
    ThudButtons held;
    ThudU8 belt_clock;
    const ThudDashSettings THUD_ROM *dash_settings;
    const ThudSurface THUD_ROM *surfaces;
    ThudBool (*dash)(struct ThudTopdownMoves THUD_FAR *moves, ThudButtons buttons);
    ThudSides (*walk)(struct ThudTopdownMoves THUD_FAR *moves, ThudButtons buttons);
} ThudTopdownMoves;

/* Starts with no further moves, for a hero that has been inited. */
void thud_topdown_moves_init(ThudTopdownMoves THUD_FAR *moves, ThudTopdown THUD_FAR *hero);

/* Makes THUD_BUTTON_DASH dash. The settings are not copied, and air_dashes is not read. */
void thud_topdown_moves_use_dash(ThudTopdownMoves THUD_FAR *moves,
                                 const ThudDashSettings THUD_ROM *settings);

/* Gives the cell under the hero's middle its grip, pace and belt. The table is not copied, and null
 * is the standard one. */
void thud_topdown_moves_use_surfaces(ThudTopdownMoves THUD_FAR *moves,
                                     const ThudSurface THUD_ROM *table);

/* One frame, in place of thud_topdown_update(). Returns the sides that were blocked. */
ThudSides thud_topdown_moves_update(ThudTopdownMoves THUD_FAR *moves, ThudButtons buttons);

THUD_END_C

#endif
