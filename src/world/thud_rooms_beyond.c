#include "thud_rooms.h"

ThudBool thud_rooms_beyond(const ThudRooms *rooms, const ThudBox THUD_FAR *box, ThudPlace *place)
{
    const ThudNeighbour THUD_ROM *neighbour;
    ThudU16 x;
    ThudU16 y;
    ThudU8 left;

    x = (ThudU16)((ThudU16)box->x + (box->w >> 1));
    y = (ThudU16)((ThudU16)box->y + (box->h >> 1));
    if (x < rooms->room.width && y < rooms->room.height) return 0;
    neighbour = rooms->neighbours;
    for (left = rooms->neighbour_count; left; left--) {
        if ((ThudU16)(x - (ThudU16)neighbour->area.x) < neighbour->area.w &&
            (ThudU16)(y - (ThudU16)neighbour->area.y) < neighbour->area.h) {
            place->room = (ThudU8)neighbour->room;
            place->x = (ThudS16)((ThudU16)box->x - (ThudU16)neighbour->area.x);
            place->y = (ThudS16)((ThudU16)box->y - (ThudU16)neighbour->area.y);
            return 1;
        }
        neighbour++;
    }
    return 0;
}
