#include "package/sources.h"

#include <string.h>

#include "base/text.h"

static int by_path(const void *left, const void *right)
{
    return strcmp(((const Source *)left)->path, ((const Source *)right)->path);
}

Sources sources_load(void)
{
    Sources sources = {0};
    const unsigned char *bytes = embedded_bytes;
    for (const EmbeddedFile *file = embedded_index; file->path; bytes += file++->size) {
        Source *source = PUSH(sources);
        source->path = file->path;
        buffer_add(&source->bytes, bytes, file->size);
    }
    SORT(sources, by_path);
    return sources;
}

bool path_fits(const char *path, const char *pattern)
{
    const char *after_star = NULL, *retry = NULL;
    while (*path) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = path;
        } else if (*pattern == *path) {
            pattern++;
            path++;
        } else if (after_star && *retry != '/') {
            pattern = after_star;
            path = ++retry;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

const Source *source_find(const Sources *sources, const char *pattern)
{
    for (size_t i = 0; i < sources->count; i++)
        if (path_fits(sources->items[i].path, pattern)) return &sources->items[i];
    return NULL;
}

Strings source_lines(const Source *source)
{
    Strings lines = {0};
    Place place = IN_FILE(source->path);
    char *text = text_copy(source->bytes.data, source->bytes.size);
    for (const char *line; (line = next_line(&text, &place));) *PUSH(lines) = line;
    return lines;
}
