/* Throughout the moves' kernels bc is the hero and de the ThudMoves, and routines keep both. The
 * platformer's routines want the body in de. What lasts for one update is in scratch memory. */
#include "thud_fields.inc"
#include "thud_platformer_macros.inc"

        .globl  _thud_moves_frame
#define BUTTONS _thud_moves_frame+0
#define EVENTS _thud_moves_frame+1
#define PLAN _thud_moves_frame+2
#define DRIFT_X _thud_moves_frame+3
#define START_X _thud_moves_frame+5

SWIMMING_BIT = 2                        /* of `doing`, and of the button or zone for each */
CROUCHING_BIT = 3
FLOATING_BIT = 4
RUNNING_BIT = 5
DASHING_BIT = 6

.macro  CALL_MOVE field
        AT_DE   field
        call    thud_moves_call
.endm

/* hl = a field of what one of the moves' pointers points to, with its low byte in a too. */
.macro  THROUGH pointer, field
        AT_DE   pointer
        ld      a, #field
        call    thud_hero_word
.endm

/* The word at de + field = hl. Out: hl = the address of its high byte, which is in a. */
.macro  PUT     field
        ld      a, l
        push    hl
        AT_DE   field
        ld      (hl+), a
        pop     af
        ld      (hl), a
.endm

/* Out: carry if one of left and right is held. */
.macro  IS_STEERING
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        dec     a
        cp      a, #2
.endm

/* As thud_surface_scale. In: de = a value, a = under 16 sixteenths. Out: hl. */
.macro  SCALE
        ld      hl, #0
        .rept   4
        rra
        jr      nc, . + 3
        add     hl, de
        srl     h
        rr      l
        .endm
.endm

/* Calls a C function with the moves. */
.macro  CHECK   function
        push    bc
        push    de
        call    function
        pop     de
        pop     bc
.endm
