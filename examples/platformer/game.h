/* What the platformer's files share. On the Game Boy, things.c and battery.c are in bank 0, where
 * Thud can always reach them, and the rest is in bank 1. */
#ifndef GAME_H
#define GAME_H

#include "console.h"
#include "level.h"
#include "pictures.h"
#include "thud/thud.h"

/* The rooms' classes of object. */
enum { HERO, BEETLE, LIFT, CRATE, DOOR, FLAG, URCHIN, FROG, SIGN, KEY, BOOTS, TYPE_COUNT };
enum { MAX_OBJECTS = 12 }; /* an enemy's slot is also its number as a target */
enum { HERO_SHOTS = 1 };
enum { HEARTS_COLUMN = 2, COINS_COLUMN = 7, KEY_COLUMN = 11, BOOTS_COLUMN = 15 };

/* Which groups meet which. Other pairs are never even tested. */
#define HEROES THUD_GROUP(0)
#define OTHERS THUD_GROUP(1)

typedef struct Thing {
    ThudObject object;
    ThudU8 picture, timer, health;
    ThudFix speed;
    ThudFollower follower;
    ThudWaypoint ends[2]; /* of a lift that was given no path */
} Thing;
#define THING(object) ((Thing *)(object))

/* What a save holds, beside the hero's place and all that the rooms remember. */
typedef struct Progress {
    ThudU8 coins, has_key, has_boots;
} Progress;

/* game.c */
extern ThudMap map;
extern ThudRooms rooms;
extern ThudObjects objects;
extern Thing things[MAX_OBJECTS];
extern ThudBullets shots;
extern Progress progress;
extern ThudU8 clock, hearts, enemies;
void show_status(void);
void show_items(void); /* just that part of it */

/* hero.c */
extern ThudObject *hero;
void hero_learn_dash(void);
void hero_update(ThudU8 pad);
void hero_draw(void);
void shots_land(void);
void shots_draw(void);

/* things.c */
extern const ThudType types[TYPE_COUNT];
extern const ThudGroups meetings[THUD_GROUP_COUNT];
extern const ThudPlatformerSettings feel;
extern const ThudDashSettings dash;
extern const ThudBulletType pebble;

/* battery.c */
extern const ThudBattery battery;

/* gb.s */
void play_music(void);

#endif
