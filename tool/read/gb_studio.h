/* The parts of the GB Studio reader. */
#ifndef TOOL_GB_STUDIO_H
#define TOOL_GB_STUDIO_H

#include "read/readers.h"

typedef LIST(Node) Nodes;

/* What a scene's project holds besides. Up to version 4.0 it is all one file. */
typedef struct Studio {
    Document *document;
    Node project;     /* that file, or null */
    const char *root; /* the .gbsproj's folder, ending in a separator; null if it is not known */
} Studio;

Studio studio_of(Document *document, Node project);

/* Adds each .gbsres in a folder and those below it. */
void studio_add_files(const Studio *studio, Nodes *nodes, const char *folder);
/* "sprites" or "backgrounds", wherever the project's version keeps them. `key` is their name in a
 * project of one file. */
Nodes studio_assets(const Studio *studio, const char *folder, const char *key);
/* A null node if none has that id. */
Node studio_find(const Nodes *nodes, const char *id);
/* Whether the project is of that release of that version, as 420 for 4.2.0, or a later one. With no
 * .gbsproj to say, it gives `otherwise`. */
bool studio_is_from(const Studio *studio, int version, int release, bool otherwise);

void read_gb_studio_objects(const Studio *studio, Node scene);

#endif
