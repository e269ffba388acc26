/* The SNES's emulator hides video RAM, so each picture of scroller.c is compared with the art in
 * the cartridge. The level's picture crosses the end of a bank. */
#include <setjmp.h>
#include <stdarg.h>

#include "device.h"
#include "emu/emu.h"

#include <cmocka.h>

enum { FRAMES = 480, FEW_ERASED_UNTIL = 24 };
enum { CELL_PIXELS = 16, MOST_CELLS = 128, WIDTH = 256, HEIGHT = 216 };

/* Offsets into the cartridge, as snes.cfg and paint.c lay it out. */
enum { TILES = 0x20000, MAP = TILES + (256 + ART_PICTURES * 4) * 32, NEXT_BANK = 0x30000 };

static uint8_t rom[0x40000];
static bool erased[MOST_CELLS][MOST_CELLS];
static int furthest_read, rubbed_out;

static unsigned art_colour(int map_cols, int x, int y)
{
    int at = MAP + (y / 8 + ART_MARGIN) * map_cols + x / 8 + ART_MARGIN, tile = rom[at];
    if (at > furthest_read) furthest_read = at;
    if (erased[y / CELL_PIXELS][x / CELL_PIXELS] && tile != ART_BLANK) {
        tile = ART_BLANK;
        rubbed_out++;
    }
    unsigned colour = 0;
    for (int bit = 0; bit < 4; bit++) {
        unsigned plane = rom[TILES + tile * 32 + bit / 2 * 16 + y % 8 * 2 + bit % 2];
        colour |= (plane >> (7 - x % 8) & 1) << bit;
    }
    return colour;
}

/* Repainting many erased cells outlasts the vertical blank, and the screen then lights up late. */
static int dark_lines(const uint32_t *pixels, unsigned frame)
{
    int lines = 0;
    while (lines < HEIGHT && pixels[(size_t)lines * WIDTH] == 0) lines++;
    assert_in_range(lines, 0, frame < FEW_ERASED_UNTIL ? 0 : HEIGHT / 2);
    return lines;
}

/* Each of the art's colours must always be shown as it first was. */
static void check_picture(Emu *emu, unsigned frame, int left, int top)
{
    static uint32_t shown_as[16];
    static bool seen[16];
    unsigned width, height;
    const uint32_t *pixel = emu_picture(emu, &width, &height);
    int map_cols = (int)emu_peek(emu, "art_level", 0, 2);
    int dark = dark_lines(pixel, frame);
    pixel += (size_t)dark * WIDTH;
    for (int y = top + dark; y < top + HEIGHT; y++)
        for (int x = left; x < left + WIDTH; x++, pixel++) {
            unsigned colour = art_colour(map_cols, x, y);
            if (!seen[colour]) shown_as[colour] = *pixel;
            seen[colour] = true;
            if (*pixel != shown_as[colour])
                fail_msg("frame %u: pixel %d,%d is not colour %u", frame, x - left, y - top,
                         colour);
        }
    int colours_apart = 0;
    for (int i = 1; i < 16; i++) colours_apart += seen[i] && shown_as[i] != shown_as[0];
    assert_true(colours_apart > 1);
}

static void play_until(Emu *emu, unsigned frame)
{
    do emu_frame(emu, 0);
    while (emu_peek(emu, "console_log", offsetof(ConsoleLog, frames), 1) != frame % 256 ||
           emu_peek(emu, "console_log", offsetof(ConsoleLog, loading), 1) != (frame == 1));
}

static void the_screen_follows_the_level(void **state)
{
    FILE *file = fopen(*state, "rb");
    assert_non_null(file);
    assert_int_equal(fread(rom, 1, sizeof rom, file), sizeof rom);
    fclose(file);
    Emu *emu = emu_open(*state);
    assert_non_null(emu);

    play_until(emu, 1);
    for (unsigned frame = 2; frame < FRAMES; frame++) {
        int left = (int)emu_peek(emu, "screen_x", 0, 2), top = (int)emu_peek(emu, "screen_y", 0, 2);
        erased[emu_peek(emu, "erased_row", 0, 2)][emu_peek(emu, "erased_col", 0, 2)] = true;
        play_until(emu, frame);
        if (frame > 2) check_picture(emu, frame, left, top); /* the first lights up part-way down */
    }
    assert_true(rubbed_out > 10000);
    assert_true(furthest_read > NEXT_BANK);
    emu_close(emu);
}

int main(int argc, char **argv)
{
    if (argc != 2) return fputs("usage: test_scenery_snes ROM.sfc\n", stderr), 2;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_screen_follows_the_level, argv[1]),
    };
    return cmocka_run_group_tests_name("scenery on the SNES", tests, NULL, NULL);
}
