

#include "base/text.h"
#include "commands/commands.h"
#include "picture/sheet.h"
#include "write/animations.h"
#include "write/writers.h"

enum { USUAL_RATE = 60 };

static const Option options[] = {
    {"frame", 0, "WxH", "the size of each frame; the default is the whole image"},
    {"margin", 0, "N", "pixels before the first frame"},
    {"spacing", 0, "N", "pixels between frames"},
    {"clear", 0, "WHAT",
     "which pixels are not the sprite: alpha, index0 or a\ncolour; the default is told from the "
     "image"},
    {"masks", 0, NULL, "also write each box's pixels, for thud_mask_overlap()"},
    {"slice", 0, "ROLE=NAME",
     "in Aseprite's JSON, makes a slice a body, hurt or attack\nbox, or none"},
    {"rate", 0, "N", "the game's frames a second, for its durations; 60"},
    {"output", 'o', "FILE",
     "FILE.c and its header; text if it ends otherwise, and on\nstandard output if not given"},
    {"format", 0, "c|text", "whatever -o ends in"},
    {"name", 0, "NAME", "the sprite's name in C; the default is -o's"},
    {"png", 0, "FILE", "draw each frame with its box"},
    {"depfile", 0, "FILE", "also write a make rule that names the sheet"},
    {"quiet", 'q', NULL, "print no notes, only warnings and errors"},
    {NULL, 0, NULL, NULL}};

static Buffer as_text(const Sheet *sheet, bool with_masks)
{
    Buffer text = {0};
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const Frame *frame = &sheet->frames.items[i];
        buffer_print(&text, "%zu %d %d %d %d\n", i, frame->box.x, frame->box.y, frame->box.w,
                     frame->box.h);
        for (int y = 0; with_masks && y < frame->box.h; y++) {
            for (int x = 0; x < frame->box.w; x++)
                buffer_add_byte(&text, sheet_is_solid(sheet, frame, x, y) ? '#' : '.');
            buffer_add_byte(&text, '\n');
        }
    }
    return text;
}

static size_t mask_bytes(const Frame *frame)
{
    return (size_t)((frame->box.w + 7) / 8) * (size_t)frame->box.h;
}

static void print_mask(Buffer *text, const Sheet *sheet, const Frame *frame)
{
    for (int y = 0; y < frame->box.h; y++) {
        buffer_print(text, "   ");
        for (int left = 0; left < frame->box.w; left += 8) {
            unsigned bits = 0;
            for (int x = left; x < left + 8 && x < frame->box.w; x++)
                bits |= (unsigned)sheet_is_solid(sheet, frame, x, y) << (7 - x % 8);
            buffer_print(text, " 0x%02X,", bits);
        }
        buffer_add_byte(text, '\n');
    }
}

/* Returns the bytes used, with 16-bit pointers. */
static size_t print_masks(Buffer *text, const Sheet *sheet, const char *symbol)
{
    size_t bytes = 0;
    buffer_print(text, "\nstatic const ThudU8 %s_mask_bits[] = {\n", symbol);
    for (size_t i = 0; i < sheet->frames.count; i++) {
        buffer_print(text, "    /* %zu */\n", i);
        print_mask(text, sheet, &sheet->frames.items[i]);
    }
    buffer_print(text, "    0\n};\n\nconst ThudU8 THUD_ROM *const %s_masks[] = {\n", symbol);
    for (size_t i = 0; i < sheet->frames.count; i++) {
        buffer_print(text, "    &%s_mask_bits[%zu],\n", symbol, bytes);
        bytes += mask_bytes(&sheet->frames.items[i]);
    }
    buffer_print(text, "};\n");
    return bytes + 1 + 2 * sheet->frames.count;
}

static size_t add_c_files(Outputs *outputs, const Run *run, const Sheet *sheet, const char *path)
{
    const char *symbol = c_symbol(run, path);
    bool with_masks = option_value(run, "masks");
    size_t bytes = 4 * sheet->frames.count;
    Buffer header = {0}, text = {0};
    c_header_begin(&header, text_format("%s_hitboxes", symbol), sheet->path,
                   "#include \"thud/box.h\"\n");
    buffer_print(&header,
                 "#define %s_FRAME_COUNT %zu\n\n/* From each frame's top-left pixel. A blank "
                 "frame's has no size. */\nextern const ThudHitbox %s_hitboxes[];\n",
                 upper_case(symbol), sheet->frames.count, symbol);
    if (with_masks)
        buffer_print(&header,
                     "/* The pixels of each of those boxes. */\nextern const ThudU8 THUD_ROM "
                     "*const %s_masks[];\n",
                     symbol);
    c_header_end(&header);

    buffer_print(&text, "%s\nconst ThudHitbox %s_hitboxes[] = {\n", header.data, symbol);
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const Area *box = &sheet->frames.items[i].box;
        if (box->x > INT8_MAX || box->y > INT8_MAX)
            fail(IN_FILE(sheet->path),
                 "frame %zu's box starts at %d,%d, past a hitbox's limit of %d", i, box->x, box->y,
                 INT8_MAX);
        buffer_print(&text, "    {%d, %d, %d, %d},\n", box->x, box->y, box->w, box->h);
    }
    buffer_print(&text, "};\n");
    if (with_masks) bytes += print_masks(&text, sheet, symbol);
    output_add(outputs, path, text);
    if (output_is_file(path)) c_header_add(outputs, path, header);
    return bytes;
}

static void refuse_options(const Run *run, const char *names, const char *what)
{
    for (size_t i = 0; i < run->arguments.count; i++) {
        const Argument *argument = &run->arguments.items[i];
        if (name_among(argument->name, names))
            fail(argument->place, "--%s does not apply to %s", argument->name, what);
    }
}

static void load_sheet(const Run *run, Sheet *sheet, Buffer file)
{
    const char *frame = option_value(run, "frame");
    refuse_options(run, "slice rate", "a picture");
    sheet->path = run->operand;
    sheet->image = image_require(file, sheet->path);
    sheet->frame_w = sheet->image.width;
    sheet->frame_h = sheet->image.height;
    if (frame)
        parse_size(COMMAND_LINE, "--frame", frame, UINT8_MAX, &sheet->frame_w, &sheet->frame_h);
    if (sheet->frame_w > UINT8_MAX || sheet->frame_h > UINT8_MAX)
        fail(IN_FILE(sheet->path), "a box is limited to %d px a side: give --frame WxH", UINT8_MAX);
    sheet_find_solid(sheet, option_value(run, "clear"));
    sheet_find_frames(sheet, option_number(run, "margin", 0, UINT8_MAX, 0),
                      option_number(run, "spacing", 0, UINT8_MAX, 0));
}

/* What is to be written, for the note that follows it. */
typedef struct Written {
    size_t bytes, frames;
} Written;

static Written add_sheet(Outputs *outputs, const Run *run, Buffer file, const char *path, bool as_c)
{
    const char *picture = option_value(run, "png");
    bool with_masks = option_value(run, "masks");
    Sheet sheet = {0};
    size_t bytes = 0;
    load_sheet(run, &sheet, file);
    if (as_c)
        bytes = add_c_files(outputs, run, &sheet, path);
    else
        output_add(outputs, path, as_text(&sheet, with_masks));
    if (picture) output_add(outputs, picture, sheet_draw(&sheet, with_masks));
    return (Written){bytes, sheet.frames.count};
}

static Written add_animations(Outputs *outputs, const Run *run, Buffer file, const char *path,
                              bool as_c)
{
    Node root = tree_parse(file, run->operand);
    Animations all = aseprite_read(root, option_values(run, "slice"),
                                   option_number(run, "rate", 1, UINT8_MAX, USUAL_RATE));
    size_t bytes = 0;
    refuse_options(run, "frame margin spacing clear masks png", "Aseprite's JSON");
    if (as_c)
        bytes = animations_add_c(outputs, &all, run->operand, c_symbol(run, path), path);
    else
        output_add(outputs, path, animations_as_text(&all));
    return (Written){bytes, all.pictures};
}

/* If it is, it becomes UTF-8. */
static bool is_tree(Buffer *file, const char *path)
{
    if (png_recognised(file)) return false;
    text_decode(file, path);
    return tree_recognised(file);
}

static void hitbox(Run *run)
{
    static const char *const formats[] = {"text", "c"};
    const char *output = option_value(run, "output"), *path = output ? output : "-";
    const char *format = option_value(run, "format"), *depfile = option_value(run, "depfile");
    Outputs outputs = {0};
    if (same_name(path_extension(path), ".png"))
        fail(COMMAND_LINE, "-o names the boxes' file; for the picture, give --png %s",
             shell_word(path));
    bool as_c = format ? CHOOSE(COMMAND_LINE, "format", format, formats)
                       : same_name(path_extension(path), ".c");
    report_working_on(run->operand);
    if (name_among(path_extension(run->operand), ".ase .aseprite"))
        fail(IN_FILE(run->operand),
             "export it first: aseprite -b %s --list-slices --list-tags --data FILE.json",
             shell_word(run->operand));
    Buffer file = file_read(&run->inputs, run->operand, COMMAND_LINE);
    Written written = is_tree(&file, run->operand) ? add_animations(&outputs, run, file, path, as_c)
                                                   : add_sheet(&outputs, run, file, path, as_c);
    if (depfile) write_dependencies(&outputs, &run->inputs, depfile);
    outputs_commit(&outputs, &run->inputs, run->out);
    if (written.bytes)
        note(IN_FILE(output ? output : run->operand), "%zu bytes for %zu frame%s", written.bytes,
             written.frames, plural(written.frames));
}

const Command hitbox_command = {
    "hitbox",
    "SHEET",
    "--frame WxH [--masks] [-o FILE.c] [--png FILE]",
    "Finds each frame's boxes in a PNG or Aseprite's JSON, as text or as C.",
    {options},
    hitbox};
