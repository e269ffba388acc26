#include "snes_game.h"

/* The SDKs have their own. */
#if !defined(__65816__) && !defined(__OPENSNES__)
u16 x_pos;
u16 y_pos;
u8 oambuffer[128 * 16];
#endif

u16 position_x(const t_objs *object)
{
    return (u16)(object->xpos[1] | (u16)object->xpos[2] << 8);
}

u16 position_y(const t_objs *object)
{
    return (u16)(object->ypos[1] | (u16)object->ypos[2] << 8);
}

void set_position(t_objs THUD_FAR *object, u16 x, u16 y)
{
    object->xpos[1] = (u8)x;
    object->xpos[2] = (u8)(x >> 8);
    object->ypos[1] = (u8)y;
    object->ypos[2] = (u8)(y >> 8);
}
