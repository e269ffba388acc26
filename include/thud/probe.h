/* Questions about a body's surroundings. They change nothing and respect the body's mask. */
#ifndef THUD_PROBE_H
#define THUD_PROBE_H

#include "thud/body.h"

THUD_BEGIN_C

/* Those of `sides` on which a move of one pixel would be blocked. */
ThudSides thud_touching(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides sides);
#define thud_on_ground(body, map) thud_touching(body, map, THUD_BOTTOM)
#define thud_on_ceiling(body, map) thud_touching(body, map, THUD_TOP)
#define thud_on_left_wall(body, map) thud_touching(body, map, THUD_LEFT)
#define thud_on_right_wall(body, map) thud_touching(body, map, THUD_RIGHT)

/* How many pixels the body could fall: 0 when standing, and at most `limit` (0 or more). */
ThudS16 thud_ground_distance(const ThudBody THUD_FAR *body, const ThudMap *map, ThudS16 limit);

/* The kind that the body stands on (ice, a conveyor, a slope): of the cells that hold it up, the
 * nearest to the middle of its feet. THUD_KIND_NONE in the air. cell may be null. */
#define THUD_KIND_NONE 0xFFFEU
ThudKind thud_ground_kind(const ThudBody THUD_FAR *body, const ThudMap *map, ThudCell *cell);

/* The THUD_SLOPE_ shape that the body stands on, or 0. */
ThudU8 thud_ground_slope(const ThudBody THUD_FAR *body, const ThudMap *map);

/* Whether there is floor just beyond the THUD_LEFT or THUD_RIGHT side, at most `drop` pixels below
 * the feet. A slope that leads on down counts as floor, and so does a wall. */
ThudBool thud_floor_ahead(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                          ThudU8 drop);

/* Whether the body is inside a solid. Corners that overlap the hill it is on do not count. */
ThudBool thud_embedded(const ThudBody THUD_FAR *body, const ThudMap *map);

THUD_END_C

#endif
