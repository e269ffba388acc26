#include "tool/harness.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/os.h"

/* The tool's fail() and cmocka's are unrelated, so its headers are kept out of the tests. */
int thud_main(int count, char **words, FILE *in, FILE *out, FILE *messages);

Result result;

static char *keep(char *block)
{
    static char *kept[64];
    static size_t next;
    assert_non_null(block);
    next = (next + 1) % COUNT_OF(kept);
    free(kept[next]);
    return kept[next] = block;
}

char *text_of(const char *format, ...)
{
    char *text;
    size_t size;
    va_list values;
    FILE *stream = open_memstream(&text, &size);
    va_start(values, format);
    vfprintf(stream, format, values);
    va_end(values);
    fclose(stream);
    return keep(text);
}

char *repeated(const char *text, size_t count)
{
    size_t length = strlen(text);
    char *all = keep(calloc(length * count + 1, 1));
    for (size_t i = 0; i < length * count; i++) all[i] = text[i % length];
    return all;
}

char *replaced(const char *text, const char *old, const char *with)
{
    char *changed;
    size_t size;
    FILE *stream = open_memstream(&changed, &size);
    for (const char *at; (at = strstr(text, old)); text = at + strlen(old))
        fprintf(stream, "%.*s%s", (int)(at - text), text, with);
    fputs(text, stream);
    fclose(stream);
    return keep(changed);
}

void thud_with_input(const char *line, const char *input)
{
    char *words[40], *at = text_of("%s", line);
    int count = 0;
    size_t messages_size;
    while (*(at += strspn(at, " "))) {
        bool quoted = *at == '\'';
        words[count++] = at += quoted;
        at += strcspn(at, quoted ? "'" : " ");
        if (*at) *at++ = 0;
    }
    free(result.out);
    free(result.messages);
    FILE *in = fmemopen(text_of("%s", input), strlen(input), "r");
    FILE *out = open_memstream(&result.out, &result.out_size);
    FILE *messages = open_memstream(&result.messages, &messages_size);
    result.status = thud_main(count, words, in, out, messages);
    fclose(in);
    fclose(out);
    fclose(messages);
}

void thud(const char *line)
{
    thud_with_input(line, "\n");
}

void check_prints(const char *line, const char *text, const char *file, int number)
{
    thud(line);
    if (result.status) print_error("%s", result.messages);
    _assert_int_equal((unsigned)result.status, 0, file, number);
    _assert_string_equal(replaced(result.out, "\n", "|"), text, file, number);
}

void check_refuses(const char *line, const char *text, const char *file, int number)
{
    thud(line);
    _assert_string_equal(result.out, "", file, number);
    check_holds(result.messages, text, file, number);
    _assert_int_not_equal((unsigned)result.status, 0, file, number);
}

void check_holds(const char *text, const char *part, const char *file, int number)
{
    if (strstr(text, part)) return;
    print_error("\"%s\" is not in:\n%s\n", part, text);
    _fail(file, number);
}

char *get(const char *path, size_t *size)
{
    uint64_t length = 0;
    assert_int_equal(os_file_type(path, &length), FILE_REGULAR);
    char *bytes = keep(calloc(length + 1, 1));
    FILE *file = fopen(path, "rb");
    assert_int_equal(fread(bytes, 1, length, file), length);
    fclose(file);
    if (size) *size = length;
    return bytes;
}

void put_bytes(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

void put(const char *path, const char *text)
{
    put_bytes(path, text, strlen(text));
}

bool exists(const char *path)
{
    return os_file_type(path, NULL) != FILE_MISSING;
}

void put_map(int cols, int rows, int cell, const char *body)
{
    put("a.tmx",
        text_of(
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' tileheight='%d'>\n"
            "<tileset firstgid='1' source='tiles.tsx'/>\n%s</map>\n",
            cols, rows, cell, cell, body));
}

char *csv_layer(const char *name, const char *attributes, const char *cells)
{
    return text_of("<layer name='%s' %s><data encoding='csv'>%s</data></layer>\n", name, attributes,
                   cells);
}

void put_png(const char *path, const char *rows, const uint32_t *colours, bool indexed)
{
    uint8_t pixels[4096] = {0}, palette[10 * 3] = {0}, *pixel = pixels;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (unsigned)strcspn(rows, "|"),
                       .format = indexed ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGBA,
                       .colormap_entries = 10};
    for (; *rows; rows++) {
        image.height += *rows == '|';
        if (*rows == '|') continue;
        size_t index = *rows == '.' ? 0 : (size_t)(*rows - '0');
        uint8_t *colour = indexed ? palette + index * 3 : pixel;
        for (int i = 0; i < 3; i++) colour[i] = (uint8_t)(colours[index] >> (16 - 8 * i));
        pixel[indexed ? 0 : 3] = indexed ? (uint8_t)index : *rows == '.' ? 0 : 255;
        pixel += indexed ? 1 : 4;
    }
    assert_true(png_image_write_to_file(&image, path, 0, pixels, 0, palette));
}

uint32_t png_pixel(const char *path, int x, int y)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGB;
    uint8_t *pixels = (uint8_t *)keep(malloc(PNG_IMAGE_SIZE(image)));
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    assert_in_range(x, 0, image.width - 1);
    assert_in_range(y, 0, image.height - 1);
    pixels += ((size_t)y * image.width + (size_t)x) * 3;
    return (uint32_t)pixels[0] << 16 | (uint32_t)pixels[1] << 8 | pixels[2];
}

int main(int count, char **words)
{
    if (count != 2 || chdir(words[1])) {
        fputs("usage: test_tool SCRATCH_FOLDER\n", stderr);
        return 2;
    }
    return (run_tiled_tests() | run_reader_tests() | run_rule_tests() | run_writer_tests() |
            run_property_tests() | run_world_tests() | run_drawn_tests() | run_guess_tests() |
            run_binary_tests() | run_command_tests() | run_bad_input_tests() | run_art_tests() |
            run_aseprite_tests() | run_check_tests()) != 0;
}
