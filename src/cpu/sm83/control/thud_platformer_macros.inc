/* Throughout the platformer's kernel bc is the hero and de its body, and routines keep both. They
 * clobber the rest unless they say otherwise. Those named thud_hero_ serve the moves too. */

LADDER_BIT = 1
TOP_BIT = 2
BOTTOM_BIT = 3
MOVE_BIT = 5
FALL_BIT = 6
RUN_BIT = 7

#if THUD_CELL_W
IN_COL = THUD_CELL_W - 1
IN_ROW = THUD_CELL_H - 1
COL_SHIFT = THUD_LOG2(THUD_CELL_W)
ROW_SHIFT = THUD_LOG2(THUD_CELL_H)
#endif
RUNG = 0x10                             /* for thud_hero_find, beside the bits of a shape */

/* hl = a setting, with its low byte in a too. */
.macro  SETTING field
        ld      a, #field
        call    thud_hero_setting
.endm

/* hl = the address of a field of the map. */
.macro  MAP     field
        ld      a, #field
        call    thud_hero_map
.endm

/* de = the body. Keeps: a. */
.macro  ITS_BODY
        AT_BC   _HERO_PUPPET
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
.endm

/* Calls a C function with the body and the map. Out: a or hl = its result. */
.macro  ASK_MAP function
        push    bc
        push    de
        AT_BC   _HERO_PUPPET+2
        LOAD_BC
        call    function
        COPY    h, l, b, c
        pop     de
        pop     bc
.endm

/* Calls a C function with the hero and a. */
.macro  CALL_C  function
        push    bc
        push    de
        COPY    d, e, b, c
        call    function
        pop     de
        pop     bc
.endm
