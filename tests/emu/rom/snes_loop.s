; void spin(unsigned turns): 36 master clocks a turn on SlowROM, before refresh stalls.
        .p816
        .export _spin

_spin:  xba
        txa
        xba
        rep #$10
        tax
@turn:  dex                     ; 8 + 6
        bne @turn               ; 8 + 8 + 6
        sep #$10
        rts
