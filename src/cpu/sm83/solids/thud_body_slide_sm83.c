/* thud_body_slide.c in SM83 assembly. */
#include "thud_actor.h"

#if THUD_CPU_SM83

#include "thud_fields_sm83.h"

FOLLOWS(ThudBody, vx, fx);
FOLLOWS(ThudBody, fy, vy);

/* clang-format off */
ThudSides thud_body_slide(ThudBody *body, const ThudMap *map, ThudSides side, ThudU8 distance) __naked
{
    (void)body;
    (void)map;
    (void)side;
    (void)distance;
    __asm
#include "thud_fields.inc"
#include "thud_body_slide.inc"
    __endasm;
}
/* clang-format on */

#endif
