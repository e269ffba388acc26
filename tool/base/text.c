#include "base/text.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

uint32_t utf8_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    int extra = (bytes[0] >= 0xC2) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x3FU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            extra = 0;
            break;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (character < 0x80 || character > 0x10FFFF) extra = 0;
    if (bytes[0]) *text += extra + 1;
    return extra ? character : bytes[0];
}

void utf8_add(Buffer *buffer, uint32_t character)
{
    static const unsigned leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_byte(buffer, leads[extra] | character >> 6 * extra);
    while (extra--) buffer_add_byte(buffer, 0x80 | (character >> 6 * extra & 0x3F));
}

static uint32_t fold_case(uint32_t c)
{
    if (c >= 0xFF01 && c <= 0xFF5E) c -= 0xFEE0; /* full-width ASCII */
    if (c == 0xA0 || c == 0x3000) return ' ';
    if (c == 0x130 || c == 0x131) return 'i'; /* Turkish, dotted and dotless */
    if (c == 0x3C2) return 0x3C3;             /* final sigma */
    if ((c >= 'A' && c <= 'Z') || (c >= 0xC0 && c <= 0xDE && c != 0xD7) ||
        (c >= 0x391 && c <= 0x3AB) || (c >= 0x410 && c <= 0x42F))
        return c + 0x20;
    if (c >= 0x400 && c <= 0x40F) return c + 0x50;
    if ((c >= 0x100 && c <= 0x137) || (c >= 0x14A && c <= 0x177)) return c | 1;
    if ((c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17E)) return c + (c & 1);
    return c;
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
            buffer_print(&result, "u%04x", (unsigned)fold_case(c));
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
    if (*text && *text != '#' && !strpbrk(text, " \t\"'\\$`&|;<>()*?![]{}~")) return text;
    return text_format(strpbrk(text, "\"$`!") ? "'%s'" : "\"%s\"", text);
}
