/* Opening a room. One that is banked has its tables copied into RAM, where the library and the
 * game's callbacks can read them whichever bank is mapped. */
#include "thud_rooms.h"

#include "thud/edits.h"
#include "thud_memory.h"

void thud_rooms_init(ThudRooms *rooms, const ThudWorld THUD_ROM *world, void *ram, ThudU16 size,
                     ThudMap *map)
{
    THUD_ASSERT_MAPPED(world, "thud_rooms_init: the world");
    thud_zero(rooms, sizeof *rooms);
    rooms->current = THUD_NO_ROOM;
    rooms->world = world;
    rooms->ram = (ThudU8 *)ram;
    rooms->ram_size = size;
    rooms->map = map;
}

#if THUD_EDITS
void thud_rooms_use_edits(ThudRooms *rooms, ThudEdit THUD_FAR *edits, ThudU8 capacity)
{
    rooms->edits = edits;
    rooms->edit_capacity = capacity;
}
#endif

#if THUD_BANKS
/* Each table goes where the marks would have, and they move up. */
static const void THUD_ROM *copy_table(ThudRooms *rooms, const void THUD_ROM *table, ThudU16 size)
{
    ThudU8 *copy;

    copy = rooms->marks;
    if (!table) return 0;
    rooms->marks += size;
    THUD_ASSERT(rooms->marks <= rooms->ram + rooms->ram_size, "the RAM is not this world's");
    thud_fetch(copy, table, size, rooms->world->rooms[rooms->current].bank);
    return copy;
}

/* In order of alignment. */
static void copy_tables(ThudRooms *rooms)
{
    ThudRoom *room;

    room = &rooms->room;
    room->level.bands = (const ThudBand THUD_ROM *)copy_table(
        rooms, room->level.bands, (ThudU16)(room->band_count * sizeof(ThudBand)));
    room->level.traits = (const ThudTrait THUD_ROM *)copy_table(
        rooms, room->level.traits, (ThudU16)(room->level.kinds * sizeof(ThudTrait)));
    room->fields.spawns = (const ThudSpawn THUD_ROM *)copy_table(
        rooms, room->fields.spawns, (ThudU16)(room->fields.count * sizeof(ThudSpawn)));
    room->fields.offsets = (const ThudU16 THUD_ROM *)copy_table(
        rooms, room->fields.offsets, (ThudU16)(room->fields.count * sizeof(ThudU16)));
    room->fields.records = copy_table(rooms, room->fields.records, room->record_bytes);
    room->neighbours = (const ThudNeighbour THUD_ROM *)copy_table(
        rooms, room->neighbours, (ThudU16)(room->neighbour_count * sizeof(ThudNeighbour)));
    room->level.metatiles =
        (const ThudU8 THUD_ROM *)copy_table(rooms, room->level.metatiles, room->metatile_bytes);
}
#endif

static void load(ThudRooms *rooms)
{
    const ThudRoomAddress THUD_ROM *address;

    address = rooms->world->rooms + rooms->current;
    THUD_ASSERT_MAPPED(address->bank ? 0 : address->room, "a room that is not banked");
    thud_fetch(&rooms->room, address->room, sizeof(ThudRoom), address->bank);
    rooms->marks = rooms->ram;
#if THUD_BANKS
    if (address->bank) copy_tables(rooms);
#endif
    rooms->spawns = rooms->room.fields.spawns;
    rooms->spawn_count = rooms->room.fields.count;
    rooms->neighbours = rooms->room.neighbours;
    rooms->neighbour_count = rooms->room.neighbour_count;
    THUD_ASSERT(rooms->marks + rooms->spawn_count <= rooms->ram + rooms->ram_size,
                "the RAM is not this world's");
    if (rooms->spawn_count) thud_zero(rooms->marks, rooms->spawn_count);

    thud_map_open(rooms->map, &rooms->room.level);
#if THUD_EDITS
    if (rooms->edits)
        thud_edits_init(rooms->map, (ThudEdit THUD_FAR *)rooms->edits, rooms->edit_capacity);
#endif
}

ThudBool thud_rooms_change(ThudRooms *rooms, ThudU8 room, const ThudBody THUD_FAR *hero)
{
    ThudBool whole;

    THUD_ASSERT(room < rooms->world->room_count, "the world has no such room");
    whole = 1;
    if (rooms->remember && !rooms->remember(rooms)) whole = 0;
    rooms->hero_type = THUD_NO_HERO_TYPE;
    if (rooms->vacate) rooms->vacate(rooms, hero);
    rooms->current = room;
    rooms->stale = 0;
    load(rooms);
    if (rooms->recall && !rooms->recall(rooms)) whole = 0;
    if (!whole) rooms->forgot = 1;
    return whole;
}

ThudBool thud_rooms_open(ThudRooms *rooms, ThudU8 room)
{
    ThudBool whole;

    whole = thud_rooms_change(rooms, room, (const ThudBody THUD_FAR *)0);
    if (rooms->populate) rooms->populate(rooms);
    return whole;
}
