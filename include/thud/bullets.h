/* Bullets: a pool of them, a view that they live in, and the targets that they can hit.
 *
 *     thud_bullets_init(&shots, room, 16, 160, 144);
 *     thud_bullets_set_target(&shots, 0, &enemy.box, HERO_SHOTS);
 *     thud_bullets_fire(&shots, &pellet, x, y, THUD_FIX(3), 0, THUD_NO_TARGET);
 *
 *     thud_bullets_fly(&shots);                     each frame, after the targets have moved
 *     while (thud_bullets_news(&shots, &news)) ...  show and hide sprites, deal damage
 *     THUD_BULLETS_EACH(&shots, bullet) ...         move sprites
 *
 * docs/bullets.md has the rules. */
#ifndef THUD_BULLETS_H
#define THUD_BULLETS_H

#include "thud/angle.h"
#include "thud/body.h"
#include "thud/pool.h"

THUD_BEGIN_C

/* The top speed on each axis: 127 px a frame. */
#define THUD_BULLET_SPEED_MAX 32512

/* Up to eight sides of a fight, a bit each. The game gives them their meaning. */
typedef ThudU8 ThudFactions;

/* A bullet's options: what it does at a wall... */
#define THUD_WALLS_IGNORE 0x00 /* never reads the map */
#define THUD_WALLS_DIE 0x10
#define THUD_WALLS_BOUNCE 0x20
#define THUD_WALLS_PASS 0x30 /* flies on, and reports the wall that it enters */
/* ...plus this, to hit along its whole path and not only where it ends each frame. */
#define THUD_BULLET_SWEPT 0x08

#define THUD_PIERCE_ALL 255

/* What bullets of one sort share. Make each a constant, with THUD_BULLET_TYPE(). */
typedef struct ThudBulletType {
    ThudU8 w, h;          /* pixels, 1 to 255 */
    ThudFactions faction; /* it hits targets whose hit_by has any of these bits */
    ThudU8 options;
    ThudU16 life;     /* frames that it flies, and can hit; 0 is no limit */
    ThudU8 pierce;    /* targets that it survives hitting, or THUD_PIERCE_ALL */
    ThudZones passes; /* cells in these zones are not walls to it */
} ThudBulletType;
#define THUD_BULLET_TYPE(w, h, faction, options, life, pierce, passes)                             \
    {                                                                                              \
        (w), (h), (faction), (options), (life), (pierce), (passes)                                 \
    }

typedef struct ThudBullet {
    ThudU8 mode;   /* private; zero unless it is flying */
    ThudSlot slot; /* read-only: its index in the room, for life */
    ThudU16 life;  /* frames left, if its type has a limit; the game may set it to 1 or more */

    /* body.box is where it is, and thud_body_place() teleports it. body.vx and body.vy are the
     * game's to change, within +-THUD_BULLET_SPEED_MAX. */
    ThudBody body;

    const ThudBulletType THUD_ROM *type; /* read-only */
    ThudFactions faction;                /* the game's to change, as when a shield returns a shot */
    ThudU8 pierce;                       /* hits that it can still survive */
    ThudU8 owner;                        /* read-only: as fired */
    ThudSides wall_sides;                /* read-only: with THUD_NEWS_WALL, its blocked sides... */
    ThudCell wall;                       /* ...and the cell that it met first */
    ThudU8 data[THUD_BULLET_DATA];       /* the game's: a tile, a palette, damage. Zero at first */

    /* Private. */
    ThudU8 struck[THUD_MAX_TARGETS / 8]; /* targets that the game has yet to hear of */
    ThudU8 spared[THUD_MAX_TARGETS / 8]; /* its owner, and targets that it has hit */
    ThudS8 dx, dy;                       /* a swept bullet's move this frame */
    ThudBool used_up;
    ThudU8 news;
    struct ThudBullet THUD_FAR *next_news;
} ThudBullet;

/* Targets are numbered by the game, from 0 to THUD_MAX_TARGETS - 1. Low numbers cost least. */
#define THUD_NO_TARGET 255

typedef struct ThudTarget {
    const ThudBox THUD_FAR *box; /* read-only: null if the number is not in use */
    ThudFactions hit_by;         /* the game's to change; 0 makes it invulnerable */
    ThudBool sensor;             /* the game's to set: see THUD_NEWS_TOUCH */
    ThudS16 from_x, from_y;      /* where swept bullets last saw the box. After a teleport, set
                                    them to the new place; a jump of over 127 px needs nothing */
} ThudTarget;

typedef struct ThudBullets {
    ThudBullet THUD_FAR *first_news; /* private */
    ThudBullet THUD_FAR *leaving;    /* private: the death that the game was last told of */
    ThudBullet THUD_FAR *room;       /* read-only: the bullets, by slot */
    ThudBullet THUD_FAR *room_end;   /* private: room + pool.end */
    ThudU8 target_end;               /* private: one more than the highest number in use */
    ThudU8 reach_x, reach_y;         /* private: the largest bullet's size, less one */

    ThudRect view; /* the game's to move; w and h are 1 to 32767. A bullet wholly outside dies */
    ThudPool pool; /* read-only: pool.count includes the dead whose news is unread */
#if THUD_BULLETS_LANES_ON_DEMAND
    void (*fly_many)(struct ThudBullets *bullets); /* private */
#endif
    ThudTarget targets[THUD_MAX_TARGETS];
#if THUD_BULLETS_KEEP_SIEVE
    ThudU16 sieve[THUD_MAX_TARGETS + 1]; /* private */
#endif
} ThudBullets;

/* Private: the options are in this symbol, so a game and a library that disagree fail to link. */
#define THUD_BULLETS_NAME(name, targets, data) THUD_BULLETS_PASTE(name, targets, data)
#define THUD_BULLETS_PASTE(name, targets, data) thud_bullets_##name##_##targets##_##data
#if THUD_BULLETS_LANES_ON_DEMAND
#define thud_bullets_init_few THUD_BULLETS_NAME(init_few, THUD_MAX_TARGETS, THUD_BULLET_DATA)
#define thud_bullets_init_many THUD_BULLETS_NAME(init, THUD_MAX_TARGETS, THUD_BULLET_DATA)
#else
#define thud_bullets_init THUD_BULLETS_NAME(init, THUD_MAX_TARGETS, THUD_BULLET_DATA)
#endif

/* No bullets, no targets, and a view at 0, 0. `room` is an array of `capacity` bullets, and the
 * view is 1 to 32,767 px a side. */
void thud_bullets_init(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *room, ThudU8 capacity,
                       ThudU16 view_w, ThudU16 view_h);

/* Private: on the Game Boy, an array that is seen to be this small does not link the search that
 * pays off for more bullets. */
#define THUD_FEW_BULLETS 6
#if THUD_BULLETS_LANES_ON_DEMAND
void thud_bullets_init_few(ThudBullets *bullets, ThudBullet *room, ThudU8 capacity, ThudU16 view_w,
                           ThudU16 view_h);
void thud_bullets_init_many(ThudBullets *bullets, ThudBullet *room, ThudU8 capacity, ThudU16 view_w,
                            ThudU16 view_h);
#define THUD_SMALL_ROOM(room)                                                                      \
    (sizeof(room) >= sizeof(ThudBullet) && sizeof(room) <= THUD_FEW_BULLETS * sizeof(ThudBullet))
#define thud_bullets_init(bullets, room, capacity, view_w, view_h)                                 \
    (THUD_SMALL_ROOM(room) ? thud_bullets_init_few                                                 \
                           : thud_bullets_init_many)(bullets, room, capacity, view_w, view_h)
#endif

/* Makes `box` a new target, not a sensor, or with a null box removes one. The box is read on every
 * frame, so it must stay where it is in memory; while its w or h is 0 nothing hits it. Bullets
 * forget whatever had the number before, and its unread hits are dropped. */
void thud_bullets_set_target(ThudBullets THUD_FAR *bullets, ThudU8 target,
                             const ThudBox THUD_FAR *box, ThudFactions hit_by);

/* Fires a bullet from the lowest free slot, with its top-left pixel at x, y. The speed is clamped
 * to THUD_BULLET_SPEED_MAX. It never hits target number `owner`, which may be THUD_NO_TARGET or
 * any other byte. Returns null, and changes nothing, if the pool is full. */
ThudBullet THUD_FAR *thud_bullets_fire(ThudBullets THUD_FAR *bullets,
                                       const ThudBulletType THUD_ROM *type, ThudS16 x, ThudS16 y,
                                       ThudFix vx, ThudFix vy, ThudU8 owner) THUD_HOT;

/* The same along an angle, and so that the bullet's middle heads for the pixel to_x, to_y. */
ThudBullet THUD_FAR *thud_bullets_fire_angle(ThudBullets THUD_FAR *bullets,
                                             const ThudBulletType THUD_ROM *type, ThudS16 x,
                                             ThudS16 y, ThudAngle angle, ThudFix speed,
                                             ThudU8 owner);
ThudBullet THUD_FAR *thud_bullets_fire_at(ThudBullets THUD_FAR *bullets,
                                          const ThudBulletType THUD_ROM *type, ThudS16 x, ThudS16 y,
                                          ThudS16 to_x, ThudS16 to_y, ThudFix speed, ThudU8 owner);

/* One frame: moves, culls, hits and ages every bullet. Call the one that covers the options of the
 * bullets in flight; the game links only what that one needs. A bullet whose options it does not
 * cover stands still, or flies and hits nothing. */
void thud_bullets_fly(ThudBullets THUD_FAR *bullets) THUD_HOT;
void thud_bullets_fly_swept(ThudBullets THUD_FAR *bullets) THUD_HOT;
void thud_bullets_fly_walls(ThudBullets THUD_FAR *bullets, const ThudMap *map);
void thud_bullets_fly_swept_walls(ThudBullets THUD_FAR *bullets, const ThudMap *map);

/* What happened to a bullet: any of these, which are best handled in this order. */
#define THUD_NEWS_BORN 0x01
#define THUD_NEWS_HIT 0x02
#define THUD_NEWS_TOUCH 0x04 /* it met a sensor, and flies on: see thud_bullet_spend() */
#define THUD_NEWS_WALL 0x08
#define THUD_NEWS_DIED 0x10

typedef struct ThudNews {
    ThudBullet THUD_FAR *bullet; /* valid until the next thud_bullets_news(), even if it died */
    ThudU8 what;
    ThudU8 target; /* with THUD_NEWS_HIT or THUD_NEWS_TOUCH; otherwise THUD_NO_TARGET */
} ThudNews;

/* Gives the next unread news, or returns zero. None is ever lost, and a dead bullet's slot is free
 * only once its death has been read, so call this until it returns zero. Between calls the game may
 * fire, kill and change targets. A bullet that hit several targets has news for each. */
ThudBool thud_bullets_news(ThudBullets THUD_FAR *bullets, ThudNews *news) THUD_HOT;

/* Ends a bullet, or all of them, with THUD_NEWS_DIED. One that is not flying is left alone. */
void thud_bullet_kill(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet) THUD_HOT;
void thud_bullets_kill_all(ThudBullets THUD_FAR *bullets);

/* Counts a touch as a hit, once the game's own test (a pixel mask, say) agrees: the bullet spares
 * that target from now on, and dies unless it pierces. Returns zero, and changes nothing, if it has
 * hit that target before or was used up on others. */
ThudBool thud_bullet_spend(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet,
                           ThudU8 target) THUD_HOT;

#define THUD_BULLET_FLYING(bullet) ((bullet)->mode != 0)

/* Loops over the flying bullets by slot; `bullet` is the caller's ThudBullet pointer. The body may
 * fire and kill, but not read news. */
#define THUD_BULLETS_EACH(bullets, bullet)                                                         \
    for ((bullet) = (bullets)->room; (bullet) != (bullets)->room_end; (bullet) = (bullet) + 1)     \
        if (!THUD_BULLET_FLYING(bullet)) {                                                         \
        } else

THUD_END_C

#endif
