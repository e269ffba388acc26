/* Bullets in open space. Now and then one is swept, which this loop must leave where it is. */
#define OPTIONS() ((ThudU8)(random_byte() < 8 ? THUD_BULLET_SWEPT : 0))
#define FLY() thud_bullets_fly(&bullets)
#define CORNER() either_way(300, 30000)
#include "bullet_play.h"

const ThudU16 conformance_cases = 40;

void conformance_case(ThudU16 number)
{
    (void)number;
    play();
}
