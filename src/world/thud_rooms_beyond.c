#include "thud_rooms.h"

#define MIDDLE(start, size) ((ThudU16)((ThudU16)(start) + (ThudU8)((size) >> 1)))

static ThudBool find_neighbour(const ThudRooms *rooms, const ThudBox THUD_FAR *box,
                               ThudPlace *place)
{
    const ThudNeighbour THUD_ROM *neighbour;
    ThudS16 x;
    ThudS16 y;
    ThudU8 left;

    neighbour = rooms->neighbours;
    for (left = rooms->neighbour_count; left; left--) {
        x = (ThudS16)((ThudU16)box->x - (ThudU16)neighbour->area.x);
        y = (ThudS16)((ThudU16)box->y - (ThudU16)neighbour->area.y);
        if (MIDDLE(x, box->w) < neighbour->area.w && MIDDLE(y, box->h) < neighbour->area.h) {
            place->room = (ThudU8)neighbour->room;
            place->x = x;
            place->y = y;
            return 1;
        }
        neighbour++;
    }
    return 0;
}

/* A game asks in every frame, so the usual answer needs no locals. */
ThudBool thud_rooms_beyond(const ThudRooms *rooms, const ThudBox THUD_FAR *box, ThudPlace *place)
{
    if (THUD_ROOMS_HOLD(rooms, box)) return 0;
    return find_neighbour(rooms, box, place);
}
