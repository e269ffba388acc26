/* What a game brings to the object engine: the SDK's variables, and a way into a position. */
#ifndef SNES_GAME_H
#define SNES_GAME_H

#include <snes/object.h>

/* The tests place the camera, which today's OpenSNES lets only its own assembly do. */
#if THUD_OBJ_CAMERA_CALLS
#define x_pos map_cam_x
#define y_pos map_cam_y
extern u16 x_pos, y_pos;
#endif

extern u8 oambuffer[128 * 16];

u16 position_x(const t_objs *object);
u16 position_y(const t_objs *object);
void set_position(t_objs THUD_FAR *object, u16 x, u16 y);

#endif
