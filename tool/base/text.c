#include "base/text.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define SPACES " \t\r\n"

uint32_t utf8_next(const char **text)
{
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t length =
        **text ? utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character) : 0;
    if (length < 0) return (uint8_t) * (*text)++;
    *text += length;
    return (uint32_t)character;
}

uint32_t plain_form(uint32_t character)
{
    utf8proc_int32_t plain;
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)character, &plain, 1,
                                                     UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    return count == 1 ? (uint32_t)plain : character;
}

static uint32_t fold_case(uint32_t character)
{
    return (uint32_t)utf8proc_tolower(utf8proc_toupper((utf8proc_int32_t)plain_form(character)));
}

/* Names in generated C must never change, and only these ranges have their case folded there. */
static bool is_folded_in_c(uint32_t c)
{
    return c == 0xA0 || (c >= 0xC0 && c < 0x17F && c != 0x178) || (c >= 0x391 && c <= 0x3AB) ||
           c == 0x3C2 || (c >= 0x400 && c < 0x430) || c == 0x3000 || (c >= 0xFF01 && c <= 0xFF5E);
}

static uint32_t next_letter(const char **text, bool skip_gaps)
{
    uint32_t letter;
    do letter = fold_case(utf8_next(text));
    while (skip_gaps && (letter == ' ' || letter == '-' || letter == '_'));
    return letter;
}

static bool same_folded(const char *a, const char *b, bool skip_gaps)
{
    for (;;) {
        uint32_t letter = next_letter(&a, skip_gaps);
        if (letter != next_letter(&b, skip_gaps)) return false;
        if (!letter) return true;
    }
}

bool same_letters(const char *a, const char *b)
{
    return same_folded(a, b, false);
}

bool same_name(const char *a, const char *b)
{
    return same_folded(a, b, true);
}

bool name_among(const char *name, const char *words)
{
    while (*words) {
        char word[32];
        size_t length = strcspn(words, " ");
        (void)snprintf(word, sizeof word, "%.*s", (int)length, words);
        if (same_name(name, word)) return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

char *identifier_part(const char *name)
{
    Buffer result = {0};
    bool gap = false;
    while (*name) {
        uint32_t c = utf8_next(&name);
        bool plain = (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
        if (!plain && c < 0x80) {
            gap = true;
            continue;
        }
        if (gap && result.size) buffer_add_byte(&result, '_');
        gap = false;
        if (plain)
            buffer_add_byte(&result, c);
        else
            buffer_print(&result, "u%04x", (unsigned)(is_folded_in_c(c) ? fold_case(c) : c));
    }
    if (!result.size) buffer_print(&result, "unnamed");
    return result.data;
}

char *upper_case(const char *text)
{
    char *copy = text_copy(text, strlen(text));
    for (char *at = copy; *at; at++)
        if (*at >= 'a' && *at <= 'z') *at = (char)(*at - 'a' + 'A');
    return copy;
}

static bool is_whole_text(const char *text, const char *end)
{
    return end != text && !end[strspn(end, SPACES)];
}

bool parse_integer(const char *text, int base, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, base);
    return !errno && is_whole_text(text, end);
}

bool parse_decimal(const char *text, double *value)
{
    char *end;
    *value = strtod(text, &end);
    return fabs(*value) <= DBL_MAX && is_whole_text(text, end);
}

void parse_size(Place place, const char *what, const char *text, int most, int *width, int *height)
{
    const char *second;
    const char *first = split_pair(upper_case(text), 'X', &second);
    int64_t w, h;
    if (!parse_integer(first, 10, &w) || !parse_integer(second ? second : first, 10, &h) || w < 1 ||
        h < 1 || w > most || h > most)
        fail(place, "%s needs a size such as 16x16, from 1 to %d a side, not \"%s\"", what, most,
             text);
    *width = (int)w;
    *height = (int)h;
}

int hex_digit(int character)
{
    if (character >= '0' && character <= '9') return character - '0';
    character |= 0x20;
    return character >= 'a' && character <= 'f' ? character - 'a' + 10 : -1;
}

bool parse_colour(const char *text, uint32_t *rgb)
{
    text += *text == '#';
    size_t length = strlen(text);
    if (length != 3 && length != 6) return false;
    *rgb = 0;
    for (size_t i = 0; i < 6; i++) {
        int digit = hex_digit(text[i * length / 6]);
        if (digit < 0) return false;
        *rgb = *rgb << 4 | (uint32_t)digit;
    }
    return true;
}

char *trim(char *text)
{
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length && strchr(SPACES, text[length - 1])) text[--length] = 0;
    return text;
}

Strings split(const char *text, const char *separators)
{
    Strings pieces = {0};
    while (*text) {
        size_t length = strcspn(text, separators);
        const char *piece = length ? trim(text_copy(text, length)) : "";
        if (*piece) *PUSH(pieces) = piece;
        text += length + (text[length] != 0);
    }
    return pieces;
}

bool strings_have(const Strings *strings, const char *text)
{
    for (size_t i = 0; i < strings->count; i++)
        if (!strcmp(strings->items[i], text)) return true;
    return false;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(Strings *strings)
{
    SORT(*strings, compare_strings);
}

char *split_pair(const char *text, char separator, const char **rest)
{
    const char *at = strchr(text, separator);
    *rest = at ? at + 1 : NULL;
    return trim(text_copy(text, at ? (size_t)(at - text) : strlen(text)));
}

char *next_line(char **text, Place *place)
{
    char *line = *text;
    if (!*line) return NULL;
    char *end = line + strcspn(line, "\r\n");
    *text = end + (*end != 0) + (end[0] == '\r' && end[1] == '\n');
    *end = 0;
    place->line++;
    return line;
}

const char *shell_word(const char *text)
{
    if (*text && *text != '#' && !strpbrk(text, " \t\r\n\"'\\$`&|;<>()*?![]{}~")) return text;
    /* Double quotes suit Windows too, but a shell still reads some characters between them. */
    bool has_escape =
        strstr(text, "\\\\") || strstr(text, "\\\n") || (*text && text[strlen(text) - 1] == '\\');
    if (!has_escape && !strpbrk(text, "\"$`!")) return text_format("\"%s\"", text);
    Buffer word = {0};
    for (; *text; text++) buffer_print(&word, *text == '\'' ? "'\"%c\"'" : "%c", *text);
    return text_format("'%s'", word.data);
}
