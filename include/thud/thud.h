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

#include "thud/angle.h"
#include "thud/binary.h"
#include "thud/body.h"
#include "thud/box.h"
#include "thud/bullets.h"
#include "thud/camera.h"
#include "thud/contacts.h"
#include "thud/control.h"
#include "thud/edits.h"
#include "thud/fixed.h"
#include "thud/level.h"
#include "thud/map.h"
#include "thud/move.h"
#include "thud/objects.h"
#include "thud/pairs.h"
#include "thud/platformer.h"
#include "thud/pool.h"
#include "thud/probe.h"
#include "thud/ray.h"
#include "thud/shapes.h"
#include "thud/solids.h"
#include "thud/spawn.h"
#include "thud/sweep.h"
#include "thud/topdown.h"
#include "thud/traits.h"

#endif
