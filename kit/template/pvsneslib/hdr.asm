; A LoROM cartridge of 256 KB, with the slots that PVSnesLib's objects expect.
.memorymap
    defaultslot 0
    slot 0 $8000 $8000
    slot 1 $0000 $2000
    slot 2 $2000 $E000
    slot 3 $0000 $10000
.endme
.rombanksize $8000
.rombanks 8

.snesheader
    name "THUD GAME"
    id "THUD"
    lorom
    slowrom
    romsize 8
    sramsize 0
    cartridgetype 0
    country 1
    licenseecode 0
    version 0
.endsnes

.snesnativevector
    nmi VBlank
    irq EmptyHandler
    brk EmptyHandler
    cop EmptyHandler
    abort EmptyHandler
.endnativevector

.snesemuvector
    reset tcc__start
    nmi EmptyHandler
    irqbrk EmptyHandler
    cop EmptyHandler
    abort EmptyHandler
.endemuvector
