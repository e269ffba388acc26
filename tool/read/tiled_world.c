/* Tiled's .world files: maps that are listed, and maps whose names say where they lie. */
#include <string.h>

#ifndef _WIN32
#include <regex.h>
#endif

#include "base/os.h"
#include "base/text.h"
#include "read/readers.h"

#ifdef _WIN32
static bool match_numbers(Place place, const char *pattern, const char *name, int64_t *numbers)
{
    (void)name, (void)numbers;
    fail(place, "the pattern \"%s\" cannot be read on Windows: list the maps instead", pattern);
}
#else
/* The numbers in the pattern's first two groups. Tiled's patterns are Perl's, and of what POSIX
 * lacks they need only \d. */
static bool match_numbers(Place place, const char *pattern, const char *name, int64_t *numbers)
{
    Buffer posix = {0};
    for (const char *at = pattern; *at; at++) {
        bool is_escape = at[0] == '\\' && at[1];
        if (is_escape && at[1] == 'd')
            buffer_print(&posix, "[0-9]");
        else
            buffer_add(&posix, at, is_escape ? 2 : 1);
        at += is_escape;
    }
    regex_t compiled;
    regmatch_t groups[3];
    if (regcomp(&compiled, buffer_text(&posix), REG_EXTENDED))
        fail(place, "the pattern \"%s\" is not a POSIX regular expression, even with \\d", pattern);
    size_t group_count = compiled.re_nsub;
    bool matches = !regexec(&compiled, name, COUNT_OF(groups), groups, 0);
    regfree(&compiled);
    if (group_count != 2) fail(place, "the pattern \"%s\" needs two groups, for x and y", pattern);
    for (size_t i = 0; matches && i < 2; i++) {
        regmatch_t group = groups[i + 1];
        matches = group.rm_so >= 0 &&
                  parse_integer(text_copy(name + group.rm_so, (size_t)(group.rm_eo - group.rm_so)),
                                10, &numbers[i]);
    }
    return matches;
}
#endif

static void add_matches(ListedMaps *maps, Node pattern, const char *world, Inputs *inputs)
{
    const char *folder = text_copy(world, (size_t)(path_name(world) - world));
    const char *text = node_text(pattern, "regexp", "");
    Strings names = os_list_folder(*folder ? folder : ".");
    size_t before = maps->count;
    *PUSH(inputs->paths) = *folder ? folder : "."; /* so that a build notices a new map */
    strings_sort(&names);
    for (size_t i = 0; i < names.count; i++) {
        int64_t at[2];
        if (*names.items[i] == '.' || !match_numbers(pattern.place, text, names.items[i], at))
            continue;
        *PUSH(*maps) = (struct ListedMap){text_format("%s%s", folder, names.items[i]),
                                          {world,
                                           (double)at[0] * node_number(pattern, "multiplierX", 1) +
                                               node_number(pattern, "offsetX", 0),
                                           (double)at[1] * node_number(pattern, "multiplierY", 1) +
                                               node_number(pattern, "offsetY", 0)}};
    }
    if (maps->count == before) warn(pattern.place, "the pattern \"%s\" matches no file", text);
}

ListedMaps read_tiled_world(const char *path, Inputs *inputs)
{
    Node world = tree_load(inputs, path, COMMAND_LINE);
    Node listed = node_member(world, "maps"), patterns = node_member(world, "patterns");
    ListedMaps maps = {0};
    if (node_count(listed) > LIMIT_ROOMS || node_count(patterns) > LIMIT_ROOMS)
        fail(world.place, "there are more than the limit of %d rooms", LIMIT_ROOMS);
    for (size_t i = 0; i < node_count(listed); i++) {
        Node map = node_item(listed, i);
        const char *file = file_require(map.place, "map", node_text(map, "fileName", ""));
        *PUSH(maps) =
            (struct ListedMap){file, {path, node_number(map, "x", 0), node_number(map, "y", 0)}};
    }
    for (size_t i = 0; i < node_count(patterns); i++)
        add_matches(&maps, node_item(patterns, i), path, inputs);
    if (!maps.count) fail(world.place, "this world has no maps");
    return maps;
}
