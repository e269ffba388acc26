; Starting a frame that uses the lanes, marking those of large targets, and trying the near ones.
; Lanes count from the corner of the view, and a target is a CLEAR bit in them. A lane that is not
; wholly in view is 0, which sends its bullets to the exact test of the view.

.macro  COPY_TO address
        ld      a, (hl+)
        ld      (address), a
.endm

; In: hl = a coordinate of the view. Out: hl = the next field. Clobbers: a, e.
.macro  VIEW_CORNER axis, reach
        xor     a, a
        sub     a, (hl)
        inc     hl
        ld      (_thud_flight_back + axis + axis), a
        ld      e, a
        sbc     a, a
        sub     a, (hl)
        inc     hl
        ld      (_thud_flight_back + axis + axis + 1), a
        ld      a, e
        sub     a, reach
        ld      (_thud_flight_first + axis), a
.endm

; In: hl = a size of the view. Out: hl = the next field, reach = the lanes not wholly in view.
; A reach too long for the byte arithmetic of MARK leaves no lane in view.
.macro  VIEW_SIZE axis, reach, done
        ld      a, (hl+)
        cpl
        swap    a
        and     a, #15
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, reach
        ld      reach, #16
        cp      a, #112
        jr      nc, done
        ld      reach, #0
        inc     d
        dec     d
        jr      nz, done
        ld      reach, e
        inc     reach
done:
.endm

; thud_flight_clear_lanes
; In: de = the set. Out: the scratch is filled, with no target in any lane. Clobbers: all.
_thud_flight_clear_lanes::
        OPEN_FLIGHT
        AT_DE   _SET_ROOM+2
        COPY_TO _thud_flight_end
        COPY_TO _thud_flight_end+1
        COPY_TO _thud_flight_count
        COPY_TO _thud_flight_reach
        ld      b, a
        COPY_TO _thud_flight_reach+1
        ld      c, a
        VIEW_CORNER 0, b
        VIEW_CORNER 1, c
        VIEW_SIZE 0, b, columns_counted
        VIEW_SIZE 1, c, rows_counted
        ld      h, #ROW_PAGE
        ld      l, #0xF0
        ld      a, #0xFF
        ld      e, #4
open_eight_lanes:
.rept 8
        ld      (hl+), a
.endm
        dec     e
        jr      nz, open_eight_lanes
        dec     hl
        xor     a, a
        ld      (_thud_flight_near), a
        cp      a, b
        jr      z, columns_closed
close_column:
        ld      (hl-), a
        dec     b
        jr      nz, close_column
columns_closed:
        cp      a, c
        ret     z
        ld      h, #ROW_PAGE
        ld      l, #0xFF
close_row:
        ld      (hl-), a
        dec     c
        jr      nz, close_row
        ret

; thud_flight_mark_between: the lanes after the first of a target, up to its last.
; In: h = the page, e = the first pixel of the first lane, l = the last pixel, c = the mask.
; Clobbers: a.
_thud_flight_mark_between::
        push    de
        ld      d, l
mark_next:
        ld      a, e
        add     a, #16
        ld      e, a
        swap    a
        ld      l, a
        ld      a, h
        cp      a, #COLUMN_PAGE
        ld      a, l
        jr      z, mark_lane
        or      a, #0xF0
        ld      l, a
mark_lane:
        ld      a, (hl)
        and     a, c
        ld      (hl), a
        ld      a, d
        sub     a, e
        cp      a, #32
        jr      nc, mark_next
        ld      l, d
        pop     de
        ret

; thud_flight_mark_everywhere
; In: c = the mask. Clobbers: a, b, hl.
_thud_flight_mark_everywhere::
        ld      h, #ROW_PAGE
        ld      l, #0xF0
        ld      b, #32
mark_all:
        ld      a, (hl)
        and     a, c
        ld      (hl+), a
        dec     b
        jr      nz, mark_all
        ret

; thud_flight_hit: tries the targets of thud_flight_near in order, and empties that.
; In: bc = a bullet. Clobbers: a, de, hl.
_thud_flight_hit::
        ld      hl, #_thud_flight_near
        ld      d, (hl)
        ld      (hl), #0
        ld      e, #-1
hit_next:
        inc     e
        rrc     d
        jr      nc, hit_next
        ld      a, (_thud_flight_count)
        scf
        sbc     a, e
        ret     c
        push    de
        call    _thud_flight_try
        pop     de
        ld      a, (bc)
        or      a, a
        jr      nz, hit_next
        ret

; thud_bullet_strike, only ever called in flight.
; In: bc = a bullet, the number on the stack. Clobbers: a, de, hl.
_thud_bullet_strike::
        ldhl    sp, #2
        ld      e, (hl)
        call    _thud_bullet_find_spared
        call    _thud_flight_strike
        pop     hl
        inc     sp
        jp      (hl)
