/* A game that has an x_pos of its own, as OpenSNES allows since October 2026, and that loads its
 * map in a file that knows nothing of the object engine. Its object must fall and land. */
#include <snes/map.h>

static const u16 m16[3 + 32 * 32] = {256, 256, 2048, [3 + 32 * 4] = 1};
static const u16 b16[2048] = {0, 0xFF00};

#if THUD_OBJ_CAMERA_CALLS
u16 x_pos = 5000;
u16 y_pos = 5000;
#endif

static void load_map(void)
{
    mapLoad((const u8 *)m16, (const u8 *)b16, (const u8 *)b16);
}

#include <snes/object.h>

/* Names that Thud's own files use for statics. */
u16 open_map;
u16 next;

/* In calls_engine.asm. */
u16 new_from_assembly(void);

static void fall(u16 slot)
{
    objCollidMap(slot);
    objUpdateXY(slot);
}

int main(void)
{
    u16 frame;

    objInitEngine();
    objInitFunctions(0, 0, fall, 0);
    load_map();
    if (new_from_assembly() != 0x0100) return 1;
    objWorkspace.width = 8;
    objWorkspace.height = 8;
    for (frame = 0; frame < 30; frame++) objUpdateAll();
    return objWorkspace.ypos[1] == 24 && objWorkspace.tilestand == T_SOLID ? 0 : 2;
}
