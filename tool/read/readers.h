/* Recognises a level file and reads it. */
#ifndef TOOL_READERS_H
#define TOOL_READERS_H

#include "base/arguments.h"
#include "read/document.h"
#include "read/tree.h"

typedef struct ReadRequest {
    const char *level;  /* which of a file's levels; null for its only one */
    bool any_level;     /* take the first of several, instead of failing */
    int cell_w, cell_h; /* for a file that states none; 0 for 8 */
} ReadRequest;

/* A path of "-" is `standard_input`. */
Document *document_read(const char *path, const ReadRequest *request, Inputs *inputs,
                        FILE *standard_input);

/* Which of document->level_names the request means. */
size_t document_choose_level(Document *document, const ReadRequest *request);

void read_tiled(Document *document, Node map);
void read_text(Document *document, Buffer text);

#endif
