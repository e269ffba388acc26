/* Bodies that go a whole square at a time, as in Pokemon and Sokoban. docs/topdown.md has the
 * rules.
 *
 *     thud_grid_init(&grid, &map, 16);
 *     thud_stepper_add(&hero, &grid, &hero_body, THUD_ROLE_PUSHER, &gait);
 *     thud_stepper_add(&crate, &grid, &crate_body, THUD_ROLE_BLOCK, 0);
 *     thud_stepper_update(&hero, buttons);                                 each frame
 */
#ifndef THUD_GRID_STEPS_H
#define THUD_GRID_STEPS_H

#include "thud/control.h"

THUD_BEGIN_C

typedef struct ThudStepperSettings {
    ThudFix speed;        /* pixels a frame: above 0, and up to 64 */
    ThudU8 turn_frames;   /* at rest, a press of no more frames than this only turns it */
    ThudU8 buffer_frames; /* a press that many frames before a step ends is the next step */
} ThudStepperSettings;

/* An initialiser: a pixel a frame, 4 frames to turn, and a buffer of 8. */
#define THUD_STEPPER_DEFAULTS                                                                      \
    {                                                                                              \
        THUD_FIX_ONE, 4, 8                                                                         \
    }

/* What an update did. */
#define THUD_STEPPER_TURNED 0x01
#define THUD_STEPPER_SET_OFF 0x02
#define THUD_STEPPER_PUSHED 0x04 /* with THUD_STEPPER_SET_OFF */
#define THUD_STEPPER_ARRIVED 0x08
#define THUD_STEPPER_BUMPED 0x10 /* on each frame that it tries a square that it cannot enter */

typedef struct ThudStepper {
    ThudSides heading; /* read-only: the side that it is going toward, or 0 at rest */
    ThudSides facing;  /* one side; the game may set it */
    ThudS16 x, y;      /* read-only: the top-left pixel of the square that it is in or going to */
    ThudBody THUD_FAR *body;                      /* read-only */
    const ThudStepperSettings THUD_ROM *settings; /* may change between updates */

    /* Private. */
    ThudU8 fraction, left, pause, buffer;
    ThudButtons pad;
    ThudSides held, newest, wall;
    ThudBool pushed, walking;
    ThudRole role;
    ThudZones zones, wall_passes;
    ThudU8 inset_x, inset_y;
    ThudU16 wall_revision;
    ThudS16 from_x, from_y;
    ThudS16 THUD_FAR *position;
    struct ThudStepper THUD_FAR *load;
    struct ThudStepper THUD_FAR *next;
    struct ThudGrid *grid;
} ThudStepper;

typedef struct ThudGrid {
    ThudStepper THUD_FAR *first; /* private */
    const ThudMap *map;          /* read-only */
    ThudU8 square;               /* read-only */
} ThudGrid;

/* An empty grid of squares, whose side in pixels is a power of two from the cell's size to 128. */
void thud_grid_init(ThudGrid *grid, const ThudMap *map, ThudU8 square);

/* The stepper that is in the square of a pixel, or is entering or leaving it; or null. */
ThudStepper THUD_FAR *thud_grid_at(const ThudGrid *grid, ThudS16 x, ThudS16 y);

/* Puts a body on the grid, at rest and facing THUD_BOTTOM. Its box lies within one square, and
 * keeps its place in each. Of the role, only THUD_PUSHES and THUD_PUSHABLE count. The settings are
 * not copied, and are null if it will never be updated. Returns zero, and adds nothing, if the
 * square is taken. To teleport a stepper, remove it, place the body and add it again. */
ThudBool thud_stepper_add(ThudStepper THUD_FAR *stepper, ThudGrid *grid, ThudBody THUD_FAR *body,
                          ThudRole role, const ThudStepperSettings THUD_ROM *settings);

/* Takes it off the grid. A block that it was pushing arrives at once. */
void thud_stepper_remove(ThudStepper THUD_FAR *stepper);

/* One frame, for the stepper and any block that it pushes. Returns THUD_STEPPER_ events. The body's
 * zones become those of the whole square when it arrives. */
ThudU8 thud_stepper_update(ThudStepper THUD_FAR *stepper, ThudButtons buttons);

/* The stepper in the square that this one faces, or null. */
ThudStepper THUD_FAR *thud_stepper_ahead(const ThudStepper THUD_FAR *stepper);

THUD_END_C

#endif
