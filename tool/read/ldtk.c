/* LDtk projects and their separate level files. */
#include "read/ldtk.h"

#include <string.h>

#include "base/os.h"
#include "base/text.h"
#include "read/tints.h"

/* Each layer has values or tiles of its own, so each takes a range of cell numbers. */
enum { LAYER_NUMBERS = 1 << 16 };

static Node find_by_uid(Node list, Node user, const char *key)
{
    Node wanted = node_member(user, key);
    for (size_t i = 0; wanted.json && i < node_count(list); i++)
        if (node_equals(node_member(node_item(list, i), "uid"), wanted)) return node_item(list, i);
    return (Node){.place = list.place, .name = list.name};
}

static Point read_pair(Node owner, const char *key)
{
    Node pair = node_member(owner, key);
    if (!node_count(pair)) return (Point){0, 0};
    return (Point){node_as_number(node_item(pair, 0)), node_as_number(node_item(pair, 1))};
}

static Tileset *add_tileset(Document *document, const char *name, Place place)
{
    if (document->tilesets.count + 1 == (CELL_NUMBER + 1) / LAYER_NUMBERS)
        fail(place, "there are more than the limit of %zu layers of cells",
             document->tilesets.count);
    return document_add_tileset(document, name,
                                (uint32_t)(document->tilesets.count + 1) * LAYER_NUMBERS);
}

static void read_values(const Ldtk *ldtk, Node instance, Tileset *tileset)
{
    Node definition =
        find_by_uid(node_member(ldtk->definitions, "layers"), instance, "layerDefUid");
    Node values = node_member(definition, "intGridValues");
    tileset->holds = HOLDS_VALUES;
    for (size_t i = 0; i < node_count(values); i++) {
        Node value = node_item(values, i);
        Node group = find_by_uid(node_member(definition, "intGridValuesGroups"), value, "groupUid");
        const char *group_name = node_text(group, "identifier", NULL);
        Tile *tile = tileset_add_tile(
            tileset, (uint32_t)node_integer(value, "value", 0, LAYER_NUMBERS - 1, (int64_t)i + 1),
            node_text(value, "identifier", ""));
        tile->has_colour = parse_colour(node_text(value, "color", ""), &tile->rgb);
        if (group_name) property_set(&tile->properties, group_name, "true");
    }
    tileset_sort(tileset);
}

static Chunk *add_chunk(Document *document, Layer *layer, Node instance)
{
    return layer_add_chunk(document, layer, node_size(instance, "__cWid", INT32_MAX),
                           node_size(instance, "__cHei", INT32_MAX), instance.place);
}

static void read_int_grid(const Ldtk *ldtk, Node instance, Layer *layer)
{
    Tileset *tileset = add_tileset(ldtk->document, layer->name, instance.place);
    const Chunk *chunk = add_chunk(ldtk->document, layer, instance);
    size_t count = (size_t)chunk->cols * (size_t)chunk->rows;
    Node dense = node_member(instance, "intGridCsv"), sparse = node_member(instance, "intGrid");
    layer->is_data = true;
    read_values(ldtk, instance, tileset);

    if ((dense.json || !sparse.json) && node_count(dense) != count)
        fail(instance.place, "layer \"%s\" has %zu values, where its size of %dx%d needs %zu",
             layer->name, node_count(dense), chunk->cols, chunk->rows, count);
    dense.name = text_format("a value of layer %s", layer->name);
    for (size_t i = 0; i < node_count(dense); i++) {
        uint32_t value = (uint32_t)node_as_integer(node_item(dense, i), 0, LAYER_NUMBERS - 1);
        chunk->cells[i] = value ? tileset->first + value : 0;
    }
    for (size_t i = 0; !dense.json && i < node_count(sparse); i++) {
        Node cell = node_item(sparse, i);
        uint32_t value = (uint32_t)(node_integer(cell, "v", -1, LAYER_NUMBERS - 2, 0) + 1);
        chunk->cells[node_integer(cell, "coordId", 0, (int64_t)count - 1, 0)] =
            value ? tileset->first + value : 0;
    }
}

/* A tile's tags are its class, and properties that are true. Its custom data is the property
 * "data". */
static void read_tags(Node definition, Tileset *tileset)
{
    uint32_t *index_of = allocate(LAYER_NUMBERS, sizeof *index_of);
    Node tags = node_member(definition, "enumTags"), data = node_member(definition, "customData");
    for (size_t i = 0; i < node_count(tags) + node_count(data); i++) {
        bool is_tag = i < node_count(tags);
        Node entry = is_tag ? node_item(tags, i) : node_item(data, i - node_count(tags));
        Node ids = node_member(entry, is_tag ? "tileIds" : "tileId");
        const char *text = node_text(entry, is_tag ? "enumValueId" : "data", "");
        for (size_t at = 0; at < (is_tag ? node_count(ids) : 1); at++) {
            uint32_t id =
                (uint32_t)node_as_integer(is_tag ? node_item(ids, at) : ids, 0, LAYER_NUMBERS - 1);
            if (!index_of[id]) {
                tileset_add_tile(tileset, id, is_tag ? text : "");
                index_of[id] = (uint32_t)tileset->tiles.count;
            }
            property_set(&tileset->tiles.items[index_of[id] - 1].properties, is_tag ? text : "data",
                         is_tag ? "true" : text)
                ->type = is_tag ? VALUE_FLAG : VALUE_TEXT;
        }
    }
    release(index_of);
    tileset_sort(tileset);
}

static Node tileset_definition(const Ldtk *ldtk, Node instance)
{
    return find_by_uid(node_member(ldtk->definitions, "tilesets"), instance, "__tilesetDefUid");
}

static void read_tiles(const Ldtk *ldtk, Node instance, Layer *layer)
{
    Node definition = tileset_definition(ldtk, instance),
         tiles = node_member(instance, "gridTiles");
    Tileset *tileset =
        add_tileset(ldtk->document, node_text(definition, "identifier", ""), instance.place);
    const Chunk all = *add_chunk(ldtk->document, layer, instance), *chunk = &all;
    read_tags(definition, tileset);
    for (size_t i = 0; i < node_count(tiles); i++) {
        Node tile = node_item(tiles, i);
        Point at = read_pair(tile, "px");
        int64_t flips = node_integer(tile, "f", 0, FLIP_X | FLIP_Y, 0);
        int col = (int)at.x / layer->cell_w, row = (int)at.y / layer->cell_h;
        if (at.x < 0 || at.y < 0 || col >= chunk->cols || row >= chunk->rows)
            fail(instance.place, "layer \"%s\" has a tile outside it, at %g,%g", layer->name, at.x,
                 at.y);
        uint32_t *cell = &chunk->cells[row * chunk->cols + col];
        if (*cell) {
            /* Each further tile of a stack is a chunk of one cell. */
            Chunk *above = layer_add_chunk(ldtk->document, layer, 1, 1, instance.place);
            above->col = col;
            above->row = row;
            cell = above->cells;
        }
        *cell = (tileset->first + (uint32_t)node_integer(tile, "t", 0, LAYER_NUMBERS - 1, 0)) |
                (flips & FLIP_X ? CELL_FLIP_X : 0) | (flips & FLIP_Y ? CELL_FLIP_Y : 0);
        layer->has_stacks |= cell != &chunk->cells[row * chunk->cols + col];
    }
}

static void read_art(const Ldtk *ldtk, Node instance, Node tiles, Layer *layer)
{
    if (!node_count(tiles)) return;
    int size = (int)node_integer(tileset_definition(ldtk, instance), "tileGridSize", 1,
                                 LIMIT_TILE_PIXELS, layer->cell_w);
    Art art = {ldtk->definitions.place.file,
               node_text(instance, "__tilesetRelPath", NULL),
               0,
               0,
               size,
               size,
               -1,
               0};
    for (size_t i = 0; art.reference && i < node_count(tiles); i++) {
        Node tile = node_item(tiles, i);
        Point at = read_pair(tile, "px"), from = read_pair(tile, "src");
        art.x = (int)from.x;
        art.y = (int)from.y;
        art.fade = 1 - node_number(tile, "a", 1);
        bool is_cell = layer->type == LAYER_CELLS && !layer->is_data;
        uint32_t first =
            is_cell ? ldtk->document->tilesets.items[ldtk->document->tilesets.count - 1].first : 0;
        *PUSH(layer->decals) = (Decal){
            art, (int)at.x, (int)at.y, (unsigned)node_integer(tile, "f", 0, FLIP_X | FLIP_Y, 0),
            is_cell ? first + (uint32_t)node_integer(tile, "t", 0, LAYER_NUMBERS - 1, 0) : 0};
    }
}

static void read_entities(const Ldtk *ldtk, Node instance, Layer *layer)
{
    Document *document = ldtk->document;
    Node entities = node_member(instance, "entityInstances");
    for (size_t i = 0; i < node_count(entities); i++) {
        Node entity = node_item(entities, i);
        Point at = read_pair(entity, "px"), pivot = read_pair(entity, "__pivot");
        Object *object = objects_add(document, &layer->objects, entity.place);
        object->class_name = node_text(entity, "__identifier", "");
        object->w = (double)node_integer(entity, "width", 0, LIMIT_COORDINATE, layer->cell_w);
        object->h = (double)node_integer(entity, "height", 0, LIMIT_COORDINATE, layer->cell_h);
        object->x = at.x - object->w * pivot.x;
        object->y = at.y - object->h * pivot.y;
        object->is_sprite = true;
        object->id = node_text(entity, "iid", "");
        ldtk_read_entity_fields(ldtk, entity, object, pivot, layer->cell_w);
    }
}

static void read_layer(const Ldtk *ldtk, Node instance)
{
    enum { INT_GRID, TILES, ENTITIES };
    static const struct {
        const char *name;
        LayerType type;
    } types[] = {{"IntGrid", LAYER_CELLS},
                 {"Tiles", LAYER_CELLS},
                 {"Entities", LAYER_OBJECTS},
                 {"AutoLayer", LAYER_ART}};
    Document *document = ldtk->document;
    size_t type = CHOOSE(instance.place, "type of layer", node_text(instance, "__type", ""), types);
    Layer *layer = document_add_layer(document, types[type].type,
                                      node_text(instance, "__identifier", ""), instance.place);
    instance.name = text_format("layer \"%s\"", layer->name);
    layer->cell_w = layer->cell_h = node_size(instance, "__gridSize", LIMIT_TILE_PIXELS);
    layer->visible = node_flag(instance, "visible", true);
    layer->opacity = node_number(instance, "__opacity", 1);
    layer->offset_x =
        node_number(instance, "__pxTotalOffsetX", node_number(instance, "pxOffsetX", 0));
    layer->offset_y =
        node_number(instance, "__pxTotalOffsetY", node_number(instance, "pxOffsetY", 0));
    document->cell_w = document->cell_h = layer->cell_w;

    if (type == INT_GRID) read_int_grid(ldtk, instance, layer);
    if (type == TILES) read_tiles(ldtk, instance, layer);
    if (type == ENTITIES) read_entities(ldtk, instance, layer);
    read_art(ldtk, instance, node_member(instance, type == TILES ? "gridTiles" : "autoLayerTiles"),
             layer);
}

static void read_level(Ldtk *ldtk, Node level)
{
    Document *document = ldtk->document;
    Node layers = node_member(level, "layerInstances");
    level.name = text_format("level \"%s\"", document->level_name);
    if (!layers.json) fail(level.place, "%s has no \"layerInstances\"", level.name);
    document->states_cell_size = true;
    document->width = node_size(level, "pxWid", LIMIT_COORDINATE);
    document->height = node_size(level, "pxHei", LIMIT_COORDINATE);
    editor_background(document, node_text(level, "__bgColor", ""));
    ldtk_read_definitions(ldtk);
    ldtk_read_level_fields(ldtk, level);
    for (size_t i = node_count(layers); i--;) read_layer(ldtk, node_item(layers, i));
}

typedef LIST(struct Listed {
    Node level;
    Site site;
}) Listing;

static Site stated_site(Node level, const char *world)
{
    return (Site){text_format("%s/%s", world, node_text(level, "worldDepth", "0")),
                  node_number(level, "worldX", 0), node_number(level, "worldY", 0)};
}

/* The levels of a linear world state no place, and follow one another. */
static void list_levels(Document *document, Node owner, const char *world, Listing *levels)
{
    Node list = node_member(owner, "levels");
    const char *layout = node_text(owner, "worldLayout", "");
    bool across = !strcmp(layout, "LinearHorizontal"), down = !strcmp(layout, "LinearVertical");
    Site next = {world, 0, 0};
    for (size_t i = 0; i < node_count(list); i++) {
        Node level = node_item(list, i);
        const char *name = node_text(level, "identifier", "");
        *PUSH(document->level_names) = *world ? text_format("%s/%s", world, name) : name;
        *PUSH(*levels) = (struct Listed){level, across || down ? next : stated_site(level, world)};
        if (across) next.x += node_number(level, "pxWid", 0);
        if (down) next.y += node_number(level, "pxHei", 0);
    }
}

void read_ldtk_project(Document *document, Node project, const ReadRequest *request)
{
    Ldtk ldtk = {.document = document, .definitions = node_member(project, "defs")};
    Node worlds = node_member(project, "worlds");
    Listing levels = {0};
    document->format = "LDtk project";
    list_levels(document, project, "", &levels);
    for (size_t i = 0; i < node_count(worlds); i++)
        list_levels(document, node_item(worlds, i),
                    node_text(node_item(worlds, i), "identifier", ""), &levels);

    size_t chosen = document_choose_level(document, request);
    Node level = levels.items[chosen].level;
    document->site = levels.items[chosen].site;
    const char *external = node_text(level, "externalRelPath", NULL);
    if (external && !node_member(level, "layerInstances").json)
        level = tree_load(document->inputs, file_require(level.place, "level file", external),
                          level.place);
    read_level(&ldtk, level);
}

/* LDtk keeps Name.ldtk's levels in the folder Name, and the names of values in the project. */
void read_ldtk_level(Document *document, Node level, const ReadRequest *request)
{
    Ldtk ldtk = {.document = document, .definitions = {.place = level.place, .name = "defs"}};
    Strings folders = split(os_full_path(document->path), "/\\");
    const char *project =
        folders.count < 2 ? NULL
                          : file_find(document->path,
                                      text_format("../%s.ldtk", folders.items[folders.count - 2]));
    document->format = "LDtk level";
    document->site = stated_site(level, "");
    if (document->site.x == -1 && document->site.y == -1) document->site.plane = NULL;
    *PUSH(document->level_names) = node_text(level, "identifier", "");
    document_choose_level(document, request);
    if (project)
        ldtk.definitions = node_member(tree_load(document->inputs, project, level.place), "defs");
    else
        warn(IN_FILE(document->path),
             "its .ldtk project was not found, so its values have no names");
    read_level(&ldtk, level);
}
