#include "thud_rooms.h"

ThudBool thud_rooms_behind(const ThudRooms *rooms, const ThudRef THUD_ROM *target,
                           const ThudBox THUD_FAR *box, ThudPlace *place)
{
    const ThudRoomAddress THUD_ROM *address;
    ThudFields fields;
    ThudSpawn spawn;

    THUD_ASSERT_MAPPED(target, "thud_rooms_behind: the reference");
    if (target->spawn == THUD_NO_SPAWN) return 0;
    THUD_ASSERT(target->room < rooms->world->room_count, "the reference is not this world's");
    address = rooms->world->rooms + target->room;
    thud_fetch(&fields, &address->room->fields, sizeof(ThudFields), address->bank);
    THUD_ASSERT(target->spawn < fields.count, "the reference is not this world's");
    thud_fetch(&spawn, fields.spawns + target->spawn, sizeof(ThudSpawn), address->bank);
    place->room = (ThudU8)target->room;
    place->x = (ThudS16)((ThudU16)spawn.x + (spawn.w >> 1) - (box->w >> 1));
    place->y = (ThudS16)((ThudU16)spawn.y + spawn.h - box->h);
    return 1;
}
