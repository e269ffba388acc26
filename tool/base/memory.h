/* Memory that lives until the command ends. Every block is counted against LIMIT_MEMORY and freed
 * by memory_release(), so fail() can leave from anywhere without a leak. */
#ifndef TOOL_MEMORY_H
#define TOOL_MEMORY_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Under MinGW, plain `printf` means an older one than C11 programs get. */
#if defined __MINGW32__ && !defined __clang__
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#elif defined __GNUC__
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. Past the limit these fail() instead of returning. */
void *allocate(size_t count, size_t size);
void *reallocate(void *block, size_t size);
void release(void *block);
void memory_release(void);

/* Not zeroed, and outside the limit. If the system refuses that size, it becomes what it allows. */
void *reserve(size_t *size);

/* Frees a block, and all that were allocated or grew after it. */
void release_since(void *block);

#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Adds a zeroed item and gives its address, which holds until the next PUSH on that list. */
#define PUSH(list)                                                                                 \
    ((list).items = list_grow((list).items, (list).count, &(list).capacity, sizeof *(list).items), \
     &(list).items[(list).count++])
void *list_grow(void *items, size_t count, size_t *capacity, size_t size);

#define SORT(list, compare) sort_items((list).items, (list).count, sizeof *(list).items, compare)
void sort_items(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

typedef LIST(const char *) Strings;

/* Bytes, always followed by a zero once anything has been added. */
typedef struct Buffer {
    char *data;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_byte(Buffer *buffer, unsigned byte);
void buffer_add_word(Buffer *buffer, unsigned word, bool big_endian);
void buffer_add_base64(Buffer *buffer, const void *data, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprint(Buffer *buffer, const char *format, va_list values) PRINTF_LIKE(2, 0);
const char *buffer_text(const Buffer *buffer);

char *text_copy(const char *text, size_t length);
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
