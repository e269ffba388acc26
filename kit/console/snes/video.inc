; What video.s, tiles.s and sprites.s share.
; Routines that C calls follow cc65: 8-bit registers, and any of them and ptr1 to tmp4 clobbered.
        .p816
        .smart
        .import _art_level, _console_log, _screen_x, _screen_y
        .include "zeropage.inc"

; cc65's own stack pointer, which is sp in some releases and c_sp in others.
c_stack = sreg - 2

; As in screen.h, device.h, console.h and device.c.
SCREEN_W = 256
SCREEN_H = 216
SCREEN_ROWS = SCREEN_H / 8 + 1
ART_PICTURES = 32
ART_MARGIN = 16
STATUS_COLUMNS = 20
LOG_FRAMES = _console_log
LOG_BUSY = _console_log + 2
LOG_HASH = _console_log + 8
LOG_DRAWN = _console_log + 10
RAN_ON = 255
MAP_COLS = _art_level
LEVEL_PALETTE_BYTES = _art_level + 16
LEVEL_TILE_BYTES = _art_level + 18
LEVEL_PALETTES = _art_level + 20
LEVEL_TILES = _art_level + 24
LEVEL_MAP = _art_level + 28
SCENERY_MAP = $4000
STATUS_MAP = $4800
SPRITE_TILES = $6000
SPRITE_PALETTE = 128

INIDISP = $2100
OAMADD = $2102
OAMDATA = $2104
BG1HOFS = $210D
BG1VOFS = $210E
VMAIN = $2115
VMADD = $2116
VMDATA = $2118
CGADD = $2121
CGDATA = $2122
SLHV = $2137
OPVCT = $213D
STAT78 = $213F
MDMAEN = $420B
DMAP0 = $4300
A1T0 = $4302
A1B0 = $4304
DAS0 = $4305

STEP_BYTES = $00                ; VMAIN: rightward, for a map's low bytes...
STEP_WORDS = $80                ; ...and for whole words
STEP_DOWN = $81
TO_OAM = <OAMDATA << 8          ; DMAP0, with the port after it
TO_CGRAM = <CGDATA << 8
TO_VRAM_LOW = <VMDATA << 8
TO_VRAM = TO_VRAM_LOW | 1
SECOND_SCREEN = $400            ; columns 32 to 63 of the scenery's map
TILE_BYTES = 32
VBLANK_LINE = 225
FRAME_LINES = 262
MAX_SPRITES = 64
HIDDEN = $E000                  ; a sprite's x and y
BEHIND_STATUS = $2000           ; its tile and attributes
MIRRORED = $4000

scratch = tmp1                  ; two bytes each
scratch2 = tmp3

.macro set8 register, value
        sep #$20
        lda #value
        sta f:register
        rep #$20
.endmacro

; cc65's last argument as 16 bits in A, with every register 16 bits wide.
.macro last_argument
        xba
        txa
        xba
        rep #$30
.endmacro

.macro pop_argument
        lda (c_stack)
        inc c_stack
        inc c_stack
.endmacro
