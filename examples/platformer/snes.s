; The SNES's battery RAM, for battery.c. Both routines follow cc65 and clobber A and X.
        .p816
        .smart
        .export _battery_read, _battery_write
        .import popax

BATTERY = $306000

; X = cc65's 16-bit value in A and X. Leaves the index registers 16 bits wide.
.macro index_from_ax
        xba
        txa
        xba
        rep #$10
        tax
.endmacro

        .code
_battery_read:
        index_from_ax
        lda f:BATTERY,x
        sep #$10
        ldx #0
        rts

_battery_write:
        pha
        jsr popax
        index_from_ax
        pla
        sta f:BATTERY,x
        sep #$10
        rts
