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
} Tiled;

/* `holder` is the layer's node or one of its chunks. */
void tiled_read_cells(Node layer, Node holder, const char *layer_name, const Chunk *chunk);
void tiled_read_tileset(Tiled *tiled, Node entry, Tileset *tileset);
/* A tile's collision shapes cannot be tiles or templates, which is what rules out a cycle. */
void tiled_read_objects(Tiled *tiled, Node group, Objects *objects, bool are_shapes);
void tiled_read_properties(Node owner, Properties *properties);
/* Its key is "type" or "class", depending on Tiled's version. */
const char *tiled_class(Node node);
Art tiled_art(Node owner);

#endif
