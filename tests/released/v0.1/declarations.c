/* Every header, function, type, constant and public field of release 0.1.0, with its exact type. */
#include "thud/angle.h"
#include "thud/base.h"
#include "thud/binary.h"
#include "thud/body.h"
#include "thud/box.h"
#include "thud/bullets.h"
#include "thud/camera.h"
#include "thud/config.h"
#include "thud/contacts.h"
#include "thud/control.h"
#include "thud/cpu.h"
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
#include "thud/thud.h"
#include "thud/topdown.h"
#include "thud/traits.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot have them. */
#define TYPE(name, type) _Static_assert(_Generic((name)0, type : 1, default : 0), #name)
#define VALUE(name, value) _Static_assert((name) == (value), #name)
#define FIELD(owner, name, type)                                                                   \
    _Static_assert(_Generic(((owner *)0)->name, type : 1, default : 0), #owner "." #name)

/* NOLINTEND(bugprone-macro-parentheses) */

TYPE(ThudAngle, ThudU8);
TYPE(ThudU8, unsigned char);
TYPE(ThudS8, signed char);
TYPE(ThudU16, unsigned short);
TYPE(ThudS16, signed short);
TYPE(ThudBool, ThudU8);
TYPE(ThudSides, ThudU8);
TYPE(ThudFlips, ThudU8);
TYPE(ThudFactions, ThudU8);
TYPE(ThudButtons, ThudU8);
TYPE(ThudFix, ThudS16);
TYPE(ThudIndex, unsigned int);
TYPE(ThudGroups, ThudU8);
TYPE(ThudEvents, ThudU8);
TYPE(ThudSlot, ThudU8);
TYPE(ThudRole, ThudU8);
TYPE(ThudKind, ThudU16);
TYPE(ThudTrait, ThudU16);
TYPE(ThudZones, ThudU8);

VALUE(THUD_ANGLE_RIGHT, 0);
VALUE(THUD_ANGLE_DOWN, 64);
VALUE(THUD_ANGLE_LEFT, 128);
VALUE(THUD_ANGLE_UP, 192);
VALUE(THUD_LEFT, 1);
VALUE(THUD_RIGHT, 2);
VALUE(THUD_TOP, 4);
VALUE(THUD_BOTTOM, 8);
VALUE(THUD_ALL_SIDES, 15);
VALUE(THUD_FLIP_X, 1);
VALUE(THUD_FLIP_Y, 2);
VALUE(THUD_BINARY_OK, 0);
VALUE(THUD_BINARY_DAMAGED, 1);
VALUE(THUD_BINARY_WRONG_VERSION, 2);
VALUE(THUD_BINARY_WRONG_ORDER, 3);
VALUE(THUD_BINARY_WRONG_CONFIG, 4);
VALUE(THUD_BINARY_ODD_ADDRESS, 5);
VALUE(THUD_SLOPES_FOLLOW, 0);
VALUE(THUD_SLOPES_LAUNCH, 1);
VALUE(THUD_SLOPES_STOP, 2);
VALUE(THUD_BULLET_SPEED_MAX, 32512);
VALUE(THUD_WALLS_IGNORE, 0);
VALUE(THUD_WALLS_DIE, 16);
VALUE(THUD_WALLS_BOUNCE, 32);
VALUE(THUD_WALLS_PASS, 48);
VALUE(THUD_BULLET_SWEPT, 8);
VALUE(THUD_PIERCE_ALL, 255);
VALUE(THUD_NO_TARGET, 255);
VALUE(THUD_NEWS_BORN, 1);
VALUE(THUD_NEWS_HIT, 2);
VALUE(THUD_NEWS_TOUCH, 4);
VALUE(THUD_NEWS_WALL, 8);
VALUE(THUD_NEWS_DIED, 16);
VALUE(THUD_CONTACT_BEGAN, 1);
VALUE(THUD_CONTACT_HELD, 2);
VALUE(THUD_CONTACT_ENDED, 4);
VALUE(THUD_BUTTON_LEFT, 1);
VALUE(THUD_BUTTON_RIGHT, 2);
VALUE(THUD_BUTTON_UP, 4);
VALUE(THUD_BUTTON_DOWN, 8);
VALUE(THUD_BUTTON_JUMP, 16);
VALUE(THUD_FIX_ONE, 256);
VALUE(THUD_FIX_MAX, 32767);
VALUE(THUD_MOTION_NONE, 0);
VALUE(THUD_MOTION_STOP, 1);
VALUE(THUD_MOTION_BOUNCE, 2);
VALUE(THUD_MOTION_FLY, 3);
VALUE(THUD_AWAY_FREEZE, 0);
VALUE(THUD_AWAY_RESET, 1);
VALUE(THUD_AWAY_GONE, 2);
VALUE(THUD_AWAY_AWAKE, 3);
VALUE(THUD_GROUP_COUNT, 8);
VALUE(THUD_ALL_GROUPS, 255);
VALUE(THUD_IN_AIR, 0);
VALUE(THUD_ON_GROUND, 1);
VALUE(THUD_ON_LADDER, 2);
VALUE(THUD_ON_WALL, 3);
VALUE(THUD_JUMPED, 1);
VALUE(THUD_AIR_JUMPED, 2);
VALUE(THUD_WALL_JUMPED, 4);
VALUE(THUD_LANDED, 8);
VALUE(THUD_DROPPED, 16);
VALUE(THUD_NO_SLOT, 255);
VALUE(THUD_KIND_NONE, 65534);
VALUE(THUD_DRIVEN, 16);
VALUE(THUD_CARRIES, 32);
VALUE(THUD_PUSHES, 64);
VALUE(THUD_PUSHABLE, 128);
VALUE(THUD_ROLE_RIDER, 32);
VALUE(THUD_ROLE_PUSHER, 64);
VALUE(THUD_ROLE_LIFT, 63);
VALUE(THUD_ROLE_ONE_WAY_LIFT, 56);
VALUE(THUD_ROLE_CRATE, 175);
VALUE(THUD_ROLE_WALL, 31);
VALUE(THUD_ROLE_BLOCK, 143);
VALUE(THUD_OPEN, 0);
VALUE(THUD_SOLID, 15);
VALUE(THUD_SLOPE_FULL, 64);
VALUE(THUD_SLOPE_LOW, 128);
VALUE(THUD_SLOPE_HIGH, 192);
VALUE(THUD_SLOPE_LEFT, 16);
VALUE(THUD_SLOPE_CEILING, 32);
VALUE(THUD_ZONE_DAMAGE, 1);
VALUE(THUD_ZONE_LADDER, 2);
VALUE(THUD_ZONE_WATER, 4);
VALUE(THUD_ZONE_ITEM, 8);
VALUE(THUD_ZONE_FENCE, 16);
VALUE(THUD_ZONE_GRATE, 32);
VALUE(THUD_ZONE_USER1, 64);
VALUE(THUD_ZONE_USER2, 128);
VALUE(THUD_KIND_EMPTY, 0);
VALUE(THUD_KIND_SOLID, 1);
VALUE(THUD_KIND_ONE_WAY, 2);
VALUE(THUD_KIND_DAMAGE, 3);
VALUE(THUD_KIND_LADDER, 4);
VALUE(THUD_KIND_LADDER_TOP, 5);
VALUE(THUD_KIND_STOPS_UP, 6);
VALUE(THUD_KIND_STOPS_LEFT, 7);
VALUE(THUD_KIND_STOPS_RIGHT, 8);
VALUE(THUD_KIND_SLOPE_RIGHT, 9);
VALUE(THUD_KIND_SLOPE_LEFT, 10);
VALUE(THUD_KIND_SLOPE_LOW_RIGHT, 11);
VALUE(THUD_KIND_SLOPE_LOW_LEFT, 12);
VALUE(THUD_KIND_SLOPE_HIGH_RIGHT, 13);
VALUE(THUD_KIND_SLOPE_HIGH_LEFT, 14);
VALUE(THUD_KIND_CEILING_RIGHT, 15);
VALUE(THUD_KIND_CEILING_LEFT, 16);
VALUE(THUD_KIND_CEILING_LOW_RIGHT, 17);
VALUE(THUD_KIND_CEILING_LOW_LEFT, 18);
VALUE(THUD_KIND_CEILING_HIGH_RIGHT, 19);
VALUE(THUD_KIND_CEILING_HIGH_LEFT, 20);
VALUE(THUD_KIND_WATER, 21);
VALUE(THUD_KIND_COIN, 22);
VALUE(THUD_KIND_FENCE, 23);
VALUE(THUD_KIND_GRATE, 24);
VALUE(THUD_KIND_DOOR, 25);
VALUE(THUD_KIND_BREAKABLE, 26);
VALUE(THUD_KIND_ICE, 27);
VALUE(THUD_KIND_CONVEYOR_LEFT, 28);
VALUE(THUD_KIND_CONVEYOR_RIGHT, 29);
VALUE(THUD_KIND_USER, 30);
VALUE(THUD_KIND_OUTSIDE, 65535);

FIELD(ThudBinary, level, ThudLevel);
FIELD(ThudBinary, spawns, const ThudSpawn *);
FIELD(ThudBinary, spawn_count, ThudU16);
FIELD(ThudBody, fx, ThudU8);
FIELD(ThudBody, vx, ThudFix);
FIELD(ThudBody, box, ThudBox);
FIELD(ThudBody, vy, ThudFix);
FIELD(ThudBody, fy, ThudU8);
FIELD(ThudBody, zones, ThudZones);
FIELD(ThudBody, passes, ThudZones);
FIELD(ThudBody, slopes, ThudU8);
FIELD(ThudBox, x, ThudS16);
FIELD(ThudBox, y, ThudS16);
FIELD(ThudBox, w, ThudU8);
FIELD(ThudBox, h, ThudU8);
FIELD(ThudRect, x, ThudS16);
FIELD(ThudRect, y, ThudS16);
FIELD(ThudRect, w, ThudU16);
FIELD(ThudRect, h, ThudU16);
FIELD(ThudHitbox, x, ThudS8);
FIELD(ThudHitbox, y, ThudS8);
FIELD(ThudHitbox, w, ThudU8);
FIELD(ThudHitbox, h, ThudU8);
FIELD(ThudBulletType, w, ThudU8);
FIELD(ThudBulletType, h, ThudU8);
FIELD(ThudBulletType, faction, ThudFactions);
FIELD(ThudBulletType, options, ThudU8);
FIELD(ThudBulletType, life, ThudU16);
FIELD(ThudBulletType, pierce, ThudU8);
FIELD(ThudBulletType, passes, ThudZones);
FIELD(ThudBullet, slot, ThudSlot);
FIELD(ThudBullet, life, ThudU16);
FIELD(ThudBullet, body, ThudBody);
FIELD(ThudBullet, type, const ThudBulletType *);
FIELD(ThudBullet, faction, ThudFactions);
FIELD(ThudBullet, pierce, ThudU8);
FIELD(ThudBullet, owner, ThudU8);
FIELD(ThudBullet, wall_sides, ThudSides);
FIELD(ThudBullet, wall, ThudCell);
FIELD(ThudBullet, data, ThudU8 *);
FIELD(ThudTarget, box, const ThudBox *);
FIELD(ThudTarget, hit_by, ThudFactions);
FIELD(ThudTarget, sensor, ThudBool);
FIELD(ThudTarget, from_x, ThudS16);
FIELD(ThudTarget, from_y, ThudS16);
FIELD(ThudBullets, room, ThudBullet *);
FIELD(ThudBullets, view, ThudRect);
FIELD(ThudBullets, pool, ThudPool);
FIELD(ThudBullets, targets, ThudTarget *);
FIELD(ThudNews, bullet, ThudBullet *);
FIELD(ThudNews, what, ThudU8);
FIELD(ThudNews, target, ThudU8);
FIELD(ThudCamera, view, ThudRect);
FIELD(ThudCamera, dead_x, ThudU8);
FIELD(ThudCamera, dead_y, ThudU8);
FIELD(ThudCamera, lead_x, ThudS8);
FIELD(ThudCamera, lead_y, ThudS8);
FIELD(ThudCamera, speed, ThudU8);
FIELD(ThudContact, a, ThudU8);
FIELD(ThudContact, b, ThudU8);
FIELD(ThudContact, a_group, ThudGroups);
FIELD(ThudContact, b_group, ThudGroups);
FIELD(ThudContact, phase, ThudU8);
FIELD(ThudContacts, list, ThudContact *);
FIELD(ThudContacts, count, ThudU16);
FIELD(ThudContacts, full, ThudBool);
FIELD(ThudBand, cells, const void *);
FIELD(ThudBand, bank, ThudU8);
FIELD(ThudLevel, cells, const void *);
FIELD(ThudLevel, traits, const ThudTrait *);
FIELD(ThudLevel, metatiles, const ThudU8 *);
FIELD(ThudLevel, bands, const ThudBand *);
FIELD(ThudLevel, cols, ThudU16);
FIELD(ThudLevel, rows, ThudU16);
FIELD(ThudLevel, kinds, ThudU16);
FIELD(ThudLevel, kind_bits, ThudU16);
FIELD(ThudLevel, flip_x_bit, ThudU16);
FIELD(ThudLevel, flip_y_bit, ThudU16);
FIELD(ThudLevel, cell_w, ThudU8);
FIELD(ThudLevel, cell_h, ThudU8);
FIELD(ThudLevel, layout, ThudU8);
FIELD(ThudLevel, band_shift, ThudU8);
FIELD(ThudLevel, open_edges, ThudSides);
FIELD(ThudLevel, wrapping_edges, ThudSides);
FIELD(ThudLevel, constant, ThudBool);
FIELD(ThudMap, width, ThudU16);
FIELD(ThudMap, height, ThudU16);
FIELD(ThudMap, level, ThudLevel);
FIELD(ThudCell, col, ThudS16);
FIELD(ThudCell, row, ThudS16);
FIELD(ThudCell, kind, ThudKind);
FIELD(ThudCells, cell, ThudCell);
FIELD(ThudObject, body, ThudBody);
FIELD(ThudObject, slot, ThudU8);
FIELD(ThudObject, next, struct ThudObject *);
FIELD(ThudObject, away, ThudU8);
FIELD(ThudObject, motion, ThudU8);
FIELD(ThudObject, rules, const struct ThudType *);
FIELD(ThudObject, blocked, ThudSides);
FIELD(ThudObject, type, ThudU8);
FIELD(ThudObject, spawn, const ThudSpawn *);
FIELD(ThudObject, actor, ThudActor);
FIELD(ThudType, init, ThudObjectFn);
FIELD(ThudType, update, ThudObjectFn);
FIELD(ThudType, draw, ThudObjectFn);
FIELD(ThudType, gone, ThudObjectFn);
FIELD(ThudType, away, ThudU8);
FIELD(ThudType, hitbox, ThudHitbox);
FIELD(ThudType, motion, ThudU8);
FIELD(ThudType, role, ThudRole);
FIELD(ThudType, gravity, ThudFix);
FIELD(ThudType, max_fall, ThudFix);
FIELD(ThudType, friction, ThudFix);
FIELD(ThudType, group, ThudGroups);
FIELD(ThudType, enter, ThudMeetFn);
FIELD(ThudType, touch, ThudMeetFn);
FIELD(ThudType, leave, ThudMeetFn);
FIELD(ThudObjects, first, ThudObject *);
FIELD(ThudObjects, count, ThudU8);
FIELD(ThudObjects, margin, ThudU8);
FIELD(ThudObjects, draw_margin, ThudU8);
FIELD(ThudPair, a, ThudU8);
FIELD(ThudPair, b, ThudU8);
FIELD(ThudPairs, list, ThudPair *);
FIELD(ThudPairs, count, ThudU16);
FIELD(ThudPairs, full, ThudBool);
FIELD(ThudPlatformerSettings, jump_speed, ThudFix);
FIELD(ThudPlatformerSettings, gravity, ThudFix);
FIELD(ThudPlatformerSettings, max_fall, ThudFix);
FIELD(ThudPlatformerSettings, jump_cut, ThudFix);
FIELD(ThudPlatformerSettings, run_speed, ThudFix);
FIELD(ThudPlatformerSettings, run_accel, ThudFix);
FIELD(ThudPlatformerSettings, run_friction, ThudFix);
FIELD(ThudPlatformerSettings, air_accel, ThudFix);
FIELD(ThudPlatformerSettings, air_friction, ThudFix);
FIELD(ThudPlatformerSettings, climb_speed, ThudFix);
FIELD(ThudPlatformerSettings, wall_slide, ThudFix);
FIELD(ThudPlatformerSettings, wall_kick, ThudFix);
FIELD(ThudPlatformerSettings, coyote_frames, ThudU8);
FIELD(ThudPlatformerSettings, buffer_frames, ThudU8);
FIELD(ThudPlatformerSettings, corner, ThudU8);
FIELD(ThudPlatformerSettings, air_jumps, ThudU8);
FIELD(ThudPlatformerSettings, wall_jumps, ThudU8);
FIELD(ThudPlatformerSettings, kick_frames, ThudU8);
FIELD(ThudPlatformer, settings, const ThudPlatformerSettings *);
FIELD(ThudPlatformer, state, ThudU8);
FIELD(ThudPlatformer, facing, ThudSides);
FIELD(ThudPlatformer, blocked, ThudSides);
FIELD(ThudPlatformer, stunned, ThudU8);
FIELD(ThudPool, capacity, ThudU8);
FIELD(ThudPool, count, ThudU8);
FIELD(ThudPool, end, ThudU8);
FIELD(ThudRayHit, cell, ThudCell);
FIELD(ThudRayHit, x, ThudS16);
FIELD(ThudRayHit, y, ThudS16);
FIELD(ThudRayHit, side, ThudSides);
FIELD(ThudPush, dx, ThudS16);
FIELD(ThudPush, dy, ThudS16);
FIELD(ThudCircle, x, ThudS16);
FIELD(ThudCircle, y, ThudS16);
FIELD(ThudCircle, radius, ThudU8);
FIELD(ThudPoint, x, ThudS16);
FIELD(ThudPoint, y, ThudS16);
FIELD(ThudPoint, fx, ThudU8);
FIELD(ThudPoint, fy, ThudU8);
FIELD(ThudActor, body, ThudBody *);
FIELD(ThudActor, role, ThudRole);
FIELD(ThudActor, crushed, ThudSides);
FIELD(ThudSolids, map, const ThudMap *);
FIELD(ThudSpawn, x, ThudS16);
FIELD(ThudSpawn, y, ThudS16);
FIELD(ThudSpawn, w, ThudU16);
FIELD(ThudSpawn, h, ThudU16);
FIELD(ThudSpawn, arg, ThudS16 *);
FIELD(ThudSpawn, type, ThudU8);
FIELD(ThudSpawn, flips, ThudFlips);
FIELD(ThudSweep, vx, ThudFix);
FIELD(ThudSweep, vy, ThudFix);
FIELD(ThudSweep, fx, ThudU8);
FIELD(ThudSweep, fy, ThudU8);
FIELD(ThudImpact, time, ThudU8);
FIELD(ThudImpact, side, ThudSides);
FIELD(ThudImpact, nx, ThudS8);
FIELD(ThudImpact, ny, ThudS8);
FIELD(ThudTopdownSettings, speed, ThudFix);
FIELD(ThudTopdownSettings, accel, ThudFix);
FIELD(ThudTopdownSettings, friction, ThudFix);
FIELD(ThudTopdownSettings, normalise, ThudBool);
FIELD(ThudTopdownSettings, nudge, ThudU8);
FIELD(ThudTopdown, settings, const ThudTopdownSettings *);
FIELD(ThudTopdown, facing, ThudSides);
FIELD(ThudTopdown, heading, ThudSides);
FIELD(ThudTopdown, blocked, ThudSides);
FIELD(ThudTopdown, stunned, ThudU8);

ThudFix (*const uses_sin)(ThudAngle angle) = thud_sin;
ThudFix (*const uses_cos)(ThudAngle angle) = thud_cos;
ThudAngle (*const uses_angle_to)(ThudS16 x, ThudS16 y, ThudS16 to_x, ThudS16 to_y) = thud_angle_to;
ThudU8 (*const uses_binary_open)(ThudBinary *binary, const void *bytes,
                                 unsigned int size) = thud_binary_open;
void (*const uses_body_init)(ThudBody *body, ThudS16 x, ThudS16 y, ThudU8 w,
                             ThudU8 h) = thud_body_init;
void (*const uses_body_place)(ThudBody *body, ThudS16 x, ThudS16 y) = thud_body_place;
void (*const uses_body_init_sprite)(ThudBody *body, ThudS16 x, ThudS16 y,
                                    const ThudHitbox *hitbox) = thud_body_init_sprite;
void (*const uses_body_place_sprite)(ThudBody *body, ThudS16 x, ThudS16 y,
                                     const ThudHitbox *hitbox) = thud_body_place_sprite;
void (*const uses_body_set_fractions)(ThudBody *body, ThudU8 fx,
                                      ThudU8 fy) = thud_body_set_fractions;
void (*const uses_body_set_passes)(ThudBody *body, ThudZones zones) = thud_body_set_passes;
void (*const uses_body_set_slopes)(ThudBody *body, ThudU8 mode) = thud_body_set_slopes;
void (*const uses_body_copy)(ThudBody *to, const ThudBody *from) = thud_body_copy;
void (*const uses_box_init)(ThudBox *box, ThudS16 x, ThudS16 y, ThudU8 w, ThudU8 h) = thud_box_init;
void (*const uses_rect_init)(ThudRect *rect, ThudS16 x, ThudS16 y, ThudU16 w,
                             ThudU16 h) = thud_rect_init;
void (*const uses_bullets_init)(ThudBullets *bullets, ThudBullet *room, ThudU8 capacity,
                                ThudU16 view_w, ThudU16 view_h) = thud_bullets_init;
void (*const uses_bullets_set_target)(ThudBullets *bullets, ThudU8 target, const ThudBox *box,
                                      ThudFactions hit_by) = thud_bullets_set_target;
ThudBullet *(*const uses_bullets_fire)(ThudBullets *bullets, const ThudBulletType *type, ThudS16 x,
                                       ThudS16 y, ThudFix vx, ThudFix vy,
                                       ThudU8 owner) = thud_bullets_fire;
ThudBullet *(*const uses_bullets_fire_angle)(ThudBullets *bullets, const ThudBulletType *type,
                                             ThudS16 x, ThudS16 y, ThudAngle angle, ThudFix speed,
                                             ThudU8 owner) = thud_bullets_fire_angle;
ThudBullet *(*const uses_bullets_fire_at)(ThudBullets *bullets, const ThudBulletType *type,
                                          ThudS16 x, ThudS16 y, ThudS16 to_x, ThudS16 to_y,
                                          ThudFix speed, ThudU8 owner) = thud_bullets_fire_at;
void (*const uses_bullets_fly)(ThudBullets *bullets) = thud_bullets_fly;
void (*const uses_bullets_fly_swept)(ThudBullets *bullets) = thud_bullets_fly_swept;
void (*const uses_bullets_fly_walls)(ThudBullets *bullets,
                                     const ThudMap *map) = thud_bullets_fly_walls;
void (*const uses_bullets_fly_swept_walls)(ThudBullets *bullets,
                                           const ThudMap *map) = thud_bullets_fly_swept_walls;
ThudBool (*const uses_bullets_news)(ThudBullets *bullets, ThudNews *news) = thud_bullets_news;
void (*const uses_bullet_kill)(ThudBullets *bullets, ThudBullet *bullet) = thud_bullet_kill;
void (*const uses_bullets_kill_all)(ThudBullets *bullets) = thud_bullets_kill_all;
ThudBool (*const uses_bullet_spend)(ThudBullets *bullets, ThudBullet *bullet,
                                    ThudU8 target) = thud_bullet_spend;
void (*const uses_camera_init)(ThudCamera *camera, const ThudMap *map, ThudU16 w,
                               ThudU16 h) = thud_camera_init;
void (*const uses_camera_bound)(ThudCamera *camera, const ThudRect *area) = thud_camera_bound;
void (*const uses_camera_follow)(ThudCamera *camera, const ThudBox *target) = thud_camera_follow;
void (*const uses_camera_centre)(ThudCamera *camera, const ThudBox *target) = thud_camera_centre;
void (*const uses_camera_place)(ThudCamera *camera, ThudS16 x, ThudS16 y) = thud_camera_place;
ThudBool (*const uses_camera_sees)(const ThudCamera *camera, const ThudBox *box) = thud_camera_sees;
void (*const uses_contacts_init)(ThudContacts *contacts, ThudContact *list,
                                 ThudU16 room) = thud_contacts_init;
void (*const uses_contacts_update)(ThudContacts *contacts, ThudPairs *pairs) = thud_contacts_update;
ThudU8 (*const uses_contacts_phase)(const ThudContacts *contacts, ThudU8 a,
                                    ThudU8 b) = thud_contacts_phase;
ThudBool (*const uses_contacts_next)(const ThudContacts *contacts, const ThudPairs *pairs,
                                     ThudU16 *cursor, ThudU8 phases, ThudGroups a_groups,
                                     ThudGroups b_groups,
                                     ThudContact *contact) = thud_contacts_next;
void (*const uses_pairs_add_area)(ThudPairs *pairs, ThudU8 id, const ThudRect *rect,
                                  ThudGroups group) = thud_pairs_add_area;
void (*const uses_pairs_find_areas)(ThudPairs *pairs) = thud_pairs_find_areas;
void (*const uses_pairs_add_trail)(ThudPairs *pairs, ThudU8 id,
                                   ThudTrail *trail) = thud_pairs_add_trail;
void (*const uses_pairs_remove_trail)(ThudPairs *pairs, ThudU8 id) = thud_pairs_remove_trail;
void (*const uses_pairs_find_swept)(ThudPairs *pairs) = thud_pairs_find_swept;
void (*const uses_edits_init)(ThudMap *map, ThudEdit *room, ThudU8 capacity) = thud_edits_init;
ThudBool (*const uses_cell_set)(ThudMap *map, ThudS16 col, ThudS16 row,
                                ThudKind kind) = thud_cell_set;
void (*const uses_cell_reset)(ThudMap *map, ThudS16 col, ThudS16 row) = thud_cell_reset;
void (*const uses_edits_reset)(ThudMap *map) = thud_edits_reset;
ThudS16 (*const uses_fix_to_int)(ThudFix value) = thud_fix_to_int;
ThudFix (*const uses_fix_approach)(ThudFix value, ThudFix target, ThudFix step) = thud_fix_approach;
ThudFix (*const uses_fix_mul)(ThudFix value, ThudFix factor) = thud_fix_mul;
void (*const uses_level_init)(ThudLevel *level, const void *cells, ThudU16 cols, ThudU16 rows,
                              const ThudTrait *traits, ThudU16 kinds) = thud_level_init;
void (*const uses_map_open)(ThudMap *map, const ThudLevel *level) = thud_map_open;
ThudKind (*const uses_cell_kind)(const ThudMap *map, ThudS16 col, ThudS16 row) = thud_cell_kind;
ThudKind (*const uses_kind_at)(const ThudMap *map, ThudS16 x, ThudS16 y) = thud_kind_at;
ThudTrait (*const uses_cell_trait)(const ThudMap *map, ThudS16 col, ThudS16 row) = thud_cell_trait;
ThudS16 (*const uses_col_at)(const ThudMap *map, ThudS16 x) = thud_col_at;
ThudS16 (*const uses_row_at)(const ThudMap *map, ThudS16 y) = thud_row_at;
ThudS16 (*const uses_col_x)(const ThudMap *map, ThudS16 col) = thud_col_x;
ThudS16 (*const uses_row_y)(const ThudMap *map, ThudS16 row) = thud_row_y;
ThudIndex (*const uses_cell_index)(const ThudMap *map, ThudS16 col, ThudS16 row) = thud_cell_index;
ThudBool (*const uses_index_cell)(const ThudMap *map, ThudIndex index,
                                  ThudCell *cell) = thud_index_cell;
ThudBool (*const uses_area_solid)(const ThudMap *map, const ThudRect *area,
                                  ThudZones passes) = thud_area_solid;
void (*const uses_cells_begin)(ThudCells *cells, const ThudMap *map,
                               const ThudBox *box) = thud_cells_begin;
ThudBool (*const uses_cells_next)(ThudCells *cells, const ThudMap *map) = thud_cells_next;
ThudSides (*const uses_move)(ThudBody *body, const ThudMap *map) = thud_move;
ThudSides (*const uses_move_x)(ThudBody *body, const ThudMap *map) = thud_move_x;
ThudSides (*const uses_move_y)(ThudBody *body, const ThudMap *map) = thud_move_y;
ThudSides (*const uses_move_by)(ThudBody *body, const ThudMap *map, ThudS16 dx,
                                ThudS16 dy) = thud_move_by;
ThudSides (*const uses_look)(const ThudBody *body, const ThudMap *map, ThudBody *after) = thud_look;
ThudKind (*const uses_blocker)(const ThudBody *body, const ThudMap *map, ThudSides side,
                               ThudCell *cell) = thud_blocker;
ThudSides (*const uses_move_nudged)(ThudBody *body, const ThudMap *map, ThudSides sides,
                                    ThudU8 allowance) = thud_move_nudged;
void (*const uses_bounce)(ThudBody *body, ThudSides blocked, ThudFix keep) = thud_bounce;
ThudBool (*const uses_drop)(ThudBody *body, const ThudMap *map) = thud_drop;
ThudBool (*const uses_resize)(ThudBody *body, const ThudMap *map, ThudU8 w, ThudU8 h,
                              ThudSides anchor) = thud_resize;
ThudBool (*const uses_unstick)(ThudBody *body, const ThudMap *map, ThudU8 reach) = thud_unstick;
void (*const uses_objects_init)(ThudObjects *objects, void *room, ThudU8 capacity, ThudU16 size,
                                const ThudType *types, ThudU8 type_count,
                                const ThudMap *map) = thud_objects_init;
void (*const uses_objects_use_view)(ThudObjects *objects,
                                    const ThudRect *view) = thud_objects_use_view;
void (*const uses_objects_update)(ThudObjects *objects) = thud_objects_update;
void (*const uses_objects_draw)(ThudObjects *objects) = thud_objects_draw;
ThudObject *(*const uses_object_create)(ThudObjects *objects, ThudU8 type, ThudS16 x,
                                        ThudS16 y) = thud_object_create;
void (*const uses_object_kill)(ThudObjects *objects, ThudObject *object) = thud_object_kill;
void (*const uses_object_reset)(ThudObjects *objects, ThudObject *object) = thud_object_reset;
void (*const uses_objects_clear)(ThudObjects *objects) = thud_objects_clear;
ThudObject *(*const uses_object_in_slot)(const ThudObjects *objects,
                                         ThudU8 slot) = thud_object_in_slot;
void (*const uses_handle_set)(ThudHandle *handle, ThudObject *object) = thud_handle_set;
ThudObject *(*const uses_handle_get)(const ThudHandle *handle) = thud_handle_get;
void (*const uses_objects_load)(ThudObjects *objects, ThudSpawner *spawner, const ThudSpawn *spawns,
                                ThudU16 count, ThudU8 *marks) = thud_objects_load;
void (*const uses_objects_use_solids)(ThudObjects *objects,
                                      ThudSolids *solids) = thud_objects_use_solids;
void (*const uses_objects_use_pairs)(ThudObjects *objects, ThudPairs *pairs,
                                     ThudContacts *contacts) = thud_objects_use_pairs;
void (*const uses_objects_collide)(ThudObjects *objects) = thud_objects_collide;
void (*const uses_object_use_area)(ThudObjects *objects, ThudObject *object,
                                   ThudRect *area) = thud_object_use_area;
void (*const uses_object_use_trail)(ThudObjects *objects, ThudObject *object,
                                    ThudTrail *trail) = thud_object_use_trail;
void (*const uses_pairs_init)(ThudPairs *pairs, ThudPairSlot *slots, ThudU16 slot_count,
                              ThudPair *list, ThudU16 room) = thud_pairs_init;
void (*const uses_pairs_add)(ThudPairs *pairs, ThudU8 id, const ThudBox *box,
                             ThudGroups group) = thud_pairs_add;
void (*const uses_pairs_remove)(ThudPairs *pairs, ThudU8 id) = thud_pairs_remove;
ThudBool (*const uses_pairs_has)(const ThudPairs *pairs, ThudU8 id) = thud_pairs_has;
void (*const uses_pairs_set_group)(ThudPairs *pairs, ThudU8 id,
                                   ThudGroups group) = thud_pairs_set_group;
void (*const uses_pairs_set_table)(ThudPairs *pairs,
                                   const ThudGroups *table) = thud_pairs_set_table;
ThudU16 (*const uses_pairs_find)(ThudPairs *pairs) = thud_pairs_find;
ThudBool (*const uses_pairs_find_some)(ThudPairs *pairs, ThudU16 max_tests) = thud_pairs_find_some;
ThudBool (*const uses_pairs_hit)(const ThudPairs *pairs, ThudU8 a, ThudU8 b) = thud_pairs_hit;
ThudGroups (*const uses_pairs_hit_by)(ThudPairs *pairs, ThudU8 id) = thud_pairs_hit_by;
ThudBool (*const uses_pairs_next)(const ThudPairs *pairs, ThudU16 *cursor, ThudGroups a_groups,
                                  ThudGroups b_groups, ThudPair *pair) = thud_pairs_next;
ThudU16 (*const uses_pairs_in_box)(const ThudPairs *pairs, const ThudBox *box, ThudGroups groups,
                                   ThudU8 *ids, ThudU16 room) = thud_pairs_in_box;
ThudU16 (*const uses_pairs_in_rect)(const ThudPairs *pairs, const ThudRect *rect, ThudGroups groups,
                                    ThudU8 *ids, ThudU16 room) = thud_pairs_in_rect;
void (*const uses_platformer_defaults)(ThudPlatformerSettings *settings) = thud_platformer_defaults;
void (*const uses_platformer_init)(ThudPlatformer *hero, const ThudPlatformerSettings *settings,
                                   ThudBody *body, const ThudMap *map) = thud_platformer_init;
void (*const uses_platformer_init_actor)(ThudPlatformer *hero,
                                         const ThudPlatformerSettings *settings,
                                         ThudActor *actor) = thud_platformer_init_actor;
ThudEvents (*const uses_platformer_update)(ThudPlatformer *hero,
                                           ThudButtons buttons) = thud_platformer_update;
void (*const uses_platformer_knock)(ThudPlatformer *hero, ThudFix vx, ThudFix vy,
                                    ThudU8 frames) = thud_platformer_knock;
void (*const uses_pool_init)(ThudPool *pool, ThudU8 capacity) = thud_pool_init;
ThudSlot (*const uses_pool_alloc)(ThudPool *pool) = thud_pool_alloc;
void (*const uses_pool_free)(ThudPool *pool, ThudSlot slot) = thud_pool_free;
ThudBool (*const uses_pool_used)(const ThudPool *pool, ThudSlot slot) = thud_pool_used;
ThudSlot (*const uses_pool_next)(const ThudPool *pool, ThudSlot slot) = thud_pool_next;
ThudSides (*const uses_touching)(const ThudBody *body, const ThudMap *map,
                                 ThudSides sides) = thud_touching;
ThudS16 (*const uses_ground_distance)(const ThudBody *body, const ThudMap *map,
                                      ThudS16 limit) = thud_ground_distance;
ThudKind (*const uses_ground_kind)(const ThudBody *body, const ThudMap *map,
                                   ThudCell *cell) = thud_ground_kind;
ThudU8 (*const uses_ground_slope)(const ThudBody *body, const ThudMap *map) = thud_ground_slope;
ThudBool (*const uses_floor_ahead)(const ThudBody *body, const ThudMap *map, ThudSides side,
                                   ThudU8 drop) = thud_floor_ahead;
ThudBool (*const uses_embedded)(const ThudBody *body, const ThudMap *map) = thud_embedded;
ThudBool (*const uses_ray)(const ThudMap *map, ThudS16 x0, ThudS16 y0, ThudS16 x1, ThudS16 y1,
                           ThudZones passes, ThudRayHit *hit) = thud_ray;
ThudBool (*const uses_box_overlap)(const ThudBox *a, const ThudBox *b) = thud_box_overlap;
ThudBool (*const uses_box_overlap_rect)(const ThudBox *box,
                                        const ThudRect *rect) = thud_box_overlap_rect;
ThudBool (*const uses_rect_overlap)(const ThudRect *a, const ThudRect *b) = thud_rect_overlap;
ThudBool (*const uses_box_contains)(const ThudBox *box, ThudS16 x, ThudS16 y) = thud_box_contains;
ThudBool (*const uses_rect_contains)(const ThudRect *rect, ThudS16 x,
                                     ThudS16 y) = thud_rect_contains;
ThudBool (*const uses_box_intersect)(const ThudBox *a, const ThudBox *b,
                                     ThudBox *shared) = thud_box_intersect;
void (*const uses_box_offset)(ThudBox *box, ThudS16 dx, ThudS16 dy) = thud_box_offset;
ThudS16 (*const uses_box_push_x)(const ThudBox *a, const ThudBox *b) = thud_box_push_x;
ThudS16 (*const uses_box_push_y)(const ThudBox *a, const ThudBox *b) = thud_box_push_y;
ThudSides (*const uses_box_push)(const ThudBox *a, const ThudBox *b,
                                 ThudPush *push) = thud_box_push;
ThudSides (*const uses_box_push_out)(const ThudBox *box, const ThudBox *solids, ThudU8 count,
                                     ThudPush *push) = thud_box_push_out;
void (*const uses_circle_init)(ThudCircle *circle, ThudS16 x, ThudS16 y,
                               ThudU8 radius) = thud_circle_init;
void (*const uses_point_init)(ThudPoint *point, ThudS16 x, ThudS16 y, ThudU8 fx,
                              ThudU8 fy) = thud_point_init;
ThudBool (*const uses_circle_overlap)(const ThudCircle *a,
                                      const ThudCircle *b) = thud_circle_overlap;
ThudBool (*const uses_circle_overlap_box)(const ThudCircle *circle,
                                          const ThudBox *box) = thud_circle_overlap_box;
ThudBool (*const uses_point_near)(const ThudPoint *a, const ThudPoint *b,
                                  ThudU16 radius) = thud_point_near;
void (*const uses_hitbox_place)(ThudBox *box, const ThudHitbox *hitbox, ThudS16 x, ThudS16 y,
                                ThudFlips flips, ThudU8 sprite_w,
                                ThudU8 sprite_h) = thud_hitbox_place;
ThudBool (*const uses_hitbox_cover_rotations)(ThudHitbox *cover, const ThudHitbox *hitbox,
                                              ThudS8 pivot_x,
                                              ThudS8 pivot_y) = thud_hitbox_cover_rotations;
ThudBool (*const uses_mask_overlap)(const ThudBox *a, const ThudU8 *a_mask, ThudFlips a_flips,
                                    const ThudBox *b, const ThudU8 *b_mask,
                                    ThudFlips b_flips) = thud_mask_overlap;
void (*const uses_solids_init)(ThudSolids *solids, const ThudMap *map) = thud_solids_init;
void (*const uses_actor_add)(ThudActor *actor, ThudSolids *solids, ThudBody *body,
                             ThudRole role) = thud_actor_add;
void (*const uses_actor_remove)(ThudActor *actor) = thud_actor_remove;
ThudSides (*const uses_actor_move)(ThudActor *actor) = thud_actor_move;
ThudSides (*const uses_actor_move_by)(ThudActor *actor, ThudS16 dx,
                                      ThudS16 dy) = thud_actor_move_by;
ThudActor *(*const uses_actor_touching)(const ThudActor *actor,
                                        ThudSides side) = thud_actor_touching;
ThudBool (*const uses_actor_drop)(ThudActor *actor) = thud_actor_drop;
ThudSides (*const uses_confine)(ThudBody *body, const ThudMap *map,
                                const ThudRect *area) = thud_confine;
ThudSides (*const uses_actor_confine)(ThudActor *actor, const ThudRect *area) = thud_actor_confine;
void (*const uses_sweep_init)(ThudSweep *motion, ThudFix vx, ThudFix vy, ThudU8 fx,
                              ThudU8 fy) = thud_sweep_init;
ThudBool (*const uses_box_sweep)(const ThudBox *a, const ThudSweep *a_motion, const ThudBox *b,
                                 const ThudSweep *b_motion, ThudImpact *impact) = thud_box_sweep;
ThudBool (*const uses_box_sweep_by)(const ThudBox *a, ThudS16 dx, ThudS16 dy, ThudU8 fraction_bits,
                                    const ThudBox *b, ThudImpact *impact) = thud_box_sweep_by;
void (*const uses_topdown_defaults)(ThudTopdownSettings *settings) = thud_topdown_defaults;
void (*const uses_topdown_init)(ThudTopdown *hero, const ThudTopdownSettings *settings,
                                ThudBody *body, const ThudMap *map) = thud_topdown_init;
void (*const uses_topdown_init_actor)(ThudTopdown *hero, const ThudTopdownSettings *settings,
                                      ThudActor *actor) = thud_topdown_init_actor;
ThudSides (*const uses_topdown_update)(ThudTopdown *hero,
                                       ThudButtons buttons) = thud_topdown_update;
void (*const uses_topdown_knock)(ThudTopdown *hero, ThudFix vx, ThudFix vy,
                                 ThudU8 frames) = thud_topdown_knock;
