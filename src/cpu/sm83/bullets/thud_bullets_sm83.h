/* What the SM83 bullet kernels share: where fields are, and scratch memory for one frame (so an
 * interrupt handler must not fly bullets). thud_bullets_loop.h explains the lanes. */
#ifndef THUD_BULLETS_SM83_H
#define THUD_BULLETS_SM83_H

#include "thud_bullets.h"

/* A variable at an offset is an assembler symbol, _NAME, with that value. */
#define OFFSET(type, field) __builtin_offsetof(type, field)
#define SYMBOL(name, value)                                                                        \
    static char __at(value)                                                                        \
    name

SYMBOL(SHOT_SIZE, sizeof(ThudBullet));
SYMBOL(SHOT_BODY, OFFSET(ThudBullet, body));
SYMBOL(SHOT_VX, OFFSET(ThudBullet, body.vx));
SYMBOL(SHOT_X, OFFSET(ThudBullet, body.box.x));
SYMBOL(SHOT_VY, OFFSET(ThudBullet, body.vy));
SYMBOL(SHOT_TYPE, OFFSET(ThudBullet, type));
SYMBOL(SHOT_FACTION, OFFSET(ThudBullet, faction));
SYMBOL(SHOT_PIERCE, OFFSET(ThudBullet, pierce));
SYMBOL(SHOT_STRUCK, OFFSET(ThudBullet, struck));
SYMBOL(SHOT_SPARED, OFFSET(ThudBullet, spared));
SYMBOL(SHOT_DX, OFFSET(ThudBullet, dx));
SYMBOL(SHOT_USED_UP, OFFSET(ThudBullet, used_up));
SYMBOL(SHOT_NEWS, OFFSET(ThudBullet, news));
SYMBOL(SET_ROOM, OFFSET(ThudBullets, room));
SYMBOL(SET_POOL, OFFSET(ThudBullets, pool));
SYMBOL(SET_POOL_END, OFFSET(ThudBullets, pool.end));
SYMBOL(SET_TARGETS, OFFSET(ThudBullets, targets));

/* The sieve has the address of each target's box, or 0, with nothing between them. The high byte is
 * also 0 for a box that lies across two pages, so that a step through any other needs no carry. */
SYMBOL(SET_SIEVE, OFFSET(ThudBullets, sieve));
#if THUD_BULLETS_LANES_ON_DEMAND
SYMBOL(SET_FLY_MANY, OFFSET(ThudBullets, fly_many));
#endif

/* Fields that the code walks through in order. */
#define FOLLOWS(type, field, before, bytes)                                                        \
    _Static_assert(OFFSET(type, field) == OFFSET(type, before) + (bytes), #field)
_Static_assert(OFFSET(ThudBullet, mode) == 0 && OFFSET(ThudBullets, first_news) == 0, "first");
_Static_assert(sizeof(ThudTarget) == 8 && OFFSET(ThudTarget, from_x) == 4, "ThudTarget");
FOLLOWS(ThudBullet, slot, mode, 1);
FOLLOWS(ThudBullet, life, mode, 2);
FOLLOWS(ThudBullet, body.vx, body.fx, 1);
FOLLOWS(ThudBullet, body.box, body.vx, 2);
FOLLOWS(ThudBullet, body.fy, body.vy, 2);
FOLLOWS(ThudBullet, dy, dx, 1);
FOLLOWS(ThudBullet, next_news, news, 1);
FOLLOWS(ThudBullets, leaving, first_news, 2);
FOLLOWS(ThudBullets, room_end, room, 2);
FOLLOWS(ThudBullets, target_end, room, 4);
FOLLOWS(ThudBullets, reach_x, room, 5);
FOLLOWS(ThudBullets, view, room, 7);
FOLLOWS(ThudTarget, hit_by, box, 2);
FOLLOWS(ThudTarget, sensor, box, 3);
FOLLOWS(ThudNews, what, bullet, 2);
FOLLOWS(ThudNews, target, bullet, 3);

/* The rest of thud_bullets_news(). */
ThudBool thud_bullets_tell(ThudBullets *bullets, ThudNews *news) THUD_HOT;

/* The set that is in flight, and then its targets. */
#define _thud_flight_targets _thud_flight_set + 2

/* The linker cannot align, so this is long enough to hold a page boundary with the 16 row lanes
 * just below it and the 16 column lanes just above. */
#define LANE_BYTES (16 + 255 + 16)
#define COLUMN_PAGE > (_thud_flight_lanes + 271)
#define ROW_PAGE > (_thud_flight_lanes + 15)

#endif
