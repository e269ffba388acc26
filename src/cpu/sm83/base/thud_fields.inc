; Macros for reaching fields. No structure lies in the first 256 bytes of memory, so the high byte
; alone tells whether a pointer to RAM is null.

; hl = the address of a field of the structure at de, or at bc. The zero flag is kept.
.macro  AT_DE   field
        ld      hl, #field
        add     hl, de
.endm

.macro  AT_BC   field
        ld      hl, #field
        add     hl, bc
.endm

; hl += a field offset. Clobbers a.
.macro  AT_HL   field
        ld      a, l
        add     a, #field
        ld      l, a
        adc     a, h
        sub     a, l
        ld      h, a
.endm

; A register pair = the word at hl. These clobber a, and the last two leave hl on the high byte.
.macro  LOAD_HL
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
.endm

.macro  LOAD_DE
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
.endm

.macro  LOAD_BC
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
.endm

; The word at hl = a register pair, leaving hl on its high byte.
.macro  STORE   high, low
        ld      (hl), low
        inc     hl
        ld      (hl), high
.endm

.macro  COPY    to_high, to_low, high, low
        ld      to_high, high
        ld      to_low, low
.endm

; In: `high` and a = a pixel. Out: `high` and `low` = its cell.
.macro  TO_CELL high, low, shift
        .rept   shift
        sra     high
        rra
        .endm
        ld      low, a
.endm
