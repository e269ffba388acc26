; The cartridge's header, its start-up code and its interrupt handlers. What t900as gets wrong,
; or does not know, is written as bytes.
        module start

        f_header section code large

        public _frames, _switch_off
        extern _main, _StackTop

        db " LICENSED BY SNK CORPORATION"
        db 0x40, 0x00, 0x20, 0x00       ; the entry point, just after this header
        db 0, 0, 0                      ; the game's number and version
        db 0x10                         ; in colour
        db "THUD EXAMPLE"
        db 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0

        di
        ld XSP, _StackTop

        ; The BIOS calls 18 vectors at 0x6FB8, of which the sixth is the vertical blank's.
        ld XIX, 0x6FB8
        ld XIY, ignore
        ld A, 18
next_vector:
        db 0xBC, 0x00, 0x65             ; ld (XIX+0), XIY
        db 0xEC, 0x64                   ; inc 4, XIX
        djnz A, next_vector
        ld XIX, 0x6FCC
        ld XIY, vertical_blank
        db 0xBC, 0x00, 0x65             ; ld (XIX+0), XIY
        ei 0
        call _main

; The BIOS call VECT_SHUTDOWN.
_switch_off:
        db 0xC7, 0x31, 0xA8             ; ld RW3, 0
        swi 1

vertical_blank:
        ldb (0x6F), 0x4E                ; the watchdog resets a console that is not given this
        incw 1, (_frames)
ignore:
        reti

        f_area section data large
_frames:
        dsw 1

        end
