/* The level model: a grid of kinds and a list of spawns, which is all that a writer needs. */
#ifndef TOOL_LEVEL_H
#define TOOL_LEVEL_H

#include "base/arguments.h"
#include "read/document.h"

typedef struct Grid {
    int cols, rows;
    uint8_t *kinds;
} Grid;

typedef struct Spawn {
    int x, y, w, h, args[2];
    int type;
    unsigned flips;
    size_t order; /* in the file */
    const Object *object;
    Point shift;          /* from the object's pixels to the level's */
    struct Value *values; /* one for each field of its type, after world_list_fields() */
} Spawn;

/* An object that did not become cells. */
typedef struct Placed {
    const Object *object;
    const Layer *layer;
    const Spawn *spawn; /* after level_list_spawns(); null if it is left out */
} Placed;

typedef struct Level {
    const Document *document;
    Grid grid;
    int cell_w, cell_h;
    Point origin; /* where the grid's top left is in the document, in pixels */
    unsigned open_edges, wrapping_edges, stated_edges;
    Strings idle_flags; /* in a room, the rules that took nothing */
    Kinds kinds;

    LIST(Placed) objects;
    const Layer *lone_layer; /* that the grid came from; null if it was more, or objects */

    /* Filled by level_list_spawns(), so that a command with no use for objects is not stopped by
     * one. Sorted by x and then y. */
    LIST(Spawn) spawns;
    const char *type_names[LIMIT_TYPES]; /* null where there is no such type */
    LIST(Placed *) by_id;
} Level;

/* What level_read_document() and level_build() look at. A command that loads a level lists both. */
extern const Option read_options[];
extern const Option rule_options[];

Document *level_read_document(Run *run, bool any_level);
Level *level_build(const Run *run, const Document *document);
Level *level_load(Run *run);
void level_list_spawns(Level *level, const Run *run);
/* The same for several, with one numbering of types. */
void levels_list_spawns(Level *const *levels, size_t count, const Run *run);
/* By the editor's id, once the spawns are listed. Null if there is none. */
const Placed *level_find_object(const Level *level, const char *id);

/* The same as level_read_document(), for any file and any of its levels. `sibling` is null, or
 * another level of that file, which is then not read again. */
Document *level_read_file(Run *run, const char *path, const char *level, bool any_level,
                          const Document *sibling);

/* Names it in messages from now on, if it is a room that shares its file. */
void level_report_within(const Document *document);

/* Its class, or else its name, or else its layer's. */
const char *object_type_name(const Object *object, const Layer *layer);

/* A polyline or polygon with no class, which is a path for whatever refers to it. */
bool object_is_bare_path(const Object *object);

/* Fails unless the library can open it. */
void level_check_world(const Level *level);
/* counts has LIMIT_KINDS entries. */
void level_count_kinds(const Level *level, size_t *counts);
bool level_has_slopes(const Level *level);

/* As --edges takes them; "" if all are solid. */
const char *level_edges_spelling(const Level *level);
void level_set_edges(Level *level, const char *text, Place place);

#endif
