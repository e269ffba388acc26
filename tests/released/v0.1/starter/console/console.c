/* Runs right, jumps now and then, and prints what every tenth frame would show. */
#include "console.h"

#include <stdio.h>
#include <stdlib.h>

#include "thud/control.h"

static int frame;

void console_begin(ThudU8 surround)
{
    printf("begin %d at frame %d\n", surround, frame);
}

ThudU8 console_frame(void)
{
    if (++frame == 500) exit(0);
    return frame % 90 > 70 ? THUD_BUTTON_RIGHT | THUD_BUTTON_JUMP : THUD_BUTTON_RIGHT;
}

void console_scroll(ThudS16 x, ThudS16 y)
{
    if (frame % 10 == 0) printf("view %d %d, ", x, y);
}

void console_sprite(const ThudBox *box, ThudU8 picture)
{
    if (frame % 10 == 0) printf("hero %d %d picture %d\n", box->x, box->y, picture);
}
