/* All that the object engine and its tests need of an SDK's snes/map.h. */
#ifndef SDK_MAP_H
#define SDK_MAP_H

#include <snes/types.h>

void mapLoad(const u8 *m16, const u8 *t16, const u8 *b16);

#if defined(THUD_OBJ_CAMERA_CALLS) && THUD_OBJ_CAMERA_CALLS
u16 mapGetCameraX(void);
u16 mapGetCameraY(void);
#else
extern u16 x_pos, y_pos;
#endif

#endif
