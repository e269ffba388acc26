/* Errors, warnings and notes, as `file:line: cause` on standard error. */
#ifndef TOOL_REPORT_H
#define TOOL_REPORT_H

#include <stdio.h>

#include "base/memory.h"

/* A null file is the command line, and line 0 is the file as a whole. */
typedef struct Place {
    const char *file;
    long line;
} Place;

#define COMMAND_LINE ((Place){NULL, 0})
#define IN_FILE(path) ((Place){(path), 0})

enum { STATUS_OK, STATUS_BAD_INPUT, STATUS_BAD_USAGE, STATUS_TARGET_MISSED };

/* Runs a job that may fail(), frees all its memory, and returns a status. */
int run_guarded(void (*job)(void *), void *context, FILE *messages);

/* Runs part of a job. Returns null, or what it would have failed with, which is not printed. */
const char *attempt(void (*step)(void *), void *context);

/* Runs a job again from its beginning, with no remarks counted. Returns null, or its failure with
 * the place. That and its remarks are printed, unless it is silent. */
const char *attempt_afresh(void (*job)(void *), void *context, bool silent);

_Noreturn void fail(Place place, const char *format, ...) PRINTF_LIKE(2, 3);
_Noreturn void fail_memory(void);
void warn(Place place, const char *format, ...) PRINTF_LIKE(2, 3);
void note(Place place, const char *format, ...) PRINTF_LIKE(2, 3);

/* What the job ends with, unless it fails. */
void report_status(int status);

/* A line that the next replaces. It shows only on a terminal. */
void report_progress(const char *format, ...) PRINTF_LIKE(1, 2);
void report_progress_end(void);

/* Replaces control characters, so that a name from a level cannot drive the terminal. */
void make_printable(char *text);

/* Hides notes. */
void report_quietly(void);

/* Names a room in each message, where one file holds many. Null ends that. */
void report_within(const char *room);

/* Names the file to blame if memory runs out. */
void report_working_on(const char *file);

#endif
