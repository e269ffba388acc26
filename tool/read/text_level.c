/* Text levels: one character a cell, after an optional header. docs/formats.md has the grammar. */
#include <string.h>

#include "base/text.h"
#include "read/readers.h"

typedef struct Row {
    const char *text;
    size_t length, indent;
    Place place;
} Row;

typedef struct TextLevel {
    Document *document;
    LIST(Row) rows;
    Objects objects;
    bool has_header;
} TextLevel;

static void read_cell_size(TextLevel *level, Strings words, Place place)
{
    Document *document = level->document;
    parse_size(place, "cell", words.items[1], LIMIT_TILE_PIXELS, &document->cell_w,
               &document->cell_h);
    document->states_cell_size = true;
}

static void read_edges(TextLevel *level, Strings words, Place place)
{
    Buffer edges = {0};
    for (size_t i = 1; i < words.count; i++) buffer_print(&edges, "%s ", words.items[i]);
    property_set(&level->document->properties, "edges", edges.data);
    level->document->properties_place = place;
}

static void read_kind(TextLevel *level, Strings words, Place place)
{
    const char *symbol = words.items[1];
    if (symbol[1] || *symbol <= ' ' || *symbol > '~')
        fail(place, "a kind's character must be one printable ASCII character, not \"%s\"", symbol);
    kind_define(&level->document->kinds, words.items[2], trait_parse(words.items[3], place),
                *symbol, place);
}

static double read_pixels(const char *text, Place place)
{
    int64_t pixels;
    if (!parse_integer(text, 10, &pixels) || pixels < -LIMIT_COORDINATE ||
        pixels > LIMIT_COORDINATE)
        fail(place, "an object's place and size are whole numbers of pixels, not \"%s\"", text);
    return (double)pixels;
}

static void read_object(TextLevel *level, Strings words, Place place)
{
    enum { SIZE, FLIP, ARG0, ARG1 };
    static const char *const keys[] = {"size", "flip", "arg0", "arg1"};
    static const char *const flips[] = {"none", "x", "y", "xy"};
    Object *object = objects_add(level->document, &level->objects, place);
    object->class_name = words.items[1];
    object->form = FORM_POINT;
    object->is_sprite = true;
    object->x = read_pixels(words.items[2], place);
    object->y = read_pixels(words.items[3], place);
    for (size_t i = 4; i < words.count; i++) {
        const char *value;
        size_t key = CHOOSE(place, "setting", split_pair(words.items[i], '=', &value), keys);
        if (!value) fail(place, "\"%s\" needs a value, after '='", keys[key]);
        if (key == SIZE) {
            const char *height, *width = split_pair(upper_case(value), 'X', &height);
            object->form = FORM_RECTANGLE;
            object->w = read_pixels(width, place);
            object->h = read_pixels(height ? height : width, place);
            if (object->w < 0 || object->h < 0) fail(place, "an object has a negative size");
        } else if (key == FLIP) {
            object->flips = (unsigned)CHOOSE(place, "flip", value, flips);
        } else {
            property_set(&object->properties, keys[key], value);
        }
    }
}

static void read_header(TextLevel *level, char **text, Place *place)
{
    static const struct {
        const char *name;
        size_t least, most; /* words */
        const char *example;
        void (*read)(TextLevel *level, Strings words, Place place);
    } lines[] = {{"cell", 2, 2, "cell 16x16", read_cell_size},
                 {"edges", 2, 6, "edges bottom=open", read_edges},
                 {"kind", 4, 4, "kind m mud solid+user1", read_kind},
                 {"object", 4, 8, "object bat 16 24 size=8x8 arg0=3", read_object},
                 {"rows", 1, 1, "rows", NULL}};
    for (const char *line; (line = next_line(text, place));) {
        Strings words = split(line, " \t");
        if (!words.count || *words.items[0] == ';') continue;
        size_t row = CHOOSE(*place, "header line", words.items[0], lines);
        if (words.count < lines[row].least || words.count > lines[row].most)
            fail(*place, "this line should look like \"%s\"", lines[row].example);
        if (!lines[row].read) return;
        lines[row].read(level, words, *place);
    }
    fail(*place, "the header should end with a line that says \"rows\"");
}

bool text_has_header(const Buffer *text)
{
    const char *start = text->data + strspn(text->data, " \t\r\n");
    size_t length = strcspn(start, " \t\r\n");
    return length == strlen("thud-level") && same_name(text_copy(start, length), "thud-level");
}

static void check_version(const char *line, Place place)
{
    Strings words = split(line, " \t");
    if (words.count != 2) fail(place, "this line should look like \"thud-level 1\"");
    if (strcmp(words.items[1], "1") != 0)
        fail(place, "this is version %s of the text format, and this thud reads version 1",
             words.items[1]);
}

/* Rows are compared with the commonest width, so that the odd one out is the one blamed. */
static size_t usual_width(const TextLevel *level)
{
    size_t width = 0, lead = 0;
    for (size_t i = level->rows.count; i--;) {
        if (!lead) width = level->rows.items[i].length;
        lead = level->rows.items[i].length == width ? lead + 1 : lead - 1;
    }
    return lead ? width : level->rows.items[0].length;
}

/* Words, and not a row with a slip in it: several different letters, and little else but spaces. */
static bool is_title(const Row *row, const int16_t *kinds)
{
    bool seen[256] = {0}, has_stranger = false;
    size_t wordlike = 0, different = 0;
    for (size_t i = 0; i < row->length; i++) {
        uint8_t symbol = (uint8_t)row->text[i];
        bool is_letter = symbol >= 0x80 || ((symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z');
        wordlike += is_letter || symbol == ' ';
        different += is_letter && !seen[symbol];
        seen[symbol] = true;
        has_stranger |= kinds[symbol] == KIND_NONE;
    }
    return has_stranger && different >= 3 && wordlike * 2 >= row->length;
}

static void drop_titles(TextLevel *level, const int16_t *kinds)
{
    for (; level->rows.count > 1 && is_title(level->rows.items, kinds); level->rows.count--) {
        const Row *title = level->rows.items++;
        note(title->place, "assumed that \"%.60s\" is a title", title->text);
    }
}

static void read_rows(TextLevel *level)
{
    Document *document = level->document;
    int16_t kinds[256];
    memset(kinds, KIND_NONE, sizeof kinds);
    for (int i = 0; i < document->kinds.count; i++)
        kinds[(uint8_t)document->kinds.items[i].symbol] = (int16_t)i;
    if (!level->has_header) drop_titles(level, kinds);

    size_t width = usual_width(level);
    uint32_t *cell = document_add_grid(document, (int64_t)width, (int64_t)level->rows.count, 0,
                                       level->rows.items[0].place)
                         ->cells;
    for (size_t i = 0; i < level->rows.count; i++) {
        const Row *row = &level->rows.items[i];
        for (size_t col = 0; col < row->length; col++) {
            const char *at = row->text + col, *end = at;
            if (kinds[(uint8_t)*at] != KIND_NONE) continue;
            utf8_next(&end);
            fail(row->place,
                 "'%.*s' at character %zu is no kind of cell: '.' is empty, '#' is solid, "
                 "and `thud kinds` lists the rest",
                 (int)(end - at), at, col + 1);
        }
        if (row->indent != level->rows.items[0].indent)
            fail(row->place, "this row is not indented as the first is; a space is not a cell, and "
                             "'.' is an empty one");
        if (row->length != width)
            fail(row->place, "this row has %zu cell%s, where the others have %zu", row->length,
                 plural(row->length), width);
        for (size_t col = 0; col < width; col++) *cell++ = (uint32_t)kinds[(uint8_t)row->text[col]];
    }
    for (int i = 1; i < document->kinds.count; i++)
        tileset_add_tile(document->tilesets.items, (uint32_t)i, document->kinds.items[i].name)
            ->kind = i;
}

void read_text(Document *document, Buffer text)
{
    TextLevel level = {.document = document};
    Place place = IN_FILE(document->path);
    bool awaits_header = level.has_header = text_has_header(&text);
    document->format = "text level";
    document->spells_kinds = true;
    for (char *line; (line = next_line(&text.data, &place));) {
        size_t indent = strspn(line, " \t");
        line = trim(line);
        if (!*line) continue;
        if (awaits_header) {
            awaits_header = false;
            check_version(line, place);
            read_header(&level, &text.data, &place);
        } else if (level.rows.count > LIMIT_SIDE) {
            fail(place, "there are more than the limit of %d rows", LIMIT_SIDE);
        } else {
            *PUSH(level.rows) = (Row){line, strlen(line), indent, place};
        }
    }
    if (!level.rows.count)
        fail((Place){document->path, place.line ? place.line : 1}, "there are no rows of cells");
    read_rows(&level);
    if (level.objects.count)
        document_add_layer(document, LAYER_OBJECTS, "objects", place)->objects = level.objects;
}
