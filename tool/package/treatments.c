/* The treatments that change a line or two. */
#include <string.h>

#include "base/text.h"
#include "package/package.h"

static void add_with(Treated *file, const char *old, const char *new)
{
    const char *text = file->source->bytes.data, *at = strstr(text, old);
    if (!at) fail(IN_FILE(file->source->path), "this lacks \"%s\"", old);
    buffer_print(&file->bytes, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

void treat_config(Treated *file)
{
    add_with(file, "\n#endif\n", "\n#endif\n#include \"thud/options.h\"\n");
}

void treat_option(Treated *file)
{
    Source changed = *file->source;
    Strings options = split(file->argument, ",");
    for (size_t i = 0; i < options.count; i++) {
        const char *line = text_format("#define %s 1", options.items[i]);
        Treated step = {.source = &changed};
        add_with(&step, text_format("/* %s */", line), line);
        changed.bytes = step.bytes;
    }
    file->bytes = changed.bytes;
}

/* The manual's other pages are not beside it, so [words](page) becomes words (docs/page). */
void treat_readme(Treated *file)
{
    const char *text = file->source->bytes.data;
    for (const char *middle; (middle = strstr(text, "]("));) {
        const char *open = middle;
        while (open > text && *open != '[') open--;
        buffer_print(&file->bytes, "%.*s%.*s (docs/", (int)(open - text), text,
                     (int)(middle - open - 1), open + 1);
        text = middle + 2;
    }
    buffer_print(&file->bytes, "%s", text);
    file->name = "README.md";
}

void treat_forward(Treated *file)
{
    buffer_print(&file->bytes, "#include \"%s\"\n", file->argument);
}
