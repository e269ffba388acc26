/* The tree that the XML and JSON parsers build. Readers see it through tree.h. */
#ifndef TOOL_VALUE_H
#define TOOL_VALUE_H

#include "base/report.h"

/* One bit each, so that node_is() can ask for several. */
typedef enum NodeType {
    NODE_OBJECT = 1,
    NODE_LIST = 2,
    NODE_TEXT = 4,
    NODE_INTEGER = 8,
    NODE_DECIMAL = 16,
    NODE_TRUE = 32,
    NODE_FALSE = 64,
    NODE_NUMBER = NODE_INTEGER | NODE_DECIMAL,
    NODE_FLAG = NODE_TRUE | NODE_FALSE
} NodeType;

typedef enum Storage {
    STORED_PLAINLY,
    STORED_AS_CELLS, /* a list of unsigned 32-bit integers, as `cells` */
    STORED_AS_JSON,  /* a list that is not parsed until it is wanted, as `text` */
    STORED_AS_BUFFER /* the text inside an XML element, as `content` */
} Storage;

typedef struct TreeValue {
    const char *key; /* null in a list */
    union {
        double number;
        const char *text;
        struct TreeValue **items;
        uint32_t *cells;
        Buffer *content;
    };
    uint32_t count; /* of items or cells, or of unparsed bytes */
    uint32_t line;
    uint8_t type;    /* a NodeType, or 0 for null */
    uint8_t storage; /* a Storage */
} TreeValue;

/* Call it before each file's tree is built. */
void values_begin(void);

/* Zeroed, and never released alone. */
void *value_memory(size_t size);
const char *value_copy_text(const char *text, size_t length);
TreeValue *value_new(NodeType type, const char *key, long line);

/* Of several with that key, the last. Null if there is none. */
TreeValue *value_member(const TreeValue *object, const char *key);

/* For a list or object that has only ever grown this way. */
void value_append(TreeValue *parent, TreeValue *child, Place place);

TreeValue *value_from_xml(const Buffer *text, const char *path);

/* *kept is set if part of the text is still to be parsed, so that it must not be released. */
TreeValue *value_from_json(const char *text, size_t size, Place start, bool *kept);

#endif
