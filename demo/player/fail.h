/* These programs run inside make, so the first error ends them. */
#ifndef FAIL_H
#define FAIL_H

#include <stddef.h>
#include <stdio.h>

_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

FILE *open_or_fail(const char *path, const char *mode);
void close_or_fail(FILE *file, const char *path);
void *resize_or_fail(void *memory, size_t bytes);

#endif
