#include "bank/library.h"

#include <ctype.h>
#include <string.h>

#include "base/files.h"

static const char *const layers_by_heat[LAYER_COUNT] = {"objects", "move", "map",     "pairs",
                                                        "shapes",  "base", "bullets", "solids",
                                                        "control", "ray",  "world"};

int library_layer(const Sources *sources, const char *module)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const char *ending = text_format("%s/%s.c", layers_by_heat[layer], module);
        if (source_find(sources, text_format("src/%s", ending)) ||
            source_find(sources, text_format("src/cpu/sm83/%s", ending)))
            return layer;
    }
    return -1;
}

static bool is_word_letter(char letter)
{
    return letter == '_' || isalnum((unsigned char)letter);
}

static Declaration kind_of_call(const char *parameters)
{
    bool pointers = true, is_pointer = false;
    int commas = 0;
    for (const char *at = parameters; *at && *at != ';'; at++) {
        if (*at == '*') is_pointer = true;
        if (*at != ',') continue;
        commas++;
        pointers = pointers && is_pointer;
        is_pointer = false;
    }
    if (commas >= 2) return DECLARED_OTHER;
    return pointers && is_pointer ? DECLARED_POINTER_CALL : DECLARED_SHORT_CALL;
}

/* A declaration's line starts with its type, where a comment's or a macro's does not. */
static bool find_declaration(const char *text, const char *name, Declaration *found)
{
    size_t length = strlen(name);
    for (const char *at = text; (at = strstr(at, name)); at += length) {
        const char *line = at, *after = at + length;
        while (line > text && line[-1] != '\n') line--;
        if (!isalpha((unsigned char)*line) || is_word_letter(*after) ||
            (at > line && is_word_letter(at[-1])))
            continue;
        if (*after == '(') {
            *found = kind_of_call(after);
            return true;
        }
        if (!strncmp(line, "extern const ", strlen("extern const "))) {
            *found = DECLARED_TABLE;
            return true;
        }
    }
    return false;
}

Declaration library_declaration(const Sources *sources, const char *symbol)
{
    Declaration found = DECLARED_OTHER;
    for (size_t i = 0; *symbol == '_' && i < sources->count; i++)
        if (!strcmp(path_extension(sources->items[i].path), ".h") &&
            find_declaration(sources->items[i].bytes.data, symbol + 1, &found))
            break;
    return found;
}
