#include "read/number_lists.h"

#include <stdio.h>
#include <string.h>

/* A list this long has room for what replaces it. */
enum { SHORTEST = 32 };

#define MARK "\x01"
#define MARK_IN_JSON "\"\\u0001\""

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static const char *skip_space(const char *at, size_t *lines)
{
    for (; *at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'; at++) *lines += *at == '\n';
    return at;
}

/* Counts the list that opens at `at`, and fills it if it has room. Returns its end, or null. */
static const char *read_list(const char *at, NumberList *list, size_t *lines)
{
    list->count = *lines = 0;
    do {
        uint64_t number = 0;
        at = skip_space(at + 1, lines);
        if (!is_digit(*at) || (*at == '0' && is_digit(at[1]))) return NULL;
        for (; is_digit(*at) && number <= UINT32_MAX; at++)
            number = number * 10 + (uint64_t)(*at - '0');
        if (number > UINT32_MAX) return NULL;
        if (list->numbers) list->numbers[list->count] = (uint32_t)number;
        list->count++;
        at = skip_space(at, lines);
    } while (*at == ',');
    return *at == ']' ? at + 1 : NULL;
}

const NumberLists *number_lists_cut(Buffer *text)
{
    NumberLists *lists = allocate(1, sizeof *lists);
    const char *from = text->data, *end = from + text->size;
    char *to = text->data;
    bool in_string = false, escaped = false;
    while (from < end) {
        NumberList list = {0};
        size_t lines;
        if (!in_string && *from == '[' && read_list(from, &list, &lines) &&
            list.count >= SHORTEST) {
            list.numbers = allocate(list.count, sizeof *list.numbers);
            from = read_list(from, &list, &lines);
            to += snprintf(to, SHORTEST, "[%zu," MARK_IN_JSON "]", lists->count);
            memset(to, '\n', lines);
            to += lines;
            *PUSH(*lists) = list;
            continue;
        }
        if (*from == '"' && !escaped) in_string = !in_string;
        escaped = in_string && !escaped && *from == '\\';
        *to++ = *from++;
    }
    *to = 0;
    text->size = (size_t)(to - text->data);
    text->capacity = text->size + 1;
    text->data = reallocate(text->data, text->capacity);
    return lists;
}

const NumberList *number_lists_find(const NumberLists *lists, const json_t *json)
{
    const json_t *index = json_array_get(json, 0);
    const char *mark = json_string_value(json_array_get(json, 1));
    if (!lists || !mark || strcmp(mark, MARK) != 0 || !json_is_integer(index)) return NULL;
    return (uint64_t)json_integer_value(index) < lists->count
               ? &lists->items[json_integer_value(index)]
               : NULL;
}
