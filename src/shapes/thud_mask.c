/* The shared box is compared in strips up to 8 px wide, so that each sprite's shift is worked out
 * once a strip and not once a row. */
#include "thud/shapes.h"
#include "thud_span.h"

/* One sprite's part of a strip, read from the top of the screen down. */
typedef struct Strip {
    const ThudU8 THUD_ROM *mask;
    ThudU16 at, step; /* byte offsets; the step wraps round for an upside-down sprite */
    ThudU8 shift;
    ThudBool straddles;
} Strip;

static const ThudU8 THUD_ROM mirrored_nibble[16] = {0, 8, 4, 12, 2, 10, 6, 14,
                                                    1, 9, 5, 13, 3, 11, 7, 15};

static void open_strip(Strip *strip, const ThudBox THUD_FAR *sprite, ThudFlips flips,
                       const ThudBox *part)
{
    ThudU16 column = THUD_DIFFERENCE(part->x, sprite->x), row = THUD_DIFFERENCE(part->y, sprite->y);
    ThudU16 stride = (ThudU16)(((ThudU16)sprite->w + 7U) >> 3);

    strip->step = stride;
    if (flips & THUD_FLIP_X) column = (ThudU16)((ThudU16)sprite->w - (ThudU16)part->w - column);
    if (flips & THUD_FLIP_Y) {
        row = (ThudU16)((ThudU16)sprite->h - 1U - row);
        strip->step = (ThudU16)(0U - stride);
    }
    strip->at = (ThudU16)(row * stride + (column >> 3));
    strip->shift = (ThudU8)(column & 7);
    strip->straddles = (ThudBool)((column & 7) + (ThudU16)part->w > 8);
}

/* The current row's pixels in the mask's own order, from bit 7. Bits beyond the strip are junk. */
static ThudU8 pixels(const Strip *strip)
{
    ThudU16 bits;

    if (!strip->mask) return 0xFF;
    bits = (ThudU16)((ThudU16)strip->mask[strip->at] << 8);
    if (strip->straddles) bits = (ThudU16)(bits | (ThudU16)strip->mask[strip->at + 1U]);
    return (ThudU8)((ThudU16)(bits << strip->shift) >> 8);
}

static ThudBool strips_meet(Strip *a, Strip *b, const ThudBox *part, ThudBool opposed)
{
    ThudU8 spare = (ThudU8)(8 - part->w), wanted = (ThudU8)((ThudU16)0xFF << spare);
    ThudU8 rows, a_bits, b_bits;

    for (rows = part->h; rows != 0; rows--) {
        a_bits = (ThudU8)(pixels(a) & wanted);
        if (a_bits != 0) {
            b_bits = pixels(b);
            if (opposed) {
                b_bits = (ThudU8)(mirrored_nibble[b_bits & 15] << 4 | mirrored_nibble[b_bits >> 4]);
                b_bits = (ThudU8)(b_bits << spare);
            }
            if (a_bits & b_bits) return 1;
        }
        a->at = (ThudU16)(a->at + a->step);
        b->at = (ThudU16)(b->at + b->step);
    }
    return 0;
}

ThudBool thud_mask_overlap(const ThudBox THUD_FAR *a, const ThudU8 THUD_ROM *a_mask,
                           ThudFlips a_flips, const ThudBox THUD_FAR *b,
                           const ThudU8 THUD_ROM *b_mask, ThudFlips b_flips)
{
    ThudBox part;
    Strip a_strip, b_strip;
    ThudU8 columns;

    THUD_ASSERT_MAPPED(a_mask, "thud_mask_overlap: a mask");
    THUD_ASSERT_MAPPED(b_mask, "thud_mask_overlap: a mask");
    if (!thud_box_intersect(a, b, &part)) return 0;
    a_strip.mask = a_mask;
    b_strip.mask = b_mask;
    for (columns = part.w; columns != 0; columns = (ThudU8)(columns - part.w)) {
        part.w = (ThudU8)(columns < 8 ? columns : 8);
        open_strip(&a_strip, a, a_flips, &part);
        open_strip(&b_strip, b, b_flips, &part);
        if (strips_meet(&a_strip, &b_strip, &part, (ThudBool)((a_flips ^ b_flips) & THUD_FLIP_X)))
            return 1;
        part.x = (ThudS16)((ThudU16)part.x + 8U);
    }
    return 0;
}
