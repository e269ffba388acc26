/* The parts of the LDtk reader. */
#ifndef TOOL_LDTK_H
#define TOOL_LDTK_H

#include "read/readers.h"

typedef struct Ldtk {
    Document *document;
    Node definitions;
    LIST(Enum) enums;
} Ldtk;

/* Takes the project's enums, and a class for each kind of entity. It comes before the other two. */
void ldtk_read_definitions(Ldtk *ldtk);
void ldtk_read_level_fields(const Ldtk *ldtk, Node level);
/* The object has its place and size. `grid` is its layer's cell size. */
void ldtk_read_entity_fields(const Ldtk *ldtk, Node entity, Object *object, Point pivot, int grid);

#endif
