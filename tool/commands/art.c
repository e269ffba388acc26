#include <math.h>

#include "art/layers.h"
#include "art/writers.h"
#include "base/text.h"
#include "commands/commands.h"

static const Option options[] = {
    {"output", 'o', "FILE", "a .png, or with --console a .c file and its header"},
    {"console", 0, "NAME", "gb, gbc, gba or snes: write tiles, a map and palettes"},
    {"shades", 0, NULL, "for gb, merge more than four colours by brightness"},
    {"one-map", 0, NULL, "write the level too, with that map as its cells"},
    {"name", 0, "NAME", "the art's name in C; the default is -o's"},
    {"sdk", 0, "SDK", "its size limit and its banks, as for thud convert"},
    {"bank", 0, "N|auto", "put the art, or with --one-map the level, in a bank"},
    {"bank-size", 0, "BYTES", "the room in a bank (16384)"},
    {"kit", 0, "FILE",
     "write for the console/ of `thud new`, with this file's\nfont and sprites; may be repeated"},
    {"layout", 0, "LAYOUT", "with --kit: that of the level's cells"},
    {"first-bank", 0, "N", "with --kit: the art's first Game Boy bank (2)"},
    {"depfile", 0, "FILE", "also write a make rule that names every file read"},
    {NULL, 0, NULL, NULL}};

typedef struct Subject {
    const Run *run;
    const Document *document;
    Level *level;
} Subject;

static void build_level(void *context)
{
    Subject *subject = context;
    subject->level = level_build(subject->run, subject->document);
}

static Drawing round_the_cells(const Document *document, const bool *layers)
{
    Point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < document->layers.count; i++) {
        const Layer *layer = &document->layers.items[i];
        if (!layers[i] || !layer->filled) continue;
        low.x = fmin(low.x, (double)layer->first_col * layer->cell_w);
        low.y = fmin(low.y, (double)layer->first_row * layer->cell_h);
        high.x = fmax(high.x, (layer->last_col + 1.0) * layer->cell_w);
        high.y = fmax(high.y, (layer->last_row + 1.0) * layer->cell_h);
    }
    if (low.x > high.x) fail(IN_FILE(document->path), "the infinite map has no tiles to draw");
    note(IN_FILE(document->path), "cropped the infinite map to its tiles, from pixel %.0f,%.0f",
         low.x, low.y);
    return art_begin(document, layers, low, (high.x - low.x) / document->shrink,
                     (high.y - low.y) / document->shrink);
}

/* An infinite map is cropped as `thud convert` crops it, so that the two line up. */
static Drawing draw(Subject *subject)
{
    const Document *document = subject->document;
    const bool *layers = art_layers(subject->run, document);
    if (!layers)
        fail(IN_FILE(document->path),
             "it has no art: no visible layer has pictures, other than markers. --draw LAYER shows "
             "one of those, and `thud preview` draws what collides");
    if (document->infinite && !subject->level) (void)attempt(build_level, subject);
    const Level *level = subject->level;
    Drawing drawing =
        level ? art_begin(document, layers, level->origin, (double)level->grid.cols * level->cell_w,
                          (double)level->grid.rows * level->cell_h)
        : document->infinite
            ? round_the_cells(document, layers)
            : art_begin(document, layers, (Point){0, 0}, (double)document->width / document->shrink,
                        (double)document->height / document->shrink);
    art_draw(&drawing);
    return drawing;
}

static void write_picture(Writing *writing, Run *run, const Screen *screen)
{
    bool is_png = same_letters(path_extension(writing->path), ".png"),
         has_one_map = option_value(run, "one-map") != NULL;
    if (is_png ? screen || has_one_map
               : output_is_file(writing->path) && (!screen || !c_can_be_named(writing->path)))
        fail(COMMAND_LINE, "art writes -o FILE.png, or with --console gb, gbc, gba or snes, "
                           "-o FILE.c");
    if (run->operands.count > 1) fail(COMMAND_LINE, "art draws one level, except with --kit");
    options_ignore(run, "layout first-bank", "art without --kit");
    if (!screen) options_ignore(run, "shades name sdk bank bank-size", "a PNG");
    if (has_one_map && !option_value(run, "cell"))
        *PUSH(run->arguments) = (Argument){"cell", "8x8", COMMAND_LINE};
    Subject subject = {run, level_read_document(run, false), NULL};
    if (has_one_map) {
        build_level(&subject);
        writing->level = subject.level;
        if (subject.level->cell_w != TILE_SIDE || subject.level->cell_h != TILE_SIDE)
            fail(COMMAND_LINE, "--one-map needs cells of 8x8, the size of a console's tile");
    }
    Drawing drawing = draw(&subject);
    if (screen)
        write_art_c(writing, screen, &drawing);
    else
        output_add(&writing->outputs, writing->path, image_encode_exact(&drawing.image));
}

static void art(Run *run)
{
    const char *path = option_value(run, "output"), *console = option_value(run, "console"),
               *depfile = option_value(run, "depfile");
    if (!path) fail(COMMAND_LINE, "art needs -o FILE: a PNG, or with --console a C file");
    Writing writing = {.run = run, .path = path};
    const Screen *screen = console ? screen_named(console) : NULL;
    if (option_value(run, "kit"))
        write_kit(&writing, run, screen);
    else
        write_picture(&writing, run, screen);
    if (depfile) write_dependencies(&writing.outputs, &run->inputs, depfile);
    outputs_commit(&writing.outputs, &run->inputs, run->out);
    if (writing.summary) note(IN_FILE(path), "%s", writing.summary);
}

const Command art_command = {
    .name = "art",
    .operand = "LEVEL...",
    .usage = "[--console gb|gbc|gba|snes] -o FILE.png|FILE.c",
    .summary = "Writes a level's art as a PNG, or as a console's tiles.",
    .options = {options, layer_options, field_options, read_options, rule_options},
    .run = art};
