/* Memory that is handed out in order, and never taken back. */
#ifndef TOOL_ARENA_H
#define TOOL_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* WebAssembly has these as instructions, and no <string.h>. */
#ifdef __wasm__
#define memcpy __builtin_memcpy
#define memset __builtin_memset
#else
#include <string.h>
#endif

typedef struct Arena {
    uint8_t *next;
    size_t left;
    bool is_full; /* something has been refused */
} Arena;

/* Zeroed, or null. */
static inline void *arena_take(Arena *arena, uint64_t count, size_t size)
{
    uint64_t bytes = (count * size + 7) & ~(uint64_t)7;
    uint8_t *taken = arena->next;
    if (bytes > arena->left) {
        arena->is_full = true;
        return NULL;
    }
    arena->next += bytes;
    arena->left -= (size_t)bytes;
    return memset(taken, 0, (size_t)bytes);
}

#define ARENA_NEW(arena, count, Type) ((Type *)arena_take(arena, (uint64_t)(count), sizeof(Type)))

#endif
