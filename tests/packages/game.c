/* The program that every package must be able to build. It returns 0 if the hero lands where the
 * level says: on the floor, against the wall. */
#include "thud/thud.h"

#include "cave.h"

static ThudMap map;
static ThudBody hero;

int main(void)
{
    ThudSides sides = 0;
    ThudU8 frame;

    thud_map_open(&map, &cave);
    thud_body_init(&hero, 2, 0, 6, 7);
    hero.vx = THUD_FIX(3) / 2;
    hero.vy = THUD_FIX(3) / 4;
    for (frame = 0; frame < 60; frame++) sides = thud_move(&hero, &map);
    return !(sides == (THUD_RIGHT | THUD_BOTTOM) && hero.box.x == 34 && hero.box.y == 17);
}
