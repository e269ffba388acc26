#include "thud/fighters.h"
#include "thud/move.h"

/* It changes size about its feet, and then goes as near to its place as the map allows. */
static ThudBool refit(ThudFighter THUD_FAR *fighter, const ThudBox *box)
{
    ThudBody THUD_FAR *body;

    body = fighter->body;
    if (!thud_resize(body, fighter->map, box->w, box->h, THUD_BOTTOM)) return 0;
    thud_move_by(body, fighter->map, (ThudS16)(box->x - body->box.x),
                 (ThudS16)(box->y - body->box.y));
    return 1;
}

void thud_fighter_use_map(ThudFighter THUD_FAR *fighter, const ThudMap *map)
{
    fighter->map = map;
    fighter->refit = refit;
}
