#include "thud/shapes.h"
#include "thud_pair_slots.h"

ThudU16 thud_pairs_in_rect(const ThudPairs THUD_FAR *pairs, const ThudRect THUD_FAR *rect,
                           ThudGroups groups, ThudU8 THUD_FAR *ids, ThudU16 room)
{
    const ThudPairSlot THUD_FAR *slot = pairs->slots;
    ThudU16 left, found = 0;

    for (left = pairs->slot_count; left != 0; left--) {
        if ((slot->group & groups) && !(slot->state & THUD_SLOT_AREA) &&
            thud_box_overlap_rect(THUD_SLOT_BOX(slot), rect)) {
            if (found < room) ids[found] = slot->id;
            found++;
        }
        slot++;
    }
    return found;
}

ThudU16 thud_pairs_in_box(const ThudPairs THUD_FAR *pairs, const ThudBox THUD_FAR *box,
                          ThudGroups groups, ThudU8 THUD_FAR *ids, ThudU16 room)
{
    ThudRect rect;

    rect.x = box->x;
    rect.y = box->y;
    rect.w = box->w;
    rect.h = box->h;
    return thud_pairs_in_rect(pairs, &rect, groups, ids, room);
}
