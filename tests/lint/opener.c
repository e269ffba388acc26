/* The least that a game links: it is built by `mismatch` and never run. */
#include "thud/map.h"

static ThudMap map;
static ThudLevel level;

int main(void)
{
    thud_map_open(&map, &level);
    return 0;
}
