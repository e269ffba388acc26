; Putting targets into lanes. With SWEEPING, a target stands for all that it covered in the frame,
; whose low bytes are kept in trails as x, w, y, h.

.macro  ROW_LANE
        or      a, #0xF0
.endm

.macro  COLUMN_LANE
        and     a, #15
.endm

; In: at = the low byte of a coordinate, l = a size under 128, h = the page, c = the mask.
; Clobbers: a, e, l.
.macro  MARK axis, at, LANE
        ld      a, (_thud_flight_back + axis + axis)
        add     a, at
        add     a, l
        dec     a
        ld      l, a
        ld      a, (_thud_flight_first + axis)
        add     a, at
        and     a, #0xF0
        ld      e, a
        ld      a, l
        sub     a, e
        cp      a, #32
        call    nc, _thud_flight_mark_between
        ld      a, l
        swap    a
        LANE
        ld      l, a
        ld      a, (hl)
        and     a, c
        ld      (hl), a
.ifeq axis
        swap    e
        ld      l, e
.else
        ld      a, e
        swap    a
        LANE
        ld      l, a
.endif
        ld      a, (hl)
        and     a, c
        ld      (hl), a
.endm

#if SWEEPING
; In: hl = where it was, at = where it is. Out: at and size cover both, or size is 255.
.macro  STRETCH at, size, ahead, done
        ld      a, (hl)
        sub     a, at
        bit     7, a
        jr      z, ahead
        ld      at, (hl)
        cpl
        inc     a
ahead:
        add     a, size
        jr      nc, done
        sbc     a, a
done:
        ld      size, a
.endm
#endif

; Clobbers: all.
mark_targets:
        ld      hl, #_thud_flight_targets
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      c, #0xFE
        ld      a, (_thud_flight_count)
        or      a, a
        ret     z
mark_target:
        push    af
        push    hl
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      a, h
#if SWEEPING
        jp      z, marked
#else
        jr      z, marked
#endif
        ld      e, (hl)
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      d, a
        inc     hl
        ld      a, (hl+)
        ld      b, (hl)
#if SWEEPING
        pop     hl
        push    hl
        push    bc
        ld      c, a
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        STRETCH e, c, was_right, stretched_x
        inc     hl
        inc     hl
        STRETCH d, b, was_below, stretched_y
        ldhl    sp, #5
        ld      a, (_thud_flight_count)
        sub     a, (hl)
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        ld      a, #<_trails
        add     a, l
        ld      l, a
        ld      a, #>_trails
        adc     a, h
        ld      h, a
        ld      a, e
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      (hl), b
        ld      a, c
        pop     hl
        ld      c, l
#endif
        ld      l, a
        or      a, b
        add     a, a
        jr      c, mark_huge
        ld      h, #COLUMN_PAGE
        MARK    0, e, COLUMN_LANE
        ld      l, b
        dec     h
        MARK    1, d, ROW_LANE
marked:
        pop     hl
        ld      de, #8
        add     hl, de
        rlc     c
        pop     af
        dec     a
#if SWEEPING
        jp      nz, mark_target
#else
        jr      nz, mark_target
#endif
        ret
mark_huge:
        call    _thud_flight_mark_everywhere
        jr      marked
