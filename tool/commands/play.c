/* The playground: a page that was built with the tool, around one level as JSON. */
#include <string.h>
#include <zlib.h>

#include "base/text.h"
#include "commands/commands.h"
#include "level/level.h"
#include "package/page.h"
#include "picture/art.h"

static const char level_marker[] = "@LEVEL@";

enum { MOST_ART_PIXELS = 1 << 24 };

static const Option options[] = {
    {"output", 'o', "FILE", "the page to write"},
    {"controller", 0, "NAME", "platformer (the default), topdown or grid, to begin with"},
    {"no-art", 0, NULL, "leave out the level's own images"},
    {NULL, 0, NULL, NULL}};

/* Only plain characters go in as they are, so no name can end the script element that holds it. */
static void add_string(Buffer *json, const char *text)
{
    buffer_add_byte(json, '"');
    while (*text) {
        uint32_t c = utf8_next(&text);
        if (c >= ' ' && c <= '~' && !strchr("\"\\<>&", (int)c))
            buffer_add_byte(json, c);
        else if (c > 0xFFFF)
            buffer_print(json, "\\u%04x\\u%04x", 0xD7C0 + (c >> 10), 0xDC00 + (c & 0x3FF));
        else
            buffer_print(json, "\\u%04x", c);
    }
    buffer_add_byte(json, '"');
}

static void add_base64(Buffer *json, const void *data, size_t size)
{
    buffer_add_byte(json, '"');
    buffer_add_base64(json, data, size);
    buffer_add_byte(json, '"');
}

static void add_cells(Buffer *json, const Grid *grid)
{
    uLong count = (uLong)grid->cols * (uLong)grid->rows, size = compressBound(count);
    uint8_t *packed = allocate(size, 1);
    if (compress(packed, &size, grid->kinds, count) != Z_OK) fail_memory();
    add_base64(json, packed, size);
    release(packed);
}

static void add_kinds(Buffer *json, const Level *level)
{
    size_t counts[LIMIT_KINDS];
    level_count_kinds(level, counts);
    for (int i = 0; i < level->kinds.count; i++) {
        const Kind *kind = &level->kinds.items[i];
        buffer_print(json,
                     "%s{\"trait\":%u,\"colour\":\"#%06x\",\"count\":%zu,\"name\":", i ? "," : "",
                     kind->trait, kind->rgb & 0xFFFFFF, counts[i]);
        add_string(json, kind->name);
        buffer_add_byte(json, '}');
    }
}

static void add_objects(Buffer *json, const Level *level)
{
    for (size_t i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        buffer_print(json, "%s{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d,\"name\":", i ? "," : "",
                     spawn->x, spawn->y, spawn->w, spawn->h);
        add_string(json, level->type_names[spawn->type]);
        buffer_add_byte(json, '}');
    }
}

/* A PNG, or nothing. */
static Buffer draw_art(const Run *run, const Level *level)
{
    int width = level->grid.cols * level->cell_w, height = level->grid.rows * level->cell_h;
    Buffer png = {0};
    if (option_value(run, "no-art")) return png;
    if (width * height > MOST_ART_PIXELS) {
        note(IN_FILE(run->operand), "left out any art: the level has over %d pixels",
             MOST_ART_PIXELS);
        return png;
    }
    Drawing art = {level->document,
                   canvas_make(width, height, COLOUR_BACKDROP),
                   level->origin,
                   1,
                   NULL,
                   NULL,
                   NULL};
    if (art_draw(&art)) png = image_encode(&art.image);
    image_release(&art.image);
    return png;
}

/* The words that make `thud convert` read the level the same way. */
static void add_flags(Buffer *json, const Run *run)
{
    const char *comma = "";
    for (size_t i = 0; i < run->arguments.count; i++) {
        const Argument *argument = &run->arguments.items[i];
        if (name_among(argument->name, "output controller no-art quiet")) continue;
        buffer_print(json, "%s\"--%s\"", comma, argument->name);
        comma = ",";
        if (!*argument->value) continue;
        buffer_add_byte(json, ',');
        add_string(json, argument->value);
    }
}

static void add_level(Buffer *json, Run *run, const Level *level, const char *controller)
{
    Buffer art = draw_art(run, level);
    buffer_print(json,
                 "{\"controller\":\"%s\",\"cols\":%d,\"rows\":%d,\"cellW\":%d,\"cellH\":%d,"
                 "\"openEdges\":%u,\"wrappingEdges\":%u,\"file\":",
                 controller, level->grid.cols, level->grid.rows, level->cell_w, level->cell_h,
                 level->open_edges, level->wrapping_edges);
    add_string(json, path_name(run->operand));
    buffer_print(json, ",\"flags\":[");
    add_flags(json, run);
    buffer_print(json, "],\"kinds\":[");
    add_kinds(json, level);
    buffer_print(json, "],\"objects\":[");
    add_objects(json, level);
    buffer_print(json, "],\"cells\":");
    add_cells(json, &level->grid);
    buffer_print(json, ",\"art\":");
    add_base64(json, art.data, art.size);
    buffer_add_byte(json, '}');
}

static void play(Run *run)
{
    static const char *const controllers[] = {"platformer", "topdown", "grid"};
    const char *path = option_value(run, "output"), *controller = option_value(run, "controller");
    const char *before = playground_page(), *marker = before ? strstr(before, level_marker) : NULL;
    if (!path) fail(COMMAND_LINE, "play needs -o FILE, the page to write");
    controller =
        controllers[controller ? CHOOSE(COMMAND_LINE, "controller", controller, controllers) : 0];
    if (!marker)
        fail(COMMAND_LINE,
             "this thud was built without the playground, which needs clang and lld for "
             "WebAssembly. Install them (on Debian: apt install clang lld) and build it again");

    Level *level = level_load(run);
    level_check_world(level);
    level_list_spawns(level, run);
    Buffer html = {0};
    buffer_add(&html, before, (size_t)(marker - before));
    add_level(&html, run, level, controller);
    buffer_print(&html, "%s", marker + strlen(level_marker));

    Outputs outputs = {0};
    output_add(&outputs, path, html);
    outputs_commit(&outputs, &run->inputs, run->out);
}

const Command play_command = {
    "play",
    "LEVEL",
    "-o FILE.html",
    "Writes a page in which to play the level, tune the controller and record replays.",
    {options, read_options, rule_options},
    play};
