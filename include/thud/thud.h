/* Thud: collision, movement and game objects for retro consoles.
 *
 * Most games start with three calls:
 *
 *     thud_map_open(&map, &cave);               a level from `thud convert`
 *     thud_body_init(&hero, 16, 200, 12, 14);
 *     sides = thud_move(&hero, &map);           each frame, after setting hero.vx and hero.vy
 *
 * A game links only the parts that it calls. */
#ifndef THUD_THUD_H
#define THUD_THUD_H

/* By layer. Each uses only those above it here. */

/* base */
#include "thud/box.h"
#include "thud/fixed.h"

/* map */
#include "thud/binary.h"
#include "thud/edits.h"
#include "thud/level.h"
#include "thud/map.h"
#include "thud/map_fields.h"
#include "thud/spawn.h"
#include "thud/surfaces.h"
#include "thud/traits.h"

/* move */
#include "thud/body.h"
#include "thud/body_memory.h"
#include "thud/move.h"
#include "thud/probe.h"

/* ray */
#include "thud/ray.h"

/* shapes */
#include "thud/shapes.h"
#include "thud/sweep.h"

/* pairs */
#include "thud/contacts.h"
#include "thud/pairs.h"

/* bullets */
#include "thud/angle.h"
#include "thud/bullets.h"
#include "thud/pool.h"

/* solids */
#include "thud/solids.h"

/* objects */
#include "thud/banks.h"
#include "thud/belts.h"
#include "thud/fighters.h"
#include "thud/objects.h"
#include "thud/path.h"

/* control */
#include "thud/camera.h"
#include "thud/control.h"
#include "thud/grid.h"
#include "thud/moves.h"
#include "thud/platformer.h"
#include "thud/topdown.h"

/* world */
#include "thud/save.h"
#include "thud/world.h"

#endif
