/* What docs/snes.md takes for granted. */
#include <snes/object.h>

extern const u8 level_m16[], level_b16[], level_o16[];
void draw_sprite(u16 x, u16 y);
