; thud_bullet_kill
; In: de = the set, bc = a bullet. Clobbers: a, de, hl.
_thud_bullet_kill::
        ld      a, (bc)
        or      a, a
        ret     z
        xor     a, a
        ld      (bc), a
        ld      a, #THUD_NEWS_DIED
; The same, with a = the news.
_thud_bullet_post_news::
        ld      hl, #_SHOT_NEWS
        add     hl, bc
        inc     (hl)
        dec     (hl)
        jr      z, post_first
        or      a, (hl)
        ld      (hl), a
        ret
post_first:
        ld      (hl+), a
        ld      a, (de)
        ld      (hl+), a
        ld      a, c
        ld      (de), a
        inc     de
        ld      a, (de)
        ld      (hl), a
        ld      a, b
        ld      (de), a
        ret

; Frees the slot of the bullet whose death was last told.
; In: de = the set, hl = its leaving. Clobbers: a, hl.
release:
        push    bc
        xor     a, a
        ld      c, (hl)
        ld      (hl+), a
        ld      b, (hl)
        ld      (hl), a
        ld      hl, #_SET_POOL_END
        add     hl, de
        ld      a, (hl)
        push    de
        push    hl
        push    af
        ld      hl, #_SET_POOL
        add     hl, de
        ld      e, l
        ld      d, h
        inc     bc
        ld      a, (bc)
        call    _thud_pool_free
        pop     af
        pop     hl
        pop     de
        sub     a, (hl)
        jr      z, released
        ld      b, a
        ld      hl, #_SET_ROOM + 2
        add     hl, de
shorten:
        ld      a, (hl)
        sub     a, #_SHOT_SIZE
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, #0
        ld      (hl-), a
        dec     b
        jr      nz, shorten
released:
        pop     bc
        jr      find_news

; thud_bullets_tell
; In: de = the set, bc = the news. Out: a. Clobbers: all.
_thud_bullets_tell::
        ld      hl, #3
        add     hl, de
        ld      a, (hl-)
        or      a, (hl)
        jr      nz, release
find_news:
        ld      l, e
        ld      h, d
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      a, h
        ret     z
        ld      a, l
        ld      (bc), a
        inc     bc
        ld      a, h
        ld      (bc), a
        inc     bc
        push    de
        push    hl
        ld      de, #_SHOT_NEWS
        add     hl, de
        ld      de, #THUD_NO_TARGET
        bit     1, (hl)
        jr      nz, tell_target
; In: d = the news of a target, e = its number, hl = the news of the bullet, bc = what.
tell_rest:
        ld      a, (hl)
        and     a, #~THUD_NEWS_HIT
        or      a, d
        ld      (bc), a
        inc     bc
        ld      a, e
        ld      (bc), a
        dec     bc
        xor     a, a
        ld      (hl+), a
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        ldhl    sp, #2
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        pop     de
        ld      a, (bc)
        bit     4, a
        jr      z, told
        ld      (hl), e
        inc     hl
        ld      (hl), d
told:
        pop     de
        or      a, a
        ret     nz
        dec     bc
        dec     bc
        jr      find_news

tell_target:
        push    bc
        push    hl
        ld      de, #_SHOT_STRUCK - _SHOT_NEWS
        add     hl, de
        ld      de, #THUD_NO_TARGET
        ld      b, #THUD_MAX_TARGETS / 8
struck_byte:
        ld      a, (hl+)
        or      a, a
        jr      nz, struck_found
        ld      a, e
        add     a, #8
        ld      e, a
        dec     b
        jr      nz, struck_byte
        ld      e, #THUD_NO_TARGET
struck_no_more:
        pop     hl
        pop     bc
        jr      tell_rest
struck_found:
        ld      c, a
struck_bit:
        inc     e
        rrca
        jr      nc, struck_bit
        dec     hl
        ld      a, c
        dec     a
        and     a, c
        ld      (hl), a
        xor     a, c
        push    hl
        push    de
        ld      de, #_SHOT_SPARED - _SHOT_STRUCK
        add     hl, de
        and     a, (hl)
        pop     de
        pop     hl
        ld      d, #THUD_NEWS_HIT
        jr      nz, struck_named
        ld      d, #THUD_NEWS_TOUCH
struck_named:
        xor     a, a
struck_rest:
        or      a, (hl)
        inc     hl
        dec     b
        jr      nz, struck_rest
        or      a, a
        jr      z, struck_no_more

; More targets are to be told, so the bullet stays in the list.
        pop     hl
        pop     bc
        ld      a, (hl)
        res     0, (hl)
        and     a, #THUD_NEWS_BORN
        or      a, d
        ld      (bc), a
        inc     bc
        ld      a, e
        ld      (bc), a
        add     sp, #4
        ld      a, #1
        ret
