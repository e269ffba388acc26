#include "package/page.h"

#include <string.h>

#include "base/files.h"
#include "base/text.h"
#include "package/sources.h"

static const Source *part(const Sources *sources, const char *name)
{
    const Source *source = source_find(sources, text_format("playground/page/%s", name));
    if (!source) fail(IN_FILE("playground/page/index.html"), "there is no %s", name);
    return source;
}

/* A page that is opened from a file cannot import, so its modules become one. */
static void add_module(Buffer *page, const Source *module)
{
    Strings lines = source_lines(module);
    bool importing = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (importing || !strncmp(line, "import ", strlen("import "))) {
            importing = !*line || line[strlen(line) - 1] != ';';
            continue;
        }
        size_t export = strncmp(line, "export ", strlen("export ")) ? 0 : strlen("export ");
        buffer_print(page, "%s\n", line + export);
    }
}

const char *playground_page(void)
{
    Sources sources = sources_load();
    Strings lines = source_lines(part(&sources, "index.html"));
    Buffer page = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (strstr(line, "<link href=\"") && strstr(line, ".css\"")) {
            const Source *style = part(&sources, split(line, "\"").items[1]);
            buffer_print(&page, "<style>\n%s</style>\n", style->bytes.data);
        } else if (strstr(line, "<script src=\"") && strstr(line, ".wasm\"")) {
            const char *name = split(line, "\"").items[1];
            const Source *engine = source_find(&sources, text_format("playground/%s", name));
            if (!engine) return NULL;
            buffer_print(&page, "<script id=\"%s-engine\" type=\"text/plain\">\n",
                         path_without_extension(name));
            buffer_add_base64(&page, engine->bytes.data, engine->bytes.size);
            buffer_print(&page, "\n</script>\n");
        } else if (strstr(line, "<!-- modules: ") || strstr(line, "<!-- worker: ")) {
            Strings words = split(line, " ");
            buffer_print(&page, "<script %s>\n",
                         strstr(line, "worker: ") ? "id=\"worker\" type=\"text/plain\""
                                                  : "type=\"module\"");
            for (size_t word = 2; word + 1 < words.count; word++)
                add_module(&page, part(&sources, text_format("%s.js", words.items[word])));
            buffer_print(&page, "</script>\n");
        } else {
            buffer_print(&page, "%s\n", line);
        }
    }
    return page.data;
}
