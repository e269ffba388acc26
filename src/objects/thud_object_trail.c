#include "thud_objects.h"

void thud_object_use_trail(ThudObjects *objects, ThudObject THUD_FAR *object,
                           ThudTrail THUD_FAR *trail)
{
    THUD_ASSERT(objects->pairs && object->rules->group, "a trail needs pairs and a group");
    thud_pairs_add_trail(objects->pairs, object->slot, trail);
    THUD_SET_FLAGS(object, THUD_OBJECT_SWEPT);
    objects->find_swept = thud_pairs_find_swept;
}
