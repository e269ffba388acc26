/* Reading a line of cells. The level's bank is mapped only while those that might block are pushed, each
 * as its column and row and then its shape, over a shape of 0. thud_move_judge.inc takes them. */

/* The list goes where the return address was. */
.macro  BEGIN_LIST
        ld      (STOP), a
        pop     hl
        STORE_HL_AT RESUME
        ENTER_BANK
.endm

/* Lists the column that side b is flush with. Out: COLUMN_ZONES and GROUND. */
read_column:
        ld      a, b
        or      a, #THUD_ANY_SLOPE
        BEGIN_LIST
        BODY    B_FEET
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      (LINE_END), a
        ld      a, (hl+)
        dec     a
        bit     LEFT_BIT, b
        jr      nz, 1$
        ld      a, (hl)
        inc     a
1$:     ld      b, a
        FEET_INTO_ROW
        jr      z, 2$
        ld      a, #NO_GROUND
        ld      (GROUND), a
        call    seek
        jr      3$

        /* Flush with a row, it also reads the cell that it will stand on. */
2$:     inc     c
        call    seek
        READ
        ld      (GROUND), a
        ROW_ABOVE
        ld      a, (DOUBT)
        rla
        call    c, seek
3$:     xor     a, a
        ld      (MET_ZONES), a
        ld      (MEMO_KIND), a
        push    af
4$:     READ
        jr      z, 5$
        push    bc
        push    af
5$:     ld      a, (LINE_END)
        cp      a, c
        jr      z, 6$
        ROW_ABOVE
        jr      4$
6$:     ld      a, (MET_ZONES)
        ld      (COLUMN_ZONES), a
        jr      end_list

/* Lists row c. In: a = the side that would enter it, or 0 for one that the box is in. */
read_row:
        or      a, #THUD_ANY_SLOPE
        BEGIN_LIST
        BODY    B_RIGHT
        ld      a, (hl-)
        inc     a
        ld      (LINE_END), a
        ld      b, (hl)
        call    seek
        xor     a, a
        push    af
1$:     READ
        jr      z, 2$
        push    bc
        push    af
2$:     NEXT_COL
        ld      a, (LINE_END)
        cp      a, b
        jr      nz, 1$
end_list:
        LEAVE_BANK
        LOAD_HL_FROM RESUME
        jp      (hl)

#if TRACKS
/* Reads up from a cursor to row LINE_END. Out: b and c = the shapes of the first two cells; carry if
 * another has any of STOP. */
read_upward:
        push    hl
        ENTER_BANK
        pop     hl
        READ
        push    af
        ROW_ABOVE
        READ
        push    af
3$:     ld      a, (LINE_END)
        cp      a, c
        jr      z, 4$
        ROW_ABOVE
        READ
        jr      z, 3$
4$:     pop     bc
        pop     hl
        ld      c, b
        ld      b, h
        LEAVE_BANK
        scf
        ret     nz
        ccf
        ret
#endif
