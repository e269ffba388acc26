/* NgpCraft's one global list of rectangles, each tested against all the others. It takes 356 bytes
 * of RAM. An id of NGPC_ABL_MAX or more is ignored, or gives 0. */
#ifndef NGPC_ABL_H
#define NGPC_ABL_H

#include "ngpc_aabb/ngpc_aabb.h"

/* The symbols are Thud's own, so that NgpCraft's code cannot be linked in their place. */
#define ngpc_abl_set thud_ngpc_abl_set
#define ngpc_abl_remove thud_ngpc_abl_remove
#define ngpc_abl_test_all thud_ngpc_abl_test_all
#define ngpc_abl_hit thud_ngpc_abl_hit
#define ngpc_abl_hit_mask thud_ngpc_abl_hit_mask

#define NGPC_ABL_MAX 32U

/* Removes everything. Call it first, in case the start-up code does not zero RAM. */
void ngpc_abl_clear(void);

/* Adds or moves a rectangle, which then stays until it is removed. Results do not change. */
void ngpc_abl_set(u8 id, s16 x, s16 y, u8 w, u8 h);

/* Removes a rectangle, and at once every hit that it is part of. */
void ngpc_abl_remove(u8 id);

/* Finds every overlapping pair. Nothing hits itself. */
void ngpc_abl_test_all(void);

/* What the last test found: 0 or 1, and a mask with bit j for id j. */
u8 ngpc_abl_hit(u8 a, u8 b);
u32 ngpc_abl_hit_mask(u8 id);

/* NgpCraft's code must not compile against this header either. So one function's calls are cast,
 * which its definition cannot be. */
void thud_ngpc_abl_clear(void);
#define ngpc_abl_clear() ((void)thud_ngpc_abl_clear())

#endif
