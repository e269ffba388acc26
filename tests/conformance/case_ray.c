/* Rays near a map, and from far away toward it. */
#include "small_map.h"
#include "thud/ray.h"

const ThudU16 conformance_cases = 30;

static void cast(ThudBool distant)
{
    ThudS16 ends[4];
    ThudRayHit hit;
    ThudZones passes;
    ThudU8 i;

    for (i = 0; i < 4; i++) ends[i] = random_between(-4, 132);
    if (distant) {
        small_level.open_edges = 0;
        small_level.wrapping_edges = 0;
        thud_map_open(&map, &small_level);
        ends[2] = random_awkward();
        ends[3] = (ThudS16)random_word();
    } else if (random_byte() < 60) {
        ends[3] = (ThudS16)(ends[1] + ends[2] - ends[0]);
    }
    passes = (ThudZones)(random_byte() & THUD_ZONE_GRATE);
    if (!thud_ray(&map, ends[0], ends[1], ends[2], ends[3], passes, &hit)) {
        RECORD(distant);
        return;
    }
    RECORD(hit.x);
    RECORD(hit.y);
    RECORD(hit.side);
    RECORD(hit.cell.col);
    RECORD(hit.cell.row);
    RECORD(hit.cell.kind);
}

void conformance_case(ThudU16 number)
{
    ThudU8 i;

    (void)number;
    open_small_map();
    for (i = 0; i < 10; i++) cast((ThudBool)(i >= 7));
}
