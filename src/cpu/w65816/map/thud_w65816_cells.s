; ThudBool thud_cells_next(ThudCells *cells, const ThudMap *map), as in thud_cells.c. It reads the
; cells that one multiplication finds in a map of bytes or words, and asks C for the rest and edits.
        .include "thud_w65816_frame.inc"

        import thud_cell_kind
        export thud_cells_next

WRMPYA = $4202
RDMPY = $4216

; ThudCells, and a ThudMap's level. thud_w65816.c checks these.
CELLS_COL = 0
CELLS_ROW = 2
CELLS_KIND = 4
CELLS_FIRST_COL = 6
CELLS_LAST_COL = 8
CELLS_LAST_ROW = 10
LEVEL_CELLS = MAP_TABLE_BYTES + 4
LEVEL_COLS = LEVEL_CELLS + 4 * POINTER
LEVEL_ROWS = LEVEL_COLS + 2

CELLS = 1
OWNER = 5                       ; the map
STORE = 9
COL = 13
ROW = 15
KIND = 17
FRAME = 18

thud_cells_next:
        enter OWNER, POINTER, POINTER
        take CELLS, POINTER, 0, 0
        jsr _step
        leave

_step:  get CELLS, CELLS_ROW
        sta ROW
        get CELLS, CELLS_LAST_ROW
        signed_less ROW
        bmi @ended
        get CELLS, CELLS_COL
        tax
        minus CELLS, CELLS_LAST_COL
        beq @next_row
        inx
        txa
        put CELLS, CELLS_COL
        bra @read
@ended: lda #0
        rts
@next_row:
        get CELLS, CELLS_FIRST_COL
        put CELLS, CELLS_COL
        tax
        lda ROW
        inc a
        put CELLS, CELLS_ROW
        get CELLS, CELLS_LAST_ROW
        cmp ROW
        beq @ended
        inc ROW
@read:  stx COL
        jsr _stored_kind
        bcc @found
        open_call WORD, (POINTER + WORD)
        give OWNER, POINTER, 0, WORD
        give COL, WORD, POINTER, 0
        call_c thud_cell_kind, ROW, WORD, (POINTER + WORD)
@found: put CELLS, CELLS_KIND
        lda #1
        rts

; out: A the kind at COL, ROW; or carry set if that is for C to say.
_stored_kind:
        get OWNER, (MAP_MODE - MAP_TABLE)
        tax
        lsr a
        bcs @done               ; MODE_FOREIGN
        lda COL
        minus OWNER, LEVEL_COLS
        bcs @done
        lda ROW
        minus OWNER, LEVEL_ROWS
        bcs @done
        lda ROW
        minus OWNER, (MAP_NARROW_ROWS - MAP_TABLE)
        bcc @find
@done:  rts
@find:  get OWNER, (MAP_STRIDE - MAP_TABLE)
        xba
        ora ROW
        sta f:WRMPYA
        stx KIND                ; these instructions last the multiplier's 8 cycles
        lda COL
        adc f:RDMPY
        bit KIND
        bpl :+
        asl a
:       pha
        follow STORE, OWNER, LEVEL_CELLS
        ply
        get_y STORE
        sta KIND
        get OWNER, (MAP_KIND_BITS - MAP_TABLE)
        and KIND
        sta KIND
        get OWNER, (MAP_EDITS_AT - MAP_TABLE)
        clc
        beq @kind
        adc #EDITS_RANGE
        tay
        get_y OWNER
        sta STORE
        lda KIND
        sep #$21
        sbc STORE
        sta STORE
        lda STORE + 1
        cmp STORE               ; carry set if the kind is in the range that may be edited
        rep #$20
@kind:  lda KIND
        rts
