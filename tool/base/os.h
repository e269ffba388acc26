/* Every call to the operating system: POSIX or Windows. Paths are UTF-8. */
#ifndef TOOL_OS_H
#define TOOL_OS_H

#include <stdio.h>

#include "base/memory.h"

typedef enum FileType { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileType;

/* What can part the folders of a path. */
extern const char os_separators[];

/* Makes the arguments UTF-8 and the standard streams binary. */
void os_start(int *count, char ***arguments);

/* size may be null. */
FileType os_file_type(const char *path, uint64_t *size);
/* A number that changes when a file is saved, made or removed. */
uint64_t os_file_stamp(const char *path);
bool os_same_file(const char *a, const char *b);

/* These leave the cause in errno when they fail. */
FILE *os_open(const char *path, const char *mode);
bool os_replace(const char *from, const char *to);
bool os_make_folder(const char *path);
void os_remove(const char *path); /* a file, or an empty folder */

/* From the root and through any links; the path itself if there is no such file. */
const char *os_full_path(const char *path);

/* The entry of a folder that has this name in any letter case, or null. */
const char *os_find_any_case(const char *folder, const char *name);

/* The names in a folder, in no order, without "." and "..". None if it cannot be read. */
Strings os_list_folder(const char *folder);

bool os_is_terminal(FILE *stream);

unsigned long os_process_id(void);
void os_sleep(int milliseconds);

#endif
