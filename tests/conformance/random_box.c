#include "random_box.h"
#include "conformance.h"

ThudU8 random_size(void)
{
    ThudU8 choice = random_byte();

    if (choice < 12) return 0;
    if (choice < 24) return 255;
    if (choice < 56) return random_byte();
    return (ThudU8)((choice & 15) + 1);
}

ThudS16 random_start(ThudS16 centre, ThudU16 spread, ThudU16 size)
{
    ThudU16 start = (ThudU16)((ThudU16)centre + (random_word() & spread) - (spread >> 1));

    if (size != 0 && (ThudU16)(0x7FFFU - start) < (ThudU16)(size - 1U))
        return (ThudS16)(0x8000U - size);
    return (ThudS16)start;
}

void random_box_by(ThudBox *box, ThudS16 x, ThudS16 y)
{
    ThudU16 spread = random_byte() < 32 ? 0x0307 : 15;

    box->w = random_size();
    box->h = random_size();
    box->x = random_start(x, spread, box->w);
    box->y = random_start(y, spread, box->h);
}

void random_rect_by(ThudRect *rect, ThudS16 x, ThudS16 y)
{
    ThudU8 choice = random_byte();

    rect->w = choice & 1 ? random_word() : random_size();
    rect->h = choice & 2 ? random_word() : random_size();
    rect->x = random_start((ThudS16)((ThudU16)x - (choice & 4 ? rect->w : 0U)), 15, rect->w);
    rect->y = random_start((ThudS16)((ThudU16)y - (choice & 8 ? rect->h : 0U)), 15, rect->h);
}
