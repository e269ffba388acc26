/* The world model: levels with one numbering of kinds and types, where they touch, and their
 * objects' properties as typed fields. A lone level is a world of one room. */
#ifndef TOOL_WORLD_H
#define TOOL_WORLD_H

#include "level/level.h"

enum { NO_ROOM = -1, NO_SPAWN = -1, NO_CHOICE = -1 };

typedef enum FieldType {
    FIELD_INTEGER,
    FIELD_FIXED,
    FIELD_FLAG,
    FIELD_ENUM,
    FIELD_COLOUR,
    FIELD_TEXT,
    FIELD_ROOM,
    FIELD_REFERENCE,
    FIELD_POINT,
    FIELD_PATH,
    FIELD_LEFT_OUT
} FieldType;

typedef struct Field {
    const char *name;
    FieldType type;
    bool is_list;                /* a path is one too */
    bool is_signed, is_unsigned; /* some integer is negative, or past 32,767 */
    Enum *choices;
    size_t most_items, longest_text;
} Field;
typedef LIST(Field) Fields;

/* Which members count follows from the field's type. */
typedef struct Item {
    int number;       /* an integer, 256ths, 0 or 1, a choice or its bits, or 15 bits of colour */
    int room, spawn;  /* a room, or a reference */
    int x, y, length; /* a point, or a waypoint and the pixels to the next */
    const char *text;
} Item;

typedef struct Value {
    LIST(Item) items; /* one, unless it is a list; a path has at least one */
    bool is_loop;
} Value;

typedef struct Neighbour {
    int room;
    int x, y; /* of its top left, in the pixels of the room that it touches */
} Neighbour;

typedef struct Room {
    const char *name;
    Level *level;
    LIST(Neighbour) neighbours;
    Value *values; /* one for each of the world's room_fields */
} Room;

typedef struct World {
    const char *path; /* of the first file given */
    LIST(Room) rooms;

    /* Filled by world_list_fields(). */
    Fields fields[LIMIT_TYPES], room_fields;
    LIST(Enum *) enums;
} World;

/* Every level of every file given, or those that --level names. An edge with a neighbour is open
 * unless it was said not to be. */
World *world_load(Run *run);
World *world_of_level(Level *level);

void world_link_rooms(World *world);
void world_list_spawns(World *world, const Run *run);
/* After the spawns. A command that calls it lists field_options. */
void world_list_fields(World *world, const Run *run);
extern const Option field_options[];
bool field_is_dropped(const Run *run, const char *type, const char *name);

/* Whether `thud convert` would make a field of it, as it does of all but a spawn's arguments. */
bool property_is_field(const Object *object, const Property *property);

static inline int level_width(const Level *level)
{
    return level->grid.cols * level->cell_w;
}

static inline int level_height(const Level *level)
{
    return level->grid.rows * level->cell_h;
}

#endif
