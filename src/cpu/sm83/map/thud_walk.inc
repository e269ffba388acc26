#define FIRST_COL _walk
#define LAST_COL _walk+2
#define LAST_ROW _walk+3
#define LOWEST _walk+4
#define STRADDLES _walk+5
#define JUMP_TO_VISITOR _walk+6
#define VISITOR _walk+7
#define MAP_ROWS _walk+9
#define BANK _walk+11
#define JP_OPCODE 0xC3

/* thud_kernel_walk: calls a visitor for the rest of a ThudCells, skipping those that are stored as a
 * kind below `lowest`, which must be no more than the map's edited_first.
 * In: de = the cells, bc = map, a = lowest, hl = the visitor, which is in the map's layer.
 * Out: nz if the visitor returned that, with de and bc = the column and row; otherwise bc = the row
 * after the last.
 *
 * The visitor is given what thud_kernel_stored returns, and may clobber any register. */
        ld      (LOWEST), a
        STORE_HL_AT VISITOR
        ld      a, #JP_OPCODE
        ld      (JUMP_TO_VISITOR), a
        ld      hl, #_MAP_ROWS
        add     hl, bc
        STORE_HL_AT MAP_ROWS
        dec     hl
        ld      a, (hl-)
        ld      b, a
        ld      c, (hl)                 /* cols */
        AT_DE   CELLS_FIRST_COL
        ld      a, (hl+)
        ld      (FIRST_COL), a
        ld      a, (hl+)
        ld      (FIRST_COL + 1), a
        rla
        ld      a, (hl+)
        ld      (LAST_COL), a
        jr      c, 1$
        sub     a, c
        ld      a, (hl)
        sbc     a, b
        ccf
1$:     sbc     a, a
        ld      (STRADDLES), a
        inc     hl
        ld      a, (hl)
        ld      (LAST_ROW), a
        ld      h, d
        ld      l, e
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        sub     a, c
        rla
        jr      c, finished

/* de = the column that was last visited. */
rest_of_row:
        ld      a, (LAST_COL)
        cp      a, e
        jr      z, next_row
        inc     de
run:
#if !MAP_IN_METATILES
        ld      a, (STRADDLES)
        or      a, a
        jr      nz, visit_anywhere
        LOAD_HL_FROM MAP_ROWS
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        inc     hl
        jr      nc, visit_anywhere
        ld      a, (hl+)                /* far_rows */
        and     a, c
        or      a, b
        push    bc
        jr      nz, far_row
#if THUD_BANKS
        ld      a, (hl)
        ld      (BANK), a
#endif
        ld      a, c
        add     a, a
        add     a, #(_MAP_ROW_STARTS - _MAP_BANK)
        ADD_A_TO_HL
        FOLLOW
        add     hl, de
skim:
        ld      a, (LOWEST)
        ld      c, a
        ld      a, (LAST_COL)
        sub     a, e
        inc     a
        ld      b, a
#if THUD_BANKS
        ld      a, (BANK)
        call    _thud_kernel_skim
#else
        SKIM
#endif
        pop     bc
        jr      nc, visit_inside
#else
        jr      visit_anywhere
#endif
next_row:
        ld      hl, #FIRST_COL
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        inc     hl
        ld      a, (hl)                 /* LAST_ROW */
        cp      a, c
        inc     bc
        jr      nz, run
finished:
        xor     a, a
        ret

#if !MAP_IN_METATILES
far_row:
        push    de
        call    _thud_kernel_locate_from_bank
        pop     de
#if THUD_BANKS
        ld      (BANK), a
#endif
        jr      skim

visit_inside:
        push    de
        push    bc
        push    af
        LOAD_HL_FROM MAP_ROWS
        ON_TO   _MAP_SOLID_KIND, _MAP_ROWS
        pop     af
        jr      visit
#endif

visit_anywhere:
        push    de
        push    bc
        LOAD_HL_FROM MAP_ROWS
        dec     hl
        dec     hl
        call    _thud_kernel_stored
visit:
        call    JUMP_TO_VISITOR
        pop     bc
        pop     de
        jp      z, rest_of_row
        ret
