#include "base/os.h"
#include "commands/commands.h"
#include "package/package.h"

typedef struct Console {
    const char *name, *sdk;
    const char *packages;     /* Debian's, for a game without the SDK */
    const char *sdk_variable; /* where the SDK's users keep its path */
} Console;

static const Console consoles[] = {
    {"gb", "gbdk", "sdcc", "GBDK_HOME"},
    {"gba", "devkitarm", "gcc-arm-none-eabi", "DEVKITPRO"},
    {"snes", "pvsneslib", "cc65", "PVSNESLIB_HOME"},
};

static const Option new_options[] = {
    {"console", 0, "NAME", "gb, gba or snes"},
    {"sdk", 0, NULL, "build with GBDK, devkitARM and libtonc, or PVSnesLib"},
    {NULL, 0, NULL, NULL},
};

static void start_game(Run *run)
{
    const char *name = option_value(run, "console"), *folder = run->operand;
    if (!name) fail(COMMAND_LINE, "say which console: --console gb, gba or snes");
    if (!*folder) fail(COMMAND_LINE, "the folder's name is empty");
    const Console *console = &consoles[CHOOSE(COMMAND_LINE, "console", name, consoles)];
    bool with_sdk = option_value(run, "sdk") != NULL;

    Outputs files =
        package_files(text_format("new-%s", with_sdk ? console->sdk : console->name), folder);
    for (size_t i = 0; i < files.count; i++)
        if (os_file_type(files.items[i].path, NULL) != FILE_MISSING)
            fail(IN_FILE(files.items[i].path),
                 "this already exists, and a new game replaces nothing");
    package_write(&files, run);

    Buffer text = {0};
    buffer_print(&text,
                 "The game is %s/game.c, its level %s/level.txt and its feel %s/hero.settings.\n",
                 folder, folder, folder);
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
