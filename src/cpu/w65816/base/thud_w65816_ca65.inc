; What only ca65 needs. tool/package/wla.c puts its own opening in place of this file.
        .p816
        .a16
        .i16
        .macpack longbranch

.ifndef ABI_TCC
ABI_TCC = 0
.endif
.ifndef ABI_OPENSNES
ABI_OPENSNES = 0
.endif

; cc65 puts an underscore before every C name.
.macro import name
        .import .ident(.concat("_", .string(name)))
name = .ident(.concat("_", .string(name)))
.endmacro

.macro export name
        .export .ident(.concat("_", .string(name))) := name
.endmacro

; cc65's code is all in one bank, whose number the linker does not know.
.macro far_call target
        phk
        jsr target
.endmacro

; Names a field's offset under each compiler.
.macro field name, cc65, tcc
name = cc65 * ABI_CC65 + tcc * ABI_TCC
.endmacro

; The linker's configuration must put this segment on a page below $2000.
.macro reserve_page name
        .segment "THUD_PAGE"
name:   .res 256
        .code
.endmacro
