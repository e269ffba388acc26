/* The whole library as one header. The sources become one translation unit, so each one's macros
 * are undefined after it, and a private name that an earlier one used gets a number. */
#include <string.h>
#include <thud/base.h>

#include "base/text.h"
#include "package/package.h"

#define WORD_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

typedef struct Joiner {
    const Sources *sources;
    Strings printed;  /* the headers that are read only once, and have been */
    Strings declared; /* each private name, once for each source that has it */
    Strings lines;    /* gathered, and not yet written */
    Buffer *out;
} Joiner;

static size_t count_of(const Strings *words, const char *word)
{
    size_t count = 0;
    for (size_t i = 0; i < words->count; i++) count += !strcmp(words->items[i], word);
    return count;
}

static bool starts(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

/* A header with no guard is a part of each source that includes it. So is a kernel's, which must
 * stay inside that source's #if. */
static bool is_read_once(const Source *source, const Strings *lines)
{
    for (size_t i = 1; path_fits(source->path, "src/*/*.h") && i < lines->count; i++)
        if (starts(lines->items[i - 1], "#ifndef THUD_") && starts(lines->items[i], "#define ") &&
            path_fits(lines->items[i], "*_H") &&
            !strcmp(lines->items[i - 1] + strlen("#ifndef"), lines->items[i] + strlen("#define")))
            return true;
    return starts(source->path, "include/");
}

static bool is_compiled(const Source *source)
{
    return path_fits(source->path, "src/*/*.c") || path_fits(source->path, "src/cpu/arm7/*/*.c");
}

static const Source *included(const Joiner *joiner, const Source *from, const char *line)
{
    static const char *const folders[] = {"src/*/", "src/cpu/arm7/*/", "include/"};
    const char *name = split(line, "\"").items[1];
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const Source *source = source_find(joiner->sources, text_format("%s%s", folders[i], name));
        if (source) return source;
    }
    fail(IN_FILE(from->path), "there is no %s", name);
}

static void gather(Joiner *joiner, const Source *source)
{
    if (count_of(&joiner->printed, source->path)) return;
    Strings lines = source_lines(source);
    if (is_read_once(source, &lines)) *PUSH(joiner->printed) = source->path;
    for (size_t i = 0; i < lines.count; i++) {
        if (starts(lines.items[i], "#include \""))
            gather(joiner, included(joiner, source, lines.items[i]));
        else
            *PUSH(joiner->lines) = lines.items[i];
    }
}

/* The headers that several sources read. Any other may use its one source's private names, and so
 * is written with that source. */
static void gather_shared(Joiner *joiner)
{
    const Source *first = joiner->sources->items, *end = first + joiner->sources->count;
    Strings reached = {0};
    for (const Source *source = first; source < end; source++) {
        if (!is_compiled(source)) continue;
        Joiner trial = {.sources = joiner->sources};
        for (size_t i = 0; i < joiner->printed.count; i++)
            *PUSH(trial.printed) = joiner->printed.items[i];
        gather(&trial, source);
        for (size_t i = joiner->printed.count; i < trial.printed.count; i++)
            *PUSH(reached) = trial.printed.items[i];
    }
    for (const Source *source = first; source < end; source++)
        if (count_of(&reached, source->path) > 1) gather(joiner, source);
}

/* The static or type that a line declares, or null. */
static const char *declared_by(const char *line)
{
    bool ends_type = line[0] == '}' && strspn(line + 1 + strspn(line + 1, " "), WORD_LETTERS);
    bool is_static = starts(line, "static ") || starts(line, "INLINE ") ||
                     starts(line, "PRIVATE ") || starts(line, "THUD_LOCAL ");
    if (!ends_type && !is_static && !starts(line, "typedef ")) return NULL;
    size_t end = strcspn(line, "[({;=");
    while (end && line[end - 1] == ' ') end--;
    size_t start = end;
    while (start && strchr(WORD_LETTERS, line[start - 1])) start--;
    const char *name = text_copy(line + start, end - start);
    bool is_keyword = !strcmp(name, "struct") || !strcmp(name, "enum") || !strcmp(name, "union");
    return *name && !is_keyword ? name : NULL;
}

static void write_renamed(const Joiner *joiner, const char *line, const Strings *clashes)
{
    for (const char *at = line; *at;) {
        size_t length = strspn(at, WORD_LETTERS);
        buffer_add(joiner->out, at, length ? length : 1);
        bool is_member = at > line && (at[-1] == '.' || (at > line + 1 && starts(at - 2, "->")));
        for (size_t i = 0; !is_member && i < clashes->count; i++)
            if (strlen(clashes->items[i]) == length && starts(at, clashes->items[i]))
                buffer_print(joiner->out, "_%zu", count_of(&joiner->declared, clashes->items[i]));
        at += length ? length : 1;
    }
    buffer_add_byte(joiner->out, '\n');
}

static void flush(Joiner *joiner, bool is_private)
{
    Strings own = {0}, clashes = {0}, macros = {0};
    for (size_t i = 0; i < joiner->lines.count; i++) {
        const char *line = joiner->lines.items[i], *name = declared_by(line);
        if (name && !count_of(&own, name)) {
            if (is_private && count_of(&joiner->declared, name)) *PUSH(clashes) = name;
            *PUSH(own) = name;
            *PUSH(joiner->declared) = name;
        }
        name = is_private && starts(line, "#define ") ? split(line, " (").items[1] : NULL;
        if (name && !count_of(&macros, name)) *PUSH(macros) = name;
    }
    for (size_t i = 0; i < joiner->lines.count; i++)
        write_renamed(joiner, joiner->lines.items[i], &clashes);
    for (size_t i = 0; i < macros.count; i++)
        buffer_print(joiner->out, "#undef %s\n", macros.items[i]);
    joiner->lines.count = 0;
}

void treat_single_header(Treated *file)
{
    const Source *first = file->sources->items, *end = first + file->sources->count;
    Joiner joiner = {.sources = file->sources, .out = &file->bytes};
    buffer_print(joiner.out,
                 "/* Thud " THUD_VERSION
                 " in one header. In one C file that holds nothing else, write\n"
                 " *\n *     #define THUD_IMPLEMENTATION\n *     #include \"thud.h\"\n *\n"
                 " * Options must be the same wherever it is included. Of the kernels it has the "
                 "GBA's.\n *\n");
    Strings licence = source_lines(source_find(file->sources, "LICENSE"));
    for (size_t i = 0; i < licence.count; i++)
        buffer_print(joiner.out, " *%s%s\n", *licence.items[i] ? " " : "", licence.items[i]);
    buffer_print(joiner.out, " */\n#if !defined(THUD_KERNELS) && !defined(__arm__)\n"
                             "#define THUD_KERNELS 0\n#endif\n");
    gather(&joiner, file->source);
    flush(&joiner, false);

    buffer_print(joiner.out, "\n#if defined(THUD_IMPLEMENTATION) && !defined(THUD_IMPLEMENTED)\n"
                             "#define THUD_IMPLEMENTED\n");
    gather_shared(&joiner);
    flush(&joiner, false);

    for (const Source *source = first; source < end; source++) {
        if (!is_compiled(source)) continue;
        buffer_print(joiner.out, "\n/* %s */\n", source->path);
        gather(&joiner, source);
        flush(&joiner, true);
    }
    buffer_print(joiner.out, "\n#endif\n");
}
