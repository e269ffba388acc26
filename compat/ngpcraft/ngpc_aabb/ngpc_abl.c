#include "ngpc_aabb/ngpc_abl.h"

#include "thud/shapes.h"

/* A set of ids is two words, since t900cc has no working 32-bit arithmetic. */
#define WORD_OF(id) ((u16)(id) >> 4)
#define BIT_OF(id) ((u16)(1U << ((u16)(id)&15U)))
#define HAS(word, id) ((u16)((word) >> ((u16)(id)&15U)) & 1U)
#define HITS_OF(id, other) abl_hits[(u16)(id) + (u16)(id) + WORD_OF(other)]

typedef union Mask {
    u32 whole;
    u16 halves[4]; /* a desktop's u32 may be a 64-bit long */
} Mask;

static NgpcRect abl_rects[32];
static u16 abl_hits[64];
static u16 abl_active[2];

static void forget_hits(void)
{
    u16 i;

    for (i = 0; i < 2 * NGPC_ABL_MAX; i++) abl_hits[i] = 0;
}

void ngpc_abl_clear(void)
{
    abl_active[0] = 0;
    abl_active[1] = 0;
    forget_hits();
}

void ngpc_abl_set(u8 id, s16 x, s16 y, u8 w, u8 h)
{
    NgpcRect *rect;

    if (id >= NGPC_ABL_MAX) return;
    rect = &abl_rects[id];
    rect->x = x;
    rect->y = y;
    rect->w = w;
    rect->h = h;
    abl_active[WORD_OF(id)] |= BIT_OF(id);
}

void ngpc_abl_remove(u8 id)
{
    u16 keep;
    u16 other;

    if (id >= NGPC_ABL_MAX) return;
    keep = (u16)(BIT_OF(id) ^ 0xFFFFU);
    abl_active[WORD_OF(id)] &= keep;
    if (!(HITS_OF(id, 0) | HITS_OF(id, 16))) return;
    HITS_OF(id, 0) = 0;
    HITS_OF(id, 16) = 0;
    for (other = 0; other < NGPC_ABL_MAX; other++) HITS_OF(other, id) &= keep;
}

void ngpc_abl_test_all(void)
{
    u8 earlier[32]; /* the active ids below `id` */
    const NgpcRect *rect;
    u16 count;
    u16 id;
    u16 other;
    u16 i;

    forget_hits();
    count = 0;
    for (id = 0; id < NGPC_ABL_MAX; id++) {
        if (!HAS(abl_active[WORD_OF(id)], id)) continue;
        rect = &abl_rects[id];
        for (i = 0; i < count; i++) {
            other = earlier[i];
            if (!thud_box_overlap(rect, &abl_rects[other])) continue;
            HITS_OF(id, other) |= BIT_OF(other);
            HITS_OF(other, id) |= BIT_OF(id);
        }
        earlier[count] = (u8)id;
        count++;
    }
}

u8 ngpc_abl_hit(u8 a, u8 b)
{
    if (a >= NGPC_ABL_MAX || b >= NGPC_ABL_MAX) return 0;
    return (u8)HAS(HITS_OF(a, b), b);
}

/* The halves are stored, since t900cc loses a shift by 16. Either byte order works. */
u32 ngpc_abl_hit_mask(u8 id)
{
    Mask mask;
    u16 low;

    if (id >= NGPC_ABL_MAX) return 0;
    mask.whole = 1;
    low = 0;
    while (!mask.halves[low]) low++;
    mask.halves[low] = HITS_OF(id, 0);
    mask.halves[low ^ 1U] = HITS_OF(id, 16);
    return mask.whole;
}
