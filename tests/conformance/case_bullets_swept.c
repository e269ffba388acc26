/* Swept bullets among others, in open space. */
#define OPTIONS() ((ThudU8)(random_byte() & 3 ? THUD_BULLET_SWEPT : 0))
#define FLY() thud_bullets_fly_swept(&bullets)
#define CORNER() either_way(300, 30000)
#include "bullet_play.h"

const ThudU16 conformance_cases = 24;

void conformance_case(ThudU16 number)
{
    (void)number;
    play();
}
