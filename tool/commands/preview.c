#include "picture/preview.h"
#include "commands/commands.h"

static const Option options[] = {{"output", 'o', "FILE", "the PNG to write"},
                                 {NULL, 0, NULL, NULL}};

static void preview(Run *run)
{
    const char *path = option_value(run, "output");
    Outputs outputs = {0};
    if (!path) fail(COMMAND_LINE, "preview needs -o FILE, the PNG to write");
    const Level *level = level_load(run);
    output_add(&outputs, path, preview_draw(run, level, NULL));
    outputs_commit(&outputs, &run->inputs, run->out);
}

const Command preview_command = {
    "preview",
    "LEVEL",
    "-o FILE.png",
    "Draws what collides, with objects and a legend, over the level's art.",
    {options, preview_options, read_options, rule_options},
    preview};
