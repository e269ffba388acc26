#include "base/lines.h"

#include <string.h>

#include "base/text.h"

Lines lines_open(Inputs *inputs, const char *path, const char *format)
{
    Buffer text = file_read(inputs, path, IN_FILE(path));
    text_decode(&text, path);
    if (strlen(text.data) != text.size) fail(IN_FILE(path), "this is not a text file");
    Lines lines = {.place = IN_FILE(path), .rest = text.data};
    if (!lines_next(&lines) || lines.words.count != 2 || strcmp(lines.words.items[0], format) != 0)
        fail(lines.place, "the file must start with \"%s 1\"", format);
    if (strcmp(lines.words.items[1], "1") != 0)
        fail(lines.place, "this is version %s, and only version 1 can be read",
             lines.words.items[1]);
    return lines;
}

bool lines_next(Lines *lines)
{
    for (const char *line; (line = next_line(&lines->rest, &lines->place));) {
        lines->words = split(line, " \t");
        if (lines->words.count && *lines->words.items[0] != ';') return true;
    }
    return false;
}

int lines_number(const Lines *lines, size_t word, int least, int most)
{
    int64_t number;
    const char *text = lines->words.items[word];
    if (!parse_integer(text, 10, &number) || number < least || number > most)
        fail(lines->place, "\"%s\" is not a whole number from %d to %d", text, least, most);
    return (int)number;
}
