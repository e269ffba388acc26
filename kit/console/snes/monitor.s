; The SNES's side of monitor.h. A libretro core cannot watch a store, so each command is appended
; to a ring in work RAM, with the position of the beam, and emu/snes.c reads it every frame.
        .p816
        .export _monitor_port, _monitor_notify

RING = $7FE000                  ; 1,024 records: data, command, H, V, and the field before and after
RING_MASK = $1FFF
HEAD = $7FDFFC                  ; the offset of the next record
ANSWER = $7FDFFE                ; a byte for MONITOR_RECEIVE, then 1 once it is there
MONITOR_COMMAND_RECEIVE = 4

SLHV = $2137
OPHCT = $213C
OPVCT = $213D
STAT78 = $213F

        .bss
_monitor_port:
        .res 2

        .code
_monitor_notify:
        rep #$30
        .a16
        .i16
        lda #0
        sta f:ANSWER
        lda f:HEAD
        and #RING_MASK & ~7
        tax
        sep #$20
        lda _monitor_port
        sta f:RING,x
        lda f:STAT78
        sta f:RING + 6,x
        lda f:SLHV
        lda f:OPHCT
        sta f:RING + 2,x
        lda f:OPHCT
        sta f:RING + 3,x
        lda f:OPVCT
        sta f:RING + 4,x
        lda f:OPVCT
        sta f:RING + 5,x
        lda f:STAT78
        sta f:RING + 7,x
        lda _monitor_port + 1   ; last: it marks the record as whole
        sta f:RING + 1,x
        rep #$21
        txa
        adc #8
        and #RING_MASK
        sta f:HEAD
        sep #$20
        .a8
        lda _monitor_port + 1
        cmp #MONITOR_COMMAND_RECEIVE
        bne @done
        ldx #8000               ; two frames, in case nothing is listening
@wait:  lda f:ANSWER + 1
        bne @take
        dex
        bne @wait
@take:  lda f:ANSWER
        sta _monitor_port
@done:  sep #$30
        rts
