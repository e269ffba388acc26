#include "film.h"

#include <gif_lib.h>
#include <stdbool.h>
#include <stdlib.h>

#include "fail.h"

enum { CENTISECONDS = 5, LAST_CENTISECONDS = 150, MAX_WIDTH = 512 };

typedef struct Area {
    int left, top, right, bottom; /* inclusive */
} Area;

static uint8_t colour_index(Film *film, uint32_t colour)
{
    int index = 0;
    while (index < film->colour_count && film->colours[index] != colour) index++;
    if (index == FILM_MAX_COLOURS) fail("the picture has more colours than a GIF holds");
    if (index == film->colour_count) film->colours[film->colour_count++] = colour;
    return (uint8_t)index;
}

void film_add(Film *film, const uint32_t *pixels, int width, int height)
{
    size_t size = (size_t)width * (size_t)height;
    if (width > MAX_WIDTH) fail("the picture is wider than %d pixels", MAX_WIDTH);
    if (film->frames == FILM_MAX_FRAMES) return;
    if (!film->pixels) film->pixels = resize_or_fail(NULL, size * FILM_MAX_FRAMES);
    film->width = width;
    film->height = height;
    uint8_t *to = film->pixels + size * film->frames++;
    for (size_t i = 0; i < size; i++)
        to[i] = i && pixels[i] == pixels[i - 1] ? to[i - 1] : colour_index(film, pixels[i]);
}

/* The pixels that differ lie within the area, which is never empty. Returns how many do. */
static int find_changes(const Film *film, const uint8_t *now, const uint8_t *before, Area *area)
{
    int changes = 0;
    *area = (Area){0};
    for (int y = 0; y < film->height; y++)
        for (int x = 0; x < film->width; x++) {
            if (before && now[y * film->width + x] == before[y * film->width + x]) continue;
            if (!changes++) *area = (Area){x, y, x, y};
            if (x < area->left) area->left = x;
            if (x > area->right) area->right = x;
            area->bottom = y;
        }
    return changes;
}

static bool put_frame(GifFileType *gif, const Film *film, size_t frame)
{
    int size = film->width * film->height, clear = film->colour_count;
    const uint8_t *now = film->pixels + (size_t)size * frame, *before = frame ? now - size : NULL;
    Area area;
    /* Clear pixels shrink a still scene. In a scrolling one they only break up its patterns. */
    bool sparse = find_changes(film, now, before, &area) < size / 25 && before;

    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = frame + 1 == film->frames ? LAST_CENTISECONDS
                                                                           : CENTISECONDS,
                                    .TransparentColor = clear};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    int width = area.right - area.left + 1;
    bool good =
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
        EGifPutImageDesc(gif, area.left, area.top, width, area.bottom - area.top + 1, false, NULL);
    for (int y = area.top; good && y <= area.bottom; y++) {
        GifPixelType line[MAX_WIDTH];
        for (int x = 0, at = y * film->width + area.left; x < width; x++, at++)
            line[x] = sparse && now[at] == before[at] ? (GifPixelType)clear : now[at];
        good = EGifPutLine(gif, line, width);
    }
    return good;
}

static bool put_header(GifFileType *gif, const Film *film)
{
    static const GifByteType loop_forever[] = {1, 0, 0};
    GifColorType colours[256] = {{0}};
    for (int i = 0; i < film->colour_count; i++) {
        uint32_t rgb = film->colours[i];
        colours[i] =
            (GifColorType){(GifByteType)(rgb >> 16), (GifByteType)(rgb >> 8), (GifByteType)rgb};
    }
    int bits = GifBitSize(film->colour_count + 1);
    ColorMapObject palette = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, film->width, film->height, 8, 0, &palette) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(gif, sizeof loop_forever, loop_forever) &&
           EGifPutExtensionTrailer(gif);
}

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    return (int)fwrite(bytes, 1, (size_t)count, gif->UserData);
}

void film_write(Film *film, const char *path)
{
    int error;
    FILE *file = open_or_fail(path, "wb");
    GifFileType *gif = EGifOpen(file, write_bytes, &error);
    if (!gif) fail("%s: %s", path, GifErrorString(error));
    bool good = put_header(gif, film);
    for (size_t frame = 0; good && frame < film->frames; frame++)
        good = put_frame(gif, film, frame);
    error = gif->Error;
    if (!good || !EGifCloseFile(gif, &error)) {
        remove(path);
        fail("%s: %s", path, GifErrorString(error));
    }
    close_or_fail(file, path);
    free(film->pixels);
    *film = (Film){0};
}
