/* The SNES object engine: one objUpdateAll() of OBJECTS boxes of 16x16 that walk on level ground.
 */
#include "snes_game.h"
#include "subject.h"

#define PASSES 64
#define AIR 0, 0, 0, 0, 0, 0, 0, 0
#define GROUND 1, 1, 1, 1, 1, 1, 1, 1
#define ROW(cells) cells, cells, cells, cells

static const u16 m16[] = {256, 32, 256, ROW(AIR), ROW(AIR), ROW(AIR), ROW(GROUND)};
static const u16 b16[1024] = {T_EMPTY, T_SOLID};

static void walk(u16 slot)
{
    objWorkspace.xvel = 256;
#ifdef SLOPES
    objCollidMapWithSlopes(slot);
#else
    objCollidMap(slot);
#endif
    objUpdateXY(slot);
}

int main(void)
{
    u16 checksum = 0;
    u16 x;
    u8 i;

    objInitEngine();
    thud_obj_use_map(m16, b16);
    objInitFunctions(0, 0, walk, 0);
    for (x = 0; x != OBJECTS * 5; x += 5) {
        objNew(0, x, 8);
        objWorkspace.width = 16;
        objWorkspace.height = 16;
    }
    objUpdateAll();

    bench_on();
    bench_off();
    for (i = 0; i < PASSES; i++) {
        bench_on();
        objUpdateAll();
        bench_off();
    }
    for (i = 0; i < OB_MAX; i++)
        checksum = (u16)(checksum * 3U + position_x(&objbuffers[i]) + position_y(&objbuffers[i]));
    bench_done(checksum);
    return 0;
}
