/* What the controllers share: buttons, and the body that they drive. */
#ifndef THUD_CONTROL_H
#define THUD_CONTROL_H

#include "thud/solids.h"
#include "thud/surfaces.h"

THUD_BEGIN_C

/* The buttons that are held. Other bits are ignored, and opposite directions cancel. The
 * directions equal the sides THUD_LEFT to THUD_BOTTOM. */
typedef ThudU8 ThudButtons;
#define THUD_BUTTON_LEFT 0x01
#define THUD_BUTTON_RIGHT 0x02
#define THUD_BUTTON_UP 0x04
#define THUD_BUTTON_DOWN 0x08
#define THUD_BUTTON_JUMP 0x10
#define THUD_BUTTON_RUN 0x20 /* this and the next do nothing until the game turns that move on */
#define THUD_BUTTON_DASH 0x40

/* A burst at one speed, which no gravity, belt or wind bends. */
typedef struct ThudDashSettings {
    ThudFix speed;       /* pixels a frame: 1/4 to 64 */
    ThudU8 distance;     /* pixels: 1 to 255 */
    ThudU8 cooldown;     /* frames from its end until the next can begin */
    ThudU8 air_dashes;   /* the platformer's, between landings; 255 is no limit */
    ThudBool eight_ways; /* non-zero aims it with the directions; else it goes the way faced */
} ThudDashSettings;

/* 48 px in 12 frames, a rest of 12, once in the air, the way that the hero faces. */
#define THUD_DASH_DEFAULTS                                                                         \
    {                                                                                              \
        4 * THUD_FIX_ONE, 48, 12, 1, 0                                                             \
    }

/* Private: a body, alone or among solids. */
typedef struct ThudPuppet {
    ThudBody THUD_FAR *body;
    const ThudMap *map;
    ThudActor THUD_FAR *actor;
    const struct ThudActorCalls THUD_ROM *calls;
} ThudPuppet;

THUD_END_C

#endif
