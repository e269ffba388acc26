/* Out: a = the stored kind at hl, to which thud_kernel_find_rows has led; z if that is 0. */
.macro  STORED_KIND
#if THUD_BANKS
        call    _thud_kernel_peek
#else
        ld      a, (hl)
        or      a, a
#endif
.endm
