/* Text: bare rows, a whole text level, and make's dependencies. */
#include <string.h>

#include "base/text.h"
#include "write/writers.h"

static void finish_with_rows(Writing *writing, Buffer text)
{
    const Level *level = writing->level;
    const uint8_t *kind = level->grid.kinds;
    char *line = allocate((size_t)level->grid.cols + 1, 1);
    line[level->grid.cols] = '\n';
    for (int row = 0; row < level->grid.rows; row++) {
        for (int col = 0; col < level->grid.cols; col++, kind++) {
            line[col] = level->kinds.items[*kind].symbol;
            if (!line[col])
                fail(IN_FILE(level->document->path),
                     "\"%s\" is past the limit of kinds that text has "
                     "characters for",
                     level->kinds.items[*kind].name);
        }
        buffer_add(&text, line, (size_t)level->grid.cols + 1);
    }
    output_add(&writing->outputs, writing->path, text);
    if (output_is_file(writing->path))
        writing->summary =
            text_format("%zu bytes: %dx%d cells", text.size, level->grid.cols, level->grid.rows);
}

void write_rows(Writing *writing)
{
    finish_with_rows(writing, (Buffer){0});
}

static const char *one_word(const char *name)
{
    char *word = text_format("%s", *name ? name : "unnamed");
    for (char *at = word; *at; at++)
        if ((unsigned char)*at <= ' ' || *at == ',' || *at == ';') *at = '_';
    return word;
}

static void print_object(Buffer *text, const Level *level, const Spawn *spawn)
{
    buffer_print(text, "object %s %d %d", one_word(level->type_names[spawn->type]), spawn->x,
                 spawn->y);
    if (spawn->w || spawn->h) buffer_print(text, " size=%dx%d", spawn->w, spawn->h);
    if (spawn->flips)
        buffer_print(text, " flip=%s%s", spawn->flips & FLIP_X ? "x" : "",
                     spawn->flips & FLIP_Y ? "y" : "");
    for (int i = 0; i < 2; i++)
        if (spawn->args[i]) buffer_print(text, " arg%d=%d", i, spawn->args[i]);
    buffer_add_byte(text, '\n');
}

void write_text_level(Writing *writing)
{
    const Level *level = writing->level;
    const char *edges = level_edges_spelling(level);
    Buffer text = {0};
    level_list_spawns(writing->level, writing->run);
    warn_of_lost_fields(writing);
    buffer_print(&text, "thud-level 1\ncell %dx%d\n", level->cell_w, level->cell_h);
    if (*edges) buffer_print(&text, "edges %s\n", edges);
    for (int i = 0; i < level->kinds.count; i++) {
        const Kind *kind = &level->kinds.items[i];
        if (kind->symbol && !kind_is_standard(&level->kinds, i))
            buffer_print(&text, "kind %c %s %s\n", kind->symbol, one_word(kind->name),
                         trait_spelling(kind->trait));
    }
    for (size_t i = 0; i < level->spawns.count; i++)
        print_object(&text, level, &level->spawns.items[i]);
    buffer_print(&text, "rows\n");
    finish_with_rows(writing, text);
}

void note_type_numbers(const Writing *writing)
{
    Buffer text = {0};
    int64_t number;
    if (option_value(writing->run, "types")) return;
    for (int type = 0; type < LIMIT_TYPES; type++) {
        const char *name = writing->level->type_names[type];
        if (name && !parse_integer(name, 10, &number))
            buffer_print(&text, "%s%s=%d", text.size ? "," : "", name, type);
    }
    if (text.size)
        note(IN_FILE(writing->level->document->path), "assumed --types %s", shell_word(text.data));
}

static void print_for_make(Buffer *text, const char *path)
{
    if (strpbrk(path, "\r\n\t;"))
        fail(IN_FILE(path), "make cannot spell this name, so no dependency file can be written");
    for (const char *at = path; *at; at++) {
        bool is_drive = at == path + 1 && *at == ':' && (at[1] == '/' || at[1] == '\\');
        if (*at == '$') buffer_add_byte(text, '$');
        if (strchr(" #:*?[", *at) && !is_drive) buffer_add_byte(text, '\\');
        if (*at == '=')
            buffer_print(text, "$(strip =)");
        else
            buffer_add(text, at, 1);
    }
}

void write_dependencies(Outputs *outputs, const Inputs *inputs, const char *path)
{
    Buffer text = {0};
    for (size_t i = 0; i < outputs->count; i++) {
        if (!strcmp(outputs->items[i].path, "-")) fail(COMMAND_LINE, "--depfile needs -o");
        if (i) buffer_add_byte(&text, ' ');
        print_for_make(&text, outputs->items[i].path);
    }
    buffer_add_byte(&text, ':');
    for (size_t i = 0; i < inputs->paths.count; i++) {
        buffer_add_byte(&text, ' ');
        print_for_make(&text, inputs->paths.items[i]);
    }
    buffer_add_byte(&text, '\n');
    /* An empty rule for each, so that make goes on when one is removed. */
    for (size_t i = 0; i < inputs->paths.count; i++) {
        print_for_make(&text, inputs->paths.items[i]);
        buffer_print(&text, ":\n");
    }
    output_add(outputs, path, text);
}
