#include "picture/image.h"

#include <png.h>
#include <string.h>

#include "base/limits.h"

enum { SIGNATURE_BYTES = 8, SPARE_BYTES = 1 << 16 };

typedef struct Decoder {
    const Buffer *bytes;
    size_t at;
    size_t since_row, most_in_row; /* compressed bytes; no limit until the rows begin */
    const char *error;
} Decoder;

bool png_recognised(const Buffer *bytes)
{
    return bytes->size >= SIGNATURE_BYTES &&
           !png_sig_cmp((png_const_bytep)bytes->data, 0, SIGNATURE_BYTES);
}

static png_voidp png_allocate(png_structp png, png_alloc_size_t size)
{
    (void)png;
    return allocate(1, size);
}

static void png_release(png_structp png, png_voidp block)
{
    (void)png;
    release(block);
}

static void stop_decoding(png_structp png, png_const_charp message)
{
    ((Decoder *)png_get_error_ptr(png))->error = text_format("%s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

/* libpng unpacks all that follows the last row, so a bomb could hide there. */
static void read_bytes(png_structp png, png_bytep into, size_t size)
{
    Decoder *decoder = png_get_io_ptr(png);
    if (size > decoder->bytes->size - decoder->at) png_error(png, "it is truncated");
    if (png_get_io_state(png) & PNG_IO_CHUNK_DATA) decoder->since_row += size;
    if (decoder->most_in_row && decoder->since_row > decoder->most_in_row)
        png_error(png, "its compressed data runs on past the limit for its size");
    memcpy(into, decoder->bytes->data + decoder->at, size);
    decoder->at += size;
}

static void count_row(png_structp png, png_uint_32 row, int pass)
{
    (void)row;
    (void)pass;
    ((Decoder *)png_get_io_ptr(png))->since_row = 0;
}

static void read_rows(png_structp png, png_infop info, const Image *image, uint8_t *into)
{
    Decoder *decoder = png_get_io_ptr(png);
    int passes = png_set_interlace_handling(png);
    decoder->since_row = 0;
    decoder->most_in_row = SPARE_BYTES + png_get_rowbytes(png, info) * 9 / 8;
    png_set_read_status_fn(png, count_row);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < image->height; y++)
            png_read_row(png, into + (size_t)y * png_get_rowbytes(png, info), NULL);
}

static void read_indexed(png_structp png, png_infop info, Image *image, size_t count)
{
    png_colorp palette = NULL;
    png_bytep alphas = NULL;
    int colours = 0, alpha_count = 0;
    png_get_PLTE(png, info, &palette, &colours);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    png_set_packing(png);
    image->indices = allocate(count, 1);
    read_rows(png, info, image, image->indices);
    for (size_t i = 0; i < count; i++) {
        int index = image->indices[i];
        if (index >= colours) png_error(png, "a pixel is outside its palette");
        image->pixels[i] = (uint32_t)(index < alpha_count ? alphas[index] : 0xFF) << 24 |
                           (uint32_t)palette[index].red << 16 |
                           (uint32_t)palette[index].green << 8 | palette[index].blue;
    }
}

static void read_direct(png_structp png, png_infop info, Image *image, size_t count)
{
    uint8_t *bytes = (uint8_t *)image->pixels;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    read_rows(png, info, image, bytes);
    for (size_t i = 0; i < count; i++, bytes += 4)
        image->pixels[i] = (uint32_t)bytes[3] << 24 | (uint32_t)bytes[0] << 16 |
                           (uint32_t)bytes[1] << 8 | bytes[2];
}

static void decode(png_structp png, png_infop info, Image *image)
{
    /* Every chunk that is not needed is skipped unread, compressed text among them. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
#endif
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    uint64_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    if (width > LIMIT_SIDE || height > LIMIT_SIDE || width * height > LIMIT_CELLS)
        png_error(
            png, text_format("it is too big at %lux%lu: the limit is %d pixels, and %d a side",
                             (unsigned long)width, (unsigned long)height, LIMIT_CELLS, LIMIT_SIDE));
    size_t count = (size_t)(width * height);
    *image = (Image){(int)width, (int)height, allocate(count, sizeof *image->pixels), NULL};
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE)
        read_indexed(png, info, image, count);
    else
        read_direct(png, info, image, count);
}

const char *image_decode(const Buffer *bytes, Image *image)
{
    *image = (Image){0};
    if (!png_recognised(bytes)) return "it is not a PNG";
    Decoder *decoder = allocate(1, sizeof *decoder);
    decoder->bytes = bytes;
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, decoder, stop_decoding,
                                               ignore_warning, NULL, png_allocate, png_release);
    png_infop info = png_create_info_struct(png);
    if (!info) return "libpng did not start";
    png_set_read_fn(png, decoder, read_bytes);
    if (!setjmp(png_jmpbuf(png))) decode(png, info, image);
    png_destroy_read_struct(&png, &info, NULL);
    if (decoder->error) image_release(image);
    return decoder->error;
}

Image image_require(Buffer bytes, const char *path)
{
    Image image;
    const char *error = image_decode(&bytes, &image);
    if (error) fail(IN_FILE(path), "cannot read the picture: %s", error);
    release(bytes.data);
    return image;
}

void image_release(Image *image)
{
    release(image->pixels);
    release(image->indices);
    *image = (Image){0};
}

static void stop_encoding(png_structp png, png_const_charp message)
{
    (void)png;
    fail(IN_FILE("thud"), "cannot make the PNG: %s", message);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    buffer_add(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

typedef struct Palette {
    uint32_t colours[PNG_MAX_PALETTE_LENGTH];
    size_t count;
} Palette;

static size_t palette_find(const Palette *palette, uint32_t pixel)
{
    size_t index = 0;
    while (index < palette->count && palette->colours[index] != pixel) index++;
    return index;
}

static void write_palette(png_structp png, png_infop info, const Palette *palette)
{
    png_color colours[PNG_MAX_PALETTE_LENGTH] = {{0}};
    png_byte alphas[PNG_MAX_PALETTE_LENGTH] = {0};
    int translucent = 0;
    for (size_t i = 0; i < palette->count; i++) {
        uint32_t pixel = palette->colours[i];
        colours[i] = (png_color){(png_byte)(pixel >> 16), (png_byte)(pixel >> 8), (png_byte)pixel};
        alphas[i] = (png_byte)pixel_alpha(pixel);
        if (alphas[i] != 0xFF) translucent = (int)i + 1;
    }
    png_set_PLTE(png, info, colours, (int)palette->count);
    if (translucent) png_set_tRNS(png, info, alphas, translucent, NULL);
}

static void pack_row(uint8_t *to, const uint32_t *pixel, int count, int type,
                     const Palette *palette)
{
    for (size_t index = 0; count--; pixel++) {
        if (type == PNG_COLOR_TYPE_PALETTE) {
            if (palette->colours[index] != *pixel) index = palette_find(palette, *pixel);
            *to++ = (uint8_t)index;
            continue;
        }
        for (int shift = 16; shift >= 0; shift -= 8) *to++ = (uint8_t)(*pixel >> shift);
        if (type == PNG_COLOR_TYPE_RGBA) *to++ = (uint8_t)pixel_alpha(*pixel);
    }
}

static Buffer encode(const Image *image, int type, const Palette *palette)
{
    Buffer bytes = {0};
    uint8_t *row = allocate((size_t)image->width, 4);
    png_structp png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, NULL, stop_encoding,
                                                ignore_warning, NULL, png_allocate, png_release);
    png_infop info = png_create_info_struct(png);
    if (!info) stop_encoding(png, "libpng did not start");
    png_set_write_fn(png, &bytes, write_bytes, flush_nothing);
    png_set_filter(png, 0, PNG_FILTER_NONE); /* flat colours pack better, and sooner, unfiltered */
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8, type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (type == PNG_COLOR_TYPE_PALETTE) write_palette(png, info, palette);
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++) {
        pack_row(row, image->pixels + (size_t)y * (size_t)image->width, image->width, type,
                 palette);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

Buffer image_encode(const Image *image)
{
    return encode(image, PNG_COLOR_TYPE_RGB, &(Palette){0});
}

static int compare_colours(const void *a, const void *b)
{
    uint32_t one = *(const uint32_t *)a, other = *(const uint32_t *)b;
    if (pixel_alpha(one) != pixel_alpha(other)) return one > other ? 1 : -1;
    int darker = (int)pixel_brightness(other) - (int)pixel_brightness(one);
    return darker ? darker : (one < other) - (one > other);
}

Buffer image_encode_exact(const Image *image)
{
    Palette palette = {0};
    const uint32_t *pixels = image->pixels;
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        if (i && pixels[i] == pixels[i - 1]) continue;
        if (palette_find(&palette, pixels[i]) < palette.count) continue;
        if (palette.count == PNG_MAX_PALETTE_LENGTH)
            return encode(image, PNG_COLOR_TYPE_RGBA, &palette);
        palette.colours[palette.count++] = pixels[i];
    }
    sort_items(palette.colours, palette.count, sizeof *palette.colours, compare_colours);
    return encode(image, PNG_COLOR_TYPE_PALETTE, &palette);
}
