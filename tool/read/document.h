/* What an editor saved, in terms that every reader shares. Nothing here says yet what collides.
 * Strings are never null unless a comment says so. */
#ifndef TOOL_DOCUMENT_H
#define TOOL_DOCUMENT_H

#include "base/files.h"
#include "level/kinds.h"

/* A cell is a tile number, 0 for none, under Tiled's flip bits. */
#define CELL_NUMBER 0x0FFFFFFFU
#define CELL_FLIP_X 0x80000000U
#define CELL_FLIP_Y 0x40000000U
#define CELL_FLIP_DIAGONAL 0x20000000U

/* Every value is kept as text, and "" is one that was not set. */
typedef enum ValueType {
    VALUE_TEXT,
    VALUE_INTEGER,
    VALUE_DECIMAL,
    VALUE_FLAG,
    VALUE_ENUM, /* a name; for a set of flags, names parted by commas */
    VALUE_COLOUR,
    VALUE_FILE,
    VALUE_OBJECT, /* its id */
    VALUE_POINT,  /* "x,y", in pixels as objects are */
    VALUE_PATH,   /* a list of such points, for the object's top left */
    VALUE_LOOP,   /* a path that goes back to its start */
    VALUE_OTHER
} ValueType;

typedef struct Enum {
    const char *name;
    Strings values; /* none if its definition was not found */
    bool is_flags;
    bool is_stored_as_number;
} Enum;

typedef struct Property {
    const char *name, *value;
    ValueType type;
    const Enum *choices;  /* of a VALUE_ENUM */
    const Strings *items; /* null unless it is a list, whose `value` is only for people */
} Property;
typedef LIST(Property) Properties;

/* What the editor's project gives each object of a class. */
typedef struct Class {
    const char *name;
    Properties defaults;
} Class;

typedef struct Point {
    double x, y;
} Point;
typedef LIST(Point) Points;

/* A tile's picture as it is drawn: its top-left corner, and its top and left sides from there. */
typedef struct Placement {
    Point corner, across, down;
} Placement;

typedef enum Form {
    FORM_RECTANGLE,
    FORM_POINT,
    FORM_ELLIPSE,
    FORM_POLYGON,
    FORM_LINE,
    FORM_TEXT
} Form;

typedef struct Object {
    const char *name, *class_name, *id;
    Form form;
    double x, y, w, h; /* bounds in pixels, after any rotation */
    Points outline;    /* empty when it is the bounds */
    unsigned flips;
    const struct Tileset *tileset; /* of the tile that draws it, or null */
    uint32_t cell;
    Placement placement; /* of that tile */
    bool is_sprite;      /* a tile object or an entity, and not a drawn shape */
    Properties properties;
    Place place;
} Object;
typedef LIST(Object) Objects;

/* Part of an image file; a width of 0 is all of it. */
typedef struct Art {
    const char *file, *reference; /* the file that names the image, and how; null for no art */
    int x, y, w, h;
    int64_t key_rgb; /* the colour that is clear, or -1 */
    double fade;     /* 0 is as the image has it, and 1 is invisible */
} Art;

typedef struct Tile {
    uint32_t id;
    const char *class_name;
    Properties properties;
    Objects shapes;
    int kind; /* where the format itself says; otherwise KIND_NONE */
    bool has_colour;
    uint32_t rgb;
    Art art; /* in a collection of images */
} Tile;

typedef enum Holds { HOLDS_TILES, HOLDS_VALUES, HOLDS_COLOURS } Holds;

typedef struct Tileset {
    Holds holds;
    const char *name, *alignment;
    uint32_t first; /* the cell number of tile 0 */
    int tile_w, tile_h, offset_x, offset_y;
    int tile_count, columns, margin, spacing;
    bool fills_cell;   /* its tiles are drawn at the grid's size */
    bool keeps_aspect; /* a tile that is scaled is not stretched */
    Art art;
    LIST(Tile) tiles; /* those with something to say, by id */
} Tileset;

typedef struct Chunk {
    int col, row, cols, rows;
    uint32_t *cells;
} Chunk;

/* One distinct cell value of a layer, and where it first appears. */
typedef struct Use {
    uint32_t cell;
    size_t count;
    int col, row;
} Use;

/* Art that is placed by the pixel, and never collides. */
typedef struct Decal {
    Art art;
    int x, y;
    unsigned flips;
    uint32_t cell; /* of the layer's, that it is the picture of; or 0 */
} Decal;

typedef enum LayerType { LAYER_CELLS, LAYER_OBJECTS, LAYER_ART } LayerType;

typedef struct Layer {
    const char *name, *path, *class_name; /* path is "group/name" */
    LayerType type;
    bool visible;
    bool is_data;    /* made to hold values and not art, as an IntGrid is */
    bool has_stacks; /* its chunks overlap, the later on top */
    double opacity, offset_x, offset_y;
    uint32_t shade; /* 0xAARRGGBB: how much of each channel its tint takes away */
    int cell_w, cell_h;
    LIST(Chunk) chunks;
    Objects objects;
    LIST(Decal) decals;
    Properties properties;
    Place place;

    /* Filled by layer_survey(). */
    LIST(Use) uses;
    uint32_t *use_slots;
    size_t slot_count, filled;
    int first_col, first_row, last_col, last_row; /* of the cells that are not empty */
} Layer;

/* Where a level lies among others. Those on one plane can be neighbours. */
typedef struct Site {
    const char *plane; /* null for a level that lies nowhere */
    double x, y;       /* pixels */
} Site;

typedef struct Document {
    const char *path, *format;
    const char *level_name; /* "" in a file that can hold only one */
    Strings level_names;
    int width, height;  /* pixels; unused if infinite */
    int cell_w, cell_h; /* pixels */
    int shrink;         /* of its pixels to one of the game's, along a side */
    bool states_cell_size, infinite;
    bool has_background;
    uint32_t background;    /* 0xRRGGBB */
    bool spells_kinds;      /* an empty grid is then what its author meant */
    LIST(Layer) layers;     /* from the bottom up */
    LIST(Tileset) tilesets; /* by first */
    Properties properties;
    Place properties_place;
    LIST(Class) classes;
    Site site;
    bool is_room;      /* one of a world's levels, which need not each have something solid */
    struct Node *tree; /* all of the file, if it is XML or JSON */
    Kinds kinds;
    size_t cell_count, object_count;
    Inputs *inputs;
} Document;

/* These count against the limits. Each pointer holds until the next call of its function. */
Layer *document_add_layer(Document *document, LayerType type, const char *name, Place place);
Chunk *layer_add_chunk(Document *document, Layer *layer, int64_t cols, int64_t rows, Place place);
Object *objects_add(Document *document, Objects *objects, Place place);
Tileset *document_add_tileset(Document *document, const char *name, uint32_t first);
Tile *tileset_add_tile(Tileset *tileset, uint32_t id, const char *class_name);

/* For a format that is one grid of values: its layer, with one chunk, and a tileset. */
Chunk *document_add_grid(Document *document, int64_t cols, int64_t rows, uint32_t first,
                         Place place);

void tileset_sort(Tileset *tileset);
const Tile *tileset_tile(const Tileset *tileset, uint32_t id); /* null if it has nothing to say */

/* A cell, looked up. */
typedef struct TileRef {
    const Tileset *tileset; /* null if no tileset owns it */
    const Tile *tile;       /* never null */
    uint32_t id;
    unsigned flips;
} TileRef;
TileRef tileset_look_up(const Tileset *tileset, uint32_t cell);
TileRef document_tile(const Document *document, uint32_t cell);
/* The tile's size in pixels, as it is drawn. */
void tile_size(TileRef ref, const Layer *layer, int *width, int *height);
unsigned cell_flips(uint32_t cell);

bool object_has_area(const Object *object);

/* Counts a layer's cells by value. */
void layer_survey(const Document *document, Layer *layer);
/* Where a cell of the layer, other than an empty one, is in layer->uses. */
size_t layer_use_index(const Layer *layer, uint32_t cell);

/* Of several with one name, the last is found. */
Property *property_set(Properties *properties, const char *name, const char *value);
const Property *property_look_up(const Properties *properties, const char *name); /* or null */
const char *property_find(const Properties *properties, const char *name);        /* or null */
/* False for "", "0", "false" and the like. */
bool property_is_on(const char *value);

const Class *document_class(const Document *document, const char *name); /* or null */
/* Adds the defaults of a class, if there is one of that name. They must come before the rest. */
void properties_inherit(Properties *properties, const Document *document, const char *class_name);

#endif
