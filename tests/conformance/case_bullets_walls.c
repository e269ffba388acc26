/* Bullets with every option, on a map. */
#include "small_map.h"

#define OPTIONS() ((ThudU8)(random_byte() & (THUD_WALLS_PASS | THUD_BULLET_SWEPT)))
#define FLY() thud_bullets_fly_swept_walls(&bullets, &map)
#define CORNER() random_between(-8, 20)
#include "bullet_play.h"

const ThudU16 conformance_cases = 16;

void conformance_case(ThudU16 number)
{
    (void)number;
    open_small_map();
    play();
}
