/* Bodies placed by their sprite's origin. */
#include "thud/body.h"

void thud_body_init_sprite(ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y,
                           const ThudHitbox THUD_ROM *hitbox)
{
    THUD_ASSERT_MAPPED(hitbox, "a sprite's hitbox");
    thud_body_init(body, 0, 0, hitbox->w, hitbox->h);
    thud_body_place_sprite(body, x, y, hitbox);
}

void thud_body_place_sprite(ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y,
                            const ThudHitbox THUD_ROM *hitbox)
{
    THUD_ASSERT_MAPPED(hitbox, "a sprite's hitbox");
    thud_body_place(body, (ThudS16)(x + (ThudS16)hitbox->x), (ThudS16)(y + (ThudS16)hitbox->y));
}
