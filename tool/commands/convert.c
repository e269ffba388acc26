#include <string.h>

#include "base/text.h"
#include "check/settings.h"
#include "commands/commands.h"
#include "write/writers.h"

static const Option options[] = {
    {"output", 'o', "FILE", "where to write; standard output if not given"},
    {"format", 0, "FORMAT",
     "c      source, and a header beside it\n"
     "bin    a binary for thud_binary_open()\n"
     "text   one line a row\n"
     "level  text with cell size, edges, kinds and objects\n"
     "snes   .m16, .b16 and .o16\n"
     "The default follows -o's extension, or is text."},
    {"endian", 0, "little|big", "the byte order of a binary"},
    {NULL, 0, NULL, NULL}};

static const struct Format {
    const char *name, *extensions;
    const char *own_options;
    const char *cell; /* what --cell defaults to, if it has one size */
    void (*write)(Writing *writing);
} formats[] = {
    {"text", ".txt", "", NULL, write_rows},
    {"c", ".c", "layout name sdk bank bank-size", NULL, write_c},
    {"bin", ".bin", "layout sdk endian bank", NULL, write_binary},
    {"level", ".level", "", NULL, write_text_level},
    {"snes", ".m16 .b16 .o16", "", "8x8", write_snes},
};

static const struct Format *choose_format(const Run *run, const char *path)
{
    const char *name = option_value(run, "format");
    if (name) return &formats[CHOOSE(COMMAND_LINE, "format", name, formats)];
    if (!strcmp(path, "-")) return formats;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (name_among(path_extension(path), formats[i].extensions)) return &formats[i];
    fail(
        COMMAND_LINE,
        "cannot tell the format from the name \"%s\": end it in .c, .bin or .txt, or give --format",
        path);
}

static void convert_settings(Writing *writing, Run *run)
{
    const char *format = option_value(run, "format");
    if ((format && !same_name(format, "c")) ||
        (output_is_file(writing->path) && !name_among(path_extension(writing->path), ".c .h")))
        fail(COMMAND_LINE, "a settings file becomes C: give -o a name that ends in .h or .c");
    for (size_t i = 0; i < run->arguments.count; i++)
        if (!name_among(run->arguments.items[i].name, "output format name depfile sdk quiet"))
            warn(COMMAND_LINE, "--%s has no effect on a settings file",
                 run->arguments.items[i].name);
    Settings settings = settings_read(&run->inputs, run->operand);
    write_settings(writing, &settings.rules);
    writing_commit(writing);
}

static void convert(Run *run)
{
    static const char *const particular[] = {"layout", "name",      "sdk",
                                             "bank",   "bank-size", "endian"};
    const char *path = option_value(run, "output");
    Writing writing = {.run = run, .path = path ? path : "-"};
    if (settings_recognised(run->operand)) {
        convert_settings(&writing, run);
        return;
    }
    const struct Format *format = choose_format(run, writing.path);
    for (size_t i = 0; i < COUNT_OF(particular); i++)
        if (option_value(run, particular[i]) && !name_among(particular[i], format->own_options))
            warn(COMMAND_LINE, "--%s has no effect on the format \"%s\"", particular[i],
                 format->name);

    if (format->cell && !option_value(run, "cell"))
        *PUSH(run->arguments) = (Argument){"cell", format->cell, COMMAND_LINE};
    writing.level = level_load(run);
    format->write(&writing);
    writing_commit(&writing);
}

const Command convert_command = {
    "convert",
    "LEVEL",
    "[--level NAME] [--layer NAME] [--solid RULE] [--format c|bin|text] [-o FILE]",
    "Writes a level's collision data and spawns, or a settings file as C.",
    {options, c_options, field_options, read_options, rule_options},
    convert};
