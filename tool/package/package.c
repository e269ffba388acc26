#include "package/package.h"

#include <errno.h>
#include <string.h>

#include "base/os.h"
#include "base/text.h"

#define CONTENTS "packages/contents.txt"

static void treat_copy(Treated *file)
{
    file->bytes = file->source->bytes;
}

static const struct {
    const char *name;
    void (*apply)(Treated *file);
} treatments[] = {
    {"copy", treat_copy},       {"config", treat_config},
    {"option", treat_option},   {"readme", treat_readme},
    {"forward", treat_forward}, {"prefixed", treat_prefixed},
    {"rooted", treat_rooted},   {"single-header", treat_single_header},
    {"wla", treat_wla},
};

static const char *joined(const char *folder, const char *name)
{
    return strcmp(name, ".") != 0 ? text_format("%s/%s", folder, name) : folder;
}

static void put_file(Outputs *files, const char *path, Buffer bytes)
{
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].path, path) != 0) continue;
        files->items[i].bytes = bytes;
        return;
    }
    output_add(files, path, bytes);
}

static bool is_chosen(const char *path, const Strings *words)
{
    bool chosen = false;
    for (size_t i = 2; i < words->count; i++) {
        bool excludes = *words->items[i] == '-';
        if (path_fits(path, words->items[i] + excludes)) chosen = !excludes;
    }
    return chosen;
}

static void add_files(Outputs *files, const Sources *sources, const char *folder,
                      const Strings *words, Place place)
{
    const char *argument, *name = split_pair(words->items[1], ':', &argument);
    size_t treatment = CHOOSE(place, "treatment", name, treatments);
    for (size_t i = 2; i < words->count; i++)
        if (*words->items[i] != '-' && !source_find(sources, words->items[i]))
            fail(place, "no file is %s", words->items[i]);
    for (const Source *source = sources->items; source < sources->items + sources->count;
         source++) {
        if (!is_chosen(source->path, words)) continue;
        Treated file = {sources, source, argument, path_name(source->path), {0}};
        treatments[treatment].apply(&file);
        put_file(files, joined(folder, file.name), file.bytes);
    }
}

static void add_section(Outputs *files, const Sources *sources, const char *name,
                        const char *folder)
{
    Strings lines = source_lines(source_find(sources, CONTENTS));
    const char *heading = text_format("[%s]", name);
    size_t at = 0;
    while (at < lines.count && strcmp(lines.items[at], heading) != 0) at++;
    if (at == lines.count) fail(IN_FILE(CONTENTS), "there is no %s", heading);

    while (++at < lines.count && *lines.items[at] != '[') {
        Place place = {CONTENTS, (long)at + 1};
        Strings words = split(lines.items[at], " ");
        if (!words.count || *words.items[0] == '#') continue;
        if (words.count < 3) fail(place, "a line is a folder, a treatment and files");
        const char *inner = joined(folder, words.items[0]);
        if (strcmp(words.items[1], "section") != 0) {
            add_files(files, sources, inner, &words, place);
            continue;
        }
        for (size_t i = 2; i < words.count; i++) add_section(files, sources, words.items[i], inner);
    }
}

Outputs package_files(const char *name, const char *folder)
{
    Outputs files = {0};
    Sources sources = sources_load();
    add_section(&files, &sources, name, folder);
    return files;
}

/* Makes the folders that lead to a file. If one cannot be made, takes back all in `made`. */
static void make_folders(const char *path, Strings *made)
{
    /* From the deepest up, because the start of a network path is no folder. */
    Strings missing = {0};
    for (size_t end = strlen(path) - 1; end > 0; end--) {
        if (!strchr(os_separators, path[end])) continue;
        const char *folder = text_copy(path, end);
        if (os_file_type(folder, NULL) == FILE_FOLDER) break;
        *PUSH(missing) = folder;
    }
    while (missing.count) {
        const char *folder = missing.items[--missing.count];
        if (os_file_type(folder, NULL) == FILE_FOLDER) continue;
        if (os_make_folder(folder)) {
            *PUSH(*made) = folder;
            continue;
        }
        const char *cause = strerror(errno);
        while (made->count) os_remove(made->items[--made->count]);
        fail(IN_FILE(folder), "cannot make this folder: %s", cause);
    }
}

void package_write(const Outputs *files, const Run *run)
{
    Strings made = {0};
    for (size_t i = 0; i < files->count; i++) make_folders(files->items[i].path, &made);
    outputs_commit(files, &run->inputs, run->out);
}
