/* What the portable bullets and their kernels share. */
#ifndef THUD_PRIVATE_BULLETS_H
#define THUD_PRIVATE_BULLETS_H

#include "thud/bullets.h"
#include "thud_bits.h"
#include "thud_span.h"

/* bullet->mode: its type's options, and these. */
#define THUD_MODE_FLYING 0x01
#define THUD_MODE_TIMED 0x02
#define THUD_MODE_MET_WALL 0x04 /* in this frame, and the game is yet to be told */
#define THUD_MODE_WALLS 0x30
#define THUD_MODE_LAST_FRAME 0x40

#define THUD_TARGET_BYTES (THUD_MAX_TARGETS / 8)

/* How far it is from one coordinate to another, and whether that is too far to sweep. */
#define THUD_TRAVEL(from, to) ((ThudS16)THUD_DIFFERENCE(to, from))
#define THUD_IS_JUMP(travel) ((ThudU16)((ThudU16)(travel) + 127U) > 254U)

/* Whether a bullet may hit the target that has this number, wherever they are. */
#define THUD_MAY_HIT(bullet, target, number)                                                       \
    (((target)->hit_by & (bullet)->faction) && (target)->box &&                                    \
     !((bullet)->spared[THUD_BYTE_OF(number)] & THUD_BIT_OF(number)))

/* A bullet is in the list of news exactly while its `news` is not zero. The latest comes first. */
#define THUD_POST_NEWS(bullets, bullet, what)                                                      \
    do {                                                                                           \
        if (!(bullet)->news) {                                                                     \
            (bullet)->next_news = (bullets)->first_news;                                           \
            (bullets)->first_news = (bullet);                                                      \
        }                                                                                          \
        (bullet)->news = (ThudU8)((bullet)->news | (what));                                        \
    } while (0)

#define THUD_ASSERT_SPEED(body)                                                                    \
    THUD_ASSERT((body)->vx <= THUD_BULLET_SPEED_MAX && (body)->vx >= -THUD_BULLET_SPEED_MAX &&     \
                    (body)->vy <= THUD_BULLET_SPEED_MAX && (body)->vy >= -THUD_BULLET_SPEED_MAX,   \
                "a bullet is faster than THUD_BULLET_SPEED_MAX")

/* Adds a velocity to a position and its fraction, and leaves the pixels moved in `move`, a ThudU16.
 * The bias leaves no negative value to shift. */
#define THUD_ADVANCE(position, fraction, velocity, move)                                           \
    do {                                                                                           \
        (move) = (ThudU16)((ThudU16)(velocity) + (ThudU16)(fraction) + 0x8000U);                   \
        (fraction) = (ThudU8)(move);                                                               \
        (move) = (ThudU16)(((move) >> 8) - 128U);                                                  \
        (position) = (ThudS16)((ThudU16)(position) + (move));                                      \
    } while (0)

/* Adds the velocity to the position, and records the move in dx and dy. */
void thud_bullet_advance(ThudBullet THUD_FAR *bullet) THUD_HOT;

/* Records a hit or a touch, which may end the bullet. */
void thud_bullet_strike(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet, ThudU8 number)
    THUD_HOT;

/* Ends the frame of a bullet that met a wall or has run out of life. */
void thud_bullet_expire(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet) THUD_HOT;

/* The rest of a frame for a bullet that has moved, and been swept if it is of that sort: the view,
 * the targets, its wall and its life.
 *
 * `near_by` is a set of targets folded into a byte: bit n stands for targets n, n + 8 and so on. It
 * must hold every target that the bullet meets, and may hold more. For a swept bullet it is 0. */
void thud_bullet_settle(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet, ThudU8 near_by)
    THUD_HOT;

/* Hits the targets that a bullet met on its move by dx, dy, in the order that it met them. */
void thud_bullet_sweep(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet, ThudU8 near_by)
    THUD_HOT;

/* Moves one bullet that heeds walls; and the end of that, for one that dies or bounces. */
void thud_bullet_move_walled(ThudBullet THUD_FAR *bullet, const ThudMap *map) THUD_HOT;
void thud_bullet_meet_wall(ThudBullet THUD_FAR *bullet, const ThudMap *map, ThudSides blocked)
    THUD_HOT;

/* Moves the bullets that heed walls. thud_bullets_fly() and its swept twin never move those. */
void thud_bullets_move_walled(ThudBullets THUD_FAR *bullets, const ThudMap *map) THUD_HOT;

#endif
