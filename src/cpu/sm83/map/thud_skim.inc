/* Passes over the box's cells that are stored as kinds under c. Start at `skim` with hl = a cell,
 * b = how many are left in its row with that one, and e = the row; or at `skim_on` with what it
 * last gave. Jumps with a = the next other kind and hl past it, or goes on if there is none. */
.macro  SKIM found
skim_row:
        inc     e
        ld      a, (TAKE(COLS))
        ld      b, a
        ld      a, (TAKE(SKIP))
        add     a, l
        ld      l, a
        ld      a, (TAKE(SKIP) + 1)
        adc     a, h
        ld      h, a
skim:
        ld      a, (hl+)
        cp      a, c
        jr      nc, found
skim_on:
        dec     b
        jr      nz, skim
        ld      a, (TAKE(LAST_ROW))
        cp      a, e
        jr      nz, skim_row
.endm
