; kit/console/snes/monitor.s for WLA-DX and 16-bit callers, without MONITOR_RECEIVE.
.define RING $7FE000
.define RING_MASK $1FF8
.define HEAD $7FDFFC
.define SLHV $2137
.define OPHCT $213C
.define OPVCT $213D
.define STAT78 $213F
.define NMITIMEN $4200

.macro note args source, place
        lda.l source
        sta.l RING + place,x
.endm

.section ".monitor" superfree
monitor_notify:
        php
        rep #$30
        lda.l HEAD
        and.w #RING_MASK
        tax
        clc
        adc.w #8
        sta.l HEAD
        sep #$20
        lda.b #0                ; no interrupt is to fall in an interval
        sta.l NMITIMEN
        note monitor_port, 0
        note STAT78, 6
        lda.l SLHV
        note OPHCT, 2
        note OPHCT, 3
        note OPVCT, 4
        note OPVCT, 5
        note STAT78, 7
        lda.l monitor_port + 1  ; last: it marks the record as whole
        sta.l RING + 1,x
        plp
        rtl
.ends
