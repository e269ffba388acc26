/* All that the object engine needs of an SDK's snes/map.h. */
#ifndef SDK_MAP_H
#define SDK_MAP_H

#include <snes/types.h>

extern u16 x_pos, y_pos;

#endif
