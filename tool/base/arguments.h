/* The command line, parsed against tables of options. */
#ifndef TOOL_ARGUMENTS_H
#define TOOL_ARGUMENTS_H

#include "base/files.h"

/* A table of these ends with a null name. */
typedef struct Option {
    const char *name;
    char letter;       /* its short form, or 0 */
    const char *value; /* what help calls its value; null if it takes none */
    const char *help;
} Option;

typedef struct Argument {
    const char *name, *value;
    Place place;
} Argument;

/* One run of a command. */
typedef struct Run {
    const char *operand; /* the first of these: */
    Strings operands;
    LIST(Argument) arguments; /* in the order given */
    Inputs inputs;
    FILE *in, *out;
    int word_count; /* what it was parsed from */
    char **words;
} Run;

/* `tables` ends with null. A word "@FILE" stands for the words in that file. */
void arguments_parse(Run *run, const Option *const *tables, int count, char **words);
void options_print(const Option *table, FILE *out);

/* The value given last, "" for an option that takes none, or null. */
const char *option_value(const Run *run, const char *name);
Strings option_values(const Run *run, const char *name);
/* `fallback` if it was not given. */
int option_number(const Run *run, const char *name, int least, int most, int fallback);
/* Warns of each of the options in "a b c" that was given. */
void options_ignore(const Run *run, const char *names, const char *subject);

/* Finds `word` in a table whose rows start with their name, or fails and lists the names. */
#define CHOOSE(place, what, word, table)                                                           \
    choose_row(place, what, word, table, COUNT_OF(table), sizeof((table)[0]))
size_t choose_row(Place place, const char *what, const char *word, const void *table, size_t count,
                  size_t row_size);

#endif
