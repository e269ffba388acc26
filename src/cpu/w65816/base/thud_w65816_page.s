; The direct page of every kernel, which thud_w65816.inc lays out. It has a file to itself, so that
; a kernel that needs the page does not bring another with it.
        .include "thud_w65816.inc"

        export thud_w65816_page

        reserve_page thud_w65816_page
