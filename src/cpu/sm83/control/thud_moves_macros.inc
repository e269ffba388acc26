/* In thud_moves_update and thud_moves_drift bc is the ThudMoves, and routines keep it. */

        .globl  thud_moves_call

RUN_BIT = 7                             /* of a plan */
FALL_BIT = 6
MOVE_BIT = 5
RUNNING_BIT = 5                         /* of `doing` */
FLOATING_BIT = 4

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
        AT_BC   field
        ld      e, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, e
        COPY    d, e, b, c
        push    bc
        call    thud_moves_call
        pop     bc
.endm
