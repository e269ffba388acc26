/* A package is the files of a new game, or of a folder for an SDK. packages/contents.txt lists
 * them. */
#ifndef TOOL_PACKAGE_PACKAGE_H
#define TOOL_PACKAGE_PACKAGE_H

#include "base/arguments.h"
#include "package/sources.h"

/* The files of that section of the list, with `folder` before each path. */
Outputs package_files(const char *name, const char *folder);

/* Makes their folders and writes them, or leaves nothing behind. */
void package_write(const Outputs *files, const Run *run);

/* A treatment makes a package's file from a source. `argument` follows its name in the list. */
typedef struct Treated {
    const Sources *sources;
    const Source *source;
    const char *argument;
    const char *name; /* the source's own, unless the treatment changes it */
    Buffer bytes;
} Treated;

void treat_config(Treated *file);
void treat_option(Treated *file);
void treat_readme(Treated *file);
void treat_forward(Treated *file);
void treat_prefixed(Treated *file);
void treat_rooted(Treated *file);
void treat_single_header(Treated *file);
void treat_wla(Treated *file);

#endif
