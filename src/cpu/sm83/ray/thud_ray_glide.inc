; glide: makes steps until one enters a cell on the minor axis, or steps runs out.
; Out: a = 1 in the first case, with the major half of that step still to make. Clobbers: all.
        ld      a, (_steps)
        ld      b, a
        ld      a, (_minor)
        ld      c, a
        ld      hl, #_rise
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      hl, #_rest
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
glide_step:
        add     hl, de
        jr      c, glide_rise
glide_run:
        dec     b
        jr      nz, glide_step
        ld      e, b
glide_stop:
        ld      a, l
        ld      (_rest), a
        ld      a, h
        ld      (_rest + 1), a
        ld      a, b
        ld      (_steps), a
        ld      a, c
        ld      (_minor), a
        ld      a, e
        ret
glide_rise:
        ld      a, (_minus_run)
        add     a, l
        ld      l, a
        ld      a, (_minus_run + 1)
        adc     a, h
        ld      h, a
        dec     c
        jr      nz, glide_run
        ld      e, #1
        jr      glide_stop
