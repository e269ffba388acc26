; 816-tcc takes a pointer for null when its low 16 bits are 0, and PVSnesLib puts the first
; initialised variable at $7F:0000. This takes that place, so that no level or table can.
.include "hdr.asm"

.ramsection "ram.thud_not_null" priority 1000 appendto "globram.data"
thud_not_null dsb 2
.ends

.section ".thud_not_null" priority 1000 appendto "glob.data"
.dw 0
.ends
