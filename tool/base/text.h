/* Names, numbers and lines, as people type them. All text is UTF-8. */
#ifndef TOOL_TEXT_H
#define TOOL_TEXT_H

#include "base/report.h"

/* Takes one character and advances. A byte that is not UTF-8 is read as Latin-1. */
uint32_t utf8_next(const char **text);

/* A full-width or otherwise decorated letter, digit or sign as the ordinary one. */
uint32_t plain_form(uint32_t character);

/* Equal apart from letter case. */
bool same_letters(const char *a, const char *b);
/* Equal apart from letter case, spaces, '-' and '_'. */
bool same_name(const char *a, const char *b);
/* Whether it is the same name as one of the words in "a b c". */
bool name_among(const char *name, const char *words);

/* Letters, digits and single underscores, never empty. Other scripts are spelt as code points. */
char *identifier_part(const char *name);
char *upper_case(const char *text);

/* Each is false unless all of the text, spaces aside, is such a number. */
bool parse_integer(const char *text, int base, int64_t *value);
bool parse_decimal(const char *text, double *value);
/* "16x8", or "16" for a square. */
void parse_size(Place place, const char *what, const char *text, int most, int *width, int *height);
/* "#rrggbb", "rrggbb" or "#rgb". */
bool parse_colour(const char *text, uint32_t *rgb);
/* -1 if it is not one. */
int hex_digit(int character);

/* The pieces between any of the separators, trimmed, with empty ones left out. */
Strings split(const char *text, const char *separators);
/* Cuts "a=b" at the first separator. *rest is null if there is none. */
char *split_pair(const char *text, char separator, const char **rest);
char *trim(char *text);

bool strings_have(const Strings *strings, const char *text);
void strings_sort(Strings *strings);

/* Cuts the next line out of the text, at LF, CRLF or CR, and counts it. Null at the end. */
char *next_line(char **text, Place *place);

/* Quoted for a shell where it needs to be, for the flags that messages suggest. */
const char *shell_word(const char *text);

static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

#endif
