#include "picture/sheet.h"

#include "base/limits.h"
#include "base/text.h"

enum { MOST_FRAMES = 65535, RGB_BITS = 0xFFFFFF };

static bool has_alpha(const Image *image)
{
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        if (pixel_alpha(image->pixels[i]) < 128) return true;
    return false;
}

/* The colours that sprite tools use as keys: magenta, green, cyan, and GB Studio's green. */
static bool is_usual_key(uint32_t rgb)
{
    return rgb == 0xFF00FF || rgb == 0x00FF00 || rgb == 0x00FFFF || rgb == 0x65FF00;
}

static const char *guess_clear(const Sheet *sheet)
{
    const Image *image = &sheet->image;
    uint32_t corner = image->pixels[0] & RGB_BITS;
    if (has_alpha(image)) return "alpha";
    if (!image->indices && !is_usual_key(corner))
        fail(IN_FILE(sheet->path),
             "cannot tell which pixels are clear, since it has no alpha and no "
             "palette. For the colour of its top-left pixel, give --clear %06x",
             (unsigned)corner);
    const char *clear = is_usual_key(corner) ? text_format("%06x", (unsigned)corner) : "index0";
    note(IN_FILE(sheet->path), "assumed --clear %s", clear);
    return clear;
}

void sheet_find_solid(Sheet *sheet, const char *clear)
{
    const Image *image = &sheet->image;
    size_t count = (size_t)image->width * (size_t)image->height, solid = 0;
    uint32_t key = UINT32_MAX;
    if (!clear) clear = guess_clear(sheet);
    bool by_index = same_name(clear, "index0");
    if (!by_index && !same_name(clear, "alpha") && !parse_colour(clear, &key))
        fail(COMMAND_LINE, "--clear needs alpha, index0 or a colour such as ff00ff, not \"%s\"",
             clear);
    if (by_index && !image->indices)
        fail(IN_FILE(sheet->path), "it has no palette, so no index 0: give --clear a colour");

    sheet->solid = allocate(count, sizeof *sheet->solid);
    for (size_t i = 0; i < count; i++) {
        sheet->solid[i] = pixel_alpha(image->pixels[i]) >= 128 &&
                          (image->pixels[i] & RGB_BITS) != key && !(by_index && !image->indices[i]);
        solid += sheet->solid[i];
    }
    if (!solid) fail(IN_FILE(sheet->path), "with --clear %s, every pixel is clear", clear);
    if (solid == count) warn(IN_FILE(sheet->path), "with --clear %s, no pixel is clear", clear);
}

bool sheet_is_solid(const Sheet *sheet, const Frame *frame, int x, int y)
{
    return sheet
        ->solid[(frame->y + frame->box.y + y) * sheet->image.width + frame->x + frame->box.x + x];
}

static Area tight_box(const Sheet *sheet, const Frame *frame)
{
    int left = sheet->frame_w, top = sheet->frame_h, right = 0, bottom = 0;
    for (int y = 0; y < sheet->frame_h; y++)
        for (int x = 0; x < sheet->frame_w; x++) {
            if (!sheet_is_solid(sheet, frame, x, y)) continue;
            if (x < left) left = x;
            if (y < top) top = y;
            if (x >= right) right = x + 1;
            bottom = y + 1;
        }
    return right ? (Area){left, top, right - left, bottom - top} : (Area){0};
}

/* The far margin may be there or not. Returns 0 if frames do not fill the side. */
static int frames_along(int side, int frame, int margin, int spacing)
{
    int count = (side - margin + spacing) / (frame + spacing);
    int spare = side - margin - count * (frame + spacing) + spacing;
    return count > 0 && (spare == 0 || spare == margin || spare == spacing) ? count : 0;
}

void sheet_find_frames(Sheet *sheet, int margin, int spacing)
{
    const Image *image = &sheet->image;
    int rows = frames_along(image->height, sheet->frame_h, margin, spacing);
    sheet->columns = frames_along(image->width, sheet->frame_w, margin, spacing);
    if (!rows || !sheet->columns)
        fail(IN_FILE(sheet->path),
             "its %dx%d pixels are not a whole number of %dx%d frames; --margin "
             "and --spacing allow for gaps",
             image->width, image->height, sheet->frame_w, sheet->frame_h);
    if (rows * sheet->columns > MOST_FRAMES)
        fail(IN_FILE(sheet->path), "it has more than the limit of %d frames", MOST_FRAMES);
    for (int i = 0; i < rows * sheet->columns; i++) {
        Frame *frame = PUSH(sheet->frames);
        frame->x = margin + i % sheet->columns * (sheet->frame_w + spacing);
        frame->y = margin + i / sheet->columns * (sheet->frame_h + spacing);
        frame->box = tight_box(sheet, frame);
    }
}

static void draw_frame(const Image *picture, const Sheet *sheet, const Frame *frame, Area at,
                       bool as_mask)
{
    int scale = at.w / sheet->frame_w;
    const Area *box = &frame->box;
    for (int y = 0; y < sheet->frame_h; y++)
        for (int x = 0; x < sheet->frame_w; x++) {
            uint32_t colour = (x + y) % 2 ? OPAQUE(0x34343F) : OPAQUE(0x2A2A35);
            if (sheet_is_solid(sheet, frame, x - box->x, y - box->y))
                colour =
                    as_mask
                        ? COLOUR_TEXT
                        : OPAQUE(sheet->image
                                     .pixels[(frame->y + y) * sheet->image.width + frame->x + x]);
            canvas_fill(picture, (Area){at.x + x * scale, at.y + y * scale, scale, scale}, colour);
        }
    if (box->w)
        canvas_frame(picture,
                     (Area){at.x + box->x * scale - 1, at.y + box->y * scale - 1,
                            box->w * scale + 2, box->h * scale + 2},
                     OPAQUE(0xFF3860));
}

Buffer sheet_draw(const Sheet *sheet, bool shows_masks)
{
    enum { GAP = 8, GOOD_FRAME = 96, GOOD_WIDTH = 1280, CAPTION_W = 16 * GLYPH_W };
    int longer = sheet->frame_w > sheet->frame_h ? sheet->frame_w : sheet->frame_h;
    int scale = longer < GOOD_FRAME && sheet->frames.count <= 512 ? GOOD_FRAME / longer : 1;
    int w = sheet->frame_w * scale, h = sheet->frame_h * scale,
        panes = shows_masks ? 2 * w + GAP / 2 : w;
    int step_x = (panes > CAPTION_W ? panes : CAPTION_W) + GAP, step_y = h + GLYPH_H + 2 * GAP;
    int columns = sheet->columns * step_x > GOOD_WIDTH || sheet->frames.count > 512
                      ? GOOD_WIDTH / step_x
                      : sheet->columns;
    int rows = ((int)sheet->frames.count + columns - 1) / columns;
    if ((int64_t)rows * step_y * columns * step_x > 2 * (int64_t)LIMIT_CELLS)
        fail(IN_FILE(sheet->path), "a preview of %zu frames is past the limit of %d pixels",
             sheet->frames.count, 2 * LIMIT_CELLS);

    Image picture = canvas_make(columns * step_x + GAP, rows * step_y + GAP, COLOUR_PANEL);
    for (int i = 0; i < (int)sheet->frames.count; i++) {
        const Frame *frame = &sheet->frames.items[i];
        const Area *box = &frame->box;
        Area at = {GAP + i % columns * step_x, GAP + i / columns * step_y, w, h};
        draw_frame(&picture, sheet, frame, at, false);
        if (shows_masks)
            draw_frame(&picture, sheet, frame, (Area){at.x + w + GAP / 2, at.y, w, h}, true);
        canvas_text(&picture, at.x, at.y + h + GAP / 2,
                    box->w ? text_format("%d: %d,%d %dx%d", i, box->x, box->y, box->w, box->h)
                           : text_format("%d: blank", i),
                    COLOUR_TEXT);
    }
    return image_encode(&picture);
}
