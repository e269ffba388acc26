/* Recognises a level file and reads it. */
#ifndef TOOL_READERS_H
#define TOOL_READERS_H

#include "base/arguments.h"
#include "read/document.h"
#include "read/tree.h"

typedef struct ReadRequest {
    const char *level;    /* which of a file's levels; null for its only one */
    const char *project;  /* a .tiled-project, or "none"; null for the nearest */
    bool any_level;       /* take the first of several, instead of failing */
    int cell_w, cell_h;   /* for a file that states none; 0 for 8 */
    int block_w, block_h; /* a PNG's pixels to a cell; 0 for 1 */
} ReadRequest;

/* A path of "-" is `standard_input`. */
Document *document_read(const char *path, const ReadRequest *request, Inputs *inputs,
                        FILE *standard_input);

/* Another level of a file that has been read. */
Document *document_read_sibling(const Document *first, const ReadRequest *request);

/* A Tiled .world: the path of each map, and where it lies. */
typedef LIST(struct ListedMap {
    const char *path;
    Site site;
}) ListedMaps;
ListedMaps read_tiled_world(const char *path, Inputs *inputs);

/* Which of document->level_names the request means. */
size_t document_choose_level(Document *document, const ReadRequest *request);

void read_tiled(Document *document, Node map, const ReadRequest *request);
void read_ldtk_project(Document *document, Node project, const ReadRequest *request);
void read_ldtk_level(Document *document, Node level, const ReadRequest *request);
void read_gb_studio_project(Document *document, Node project, const ReadRequest *request);
void read_gb_studio_scene(Document *document, Node scene, const ReadRequest *request);
void read_colours(Document *document, Buffer bytes, const ReadRequest *request);

bool csv_recognised(const Buffer *text, const char *path);
void read_csv(Document *document, Buffer text);

bool text_has_header(const Buffer *text);
void read_text(Document *document, Buffer text);

#endif
