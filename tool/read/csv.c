/* Tables of numbers or names: Tiled's CSV export, or what a spreadsheet saves. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "read/readers.h"

enum { LONGEST_FIELD = 96, NAME_SLOTS = 4096, MOST_NAMES = NAME_SLOTS / 4, FIRST_NAME = 1 << 27 };

typedef struct Line {
    const char *text;
    long number;
    size_t fields;     /* all of them, blank or not */
    size_t first, end; /* the span of those that are not blank */
    size_t filled, numbers;
    bool has_negative, has_empty_mark;
} Line;

typedef struct Csv {
    Document *document;
    char separator;
    LIST(Line) lines;
    bool is_tiled_export; /* -1 is empty, and 0 a tile */
    bool blank_is_empty, has_numbers;
    size_t first, end; /* the fields that are cells */
    const char *names[NAME_SLOTS];
} Csv;

/* Copies a field without its quotes and outer spaces. *at is null after the last. */
static void next_field(const Csv *csv, const char **at, char *field)
{
    const char *text = *at + strspn(*at, " ");
    size_t length = 0, kept = 0;
    for (bool quoted = false; *text && (quoted || *text != csv->separator); text++) {
        if (*text == '"' && !(quoted && text[1] == '"' && text++)) {
            quoted = !quoted;
        } else if (length < LONGEST_FIELD - 1 && (length || (*text != ' ' && *text != '\t'))) {
            field[length++] = *text;
            if (*text != ' ' && *text != '\t') kept = length;
        }
    }
    field[kept] = 0;
    *at = *text ? text + 1 : NULL;
}

/* Full-width digits and the typographer's minus, in place. */
static void make_ascii(char *field)
{
    const char *from = field;
    while (*from) {
        const char *start = from;
        uint32_t character = plain_form(utf8_next(&from));
        if (character == 0x2212) character = '-';
        if (character == '-' || (character >= '0' && character <= '9'))
            *field++ = (char)character;
        else
            while (start < from) *field++ = *start++;
    }
    *field = 0;
}

/* A spreadsheet may write 1 as 1.0 or 1,00. But 1,000 may be a thousand, so it is no number. */
static bool field_number(char *field, double *number)
{
    make_ascii(field);
    const char *digit = field + (*field == '-');
    int64_t whole = 0;
    for (; *digit >= '0' && *digit <= '9' && whole <= UINT32_MAX; digit++)
        whole = whole * 10 + (*digit - '0');
    *number = (double)(*field == '-' ? -whole : whole);
    if (!*digit) return digit > field && digit[-1] != '-';
    if (!strchr("0123456789+-", *field)) return false;
    if (whole && (*digit == ',' || *digit == '.') && strspn(digit + 1, "0123456789") == 3)
        return false;
    char decimal[LONGEST_FIELD];
    memcpy(decimal, field, strlen(field) + 1);
    if (*digit == ',') decimal[digit - field] = '.';
    return parse_decimal(decimal, number);
}

static Line survey_line(const Csv *csv, const char *text, long number)
{
    Line line = {.text = text, .number = number};
    char field[LONGEST_FIELD];
    for (; text; line.fields++) {
        double value;
        next_field(csv, &text, field);
        if (!*field) continue;
        if (!line.filled++) line.first = line.fields;
        line.end = line.fields + 1;
        bool is_number = field_number(field, &value);
        line.numbers += is_number;
        line.has_negative |= is_number && value < 0;
        line.has_empty_mark |= is_number ? value == 0 || value == -1 : !strcmp(field, ".");
    }
    return line;
}

/* The separator that the most lines have; a semicolon wins over the comma of a decimal. */
static char find_separator(const char *text, size_t *lines_with_it, size_t *line_count)
{
    static const char separators[] = "\t;,| ";
    size_t counts[sizeof separators] = {0}, best = 0;
    for (*line_count = 0; *(text += strspn(text, " \t\r\n")); ++*line_count) {
        size_t length = strcspn(text, "\r\n"), used = length;
        while (text[used - 1] == ' ' || text[used - 1] == '\t') used--;
        for (size_t i = 0; separators[i]; i++)
            counts[i] += memchr(text, separators[i], used) != NULL;
        text += length;
    }
    for (size_t i = 1; separators[i]; i++)
        if (counts[i] > counts[best] * (separators[i] == ' ' ? 4 : 1)) best = i;
    *lines_with_it = counts[best];
    return separators[best];
}

bool csv_recognised(const Buffer *text, const char *path)
{
    size_t separated, lines;
    char separator = find_separator(text->data, &separated, &lines);
    const char *last = text->data + text->size;
    while (last > text->data && strchr(" \t\r\n", last[-1])) last--;
    while (last > text->data && last[-1] != '\n' && last[-1] != '\r') last--;
    bool ends_in_numbers = *last && !last[strspn(last, "0123456789- \t\r\n")];
    if (name_among(path_extension(path), ".csv .tsv") && (separated || ends_in_numbers))
        return true;
    return separated * 2 >= lines && (separator != ' ' || ends_in_numbers);
}

/* A heading has no numbers, and no word twice or that names a kind. */
static bool is_heading(const Csv *csv, const Line *line, const Line *last)
{
    char field[LONGEST_FIELD], previous[LONGEST_FIELD] = "";
    size_t kinds = 0;
    if (line->filled * 2 <= last->filled && line->numbers < line->filled) return true;
    if (line->numbers) return false;
    for (const char *at = line->text; at;) {
        next_field(csv, &at, field);
        if (!*field) continue;
        if (!strcmp(field, previous)) return false;
        kinds += kind_find(&csv->document->kinds, field) != KIND_NONE ||
                 (!field[1] && strchr(".#=^", *field));
        memcpy(previous, field, sizeof field);
    }
    return !kinds && last->numbers;
}

static void drop_headings(Csv *csv)
{
    size_t start = 0, last = csv->lines.count;
    while (last && !csv->lines.items[last - 1].filled) last--;
    if (!last) fail((Place){csv->document->path, 1}, "there are no rows of cells");
    for (size_t i = 0; i + 1 < last; i++) {
        const Line *line = &csv->lines.items[i];
        if (!line->filled) continue;
        if (!is_heading(csv, line, &csv->lines.items[last - 1])) break;
        note((Place){csv->document->path, line->number}, "assumed that \"%.60s\" is a title",
             line->text);
        start = i + 1;
    }
    csv->lines.items += start;
    csv->lines.count -= start;
}

/* Where nothing else marks an empty cell, a blank does. Otherwise blank rows and outer columns are
 * a spreadsheet's margins. */
static void find_cells(Csv *csv)
{
    bool has_empty_mark = false, has_blanks = false;
    const Line *lines = csv->lines.items, *first = lines;
    while (!first->filled) first++;
    for (size_t i = 0; i < csv->lines.count; i++) {
        has_empty_mark |= lines[i].has_empty_mark;
        csv->has_numbers |= lines[i].numbers != 0;
        csv->is_tiled_export |= lines[i].has_negative;
        has_blanks |= !lines[i].filled || lines[i].first != first->first ||
                      lines[i].end != first->end ||
                      lines[i].filled != lines[i].end - lines[i].first;
    }
    csv->blank_is_empty = has_blanks && !has_empty_mark;

    /* Rows are compared with the commonest length, so that the odd one out is the one blamed. */
    size_t kept = 0, lead = 0;
    csv->first = csv->blank_is_empty ? 0 : SIZE_MAX;
    for (size_t i = 0; i < csv->lines.count; i++) {
        if (!lines[i].filled && !csv->blank_is_empty) continue;
        size_t end = csv->blank_is_empty ? lines[i].fields : lines[i].end;
        if (lines[i].first < csv->first) csv->first = lines[i].first;
        if (!lead) csv->end = end;
        lead = end == csv->end ? lead + 1 : lead - 1;
        csv->lines.items[kept++] = lines[i];
    }
    csv->lines.count = kept;
}

/* A word among numbers is more often a slip, or a formula's error, than a tile's name. */
static void check_name(const Csv *csv, const char *name, const Tile *tile, Place place)
{
    if (tile->kind != KIND_NONE || kind_find(&csv->document->kinds, name) != KIND_NONE) return;
    if (*name == '#' || !name[strspn(name, "0123456789()+-.,% ")] ||
        name_among(name, "nan n/a na inf infinity null"))
        fail(place, "\"%s\" is neither a plain whole number nor a name", name);
    if (csv->has_numbers)
        warn(place, "\"%s\" is not a number, and was read as a tile's name", name);
}

static uint32_t named_cell(Csv *csv, const char *name, Place place)
{
    Document *document = csv->document;
    Tileset *tileset = document->tilesets.items;
    uint32_t slot = 0;
    for (const char *at = name; *at; at++) slot = (slot * 33 + (uint8_t)*at) % NAME_SLOTS;
    while (csv->names[slot] && strcmp(csv->names[slot], name) != 0) slot = (slot + 1) % NAME_SLOTS;
    if (!csv->names[slot]) {
        if (tileset->tiles.count == MOST_NAMES)
            fail(place, "\"%s\" is past the limit of %d different names", name, MOST_NAMES);
        csv->names[slot] = text_format("%s", name);
        Tile *tile = tileset_add_tile(tileset, FIRST_NAME + slot, csv->names[slot]);
        for (int kind = 0; kind < document->kinds.count && !name[1]; kind++)
            if (document->kinds.items[kind].symbol == *name) tile->kind = kind;
        if (name_among(name, "empty air")) tile->kind = THUD_KIND_EMPTY;
        check_name(csv, name, tile, place);
    }
    return tileset->first + FIRST_NAME + slot;
}

static uint32_t read_cell(Csv *csv, char *field, size_t index, Place place)
{
    double number;
    if (!*field && !csv->blank_is_empty)
        fail(place, "field %zu is blank, where other cells are marked as empty: fill it in",
             index + 1);
    if (!*field || !strcmp(field, ".")) return 0;
    if (!field_number(field, &number)) return named_cell(csv, field, place);
    if (number == -1) return 0;
    bool is_whole = number == floor(number) && number >= INT32_MIN && number <= UINT32_MAX;
    uint32_t cell = is_whole ? (uint32_t)(int64_t)number : CELL_NUMBER;
    if ((cell & CELL_NUMBER) >= FIRST_NAME - 1)
        fail(place, "field %zu is %s, which is neither a tile's number nor -1", index + 1, field);
    return cell + csv->is_tiled_export;
}

static void read_row(Csv *csv, const Line *line, uint32_t *cells)
{
    Place place = {csv->document->path, line->number};
    size_t end = csv->blank_is_empty || line->fields < csv->end ? line->fields : line->end;
    char field[LONGEST_FIELD];
    if (end > csv->end || line->fields < csv->end)
        fail(place, "this row has %zu field%s, where the others have %zu", end, plural(end),
             csv->end);
    const char *at = line->text;
    for (size_t i = 0; i < csv->end; i++) {
        next_field(csv, &at, field);
        if (i >= csv->first) *cells++ = read_cell(csv, field, i, place);
    }
}

/* Column numbers are as good as cells, so this can only be pointed out. */
static void remark_on_counting(const Csv *csv, const Chunk *chunk)
{
    for (int col = 1; col < chunk->cols; col++)
        if (chunk->cells[col] != chunk->cells[0] + (uint32_t)col) return;
    if (chunk->cols > 3 && chunk->cells[0] <= 2)
        warn((Place){csv->document->path, csv->lines.items[0].number},
             "this row counts upward like column numbers, and was read as cells: remove it if it "
             "is a heading");
}

void read_csv(Document *document, Buffer text)
{
    Csv *csv = allocate(1, sizeof *csv);
    Place place = IN_FILE(document->path);
    char *rest = text.data;
    size_t separated, line_count, cells = 0;
    csv->document = document;
    csv->separator = find_separator(rest, &separated, &line_count);
    document->format = "CSV";
    for (char *line; (line = next_line(&rest, &place));) {
        if (!line[strspn(line, csv->separator == '\t' ? " " : " \t")]) continue;
        if (!strncmp(line, "```", 3)) continue;
        size_t quotes = 0;
        for (const char *at = line; (at = strchr(at, '"')); at++) quotes++;
        if (quotes % 2) fail(place, "a quote is not closed, and a cell cannot span lines");
        if (!csv->lines.count && strlen(line) == 5 && !strncmp(line, "sep=", 4)) {
            csv->separator = line[4];
            continue;
        }
        if (csv->lines.count > 2 * (size_t)LIMIT_SIDE)
            fail(place, "there are more than the limit of %d rows", LIMIT_SIDE);
        Line surveyed = survey_line(csv, line, place.line);
        *PUSH(csv->lines) = surveyed;
        /* This stops early at what is plainly too big; the exact check comes with the grid. */
        if ((cells += surveyed.numbers) > LIMIT_CELLS + LIMIT_SIDE)
            fail(place, "the table is too big: the limit is %d cells", LIMIT_CELLS);
    }
    drop_headings(csv);
    find_cells(csv);

    const Chunk *chunk = document_add_grid(document, (int64_t)(csv->end - csv->first),
                                           (int64_t)csv->lines.count, csv->is_tiled_export,
                                           (Place){document->path, csv->lines.items[0].number});
    for (size_t i = 0; i < csv->lines.count; i++)
        read_row(csv, &csv->lines.items[i], chunk->cells + i * (size_t)chunk->cols);
    tileset_sort(document->tilesets.items);
    release(text.data);
    remark_on_counting(csv, chunk);
    if (csv->is_tiled_export) {
        document->tilesets.items->holds = HOLDS_TILES;
        note(IN_FILE(document->path),
             "assumed that -1 is empty and 0 is a tile, as Tiled exports them");
    }
}
