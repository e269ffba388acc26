/* As much of the kit's console as ../game.c uses, for the desktop. */
#include "thud/body.h"

enum { VIEW_W = 160, VIEW_H = 136, SURROUND_LEVEL = 1, PICTURE_MIRRORED = 0x80 };

void console_begin(ThudU8 surround);
ThudU8 console_frame(void);
void console_scroll(ThudS16 x, ThudS16 y);
void console_sprite(const ThudBox *box, ThudU8 picture);
