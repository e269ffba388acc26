#include "thud_topdown.h"

#define ACROSS(down) (down), (down) | THUD_LEFT, (down) | THUD_RIGHT, (down)

const ThudSides thud_directions[THUD_ALL_SIDES + 1] = {ACROSS(0), ACROSS(THUD_TOP),
                                                       ACROSS(THUD_BOTTOM), ACROSS(0)};
