/* Tiled's XML, rebuilt in the shape of its JSON. */
#include <expat.h>
#include <string.h>

#include "base/limits.h"
#include "read/value.h"

typedef enum Joining {
    JOIN_LIST,   /* one of a list under `key` */
    JOIN_MEMBER, /* the object under `key` */
    JOIN_PARENT, /* not there in JSON: its attributes and children are its parent's */
    JOIN_CELL    /* one cell of the enclosing data */
} Joining;

static const struct Element {
    const char *name, *parents[2]; /* with no parents, it can be anywhere */
    Joining joining;
    const char *key, *type;
} elements[] = {
    {"tile", {"data", "chunk"}, JOIN_CELL, NULL, NULL},
    {"tile", {"tileset"}, JOIN_LIST, "tiles", NULL},
    {"layer", {"map", "group"}, JOIN_LIST, "layers", "tilelayer"},
    {"objectgroup", {"map", "group"}, JOIN_LIST, "layers", "objectgroup"},
    {"imagelayer", {"map", "group"}, JOIN_LIST, "layers", "imagelayer"},
    {"group", {"map", "group"}, JOIN_LIST, "layers", "group"},
    {"tileset", {"map"}, JOIN_LIST, "tilesets", NULL},
    {"object", {"objectgroup"}, JOIN_LIST, "objects", NULL},
    {"chunk", {"data"}, JOIN_LIST, "chunks", NULL},
    {"objecttype", {"objecttypes"}, JOIN_LIST, "objecttypes", NULL},
    {"property", {"properties", "objecttype"}, JOIN_LIST, "properties", NULL},
    {"item", {"property", "item"}, JOIN_LIST, "properties", NULL},
    {"properties", {NULL}, JOIN_PARENT, NULL, NULL},
    {"data", {"layer"}, JOIN_PARENT, NULL, NULL},
};
static const struct Element any_other = {NULL, {NULL}, JOIN_MEMBER, NULL, NULL};

/* Groups, the elements inside the innermost, and properties at two elements a level. */
enum { DEEPEST = 3 * LIMIT_NESTING + 8, PIECE_BYTES = 1 << 20 };

typedef struct Open {
    char name[16];
    TreeValue *json;
    Buffer *text; /* null if its text is not wanted */
} Open;

typedef struct Builder {
    XML_Parser parser;
    const char *path;
    TreeValue *root;
    Open open[DEEPEST];
    int depth;
} Builder;

static Place here(const Builder *builder)
{
    return (Place){builder->path, (long)XML_GetCurrentLineNumber(builder->parser)};
}

static const struct Element *find_element(const char *name, const char *parent)
{
    for (const struct Element *element = elements; element < elements + COUNT_OF(elements);
         element++) {
        const char *const *parents = element->parents;
        if (!strcmp(name, element->name) && (!parents[0] || !strcmp(parent, parents[0]) ||
                                             (parents[1] && !strcmp(parent, parents[1]))))
            return element;
    }
    return &any_other;
}

/* A value of several lines is the element's text. */
static bool holds_value(const char *name)
{
    return !strcmp(name, "property") || !strcmp(name, "item");
}

static void add_cell(const Open *data, const char **attributes)
{
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (!strcmp(attributes[0], "gid")) gid = attributes[1];
    buffer_add(data->text, gid, strlen(gid));
    buffer_add_byte(data->text, ',');
}

static TreeValue *add_member(const Builder *builder, TreeValue *object, NodeType type,
                             const char *key)
{
    TreeValue *member = value_new(type, value_copy_text(key, strlen(key)), here(builder).line);
    value_append(object, member, here(builder));
    return member;
}

static void add_text_member(const Builder *builder, TreeValue *object, const char *key,
                            const char *text)
{
    add_member(builder, object, NODE_TEXT, key)->text = value_copy_text(text, strlen(text));
}

static TreeValue *join(const Builder *builder, TreeValue *parent, const struct Element *element,
                       const char *name)
{
    if (element->joining == JOIN_PARENT) return parent;
    if (element->joining == JOIN_MEMBER && !value_member(parent, name))
        return add_member(builder, parent, NODE_OBJECT, name);

    /* Of two members with one name the first counts, so this may stay apart from the tree. */
    TreeValue *object = value_new(NODE_OBJECT, NULL, here(builder).line);
    if (element->joining == JOIN_MEMBER) return object;
    TreeValue *list = value_member(parent, element->key);
    if (!list) list = add_member(builder, parent, NODE_LIST, element->key);
    if (list->type == NODE_LIST) value_append(list, object, here(builder));
    return object;
}

static void start_element(void *context, const char *name, const char **attributes)
{
    Builder *builder = context;
    if (builder->depth == DEEPEST)
        fail(here(builder), "elements are nested past the limit of %d levels", LIMIT_NESTING);
    const Open *parent = builder->depth ? &builder->open[builder->depth - 1] : NULL;
    const struct Element *element = parent ? find_element(name, parent->name) : &any_other;
    Open *open = &builder->open[builder->depth++];
    *open = (Open){0};
    if (parent && element->joining == JOIN_CELL) {
        if (parent->text) add_cell(parent, attributes);
        return;
    }
    if (parent && !parent->json) return;

    (void)snprintf(open->name, sizeof open->name, "%s", name);
    open->json = parent ? join(builder, parent->json, element, name)
                        : (builder->root = value_new(NODE_OBJECT, NULL, here(builder).line));
    for (; *attributes; attributes += 2)
        if (!value_member(open->json, attributes[0]))
            add_text_member(builder, open->json, attributes[0], attributes[1]);
    if (!parent || element->type)
        add_text_member(builder, open->json, "type", parent ? element->type : name);
    if (!parent) add_member(builder, open->json, NODE_TRUE, "\txml");

    bool has_cells = !strcmp(name, "data") || !strcmp(name, "chunk");
    if (has_cells || holds_value(name)) open->text = allocate(1, sizeof *open->text);
    if (has_cells) {
        TreeValue *content = add_member(builder, open->json, 0, "\tcontent");
        content->storage = STORED_AS_BUFFER;
        content->content = open->text;
        add_member(builder, open->json, NODE_INTEGER, "\tdata line")->number =
            (double)here(builder).line;
    }
}

static void end_element(void *context, const char *name)
{
    Builder *builder = context;
    const Open *open = &builder->open[--builder->depth];
    if (open->text && holds_value(name) && !value_member(open->json, "value"))
        add_text_member(builder, open->json, "value", buffer_text(open->text));
}

static void add_text(void *context, const char *text, int length)
{
    const Builder *builder = context;
    Buffer *wanted = builder->open[builder->depth - 1].text;
    if (wanted) buffer_add(wanted, text, (size_t)length);
}

static void refuse_entity(void *context, const char *name, int is_parameter, const char *value,
                          int length, const char *base, const char *system, const char *public,
                          const char *notation)
{
    (void)is_parameter, (void)value, (void)length, (void)base, (void)system, (void)public;
    (void)notation;
    fail(here(context),
         "the XML entity \"%s\" is refused: entities can expand without limit, and "
         "no editor writes them",
         name);
}

/* A default is copied into every element, so it expands as an entity does. */
static void refuse_default(void *context, const char *element, const char *attribute,
                           const char *type, const char *value, int required)
{
    (void)type, (void)value, (void)required;
    fail(here(context),
         "the declaration of \"%s\" for <%s> is refused: defaults can expand without "
         "limit, and no editor writes them",
         attribute, element);
}

static void *parser_allocate(size_t size)
{
    return allocate(1, size);
}

TreeValue *value_from_xml(const Buffer *text, const char *path)
{
    static const XML_Memory_Handling_Suite memory = {parser_allocate, reallocate, release};
    Builder *builder = allocate(1, sizeof *builder);
    XML_Parser parser = XML_ParserCreate_MM("UTF-8", &memory, NULL);
    builder->parser = parser;
    builder->path = path;
    XML_SetUserData(parser, builder);
    XML_SetElementHandler(parser, start_element, end_element);
    XML_SetCharacterDataHandler(parser, add_text);
    XML_SetEntityDeclHandler(parser, refuse_entity);
    XML_SetAttlistDeclHandler(parser, refuse_default);

    /* XML allows nothing before its declaration, but an editor may leave blank lines there. */
    size_t at = strspn(text->data, " \t\r\n");
    if (at && !strncmp(text->data + at, "<?xml ", 6))
        memcpy(text->data + at, "<?pad ", 6); /* NOLINT(bugprone-not-null-terminated-result) */

    for (at = 0; at < text->size; at += PIECE_BYTES) {
        bool last = text->size - at <= PIECE_BYTES;
        int size = last ? (int)(text->size - at) : PIECE_BYTES;
        if (XML_Parse(parser, text->data + at, size, last) == XML_STATUS_OK) continue;
        enum XML_Error error = XML_GetErrorCode(parser);
        if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
            fail(here(builder), "truncated XML: the file ends before its elements do");
        fail(here(builder), "bad XML: %s", XML_ErrorString(error));
    }
    XML_ParserFree(parser);
    TreeValue *root = builder->root;
    release(builder);
    return root;
}
