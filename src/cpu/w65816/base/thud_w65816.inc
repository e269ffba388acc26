; What the 65816 kernels share: the three compilers' conventions, and the kernels' direct page.
;
; Inside a kernel every register has 16 bits. A name that starts with _ is private to its file.
; The sources are ca65's, kept to what tool/package/wla.c can translate: a: and f: on every
; address that is not in the direct page, only the nearest unnamed label (:+ and :-), no long branch
; but jeq and jne, and no macro before its definition.
;
;              arguments                          result   data bank  pointers
;   816-tcc    on the stack, the first nearest    tcc__r0  $7E        4 bytes
;   OpenSNES   on the stack, the last nearest     A        0          4 bytes
;   cc65       its own stack, the last in A, X    A, X     RAM's      2 bytes; 8-bit registers
        .include "thud_w65816_ca65.inc"

FAR_POINTERS = ABI_TCC | ABI_OPENSNES
ABI_CC65 = 1 - FAR_POINTERS
POINTER = 2 + 2 * FAR_POINTERS
WORK_RAM = $7E

.if ABI_CC65
; Its stack pointer is called sp in some releases and c_sp in others, and is always here.
        .importzp sreg
sp = sreg - 2
.endif

SIDE_LEFT = 1
SIDE_RIGHT = 2
SIDE_TOP = 4
SIDE_BOTTOM = 8
ALL_SIDES = 15
X_SIDES = SIDE_LEFT | SIDE_RIGHT
Y_SIDES = SIDE_TOP | SIDE_BOTTOM
BACK_SIDES = SIDE_LEFT | SIDE_TOP
SLOPE_CEILING = $20
SLOPE_FULL = $40
SLOPE_SHAPES = $C0

; ThudBody. thud_w65816.c checks these.
BODY_SEEN = 0
BODY_STATE = POINTER
BODY_FX = POINTER + 1
BODY_VX = POINTER + 2
BODY_X = POINTER + 4
BODY_Y = POINTER + 6
BODY_W = POINTER + 8
BODY_H = POINTER + 9
BODY_VY = POINTER + 10
BODY_FY = POINTER + 12
BODY_ZONES = POINTER + 13       ; then passes
BODY_SLOPES = POINTER + 15
BODY_HIT_ROW = POINTER + 16
BODY_SUPPORT = POINTER + 18
BODY_NEAR = POINTER + 20        ; then floor
BODY_REVISION = POINTER + 24    ; then era
FRACTIONS_APART = BODY_FY - BODY_FX
VELOCITIES_APART = BODY_VY - BODY_VX

; BODY_STATE, as in thud_mover.h.
FRESH_X = $10
FRESH = $30
HIT_SLOPE = $40
NEAR_SLOPE = $80

EDITS_RANGE = POINTER + 4       ; from the map's `edits`, which its revision and era follow
EDITS_CHAINS = POINTER + 10
EDITS_CHANGES = POINTER + 74

; The direct page, thud_w65816_page. It starts with the map that was last used...
MAP = 0
MAP_CELLS = 4
MAP_TRAITS = 8

; ...and a copy of that map's `kernel` table, which thud_w65816.c fills and describes.
MAP_TABLE = 12
MAP_MODE = MAP_TABLE
MAP_UNUSUAL = MAP_TABLE + 2
MAP_MASK = MAP_TABLE + 4        ; this and the next four are pairs: X, then Y
MAP_SHIFT = MAP_TABLE + 8
MAP_EXTRA_SHIFT = MAP_TABLE + 12
MAP_SIZE = MAP_TABLE + 16
MAP_FLIP = MAP_TABLE + 20
MAP_QUICK_WIDTH = MAP_TABLE + 24
MAP_STRIDE = MAP_TABLE + 26
MAP_NARROW_ROWS = MAP_TABLE + 28
MAP_ROW_BYTES = MAP_TABLE + 30
MAP_CELL_BYTES = MAP_TABLE + 32
MAP_KIND_BITS = MAP_TABLE + 34
MAP_KINDS = MAP_TABLE + 36
MAP_TRAIT_MASK = MAP_TABLE + 38
MAP_SOLID_EDGES = MAP_TABLE + 40
MAP_WRAPPING_EDGES = MAP_TABLE + 42
MAP_ANY_SLOPE = MAP_TABLE + 44
MAP_CONSTANT_AT = MAP_TABLE + 46
MAP_EDITS_AT = MAP_TABLE + 48
MAP_LEDGES_AT = MAP_TABLE + 50  ; an offset in a body
MAP_TABLE_BYTES = 52

MODE_FOREIGN = 1                ; bits of MAP_MODE; bit 15 is 16-bit cells and bit 14 slopes
MODE_EDITS = 2

PLAIN_KINDS = 64                ; kinds under this have a trait, and none is edited
EDITED = 66                     ; non-zero while any cell is edited

; A sweep's arguments and results.
SWEEP_LINE = 68                 ; the nearest pixel of the first line of cells
SWEEP_WAY = 70                  ; plus or minus a cell's size
SWEEP_FIRST = 72                ; the first pixel along each line
SWEEP_SPAN = 74                 ; pixels after that one
SWEEP_STOP = 76                 ; shape bits that stop it
SWEEP_PASSES = 78               ; zones whose cells have no shape, in the high byte
SWEEP_GAP = 80                  ; in: pixels to the first line; out: to the one that stopped it
SWEEP_MET = 82                  ; out: every trait read, ORed
SWEEP_HIT = 84                  ; out: the stopping cell's place along its line
TRAVEL = 86                     ; 8.8 pixels, followed by a byte that is kept at 0, so that...
SWEEP_DISTANCE = 87             ; ...this word is its whole pixels

PIXEL = 90                      ; X, then Y: the argument of thud_w65816_shape
CALL_TARGET = PIXEL             ; or a function that is about to be called

SWEEP_SCRATCH = 94
QUICK_HEIGHT = 114              ; cells above this pixel are 8x8 bytes that one multiplication finds
EDITED_RANGE = 116              ; the map's edited_first, then edited_span
REVISION = 118                  ; the map's, when those were read
MOVE_SCRATCH = 120
OBJECT_STATE = 128              ; the object engine keeps these 48 bytes between calls
CALL_SCRATCH = 176              ; for it, or for a step among slopes

.macro use_page
        phd
        pea thud_w65816_page
        pld
.endmacro

; out: A the map's revision, and Y its offset.
.macro read_revision
        ldy MAP_EDITS_AT
        iny
        iny
.if FAR_POINTERS
        iny
        iny
.endif
        lda [MAP],y
.endmacro

; Notes which kinds may be edited. in: A MAP_EDITS_AT, which is not 0. Keeps X.
.macro notice_edits
        clc
        adc #EDITS_RANGE
        tay
        lda MAP_KINDS
        sta PLAIN_KINDS
        lda [MAP],y
        sta EDITED_RANGE
        iny
        iny
        lda [MAP],y             ; edit_capacity, then edit_count
        and #$FF00
        sta EDITED
        beq :+
        lda EDITED_RANGE
        and #$00FF
        cmp MAP_KINDS
        bcs :+
        sta PLAIN_KINDS
:       read_revision
        sta REVISION
.endmacro

; cc65's last argument, as 16 bits in A.
.macro widen_cc65
        xba
        txa
        xba
        rep #$30
.endmacro

.macro pop_cc65 bytes
        lda (sp)
        inc sp
.if bytes - 1
        inc sp
.endif
.endmacro
