/* XML and JSON as one tree. Tiled's XML is given the shape of Tiled's JSON, so that one reader
 * serves both, and a number may then be a string. */
#ifndef TOOL_TREE_H
#define TOOL_TREE_H

#include "base/files.h"
#include "read/value.h"

/* A missing or null member is a node whose json is null. */
typedef struct Node {
    const TreeValue *json;
    Place place;
    const char *name; /* its key, for messages */

    const uint32_t *cell; /* private: the item of a list of cells that it is, or null */
} Node;

bool tree_recognised(const Buffer *text);
/* Releases the text, which is UTF-8 whatever an XML declaration claims. */
Node tree_parse(Buffer text, const char *path);
Node tree_load(Inputs *inputs, const char *path, Place from);

/* `types` is one NodeType, or several joined by |. */
bool node_is(Node node, unsigned types);
/* Whether both are the same number or the same text. */
bool node_equals(Node a, Node b);

Node node_member(Node object, const char *key);
/* 0 for a missing array; anything else that is not one fails. */
size_t node_count(Node array);
Node node_item(Node array, size_t index);
/* An object's members, in the file's order: each one's name is its key. 0 for anything else. */
size_t node_member_count(Node object);
Node node_member_at(Node object, size_t index);

/* Each gives the fallback for a missing member, and fails for one of the wrong type or range. A
 * number cannot be null. */
const char *node_text(Node object, const char *key, const char *fallback);
double node_number(Node object, const char *key, double fallback);
int64_t node_integer(Node object, const char *key, int64_t least, int64_t most, int64_t fallback);
bool node_flag(Node object, const char *key, bool fallback);
/* Fails for a missing member too. */
int node_size(Node object, const char *key, int most);

double node_as_number(Node node);
int64_t node_as_integer(Node node, int64_t least, int64_t most);
/* Any single value as text; "" for the rest. */
const char *node_as_text(Node node);

/* The text inside a <data> or <chunk>, which is too big to copy into the tree; null in JSON. */
Buffer *node_content(Node node);

#endif
