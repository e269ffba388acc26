#include "read/tree.h"

#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"

/* A tree is millions of small blocks that die together, so they are cut from slabs. Under a
 * sanitizer each is a block of its own, to keep overruns visible. */
#if defined(__SANITIZE_ADDRESS__) || defined(FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
enum { SLAB_BYTES = 0 };
#else
enum { SLAB_BYTES = 1 << 16 };
#endif

static struct {
    char *next;
    size_t left;
} slab;

/* Each block follows a word that is non-zero if it can be released alone. */
static void *tree_allocate(size_t size)
{
    size_t whole = (size + 2 * sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    uint64_t *block;
    if (whole > SLAB_BYTES / 64) {
        block = allocate(1, whole);
        *block = 1;
        return block + 1;
    }
    if (whole > slab.left) {
        slab.next = allocate(1, SLAB_BYTES);
        slab.left = SLAB_BYTES;
    }
    block = (uint64_t *)(void *)slab.next;
    slab.next += whole;
    slab.left -= whole;
    return block + 1;
}

static void tree_release(void *block)
{
    if (block && ((uint64_t *)block)[-1]) release((uint64_t *)block - 1);
}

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
    json_t *root;
    const NumberLists *lists = NULL;
    slab.left = 0;
    json_set_alloc_funcs(tree_allocate, tree_release);
    if (*first_mark(&text) == '<') {
        root = tree_from_xml(&text, path);
    } else {
        json_error_t error;
        lists = number_lists_cut(&text);
        root = json_loadb(text.data, text.size, 0, &error);
        if (!root && json_error_code(&error) == json_error_stack_overflow)
            fail((Place){path, error.line}, "the JSON is nested past the limit of 2048 levels");
        if (!root)
            fail((Place){path, error.line > 0 ? error.line : 1}, "%s JSON: %s",
                 json_error_code(&error) == json_error_premature_end_of_input ? "truncated" : "bad",
                 error.text);
    }
    release(text.data);
    return (Node){.json = root, .place = {path, 1}, .name = "the file", .lists = lists};
}

Node tree_load(Inputs *inputs, const char *path, Place from)
{
    Buffer text = file_read(inputs, path, from);
    text_decode(&text, path);
    return tree_parse(text, path);
}

/* jansson keeps no positions, so only what came from XML has a line. */
static Node child_of(Node parent, const json_t *json, const char *name)
{
    Node child = {.json = json_is_null(json) ? NULL : json,
                  .place = parent.place,
                  .name = name,
                  .lists = parent.lists,
                  .list = number_lists_find(parent.lists, json)};
    if (json_is_object(json))
        child.place.line = (long)json_integer_value(json_object_get(json, "\tline"));
    return child;
}

Node node_member(Node object, const char *key)
{
    if (object.json && !json_is_object(object.json))
        fail(object.place, "\"%s\" should hold objects, in { }", object.name);
    return child_of(object, json_object_get(object.json, key), key);
}

size_t node_count(Node array)
{
    if (array.json && !json_is_array(array.json))
        fail(array.place, "\"%s\" should be a list, in [ ]", array.name);
    return array.list ? array.list->count : json_array_size(array.json);
}

Node node_item(Node array, size_t index)
{
    if (!array.list) return child_of(array, json_array_get(array.json, index), array.name);
    Node item = {.place = array.place, .name = array.name};
    if (index >= array.list->count) return item;
    item.json = json_array_get(array.json, 0);
    item.number = &array.list->numbers[index];
    return item;
}

static double number_of(Node node)
{
    return node.number ? *node.number : json_number_value(node.json);
}

const char *node_as_text(Node node)
{
    if (json_is_string(node.json)) return json_string_value(node.json);
    if (json_is_number(node.json)) return text_format("%.15g", number_of(node));
    if (json_is_boolean(node.json)) return json_is_true(node.json) ? "true" : "false";
    return "";
}

static double any_number(Node node)
{
    double number = number_of(node);
    if (!json_is_number(node.json) && !parse_decimal(node_as_text(node), &number))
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
    if (json_is_object(member.json) || json_is_array(member.json))
        fail(object.place, "\"%s\" should be text", key);
    return member.json ? node_as_text(member) : fallback;
}

double node_number(Node object, const char *key, double fallback)
{
    Node member = node_member(object, key);
    return member.json ? node_as_number(member) : fallback;
}

int64_t node_integer(Node object, const char *key, int64_t least, int64_t most, int64_t fallback)
{
    Node member = node_member(object, key);
    return member.json ? node_as_integer(member, least, most) : fallback;
}

int node_size(Node object, const char *key, int most)
{
    Node member = node_member(object, key);
    if (!member.json) fail(object.place, "\"%s\" is missing from %s", key, object.name);
    return (int)node_as_integer(member, 1, most);
}

bool node_flag(Node object, const char *key, bool fallback)
{
    const char *text = node_text(object, key, NULL);
    return text ? !name_among(text, "0 false") : fallback;
}

/* The pointer is kept under a key that is not UTF-8, which no JSON file can hold. */
#define CONTENT_KEY "\xFF"

Buffer *node_content(Node node)
{
    Buffer *content = NULL;
    const json_t *held = json_object_get(node.json, CONTENT_KEY);
    if (held) memcpy((void *)&content, json_string_value(held), sizeof(Buffer *));
    return content;
}

void node_attach_content(json_t *json, Buffer *content)
{
    json_object_set_new_nocheck(json, CONTENT_KEY,
                                json_stringn_nocheck((const char *)&content, sizeof(Buffer *)));
}
