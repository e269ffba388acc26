/* A GBA cartridge, with devkitARM's section names: .iwram.* is code in fast RAM, and .sbss is
 * zeroed data in the large, slow RAM. */
OUTPUT_ARCH(arm)
ENTRY(_start)

MEMORY {
    rom   : ORIGIN = 0x08000000, LENGTH = 32M
    ewram : ORIGIN = 0x02000000, LENGTH = 256K
    iwram : ORIGIN = 0x03000000, LENGTH = 30K /* the rest is stack */
}

__stack = 0x03007F00;
__irq_stack = 0x03007FA0;

/* A GBA ignores these flags. Left to choose them, newer linkers warn that RAM holds code. */
PHDRS {
    cartridge PT_LOAD FLAGS(5);
    copied PT_LOAD FLAGS(6);
}

SECTIONS {
    .text : {
        KEEP(*(.header))
        *(.text .text.* .glue_7 .glue_7t .v4_bx)
        *(.rodata .rodata.*)
        . = ALIGN(8);
    } > rom :cartridge

    .iwram : ALIGN(8) {
        __iwram_start = .;
        *(.iwram .iwram.*)
        *(.data .data.*)
        . = ALIGN(4);
        __iwram_end = .;
    } > iwram AT > rom :copied
    __iwram_load = LOADADDR(.iwram);

    .bss (NOLOAD) : ALIGN(4) {
        __bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        __bss_end = .;
    } > iwram :NONE

    .sbss (NOLOAD) : ALIGN(4) {
        __sbss_start = .;
        *(.sbss .sbss.*)
        . = ALIGN(4);
        __sbss_end = .;
    } > ewram :NONE

    /DISCARD/ : { *(.ARM.exidx*) }
}
