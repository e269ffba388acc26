/* Reading files within the limits, finding those that they refer to, and writing results. */
#ifndef TOOL_FILES_H
#define TOOL_FILES_H

#include "base/report.h"

/* Every file that a command has read. */
typedef struct Inputs {
    Strings paths;
    uint64_t bytes;
    uint64_t stamp; /* the sum of each one's os_file_stamp(), from just before it was read */
} Inputs;

/* `from` is where the file was asked for, and is blamed if it cannot be read. */
Buffer file_read(Inputs *inputs, const char *path, Place from);
Buffer stream_read(FILE *stream, const char *name);

/* Turns text with a byte-order mark, or in Latin-1, into plain UTF-8. */
void text_decode(Buffer *bytes, const char *path);

/* The regular file that `reference` names from inside `file`, allowing for backslashes, letter case
 * and a stale path whose end is beside the file. Null if there is none. */
const char *file_find(const char *file, const char *reference);
/* The same, but it fails, saying `what` was wanted. */
const char *file_require(Place from, const char *what, const char *reference);

/* The files with that extension in a folder and those below it, by name. The folders count as read,
 * so that a build notices a new file. */
Strings files_under(Inputs *inputs, const char *folder, const char *extension);

const char *path_name(const char *path);      /* a/b.c gives b.c */
const char *path_extension(const char *path); /* .c, or "" */
char *path_without_extension(const char *path);

typedef struct Output {
    const char *path; /* "-" is standard output */
    Buffer bytes;
} Output;
typedef LIST(Output) Outputs;

/* False for standard output or a device, which can have no other file beside it. */
bool output_is_file(const char *path);
void output_add(Outputs *outputs, const char *path, Buffer bytes);

/* No file is replaced until all of them have been written beside their places. */
void outputs_commit(const Outputs *outputs, const Inputs *inputs, FILE *standard_output);

#endif
