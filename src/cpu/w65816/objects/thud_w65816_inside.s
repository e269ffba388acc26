; ThudBool thud_spawn_inside(const ThudSpawn *spawn, const ThudWindow *window)
;
; It has a file of its own because WLA-DX never discards sections that call one another.
        .include "thud_w65816_frame.inc"
        .include "thud_w65816_window.inc"

        export thud_spawn_inside

SPAWN = 1
WINDOW = 5
OVERHANG = 9
FRAME = 10

thud_spawn_inside:
        enter WINDOW, POINTER, POINTER
        take SPAWN, POINTER, 0, 0
        jsr _in_window
        lda #0
        rol a
        leave

_in_window:
        test_window WINDOW, 0, SPAWN, 0, 1
