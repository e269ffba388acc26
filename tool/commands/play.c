/* The playground: a page that was built with the tool, around one level as JSON.
 *
 * A page that is opened from a file can read no other, but it can run a script. So --watch needs no
 * server: it keeps two scripts beside the page, which playground/page/watch.js looks at. */
#include <string.h>
#include <zlib.h>

#include "base/os.h"
#include "check/survey.h"
#include "commands/commands.h"
#include "package/page.h"
#include "play/describe.h"
#include "play/json.h"
#include "play/watch.h"

static const char level_marker[] = "@LEVEL@";

static const Option options[] = {
    {"output", 'o', "FILE", "the page to write"},
    {"settings", 0, "FILE", "the hero's controller, box and settings, to begin with"},
    {"controller", 0, "NAME", "platformer (the default), topdown or grid, to begin with"},
    {"watch", 0, NULL, "keep running, and keep the open page in step with the\nlevel's files"},
    {"no-art", 0, NULL, "leave out the level's own images"},
    {NULL, 0, NULL, NULL}};

static const char *page_path(const Run *run)
{
    const char *path = option_value(run, "output");
    if (!path) fail(COMMAND_LINE, "play needs -o FILE, the page to write");
    return path;
}

/* `part` is "status", which is small and is read often, or "level". */
static const char *script_path(const Run *run, const char *part)
{
    return text_format("%s.%s.js", page_path(run), part);
}

static void add_script(Outputs *outputs, const Run *run, const char *part, const char *json)
{
    Buffer script = {0};
    buffer_print(&script, "thudWatch(%s);\n", json);
    output_add(outputs, script_path(run, part), script);
}

static void write_page(const Run *run, Buffer members)
{
    const char *page = playground_page(), *marker = strstr(page, level_marker);
    bool is_watched = option_value(run, "watch") != NULL;
    uLong stamp = crc32(0, (const Bytef *)members.data, (uInt)members.size);
    Buffer level = {0}, html = {0};
    buffer_print(&level, "{\"stamp\":%lu,%s", stamp, members.data);
    json_add_member(&level, "watched", is_watched ? path_name(page_path(run)) : NULL);
    buffer_add_byte(&level, '}');
    buffer_add(&html, page, (size_t)(marker - page));
    buffer_print(&html, "%s%s", level.data, marker + strlen(level_marker));

    Outputs outputs = {0};
    output_add(&outputs, page_path(run), html);
    if (is_watched) {
        add_script(&outputs, run, "level", level.data);
        add_script(&outputs, run, "status", text_format("{\"stamp\":%lu}", stamp));
    }
    outputs_commit(&outputs, &run->inputs, run->out);
}

static void write_failure(const Run *run, const char *failure)
{
    Buffer text = {0};
    Outputs outputs = {0};
    json_add_string(&text, failure);
    add_script(&outputs, run, "status", text_format("{\"failure\":%s}", text.data));
    outputs_commit(&outputs, &run->inputs, run->out);
}

static void play(Run *run)
{
    const char *path = page_path(run);
    if (!playground_page())
        fail(COMMAND_LINE,
             "this thud was built without the playground, which needs clang and lld for "
             "WebAssembly. Install them (on Debian: apt install clang lld) and build it again");
    if (!option_value(run, "watch")) {
        write_page(run, play_describe(run));
        return;
    }

    if (!output_is_file(path)) fail(COMMAND_LINE, "--watch needs -o to name a file");
    if (!strcmp(run->operand, "-")) fail(COMMAND_LINE, "--watch needs the level in a file");
    watch(run, &(Watcher){play_command.options, play_describe, write_page, write_failure});
    os_remove(script_path(run, "status"));
    os_remove(script_path(run, "level"));
}

const Command play_command = {
    "play",
    "LEVEL",
    "-o FILE.html",
    "Writes a page in which to play the level, tune the controller and record replays.",
    {options, survey_options, field_options, read_options, rule_options},
    play};
