/* Tiled maps, XML or JSON: the map, its layers and its tilesets. */
#include "read/tiled.h"

#include <string.h>

#include "base/os.h"
#include "base/text.h"
#include "read/tints.h"

const char *tiled_class(Node node)
{
    const char *name = node_text(node, "class", "");
    return *name ? name : node_text(node, "type", "");
}

Art tiled_art(Node owner)
{
    Node image = node_member(owner, "image");
    bool is_xml = node_is(image, NODE_OBJECT);
    Art art = {.file = owner.place.file, .key_rgb = -1};
    uint32_t rgb;
    art.reference = is_xml ? node_text(image, "source", NULL) : node_text(owner, "image", NULL);
    art.w = (int)node_number(is_xml ? image : owner, is_xml ? "width" : "imagewidth", 0);
    art.h = (int)node_number(is_xml ? image : owner, is_xml ? "height" : "imageheight", 0);
    if (parse_colour(is_xml ? node_text(image, "trans", "")
                            : node_text(owner, "transparentcolor", ""),
                     &rgb))
        art.key_rgb = rgb;
    return art;
}

static void read_tile(Tiled *tiled, Tileset *tileset, Node node, int64_t id)
{
    Tile *tile = tileset_add_tile(tileset, (uint32_t)id, tiled_class(node));
    tiled_read_properties(tiled, node, &tile->properties);
    tiled_read_objects(tiled, node_member(node, "objectgroup"), &tile->shapes, true);
    tile->art = tiled_art(node);
    tile->art.x = (int)node_integer(node, "x", 0, LIMIT_SIDE, 0);
    tile->art.y = (int)node_integer(node, "y", 0, LIMIT_SIDE, 0);
    tile->art.w =
        (int)node_integer(node, "width", 0, LIMIT_SIDE, tile->art.w < 0 ? 0 : tile->art.w);
    tile->art.h =
        (int)node_integer(node, "height", 0, LIMIT_SIDE, tile->art.h < 0 ? 0 : tile->art.h);
}

static int64_t id_from_key(Node owner, const char *key)
{
    int64_t id;
    if (!parse_integer(key, 10, &id) || id < 0 || id > CELL_NUMBER)
        fail(owner.place, "\"%s\" in \"%s\" should be a tile's id", key, owner.name);
    return id;
}

/* JSON before Tiled 1.2 keys tiles by id, and keeps their properties apart. */
static void read_keyed_tiles(Tiled *tiled, Tileset *tileset, Node tiles, Node properties)
{
    for (size_t i = 0; i < node_member_count(tiles); i++) {
        const char *key = node_member_at(tiles, i).name;
        read_tile(tiled, tileset, node_member(tiles, key), id_from_key(tiles, key));
        tiled_read_keyed_properties(tiled, node_member(properties, key),
                                    &tileset->tiles.items[tileset->tiles.count - 1].properties);
    }
    for (size_t i = 0; i < node_member_count(properties); i++) {
        const char *key = node_member_at(properties, i).name;
        if (value_member(tiles.json, key)) continue;
        Tile *tile = tileset_add_tile(tileset, (uint32_t)id_from_key(properties, key), "");
        tiled_read_keyed_properties(tiled, node_member(properties, key), &tile->properties);
    }
}

static void read_tileset_body(Tiled *tiled, Node node, Tileset *tileset)
{
    Node offset = node_member(node, "tileoffset"), tiles = node_member(node, "tiles");
    *tileset =
        (Tileset){.name = node_text(node, "name", ""),
                  .alignment = node_text(node, "objectalignment", ""),

                  .tile_w = (int)node_integer(node, "tilewidth", 0, LIMIT_SIDE, 0),
                  .tile_h = (int)node_integer(node, "tileheight", 0, LIMIT_SIDE, 0),
                  .offset_x = (int)node_number(offset, "x", 0),
                  .offset_y = (int)node_number(offset, "y", 0),
                  .tile_count = (int)node_number(node, "tilecount", 0),
                  .columns = (int)node_number(node, "columns", 0),
                  .margin = (int)node_integer(node, "margin", 0, LIMIT_SIDE, 0),
                  .spacing = (int)node_integer(node, "spacing", 0, LIMIT_SIDE, 0),
                  .fills_cell = !strcmp(node_text(node, "tilerendersize", ""), "grid"),
                  .keeps_aspect = !strcmp(node_text(node, "fillmode", ""), "preserve-aspect-fit"),
                  .art = tiled_art(node)};

    if (node_is(tiles, NODE_LIST)) {
        for (size_t i = 0; i < node_count(tiles); i++) {
            Node tile = node_item(tiles, i);
            read_tile(tiled, tileset, tile, node_integer(tile, "id", 0, CELL_NUMBER, 0));
        }
    } else {
        read_keyed_tiles(tiled, tileset, tiles, node_member(node, "tileproperties"));
    }
    tileset_sort(tileset);
}

/* Many templates name one file, so each is read once. */
static Tileset load_tileset(Tiled *tiled, Place from, const char *source)
{
    const char *path = file_require(from, "tileset", source);
    TilesetFile file = {.path = os_full_path(path)};
    for (size_t i = 0; i < tiled->tileset_files.count; i++)
        if (!strcmp(tiled->tileset_files.items[i].path, file.path))
            return tiled->tileset_files.items[i].tileset;

    Node node = tree_load(tiled->document->inputs, path, from);
    if (strcmp(node_text(node, "type", "tileset"), "tileset") != 0 ||
        node_member(node, "layers").json)
        fail(from, "\"%s\" is not a Tiled tileset", source);
    if (node_member(node, "source").json)
        fail(node.place, "a tileset file cannot refer to another, which could make a cycle");
    read_tileset_body(tiled, node, &file.tileset);
    *PUSH(tiled->tileset_files) = file;
    return file.tileset;
}

void tiled_read_tileset(Tiled *tiled, Node entry, Tileset *tileset)
{
    /* Tiled's automapping tiles are built into the editor. */
    const char *source = node_text(entry, "source", NULL);
    if (source && strncmp(source, ":/", 2) != 0 && strncmp(source, "qrc:", 4) != 0)
        *tileset = load_tileset(tiled, entry.place, source);
    else
        read_tileset_body(tiled, entry, tileset);
    tileset->first = (uint32_t)node_integer(entry, "firstgid", 1, CELL_NUMBER, 1);
}

static int compare_tilesets(const void *a, const void *b)
{
    const Tileset *one = a, *other = b;
    if (one->first != other->first) return one->first > other->first ? 1 : -1;
    /* A tileset with no tiles starts where the next one does. */
    return (one->tile_count > other->tile_count) - (one->tile_count < other->tile_count);
}

static void read_tilesets(Tiled *tiled, Node entries)
{
    Document *document = tiled->document;
    if (node_count(entries) > LIMIT_FILES)
        fail(entries.place, "there are more than the limit of %d tilesets", LIMIT_FILES);
    for (size_t i = 0; i < node_count(entries); i++)
        tiled_read_tileset(tiled, node_item(entries, i), PUSH(document->tilesets));
    if (!document->tilesets.count) document_add_tileset(document, "", 1);
    SORT(document->tilesets, compare_tilesets);
}

static void read_chunk(Document *document, Layer *layer, Node node, Node holder)
{
    int64_t cols = node_integer(holder, "width", 0, INT32_MAX, document->width / document->cell_w);
    int64_t rows =
        node_integer(holder, "height", 0, INT32_MAX, document->height / document->cell_h);
    if (!document->infinite &&
        (cols * document->cell_w != document->width || rows * document->cell_h != document->height))
        fail(holder.place, "layer \"%s\" is %lldx%lld cells, but the map is %dx%d", layer->path,
             (long long)cols, (long long)rows, document->width / document->cell_w,
             document->height / document->cell_h);
    Chunk *chunk = layer_add_chunk(document, layer, cols, rows, holder.place);
    chunk->col = (int)node_integer(holder, "x", -LIMIT_COORDINATE, LIMIT_COORDINATE, 0);
    chunk->row = (int)node_integer(holder, "y", -LIMIT_COORDINATE, LIMIT_COORDINATE, 0);
    tiled_read_cells(node, holder, layer->path, chunk);
}

static void read_cell_layer(Document *document, Layer *layer, Node node)
{
    Node chunks = node_member(node, "chunks");
    const Buffer *content = node_content(node);
    bool has_data = content ? content->size > strspn(buffer_text(content), " \t\r\n")
                            : node_member(node, "data").json != NULL;
    if (chunks.json) document->infinite = true;
    for (size_t i = 0; i < node_count(chunks); i++)
        read_chunk(document, layer, node, node_item(chunks, i));
    if (!chunks.json && (has_data || !document->infinite)) read_chunk(document, layer, node, node);
}

/* `group` holds what its layers inherit. */
/* NOLINTNEXTLINE(misc-no-recursion): depth is checked */
static void read_layers(Tiled *tiled, Node nodes, const Layer *group, int depth)
{
    static const char *const types[] = {[LAYER_CELLS] = "tilelayer",
                                        [LAYER_OBJECTS] = "objectgroup",
                                        [LAYER_ART] = "imagelayer",
                                        "group"};
    Document *document = tiled->document;
    for (size_t i = 0; i < node_count(nodes); i++) {
        Node node = node_item(nodes, i);
        size_t type = CHOOSE(node.place, "type of layer", node_text(node, "type", ""), types);
        const char *name = node_text(node, "name", "");
        Layer inner = {0};
        Layer *layer = type > LAYER_ART
                           ? &inner
                           : document_add_layer(document, (LayerType)type, name, node.place);
        layer->path = *group->path ? text_format("%s/%s", group->path, name) : name;
        layer->class_name = node_text(node, "class", "");
        layer->visible = group->visible && node_flag(node, "visible", true);
        layer->opacity = group->opacity * node_number(node, "opacity", 1);
        layer->shade = editor_shade(group->shade, node_text(node, "tintcolor", ""));
        layer->offset_x = group->offset_x + node_number(node, "offsetx", 0);
        layer->offset_y = group->offset_y + node_number(node, "offsety", 0);
        tiled_read_properties(tiled, node, &layer->properties);

        if (type == LAYER_CELLS)
            read_cell_layer(document, layer, node);
        else if (type == LAYER_OBJECTS)
            tiled_read_objects(tiled, node, &layer->objects, false);
        else if (type == LAYER_ART)
            PUSH(layer->decals)->art = tiled_art(node);
        else if (depth == LIMIT_NESTING)
            fail(node.place, "groups are nested past the limit of %d levels", LIMIT_NESTING);
        else
            read_layers(tiled, node_member(node, "layers"), layer, depth + 1);
    }
}

void read_tiled(Document *document, Node map, const ReadRequest *request)
{
    Tiled tiled = {.document = document};
    const char *type = node_text(map, "type", "map");
    const char *orientation = node_text(map, "orientation", "orthogonal");
    if (strcmp(type, "map") != 0)
        fail(map.place, "this is a %s, not a map: give the map that uses it", type);
    map.name = "the map";
    if (!same_name(orientation, "orthogonal"))
        fail(map.place, "the map is %s, and only orthogonal maps are supported", orientation);

    document->format = "Tiled map";
    document->states_cell_size = true;
    document->infinite = node_flag(map, "infinite", false);
    document->cell_w = node_size(map, "tilewidth", LIMIT_TILE_PIXELS);
    document->cell_h = node_size(map, "tileheight", LIMIT_TILE_PIXELS);
    if (!document->infinite) {
        document->width = node_size(map, "width", LIMIT_SIDE) * document->cell_w;
        document->height = node_size(map, "height", LIMIT_SIDE) * document->cell_h;
    }
    editor_background(document, node_text(map, "backgroundcolor", ""));
    tiled_read_project(&tiled, request->project);
    properties_inherit(&document->properties, document, node_text(map, "class", ""));
    tiled_read_properties(&tiled, map, &document->properties);
    read_tilesets(&tiled, node_member(map, "tilesets"));
    read_layers(&tiled, node_member(map, "layers"),
                &(Layer){.path = "", .visible = true, .opacity = 1}, 0);
}
