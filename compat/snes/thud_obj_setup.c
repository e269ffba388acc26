/* Settings, callbacks and load tables. */
#include "thud_obj.h"

#define ENTRY_BYTES 10
#define WORD_AT(bytes, offset) ((u16)((u16)(bytes)[offset] | (u16)(bytes)[(offset) + 1] << 8))

typedef char RecordHasItsSize[1 - 2 * !!(sizeof(t_objs) - OB_SIZE)];

t_objs THUD_FAR objbuffers[OB_MAX];
t_objs THUD_FAR *thud_obj_current;
u16 objgetid;
u16 objptr;

u16 thud_obj_gravity;
u16 thud_obj_friction;
u16 thud_obj_friction_1d;

static ObjInitFn THUD_FAR inits[OB_TYPE_MAX];
ObjUpdateFn THUD_FAR thud_obj_updates[OB_TYPE_MAX];
ObjUpdateFn THUD_FAR thud_obj_refreshes[OB_TYPE_MAX];

static void do_nothing(u16 slot)
{
    (void)slot;
}

void thud_obj_wake(void)
{
    static ThudBool asleep = 1;
    u16 type;

    if (!asleep) return;
    asleep = 0;
    for (type = 0; type < OB_TYPE_MAX; type++) {
        inits[type] = 0;
        thud_obj_updates[type] = do_nothing;
        thud_obj_refreshes[type] = do_nothing;
    }
    thud_obj_width = 0;
    thud_obj_height = 0;
#if THUD_CPU_W65816
    thud_obj_passes = 0;
#endif
}

void objInitEngine(void)
{
    thud_obj_wake();
    thud_obj_current = objbuffers;
    objKillAll();
    objgetid = 0;
    objptr = 0;
    objtokill = 0;
    objInitGravity(41, 16);
    objInitFriction1D(0);
#if THUD_CPU_W65816
    thud_obj_adopt_map();
#endif
}

void objInitGravity(u16 objgravity, u16 objfriction)
{
    thud_obj_gravity = objgravity;
    if (objgravity > OBJ_FALL_CAP) thud_obj_gravity = OBJ_FALL_CAP;
    thud_obj_friction = objfriction;
}

void objInitFriction1D(u16 friction)
{
    thud_obj_friction_1d = friction;
}

#ifdef __65816__
void objInitFunctions(u8 objtype, void *initfct, void *updfct, void *reffct)
#else
void objInitFunctions(u8 objtype, ObjInitFn initfct, ObjUpdateFn updfct, ObjUpdateFn reffct)
#endif
{
    if (objtype >= OB_TYPE_MAX) return;
    thud_obj_wake();
    inits[objtype] = (ObjInitFn)initfct;
    thud_obj_updates[objtype] = do_nothing;
    thud_obj_refreshes[objtype] = do_nothing;
    if (OBJ_POINTS(updfct)) thud_obj_updates[objtype] = (ObjUpdateFn)updfct;
    if (OBJ_POINTS(reffct)) thud_obj_refreshes[objtype] = (ObjUpdateFn)reffct;
#if THUD_CPU_W65816
    thud_obj_called = OBJ_NO_TYPE;
#endif
}

void objLoadObjects(const u8 *sourceO)
{
    const u8 *entry;
    ObjInitFn init;
    u16 type;

    for (entry = sourceO; WORD_AT(entry, 0) != 0xFFFFU; entry += ENTRY_BYTES) {
        type = WORD_AT(entry, 4);
        if (type >= OB_TYPE_MAX) continue;
        init = inits[type];
        if (OBJ_POINTS(init))
            init(WORD_AT(entry, 0), WORD_AT(entry, 2), type, WORD_AT(entry, 6), WORD_AT(entry, 8));
    }
}

u16 objGetCurrentId(void)
{
    return objgetid;
}

void objKillCurrent(void)
{
    objtokill = 1;
}
