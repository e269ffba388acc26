/* The pool and its two passes. Every live object is on one ring, in the order of a pass, so an
 * empty pool costs nothing however many types there are. */
#include "thud_obj.h"

#if !THUD_CPU_W65816

#define RING OB_MAX /* the node that is both ends of the ring; as a link elsewhere, none */
#define NO_LINK 0xFFFFU

#define SPRITES 128
#define SPRITE_BYTES 16
#define SPRITE_REFRESH 7

/* The SDK's dynamic sprites. Elsewhere a program may do without them. */
#if THUD_DESKTOP && defined(__GNUC__) && defined(__ELF__)
extern u8 oambuffer[] __attribute__((weak));
#define HAS_SPRITES (oambuffer != 0)
#elif !THUD_DESKTOP
extern u8 oambuffer[];
#define HAS_SPRITES 1
#endif

/* A pass goes on from the node after `at`, which is the object being called back until that is
 * killed. From then on it is whichever node comes before the place where that object was. */
typedef struct Pass {
    u8 at;
    u8 killed;
    u8 type; /* of the object that was killed */
} Pass;

u8 objtokill;

static u8 THUD_FAR next[OB_MAX + 1]; /* in a free slot, the next free one */
static u8 THUD_FAR previous[OB_MAX + 1];
static u8 THUD_FAR types[OB_MAX + 1]; /* in a free slot, whether the game may still write to it */
static u8 THUD_FAR newest[OB_TYPE_MAX + 1];
static u8 first_free;
static u8 last_id;
static Pass updating;
static Pass refreshing;

static void clear_record(u16 slot)
{
    u8 THUD_FAR *byte;
    u16 count;

    byte = (u8 THUD_FAR *)&objbuffers[slot];
    for (count = OB_SIZE; count; count--) *byte++ = 0;
    objbuffers[slot].prev = NO_LINK;
    objbuffers[slot].next = NO_LINK;
}

/* Joins two nodes, and shows the link in their records if they are of one type. */
static void join(u8 before, u8 after)
{
    ThudBool alike;

    next[before] = after;
    previous[after] = before;
    alike = types[before] == types[after];
    if (before != RING) objbuffers[before].next = (u16)(alike ? after : NO_LINK);
    if (after != RING) objbuffers[after].prev = (u16)(alike ? before : NO_LINK);
}

static void step_back(Pass *pass, u8 slot)
{
    if (pass->at != slot) return;
    pass->at = previous[slot];
    if (!pass->killed) pass->type = types[slot];
    pass->killed = 1;
}

static void step_over(Pass *pass, u8 slot)
{
    if (pass->killed && pass->at == previous[slot] && types[slot] <= pass->type) pass->at = slot;
}

static void kill_slot(u8 slot)
{
    u8 type;
    u8 after;

    step_back(&updating, slot);
    step_back(&refreshing, slot);
    type = types[slot];
    after = next[slot];
    if (newest[type] == slot) newest[type] = (u8)(types[after] == type ? after : RING);
    join(previous[slot], after);
    clear_record(slot);
    next[slot] = first_free;
    previous[slot] = slot;
    types[slot] = 0;
    first_free = slot;
}

/* A free slot is its own `previous`, which no write to a record can change. */
static ThudBool is_live(u16 handle)
{
    u16 slot;

    slot = handle & 0xFFU;
    return slot < OB_MAX && previous[slot] != slot && objbuffers[slot].nID == handle >> 8;
}

static void abandon(Pass *pass)
{
    if (!pass->killed && pass->at < RING) pass->type = types[pass->at];
    pass->killed = 1;
    pass->at = RING;
}

void objKillAll(void)
{
    u8 i;

    abandon(&updating);
    abandon(&refreshing);
    for (i = 0; i < OB_MAX; i++) {
        clear_record(i);
        next[i] = (u8)(i + 1);
        previous[i] = i;
        types[i] = thud_obj_current == &objbuffers[i];
    }
    for (i = 0; i <= OB_TYPE_MAX; i++) newest[i] = RING;
    types[RING] = OB_TYPE_MAX;
    join(RING, RING);
    first_free = 0;
    last_id = 0;
}

u16 objNew(u8 objtype, u16 x, u16 y)
{
    t_objs THUD_FAR *object;
    u8 slot;
    u8 type;

    slot = first_free;
    if (slot == RING || objtype >= OB_TYPE_MAX) return 0;
    first_free = next[slot];
    if (types[slot]) clear_record(slot);

    type = objtype;
    while (type < OB_TYPE_MAX && newest[type] == RING) type++;
    types[slot] = objtype;
    join(previous[newest[type]], slot);
    join(slot, newest[type]);
    newest[objtype] = slot;
    step_over(&updating, slot);
    step_over(&refreshing, slot);

    last_id = (u8)(last_id == 255 ? 1 : last_id + 1);
    object = &objbuffers[slot];
    object->type = objtype;
    object->nID = last_id;
    object->xpos[1] = (u8)x;
    object->xpos[2] = (u8)(x >> 8);
    object->ypos[1] = (u8)y;
    object->ypos[2] = (u8)(y >> 8);
    thud_obj_current = object;
    objgetid = (u16)((u16)last_id << 8 | slot);
    return objgetid;
}

u16 objGetPointer(u16 objhandle)
{
    objptr = 0;
    if (is_live(objhandle)) {
        thud_obj_current = &objbuffers[objhandle & 0xFFU];
        objptr = (u16)((objhandle & 0xFFU) + 1U);
    }
    return objptr;
}

void objKill(u16 objhandle)
{
    if (!is_live(objhandle)) return;
    kill_slot((u8)objhandle);
    types[objhandle & 0xFFU] = 1;
}

static void refresh_sprites(ThudBool *done)
{
#ifdef HAS_SPRITES
    u16 offset;

    if (!*done && HAS_SPRITES)
        for (offset = SPRITE_REFRESH; offset < SPRITES * SPRITE_BYTES; offset += SPRITE_BYTES)
            oambuffer[offset] = 1;
#endif
    *done = 1;
}

static void call_back(Pass *pass, u8 slot, ObjUpdateFn callback)
{
    pass->at = slot;
    pass->killed = 0;
    thud_obj_current = &objbuffers[slot];
    callback(slot);
}

void objUpdateAll(void)
{
    t_objs THUD_FAR *object;
    u16 x;
    u16 y;
    u8 slot;
    u8 onscreen;
    ThudBool refreshed;

    refreshed = 0;
    objtokill = 0;
    for (slot = next[RING]; slot != RING; slot = next[slot]) {
        object = &objbuffers[slot];
        x = (u16)(OBJ_PIXEL(object->xpos) - OBJ_CAMERA_X + 64U);
        y = (u16)(OBJ_PIXEL(object->ypos) - OBJ_CAMERA_Y + 64U);
        if (x >= 64U + 320U || y >= 64U + 288U) continue;
        onscreen = (u16)(x - 32U) < 32U + 256U && (u16)(y - 32U) < 32U + 224U;
        if (object->onscreen != onscreen) refresh_sprites(&refreshed);
        object->onscreen = onscreen;

        call_back(&updating, slot, thud_obj_updates[types[slot]]);
        if (objtokill) {
            objtokill = 0;
            if (!updating.killed) kill_slot(slot);
            refresh_sprites(&refreshed);
        }
        slot = updating.at;
    }
}

void objRefreshAll(void)
{
    u8 slot;

    for (slot = next[RING]; slot != RING; slot = next[slot]) {
        if (!objbuffers[slot].onscreen) continue;
        call_back(&refreshing, slot, thud_obj_refreshes[types[slot]]);
        slot = refreshing.at;
    }
}

#endif
