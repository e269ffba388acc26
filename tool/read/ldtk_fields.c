/* LDtk's fields as typed properties, and their definitions as classes. */
#include <string.h>

#include "base/text.h"
#include "read/ldtk.h"

static const Enum *find_enum(const Ldtk *ldtk, const char *name)
{
    for (size_t i = 0; i < ldtk->enums.count; i++)
        if (!strcmp(ldtk->enums.items[i].name, name)) return &ldtk->enums.items[i];
    Enum *undefined = allocate(1, sizeof *undefined);
    undefined->name = name;
    return undefined;
}

/* `type` is one such as "Int" or "Array<LocalEnum.Item>". */
static Property *add_unset(const Ldtk *ldtk, Properties *properties, const char *name,
                           const char *type)
{
    static const char *const names[] = {[VALUE_TEXT] = "String Multilines",
                                        [VALUE_INTEGER] = "Int",
                                        [VALUE_DECIMAL] = "Float",
                                        [VALUE_FLAG] = "Bool",
                                        [VALUE_ENUM] = "LocalEnum ExternEnum",
                                        [VALUE_COLOUR] = "Color",
                                        [VALUE_FILE] = "FilePath",
                                        [VALUE_OBJECT] = "EntityRef",
                                        [VALUE_POINT] = "Point"};
    Property *property = property_set(properties, name, "");
    Strings words = split(type, "<>.");
    size_t at = words.count > 1 && !strcmp(words.items[0], "Array");
    if (at) property->items = allocate(1, sizeof(Strings));
    if (!words.count) return property;

    property->type = VALUE_OTHER;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (name_among(words.items[at], names[i])) property->type = (ValueType)i;
    if (property->type == VALUE_ENUM)
        property->choices = find_enum(ldtk, words.items[words.count - 1]);
    if (property->type == VALUE_POINT && property->items) property->type = VALUE_PATH;
    return property;
}

static void add_defaults(const Ldtk *ldtk, Node definitions, Properties *defaults)
{
    for (size_t i = 0; i < node_count(definitions); i++) {
        Node field = node_item(definitions, i);
        Node stated = node_member(node_member(field, "defaultOverride"), "params");
        Property *property = add_unset(ldtk, defaults, node_text(field, "identifier", ""),
                                       node_text(field, "__type", ""));
        if (property->type == VALUE_PATH &&
            !strcmp(node_text(field, "editorDisplayMode", ""), "PointPathLoop"))
            property->type = VALUE_LOOP;
        if (property->items || !node_count(stated) || property->type >= VALUE_OBJECT) continue;
        Node value = node_item(stated, 0);
        property->value = property->type == VALUE_COLOUR && node_is(value, NODE_NUMBER)
                              ? text_format("#%06x", (unsigned)node_as_integer(value, 0, 0xFFFFFF))
                              : node_as_text(value);
    }
}

static size_t count_within_limit(Node list)
{
    if (node_count(list) > LIMIT_CLASSES)
        fail(list.place, "\"%s\" has more than the limit of %d items", list.name, LIMIT_CLASSES);
    return node_count(list);
}

static void add_enums(Ldtk *ldtk, Node list)
{
    for (size_t i = 0; i < count_within_limit(list); i++) {
        Node values = node_member(node_item(list, i), "values");
        Enum *added = PUSH(ldtk->enums);
        added->name = node_text(node_item(list, i), "identifier", "");
        for (size_t at = 0; at < node_count(values); at++)
            *PUSH(added->values) = node_text(node_item(values, at), "id", "");
    }
}

void ldtk_read_definitions(Ldtk *ldtk)
{
    Node entities = node_member(ldtk->definitions, "entities");
    add_enums(ldtk, node_member(ldtk->definitions, "enums"));
    add_enums(ldtk, node_member(ldtk->definitions, "externalEnums"));
    for (size_t i = 0; i < count_within_limit(entities); i++) {
        Class *added = PUSH(ldtk->document->classes);
        added->name = node_text(node_item(entities, i), "identifier", "");
        add_defaults(ldtk, node_member(node_item(entities, i), "fieldDefs"), &added->defaults);
    }
}

/* A point is a cell. One of a path is where the entity would be if it were put in that cell. */
typedef struct Placing {
    int grid;
    Point start, from_cell;
} Placing;

static const char *point_text(double x, double y)
{
    return text_format("%.15g,%.15g", x, y);
}

static const char *value_text(ValueType type, Node value, const Placing *placing)
{
    if (!node_is(value, NODE_OBJECT)) return node_as_text(value);
    if (type == VALUE_OBJECT) return node_text(value, "entityIid", "");
    if (type == VALUE_OTHER) return "...";
    Point shift = type == VALUE_POINT ? (Point){0, 0} : placing->from_cell;
    return point_text(node_number(value, "cx", 0) * placing->grid + shift.x,
                      node_number(value, "cy", 0) * placing->grid + shift.y);
}

static void read_items(Property *property, Node values, const Placing *placing)
{
    Strings *items = allocate(1, sizeof *items);
    Buffer all = {0};
    bool is_path = property->type == VALUE_PATH || property->type == VALUE_LOOP;
    if (is_path) *PUSH(*items) = point_text(placing->start.x, placing->start.y);
    for (size_t i = 0; i < node_count(values); i++) {
        const char *text = value_text(property->type, node_item(values, i), placing);
        if (*text || !is_path) *PUSH(*items) = text;
        buffer_print(&all, "%s%s", i ? " " : "", text);
    }
    property->items = items;
    property->value = buffer_text(&all);
}

/* A field takes the place of its default, which is left only for one that the file lacks. */
static void read_fields(const Ldtk *ldtk, Node owner, Properties *properties,
                        const Placing *placing)
{
    Node fields = node_member(owner, "fieldInstances");
    if (node_count(fields) > LIMIT_PROPERTIES)
        fail(fields.place, "there are more than the limit of %d fields", LIMIT_PROPERTIES);
    for (size_t i = 0; i < node_count(fields); i++) {
        Node field = node_item(fields, i), value = node_member(field, "__value");
        const char *name = node_text(field, "__identifier", "");
        Property *property = NULL;
        for (size_t at = 0; at < properties->count && !property; at++)
            if (!strcmp(properties->items[at].name, name)) property = &properties->items[at];
        if (!property) property = add_unset(ldtk, properties, name, node_text(field, "__type", ""));
        if (node_is(value, NODE_LIST))
            read_items(property, value, placing);
        else if (!property->items)
            property->value = value_text(property->type, value, placing);
    }
}

void ldtk_read_level_fields(const Ldtk *ldtk, Node level)
{
    Properties *properties = &ldtk->document->properties;
    add_defaults(ldtk, node_member(ldtk->definitions, "levelFields"), properties);
    read_fields(ldtk, level, properties, &(Placing){.grid = 1});
}

void ldtk_read_entity_fields(const Ldtk *ldtk, Node entity, Object *object, Point pivot, int grid)
{
    Placing placing = {
        grid, {object->x, object->y}, {(grid - object->w) * pivot.x, (grid - object->h) * pivot.y}};
    properties_inherit(&object->properties, ldtk->document, object->class_name);
    read_fields(ldtk, entity, &object->properties, &placing);
}
