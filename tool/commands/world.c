#include "level/world.h"

#include "commands/commands.h"
#include "write/writers.h"

static const Option options[] = {
    {"output", 'o', "FILE", "the C source to write, with a header beside it"},
    {"save-id", 0, "N",
     "0 to 65535: what marks this world's saves; the default\nchanges whenever its cells or spawns "
     "do"},
    {NULL, 0, NULL, NULL}};

static void convert_world(Run *run)
{
    const char *path = option_value(run, "output");
    Writing writing = {.run = run, .path = path ? path : "-"};
    if (!c_can_be_named(writing.path))
        fail(COMMAND_LINE, "a world becomes C: give -o a name that ends in .c");
    write_world(&writing, world_load(run));
    writing_commit(&writing);
}

const Command world_command = {
    "world",
    "LEVEL...",
    "[--bank N|auto] [-o FILE.c]",
    "Writes an LDtk project, a Tiled .world or some levels as the rooms of one game.",
    {options, c_options, field_options, read_options, rule_options},
    convert_world};
