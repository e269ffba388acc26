#include "thud_platformer.h"

#if !THUD_KERNEL_PLATFORMER

void thud_platformer_knock(ThudPlatformer THUD_FAR *hero, ThudFix vx, ThudFix vy, ThudU8 frames)
{
    ThudBody THUD_FAR *body;

    thud_platformer_let_go(hero);
    hero->stunned = frames;
    body = hero->puppet.body;
    body->vx = vx;
    body->vy = vy;
}

#endif
