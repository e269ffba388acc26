/* The parts of the Tiled reader. */
#ifndef TOOL_TILED_H
#define TOOL_TILED_H

#include "read/readers.h"

typedef struct Template {
    const char *reference;
    Node object;
    Tileset tileset; /* its own, which the map need not list */
} Template;

typedef struct TilesetFile {
    const char *path;
    Tileset tileset;
} TilesetFile;

typedef struct Tiled {
    Document *document;
    LIST(Template *) templates;
    LIST(TilesetFile) tileset_files;
    Node custom_types; /* the project's classes and enums */
    LIST(Enum *) enums;
} Tiled;

/* `holder` is the layer's node or one of its chunks. */
void tiled_read_cells(Node layer, Node holder, const char *layer_name, const Chunk *chunk);
void tiled_read_tileset(Tiled *tiled, Node entry, Tileset *tileset);
/* A tile's collision shapes cannot be tiles or templates, which is what rules out a cycle. */
void tiled_read_objects(Tiled *tiled, Node group, Objects *objects, bool are_shapes);
/* Finds the map's .tiled-project, unless `path` names it or is "none", and takes its classes. */
void tiled_read_project(Tiled *tiled, const char *path);
void tiled_read_properties(Tiled *tiled, Node owner, Properties *properties);
/* For JSON before Tiled 1.2, where they are an object's members. */
void tiled_read_keyed_properties(Tiled *tiled, Node members, Properties *properties);
/* Its key is "type" or "class", depending on Tiled's version. */
const char *tiled_class(Node node);
Art tiled_art(Node owner);

#endif
