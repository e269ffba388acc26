/* Walks up the one slope of a banked level, and ends with 0 if that leaves it on top. */
#include "cave.h"
#include "monitor.h"
#include "thud/thud.h"

volatile unsigned char monitor_port[2];

int main(void)
{
    static ThudMap map;
    static ThudBody body;

    thud_map_open(&map, &cave);
    thud_body_init(&body, 8, 490, 12, 14);
    body.vx = body.vy = THUD_FIX_ONE;
    for (ThudU8 frame = 0; frame < 60; frame++) thud_move(&body, &map);
    MONITOR_EXIT(body.box.x != 68 || body.box.y != 482);
    return 0;
}
