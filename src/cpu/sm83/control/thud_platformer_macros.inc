/* Throughout the platformer's kernel bc is the hero, and routines keep it. They clobber the rest
 * unless they say otherwise. */

LADDER_BIT = 1
TOP_BIT = 2
BOTTOM_BIT = 3
MOVE_BIT = 5
FALL_BIT = 6

/* These keep de. hl = a setting or a word of the body, with its low byte in a too... */
.macro  SETTING field
        ld      a, #field
        call    setting
.endm

.macro  BODY_WORD field
        ld      a, #field
        call    body_word
.endm

/* ...or hl = the address of a field of the body or the map. */
.macro  BODY    field
        ld      a, #field
        call    body_field
.endm

.macro  MAP     field
        ld      a, #field
        call    map_field
.endm

/* Calls a C function with the hero and a. */
.macro  CALL_C  function
        push    bc
        COPY    d, e, b, c
        call    function
        pop     bc
.endm
