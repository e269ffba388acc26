#include <string.h>
#include <thud/base.h>

#include "bank/library.h"
#include "bank/place.h"
#include "bank/stubs.h"
#include "base/text.h"
#include "commands/commands.h"

static const Option bank_options[] = {
    {"with", 0, "FILE", "an object file or archive that the game links; give each"},
    {"bank", 0, "N|auto",
     "the first bank for Thud, or any that have room (the default);\n"
     "0 leaves it in bank 0"},
    {"room", 0, "BYTES", "how much of a bank to fill before going on to the next (16384)"},
    {"output", 'o', "FILE", "the object file to link in place of the archive"},
    {"quiet", 'q', NULL, "do not say how many bytes went where"},
    {NULL, 0, NULL, NULL},
};

static void link_for_stubs(Modules *modules, const char *archive)
{
    Module *caller = modules_find(modules, BANK_CALL, NULL);
    if (!caller)
        fail(IN_FILE(archive), "this lacks thud_bank_call_sm83.c, which needs a Game Boy and "
                               "the default THUD_BANK_SWITCH");
    caller->linked = true;

    /* The stubs define this, so the member that says otherwise is left out. */
    Module *flag = modules_find(modules, "_thud_code_is_banked", NULL);
    if (flag) flag->symbols.count = 0;
}

static Modules read_game(Run *run, const Sources *sources, bool needs_stubs)
{
    Modules modules = {0};
    modules_read(&modules, &run->inputs, run->operand);
    for (Module *module = modules.items; module < modules.items + modules.count; module++) {
        module->layer = library_layer(sources, module->name);
        if (module->layer < 0)
            fail(IN_FILE(run->operand),
                 "%s is no part of Thud " THUD_VERSION ": the archive must hold that release alone",
                 module->name);
    }
    Strings paths = option_values(run, "with");
    if (!paths.count) fail(COMMAND_LINE, "name each of the game's object files with --with");
    for (size_t i = 0; i < paths.count; i++) modules_read(&modules, &run->inputs, paths.items[i]);

    if (needs_stubs) link_for_stubs(&modules, run->operand);
    modules_link(&modules);
    return modules;
}

static const char *with_name(const char *line, const char *name)
{
    return text_format("%c %s%s", *line, name, strchr(line + 2, ' '));
}

/* Moves its code, and has it call its own bank's routines without their stubs. */
static void write_module(Buffer *out, Module *module, const Stubs *stubs)
{
    const char **lines = module->lines.items;
    for (size_t i = 0; module->bank && i < module->areas.count; i++) {
        const Area *area = &module->areas.items[i];
        if (!strcmp(area->name, "_CODE"))
            lines[area->line] = with_name(lines[area->line], text_format("_CODE_%d", module->bank));
    }
    for (size_t i = 0; i < module->symbols.count; i++) {
        const Symbol *symbol = &module->symbols.items[i];
        const Stub *stub = stub_named(stubs, symbol->name);
        if (stub && stub->bank == module->bank)
            lines[symbol->line] =
                with_name(lines[symbol->line], text_format("%s" BODY_SUFFIX, symbol->name));
    }
    for (size_t i = 0; i < module->lines.count; i++) buffer_print(out, "%s\n", lines[i]);
}

static void bank_library(Run *run)
{
    const char *path = option_value(run, "output"), *first = option_value(run, "bank");
    if (!path) fail(COMMAND_LINE, "say where to write the object file: -o FILE");
    int bank =
        !first || !strcmp(first, "auto") ? ANY_BANK : option_number(run, "bank", 0, LAST_BANK, 0);
    int room = option_number(run, "room", 1, BANK_SIZE, BANK_SIZE);

    Sources sources = sources_load();
    Modules modules = read_game(run, &sources, bank != 0);
    if (bank) place_modules(&modules, &sources, bank, room);
    Stubs stubs = stubs_needed(&modules, &sources);

    /* The linker reads object files that are joined end to end. */
    Buffer object = {0};
    for (size_t i = 0; i < modules.count; i++)
        if (is_placed(&modules.items[i])) write_module(&object, &modules.items[i], &stubs);
    long stub_bytes = bank ? stubs_write(&object, &stubs, modules.items[0].lines.items[0]) : 0;
    check_banks(&modules, stub_bytes);

    Outputs outputs = {0};
    output_add(&outputs, path, object);
    outputs_commit(&outputs, &run->inputs, run->out);

    Buffer text = {0};
    for (bank = 1; bank <= LAST_BANK; bank++)
        if (placed_bytes(&modules, bank))
            buffer_print(&text, ", %ld in bank %d", placed_bytes(&modules, bank), bank);
    note(IN_FILE(path), "Thud has %ld bytes in bank 0%s", placed_bytes(&modules, 0) + stub_bytes,
         buffer_text(&text));
}

const Command bank_command = {"bank",
                              "ARCHIVE",
                              "--with GAME.o... -o FILE.o",
                              "Puts the parts of Thud that a Game Boy game uses in switched banks.",
                              {bank_options, NULL},
                              bank_library};
