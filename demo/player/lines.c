#include "lines.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"

int lines_open(Lines *lines, const char *path, const char *format, int newest)
{
    *lines = (Lines){.file = open_or_fail(path, "r"), .path = path};
    if (!lines_next(lines) || !lines_match(lines, format, 1))
        lines_fail(lines, "the file must start with '%s 1'", format);
    const char *version = lines->words[1];
    if (version[0] < '1' || version[0] > '0' + newest || version[1])
        lines_fail(lines, "this is version %s, and only versions 1 to %d can be read", version,
                   newest);
    return version[0] - '0';
}

/* Returns where the first line's words begin. */
static char *after_byte_order_mark(Lines *lines)
{
    static const char utf8[] = "\xEF\xBB\xBF";
    if (!strncmp(lines->text, "\xFF\xFE", 2) || !strncmp(lines->text, "\xFE\xFF", 2))
        lines_fail(lines, "this is UTF-16: save it as UTF-8");
    return lines->text + (strncmp(lines->text, utf8, strlen(utf8)) ? 0 : strlen(utf8));
}

bool lines_next(Lines *lines)
{
    static const char spaces[] = " \t\r\n";
    while (fgets(lines->text, sizeof lines->text, lines->file)) {
        lines->number++;
        lines->count = 0;
        char *text = lines->number == 1 ? after_byte_order_mark(lines) : lines->text;
        bool is_whole = strchr(text, '\n') || feof(lines->file);
        if (text[strspn(text, spaces)] == ';' &&
            (is_whole || strlen(lines->text) + 1 == sizeof lines->text)) {
            for (int byte = 0; !is_whole && byte != '\n' && byte != EOF;) byte = getc(lines->file);
            continue;
        }
        if (!is_whole) lines_fail(lines, "the line is too long, or is not text");
        for (char *word = strtok(text, spaces); word; word = strtok(NULL, spaces)) {
            if (lines->count == MAX_WORDS) lines_fail(lines, "the line has too many words");
            lines->words[lines->count++] = word;
        }
        if (lines->count) return true;
    }
    close_or_fail(lines->file, lines->path);
    return false;
}

bool lines_match(const Lines *lines, const char *keyword, int arguments)
{
    if (strcmp(lines->words[0], keyword) != 0) return false;
    if (lines->count != arguments + 1)
        lines_fail(lines, "'%s' takes %d value%s", keyword, arguments, arguments == 1 ? "" : "s");
    return true;
}

int lines_number(const Lines *lines, int word, int least, int most)
{
    const char *text = word < lines->count ? lines->words[word] : "";
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < least || number > most)
        lines_fail(lines, "'%s' is not a whole number from %d to %d", text, least, most);
    return (int)number;
}

void lines_fail(const Lines *lines, const char *format, ...)
{
    char cause[sizeof lines->text * 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    fail("%s:%ld: %s", lines->path, lines->number ? lines->number : 1, cause);
}
