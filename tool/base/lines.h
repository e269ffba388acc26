/* Our own text files: a format's name and version, and then lines of words. Blank lines, and those
 * that start with ';', are skipped. */
#ifndef TOOL_LINES_H
#define TOOL_LINES_H

#include "base/files.h"

typedef struct Lines {
    Strings words;
    Place place;
    char *rest;
} Lines;

/* Fails unless the file is text that starts with "`format` 1". */
Lines lines_open(Inputs *inputs, const char *path, const char *format);

/* False at the end. */
bool lines_next(Lines *lines);

/* A word that must be a whole number in that range. */
int lines_number(const Lines *lines, size_t word, int least, int most);

#endif
