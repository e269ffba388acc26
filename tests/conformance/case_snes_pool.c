/* The SNES object engine's pool: callbacks make, kill and move objects in the middle of a pass. */
#include "conformance.h"
#include "snes_game.h"

#define HANDLES 16

const ThudU16 conformance_cases = 12;

static u16 handles[HANDLES];
static u16 crowding; /* how likely a new object is */
static ThudBool nested;

static void make(void)
{
    static const u8 types[8] = {0, 1, 2, 3, 3, 9, OB_TYPE_MAX - 1, OB_TYPE_MAX};
    u16 x;
    u16 y;
    u16 handle;

    x = (u16)(x_pos + (u16)random_between(-70, 325));
    y = (u16)(y_pos + (u16)random_between(-70, 293));
    handle = objNew(types[random_byte() & 7U], x, y);
    RECORD(handle);
    RECORD(objGetCurrentId());
    handles[random_byte() & (HANDLES - 1)] = handle;
    if (!handle) return;
    RECORD(objWorkspace.xmin);
    objWorkspace.width = random_byte();
    objWorkspace.height = random_byte();
    objWorkspace.xofs = (u16)random_between(-9, 9);
}

static u16 random_handle(void)
{
    if (!(random_byte() & 15U)) return random_word();
    return handles[random_byte() & (HANDLES - 1)];
}

static void act(u16 slot)
{
    u16 handle;

    handle = random_handle();
    if (random_byte() < crowding) make();
    switch (random_byte() & 15U) {
    case 0:
        objKill(handle);
        break;
    case 1:
        objKill((u16)objbuffers[slot].nID << 8 | slot);
        objbuffers[slot].xmin = 1;
        if (random_byte() & 1U) make();
        break;
    case 2:
        objKillCurrent();
        break;
    case 3:
        RECORD(objGetPointer(handle));
        RECORD(objptr);
        break;
    case 4:
    case 5:
        RECORD(objCollidObj(handle, slot));
        RECORD(objCollidObj(slot, handle));
        break;
    case 6:
        objbuffers[slot].xvel = random_awkward();
        objbuffers[slot].yvel = random_awkward();
        objUpdateXY(slot);
        break;
    case 7:
        if (!(random_byte() & 63U)) objKillAll();
        objWorkspace.xmin = 2;
        break;
    default:
        break;
    }
}

static void refresh(u16 slot)
{
    RECORD(0x100U + slot);
    if (!nested) act(slot);
    if (nested && !(random_byte() & 7U)) objKill(random_handle());
}

static void update(u16 slot);

static void update_once(u16 slot)
{
    RECORD(0x200U + slot);
    objInitFunctions(objbuffers[slot].type, 0, update, refresh);
}

static void update(u16 slot)
{
    RECORD(slot);
    if (!(random_byte() & 15U)) objInitFunctions(objbuffers[slot].type, 0, update_once, refresh);
    RECORD(objWorkspace.nID | (u16)objWorkspace.onscreen << 8);
    act(slot);
    RECORD(objWorkspace.nID);
    if (random_byte() & 63U) return;
    nested = 1;
    objRefreshAll();
    nested = 0;
}

static void record_pool(void)
{
    const t_objs *object;
    u16 hash;

    hash = 0;
    for (object = objbuffers; object != objbuffers + OB_MAX; object++) {
        hash = (u16)(hash + hash + hash + object->prev + (object->next << 8) + object->type);
        hash = (u16)(hash + object->width + position_x(object) + (position_y(object) << 3));
    }
    RECORD(hash);
    RECORD(oambuffer[7] + oambuffer[6] + oambuffer[127 * 16 + 7]);
    oambuffer[7] = 0;
    oambuffer[127 * 16 + 7] = 0;
}

void conformance_case(ThudU16 number)
{
    u8 i;

    nested = 0;
    objInitEngine();
    for (i = 0; i < HANDLES; i++) handles[i] = 0;
    for (i = 0; i < 4; i++) objInitFunctions(i, 0, update, i & 1U ? refresh : 0);
    objInitFunctions(OB_TYPE_MAX - 1, 0, update, refresh);
    oambuffer[6] = 0;
    oambuffer[7] = 0;
    oambuffer[127 * 16 + 7] = 0;
    x_pos = (u16)random_between(0, 100);
    y_pos = (u16)random_between(0, 100);
    crowding = number % 6U == 5 ? 255 : 60;
    for (i = 0; i < 14; i++) make();
    for (i = 0; i < 7; i++) {
        objUpdateAll();
        record_pool();
        if (i & 1U) objRefreshAll();
        x_pos = (u16)(x_pos + random_below(9));
        make();
    }
}
