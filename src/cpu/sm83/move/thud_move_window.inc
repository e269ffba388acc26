/* How the slow lane reads cells. */

/* Reads the slow lane's cell b, c. Out: a = its shape for this body, z if it has none, and d = a.
 * Adds it to met_shapes and met_zones. Clobbers: hl. */
read:
        ld      hl, #last_read
        ld      a, (hl+)
        cp      a, b
        jr      nz, 1$
        ld      a, (hl+)
        cp      a, c
        jr      nz, 1$
        ld      a, (hl)
        ld      d, a
        or      a, a
        ret
1$:     push    de
        push    bc
        ld      hl, #window
        ld      a, b
        cp      a, (hl)
        jr      nc, read_anywhere
        inc     hl
        ld      a, c
        cp      a, (hl)
        jr      nc, read_anywhere
        inc     hl
        call    window_address
#if METATILES
        ld      d, a
#endif
#if THUD_BANKS
        call    peek
#else
        ld      a, (hl)
#endif
#if METATILES
        ld      l, a
        ld      a, d
        call    kind_of_quarter
#endif
        ld      c, a
        ld      hl, #lookup
        ld      a, (hl+)                /* solid_kind */
        or      a, a
        jr      z, 2$
        cp      a, c
        ld      a, #THUD_SOLID
        jp      z, have_shape
        ld      a, c
        or      a, a
        jp      z, have_shape
2$:
#if THUD_EDITS
        ld      a, c
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        inc     hl
        jr      nc, read_trait
        pop     bc
        push    bc
#else
        jr      read_trait
#endif

read_anywhere:
        ld      hl, #strayed
        ld      (hl), #1
        ld      e, c
        ld      a, b
        ld      hl, #at_x
        call    map_cell
        ld      a, e
        ld      d, b
        ld      e, c
        ld      hl, #at_y
        call    map_cell
        ld      hl, #map
        FOLLOW
        call    wrap_both
        jr      z, 1$
        ld      c, a
        ld      de, #M_OPEN_EDGES
        call    map_field
        ld      a, (hl)
        cpl
        and     a, c
        jr      z, have_shape
        ld      a, #OUTSIDE_SOLID
        jr      have_shape
1$:     call    old_kind
        ld      c, a
        ld      de, #M_LAST_KIND
        call    map_field

/* In: c = a kind, hl = last_kind and traits. */
read_trait:
        ld      a, (hl+)
        sub     a, c
        ld      a, #0
        jr      c, have_shape
        ld      b, a
        FOLLOW
        or      a, h
        ld      a, #THUD_SOLID
        jr      z, have_shape
        add     hl, bc
        add     hl, bc
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)
        or      a, a
        jr      z, 1$
        ld      b, a
        ld      hl, #met_zones
        or      a, (hl)
        ld      (hl), a
        ld      de, #B_PASSES
        call    body_field
        ld      a, (hl)
        and     a, b
        jr      z, 1$
        ld      c, #0
1$:     ld      a, c
        ld      hl, #met_shapes
        or      a, (hl)
        ld      (hl), a
        ld      a, c
have_shape:
        pop     bc
        pop     de
        ld      hl, #last_read
        ld      (hl), b
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), a
        ld      d, a
        or      a, a
        ret

/* In: hl = window_stride, b and c = a cell inside the window.
 * Out: hl = its address, and for metatiles a = its quarter. Clobbers: bc, de. */
window_address:
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        FOLLOW
#if METATILES
        jp      find_metatile
#else
        inc     c
1$:     add     hl, de
        dec     c
        jr      nz, 1$
        ld      c, b
        ld      b, #0
        add     hl, bc
        ret
#endif
