#include "read/readers.h"

#include <string.h>

#include "base/text.h"

static void read_tree(Document *document, Node root, const ReadRequest *request)
{
    (void)request;
    read_tiled(document, root);
}

Document *document_read(const char *path, const ReadRequest *request, Inputs *inputs,
                        FILE *standard_input)
{
    bool piped = !strcmp(path, "-");
    Document *document = allocate(1, sizeof *document);
    document->path = piped ? "standard input" : path;
    document->level_name = "";
    document->properties_place = IN_FILE(document->path);
    document->inputs = inputs;
    document->cell_w = request->cell_w ? request->cell_w : 8;
    document->cell_h = request->cell_h ? request->cell_h : 8;
    kinds_init(&document->kinds);
    report_working_on(document->path);

    Buffer bytes =
        piped ? stream_read(standard_input, document->path) : file_read(inputs, path, COMMAND_LINE);
    bool decoded = text_decode(&bytes, document->path);
    if (tree_recognised(&bytes))
        read_tree(document, tree_parse(bytes, document->path, decoded), request);
    else
        read_text(document, bytes);

    for (size_t i = 0; i < document->layers.count; i++)
        layer_survey(document, &document->layers.items[i]);
    return document;
}
