; thud_objects_update
; In: de = a pool. Out: nothing. Clobbers: all.

; Goes to `look` if the view has moved a stride since the spawner last did.
; In: hl = half of the window, bc = that half of the window of the spawner. Clobbers: a, e.
.macro  IF_MOVED look
        ld      a, (bc)
        inc     bc
        cpl
        add     a, (hl)
        ld      e, a
        inc     hl
        ld      a, (bc)
        cpl
        adc     a, (hl)
        jr      nz, look
        ld      a, e
        cp      a, #2 * THUD_SPAWN_STRIDE - 1
        jr      nc, look
.endm

_thud_objects_update::
        AT_DE   _POOL_SPAWNER+1
        inc     de
        ld      a, (de)
        dec     de
        or      a, (hl)
        ret     z
        AT_DE   _POOL_MARGIN
        ld      a, (hl)
        call    open_pass
        push    de
        AT_DE   _POOL_SPAWNER
        LOAD_BC
        or      a, b
        jr      z, first_object
        ld      a, (bc)                 ; whether a spawn is waiting for room
        inc     bc
        AT_DE   _POOL_VACANT+1
        or      a, a
        jr      z, check_stride
        ld      a, (hl)
        or      a, a
        jr      nz, spawn
check_stride:
        ldhl    sp, #_PASS_WINDOW
        IF_MOVED spawn
        inc     bc
        inc     bc
        inc     bc
        ldhl    sp, #_PASS_WINDOW + 4
        IF_MOVED spawn
first_object:
        pop     hl
        LOAD_DE
        or      a, d
after_scenery:                          ; z if there is no object
        jp      z, close_pass

; A hero and scenery tend to be THUD_AWAY_AWAKE and to come together, so the first object and any
; after one that stands still are asked that before the window is tried.
        AT_DE   _OBJECT_AWAY
        ld      a, (hl)
        cp      a, #THUD_AWAY_AWAKE
        jr      nz, update_object
        push    de
        jp      update_inside

spawn:
        pop     de
        ld      hl, #0                  ; no object is current
        push    hl
        AT_DE   _POOL_SPAWN_NEAR
        LOAD_HL
        push    de
        call    call_hl
        pop     de
        pop     hl
        push    de
        AT_DE   _POOL_NEWBORN
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        jr      first_object

update_outside:
        AT_DE   _OBJECT_AWAY
        ld      a, (hl)
        cp      a, #THUD_AWAY_AWAKE
        jr      z, update_inside
        call    is_over_seam
        jr      nz, update_inside
        call    is_newborn
        jp      z, stop_pass
        call    away
        jp      update_next
update_edge_y:
        REACHES_IN _BODY_H, update_inside, update_outside
        jr      update_outside
update_edge_x:
        REACHES_IN _BODY_W, update_inside_x, update_outside
        jr      update_outside

update_object:
        push    de
        STARTS_INSIDE _BODY_X, _PASS_WINDOW, update_edge_x
update_inside_x:
        STARTS_INSIDE _BODY_Y, _PASS_WINDOW+4, update_edge_y

; What follows is the way of a walker: awake, with THUD_MOTION_STOP and no role.
update_inside:
        AT_DE   _OBJECT_MOTION
        ld      a, (hl+)
        cp      a, (hl)
        jr      nz, unusual
walk:
        inc     hl
        ld      a, (hl+)
        ld      b, (hl)
        AT_DE   _BODY_VY
        add     a, (hl)
        ld      (hl+), a
        jr      c, carry_fall
        ld      a, (hl)
have_fall:
        cp      a, b
        call    nc, cap_fall
        ldhl    sp, #_PASS_MAP
        LOAD_BC
        call    _thud_move

; In: a = the blocked sides.
stop:
        ld      c, a
        and     a, #THUD_X_SIDES
        jr      nz, stop_x
        or      a, c
        jr      z, moved
stop_y:
        AT_DE   _BODY_VY
        xor     a, a
        ld      (hl+), a
        ld      (hl), a

; In: c = the blocked sides.
moved:
        AT_DE   _OBJECT_BLOCKED
        ld      a, c
        ld      (hl+), a
        LOAD_HL
        call    call_hl
update_next:
        NEXT_OBJECT
        jr      nz, update_object
        jp      close_pass

carry_fall:
        inc     (hl)
        ld      a, (hl)
        jr      have_fall

stop_x:
        AT_DE   _BODY_VX
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ld      a, c
        and     a, #THUD_Y_SIDES
        jr      nz, stop_y
        jr      moved

; A newborn has never been awake, so a pass finds here that it has reached one.
stale:
        AT_DE   _OBJECT_FLAGS
        bit     AWAKE, (hl)
        jr      nz, awake
        call    is_newborn
        jp      z, stop_pass
        call    wake
awake:
        call    remember_rules
        dec     hl
        ld      a, (hl+)
        cp      a, (hl)
        jr      z, walk
        jr      remembered

; In: a = its motion, hl = the field `way`.
unusual:
        bit     WAY_STALE, (hl)
        jr      nz, stale
remembered:
        or      a, a
        jr      nz, any_motion
        AT_DE   _OBJECT_UPDATE
        LOAD_HL
        call    call_hl
        NEXT_OBJECT
        jp      after_scenery
any_motion:
        bit     WAY_FRICTION, (hl)
        call    nz, apply_friction
        call    fall
        call    any_move
        ld      c, a
        AT_DE   _OBJECT_MOTION
        ld      b, (hl)
        dec     b
        jp      z, stop
        jr      moved
