#include "thud/shapes.h"
#include "thud_pair_slots.h"

void thud_pairs_add_area(ThudPairs THUD_FAR *pairs, ThudU8 id, const ThudRect THUD_FAR *rect,
                         ThudGroups group)
{
    ThudPairSlot THUD_FAR *slot = thud_pairs_claim(pairs, id, rect, group);

    slot->state = (ThudU8)(slot->state | THUD_SLOT_AREA);
    slot->next = pairs->areas;
    pairs->areas = slot;
#if THUD_PAIRS_AREAS_ON_DEMAND
    pairs->meets_area = thud_box_overlap_rect;
#endif
}

void thud_pairs_find_areas(ThudPairs THUD_FAR *pairs)
{
    const ThudPairSlot THUD_FAR *area;
    const ThudPairSlot THUD_FAR *slot;
    ThudGroups watched = 0, meets;

    THUD_ASSERT(pairs->passed == 0, "thud_pairs_find_areas: call it before thud_pairs_find_swept");
    for (area = pairs->areas; area; area = area->next)
        watched = (ThudGroups)(watched | area->meets);
    if (watched == 0) return;
    for (slot = pairs->head.next; slot->shape; slot = slot->next) {
        if (!(slot->group & watched)) continue;
        meets = slot->meets;
        for (area = pairs->areas; area; area = area->next)
            if ((area->group & meets) &&
                thud_box_overlap_rect(THUD_SLOT_BOX(slot), THUD_SLOT_RECT(area)))
                thud_pairs_append(pairs, slot->id, area->id);
    }
}
