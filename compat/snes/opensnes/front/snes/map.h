/* Stands in front of OpenSNES's snes/map.h, so that mapLoad() gives the object engine its map even
 * in a file that does not include snes/object.h. */
#ifndef THUD_SNES_MAP_H
#define THUD_SNES_MAP_H

#include_next <snes/map.h>

void thud_obj_map_load(const void *m16, const void *t16, const void *b16);
#define mapLoad(m16, t16, b16) thud_obj_map_load(m16, t16, b16)

#endif
