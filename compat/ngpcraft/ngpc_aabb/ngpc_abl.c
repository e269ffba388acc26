#include "ngpc_aabb/ngpc_abl.h"

/* t900cc can copy 32 bits but not work on them, so a mask's bits are reached through its bytes. A
 * desktop's u32 may be a 64-bit long, and either byte order works. */
#define PLACE_OF(id, other) ((u16)((u16)(id) * (u16)sizeof(u32) + (((u16)(other) >> 3) ^ abl_low)))
#define BYTES ((u8 *)abl_hits)
#define BIT_OF(id) ((u16)(1U << ((u16)(id)&7U)))

static u16 abl_x[32];
static u16 abl_y[32];
static u8 abl_w[32]; /* 0 for an id that is not in the list */
static u8 abl_h[32];

static u16 abl_tested; /* since the list was cleared; without this the rest mean nothing */
static u32 abl_hits[32];
static u8 abl_was_hit[32]; /* without this, the id's mask is empty */
static u16 abl_low;        /* which of a mask's bytes has its low bits */

static void find_low_byte(void)
{
    abl_hits[0] = 1;
    abl_low = 0;
    while (!BYTES[abl_low]) abl_low++;
}

void thud_ngpc_abl_clear(void)
{
    u16 id;

    abl_tested = 0;
    id = NGPC_ABL_MAX;
    while (id) {
        id--;
        abl_w[id] = 0;
    }
}

void ngpc_abl_set(u8 id, s16 x, s16 y, u8 w, u8 h)
{
    if (id >= NGPC_ABL_MAX) return;
    abl_x[id] = (u16)x;
    abl_y[id] = (u16)y;
    abl_w[id] = w;
    abl_h[id] = h;
}

static void note_hit(u16 id, u16 other)
{
    u16 at;
    u16 bits;

    at = PLACE_OF(id, other);
    bits = BIT_OF(other);
    abl_was_hit[id] = 1;
    BYTES[at] = (u8)(BYTES[at] | bits);
}

/* Hits are mutual, so the id's own mask says which others have its bit. */
static void forget_hits(u16 id)
{
    u16 keep;
    u16 at;
    u16 first;
    u16 others;

    keep = (u16)(BIT_OF(id) ^ 0xFFU);
    for (first = 0; first < NGPC_ABL_MAX; first = (u16)(first + 8U)) {
        others = BYTES[PLACE_OF(id, first)];
        if (!others) continue;
        at = PLACE_OF(first, id);
        while (others) {
            if (others & 1U) BYTES[at] = (u8)(BYTES[at] & keep);
            at = (u16)(at + sizeof(u32));
            others = (u16)(others >> 1);
        }
    }
    abl_hits[id] = 0;
    abl_was_hit[id] = 0;
}

void ngpc_abl_remove(u8 id)
{
    if (id >= NGPC_ABL_MAX) return;
    if (abl_tested && abl_was_hit[id]) forget_hits(id);
    abl_w[id] = 0;
}

void ngpc_abl_test_all(void)
{
    u8 earlier[32]; /* the ids below `id` that can be hit */
    u16 count;
    u16 id;
    u16 other;
    u16 i;
    u16 w, h;          /* less 1 */
    u16 right, bottom; /* included */

    find_low_byte();
    abl_tested = 1;
    count = 0;
    for (id = 0; id < NGPC_ABL_MAX; id++) {
        abl_hits[id] = 0;
        abl_was_hit[id] = 0;
        w = abl_w[id];
        if (!w) continue;
        h = abl_h[id];
        if (!h) continue;
        w--;
        h--;
        right = (u16)(abl_x[id] + w);
        bottom = (u16)(abl_y[id] + h);
        i = count;
        while (i) {
            i--;
            other = earlier[i];
            if ((u16)(right - abl_x[other]) >= (u16)((u16)abl_w[other] + w)) continue;
            if ((u16)(bottom - abl_y[other]) >= (u16)((u16)abl_h[other] + h)) continue;
            note_hit(id, other);
            note_hit(other, id);
        }
        earlier[count] = (u8)id;
        count++;
    }
}

u8 ngpc_abl_hit(u8 a, u8 b)
{
    if (a >= NGPC_ABL_MAX || b >= NGPC_ABL_MAX || !abl_tested) return 0;
    return (u8)((u16)((u16)BYTES[PLACE_OF(a, b)] >> ((u16)b & 7U)) & 1U);
}

u32 ngpc_abl_hit_mask(u8 id)
{
    if (id >= NGPC_ABL_MAX || !abl_tested) return 0;
    return abl_hits[id];
}

/* For a game that takes its address. */
#undef ngpc_abl_clear
void ngpc_abl_clear(void)
{
    thud_ngpc_abl_clear();
}
