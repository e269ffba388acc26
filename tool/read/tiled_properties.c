/* Tiled's properties with their types, and the classes and enums of its project. */
#include <string.h>

#include "base/os.h"
#include "base/text.h"
#include "read/tiled.h"

typedef struct Reading {
    Tiled *tiled;
    Properties *properties;
} Reading;

static void add_members(const Reading *reading, const char *outer, Node members, int depth);

static Node custom_type(const Tiled *tiled, const char *name)
{
    for (size_t i = 0; *name && i < node_count(tiled->custom_types); i++) {
        Node type = node_item(tiled->custom_types, i);
        if (!strcmp(node_text(type, "name", ""), name)) return type;
    }
    return (Node){.place = tiled->custom_types.place, .name = "propertyTypes"};
}

static const Enum *find_enum(Tiled *tiled, const char *name)
{
    for (size_t i = 0; i < tiled->enums.count; i++)
        if (!strcmp(tiled->enums.items[i]->name, name)) return tiled->enums.items[i];
    Node definition = custom_type(tiled, name), values = node_member(definition, "values");
    Enum *added = allocate(1, sizeof *added);
    added->name = name;
    added->is_flags = node_flag(definition, "valuesAsFlags", false);
    added->is_stored_as_number = !strcmp(node_text(definition, "storageType", ""), "int");
    for (size_t i = 0; i < node_count(values); i++)
        *PUSH(added->values) = node_as_text(node_item(values, i));
    if (tiled->enums.count < LIMIT_CLASSES) *PUSH(tiled->enums) = added;
    return added;
}

static void state_type(Tiled *tiled, Property *property, const char *type, const char *custom)
{
    static const char *const names[] = {
        [VALUE_TEXT] = "string", [VALUE_INTEGER] = "int",  [VALUE_DECIMAL] = "float",
        [VALUE_FLAG] = "bool",   [VALUE_ENUM] = "",        [VALUE_COLOUR] = "color",
        [VALUE_FILE] = "file",   [VALUE_OBJECT] = "object"};
    property->type = VALUE_OTHER;
    for (size_t i = 0; *type && i < COUNT_OF(names); i++)
        if (!strcmp(type, names[i])) property->type = (ValueType)i;
    /* Without its definition, an enum that is stored as a number is only that. */
    if (!*custom || (property->type != VALUE_TEXT && !custom_type(tiled, custom).json)) return;
    property->type = VALUE_ENUM;
    property->choices = find_enum(tiled, custom);
}

/* JSON states no type for a member of a class. The class's default, which came before, has it. */
static void infer_type(const Properties *properties, Property *property, Node value)
{
    for (size_t i = properties->count - 1; i--;) {
        if (strcmp(properties->items[i].name, property->name) != 0) continue;
        property->type = properties->items[i].type;
        property->choices = properties->items[i].choices;
        return;
    }
    if (node_is(value, NODE_FLAG)) property->type = VALUE_FLAG;
    if (node_is(value, NODE_INTEGER)) property->type = VALUE_INTEGER;
    if (node_is(value, NODE_DECIMAL)) property->type = VALUE_DECIMAL;
}

/* `type` is null if it is not stated. The members of a class or list become properties named
 * "outer.inner". */
/* NOLINTNEXTLINE(misc-no-recursion): depth is checked */
static void add_property(const Reading *reading, const char *name, Node value, const char *type,
                         const char *custom, int depth)
{
    Properties *properties = reading->properties;
    bool is_class = type && !strcmp(type, "class");
    if (is_class)
        add_members(reading, name, node_member(custom_type(reading->tiled, custom), "members"),
                    depth + 1);
    if (node_is(value, NODE_OBJECT) || node_is(value, NODE_LIST)) {
        add_members(reading, name, value, depth + 1);
        return;
    }
    if (!value.json || is_class || (type && !strcmp(type, "list"))) return;
    if (properties->count >= LIMIT_PROPERTIES)
        fail(value.place, "\"%s\" is past the limit of %d properties", name, LIMIT_PROPERTIES);
    Property *property = property_set(properties, name, node_as_text(value));
    if (type)
        state_type(reading->tiled, property, type, custom);
    else
        infer_type(properties, property, value);
    if (property->type == VALUE_OBJECT && !strcmp(property->value, "0")) property->value = "";
}

static const char *member_name(const char *outer, const char *name)
{
    return *outer ? text_format("%s.%s", outer, name) : name;
}

/* NOLINTNEXTLINE(misc-no-recursion): depth is checked */
static void add_members(const Reading *reading, const char *outer, Node members, int depth)
{
    if (depth > LIMIT_NESTING)
        fail(members.place, "properties are nested past the limit of %d levels", LIMIT_NESTING);
    for (size_t i = 0; i < node_member_count(members); i++) {
        Node member = node_member_at(members, i);
        add_property(reading, member_name(outer, member.name), member, NULL, "", depth);
    }
    for (size_t i = 0; node_is(members, NODE_LIST) && i < node_count(members); i++) {
        Node item = node_item(members, i), inner = node_member(item, "properties");
        const char *own = node_text(item, "name", NULL);
        const char *key = node_member(item, "default").json ? "default" : "value";
        add_property(reading, member_name(outer, own ? own : text_format("%zu", i)),
                     inner.json ? inner : node_member(item, key), node_text(item, "type", "string"),
                     node_text(item, "propertytype", node_text(item, "propertyType", "")), depth);
    }
}

void tiled_read_keyed_properties(Tiled *tiled, Node members, Properties *properties)
{
    add_members(&(Reading){tiled, properties}, "", members, 0);
}

void tiled_read_properties(Tiled *tiled, Node owner, Properties *properties)
{
    tiled_read_keyed_properties(tiled, node_member(owner, "properties"), properties);
}

/* In the map's folder or the nearest above it, as far as the top of a Git repository. */
static const char *nearest_project(const char *map)
{
    const char *folder = text_copy(map, (size_t)(path_name(map) - map));
    if (os_file_type(map, NULL) != FILE_REGULAR) return NULL;
    for (size_t left = split(os_full_path(map), os_separators).count; left; left--) {
        Strings names = os_list_folder(*folder ? folder : ".");
        const char *found = NULL;
        bool is_top = false;
        for (size_t i = 0; i < names.count; i++) {
            const char *name = names.items[i];
            is_top |= !strcmp(name, ".git");
            if (*name == '.' || !same_letters(path_extension(name), ".tiled-project")) continue;
            if (found) {
                warn(IN_FILE(map),
                     "\"%s\" holds more than one .tiled-project, so no class has its defaults: "
                     "choose with --project",
                     *folder ? folder : ".");
                return NULL;
            }
            found = text_format("%s%s", folder, name);
        }
        if (found || is_top) return found;
        folder = text_format("%s../", folder);
    }
    return NULL;
}

static void add_classes(Tiled *tiled, Node types, const char *members)
{
    if (node_count(types) > LIMIT_CLASSES)
        fail(types.place, "there are more than the limit of %d classes and enums", LIMIT_CLASSES);
    for (size_t i = 0; i < node_count(types); i++) {
        Node type = node_item(types, i);
        if (node_member(type, "values").json) continue; /* an enum */
        Class *added = PUSH(tiled->document->classes);
        added->name = node_text(type, "name", "");
        tiled_read_keyed_properties(tiled, node_member(type, members), &added->defaults);
    }
}

/* Before Tiled 1.9, objects' defaults were in a file of their own. */
static void add_object_types(Tiled *tiled, Node project)
{
    const char *reference = node_text(project, "objectTypesFile", "");
    const char *path = *reference ? file_find(project.place.file, reference) : NULL;
    if (*reference && !path)
        warn(project.place, "cannot find the object types \"%s\", so they give no defaults",
             reference);
    Node root = path ? tree_load(tiled->document->inputs, path, project.place) : project;
    add_classes(tiled, node_is(root, NODE_LIST) ? root : node_member(root, "objecttypes"),
                "properties");
}

void tiled_read_project(Tiled *tiled, const char *path)
{
    Document *document = tiled->document;
    bool is_assumed = !path;
    if (is_assumed) path = nearest_project(document->path);
    if (!path || same_name(path, "none")) return;
    Node project = tree_load(document->inputs, path, COMMAND_LINE);
    tiled->custom_types = node_member(project, "propertyTypes");
    add_classes(tiled, tiled->custom_types, "members");
    add_object_types(tiled, project);
    if (is_assumed && (node_count(tiled->custom_types) || document->classes.count))
        note(IN_FILE(document->path), "assumed that its classes and enums are those of %s", path);
}
