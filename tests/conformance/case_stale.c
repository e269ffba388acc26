/* A debug build catches a stale body on its next move, whichever mover makes it, and says which
 * call to use. */
#include "conformance.h"
#include "thud/thud.h"

#define TRAPS 4
#define CALLS 3

const ThudU16 conformance_cases = TRAPS * CALLS;

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static const ThudU8 cells[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
static ThudLevel level;
static ThudMap map;
static ThudBody body;

static ThudSides move(ThudU16 call)
{
    if (call == 0) return thud_move(&body, &map);
    if (call == 1) return thud_move_x(&body, &map);
    return thud_move_y(&body, &map);
}

void conformance_case(ThudU16 number)
{
    ThudU16 trap;
    ThudU16 call;

    trap = number % TRAPS;
    call = number / TRAPS;
    thud_level_init(&level, cells, 4, 3, traits, THUD_KIND_USER);
    level.constant = 1;
    thud_map_open(&map, &level);
    thud_body_init(&body, 8, 7, 8, 8);
    body.vy = THUD_FIX(4);
    RECORD(thud_move(&body, &map));
    RECORD(move(call));

    if (trap == 0) body.box.y = 0;
    if (trap == 1) body.box.x++;
    if (trap == 2) body.box.h = 6;
    if (trap == 3) thud_map_open(&map, &level);
    complaint_expected = 1;
    move(call);
    RECORD(complaint_expected);
    complaint_expected = 0;

    /* The call that it names puts things right. */
    thud_body_place(&body, 8, 0);
    RECORD(move(call));
    RECORD(body.box.y);
}
