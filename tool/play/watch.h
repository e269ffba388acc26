/* Doing a command's work again each time that one of the files it read is saved. */
#ifndef TOOL_WATCH_H
#define TOOL_WATCH_H

#include "base/arguments.h"

typedef struct Watcher {
    const Option *const *options; /* the command's, since an @FILE is read again too */
    Buffer (*read)(Run *run);     /* may fail() */
    void (*write)(const Run *run, Buffer result);
    void (*write_failure)(const Run *run, const char *failure);
} Watcher;

/* Reads and writes once, failing as any command would. Then it goes on, through any failures, until
 * it is interrupted. */
void watch(Run *run, const Watcher *watcher);

#endif
