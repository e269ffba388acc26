/* A GB Studio scene's actors and triggers. Old projects list them in the scene, and newer ones keep
 * a file for each in folders beside it. */
#include <string.h>

#include "base/os.h"
#include "base/text.h"
#include "read/readers.h"

/* An actor's place is the left cell of its feet, and its sprite's default bounds stand on that. */
enum { ACTOR_SIZE = 16 };

typedef LIST(Node) Nodes;

static void add_files(Nodes *nodes, Inputs *inputs, const char *folder)
{
    Strings paths = files_under(inputs, folder, ".gbsres");
    for (size_t i = 0; i < paths.count; i++)
        *PUSH(*nodes) = tree_load(inputs, paths.items[i], IN_FILE(folder));
}

/* The folder that holds scenes/ and prefabs/, ending in a separator; null outside a project. */
static const char *project_folder(const char *scene_path)
{
    const char *full = os_full_path(scene_path);
    char *path = text_copy(full, strlen(full));
    for (size_t length; (length = (size_t)(path_name(path) - path)) != 0;) {
        bool is_scenes = same_letters(path + length, "scenes");
        path[length] = 0;
        if (is_scenes && os_file_type(text_format("%sprefabs", path), NULL) == FILE_FOLDER)
            return path;
        path[length - 1] = 0;
    }
    return NULL;
}

static Nodes load_prefabs(const Document *document, const char *group)
{
    Nodes prefabs = {0};
    const char *project = project_folder(document->path);
    if (project) add_files(&prefabs, document->inputs, text_format("%sprefabs/%s", project, group));
    return prefabs;
}

/* Without the folders that GB Studio keeps in a name. */
static const char *short_name(Node node)
{
    return path_name(node_text(node, "name", ""));
}

static const char *prefab_name(const Nodes *prefabs, Node item)
{
    const char *id = node_text(item, "prefabId", "");
    for (size_t i = 0; i < prefabs->count; i++)
        if (!strcmp(id, node_text(prefabs->items[i], "id", "")))
            return short_name(prefabs->items[i]);
    note(item.place, "its prefab is not in the project's prefabs folder, so it has no class");
    return "";
}

static void place_object(const Document *document, Object *object, Node item, bool is_actor)
{
    double cell = document->cell_w;
    double unit = same_name(node_text(item, "coordinateType", ""), "pixels") ? 1 : cell;
    object->x = node_number(item, "x", 0) * unit;
    object->y = node_number(item, "y", 0) * unit - (is_actor ? ACTOR_SIZE - cell : 0);
    object->w = is_actor ? ACTOR_SIZE : node_number(item, "width", 1) * cell;
    object->h = is_actor ? ACTOR_SIZE : node_number(item, "height", 1) * cell;
    if (same_name(node_text(item, "direction", ""), "left")) object->flips = FLIP_X;
}

static void read_group(Document *document, Node scene, const char *group)
{
    const char *path = document->path;
    Node listed = node_member(scene, group);
    Nodes items = {0}, prefabs = {0};
    bool is_split = same_letters(path_extension(path), ".gbsres"), has_prefabs = false;
    for (size_t i = 0; i < node_count(listed); i++) *PUSH(items) = node_item(listed, i);
    if (is_split)
        add_files(&items, document->inputs,
                  text_format("%.*s%s", (int)(path_name(path) - path), path, group));

    Layer *layer = NULL;
    for (size_t i = 0; i < items.count; i++) {
        Node item = items.items[i];
        if (node_flag(item, "isPinned", false)) continue;
        if (!layer) layer = document_add_layer(document, LAYER_OBJECTS, group, IN_FILE(path));
        Object *object = objects_add(document, &layer->objects, item.place);
        object->name = short_name(item);
        object->is_sprite = true;
        place_object(document, object, item, !strcmp(group, "actors"));
        if (!is_split || *node_text(item, "prefabId", "") == 0) continue;
        if (!has_prefabs) prefabs = load_prefabs(document, group);
        has_prefabs = true;
        object->class_name = prefab_name(&prefabs, item);
    }
}

void read_gb_studio_objects(Document *document, Node scene)
{
    read_group(document, scene, "actors");
    read_group(document, scene, "triggers");
}
