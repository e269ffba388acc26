#include "search/layout.h"

static bool place_neighbours(const SearchRoom *room, Corner own, Corner *corners, bool *is_changed)
{
    bool agrees = true;
    for (int i = 0; i < room->neighbour_count; i++) {
        const ThudNeighbour *neighbour = &room->neighbours[i];
        Corner *other = &corners[neighbour->room];
        int x = own.x + neighbour->area.x, y = own.y + neighbour->area.y;
        if (!other->is_placed) {
            *other = (Corner){x, y, true};
            *is_changed = true;
        }
        agrees &= other->x == x && other->y == y;
    }
    return agrees;
}

bool layout_rooms(const Problem *problem, Corner *corners)
{
    bool agrees = true;
    for (int first = 0; first < problem->room_count; first++) {
        bool is_changed = !corners[first].is_placed;
        corners[first].is_placed = true;
        while (is_changed) {
            is_changed = false;
            for (int room = 0; room < problem->room_count; room++)
                if (corners[room].is_placed)
                    agrees &= place_neighbours(&problem->rooms[room], corners[room], corners,
                                               &is_changed);
        }
    }
    return agrees;
}
