/* A hero alone in a level, with any controller and moves. The ROMs, the desktop build and the
 * playground all run this code, which is why a replay from one plays the same on the others.
 *
 * HeroRules is what stays the same from frame to frame, and Hero is everything that a frame
 * changes. Neither has a global, so a search can keep any number of heroes under one set of rules.
 */
#ifndef HERO_H
#define HERO_H

#include <stddef.h>

#include "thud/thud.h"

/* The controllers, and then the moves. HERO_LINKS, from setup.h or a flag, is those in a build. */
#define HERO_NOTHING 0x000
#define HERO_PLATFORMER 0x001
#define HERO_TOPDOWN 0x002
#define HERO_GRID 0x004
#define HERO_DASH 0x008
#define HERO_RUN 0x010
#define HERO_CROUCH 0x020
#define HERO_FLOAT 0x040
#define HERO_SWIM 0x080
#define HERO_SURFACES 0x100
#define HERO_MOMENTUM 0x200
#define HERO_OPENINGS 0x400
#define HERO_PUSH 0x800
#define HERO_MOVES 0xFF8
#define HERO_LIFTS 0x1000
#define HERO_EVERYTHING 0x1FFF

/* The box, unless another is given. */
#define HERO_USUAL_W 12
#define HERO_USUAL_H 14

/* A hero who leaves by an open edge starts again this many pixels beyond it. */
#define HERO_LOST_BEYOND 256

/* The trait of a kind that counts as open: it neither blocks nor hurts. */
#define HERO_OPENED(trait) ((ThudTrait)((trait) & ~THUD_TRAIT(0xFF, THUD_ZONE_DAMAGE)))

/* Which moves are on. */
typedef struct HeroSwitches {
    ThudBool dash, run, crouch, floating, swim, surfaces, momentum, gaps;
    ThudU8 holes; /* 1 with down held, and 2 always */
} HeroSwitches;

/* Plain numbers. demo/player/settings.h has their names and limits. */
typedef struct HeroSettings {
    ThudPlatformerSettings platformer;
    ThudTopdownSettings topdown;
    ThudStepperSettings grid;
    ThudDashSettings dash;
    ThudRunSettings run;
    ThudCrouchSettings crouch;
    ThudFloatSettings floating;
    ThudSwimSettings swim;
    ThudSurface own; /* for any one kind */
    ThudU8 ice_grip;
    ThudFix belt_speed, push_x, push_y;
    ThudU8 square; /* the grid's is the least power of two that holds this, a cell and the box */
    HeroSwitches on;
} HeroSettings;

#define HERO_SURFACE_COUNT 4

typedef struct HeroRules {
    const ThudMap *map;
    ThudActor *rider;  /* null, or the platformer's actor among lifts, which has the hero's body */
    ThudU8 controller; /* HERO_PLATFORMER, HERO_TOPDOWN or HERO_GRID */
    ThudU8 box_w, box_h;
    ThudS16 start_x, start_y;
    HeroSettings settings;
    ThudSurface surfaces[HERO_SURFACE_COUNT + 1]; /* the table that the settings make */
} HeroRules;

typedef struct Hero {
    const HeroRules *rules;
    ThudBody body;
    ThudU8 held;
    ThudBool placed; /* set whenever it is put somewhere; the caller clears it */
    union {
        struct {
            ThudPlatformer controller;
            ThudMoves moves;
        } platformer;
        struct {
            ThudTopdown controller;
            ThudTopdownMoves moves;
        } topdown;
        struct {
            ThudStepper controller;
            ThudGrid squares;
        } grid;
    } as;
} Hero;

/* The default settings, with every move off. */
void hero_rules_init(HeroRules *rules, const ThudMap *map, ThudU8 controller);

/* The side of the grid's squares, among cells of that size. */
ThudU8 hero_square(const HeroRules *rules, ThudU8 cell);

/* Puts a hero at x, y, at rest. */
void hero_place(Hero *hero, const HeroRules *rules, ThudS16 x, ThudS16 y);

/* `to` goes on exactly as `from` would. Assignment is enough only back to where a hero came from,
 * since it points into itself. */
void hero_copy(Hero *to, const Hero *from);

/* One frame, with those THUD_BUTTON_ bits held. A press of HERO_RESTART, or a long fall through an
 * open edge, puts it back at the start. */
#define HERO_RESTART 0x80
void hero_step(Hero *hero, ThudU8 buttons);

/* The side that it faces. */
ThudSides hero_facing(const Hero *hero);

/* What hero_change() can do, and its two numbers. A hero needs a box and then a start. */
#define HERO_WAIT 0     /* nothing */
#define HERO_SET_BYTE 1 /* a setting's offset, and its value */
#define HERO_SET_WORD 2
#define HERO_BOX 3   /* w, h: also begins again */
#define HERO_START 4 /* x, y: also begins again */
#define HERO_PLACE 5 /* x, y: puts it there at rest, and the start stays */
#define HERO_ROOM 6  /* nothing: the sandbox opens that room, and a HERO_PLACE follows */

/* The first two of those numbers, for a member of HeroSettings. */
#define HERO_SET(member) sizeof(((HeroSettings *)0)->member), offsetof(HeroSettings, member)

/* HERO_SET_BYTE or HERO_SET_WORD, for rules that have no hero yet. */
void hero_rules_set(HeroRules *rules, ThudU8 what, ThudS16 offset, ThudS16 value);

/* Does what a line of a replay does. */
void hero_change(Hero *hero, HeroRules *rules, ThudU8 what, ThudS16 a, ThudS16 b);

#endif
