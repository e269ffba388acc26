#include "write/writers.h"

const Option c_options[] = {
    {"layout", 0, "LAYOUT", "bytes (the default), words, screenblocks, bits or\nmetatiles"},
    {"name", 0, "NAME", "the level's name in C; the default is -o's"},
    {"sdk", 0, "SDK",
     "gbdk, devkitarm, butano, pvsneslib, opensnes, ngpcraft,\ncc65, devkitsms or sgdk: its size "
     "limit and its banks"},
    {"bank", 0, "N|auto",
     "put the cells in banks from N on, or let GBDK choose;\neach is a file, NAME_bank0.c and so "
     "on"},
    {"bank-size", 0, "BYTES", "the room in a bank (16384)"},
    {"depfile", 0, "FILE", "also write a make rule that names every file read"},
    {NULL, 0, NULL, NULL}};

void writing_commit(Writing *writing)
{
    const Run *run = writing->run;
    const char *depfile = option_value(run, "depfile");
    if (depfile) write_dependencies(&writing->outputs, &run->inputs, depfile);
    outputs_commit(&writing->outputs, &run->inputs, run->out);
    if (writing->summary)
        note(IN_FILE(option_value(run, "output") ? writing->path : run->operand), "%s",
             writing->summary);
}

static bool is_line(const Object *object)
{
    return object->form == FORM_LINE || object->form == FORM_POLYGON;
}

void warn_of_lost_fields(const Writing *writing)
{
    const Level *level = writing->level;
    for (size_t i = 0; i < level->spawns.count; i++) {
        const Object *object = level->spawns.items[i].object;
        const char *type = level->type_names[level->spawns.items[i].type];
        const char *lost =
            is_line(object) && !field_is_dropped(writing->run, type, "path") ? "path" : NULL;
        for (size_t at = 0; !lost && at < object->properties.count; at++) {
            const Property *property = &object->properties.items[at];
            if (*property->value && property_is_field(object, property) &&
                !field_is_dropped(writing->run, type, property->name))
                lost = property->name;
        }
        if (!lost) continue;
        warn(object->place,
             "only C holds objects' properties and paths, so they are left out, such as the %s of "
             "the %s at %g,%g; --drop all says that this is meant",
             lost, type, object->x, object->y);
        return;
    }
}
