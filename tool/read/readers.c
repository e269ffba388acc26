#include "read/readers.h"

#include <string.h>

#include "base/text.h"
#include "picture/image.h"
#include "read/map_builder.h"

static bool is_level_named(const char *level, const char *name, int looseness)
{
    const char *slash = strrchr(level, '/');
    const char *part = slash && looseness % 2 ? slash + 1 : level;
    return looseness < 2 ? !strcmp(part, name) : same_name(part, name);
}

static _Noreturn void fail_with_levels(const Document *document, const char *cause)
{
    Buffer text = {0};
    for (size_t i = 0; i < document->level_names.count; i++)
        buffer_print(&text, "\n  --level %s", shell_word(document->level_names.items[i]));
    fail(IN_FILE(document->path), "%s. Choose with:%s", cause, text.data);
}

/* The closest spelling wins: "world/level" before "level", and exact before any letter case. */
static size_t find_level(const Document *document, const char *name)
{
    const Strings *names = &document->level_names;
    int64_t number;
    for (int looseness = 0; looseness < 4; looseness++) {
        size_t found = 0, count = 0;
        for (size_t i = 0; i < names->count; i++) {
            if (!is_level_named(names->items[i], name, looseness)) continue;
            found = i;
            count++;
        }
        if (count == 1) return found;
        if (count)
            fail_with_levels(
                document,
                text_format("more than one level is named \"%s\" (#1 is the first, and so on)",
                            name));
    }
    if (*name == '#' && parse_integer(name + 1, 10, &number) && number >= 1 &&
        (size_t)number <= names->count)
        return (size_t)number - 1;
    fail_with_levels(document, text_format("there is no level \"%s\"", name));
}

size_t document_choose_level(Document *document, const ReadRequest *request)
{
    size_t count = document->level_names.count;
    if (!count) fail((Place){document->path, 1}, "it holds no levels");
    if (!request->level && !request->any_level && count > 1)
        fail_with_levels(document, text_format("it holds %zu levels", count));
    size_t chosen = request->level ? find_level(document, request->level) : 0;
    document->level_name = document->level_names.items[chosen];
    return chosen;
}

static void read_tree(Document *document, Node root, const ReadRequest *request)
{
    /* The first key that a file has says what it is. */
    static const struct {
        const char *key;
        void (*read)(Document *document, Node root, const ReadRequest *request);
    } readers[] = {{"_resourceType", read_gb_studio_scene},
                   {"collisions", read_gb_studio_scene},
                   {"scenes", read_gb_studio_project},
                   {"layerInstances", read_ldtk_level},
                   {"levels", read_ldtk_project},
                   {"worlds", read_ldtk_project},
                   {"tilewidth", read_tiled},
                   {"orientation", read_tiled},
                   {"\txml", read_tiled}};
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (!value_member(root.json, readers[i].key)) continue;
        document->tree = allocate(1, sizeof *document->tree);
        *document->tree = root;
        readers[i].read(document, root, request);
        return;
    }
    if (value_member(root.json, "maps") || value_member(root.json, "object"))
        fail(root.place, "this is a Tiled world or template, not a map: give a map, or give "
                         "a .world to `thud world`");
    if (value_member(root.json, "ogmoVersion"))
        fail(root.place, "this is from Ogmo, which thud does not read: export the level as a PNG "
                         "and give --block, or redraw it in Tiled or LDtk");
    fail(root.place, "this JSON is not a Tiled map, an LDtk project or a GB Studio scene");
}

static void check_is_text(const Buffer *bytes, const char *path)
{
    const char *zero = memchr(bytes->data, 0, bytes->size);
    Place place = {path, 1};
    if (!bytes->data[strspn(bytes->data, " \t\r\n")] && !zero) fail(place, "the file is empty");
    if (!zero) return;
    if (!strncmp(bytes->data, "THUD", 4))
        fail(IN_FILE(path), "this is thud's own output: give the level that it was made from");
    if (!strncmp(bytes->data, "PK\3\4", 4))
        fail(IN_FILE(path), "this is a zip file or a workbook: unpack it, or save it as CSV");
    if (zero < bytes->data + 2)
        fail(place, "this is not text, or is UTF-16 with no byte-order mark: save it as UTF-8");
    for (const char *at = bytes->data; at < zero; at++) place.line += *at == '\n';
    fail(place, "there is a zero byte here, so this is neither text nor a PNG");
}

/* JSON or TMX behind a comment has enough commas and numbers to pass for CSV. */
static bool holds_tree(const Buffer *text)
{
    return (strchr(text->data, '{') && strstr(text->data, "\":")) || strstr(text->data, "<map ");
}

/* What people will try, and what to give instead. */
static void refuse_other_editors(const Buffer *bytes, const char *path)
{
    const char *extension = path_extension(path);
    if (bytes->size > 6 && !memcmp(bytes->data + 4, "\xE0\xA5", 2))
        fail(IN_FILE(path), "this is an Aseprite file, which thud does not read: export the "
                            "collision layer as a PNG, and give --block with the size of a tile");
    if (!strncmp(bytes->data, "NSTssTXT", 8) ||
        (name_among(extension, ".nss .nam") && memchr(bytes->data, 0, bytes->size)))
        fail(IN_FILE(path),
             "this is from NEXXT or NES Screen Tool, which thud does not read: export the map as "
             "an image and give it as a PNG with --block 8x8, or give its tile numbers as CSV");
    if (gbr_recognised(bytes) && same_letters(extension, ".gbm"))
        fail(IN_FILE(path), "this is from an early Map Builder: open and save it in a later one");
    if (gbr_recognised(bytes))
        fail(IN_FILE(path),
             "these are Game Boy Tile Designer's tiles: give the .gbm map that uses them");
}

static void refuse_our_other_files(const char *text, const char *path)
{
    static const char *const files[][2] = {
        {"thud-settings ", "a settings file, not a level: give it with --settings"},
        {"thud-replay ", "a replay, not a level: `make demo` and the playground play those"},
        {"thud-art ", "a kit's art, not a level: give it with --kit"}};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (!strncmp(text, files[i][0], strlen(files[i][0])))
            fail((Place){path, 1}, "this is %s", files[i][1]);
}

/* Content decides, and the name only turns a puzzling error into a plain one. */
static void read_any(Document *document, Buffer bytes, const ReadRequest *request)
{
    const char *path = document->path, *extension = path_extension(path);
    if (png_recognised(&bytes)) {
        read_colours(document, bytes, request);
        return;
    }
    if (gbm_recognised(&bytes)) {
        read_gbm(document, bytes);
        return;
    }
    refuse_other_editors(&bytes, path);
    if (!strncmp(bytes.data, "\x89P", 2))
        fail(IN_FILE(path), "this PNG is damaged or truncated at its start");
    text_decode(&bytes, path);
    check_is_text(&bytes, path);
    refuse_our_other_files(bytes.data, path);
    char first = bytes.data[strspn(bytes.data, " \t\r\n")];
    if (tree_recognised(&bytes) || (first == '<' && name_among(extension, ".tmx .xml")))
        read_tree(document, tree_parse(bytes, path), request);
    else if (!strncmp(bytes.data, "version https://git-lfs", 23))
        fail((Place){path, 1}, "this is a Git LFS pointer, not the level: run `git lfs pull`");
    else if (!text_has_header(&bytes) && holds_tree(&bytes))
        fail((Place){path, 1}, "something comes before the level's opening { or <: remove it");
    else if (!text_has_header(&bytes) && csv_recognised(&bytes, path))
        read_csv(document, bytes);
    else if (name_among(extension, ".tmx .tmj .json .ldtk .ldtkl .gbsres .gbsproj .png") &&
             bytes.data[strspn(bytes.data, ".#=^H/\\\r\n")] && !text_has_header(&bytes))
        fail((Place){path, 1}, "this does not start as a %s file does", extension);
    else
        read_text(document, bytes);
}

static Document *new_document(const char *path, const ReadRequest *request, Inputs *inputs)
{
    Document *document = allocate(1, sizeof *document);
    document->path = path;
    document->level_name = "";
    document->shrink = 1;
    document->properties_place = IN_FILE(path);
    document->inputs = inputs;
    document->cell_w = request->cell_w ? request->cell_w : 8;
    document->cell_h = request->cell_h ? request->cell_h : 8;
    kinds_init(&document->kinds);
    report_working_on(path);
    return document;
}

static void survey_layers(Document *document)
{
    for (size_t i = 0; i < document->layers.count; i++)
        layer_survey(document, &document->layers.items[i]);

    /* A lone grid with one value in it can mean only one thing. */
    Layer *layer = document->layers.items;
    if (document->layers.count == 1 && layer->uses.count && !document->states_cell_size) {
        size_t values = 0;
        for (size_t i = 0; i < layer->uses.count; i++)
            values +=
                document_tile(document, layer->uses.items[i].cell).tile->kind != THUD_KIND_EMPTY;
        layer->is_data = values == 1;
    }
}

Document *document_read(const char *path, const ReadRequest *request, Inputs *inputs,
                        FILE *standard_input)
{
    bool piped = !strcmp(path, "-");
    Document *document = new_document(piped ? "standard input" : path, request, inputs);
    read_any(document,
             piped ? stream_read(standard_input, document->path)
                   : file_read(inputs, path, COMMAND_LINE),
             request);
    if (request->level && !document->level_names.count)
        warn(IN_FILE(document->path), "--level has no effect on a %s, which is one level",
             document->format);
    survey_layers(document);
    return document;
}

Document *document_read_sibling(const Document *first, const ReadRequest *request)
{
    Document *document = new_document(first->path, request, first->inputs);
    read_tree(document, *first->tree, request);
    survey_layers(document);
    return document;
}
