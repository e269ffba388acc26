#include "read/value.h"

#include <string.h>

#include "base/limits.h"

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

void values_begin(void)
{
    slab.left = 0;
}

void *value_memory(size_t size)
{
    size = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    if (!size || size > SLAB_BYTES / 64) return allocate(1, size);
    if (size > slab.left) {
        slab.next = allocate(1, SLAB_BYTES);
        slab.left = SLAB_BYTES;
    }
    slab.left -= size;
    return slab.next + slab.left;
}

const char *value_copy_text(const char *text, size_t length)
{
    return memcpy(value_memory(length + 1), text, length);
}

TreeValue *value_new(NodeType type, const char *key, long line)
{
    TreeValue *value = value_memory(sizeof *value);
    *value = (TreeValue){.key = key, .line = (uint32_t)line, .type = (uint8_t)type};
    return value;
}

TreeValue *value_member(const TreeValue *object, const char *key)
{
    for (uint32_t i = object && object->type == NODE_OBJECT ? object->count : 0; i--;)
        if (!strcmp(object->items[i]->key, key)) return object->items[i];
    return NULL;
}

void value_append(TreeValue *parent, TreeValue *child, Place place)
{
    enum { LEAST_ROOM = 8 };
    size_t count = parent->count;
    if (parent->type == NODE_OBJECT && count == LIMIT_MEMBERS)
        fail(place, "one object has more than the limit of %d members", LIMIT_MEMBERS);
    if (!count || (count >= LEAST_ROOM && !(count & (count - 1)))) {
        TreeValue **items = value_memory((count ? count * 2 : LEAST_ROOM) * sizeof(TreeValue *));
        if (count) memcpy((void *)items, (const void *)parent->items, count * sizeof(TreeValue *));
        parent->items = items;
    }
    parent->items[parent->count++] = child;
}
