/* Images in memory, and PNG files. */
#ifndef TOOL_IMAGE_H
#define TOOL_IMAGE_H

#include "base/report.h"

typedef struct Image {
    int width, height;
    uint32_t *pixels; /* 0xAARRGGBB */
    uint8_t *indices; /* into its palette; null if it has none */
} Image;

#define OPAQUE(rgb) (0xFF000000U | (rgb))

static inline unsigned pixel_alpha(uint32_t pixel)
{
    return pixel >> 24;
}

bool png_recognised(const Buffer *bytes);

/* Returns null, or why it could not. The colours are as stored: gamma is not applied. */
const char *image_decode(const Buffer *bytes, Image *image);
/* Fails instead, and releases the bytes. */
Image image_require(Buffer bytes, const char *path);
void image_release(Image *image);

/* Alpha is left out. */
Buffer image_encode(const Image *image);
/* Keeps alpha. Indexed if it has at most 256 colours: clear comes first, then light to dark. */
Buffer image_encode_exact(const Image *image);

/* 0 to 255, as the eye sees it. */
static inline unsigned pixel_brightness(uint32_t pixel)
{
    return ((pixel >> 16 & 0xFF) * 77 + (pixel >> 8 & 0xFF) * 150 + (pixel & 0xFF) * 29) >> 8;
}

#endif
