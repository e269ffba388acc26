#include "picture/canvas.h"

#include <stdlib.h>

#include "base/text.h"

enum { LONGEST_TEXT = 48 };

/* ' ' to '_'. Each is seven rows from the top, a byte a row, in five bits. */
static const uint64_t glyphs[] = {
    0x00000000000000, 0x04040404040004, 0x0A0A0000000000, 0x0A0A1F0A1F0A0A, 0x040F140E051E04,
    0x19190204081313, 0x0814140815120D, 0x04040000000000, 0x02040404040402, 0x08040404040408,
    0x000A041F040A00, 0x0004041F040400, 0x00000000000408, 0x0000000E000000, 0x00000000000004,
    0x01010204081010, 0x0E11111511110E, 0x040C040404040E, 0x0E11010608101F, 0x1E01010E01011E,
    0x1111111F010101, 0x1F10101E01011E, 0x0E10101E11110E, 0x1F010102040404, 0x0E11110E11110E,
    0x0E11110F01010E, 0x00000400000400, 0x00000400000408, 0x00020408040200, 0x00001F001F0000,
    0x00080402040800, 0x0E110106040004, 0x0E11171517100F, 0x0E11111F111111, 0x1E11111E11111E,
    0x0F10101010100F, 0x1E11111111111E, 0x1F10101E10101F, 0x1F10101E101010, 0x0F10101311110F,
    0x1111111F111111, 0x0E04040404040E, 0x0101010101110E, 0x1111121C121111, 0x1010101010101F,
    0x111B1511111111, 0x11191513111111, 0x0E11111111110E, 0x1E11111E101010, 0x0E11111111120D,
    0x1E11111E111111, 0x0F10100E01011E, 0x1F040404040404, 0x1111111111110E, 0x111111110A0A04,
    0x11111111151B11, 0x11110A040A1111, 0x11110A04040404, 0x1F01020408101F, 0x06040404040406,
    0x10100804020101, 0x0C04040404040C, 0x040A1100000000, 0x0000000000001F};

Image canvas_make(int width, int height, uint32_t colour)
{
    size_t count = (size_t)width * (size_t)height;
    Image image = {width, height, allocate(count, sizeof(uint32_t)), NULL};
    for (size_t i = 0; i < count; i++) image.pixels[i] = colour;
    return image;
}

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

Area canvas_clip(const Image *image, Area area)
{
    int left = clamp(area.x, 0, image->width), top = clamp(area.y, 0, image->height);
    return (Area){left, top, clamp(area.x + area.w, left, image->width) - left,
                  clamp(area.y + area.h, top, image->height) - top};
}

void canvas_blend(const Image *image, int x, int y, uint32_t colour)
{
    if (x < 0 || y < 0 || x >= image->width || y >= image->height) return;
    uint32_t *pixel = &image->pixels[(size_t)y * (size_t)image->width + (size_t)x];
    uint32_t over = pixel_alpha(colour) * 255;
    uint32_t under = pixel_alpha(*pixel) * (255 - pixel_alpha(colour)), both = over + under;
    if (!under) {
        *pixel = over ? colour : 0;
        return;
    }
    uint32_t mixed = (both + 127) / 255 << 24;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |=
            ((colour >> shift & 0xFF) * over + (*pixel >> shift & 0xFF) * under + both / 2) / both
            << shift;
    *pixel = mixed;
}

void canvas_fill(const Image *image, Area area, uint32_t colour)
{
    area = canvas_clip(image, area);
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) canvas_blend(image, x, y, colour);
}

void canvas_frame(const Image *image, Area area, uint32_t colour)
{
    canvas_fill(image, (Area){area.x, area.y, area.w, 1}, colour);
    canvas_fill(image, (Area){area.x, area.y + area.h - 1, area.w, area.h > 1}, colour);
    canvas_fill(image, (Area){area.x, area.y + 1, 1, area.h - 2}, colour);
    canvas_fill(image, (Area){area.x + area.w - 1, area.y + 1, area.w > 1, area.h - 2}, colour);
}

void canvas_line(const Image *image, int x0, int y0, int x1, int y1, uint32_t colour)
{
    int64_t dx = x1 - x0, dy = y1 - y0, steps = llabs(dx) > llabs(dy) ? llabs(dx) : llabs(dy);
    for (int64_t i = 1; i <= steps; i++)
        canvas_blend(image, x0 + (int)(dx * i / steps), y0 + (int)(dy * i / steps), colour);
}

void canvas_text(const Image *image, int x, int y, const char *text, uint32_t colour)
{
    for (int count = 0; *text && count < LONGEST_TEXT; count++, x += GLYPH_W) {
        uint32_t character = utf8_next(&text);
        if (character >= 'a' && character <= 'z') character -= 'a' - 'A';
        uint64_t glyph = glyphs[(character >= ' ' && character <= '_' ? character : '?') - ' '];
        for (int row = 0; row < GLYPH_H; row++)
            for (int col = 0; col < GLYPH_W - 1; col++)
                if (glyph >> ((GLYPH_H - 1 - row) * 8 + GLYPH_W - 2 - col) & 1)
                    canvas_blend(image, x + col, y + row, colour);
    }
}

int canvas_text_width(const char *text)
{
    int count = 0;
    for (; *text && count < LONGEST_TEXT; count++) utf8_next(&text);
    return count * GLYPH_W;
}

void canvas_label(const Image *image, Area within, int x, int y, const char *text, uint32_t colour)
{
    Area patch = {0, 0, canvas_text_width(text) + 3, GLYPH_H + 4};
    patch.x = clamp(x, within.x, within.x + (within.w > patch.w ? within.w - patch.w : 0));
    patch.y = clamp(y, within.y, within.y + (within.h > patch.h ? within.h - patch.h : 0));
    canvas_fill(image, patch, WITH_ALPHA(0, 200));
    canvas_text(image, patch.x + 2, patch.y + 2, text, colour);
}
