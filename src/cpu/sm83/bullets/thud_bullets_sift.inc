; Sifting the targets that the lanes of a bullet name, by the low bytes of their boxes or trails.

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
