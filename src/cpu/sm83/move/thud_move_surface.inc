/* The height of the ground, from the hill lane's ring of columns. */

/* In: a = the low byte of the left middle pixel, c = w.
 * Out: a = the higher surface under the two. Clobbers: c, hl. */
ground:
        bit     0, c
        ld      c, a
        jr      nz, surface
        inc     a
        and     a, #INNER
        jr      z, 1$
        ld      a, c
        RING_SLOT
        ld      a, (hl+)
        or      a, a
        jr      z, surface_flat
        bit     4, a
        jr      nz, surface_slope
        inc     c
        jr      surface_slope
1$:     push    bc
        call    surface
        pop     bc
        push    af
        inc     c
        call    surface
        ld      c, a
        pop     af
        sub     a, c
        bit     7, a
        jr      nz, 2$
        xor     a, a
2$:     add     a, c
        ret

/* In: c = the low byte of an x. Out: a = the surface there. Clobbers: c, hl. */
surface:
        ld      a, c
        RING_SLOT
        ld      a, (hl+)
        or      a, a
        jr      z, surface_flat
surface_slope:
        ld      h, (hl)
        ld      l, a
        ld      a, c
        bit     4, l
        jr      z, 1$
        cpl
1$:     and     a, #INNER
        bit     7, l
        jr      z, 3$
        bit     6, l
        jr      z, 2$
        add     a, #CELL
2$:     rra
3$:     cpl
        scf
        adc     a, h
        ret
surface_flat:
        ld      a, (hl)
        ret
