/* One follow by the wrapping camera of a box that flies round a level that wraps both ways. */
#include "subject.h"
#include "thud/thud.h"

#define FRAMES 1024

extern const ThudLevel level;

static ThudLevel torus;
static ThudMap map;
static ThudCamera camera;
static ThudCameraWrap wrap;
static ThudBox box;

int main(void)
{
    uint16_t frame, checksum = 0;

    bench_on();
    bench_off();
    thud_level_init(&torus, level.cells, level.cols, level.rows, level.traits, level.kinds);
    torus.wrapping_edges = THUD_ALL_SIDES;
    thud_map_open(&map, &torus);
    thud_camera_init(&camera, &map, 160, 144);
    thud_camera_wrap(&wrap, &camera, &map);
    box.w = MOVER_W;
    box.h = MOVER_H;
    for (frame = 0; frame < FRAMES; frame++) {
        box.x = (int16_t)((uint16_t)(frame * 3U) % map.width);
        box.y = (int16_t)(frame % map.height);
        bench_on();
        thud_camera_follow_wrapping(&wrap, &box);
        bench_off();
        checksum = (uint16_t)((uint16_t)(checksum << 5) - checksum + THUD_SCROLL_X(&wrap) +
                              THUD_SCROLL_Y(&wrap));
    }
    bench_done(checksum);
    return 0;
}
