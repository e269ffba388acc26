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

Buffer image_encode(const Image *image)
{
    Buffer bytes = {0};
    uint8_t *row = allocate((size_t)image->width, 3);
    png_structp png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, NULL, stop_encoding,
                                                ignore_warning, NULL, png_allocate, png_release);
    png_infop info = png_create_info_struct(png);
    if (!info) stop_encoding(png, "libpng did not start");
    png_set_write_fn(png, &bytes, write_bytes, flush_nothing);
    png_set_filter(png, 0, PNG_FILTER_NONE); /* flat colours pack better, and sooner, unfiltered */
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    const uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (uint8_t *at = row; at < row + (size_t)image->width * 3; pixel++)
            for (int shift = 16; shift >= 0; shift -= 8) *at++ = (uint8_t)(*pixel >> shift);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return bytes;
}
