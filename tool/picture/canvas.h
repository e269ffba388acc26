/* Drawing on an image. Everything is clipped, and colours are 0xAARRGGBB. */
#ifndef TOOL_CANVAS_H
#define TOOL_CANVAS_H

#include "picture/image.h"

typedef struct Area {
    int x, y, w, h;
} Area;

#define WITH_ALPHA(rgb, alpha) ((uint32_t)(alpha) << 24 | ((rgb)&0xFFFFFFU))
#define COLOUR_BACKDROP 0xFF1B1B26U
#define COLOUR_PANEL 0xFF101016U
#define COLOUR_TEXT 0xFFF0F0F0U

enum { GLYPH_W = 6, GLYPH_H = 7 };

Image canvas_make(int width, int height, uint32_t colour);
/* The part of the area that is on the image. */
Area canvas_clip(const Image *image, Area area);
void canvas_blend(const Image *image, int x, int y, uint32_t colour);
void canvas_fill(const Image *image, Area area, uint32_t colour);
/* One pixel thick, just inside the area. */
void canvas_frame(const Image *image, Area area, uint32_t colour);
void canvas_line(const Image *image, int x0, int y0, int x1, int y1, uint32_t colour);

/* In capitals, with '?' for what is not ASCII. */
void canvas_text(const Image *image, int x, int y, const char *text, uint32_t colour);
int canvas_text_width(const char *text);
/* Text on a dark patch, moved as far as it must be to fit in `within`. */
void canvas_label(const Image *image, Area within, int x, int y, const char *text, uint32_t colour);

#endif
