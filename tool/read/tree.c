#include "read/tree.h"

#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"

static const char *first_mark(const Buffer *text)
{
    return text->data + strspn(text->data, " \t\r\n");
}

bool tree_recognised(const Buffer *text)
{
    /* '<' is also a conveyor in a text level. */
    static const char *const xml_starts[] = {"<?", "<!", "<map", "<tileset", "<template"};
    const char *start = first_mark(text);
    for (size_t i = 0; i < COUNT_OF(xml_starts); i++)
        if (!strncmp(start, xml_starts[i], strlen(xml_starts[i]))) return true;
    return *start == '{';
}

Node tree_parse(Buffer text, const char *path)
{
    bool kept = false;
    Place start = {path, 1};
    values_begin();
    const TreeValue *root = *first_mark(&text) == '<'
                                ? value_from_xml(&text, path)
                                : value_from_json(text.data, text.size, start, &kept);
    if (!kept) release(text.data);
    return (Node){.json = root, .place = {path, (long)root->line}, .name = "the file"};
}

Node tree_load(Inputs *inputs, const char *path, Place from)
{
    Buffer text = file_read(inputs, path, from);
    text_decode(&text, path);
    return tree_parse(text, path);
}

static Node child_of(Node parent, TreeValue *value, const char *name)
{
    Node child = {.json = value && value->type ? value : NULL, .place = parent.place, .name = name};
    if (!child.json) return child;
    child.place.line = (long)value->line;
    if (value->storage == STORED_AS_JSON) {
        bool kept;
        const char *key = value->key;
        *value = *value_from_json(value->text, value->count, child.place, &kept);
        value->key = key;
    }
    return child;
}

bool node_is(Node node, unsigned types)
{
    return node.json && (node.json->type & types);
}

Node node_member(Node object, const char *key)
{
    if (object.json && !node_is(object, NODE_OBJECT))
        fail(object.place, "\"%s\" should hold objects, in { }", object.name);
    return child_of(object, value_member(object.json, key), key);
}

size_t node_member_count(Node object)
{
    return node_is(object, NODE_OBJECT) ? object.json->count : 0;
}

Node node_member_at(Node object, size_t index)
{
    return child_of(object, object.json->items[index], object.json->items[index]->key);
}

size_t node_count(Node array)
{
    if (array.json && !node_is(array, NODE_LIST))
        fail(array.place, "\"%s\" should be a list, in [ ]", array.name);
    return array.json ? array.json->count : 0;
}

Node node_item(Node array, size_t index)
{
    static const TreeValue any_cell = {.type = NODE_INTEGER};
    if (!node_is(array, NODE_LIST) || index >= array.json->count)
        return child_of(array, NULL, array.name);
    if (array.json->storage == STORED_AS_CELLS)
        return (Node){&any_cell, array.place, array.name, &array.json->cells[index]};
    return child_of(array, array.json->items[index], array.name);
}

static double number_of(Node node)
{
    return node.cell ? *node.cell : node_is(node, NODE_NUMBER) ? node.json->number : 0;
}

bool node_equals(Node a, Node b)
{
    if (node_is(a, NODE_TEXT) && node_is(b, NODE_TEXT)) return !strcmp(a.json->text, b.json->text);
    return node_is(a, NODE_NUMBER) && node_is(b, NODE_NUMBER) && number_of(a) == number_of(b);
}

const char *node_as_text(Node node)
{
    if (node_is(node, NODE_TEXT)) return node.json->text;
    if (node_is(node, NODE_NUMBER)) return text_format("%.15g", number_of(node));
    if (node_is(node, NODE_FLAG)) return node_is(node, NODE_TRUE) ? "true" : "false";
    return "";
}

static double any_number(Node node)
{
    double number = number_of(node);
    if (!node.json) fail(node.place, "\"%s\" should be a number, not null", node.name);
    if (!node_is(node, NODE_NUMBER) && !parse_decimal(node_as_text(node), &number))
        fail(node.place, "\"%s\" should be a number, not \"%s\"", node.name, node_as_text(node));
    return number;
}

double node_as_number(Node node)
{
    double number = any_number(node);
    if (fabs(number) > LIMIT_COORDINATE)
        fail(node.place, "\"%s\" is %g, past the limit of %d", node.name, number, LIMIT_COORDINATE);
    return number;
}

int64_t node_as_integer(Node node, int64_t least, int64_t most)
{
    double number = any_number(node);
    if (number != floor(number) || number < (double)least || number > (double)most)
        fail(node.place, "\"%s\" is %.15g, but is limited to a whole number from %lld to %lld",
             node.name, number, (long long)least, (long long)most);
    return (int64_t)number;
}

const char *node_text(Node object, const char *key, const char *fallback)
{
    Node member = node_member(object, key);
    if (node_is(member, NODE_OBJECT) || node_is(member, NODE_LIST))
        fail(object.place, "\"%s\" should be text", key);
    return member.json ? node_as_text(member) : fallback;
}

static Node number_member(Node object, const char *key)
{
    Node member = node_member(object, key);
    if (!member.json && value_member(object.json, key))
        fail(object.place, "\"%s\" should be a number, not null", key);
    return member;
}

double node_number(Node object, const char *key, double fallback)
{
    Node member = number_member(object, key);
    return member.json ? node_as_number(member) : fallback;
}

int64_t node_integer(Node object, const char *key, int64_t least, int64_t most, int64_t fallback)
{
    Node member = number_member(object, key);
    return member.json ? node_as_integer(member, least, most) : fallback;
}

int node_size(Node object, const char *key, int most)
{
    Node member = number_member(object, key);
    if (!member.json) fail(object.place, "\"%s\" is missing from %s", key, object.name);
    return (int)node_as_integer(member, 1, most);
}

bool node_flag(Node object, const char *key, bool fallback)
{
    const char *text = node_text(object, key, NULL);
    return text ? !name_among(text, "0 false") : fallback;
}

Buffer *node_content(Node node)
{
    const TreeValue *held = value_member(node.json, "\tcontent");
    return held && held->storage == STORED_AS_BUFFER ? held->content : NULL;
}
