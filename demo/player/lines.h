/* Reads a text file as lines of words. It starts with its format's name and version, and blank
 * lines and those that start with ';' are skipped. */
#ifndef LINES_H
#define LINES_H

#include <stdbool.h>
#include <stdio.h>

enum { MAX_WORDS = 32 };

typedef struct Lines {
    const char *words[MAX_WORDS];
    int count;

    FILE *file;
    const char *path;
    long number;
    char text[512];
} Lines;

/* Fails unless the first line is `format` and a version from 1 to `newest`, which it returns. */
int lines_open(Lines *lines, const char *path, const char *format, int newest);

/* At the end it closes the file and returns false. */
bool lines_next(Lines *lines);

/* Whether the line starts with that word. It must then have `arguments` more. */
bool lines_match(const Lines *lines, const char *keyword, int arguments);

/* A word that must be a whole number in that range. */
int lines_number(const Lines *lines, int word, int least, int most);

/* Ends the program with "path:line: cause". */
_Noreturn void lines_fail(const Lines *lines, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
