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

/* Private: a body, alone or among solids. */
typedef struct ThudPuppet {
    ThudBody THUD_FAR *body;
    const ThudMap *map;
    ThudActor THUD_FAR *actor;
    const struct ThudActorCalls THUD_ROM *calls;
} ThudPuppet;

THUD_END_C

#endif
