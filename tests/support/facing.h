/* Runs a scene mirrored or turned. A test is written for one orientation, and passes its maps,
 * boxes, vectors and sides through these. */
#ifndef TESTS_FACING_H
#define TESTS_FACING_H

#include "support/text_map.h"

#define FACING_MIRRORED 1
#define FACING_TURNED                                                                              \
    2 /* x and y change places, after any mirroring; no slopes or one-way cells                    \
       */

/* Opens the map in that orientation, which the rest then use. */
void facing_open(TextMap *text_map, const char *rows, int orientation);

void facing_body(ThudBody *body, int x, int y, int w, int h);
void facing_velocity(ThudBody *body, int vx, int vy);
ThudRect facing_rect(int x, int y, int w, int h);

/* Sides, or direction buttons with any other bits kept. */
int facing_sides(int sides);

/* A box's place as the test sees it. */
int facing_x(const ThudBox *box);
int facing_y(const ThudBox *box);

#endif
