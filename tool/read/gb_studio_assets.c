/* Finding a GB Studio scene's project, and its sprites and backgrounds. */
#include <string.h>

#include "base/os.h"
#include "base/text.h"
#include "read/gb_studio.h"

/* A scene of its own is somewhere under project/scenes/. */
static const char *root_above(const char *scene_path)
{
    const char *full = os_full_path(scene_path);
    char *path = text_copy(full, strlen(full));
    const char *found = NULL;
    for (size_t length; (length = (size_t)(path_name(path) - path)) != 0;) {
        bool is_scenes = same_letters(path + length, "scenes");
        path[length - 1] = 0;
        if (!is_scenes) continue;
        found = text_format("%s/../", path);
        if (same_letters(path_name(path), "project"))
            return text_copy(path, (size_t)(path_name(path) - path));
    }
    return found;
}

Studio studio_of(Document *document, Node project)
{
    const char *path = document->path;
    return (Studio){document, project,
                    project.json ? text_copy(path, (size_t)(path_name(path) - path))
                                 : root_above(path)};
}

void studio_add_files(const Studio *studio, Nodes *nodes, const char *folder)
{
    Inputs *inputs = studio->document->inputs;
    Strings paths = files_under(inputs, folder, ".gbsres");
    for (size_t i = 0; i < paths.count; i++)
        *PUSH(*nodes) = tree_load(inputs, paths.items[i], IN_FILE(folder));
}

Nodes studio_assets(const Studio *studio, const char *folder, const char *key)
{
    Nodes assets = {0};
    Node listed = node_member(studio->project, key);
    for (size_t i = 0; i < node_count(listed); i++) *PUSH(assets) = node_item(listed, i);
    if (studio->project.json || !studio->root) return assets;
    studio_add_files(studio, &assets, text_format("%sproject/%s", studio->root, folder));
    studio_add_files(studio, &assets, text_format("%sassets/%s", studio->root, folder));
    return assets;
}

Node studio_find(const Nodes *nodes, const char *id)
{
    for (size_t i = 0; *id && i < nodes->count; i++)
        if (!strcmp(id, node_text(nodes->items[i], "id", ""))) return nodes->items[i];
    return (Node){.name = "asset"};
}

static Node project_file(const Studio *studio)
{
    Strings names =
        studio->project.json || !studio->root ? (Strings){0} : os_list_folder(studio->root);
    for (size_t i = 0; i < names.count; i++)
        if (*names.items[i] != '.' && same_letters(path_extension(names.items[i]), ".gbsproj"))
            return tree_load(studio->document->inputs,
                             text_format("%s%s", studio->root, names.items[i]),
                             IN_FILE(studio->document->path));
    return studio->project;
}

bool studio_is_from(const Studio *studio, int version, int release, bool otherwise)
{
    Node project = project_file(studio);
    Strings parts = split(node_text(project, "_version", ""), ".");
    int64_t own = 0, number = 0;
    if (!parts.count) return otherwise;
    for (size_t i = 0; i < 3; i++) {
        bool is_digit =
            i < parts.count && parse_integer(parts.items[i], 10, &number) && number >= 0;
        own = own * 10 + (!is_digit ? 0 : number < 9 ? number : 9);
    }
    if (own != version) return own > version;
    return parse_integer(node_text(project, "_release", ""), 10, &number) && number >= release;
}
