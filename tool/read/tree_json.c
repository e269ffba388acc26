/* JSON as a tree. yajl reports each value as it passes, so a level's cells are stored at four bytes
 * each, and of an LDtk project's levels only those that are read are stored at all. */
#include <stdlib.h>
#include <string.h>
#include <yajl/yajl_parse.h>

#include "base/limits.h"
#include "read/value.h"

enum { DEEPEST = 2048 };

typedef struct Builder {
    yajl_handle parser;
    const char *text, *counted_to;
    Place place;
    const char *key;
    TreeValue *root, *open[DEEPEST];
    size_t first_child[DEEPEST];
    int depth;
    LIST(TreeValue *) children; /* of every open list and object */
    LIST(uint32_t) cells;       /* of the innermost list, while it has nothing else */

    TreeValue *put_off; /* the list that is being passed over */
    int put_off_depth;
    bool kept;
} Builder;

static const char *position(const Builder *builder)
{
    return builder->text + yajl_get_bytes_consumed(builder->parser);
}

static Place place_at(Builder *builder, const char *end)
{
    for (; builder->counted_to < end; builder->counted_to++)
        builder->place.line += *builder->counted_to == '\n';
    return builder->place;
}

static Place here(Builder *builder)
{
    return place_at(builder, position(builder));
}

static TreeValue *innermost(const Builder *builder)
{
    return builder->depth ? builder->open[builder->depth - 1] : NULL;
}

static TreeValue *add(Builder *builder, NodeType type)
{
    TreeValue *parent = innermost(builder);
    long line = here(builder).line;
    if (parent && parent->storage == STORED_AS_CELLS) {
        parent->storage = STORED_PLAINLY;
        for (size_t i = 0; i < builder->cells.count; i++)
            (*PUSH(builder->children) = value_new(NODE_INTEGER, NULL, line))->number =
                builder->cells.items[i];
    }
    TreeValue *value =
        value_new(type, parent && parent->type == NODE_OBJECT ? builder->key : NULL, line);
    *(parent ? PUSH(builder->children) : &builder->root) = value;
    return value;
}

static int on_null(void *context)
{
    Builder *builder = context;
    if (!builder->put_off) add(builder, 0);
    return true;
}

static int on_flag(void *context, int flag)
{
    Builder *builder = context;
    if (!builder->put_off) add(builder, flag ? NODE_TRUE : NODE_FALSE);
    return true;
}

static int on_number(void *context, const char *digits, size_t length)
{
    Builder *builder = context;
    if (builder->put_off) return true;
    char *end;
    long long whole = strtoll(digits, &end, 10);
    bool is_whole = end == digits + length;
    const TreeValue *parent = innermost(builder);
    if (parent && parent->storage == STORED_AS_CELLS && is_whole && whole >= 0 &&
        whole <= UINT32_MAX)
        *PUSH(builder->cells) = (uint32_t)whole;
    else
        add(builder, is_whole ? NODE_INTEGER : NODE_DECIMAL)->number = strtod(digits, NULL);
    return true;
}

static const char *checked_text(Builder *builder, const unsigned char *text, size_t length)
{
    if (memchr(text, 0, length)) fail(here(builder), "bad JSON: text cannot hold \\u0000");
    return value_copy_text((const char *)text, length);
}

static int on_text(void *context, const unsigned char *text, size_t length)
{
    Builder *builder = context;
    if (!builder->put_off) add(builder, NODE_TEXT)->text = checked_text(builder, text, length);
    return true;
}

static int on_key(void *context, const unsigned char *text, size_t length)
{
    Builder *builder = context;
    if (builder->put_off) return true;
    if (builder->children.count - builder->first_child[builder->depth - 1] == LIMIT_MEMBERS)
        fail(here(builder), "one object has more than the limit of %d members", LIMIT_MEMBERS);
    builder->key = checked_text(builder, text, length);
    return true;
}

static int open_value(Builder *builder, NodeType type)
{
    if (builder->depth == DEEPEST)
        fail(here(builder), "the JSON is nested past the limit of %d levels", DEEPEST);
    TreeValue *value = builder->put_off ? NULL : add(builder, type);
    if (value && type == NODE_LIST && value->key && !strcmp(value->key, "layerInstances")) {
        value->storage = STORED_AS_JSON;
        value->text = position(builder) - 1;
        builder->put_off = value;
        builder->put_off_depth = builder->depth;
        builder->kept = true;
    } else if (value && type == NODE_LIST) {
        value->storage = STORED_AS_CELLS;
        builder->cells.count = 0;
    }
    builder->first_child[builder->depth] = builder->children.count;
    builder->open[builder->depth++] = value;
    return true;
}

static int on_object(void *context)
{
    return open_value(context, NODE_OBJECT);
}

static int on_list(void *context)
{
    return open_value(context, NODE_LIST);
}

static void *kept_copy(const void *items, size_t size)
{
    return size ? memcpy(value_memory(size), items, size) : NULL;
}

static int on_end(void *context)
{
    Builder *builder = context;
    TreeValue *value = builder->open[--builder->depth];
    size_t first = builder->first_child[builder->depth];
    if (builder->put_off) {
        if (builder->depth != builder->put_off_depth) return true;
        value->count = (uint32_t)(position(builder) - value->text);
        builder->put_off = NULL;
    } else if (value->storage == STORED_AS_CELLS) {
        value->count = (uint32_t)builder->cells.count;
        if (value->count < LIMIT_SIDE) {
            value->cells = kept_copy(builder->cells.items, value->count * sizeof(uint32_t));
        } else {
            value->cells = reallocate(builder->cells.items, value->count * sizeof(uint32_t));
            memset(&builder->cells, 0, sizeof builder->cells);
        }
    } else if (builder->children.count > first) {
        value->count = (uint32_t)(builder->children.count - first);
        value->items = kept_copy((const void *)(builder->children.items + first),
                                 value->count * sizeof(TreeValue *));
        builder->children.count = first;
    }
    return true;
}

static void *parser_allocate(void *context, size_t size)
{
    (void)context;
    return allocate(1, size);
}

static void *parser_reallocate(void *context, void *block, size_t size)
{
    (void)context;
    return reallocate(block, size);
}

static void parser_release(void *context, void *block)
{
    (void)context;
    release(block);
}

TreeValue *value_from_json(const char *text, size_t size, Place start, bool *kept)
{
    static const yajl_callbacks callbacks = {on_null,   on_flag, NULL,      NULL,
                                             on_number, on_text, on_object, on_key,
                                             on_end,    on_list, on_end};
    yajl_alloc_funcs memory = {parser_allocate, parser_reallocate, parser_release, NULL};
    Builder *builder = allocate(1, sizeof *builder);
    builder->parser = yajl_alloc(&callbacks, &memory, builder);
    builder->text = builder->counted_to = text;
    builder->place = start;

    if (yajl_parse(builder->parser, (const unsigned char *)text, size) != yajl_status_ok) {
        const char *error = (const char *)yajl_get_error(builder->parser, false, NULL, 0);
        error += strcspn(error, ":");
        error += strspn(error, ": ");
        fail(here(builder), "bad JSON: %.*s", (int)strcspn(error, "\n"), error);
    }
    if (builder->depth || !builder->root)
        fail(place_at(builder, text + size), "truncated JSON: the file ends before its objects do");

    TreeValue *root = builder->root;
    *kept = builder->kept;
    yajl_free(builder->parser);
    release((void *)builder->children.items);
    release(builder->cells.items);
    release(builder);
    return root;
}
