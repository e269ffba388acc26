#include <errno.h>
#include <math.h>
#include <string.h>
#include <thud/move.h>
#include <thud/probe.h>

#include "base/text.h"
#include "commands/commands.h"
#include "picture/preview.h"
#include "write/pack.h"

static const Option options[] = {
    {"box", 0, "WxH", "the body's size in pixels, 1 to 255 a side"},
    {"at", 0, "X,Y", "its top-left pixel at the start"},
    {"png", 0, "FILE", "draw the path over the level"},
    {"layout", 0, "LAYOUT", "the layout to move through; every one gives the same path"},
    {NULL, 0, NULL, NULL}};

enum { LONGEST_LINE = 256 };

static void start_body(const Run *run, ThudBody *body)
{
    const char *box = option_value(run, "box"), *at = option_value(run, "at"), *y_text;
    int w, h;
    int64_t x, y;
    if (!box || !at) fail(COMMAND_LINE, "trace needs --box WxH and --at X,Y");
    parse_size(COMMAND_LINE, "--box", box, UINT8_MAX, &w, &h);
    if (!parse_integer(split_pair(at, ',', &y_text), 10, &x) || !y_text ||
        !parse_integer(y_text, 10, &y) || x < INT16_MIN || y < INT16_MIN || x + w > INT16_MAX ||
        y + h > INT16_MAX)
        fail(COMMAND_LINE,
             "--at needs whole pixels such as 16,24, with the box within %d of the origin, not "
             "\"%s\"",
             INT16_MAX, at);
    thud_body_init(body, (ThudS16)x, (ThudS16)y, (ThudU8)w, (ThudU8)h);
}

static ThudFix parse_velocity(const char *text, Place place)
{
    double pixels;
    if (!parse_decimal(text, &pixels)) fail(place, "\"%s\" is not a number such as -1.5", text);
    if (pixels < -128 || pixels >= 128)
        fail(place, "%s is past the limit of -128 to 127.99 pixels a frame", text);
    return (ThudFix)fmin(round(pixels * THUD_FIX_ONE), THUD_FIX_MAX);
}

/* Zero bytes and marks are dropped, which is all that UTF-16 or a byte-order mark adds to digits.
 */
static bool read_line(FILE *in, char *line, Place place)
{
    size_t length = 0;
    int byte;
    while ((byte = getc(in)) != EOF && byte != '\n') {
        if (length == LONGEST_LINE - 1) fail(place, "this line is too long to be \"vx vy\"");
        if (byte && (byte < 0x80 || length || place.line > 1)) line[length++] = (char)byte;
    }
    line[length] = 0;
    return length || byte != EOF;
}

/* False for a blank line or a comment. */
static bool set_velocity(ThudBody *body, char *line, Place place)
{
    static const char gaps[] = " \t\r,;";
    line[strcspn(line, "#")] = 0;
    const char *vx = strtok(line, gaps), *vy = strtok(NULL, gaps);
    if (!vx) return false;
    if (!vy || strtok(NULL, gaps)) fail(place, "expected two numbers, vx and vy, such as 1.5 -4");
    body->vx = parse_velocity(vx, place);
    body->vy = parse_velocity(vy, place);
    return true;
}

/* Flushed, so that another program can answer each line. */
static void print_step(FILE *out, const ThudBox *box, ThudSides sides)
{
    if (fprintf(out, "%d %d %s%s%s%s%s\n", box->x, box->y, sides & THUD_LEFT ? "L" : "",
                sides & THUD_RIGHT ? "R" : "", sides & THUD_TOP ? "T" : "",
                sides & THUD_BOTTOM ? "B" : "", sides ? "" : "-") < 0 ||
        fflush(out))
        fail(IN_FILE("standard output"), "cannot write it: %s", strerror(errno));
}

static void trace(Run *run)
{
    ThudBody body;
    ThudMap map;
    if (!strcmp(run->operand, "-"))
        fail(COMMAND_LINE, "trace reads moves from standard input, so the level must be a file");
    start_body(run, &body);
    const Level *level = level_load(run);
    ThudLevel packed = pack_for_library(level, option_value(run, "layout"));
    thud_map_open(&map, &packed);
    if (thud_embedded(&body, &map))
        warn(IN_FILE(run->operand), "the box starts inside something solid");

    const char *picture = option_value(run, "png");
    Path path = {0};
    *PUSH(path) = (Step){body.box, 0};
    char line[LONGEST_LINE];
    for (Place place = {"standard input", 1}; read_line(run->in, line, place); place.line++) {
        if (!set_velocity(&body, line, place)) continue;
        ThudSides sides = thud_move(&body, &map);
        print_step(run->out, &body.box, sides);
        if (picture) *PUSH(path) = (Step){body.box, sides};
    }
    Outputs outputs = {0};
    if (picture) output_add(&outputs, picture, preview_draw(run, level, &path));
    outputs_commit(&outputs, &run->inputs, run->out);
}

const Command trace_command = {
    "trace",
    "LEVEL",
    "--box WxH --at X,Y [--png FILE]",
    "Moves a box by each \"vx vy\" line of standard input, and prints \"x y sides\".",
    {options, preview_options, read_options, rule_options},
    trace};
