/* What the questions about a body share. */
#ifndef THUD_QUESTIONS_H
#define THUD_QUESTIONS_H

#include "thud_mover.h"

/* Readies a fall from the height of a body's feet, all but its x. */
#define THUD_AIM_FALL(fall, body, most, naming)                                                    \
    do {                                                                                           \
        (fall).y = THUD_LAST_Y(&(body)->box);                                                      \
        (fall).passes = (body)->passes;                                                            \
        (fall).spread = 0;                                                                         \
        (fall).limit = (most);                                                                     \
        (fall).names_ground = (naming);                                                            \
    } while (0)

#if THUD_KERNEL_TOUCHING
/* The portable thud_touching(), for a kernel to hand the other sides to. */
ThudSides thud_touching_c(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides sides);
#endif

/* Whether a body with this box, which passes those zones, would be embedded. */
ThudBool thud_box_embedded(const ThudBox THUD_FAR *box, const ThudMap *map, ThudZones passes);

#endif
