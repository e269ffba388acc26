#include "support/random_shapes.h"

int random_place(void)
{
    static const int places[] = {0, 256, -256, INT16_MIN, INT16_MAX};
    const int choice = random_between(0, 7);

    return choice < 5 ? places[choice] : random_between(INT16_MIN, INT16_MAX);
}

int random_size(void)
{
    const int choice = random_between(0, 31);

    if (choice == 0) return 0;
    if (choice == 1) return 255;
    return random_between(1, choice < 5 ? 255 : 16);
}

ThudS16 fit_in_world(int start, int size)
{
    const int last = size == 0 ? INT16_MAX : INT16_MAX + 1 - size;

    if (start < INT16_MIN) return INT16_MIN;
    return (ThudS16)(start > last ? last : start);
}

ThudBox random_box_near(int x, int y, int spread)
{
    ThudBox box;

    box.w = (ThudU8)random_size();
    box.h = (ThudU8)random_size();
    box.x = fit_in_world(x + random_between(-spread, spread), box.w);
    box.y = fit_in_world(y + random_between(-spread, spread), box.h);
    return box;
}

ThudRect random_rect_near(int x, int y, int spread)
{
    ThudRect rect;

    rect.w = (ThudU16)(random_between(0, 2) ? random_size() : random_between(256, UINT16_MAX));
    rect.h = (ThudU16)(random_between(0, 2) ? random_size() : random_between(256, UINT16_MAX));
    x -= random_between(0, 1) * rect.w;
    y -= random_between(0, 1) * rect.h;
    rect.x = fit_in_world(x + random_between(-spread, spread), rect.w);
    rect.y = fit_in_world(y + random_between(-spread, spread), rect.h);
    return rect;
}

bool spans_share_a_pixel(int a, int a_size, int b, int b_size)
{
    const int first = a > b ? a : b;

    return first < a + a_size && first < b + b_size;
}
