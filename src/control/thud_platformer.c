/* The platformer's start. */
#include "thud_platformer.h"
#include "thud_memory.h"

#if !THUD_KERNEL_PLATFORMER_INIT

void thud_platformer_init(ThudPlatformer THUD_FAR *hero,
                          const ThudPlatformerSettings THUD_ROM *settings, ThudBody THUD_FAR *body,
                          const ThudMap *map)
{
    THUD_ASSERT_MAPPED(settings, "thud_platformer_init: the settings");
    thud_zero(hero, sizeof *hero);
    hero->settings = settings;
    hero->facing = THUD_RIGHT;
    hero->held = THUD_BUTTON_JUMP; /* a press that began on the title screen is not a jump */
    hero->puppet.body = body;
    hero->puppet.map = map;
#if THUD_HILLS_CHANGE
    hero->walls_edited = map->walls_edited;
    hero->revision = map->revision;
#endif

    /* As if it had just landed, so that the first frame finds a ladder's top under it. */
    body->fy = 255;
    body->state = (ThudU8)(body->state & ~THUD_FRESH_Y);
    thud_platformer_let_go(hero);
}

#endif
