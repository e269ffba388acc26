/* NgpCraft's fixed point: sixteenths of a pixel. Nothing saturates, and every result rounds down
 * unless it says otherwise, because games are tuned to that. */
#ifndef NGPC_FIXED_H
#define NGPC_FIXED_H

#include "ngpc_hw.h"

/* -2048 to 2047.9375. */
typedef s16 fx16;

typedef struct FxVec2 {
    fx16 x;
    fx16 y;
} FxVec2;

#define FX_SHIFT 4
#define FX_ONE ((fx16)16)
#define FX_HALF ((fx16)8)
#define FX_QUARTER ((fx16)4)
#define FX_MASK ((fx16)15)
#define FX_MAXVAL ((fx16)32767)
#define FX_MINVAL ((fx16)(-32767 - 1))

#define INT_TO_FX(x) ((fx16)((u16)(s16)(x) << FX_SHIFT))
#define FX_TO_INT(x) ((s16)((s16)(x) >> FX_SHIFT))
#define FX_ROUND(x) ((s16)(((x) + FX_HALF) >> FX_SHIFT)) /* nearest; halves go up */
#define FX_FRAC(x) ((fx16)((x)&FX_MASK))

/* A constant in pixels, to the nearest sixteenth, halves away from zero. */
#define FX_LIT(f) ((fx16)((f)*16.0 + ((f) < 0 ? -0.5 : 0.5)))

#define FX_ADD(a, b) ((fx16)((u16)(a) + (u16)(b)))
#define FX_SUB(a, b) ((fx16)((u16)(a) - (u16)(b)))
#define FX_NEG(a) FX_SUB(0, a)

/* These take a 32-bit product. FX_SCALE takes and gives a plain integer. FX_DIV rounds toward
 * zero, and b must not be 0. */
#define FX_MUL(a, b) ((fx16)(((s32)(a) * (s32)(b)) >> FX_SHIFT))
#define FX_SCALE(i, f) ((s16)FX_MUL(i, f))
#define FX_DIV(a, b) ((fx16)(((s32)(a)*16) / (s32)(b)))

/* These evaluate an argument more than once. FX_CLAMP gives hi if lo > hi, and t is 0 to FX_ONE. */
#define FX_ABS(a) ((fx16)((a) < 0 ? FX_NEG(a) : (a)))
#define FX_SIGN(a) ((fx16)((a) > 0 ? 16 : ((a) < 0 ? -16 : 0)))
#define FX_MIN(a, b) ((fx16)((a) < (b) ? (a) : (b)))
#define FX_MAX(a, b) ((fx16)((a) > (b) ? (a) : (b)))
#define FX_CLAMP(x, lo, hi) FX_MIN(FX_MAX(x, lo), hi)
#define FX_LERP(a, b, t) FX_ADD(a, FX_MUL(FX_SUB(b, a), t))

/* A C99 expression, which cc900 rejects. */
#define FXVEC2(x, y) ((FxVec2){(fx16)(x), (fx16)(y)})

/* Statements that write to the FxVec2 d, which may also be an input. */
#define FXVEC2_SET(d, new_x, new_y)                                                                \
    do {                                                                                           \
        fx16 fxvec2_x;                                                                             \
        fxvec2_x = (fx16)(new_x);                                                                  \
        (d).y = (fx16)(new_y);                                                                     \
        (d).x = fxvec2_x;                                                                          \
    } while (0)
#define FXVEC2_ZERO(d) FXVEC2_SET(d, 0, 0)
#define FXVEC2_ADD(d, a, b) FXVEC2_SET(d, FX_ADD((a).x, (b).x), FX_ADD((a).y, (b).y))
#define FXVEC2_SCALE(d, v, f) FXVEC2_SET(d, FX_MUL((v).x, f), FX_MUL((v).y, f))

#endif
