/* The screen of scroller.c must show the PNG that `thud art` makes of its level, but with the
 * background alone in an emptied cell. The level's map spans several banks. */
#include <png.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "console.h"
#include "emu/emu.h"

#include <cmocka.h>

enum { FRAMES = 430, FEW_CHANGES_UNTIL = 24, BUSY_AT = 224, BUSY_FOR = 26, FLOOD_AT = 400 };
enum { CELL = 16, COLS = 120, ROWS = 80, STATUS_LINES = 8, COLOURS = 1 << 15 };

typedef enum Look { AS_DRAWN, EMPTIED, A_DOOR } Look;

static const char *rom_path;
static uint32_t whole[ROWS * CELL][COLS * CELL], back[ROWS * CELL][COLS * CELL];
static Look looks[ROWS][COLS];
static size_t pixels_of[A_DOOR + 1];

static void load(const char *path, void *pixels)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_file(&image, path) && image.width == COLS * CELL &&
        image.height == ROWS * CELL) {
        image.format = PNG_FORMAT_BGRA;
        if (png_image_finish_read(&image, NULL, pixels, 0, NULL)) return;
    }
    fprintf(stderr, "%s: not the level's picture\n", path);
    exit(EXIT_FAILURE);
}

/* The level's first cell is a door. */
static unsigned wanted_colour(int x, int y)
{
    Look look = looks[y / CELL][x / CELL];
    uint32_t pixel = look == A_DOOR ? whole[y % CELL][x % CELL] : (look ? back : whole)[y][x];
    pixels_of[look]++;
    return (pixel >> 19 & 31) | (pixel >> 11 & 31) << 5 | (pixel >> 3 & 31) << 10;
}

/* Emulators differ in their colours, so each of the art's must always be shown as it first was.
 * Returns how many have been told apart. */
static int check_picture(Emu *emu, unsigned frame, int left, int top)
{
    static uint32_t shown_as[COLOURS], different[COLOURS];
    static int count;
    unsigned width, height;
    const uint32_t *pixel = emu_picture(emu, &width, &height);
    /* On the SNES, painting that outlasts the vertical blank lights the screen up late. */
    int dark = 0;
    for (; strcmp(emu_cpu(emu), "w65816") == 0 && dark < (int)height && !*pixel; dark++)
        pixel += width;
    if (frame < FLOOD_AT) assert_in_range(dark, 0, frame < FEW_CHANGES_UNTIL ? 0 : height / 4);
    for (int y = top + dark; y < top + (int)height - STATUS_LINES; y++)
        for (int x = left; x < left + (int)width; x++, pixel++) {
            uint32_t *shown = &shown_as[wanted_colour(x, y)];
            if (!*shown) {
                int at = 0;
                different[count] = *shown = *pixel + 1;
                while (different[at] != *shown) at++;
                count += at == count;
            }
            if (*pixel + 1 != *shown) fail_msg("frame %u: pixel %d,%d is wrong", frame, x, y);
        }
    return count;
}

static void play_until(Emu *emu, unsigned frame)
{
    do emu_frame(emu, 0);
    while (emu_peek(emu, "console_log", offsetof(ConsoleLog, frames), 1) != frame % 256 ||
           emu_peek(emu, "console_log", offsetof(ConsoleLog, loading), 1) != (frame == 1));
}

static void note_change(Emu *emu)
{
    uint32_t kind = emu_peek(emu, "change", offsetof(ThudCell, kind), 2);
    looks[emu_peek(emu, "change", offsetof(ThudCell, row), 2)]
         [emu_peek(emu, "change", offsetof(ThudCell, col), 2)] =
             kind == THUD_KIND_OUTSIDE ? AS_DRAWN
             : kind == THUD_KIND_DOOR  ? A_DOOR
                                       : EMPTIED;
}

static void the_screen_follows_the_level(void **state)
{
    (void)state;
    Emu *emu = emu_open(rom_path);
    int colours = 0, lowest = 0;
    assert_non_null(emu);
    play_until(emu, 1);
    for (unsigned frame = 2; frame < FRAMES; frame++) {
        int left = (int)emu_peek(emu, "screen_x", 0, 2), top = (int)emu_peek(emu, "screen_y", 0, 2);
        note_change(emu);
        play_until(emu, frame);
        /* A change waits while the game is busy, and after the flood repaints the whole screen. */
        bool is_slow = frame >= FLOOD_AT || (frame > BUSY_AT && frame <= BUSY_AT + BUSY_FOR);
        if (frame % (is_slow ? 4 : 2) == 0 && frame > 2)
            colours = check_picture(emu, frame, left, top);
        if (top > lowest) lowest = top;
    }
    assert_int_equal(colours, strcmp(emu_cpu(emu), "sm83") == 0 ? 4 : 36);
    assert_true(pixels_of[EMPTIED] > 10000 && pixels_of[A_DOOR] > 10000);
    assert_true(lowest > 700);
    emu_close(emu);
}

int main(int argc, char **argv)
{
    if (argc != 4) return fputs("usage: test_scenery ROM WHOLE.png BACK.png\n", stderr), 2;
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_screen_follows_the_level)};
    rom_path = argv[1];
    load(argv[2], whole);
    load(argv[3], back);
    return cmocka_run_group_tests_name(argv[1], tests, NULL, NULL);
}
