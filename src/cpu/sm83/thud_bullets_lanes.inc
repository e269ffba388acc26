; Putting targets into lanes, and sifting those that a lane names. With SWEEPING, a target stands
; for all that it covered in the frame, whose low bytes are kept in trails as x, w, y, h.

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

#if SWEEPING
#define ENTRY 4
#define PAD _pad
#else
#define ENTRY 8
#define PAD _thud_flight_reach
#endif

lowest_entry:
        .db     0, 0, ENTRY, 0, 2 * ENTRY, 0, ENTRY, 0, 3 * ENTRY, 0, ENTRY, 0, 2 * ENTRY, 0, ENTRY, 0

; Out: hl = the target (or trail) of the lowest bit of c. Clobbers: a, b.
.macro  FIND_ENTRY low, done
        ld      b, #0
        ld      a, c
        and     a, #15
        jr      nz, low
        ld      a, c
        swap    a
        ld      b, #4 * ENTRY
low:
        add     a, #<lowest_entry
        ld      l, a
        adc     a, #>lowest_entry
        sub     a, l
        ld      h, a
        ld      a, (hl)
        add     a, b
#if SWEEPING
        add     a, #<_trails
        ld      l, a
        adc     a, #>_trails
        sub     a, l
        ld      h, a
#else
        ld      hl, #_thud_flight_targets
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, done
        inc     h
#endif
done:
.endm

; In: a = the pixels from the box to the bullet, hl = the size of the box.
.macro  SIFT_AXIS axis, inside, miss
        cp      a, (hl)
        jr      c, inside
        ld      b, a
        ld      a, (PAD + axis)
        add     a, b
        jr      nc, miss
inside:
.endm

; Compares low bytes, so it may let a miss through, even a null box.
; In: hl = an entry. Falls through with the lowest bit of c added to thud_flight_near, or jumps.
.macro  SIFT_ENTRY inside_x, inside_y, miss
#if SWEEPING
        ld      a, e
        sub     a, (hl)
        inc     hl
        SIFT_AXIS 0, inside_x, miss
        inc     hl
        ld      a, d
        sub     a, (hl)
        inc     hl
#else
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, e
        sub     a, (hl)
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        SIFT_AXIS 0, inside_x, miss
        dec     hl
        dec     hl
        ld      a, d
        sub     a, (hl)
        inc     hl
        inc     hl
        inc     hl
#endif
        SIFT_AXIS 1, inside_y, miss
        xor     a, a
        sub     a, c
        and     a, c
        ld      hl, #_thud_flight_near
        or      a, (hl)
        ld      (hl), a
miss:
.endm

; Drops the lowest bit of c and goes round again, or returns.
.macro  SIFT_REST again
        ld      a, c
        dec     a
        and     a, c
        ld      c, a
        jr      nz, again
        ld      a, (_thud_flight_near)
        or      a, a
        ret
.endm

; In: c = targets, not none; e, d = the low bytes of the x and y of a bullet.
; Out: thud_flight_near = those that it may meet, nz if there are any. Clobbers: a, bc, hl.
sift:
        ld      a, (_thud_flight_count)
        cp      a, #9
        jr      nc, sift_folded
sift_next:
        FIND_ENTRY low_bits, found_entry
        SIFT_ENTRY inside_x, inside_y, sifted
        SIFT_REST sift_next
sift_folded:
        FIND_ENTRY folded_low_bits, found_folded
        ld      a, (_thud_flight_count)
        dec     a
sift_fold:
        push    af
        push    hl
        SIFT_ENTRY folded_inside_x, folded_inside_y, sifted_fold
        pop     hl
        ld      a, l
        add     a, #8 * ENTRY
        ld      l, a
        adc     a, h
        sub     a, l
        ld      h, a
        pop     af
        sub     a, #8
        jr      nc, sift_fold
        SIFT_REST sift_folded
