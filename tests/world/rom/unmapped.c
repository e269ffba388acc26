/* Opens a level whose traits are in a switched bank, apart from its cells. */
#include <thud/thud.h>

#include "monitor.h"

extern const ThudTrait far_traits[];

static const ThudU8 cells[] = {0};
static const ThudBand bands[] = {{cells, 7}};
static const ThudLevel level =
    THUD_LEVEL_V1(0, far_traits, 0, bands, 1, 1, 1, 0, 0, 0, 8, 8, THUD_LAYOUT_BYTES, 0, 0, 0);
static ThudMap map;

void thud_assert_failed(const char *message)
{
    while (*message) MONITOR_SEND(*message++);
    MONITOR_EXIT(3);
}

int main(void)
{
    thud_map_open(&map, &level);
    return 0;
}
