/* Where a level gives its own cell size, C reads the cells. */

.macro  IN_C    function
        CALL_C  function
        ret
.endm

bump:   IN_C    _thud_platformer_bump
#if THUD_LADDERS || THUD_DROPS
thud_hero_drop:
        IN_C    _thud_platformer_drop
#endif
#if THUD_LADDERS
grab:   IN_C    _thud_platformer_grab
first_climb:
climb:  IN_C    _thud_platformer_climb
carried:
        IN_C    _thud_platformer_carried
catch:  IN_C    _thud_platformer_catch
perch:  IN_C    _thud_platformer_perch
#endif
