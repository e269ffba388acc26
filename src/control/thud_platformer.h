/* The parts of the platformer. Those of an ordinary frame are in thud_platformer_step.c, which a
 * kernel can replace; it calls the rest only when something happens. */
#ifndef THUD_PRIVATE_PLATFORMER_H
#define THUD_PRIVATE_PLATFORMER_H

#include "thud/platformer.h"
#include "thud_puppet.h"

#define THUD_BUTTONS_X (THUD_BUTTON_LEFT | THUD_BUTTON_RIGHT)
#define THUD_BUTTONS_Y (THUD_BUTTON_UP | THUD_BUTTON_DOWN)

/* Which parts of an ordinary frame to do before its move. */
#define THUD_STEP_RUN 1
#define THUD_STEP_FALL 2
ThudEvents thud_platformer_step(ThudPlatformer THUD_FAR *hero, ThudU8 parts) THUD_HOT;

/* A whole frame that has a jump waiting, a timer running, up or down held, or a ladder in hand. */
ThudEvents thud_platformer_busy(ThudPlatformer THUD_FAR *hero);

/* After a move that began at hero->from_y and hero->from_fy; each may change hero->blocked. */
void thud_platformer_bump(ThudPlatformer THUD_FAR *hero);       /* it was blocked on top */
void thud_platformer_ladder_top(ThudPlatformer THUD_FAR *hero); /* it ended in a ladder's zone */

/* Takes hold of a ladder that up or down reaches. */
void thud_platformer_grab(ThudPlatformer THUD_FAR *hero, ThudSides way);

/* A frame on a ladder; `way` is THUD_TOP, THUD_BOTTOM or 0. */
ThudEvents thud_platformer_climb(ThudPlatformer THUD_FAR *hero, ThudSides way);

/* Leaves a ladder or the ground. */
void thud_platformer_let_go(ThudPlatformer THUD_FAR *hero);

ThudBool thud_platformer_drop(const ThudPlatformer THUD_FAR *hero);

#endif
