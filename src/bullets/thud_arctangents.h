/* The table of thud_angle_to(), for the one file in a build that defines it. */
#ifndef THUD_ARCTANGENTS_H
#define THUD_ARCTANGENTS_H

#include "thud/base.h"

/* For each angle, the least i at which the angle whose tangent is (i + 1/2) / 128 rounds to more.
 * That angle is i / 4 or up to 4 more, so a search starts there. */
static const ThudU8 tangent_ends[33] = {2,  5,  8,  11, 14, 17,  21,  24,  27,  30,  34,
                                        37, 41, 44, 48, 51, 55,  59,  62,  66,  70,  75,
                                        79, 83, 88, 93, 97, 102, 108, 113, 119, 125, 128};

#endif
