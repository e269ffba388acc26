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

/* OpenSNES's compiler makes statics global labels, which would clash with each other and a game's.
 */
void treat_prefixed(Treated *file)
{
    Strings lines = source_lines(file->source);
    Buffer macros = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (strncmp(lines.items[i], "static ", strlen("static ")) != 0) continue;
        Strings words = split(split(lines.items[i], "[(;=").items[0], " *");
        const char *name = words.items[words.count - 1];
        const char *macro =
            text_format("#define %s %s_%s\n", name, path_without_extension(file->name), name);
        if (!strstr(buffer_text(&macros), macro)) buffer_print(&macros, "%s", macro);
    }
    if (macros.size) buffer_print(&file->bytes, "#ifdef __OPENSNES__\n%s#endif\n\n", macros.data);
    buffer_add(&file->bytes, file->source->bytes.data, file->source->bytes.size);
}

/* cc900 does not look beside the including file, so every path starts from the game's src/. */
void treat_rooted(Treated *file)
{
    static const char start[] = "#include \"";
    Strings lines = source_lines(file->source);
    for (size_t i = 0; i < lines.count; i++) {
        if (strncmp(lines.items[i], "#include \"thud_", strlen("#include \"thud_")) != 0)
            buffer_print(&file->bytes, "%s\n", lines.items[i]);
        else
            buffer_print(&file->bytes, "%sthud/%s\n", start, lines.items[i] + strlen(start));
    }
}
