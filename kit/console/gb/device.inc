; What device.s, tiles.s and sprites.s share. Their routines may clobber every register.
JOYP = 0x00
IF = 0x0F
LCDC = 0x40
STAT = 0x41
SCY = 0x42
SCX = 0x43
LY = 0x44
DMA = 0x46
BGP = 0x47
OBP0 = 0x48
WY = 0x4A
WX = 0x4B
IE = 0xFF
SDK_DMA_ROUTINE = 0xFF80	; GBDK's interrupt calls it, and finds a return there
DMA_ROUTINE = 0xFF81
COUNTER = 0x8C			; in high RAM, after the routine
BANK_BEFORE = 0x8D		; the one to put back after reading the art
OAM_USED = 0x8E			; bytes of SHADOW_OAM drawn in this frame
OAM_SHOWN = 0x8F		; and in the one before

MBC_ROM_BANK = 0x2000
SCENERY_MAP = 0x9800
STATUS_MAP = 0x9C00
SHADOW_OAM = 0xC000
OAM_BYTES = 160
SCREEN_ON = 0xE7		; window and background on their own maps, tall sprites
BEHIND_BIT = 7			; of a sprite's attributes
MIRRORED_BIT = 5

; These follow console.h and device.h.
VIEW_W = 160
VIEW_H = 136
STATUS_COLUMNS = 20
SCREEN_COLS = 25
SCREEN_ROWS = 22
ART_MARGIN = 16
LOG_BUSY = 2
LOG_HASH = 8
LOG_DRAWN = 10
RAN_ON = 255
LEVEL_TILE_BYTES = 18		; an ArtLevel's fields
LEVEL_TILES = 24
LEVEL_MAP = 28
LEVEL_SIZE = 32

; Maps bank A, in a way that an interrupt can put back.
	.macro map_bank
	ldh	(__current_bank), a
	ld	(MBC_ROM_BANK), a
	.endm
