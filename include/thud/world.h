/* A game of many rooms, from `thud world`.
 *
 *     static CastleRam ram;
 *
 *     thud_rooms_init(&rooms, &castle, &ram, sizeof ram, &map);
 *     thud_rooms_open(&rooms, CASTLE_ROOM_HALL);
 *
 *     if (thud_rooms_beyond(&rooms, &hero.box, &place))                    each frame
 *         thud_rooms_enter(&rooms, &place, &hero);
 *
 * Objects, edits and remembering are each one more call. docs/worlds.md has the rules. */
#ifndef THUD_WORLD_H
#define THUD_WORLD_H

#include "thud/objects.h"

THUD_BEGIN_C

/* A room that touches this one. */
typedef struct ThudNeighbour {
    ThudRect area; /* in this room's pixels */
    ThudU16 room;
} ThudNeighbour;

/* Private: a room as it is stored, in one bank with all that it points to but its cells. */
typedef struct ThudRoom {
    ThudLevel level;
    ThudFields fields;
    const ThudNeighbour THUD_ROM *neighbours;
    ThudU16 width, height; /* pixels, without a layout's padding */
    ThudU16 band_count, metatile_bytes, record_bytes;
    ThudU8 neighbour_count;
} ThudRoom;

/* Private. */
typedef struct ThudRoomAddress {
    const ThudRoom THUD_ROM *room;
    ThudU8 bank; /* 0 if it is readable at all times */
} ThudRoomAddress;

typedef struct ThudWorld {
    const ThudRoomAddress THUD_ROM *rooms; /* private */
    ThudU16 id;                            /* tells its saves from those of other worlds */
    ThudU8 room_count;
} ThudWorld;

/* The initialisers that generated C uses, version 1. Their arguments never change. */
#define THUD_ROOM_V1(level, fields, neighbours, width, height, band_count, metatile_bytes,         \
                     record_bytes, neighbour_count)                                                \
    {                                                                                              \
        level, fields, neighbours, width, height, band_count, metatile_bytes, record_bytes,        \
            neighbour_count                                                                        \
    }
#define THUD_NEIGHBOUR_V1(x, y, w, h, room)                                                        \
    {                                                                                              \
        {x, y, w, h}, room                                                                         \
    }
#define THUD_ROOM_ADDRESS_V1(room, bank)                                                           \
    {                                                                                              \
        room, bank                                                                                 \
    }
#define THUD_WORLD_V1(rooms, id, room_count)                                                       \
    {                                                                                              \
        rooms, id, room_count                                                                      \
    }
#define THUD_ROOM_FIELDS_V1(rooms) (&(rooms)->room.fields)

/* Where a box is in a world. */
typedef struct ThudPlace {
    ThudS16 x, y; /* its top-left pixel, in that room */
    ThudU8 room;
} ThudPlace;

/* A world, and the room of it that is open. */
typedef struct ThudRooms {
    /* Read-only. The two tables hold until another room opens. */
    ThudU8 current; /* THUD_NO_ROOM at first */
    ThudU8 neighbour_count;
    ThudU16 spawn_count;
    const ThudNeighbour THUD_ROM *neighbours;
    const ThudSpawn THUD_ROM *spawns;
    ThudU16 memory_used; /* bytes */

    ThudBool forgot; /* set when a room's changes did not fit; only the game clears it */

    /* Private. */
    ThudBool stale;    /* a save has been read, so the open room is not to be remembered */
    ThudU16 hero_type; /* whose spawns were passed over, or above 255 */
    ThudRoom room;
    const ThudWorld THUD_ROM *world;
    ThudMap *map;
    ThudU8 *ram;
    ThudU16 ram_size;
    ThudU8 *marks;
    void THUD_FAR *edits;
    ThudU8 edit_capacity;
    ThudObjects *objects;
    ThudSpawner THUD_FAR *spawner;
    ThudU8 THUD_FAR *memory;
    ThudU16 memory_size;
    void (*vacate)(struct ThudRooms *rooms, const ThudBody THUD_FAR *hero);
    void (*populate)(struct ThudRooms *rooms);
    ThudBool (*remember)(struct ThudRooms *rooms);
    ThudBool (*recall)(struct ThudRooms *rooms);
} ThudRooms;

/* Starts a game in a world, with no room open and nothing remembered. `ram` is one of the generated
 * header's ...Ram, which holds the open room's tables. Each room opens in `map`. */
void thud_rooms_init(ThudRooms *rooms, const ThudWorld THUD_ROM *world, void *ram, ThudU16 size,
                     ThudMap *map);

/* Each room's spawns then go into this pool, in place of thud_objects_load(). */
void thud_rooms_use_objects(ThudRooms *rooms, ThudObjects *objects, ThudSpawner THUD_FAR *spawner);

#if THUD_EDITS
/* Each room then has space for that many changed cells, in place of thud_edits_init(). */
void thud_rooms_use_edits(ThudRooms *rooms, ThudEdit THUD_FAR *edits, ThudU8 capacity);
#endif

/* Changed cells and killed objects then stay so when the hero comes back. They are kept in these
 * bytes, which start with nothing remembered. */
void thud_rooms_use_memory(ThudRooms *rooms, ThudU8 THUD_FAR *memory, ThudU16 size);

/* Leaves the open room and opens another, or the same one again. Every object goes. Call it between
 * the pool's passes, and init the camera afterwards. Returns zero, and sets `forgot`, if the memory
 * or the edits were too small; the room opens all the same. */
ThudBool thud_rooms_open(ThudRooms *rooms, ThudU8 room);

/* Does the same, and carries the hero to the place with its velocity and its controller's state. If
 * the body is an object's, that object stays alive, and spawns of its type are passed over. */
ThudBool thud_rooms_enter(ThudRooms *rooms, const ThudPlace *place, ThudBody THUD_FAR *hero);

/* Whether the middle of the box has left the open room for a neighbour. If so, `place` is where the
 * box is in that room. */
ThudBool thud_rooms_beyond(const ThudRooms *rooms, const ThudBox THUD_FAR *box, ThudPlace *place);

/* Whether the middle of the box is still in the open room, for less than the cost of that call.
 * Both arguments are pointers. */
#define THUD_ROOMS_HOLD(rooms, box)                                                                \
    ((ThudU16)((ThudU16)(box)->x + (ThudU8)((box)->w >> 1)) < (rooms)->room.width &&               \
     (ThudU16)((ThudU16)(box)->y + (ThudU8)((box)->h >> 1)) < (rooms)->room.height)

/* Whether a door's reference leads anywhere. If so, `place` is where a box of this size stands with
 * the middle of its feet on the middle of that object's bottom edge. */
ThudBool thud_rooms_behind(const ThudRooms *rooms, const ThudRef THUD_ROM *target,
                           const ThudBox THUD_FAR *box, ThudPlace *place);

THUD_END_C

#endif
