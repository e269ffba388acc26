/* Conveyor belts under bodies that have no controller: enemies, pickups and crates.
 *
 * Call one of these once a frame for each, after its own move. `table` is as for
 * thud_surface_of(). `clock` is any count that goes up by one each frame, from which belts work out
 * their fractions of a pixel: so all that is on one belt moves together, and needs no memory. */
#ifndef THUD_BELTS_H
#define THUD_BELTS_H

#include "thud/objects.h"
#include "thud/surfaces.h"

THUD_BEGIN_C

/* Carries a body that stands on a belt or, in a top-down game, has its middle over one. It leaves
 * the velocity alone, and returns the sides that were blocked. */
ThudSides thud_belts_carry(ThudBody THUD_FAR *body, const ThudMap *map,
                           const ThudSurface THUD_ROM *table, ThudU8 clock);

/* The same for an actor, with all that it carries. */
ThudSides thud_belts_carry_actor(ThudActor THUD_FAR *actor, const ThudSurface THUD_ROM *table,
                                 ThudU8 clock);

/* The same for each object that is awake, with THUD_MOTION_STOP or THUD_MOTION_BOUNCE. Call it
 * after thud_objects_update(). */
void thud_belts_carry_objects(ThudObjects *objects, const ThudSurface THUD_ROM *table,
                              ThudU8 clock);

THUD_END_C

#endif
