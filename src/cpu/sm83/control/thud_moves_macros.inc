/* In the kernels of the moves bc is the ThudMoves, and routines keep it. */

        .globl  thud_moves_call

/* de = the hero. Clobbers: hl. */
.macro  HERO
        COPY    h, l, b, c
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
.endm

/* de = the body of the hero at de. Clobbers: hl. */
.macro  ITS_BODY
        AT_DE   _HERO_PUPPET
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
.endm

/* Calls a function of the platformer with the hero and a. */
.macro  CALL_HERO function
        HERO
        push    bc
        call    function
        pop     bc
.endm

/* Calls one of the moves' functions with them and a. */
.macro  CALL_MOVE field
        ld      hl, #field
        call    thud_moves_call
.endm
