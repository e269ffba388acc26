#include "thud_mover.h"
#include "thud_search.h"

#if THUD_SLOPES
/* Whether a slope's solid part holds the middle of the body's feet, or for a ceiling its head. */
static ThudBool holds_middle(const ThudBox THUD_FAR *box, const ThudMap *map, const ThudScan *scan)
{
    ThudS16 y;

    y = (ThudS16)(scan->trait & THUD_SLOPE_CEILING ? box->y : THUD_LAST_Y(box));
    return THUD_ROW(map, y) == scan->row &&
           thud_middle_in_slope(box, map, (ThudU8)scan->trait, scan->col, y);
}
#endif

static ThudBool embeds(const ThudBody THUD_FAR *body, const ThudMap *map, const ThudScan *scan)
{
#if THUD_SLOPES
    if (scan->trait & THUD_ANY_SLOPE) {
        if (holds_middle(&body->box, map, scan)) return 1;
    } else if ((scan->trait & THUD_SOLID) != THUD_SOLID) {
        return 0;
    }
    return !thud_hill(body, map, scan->col, scan->row, THUD_ROW(map, body->box.y),
                      THUD_ROW(map, THUD_LAST_Y(&body->box)));
#else
    (void)body;
    (void)map;
    return (scan->trait & THUD_SOLID) == THUD_SOLID;
#endif
}

ThudBool thud_embedded(const ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudSearch search;

    thud_search_begin(&search, map, body->box.x, body->box.y, THUD_LAST_X(&body->box),
                      THUD_LAST_Y(&body->box), body->passes);
    while (thud_search_next(&search, map))
        if (embeds(body, map, &search.scan)) return 1;
    return 0;
}
