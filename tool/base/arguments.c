#include "base/arguments.h"

#include <string.h>

#include "base/text.h"

typedef struct Word {
    const char *text;
    Place place;
} Word;
typedef LIST(Word) Words;

/* Spaces part words, quotes keep them together, and '#' at the start of one begins a comment. */
static void add_line(Words *words, const char *line, Place place)
{
    while (*(line += strspn(line, " \t")) && *line != '#') {
        Buffer word = {0};
        char quote = 0;
        for (; *line && (quote || (*line != ' ' && *line != '\t')); line++) {
            if (*line == quote)
                quote = 0;
            else if (!quote && (*line == '"' || *line == '\''))
                quote = *line;
            else
                buffer_add(&word, line, 1);
        }
        if (quote) fail(place, "a quote is not closed");
        *PUSH(*words) = (Word){buffer_text(&word), place};
    }
}

static void add_file(Words *words, const char *path, Inputs *inputs)
{
    Buffer bytes = file_read(inputs, path, COMMAND_LINE);
    Place place = IN_FILE(path);
    text_decode(&bytes, path);
    for (const char *line; (line = next_line(&bytes.data, &place));) add_line(words, line, place);
}

static const Option *find_option(const Option *const *tables, const char *word, const char **value)
{
    bool is_long = word[1] == '-';
    const char *name = is_long ? split_pair(word + 2, '=', value) : NULL;
    if (!is_long) *value = word[2] ? word + 2 : NULL;
    for (; *tables; tables++)
        for (const Option *option = *tables; option->name; option++)
            if (name ? !strcmp(name, option->name) : word[1] == option->letter) return option;
    return NULL;
}

void arguments_parse(Run *run, const Option *const *tables, int count, char **words)
{
    Words all = {0};
    run->word_count = count;
    run->words = words;
    for (int i = 0; i < count; i++) {
        if (words[i][0] == '@' && words[i][1])
            add_file(&all, words[i] + 1, &run->inputs);
        else
            *PUSH(all) = (Word){words[i], COMMAND_LINE};
    }

    bool options_ended = false;
    for (size_t i = 0; i < all.count; i++) {
        const char *word = all.items[i].text, *value;
        Place place = all.items[i].place;
        if (options_ended || word[0] != '-' || !word[1]) {
            if (!run->operand) run->operand = word;
            *PUSH(run->operands) = word;
            continue;
        }
        if (!strcmp(word, "--")) {
            options_ended = true;
            continue;
        }
        const Option *option = find_option(tables, word, &value);
        if (!option) fail(place, "unknown option %s; --help lists them", word);
        if (value && !option->value) fail(place, "--%s takes no value", option->name);
        if (option->value && !value) {
            if (++i == all.count) fail(place, "%s needs a value: %s", word, option->value);
            value = all.items[i].text;
        }
        if (value && !*value) fail(place, "--%s needs a value: %s", option->name, option->value);
        *PUSH(run->arguments) = (Argument){option->name, value ? value : "", place};
    }
}

void options_print(const Option *table, FILE *out)
{
    for (; table->name; table++) {
        const char *letter = table->letter ? text_format("-%c,", table->letter) : "";
        const char *usage = text_format("--%s %s", table->name, table->value ? table->value : "");
        (void)fprintf(out, "  %3s %-22s", letter, usage);
        Strings lines = split(table->help, "\n");
        for (size_t i = 0; i < lines.count; i++)
            (void)fprintf(out, "%*s%s\n", i ? 28 : 0, "", lines.items[i]);
    }
}

Strings option_values(const Run *run, const char *name)
{
    Strings values = {0};
    for (size_t i = 0; i < run->arguments.count; i++)
        if (!strcmp(run->arguments.items[i].name, name))
            *PUSH(values) = run->arguments.items[i].value;
    return values;
}

const char *option_value(const Run *run, const char *name)
{
    Strings values = option_values(run, name);
    return values.count ? values.items[values.count - 1] : NULL;
}

int option_number(const Run *run, const char *name, int least, int most, int fallback)
{
    const char *text = option_value(run, name);
    int64_t number;
    if (!text) return fallback;
    if (!parse_integer(text, 10, &number) || number < least || number > most)
        fail(COMMAND_LINE, "--%s needs a number from %d to %d, not \"%s\"", name, least, most,
             text);
    return (int)number;
}

void options_ignore(const Run *run, const char *names, const char *subject)
{
    Strings idle = split(names, " ");
    for (size_t i = 0; i < idle.count; i++)
        if (option_value(run, idle.items[i]))
            warn(COMMAND_LINE, "--%s has no effect on %s", idle.items[i], subject);
}

size_t choose_row(Place place, const char *what, const char *word, const void *table, size_t count,
                  size_t row_size)
{
    Buffer names = {0};
    for (size_t i = 0; i < count; i++) {
        const char *name;
        memcpy((void *)&name, (const char *)table + i * row_size, sizeof name);
        if (same_name(word, name)) return i;
    }
    for (size_t i = 0; i < count; i++) {
        const char *name;
        memcpy((void *)&name, (const char *)table + i * row_size, sizeof name);
        buffer_print(&names, "%s%s", i ? ", " : "", name);
    }
    fail(place, "unknown %s \"%s\"; the choices are %s", what, word, buffer_text(&names));
}
