/* From a property's text to a field's value. */
#ifndef TOOL_VALUES_H
#define TOOL_VALUES_H

#include "level/world.h"

/* What has properties: a spawn, or with none its room. */
typedef struct Owner {
    World *world;
    Room *room;
    Spawn *spawn;
} Owner;

Place owner_place(const Owner *owner);
/* "the door at 16,8", or "the room". */
const char *owner_description(const Owner *owner);

/* The field that this property would make by itself. */
FieldType field_type_of(const Owner *owner, const Property *property);

/* The property may be null. It widens the field to hold the value, and fails if none could. */
Value value_read(const Owner *owner, Field *field, const Property *property);

#endif
