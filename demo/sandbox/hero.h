/* The sandbox's hero. The ROMs, the desktop build and the playground all run this code, which is
 * why a replay from one plays the same on the others. setup.h chooses the controller. */
#ifndef HERO_H
#define HERO_H

#include <stddef.h>

#include "setup.h"
#include "thud/thud.h"

#if SETUP_TOPDOWN
typedef ThudTopdown HeroController;
typedef ThudTopdownSettings HeroSettings;
#define HERO_DEFAULTS THUD_TOPDOWN_DEFAULTS
#else
typedef ThudPlatformer HeroController;
typedef ThudPlatformerSettings HeroSettings;
#define HERO_DEFAULTS THUD_PLATFORMER_DEFAULTS
#endif

extern ThudMap hero_map; /* open it first */
extern ThudBody hero_body;
extern HeroController hero_controller;
extern HeroSettings hero_settings;
extern ThudBool hero_placed; /* set whenever the hero is put somewhere; the caller clears it */

/* What hero_change() can do, and its two numbers. The hero needs a box and then a start. */
#define HERO_WAIT 0     /* nothing */
#define HERO_SET_BYTE 1 /* a setting's offset, and its value */
#define HERO_SET_WORD 2
#define HERO_BOX 3   /* w, h: also begins again */
#define HERO_START 4 /* x, y: also begins again */
#define HERO_PLACE 5 /* x, y: puts it there at rest, and the start stays */

/* The first two arguments, for a setting. */
#define HERO_SET(field) sizeof hero_settings.field, offsetof(HeroSettings, field)

void hero_change(ThudU8 what, ThudS16 a, ThudS16 b);

/* One frame, with those PAD_ buttons held. Start begins again. */
void hero_step(ThudU8 pad);

#endif
