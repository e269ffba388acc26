/* The least that a program must bring to the OpenSNES folder: two headers and the camera. */
#include <snes/object.h>

#if THUD_OBJ_CAMERA_CALLS
/* Now names that a game may have for its own, which the engine must leave alone. */
u16 x_pos = 5000, y_pos = 5000;

u16 mapGetCameraX(void)
{
    return 0;
}

u16 mapGetCameraY(void)
{
    return 0;
}
#else
u16 x_pos, y_pos;
#endif

static void fall(u16 slot)
{
    objCollidMap(slot);
    objUpdateXY(slot);
}

int main(void)
{
    static const u16 m16[] = {8, 32, 8, 0, 0, 0, 1};
    static const u16 b16[] = {T_EMPTY, T_SOLID};
    objInitEngine();
    thud_obj_use_map(m16, b16);
    objInitFunctions(0, 0, fall, 0);
    objNew(0, 0, 0);
    objWorkspace.width = objWorkspace.height = 8;
    objWorkspace.yvel = 0x7000;
    objUpdateAll();
    return objWorkspace.ypos[1] == 16 && objWorkspace.tilestand == T_SOLID ? 0 : 1;
}
