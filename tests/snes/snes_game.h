/* What a game brings to the object engine: the SDK's variables, and a way into a position. */
#ifndef SNES_GAME_H
#define SNES_GAME_H

#include <snes/object.h>

extern u8 oambuffer[128 * 16];

u16 position_x(const t_objs *object);
u16 position_y(const t_objs *object);
void set_position(t_objs *object, u16 x, u16 y);

#endif
