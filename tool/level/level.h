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
} Spawn;

typedef struct Level {
    const Document *document;
    Grid grid;
    int cell_w, cell_h;
    Point origin; /* where the grid's top left is in the document, in pixels */
    unsigned open_edges, wrapping_edges;
    Kinds kinds;

    /* Each object that did not become cells, and its layer. */
    LIST(struct Placed {
        const Object *object;
        const Layer *layer;
    })
    objects;

    const Layer *lone_layer; /* that the grid came from; null if it was more, or objects */

    /* Filled by level_list_spawns(), so that a command with no use for objects is not stopped by
     * one. Sorted by x and then y. */
    LIST(Spawn) spawns;
    const char *type_names[LIMIT_TYPES]; /* null where there is no such type */
} Level;

/* What level_read_document() and level_build() look at. A command that loads a level lists both. */
extern const Option read_options[];
extern const Option rule_options[];

Document *level_read_document(Run *run, bool any_level);
Level *level_build(const Run *run, const Document *document);
Level *level_load(Run *run);
void level_list_spawns(Level *level, const Run *run);

/* Its class, or else its name, or else its layer's. */
const char *object_type_name(const Object *object, const Layer *layer);

/* Fails unless the library can open it. */
void level_check_world(const Level *level);
/* counts has LIMIT_KINDS entries. */
void level_count_kinds(const Level *level, size_t *counts);
bool level_has_slopes(const Level *level);

/* As --edges takes them; "" if all are solid. */
const char *level_edges_spelling(const Level *level);
void level_set_edges(Level *level, const char *text, Place place);

#endif
