/* thud_actor_meets.c and thud_actor_step.c in SM83 assembly, routine for routine. */
#include "thud_actor.h"

#if THUD_CPU_SM83 && THUD_SLOPES

#include "thud_fields_sm83.h"

#if THUD_KERNEL_ACTOR_SLOPES

OFFSET(BODY_SLOPES, ThudBody, slopes);
OFFSET(MAP_COLS, ThudMap, cols);
_Static_assert(THUD_SLOPE_LEFT == 1 << 4, "slopes");
_Static_assert(THUD_SINKING == 1 << 3 && THUD_DRIVEN == 1 << 4, "marks and roles");
_Static_assert(THUD_NO_SLOPE == 0 && THUD_SLOPES_FOLLOW == 0 && THUD_SLOPES_STOP == 2, "modes");

/* Scratch for one look at the cells: a body and its map. */
static ThudU8 look[4];

/* Scratch for one question about a hill. */
static ThudU8 toward, thickens, feet_row, last_row;
static ThudBody foot;

/* Scratch for one step. */
static ThudS16 from[2], to[2];
static ThudU8 path_left;
static ThudS16 end_row;
static ThudU8 depth;
static ThudU8 way, distance, held;

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_actor_meets.inc"
#include "thud_actor_step.inc"
    __endasm;
}

#else

/* The C, as the kernels call it. In: de = an actor, c = a side, hl = the other.
 * Out: nz if they meet. Keeps: bc, de, hl. */
void thud_actor_meets_in_registers(void) __naked
{
    __asm
thud_meets::
        push    bc
        push    de
        push    hl
        push    hl
        ld      a, c
        call    _thud_actor_meets
        pop     hl
        pop     de
        pop     bc
        or      a, a
        ret

; In: de = an actor, bc = a leg. Out: nz if there is a slope by the way. Keeps: de.
thud_slope_ahead::
        push    de
        ld      a, c
        push    bc
        inc     sp
        call    _thud_actor_slope_ahead
        pop     de
        or      a, a
        ret
    __endasm;
}
/* clang-format on */

#endif
#endif
