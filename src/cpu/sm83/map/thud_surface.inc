/* thud_surface_of. In: de = a table or null, bc = a kind. Out: bc = its surface or null. */
        COPY    h, l, d, e
        ld      a, d
        or      a, a
        jr      nz, 1$
        ld      hl, #_thud_standard_surfaces
1$:     ld      de, #_SURFACE_BYTES - 1
2$:     ld      a, (hl+)
        cp      a, c
        jr      z, 4$
        and     a, (hl)
3$:     add     hl, de
        inc     a                       /* THUD_KIND_OUTSIDE ends it */
        jr      nz, 2$
        COPY    b, c, a, a
        ret
4$:     and     a, (hl)
        cp      a, #0xFF
        jr      z, 3$
        ld      a, (hl)
        cp      a, b
        ld      a, #0
        jr      nz, 3$
        dec     hl
        COPY    b, c, h, l
        ret
