/* A frame of the top-down controller. */
#include "thud_topdown.h"

#if !THUD_KERNEL_TOPDOWN

/* Sets the speed and returns the heading. */
static ThudSides steer(ThudTopdown THUD_FAR *hero, ThudSides held)
{
    const ThudTopdownSettings THUD_ROM *settings;
    ThudFix speed;

    settings = hero->settings;
    if (!held) {
        speed = (ThudFix)(hero->speed - settings->friction);
        if (speed > 0)
            held = hero->heading;
        else
            speed = 0;
    } else {
        speed = settings->speed;
        if (hero->speed < speed - settings->accel) speed = (ThudFix)(hero->speed + settings->accel);
        if (!(hero->facing & held))
            hero->facing = (ThudSides)(held & THUD_X_SIDES ? held & THUD_X_SIDES : held);
    }
    hero->speed = speed;
    return held;
}

void thud_topdown_point(ThudBody THUD_FAR *body, ThudFix speed, ThudSides heading)
{
    body->vx = 0;
    body->vy = 0;
    if (heading & THUD_RIGHT) body->vx = speed;
    if (heading & THUD_BOTTOM) body->vy = speed;
    if (heading & THUD_LEFT) body->vx = (ThudFix)-speed;
    if (heading & THUD_TOP) body->vy = (ThudFix)-speed;
}

ThudSides thud_topdown_aim(ThudTopdown THUD_FAR *hero, ThudButtons buttons)
{
    ThudSides heading;
    ThudFix speed;

    buttons = THUD_DIRECTIONS(buttons);
    heading = steer(hero, buttons);
    speed = hero->speed;
    if ((heading & THUD_X_SIDES) && (heading & THUD_Y_SIDES)) {
        speed = thud_topdown_go_diagonally(hero, heading);
        buttons = 0;
    }
    hero->heading = heading;
    thud_topdown_point(hero->puppet.body, speed, heading);
    return buttons;
}

ThudSides thud_topdown_go(ThudTopdown THUD_FAR *hero, ThudSides straight)
{
    ThudSides blocked;

#if THUD_SLOPES
    blocked = thud_topdown_slide(hero);
#else
    blocked = THUD_PUPPET_MOVE(&hero->puppet);
#endif
    hero->blocked = blocked;
    if (blocked & straight) thud_topdown_nudge(&hero->puppet, straight, hero->settings->nudge);
    return blocked;
}

ThudSides thud_topdown_update(ThudTopdown THUD_FAR *hero, ThudButtons buttons)
{
    if (!hero->stunned) return thud_topdown_go(hero, thud_topdown_aim(hero, buttons));
    hero->stunned = (ThudU8)(hero->stunned - 1);
    return thud_topdown_go(hero, 0);
}

#endif
