/* What a body stands on. */
#include "thud_questions.h"

#if !THUD_KERNEL_GROUND_KIND

static ThudKind name_ground(const ThudCell *ground, ThudCell *cell)
{
    cell->col = ground->col;
    cell->row = ground->row;
    cell->kind = ground->kind;
    return ground->kind;
}

#if THUD_SLOPES
#define SLOPE_FLAGS (THUD_SLOPE_LEFT | THUD_SLOPE_CEILING)

/* Whether the two cells that a fall read beside the middle are plainly hill. `inner` is the one
 * under the middle, and `away` the THUD_SLOPE_LEFT flag of a slope that thickens away from there.
 */
static ThudBool is_plain_hill(ThudU8 start, ThudU8 below, ThudU8 inner, ThudU8 away)
{
    ThudBool climbs;

    climbs = (ThudBool)((inner & THUD_ANY_SLOPE) && (inner & SLOPE_FLAGS) == away);
    if (below & THUD_SLOPE_CEILING) return 0;
    if (start & THUD_ANY_SLOPE)
        return (ThudBool)(climbs &&
                          (start == (THUD_SLOPE_FULL | away) || start == (THUD_SLOPE_LOW | away)));
    if (climbs || (below & THUD_ANY_SLOPE) == THUD_SLOPE_LOW) return 1;
    return (ThudBool)((below & THUD_ANY_SLOPE) &&
                      (below & (THUD_SLOPE_LEFT | THUD_SLOPE_ONE_WAY)) == away);
}
#endif

/* Looks outward from the middle of a body whose feet are at the bottom of their row. `under_left`
 * and `under_right` are the shapes below its two middle pixels. */
static ThudKind ground_at_corners(const ThudBody THUD_FAR *body, const ThudMap *map, ThudCell *cell,
                                  ThudU8 under_left, ThudU8 under_right)
{
    THUD_LOCAL ThudFall fall;
    THUD_LOCAL ThudS16 left, right;
    THUD_LOCAL ThudU8 half, to_left, to_right; /* pixels from the middle to each next column */
    THUD_LOCAL ThudU8 landed;
#if THUD_SLOPES
    THUD_LOCAL ThudS16 row;
    THUD_LOCAL ThudU8 away, inner, slopes;

    slopes = (ThudU8)(under_left | under_right);
#else
    (void)under_left;
    (void)under_right;
#endif
    half = (ThudU8)((ThudU8)(body->box.w - 1U) >> 1);
    left = (ThudS16)(body->box.x + (ThudS16)half);
    right = THUD_MIDDLE_RIGHT(&body->box);
    to_left = (ThudU8)(THUD_IN_COL(map, left) + 1U);
    to_right = (ThudU8)(THUD_IN_COL(map, ~right) + 1U);
    THUD_AIM_FALL(fall, body, 0, 1);
    for (;;) {
        if (to_left <= to_right) {
            if (to_left > half) return THUD_KIND_NONE;
            fall.x = (ThudS16)(left - (ThudS16)to_left);
            to_left = (ThudU8)(to_left + THUD_SIZE_X(map));
#if THUD_SLOPES
            away = THUD_SLOPE_LEFT;
            inner = under_left;
            under_left = 0;
#endif
        } else {
            if (to_right > half) return THUD_KIND_NONE;
            fall.x = (ThudS16)(right + (ThudS16)to_right);
            to_right = (ThudU8)(to_right + THUD_SIZE_X(map));
#if THUD_SLOPES
            away = 0;
            inner = under_right;
            under_right = 0;
#endif
        }
        landed = thud_fall(&fall, map);
#if THUD_SLOPES
        if (!fall.last) {
            if (!(fall.start & THUD_ANY_SLOPE)) continue;
        } else if (THUD_IS_FLOOR_SLOPE(fall.start) && landed) {
            fall.last = thud_shape(map, THUD_COL(map, fall.x), (ThudS16)(THUD_ROW(map, fall.y) + 1),
                                   fall.passes);
        }
        slopes = (ThudU8)(slopes | fall.start | fall.last);
        if (slopes & THUD_ANY_SLOPE) {
            if ((!landed || fall.ground.kind != THUD_KIND_OUTSIDE) &&
                is_plain_hill(fall.start, fall.last, inner, away))
                continue;
            if (!thud_column_blocker(body, map, THUD_BOTTOM, THUD_COL(map, fall.x), &row)) continue;
            return thud_report_cell(map, THUD_COL(map, fall.x), row, cell);
        }
#endif
        if (landed) return cell ? name_ground(&fall.ground, cell) : fall.ground.kind;
    }
}

ThudKind thud_ground_kind(const ThudBody THUD_FAR *body, const ThudMap *map, ThudCell *cell)
{
    THUD_LOCAL ThudFall fall;
    THUD_LOCAL ThudU8 landed, under_left;

    THUD_AIM_FALL(fall, body, 0, 1);
    fall.x = (ThudS16)(body->box.x + (ThudS16)(ThudU8)((ThudU8)(body->box.w - 1U) >> 1));
    fall.spread = (ThudU8)(~body->box.w & 1U);
    landed = thud_fall(&fall, map);
    under_left = fall.last;
    if (!landed && fall.spread && THUD_IN_COL(map, ~fall.x) == 0) {
        fall.x++; /* the other middle pixel is in the next column */
        fall.spread = 0;
        landed = thud_fall(&fall, map);
    }
    if (!landed) {
        if (THUD_IN_ROW(map, ~fall.y)) return THUD_KIND_NONE;
        return ground_at_corners(body, map, cell, under_left, fall.last);
    }
    return cell ? name_ground(&fall.ground, cell) : fall.ground.kind;
}

#endif
