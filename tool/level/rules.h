/* The rules that say which tiles and objects are which kind. */
#ifndef TOOL_RULES_H
#define TOOL_RULES_H

#include "level/level.h"

typedef enum Test {
    BY_ANY,
    BY_LAYER,
    BY_CLASS,
    BY_PROPERTY,
    BY_TILES,
    BY_GIDS,
    BY_VALUE,
    BY_COLOUR,
    BY_SHAPES,
    BY_OBJECTS,
    BY_NUMBER,
    BY_OBVIOUS_NAMES
} Test;

typedef struct Range {
    int64_t first, last;
} Range;

typedef struct Rule {
    Test test;
    int kind;
    const char *flag;  /* as it was given */
    const char *name;  /* of a layer, class, property or tileset; may be null */
    const char *value; /* of a property; may be null */
    Strings names;
    LIST(Range) ranges;
    bool matched;
} Rule;

typedef struct Rules {
    LIST(Rule) list;
    bool uses_obvious_names; /* before any rule is tried */
} Rules;

/* Also adds the kinds of --define. */
Rules rules_parse(const Run *run, Kinds *kinds);

/* Neither looks at layers, so BY_ANY and BY_LAYER take all that is not empty. */
bool rule_takes_tile(const Rule *rule, TileRef ref);
bool rule_takes_object(const Rule *rule, const Object *object);

/* Marks in `found`, which has an entry a layer, those that a name means, or fails. */
void layers_find(const Document *document, const char *name, bool *found);
/* The same among image layers and auto-layers too, where several may share the name. It returns
 * whether any has it. */
bool layers_find_any(const Document *document, const char *name, bool *found);
bool layer_has_name(const Document *document, const Layer *layer, const char *name);
/* The shortest name that means it alone. */
const char *layer_unique_name(const Document *document, const Layer *layer);

/* What needs no flag: a kind, or KIND_NONE, and what said so. */
typedef struct Obvious {
    int kind;
    const char *reason; /* null if the format itself says */
} Obvious;
Obvious obvious_tile(Kinds *kinds, TileRef ref, Place place);
Obvious obvious_object(const Kinds *kinds, const Object *object);
int obvious_layer(const Kinds *kinds, const Layer *layer);
bool layer_is_named_collision(const Layer *layer);

/* The SNES engines' word for a tile, from its `attribute` property. False if it has none. */
bool tile_attribute(TileRef ref, Place place, unsigned *word);
/* Their word for a kind. False if they have no such cell. */
bool kind_attribute(const Kinds *kinds, int kind, unsigned *word);

/* One line for each flag that would choose something, among the layers marked in `among`. */
const char *candidates_list(const Document *document, const bool *among);
/* ": tile 0 (4 cells), tile 2 (1 cell)" for the layer's uses that are marked, and with `offers` a
 * flag that would take only the commonest. "" for a layer of objects. */
const char *taken_list(const Document *document, const Layer *layer, const bool *taken,
                       bool offers);
/* "tile 3 of \"cave\"", "value 2" and so on. */
const char *tile_description(TileRef ref);

#endif
