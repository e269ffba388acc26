/* The era and the revision are one count of three bytes. */

/* thud_watch_next. In: de = watch, bc = map. Out: a. */
        AT_DE   _WATCH_REVISION
        push    de
        push    bc
        push    hl
        ld      a, (bc)
        sub     a, (hl)
        ld      e, a
        inc     bc
        inc     hl
        ld      a, (bc)
        sbc     a, (hl)
        ld      d, a
        inc     bc
        inc     hl
        ld      a, (bc)
        sbc     a, (hl)
        or      a, d
        ld      a, e
        pop     hl
        pop     bc
        pop     de
        jr      nz, _thud_watch_init
        or      a, a
        ret     z
        cp      a, #THUD_TOO_MANY_CHANGES
        jr      nc, _thud_watch_init
catch_up:
        inc     (hl)
        ld      a, (hl+)
        jr      nz, 1$
        inc     (hl)
        jr      nz, 1$
        inc     hl
        inc     (hl)
1$:     and     a, #(THUD_CHANGES_KEPT - 1)
        add     a, a
        add     a, a
        add     a, #_MAP_CHANGES
        ld      l, a
        ld      h, #0
        add     hl, bc
        push    de
        push    bc
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        ON_TO   _MAP_COLS, 0
        call    _thud_kernel_stored
        APPLY_EDIT
        pop     hl
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), b
        inc     hl
        ld      (hl+), a
        ld      (hl), #0
        ld      a, #THUD_CHANGED_ONE
        ret

/* In: de = watch, bc = map. Out: a, for thud_watch_next. */
_thud_watch_init::
        AT_DE   _WATCH_REVISION
.rept 3
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
.endm
        ld      a, #THUD_CHANGED_MANY
        ret
