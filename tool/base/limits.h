/* What the tool refuses. docs/formats.md states each of these. */
#ifndef TOOL_LIMITS_H
#define TOOL_LIMITS_H

enum {
    LIMIT_MEMORY = 232 << 20,    /* bytes held at once */
    LIMIT_FILE_BYTES = 96 << 20, /* one file, and all that a level refers to */
    LIMIT_FILES = 4096,          /* files that one level refers to */
    LIMIT_CELLS = 1 << 24,       /* in one layer, picture or result */
    LIMIT_TOTAL_CELLS = 1 << 25, /* in all layers together */
    LIMIT_SIDE = 1 << 16,        /* cells along one side */
    LIMIT_TILE_PIXELS = 4096,    /* along one side of a tile */
    LIMIT_COORDINATE = 1 << 24,  /* pixels or cells from the origin */
    LIMIT_NESTING = 64,          /* groups in groups, properties in properties */
    LIMIT_MEMBERS = 16384,       /* of one JSON object or XML element */
    LIMIT_LAYERS = 4096,
    LIMIT_OBJECTS = 65535,
    LIMIT_PROPERTIES = 1024,         /* of one thing in a Tiled map */
    LIMIT_DIFFERENT_TILES = 1 << 16, /* in one layer, each flip counted */
    LIMIT_PAINT_WORK = 1 << 26,      /* cells and samples visited for shapes and objects */
    LIMIT_KINDS = 256,
    LIMIT_TYPES = 256,
    LIMIT_CLASSES = 4096, /* and enums, in an editor's project */
    LIMIT_ROOMS = 255,
    LIMIT_FIELDS = 255,        /* of one class in generated C */
    LIMIT_ITEMS = 255,         /* in a list, a path or an enum there */
    LIMIT_FLAGS = 16,          /* in an enum whose values are flags */
    LIMIT_TEXT_BYTES = 4095,   /* of a string there */
    LIMIT_WORLD_PIXELS = 32767 /* along one side of what the library opens */
};

#endif
