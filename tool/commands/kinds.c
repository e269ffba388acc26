#include "level/kinds.h"
#include "commands/commands.h"

static void list_kinds(Run *run)
{
    Kinds *kinds = allocate(1, sizeof *kinds);
    Buffer text = {0};
    kinds_init(kinds);
    buffer_print(&text, "number  text  colour  %-18s  traits\n", "name");
    for (int i = 0; i < kinds->count; i++) {
        const Kind *kind = &kinds->items[i];
        buffer_print(&text, "%6d  %-4c  %06x  %-18s  %s\n", i, kind->symbol, (unsigned)kind->rgb,
                     kind->name, trait_spelling(kind->trait));
    }
    run_print(run, text);
}

const Command kinds_command = {
    "kinds", NULL,      "", "Lists the standard kinds of cell, with their characters and colours.",
    {NULL},  list_kinds};
