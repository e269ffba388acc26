#include <string.h>

#include "base/os.h"
#include "base/text.h"
#include "commands/commands.h"
#include "package/package.h"

typedef struct Sdk {
    const char *name;
    const char *place; /* of its folder, in a game */
    const char *steps; /* with @ for that place */
} Sdk;

static const Sdk sdks[] = {
    {"gbdk", "thud",
     "Add to the Makefile, with GBDK_HOME or LCC set:\n\n"
     "include @/thud.mk\n\n"
     "game.gb: game.c $(THUD_LIB)\n\t$(LCC) -I@ -o game.gb game.c -Wl-l$(THUD_LIB)\n\n"
     "For a game with switched banks, see the top of @/thud.mk.\n"},
    {"devkitarm", "thud", "Add to the Makefile:\n\nSOURCES  += @\nINCLUDES += @\n"},
    {"cc65", "thud",
     "Add to the Makefile:\n\n"
     "include @/thud.mk\n\n"
     "game.nes: game.c $(THUD_LIB)\n\tcl65 -t nes -O -I@ -o game.nes game.c $(THUD_LIB)\n"},
    {"sgdk", ".", "SGDK finds src/thud and inc/thud by itself, so its makefile needs no change.\n"},
    {"pvsneslib", "src/thud",
     "Add to the Makefile, just below the include of snes_rules, and build from clean:\n\n"
     "include @/thud.mk\n"},
    {"opensnes", "thud",
     "Add to the Makefile, just above the include of common.mk, and build from clean:\n\n"
     "include @/thud.mk\n"},
    {"ngpcraft", "src", "The makefile needs no change. Build once from clean.\n"},
    {"single-header", "thud",
     "Compile with -I@, and give the library one C file that holds only:\n\n"
     "#define THUD_IMPLEMENTATION\n#include \"thud.h\"\n"},
};

static const Option add_options[] = {
    {"as", 0, "FOLDER", "where in the game it goes, if not where that SDK's page says"},
    {"quiet", 'q', NULL, "print nothing"},
    {NULL, 0, NULL, NULL},
};

static bool is_listed(const Outputs *files, const char *path)
{
    for (size_t i = 0; i < files->count; i++)
        if (!strcmp(files->items[i].path, path)) return true;
    return false;
}

static bool is_library_source(const char *path)
{
    return !strncmp(path_name(path), "thud_", 5) &&
           name_among(path_extension(path), ".c .h .inc .s .asm");
}

/* The sources of earlier releases that have since gone. */
static const char retired[] =
    "thud_bytes thud_move_address thud_move_axes thud_move_banks thud_move_climb thud_move_edges "
    "thud_move_hill thud_move_leave thud_move_line thud_move_map thud_move_metatiles "
    "thud_move_open "
    "thud_move_ring thud_move_scratch thud_move_slopes thud_move_slow thud_move_state "
    "thud_move_steps thud_move_surface thud_move_survey thud_move_trait thud_move_window "
    "thud_ray_glide thud_scan thud_scan_box thud_scan_sm83 thud_search thud_step thud_window "
    "thud_window_sm83";

/* By its stem, since a package may give a source another extension. */
static bool was_ever_thuds(const Sources *sources, const char *path)
{
    const char *stem = path_without_extension(path_name(path));
    for (size_t i = 0; i < sources->count; i++)
        if (!strcmp(path_without_extension(path_name(sources->items[i].path)), stem)) return true;
    return name_among(stem, retired);
}

/* What lies beside these and is named like them. */
static Strings other_sources(const Outputs *files)
{
    Strings folders = {0}, others = {0};
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->items[i].path;
        const char *folder = text_copy(path, (size_t)(path_name(path) - path));
        if (!is_library_source(path) || strings_have(&folders, folder)) continue;
        *PUSH(folders) = folder;
        Strings names = os_list_folder(folder);
        for (size_t j = 0; j < names.count; j++) {
            const char *found = text_format("%s%s", folder, names.items[j]);
            if (is_library_source(found) && !is_listed(files, found)) *PUSH(others) = found;
        }
    }
    return others;
}

/* An earlier release's sources would now define things twice. The game's own must stay. */
static void remove_outdated(const Outputs *files)
{
    Sources sources = sources_load();
    Strings others = other_sources(files);
    for (size_t i = 0; i < others.count; i++) {
        const char *path = others.items[i];
        if (!was_ever_thuds(&sources, path)) {
            note(IN_FILE(path), "kept, since it is no part of Thud");
            continue;
        }
        os_remove(path);
        if (os_file_type(path, NULL) != FILE_MISSING)
            fail(IN_FILE(path), "Thud no longer has this file: delete it");
        note(IN_FILE(path), "deleted, since Thud no longer has it");
    }
}

/* It is printed into a Makefile's rules, where make and then a shell read it. */
static void check_place(const char *place)
{
    const char *special = strpbrk(place, " \t\r\n\"#$%&'()*,:;<=>?[\\]`{|}");
    if (*place == '/' || *place == '~' || (*place && place[1] == ':'))
        fail(COMMAND_LINE, "--as counts from the game's folder, so it cannot be \"%s\"", place);
    if (special)
        fail(COMMAND_LINE, "make cannot use a folder with '%c' in its name: \"%s\"", *special,
             place);
}

/* A file that is left alone keeps its date, so the game does not compile it again. */
static bool needs_writing(const Output *file)
{
    uint64_t size;
    if (os_file_type(file->path, &size) != FILE_REGULAR) return true;
    if (!strcmp(path_name(file->path), "options.h")) {
        note(IN_FILE(file->path), "kept as it is");
        return false;
    }
    Inputs inputs = {0};
    return size != file->bytes.size || memcmp(file_read(&inputs, file->path, COMMAND_LINE).data,
                                              file->bytes.data, (size_t)size) != 0;
}

static void add_library(Run *run)
{
    const Sdk *sdk = &sdks[CHOOSE(COMMAND_LINE, "SDK", run->operand, sdks)];
    const char *game = run->operands.items[1], *place = option_value(run, "as");
    if (os_file_type(game, NULL) != FILE_FOLDER)
        fail(IN_FILE(game), "there is no such folder; `thud new` starts a game");
    if (!place) place = sdk->place;
    check_place(place);

    Outputs files = package_files(sdk->name, text_format("%s/%s", game, place)), changed = {0};
    /* NgpCraft's template keeps a second copy of its modules, which a game may link instead. */
    const char *optional = text_format("%s/optional", game);
    if (!strcmp(sdk->name, "ngpcraft") && os_file_type(optional, NULL) == FILE_FOLDER) {
        Outputs modules = package_files("ngpcraft-modules", optional);
        for (size_t i = 0; i < modules.count; i++) *PUSH(files) = modules.items[i];
    }
    for (size_t i = 0; i < files.count; i++)
        if (needs_writing(&files.items[i])) *PUSH(changed) = files.items[i];
    package_write(&changed, run);
    remove_outdated(&files);

    Buffer text = {0};
    for (const char *at = sdk->steps; *at; at++)
        buffer_add(&text, *at == '@' ? place : at, *at == '@' ? strlen(place) : 1);
    if (!option_value(run, "quiet")) run_print(run, text);
}

const Command add_command = {"add",
                             "SDK DIR",
                             "",
                             "Puts the library into a game that exists, or updates it there.",
                             {add_options, NULL},
                             add_library};
