#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/report.h"

typedef struct Block {
    _Alignas(max_align_t) struct Block *previous;
    struct Block *next;
    size_t size;
} Block;

/* What the C library spends on a block beyond its size, roughly. */
enum { BLOCK_OVERHEAD = sizeof(Block) + 16 };

static Block *newest;
static size_t bytes_held;

static void check_room(size_t size)
{
    if (size > LIMIT_MEMORY || bytes_held + size > LIMIT_MEMORY) fail_memory();
}

static void *link_block(Block *block, size_t size)
{
    *block = (Block){.next = newest, .size = size};
    if (newest) newest->previous = block;
    newest = block;
    bytes_held += size + BLOCK_OVERHEAD;
    return block + 1;
}

static void unlink_block(const Block *block)
{
    if (block->next) block->next->previous = block->previous;
    if (block->previous)
        block->previous->next = block->next;
    else
        newest = block->next;
    bytes_held -= block->size + BLOCK_OVERHEAD;
}

void *allocate(size_t count, size_t size)
{
    if (size && count > LIMIT_MEMORY / size) fail_memory();
    check_room(count * size);
    Block *block = calloc(1, sizeof(Block) + count * size);
    if (!block) fail_memory();
    return link_block(block, count * size);
}

void *reserve(size_t *size)
{
    /* The rest of the command needs some too. */
    enum { SPARE = 16 << 20 };
    for (; *size; *size = *size / 4 * 3) {
        Block *block = malloc(sizeof(Block) + *size + SPARE);
        if (!block) continue;
        Block *trimmed = realloc(block, sizeof(Block) + *size);
        return link_block(trimmed ? trimmed : block, 0);
    }
    fail_memory();
}

void *reallocate(void *block, size_t size)
{
    if (!block) return allocate(1, size);
    Block *old = (Block *)block - 1;
    if (size > old->size) check_room(size - old->size);
    unlink_block(old);
    Block *moved = realloc(old, sizeof(Block) + size);
    if (!moved) {
        free(old);
        fail_memory();
    }
    return link_block(moved, size);
}

void release(void *block)
{
    if (!block) return;
    unlink_block((Block *)block - 1);
    free((Block *)block - 1);
}

void memory_release(void)
{
    while (newest) {
        Block *next = newest->next;
        free(newest);
        newest = next;
    }
    bytes_held = 0;
}

void release_since(void *block)
{
    while (newest + 1 != block) release(newest + 1);
    release(block);
}

void *list_grow(void *items, size_t count, size_t *capacity, size_t size)
{
    if (count == *capacity) {
        *capacity += *capacity / 2 + 2;
        items = reallocate(items, *capacity * size);
    }
    memset((char *)items + count * size, 0, size);
    return items;
}

void sort_items(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    if (count > 1) qsort(items, count, size, compare);
}

static void buffer_reserve(Buffer *buffer, size_t extra)
{
    if (buffer->size + extra < buffer->capacity) return;
    buffer->capacity = buffer->size + extra + buffer->size / 4 + 16;
    buffer->data = reallocate(buffer->data, buffer->capacity);
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size)
{
    buffer_reserve(buffer, size);
    if (size) memcpy(buffer->data + buffer->size, bytes, size);
    buffer->size += size;
    buffer->data[buffer->size] = 0;
}

void buffer_add_byte(Buffer *buffer, unsigned byte)
{
    buffer_reserve(buffer, 1);
    buffer->data[buffer->size++] = (char)(byte & 0xFF);
    buffer->data[buffer->size] = 0;
}

void buffer_add_base64(Buffer *buffer, const void *data, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *bytes = data;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) group = group << 8 | (at + i < size ? bytes[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            buffer_add_byte(buffer,
                            (uint8_t)(at + i > size ? '=' : digits[group >> (18 - 6 * i) & 63]));
    }
}

void buffer_add_word(Buffer *buffer, unsigned word, bool big_endian)
{
    buffer_add_byte(buffer, big_endian ? word >> 8 : word);
    buffer_add_byte(buffer, big_endian ? word : word >> 8);
}

void buffer_vprint(Buffer *buffer, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    size_t length = (size_t)vsnprintf(NULL, 0, format, again);
    va_end(again);
    buffer_reserve(buffer, length);
    buffer->size += (size_t)vsnprintf(buffer->data + buffer->size, length + 1, format, values);
}

void buffer_print(Buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    buffer_vprint(buffer, format, values);
    va_end(values);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

char *text_copy(const char *text, size_t length)
{
    char *copy = allocate(length + 1, 1);
    if (length) memcpy(copy, text, length);
    return copy;
}

char *text_format(const char *format, ...)
{
    Buffer buffer = {0};
    va_list values;
    va_start(values, format);
    buffer_vprint(&buffer, format, values);
    va_end(values);
    return buffer.data;
}
