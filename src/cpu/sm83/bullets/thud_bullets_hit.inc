; Exact hits at the end position.

; In: e = a number. Out: hl = that target. Clobbers: a.
find_target:
        ld      l, e
        ld      h, #0
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      a, (_thud_flight_targets)
        add     a, l
        ld      l, a
        ld      a, (_thud_flight_targets + 1)
        adc     a, h
        ld      h, a
        ret

; In: bc = a bullet, e = a number. Out: d = its bit, hl = its byte of spared. Clobbers: a.
_thud_bullet_find_spared::
        ld      a, e
        and     a, #7
        add     a, #<_thud_bit_values
        ld      l, a
        adc     a, #>_thud_bit_values
        sub     a, l
        ld      h, a
        ld      d, (hl)
        ld      a, e
        rrca
        rrca
        rrca
        and     a, #31
        add     a, #_SHOT_SPARED
        ld      l, a
        ld      h, #0
        add     hl, bc
        ret

; thud_flight_try: strikes a target if the bullet meets it and may.
; In: bc = a bullet, e = a number. Clobbers: a, de, hl.
_thud_flight_try::
        call    find_target
        push    de
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        or      a, e
        jr      z, tried
        ld      a, (hl)
        ld      hl, #_SHOT_FACTION
        add     hl, bc
        and     a, (hl)
        jr      z, tried
        push    bc
        AT_BC   _SHOT_X
        COPY    b, c, h, l
        call    _thud_box_overlap
        pop     bc
        or      a, a
tried:
        pop     de
        ret     z
        call    _thud_bullet_find_spared
        ld      a, (hl)
        and     a, d
        ret     nz
; In: as thud_bullet_find_spared leaves them.
_thud_flight_strike::
        push    hl
        push    de
        ld      a, d
        ld      de, #_SHOT_STRUCK - _SHOT_SPARED
        add     hl, de
        or      a, (hl)
        ld      (hl), a
        call    find_set
        ld      a, #THUD_NEWS_HIT
        call    _thud_bullet_post_news
        pop     de
        call    find_target
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        pop     hl
        or      a, a
        ret     nz
        ld      a, (hl)
        or      a, d
        ld      (hl), a
        ld      hl, #_SHOT_PIERCE
        add     hl, bc
        ld      a, (hl)
        inc     a
        ret     z
        dec     a
        jr      z, use_up
        dec     (hl)
        ret
use_up:
        ld      hl, #_SHOT_USED_UP
        add     hl, bc
        inc     (hl)
; thud_flight_kill
; In: bc = a bullet. Clobbers: a, de, hl.
_thud_flight_kill::
        call    find_set
        jr      _thud_bullet_kill

; Out: de = the set in flight. Clobbers: a, hl.
find_set:
        ld      hl, #_thud_flight_set
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ret

; thud_flight_expire, as thud_bullet_expire
; In: bc = a bullet that met a wall or has run out of life. Clobbers: a, de, hl.
_thud_flight_expire::
        ld      a, (bc)
        bit     2, a                    ; THUD_MODE_MET_WALL
        jr      z, _thud_flight_kill
        xor     a, #THUD_MODE_MET_WALL
        ld      (bc), a
        call    find_set
        ld      a, #THUD_NEWS_WALL
        call    _thud_bullet_post_news
        ld      a, (bc)
        bit     6, a                    ; THUD_MODE_LAST_FRAME
        jr      nz, _thud_flight_kill
        and     a, #THUD_MODE_WALLS
        cp      a, #THUD_WALLS_DIE
        ret     nz
        jr      _thud_flight_kill
