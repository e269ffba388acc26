/* Checks the offsets of thud_w65816_fields.inc, and gives the kernels what depends on options. */
#include "thud/camera.h"
#include "thud_bullets.h"
#include "thud_objects.h"
#include "thud_w65816.h"

#if THUD_W65816_LAYERS

/* The kernels that read these constants. Naming them has packages/needs.awk bring this file. */
void thud_objects_update(ThudObjects *objects);
void thud_objects_draw(ThudObjects *objects);
void thud_objects_collide(ThudObjects *objects);
void thud_bullets_fly(ThudBullets THUD_FAR *bullets);
ThudActor THUD_FAR *thud_actor_next_touching(const ThudActor THUD_FAR *actor, ThudSides side,
                                             const ThudActor THUD_FAR *after);
ThudSides thud_actor_move(ThudActor THUD_FAR *actor);
ThudSides thud_actor_shove(ThudActor THUD_FAR *actor, ThudSides side, ThudU8 distance);

const ThudU16 thud_w65816_body_bytes = sizeof(ThudBody);
const ThudU16 thud_w65816_bullet_bytes = sizeof(ThudBullet);

/* THUD_STEEPNESS(), or one of the flags of thud_w65816_actors.s. */
#if !THUD_SLOPES
const ThudU16 thud_w65816_steepness = 0x8000U;
#elif !THUD_CELL_W
const ThudU16 thud_w65816_steepness = 0x4000U;
#else
const ThudU16 thud_w65816_steepness = THUD_STEEPNESS(0);
#endif

#ifdef __CC65__
#define EITHER(cc65, tcc) (cc65)
#else
#define EITHER(cc65, tcc) (tcc)
#endif
#define CHECK(type, field, cc65, tcc) THUD_CHECK_OFFSET(type, field, EITHER(cc65, tcc))
#define CHECK_AFTER_BODY(type, field, cc65, tcc)                                                   \
    THUD_CHECK_OFFSET(type, field, sizeof(ThudBody) + EITHER(cc65, tcc))
#define CHECK_SIZE(type, cc65, tcc) THUD_CHECK_SIZE(type, EITHER(cc65, tcc))

CHECK_AFTER_BODY(ThudObject, next, 3, 4);
CHECK_AFTER_BODY(ThudObject, away, 5, 8);
CHECK_AFTER_BODY(ThudObject, flags, 6, 9);
CHECK_AFTER_BODY(ThudObject, motion, 7, 10);
CHECK_AFTER_BODY(ThudObject, rules, 8, 12);
CHECK_AFTER_BODY(ThudObject, blocked, 10, 16);
CHECK_AFTER_BODY(ThudObject, actor, 18, 32);
CHECK(ThudType, update, 2, 4);
CHECK(ThudType, draw, 4, 8);
CHECK(ThudType, role, 14, 22);
CHECK(ThudType, gravity, 15, 24);
CHECK(ThudType, max_fall, 17, 26);
CHECK(ThudType, friction, 19, 28);
CHECK(ThudType, enter, 22, 32);
CHECK(ThudType, touch, 24, 36);
CHECK(ThudType, leave, 26, 40);
CHECK(ThudObjects, first, 0, 0);
CHECK(ThudObjects, margin, 3, 5);
CHECK(ThudObjects, draw_margin, 4, 6);
CHECK(ThudObjects, capacity, 5, 7);
CHECK(ThudObjects, newborn, 6, 8);
CHECK(ThudObjects, current, 8, 12);
CHECK(ThudObjects, window, 10, 16);
CHECK(ThudObjects, map, 18, 24);
CHECK(ThudObjects, view, 20, 28);
CHECK(ThudObjects, spawner, 22, 32);
CHECK(ThudObjects, spawn_near, 24, 36);
CHECK(ThudObjects, vacant, 28, 44);
CHECK(ThudObjects, room, 30, 48);
CHECK(ThudObjects, size, 32, 52);
CHECK(ThudObjects, solid_calls, 39, 68);
CHECK(ThudObjects, pairs, 41, 72);
CHECK(ThudObjects, contacts, 43, 76);
CHECK(ThudObjects, find_areas, 47, 84);
CHECK(ThudObjects, find_swept, 49, 88);
CHECK(ThudObjects, over_seam, 51, 92);
CHECK(ThudSpawner, again, 0, 0);
CHECK(ThudSpawner, window, 1, 2);
CHECK(ThudSpawner, before, 9, 10);
CHECK(ThudSpawner, right, 17, 18);
CHECK(ThudSpawner, widest, 19, 20);
CHECK(ThudSpawner, cursor, 21, 24);
CHECK(ThudSpawner, cursor_mark, 23, 28);
CHECK(ThudSpawner, first_mark, 25, 32);
CHECK(ThudSpawner, end_mark, 27, 36);
CHECK(ThudActor, next, 0, 0);
CHECK(ThudActor, body, 2, 4);
CHECK(ThudActor, role, 4, 8);
CHECK(ThudActor, crushed, 5, 9);
CHECK(ThudActor, solids, 6, 12);
CHECK(ThudActor, next_moving, 8, 16);
CHECK(ThudActor, owed, 10, 20);
CHECK(ThudActor, moved, 11, 21);
CHECK(ThudActor, marks, 12, 22);
CHECK(ThudSolids, first, 0, 0);
CHECK(ThudSolids, map, 2, 4);
CHECK(ThudCamera, view, 0, 0);
CHECK(ThudCamera, dead_x, 8, 8);
CHECK(ThudCamera, lead_x, 10, 10);
CHECK(ThudCamera, speed, 12, 12);
CHECK(ThudCamera, min_x, 13, 14);
CHECK(ThudCamera, max_x, 17, 18);
CHECK(ThudPairSlot, gap, 0, 0);
CHECK(ThudPairSlot, across, 1, 2);
CHECK(ThudPairSlot, length, 3, 4);
CHECK(ThudPairSlot, breadth, 4, 5);
CHECK(ThudPairSlot, next, 5, 8);
CHECK(ThudPairSlot, group, 7, 12);
CHECK(ThudPairSlot, meets, 9, 14);
CHECK(ThudPairSlot, previous, 10, 16);
CHECK(ThudPairSlot, shape, 12, 20);
CHECK(ThudPairSlot, state, 14, 24);
CHECK_SIZE(ThudPairSlot, 18, 28);
CHECK(ThudPairs, count, 2, 4);
CHECK(ThudPairs, full, 4, 6);
CHECK(ThudPairs, indexed, 5, 7);
CHECK(ThudPairs, passed, 6, 8);
CHECK(ThudPairs, resume_at, 10, 12);
CHECK(ThudPairs, wait, 14, 20);
CHECK(ThudPairs, by_y, 15, 21);
CHECK(ThudPairs, band_shift, 17, 23);
CHECK(ThudPairs, head, 26, 32);
CHECK(ThudPairs, boxes, 62, 88);
CHECK(ThudPairs, slots, 66, 92);
CHECK(ThudContact, a, 0, 0);
CHECK(ThudContact, b, 1, 1);
CHECK(ThudContact, phase, 4, 4);
CHECK_SIZE(ThudContact, 8, 12);
CHECK(ThudContacts, list, 0, 0);
CHECK(ThudContacts, count, 2, 4);
CHECK(ThudBullet, mode, 0, 0);
CHECK(ThudBullet, life, 2, 2);
CHECK(ThudBullet, body, 4, 4);
CHECK(ThudTarget, box, 0, 0);
CHECK(ThudTarget, hit_by, 2, 4);
CHECK_SIZE(ThudTarget, 8, 12);
CHECK(ThudBullets, room, 4, 8);
CHECK(ThudBullets, room_end, 6, 12);
CHECK(ThudBullets, target_end, 8, 16);
CHECK(ThudBullets, reach_x, 9, 17);
CHECK(ThudBullets, reach_y, 10, 18);
CHECK(ThudBullets, view, 11, 20);
CHECK(ThudBullets, pool, 19, 28);
CHECK(ThudBullets, targets, 58, 68);
CHECK_AFTER_BODY(ThudBullet, faction, 6, 8);
CHECK(ThudPool, end, 2, 2);
CHECK(ThudSpawn, h, 6, 6);
CHECK_SIZE(ThudSpawn, 14, 14);

#endif
