/* The mover. docs/movement.md has the rules with pictures. */
#ifndef THUD_MOVE_H
#define THUD_MOVE_H

#include "thud/body.h"

THUD_BEGIN_C

/* Moves the body by its velocity, X and then Y, stopping flush against whatever blocks it, and
 * brings body->zones up to date. Returns the sides that were blocked. Arriving exactly flush is not
 * being blocked; pressing on from there is, at any speed above zero. */
ThudSides thud_move(ThudBody THUD_FAR *body, const ThudMap *map) THUD_HOT;

/* One axis of thud_move(). */
ThudSides thud_move_x(ThudBody THUD_FAR *body, const ThudMap *map) THUD_HOT;
ThudSides thud_move_y(ThudBody THUD_FAR *body, const ThudMap *map) THUD_HOT;

/* Moves by any number of whole pixels under the same rules. Velocity and fractions are neither
 * read nor changed. */
ThudSides thud_move_by(ThudBody THUD_FAR *body, const ThudMap *map, ThudS16 dx, ThudS16 dy);

/* What thud_move() would do: `after` becomes the moved body, and `body` does not change. */
ThudSides thud_look(const ThudBody THUD_FAR *body, const ThudMap *map, ThudBody THUD_FAR *after);

/* The cell that blocked one side in the move just made, which must have returned that side. Of
 * several, it is the topmost or leftmost. Ask before changing any cell. Returns its kind; cell may
 * be null. */
ThudKind thud_blocker(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                      ThudCell *cell);

/* thud_move(), but a body that clips a corner by at most `allowance` pixels is eased round it,
 * on the sides given: THUD_TOP for a platformer's head, THUD_ALL_SIDES for doorways. It is never
 * eased against its velocity, and a side that was eased past is not reported. Of two ways round
 * that are as short, left or up wins. */
ThudSides thud_move_nudged(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides sides,
                           ThudU8 allowance);

/* Reverses the velocity on each blocked side and scales it by `keep`: THUD_FIX(1) loses nothing,
 * and 0, the least, stops the body. */
void thud_bounce(ThudBody THUD_FAR *body, ThudSides blocked, ThudFix keep);

/* If the body stands on one-way cells alone, one-way slopes included, sinks it just enough to fall
 * through them and no others. Returns whether it did. */
ThudBool thud_drop(ThudBody THUD_FAR *body, const ThudMap *map);

/* Changes the box's size; w and h are 1 to 255. The sides in `anchor`, at most one for each axis,
 * stay where they are, and on an axis with none the middle stays. Returns zero, and changes
 * nothing, if the new box would be embedded. */
ThudBool thud_resize(ThudBody THUD_FAR *body, const ThudMap *map, ThudU8 w, ThudU8 h,
                     ThudSides anchor);

/* Frees an embedded body: teleports it to the nearest free place within `reach` pixels on each
 * axis, preferring up, then sideways. Returns zero, and changes nothing, if there is none. A body
 * that is already free stays where it is, and gives non-zero. */
ThudBool thud_unstick(ThudBody THUD_FAR *body, const ThudMap *map, ThudU8 reach);

THUD_END_C

#endif
