#include <errno.h>
#include <string.h>

#include "base/os.h"
#include "commands/commands.h"
#include "commands/kit.h"

typedef struct Console {
    const char *name, *sdk, *cpu;
    const char *packages;     /* Debian's, for a game without the SDK */
    const char *sdk_variable; /* where the SDK's users keep its path */
} Console;

static const Console consoles[] = {
    {"gb", "gbdk", "sm83", "sdcc", "GBDK_HOME"},
    {"gba", "devkitarm", "arm7", "gcc-arm-none-eabi", "DEVKITPRO"},
    {"snes", "pvsneslib", "w65816", "cc65", "PVSNESLIB_HOME"},
};

static const Option new_options[] = {
    {"console", 0, "NAME", "gb, gba or snes"},
    {"sdk", 0, NULL, "build with GBDK, devkitARM and libtonc, or PVSnesLib"},
    {NULL, 0, NULL, NULL},
};

static bool is_wanted(const KitFile *file, const Console *console, bool with_sdk)
{
    const char *const layers[] = {"all", console->cpu, with_sdk ? "sdk" : "bare",
                                  with_sdk ? console->sdk : console->name};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        if (!strcmp(file->layer, layers[i])) return true;
    return false;
}

/* Makes the folders that lead to a file. If one cannot be made, takes back all in `made`. */
static void make_folders(const char *path, Strings *made)
{
    /* From the deepest up, because the start of a network path is no folder. */
    Strings missing = {0};
    for (size_t end = strlen(path) - 1; end > 0; end--) {
        if (!strchr(os_separators, path[end])) continue;
        const char *folder = text_copy(path, end);
        if (os_file_type(folder, NULL) == FILE_FOLDER) break;
        *PUSH(missing) = folder;
    }
    while (missing.count) {
        const char *folder = missing.items[--missing.count];
        if (os_file_type(folder, NULL) == FILE_FOLDER) continue;
        if (os_make_folder(folder)) {
            *PUSH(*made) = folder;
            continue;
        }
        const char *cause = strerror(errno);
        while (made->count) os_remove(made->items[--made->count]);
        fail(IN_FILE(folder), "cannot make this folder: %s", cause);
    }
}

static void start_game(Run *run)
{
    const char *name = option_value(run, "console"), *folder = run->operand;
    if (!name) fail(COMMAND_LINE, "say which console: --console gb, gba or snes");
    if (!*folder) fail(COMMAND_LINE, "the folder's name is empty");
    const Console *console = &consoles[CHOOSE(COMMAND_LINE, "console", name, consoles)];
    bool with_sdk = option_value(run, "sdk") != NULL;

    Outputs outputs = {0};
    for (const KitFile *file = kit_files; file->layer; file++) {
        if (!is_wanted(file, console, with_sdk)) continue;
        const char *path = text_format("%s/%s", folder, file->path);
        if (os_file_type(path, NULL) != FILE_MISSING)
            fail(IN_FILE(path), "this already exists, and a new game replaces nothing");
        Buffer bytes = {0};
        buffer_add(&bytes, file->bytes, file->size);
        output_add(&outputs, path, bytes);
    }
    Strings made = {0};
    for (size_t i = 0; i < outputs.count; i++) make_folders(outputs.items[i].path, &made);
    outputs_commit(&outputs, &run->inputs, run->out);

    Buffer text = {0};
    buffer_print(&text, "The game is %s/game.c, and its level %s/level.txt.\n", folder, folder);
    if (with_sdk)
        buffer_print(&text, "Run make there, with %s set.\n", console->sdk_variable);
    else
        buffer_print(&text, "Run make there. It needs Debian's %s.\n", console->packages);
    run_print(run, text);
}

const Command new_command = {"new",
                             "DIR",
                             "--console gb|gba|snes [--sdk]",
                             "Starts a game: a level, a hero, the library and a Makefile.",
                             {new_options, NULL},
                             start_game};
