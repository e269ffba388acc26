/* A GB Studio scene's actors and triggers. Old projects list them in the scene, and newer ones keep
 * a file for each in folders beside it. */
#include <string.h>

#include "base/text.h"
#include "read/gb_studio.h"

enum {
    DEFAULT_SIZE = 16,
    FEET = 8 /* below an actor's place, which is the cell that it stands in */
};

/* What an actor may refer to. Each list is read when it is first wanted. */
typedef struct Cast {
    const Studio *studio;
    Nodes prefabs, sprites;
    bool has_prefabs, has_sprites;
    bool measures_down; /* boundsY is the box's top from the actor's place, not its bottom from the
                           feet */
    size_t without_sprite;
} Cast;

/* Without the folders that GB Studio keeps in a name. */
static const char *short_name(Node node)
{
    return path_name(node_text(node, "name", ""));
}

static Node find_prefab(Cast *cast, Node item, const char *group)
{
    const Studio *studio = cast->studio;
    const char *id = node_text(item, "prefabId", "");
    if (*id && !cast->has_prefabs && studio->root && !studio->project.json) {
        studio_add_files(studio, &cast->prefabs,
                         text_format("%sproject/prefabs/%s", studio->root, group));
        cast->has_prefabs = true;
    }
    Node prefab = studio_find(&cast->prefabs, id);
    if (*id && !prefab.json && !studio->project.json)
        note(item.place, "its prefab is not in the project's prefabs folder, so it has no class");
    return prefab;
}

static Node find_sprite(Cast *cast, Node actor)
{
    if (!cast->has_sprites) {
        cast->sprites = studio_assets(cast->studio, "sprites", "spriteSheets");
        bool is_beside_image =
            cast->sprites.count && strstr(cast->sprites.items->place.file, ".png.");
        cast->measures_down =
            cast->sprites.count && studio_is_from(cast->studio, 420, 4, is_beside_image);
        cast->has_sprites = true;
    }
    Node sprite = studio_find(&cast->sprites, node_text(actor, "spriteSheetId", ""));
    cast->without_sprite += !sprite.json;
    return sprite;
}

static double sprite_size(Node sprite, const char *key)
{
    int64_t size = node_integer(sprite, key, 0, LIMIT_TILE_PIXELS, 0);
    return (double)(size ? size : DEFAULT_SIZE);
}

static void fit_to_sprite(Cast *cast, Object *object, Node actor)
{
    Node sprite = find_sprite(cast, actor);
    double y = node_number(sprite, "boundsY", 0);
    object->w = sprite_size(sprite, "boundsWidth");
    object->h = sprite_size(sprite, "boundsHeight");
    object->x += node_number(sprite, "boundsX", 0);
    object->y += sprite.json && cast->measures_down ? y : FEET - y - object->h;
}

static void place_object(const Document *document, Object *object, Node item)
{
    double cell = document->cell_w;
    double unit = same_name(node_text(item, "coordinateType", ""), "pixels") ? 1 : cell;
    object->x = node_number(item, "x", 0) * unit;
    object->y = node_number(item, "y", 0) * unit;
    object->w = node_number(item, "width", 1) * cell;
    object->h = node_number(item, "height", 1) * cell;
    if (same_name(node_text(item, "direction", ""), "left")) object->flips = FLIP_X;
}

static void read_group(const Studio *studio, Node scene, const char *group)
{
    Document *document = studio->document;
    const char *path = document->path;
    Node listed = node_member(scene, group);
    Nodes items = {0};
    Cast cast = {.studio = studio};
    for (size_t i = 0; i < node_count(listed); i++) *PUSH(items) = node_item(listed, i);
    if (same_letters(path_extension(path), ".gbsres"))
        studio_add_files(studio, &items,
                         text_format("%.*s%s", (int)(path_name(path) - path), path, group));

    Layer *layer = NULL;
    for (size_t i = 0; i < items.count; i++) {
        Node item = items.items[i];
        if (node_flag(item, "isPinned", false)) continue;
        if (!layer) layer = document_add_layer(document, LAYER_OBJECTS, group, IN_FILE(path));
        Object *object = objects_add(document, &layer->objects, item.place);
        Node prefab = find_prefab(&cast, item, group);
        object->name = short_name(item);
        object->class_name = short_name(prefab);
        object->is_sprite = true;
        place_object(document, object, item);
        if (!strcmp(group, "actors")) fit_to_sprite(&cast, object, prefab.json ? prefab : item);
    }
    if (cast.without_sprite)
        note(IN_FILE(path),
             "assumed a box of %dx%d for %zu actor%s whose sprite is not in the project",
             DEFAULT_SIZE, DEFAULT_SIZE, cast.without_sprite, plural(cast.without_sprite));
}

void read_gb_studio_objects(const Studio *studio, Node scene)
{
    read_group(studio, scene, "actors");
    read_group(studio, scene, "triggers");
}
