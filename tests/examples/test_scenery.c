/* After every frame of scroller.c, each tile on the screen must be the level's, or blank if its
 * cell was erased. The level's picture spans several Game Boy banks. */
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include "device.h"
#include "emu/emu.h"

#include <cmocka.h>

enum { FRAMES = 600, CELL_TILES = 2, MOST_TILES = 256, GB_BANK = 0x4000 };

static int art_tile(Emu *emu, bool gba, int col, int row)
{
    uint32_t start, offset = (uint32_t)row * emu_peek(emu, "art_level", 0, 2) + (uint32_t)col;
    uint8_t tile;
    assert_true(emu_symbol(emu, "art_map", &start));
    uint32_t in_banks = start % GB_BANK + offset;
    emu_read(emu,
             gba ? start + offset
                 : ((start >> 16) + in_banks / GB_BANK) << 16 | GB_BANK | in_banks % GB_BANK,
             &tile, 1);
    return tile;
}

static int shown_tile(Emu *emu, bool gba, int col, int row)
{
    uint32_t index = (uint32_t)(row % 32 * 32 + col % 32);
    uint8_t tile;
    emu_read(emu, gba ? 0x0600F800 + index * 2 : 0x9800 + index, &tile, 1);
    return tile;
}

static void the_screen_follows_the_level(void **state)
{
    static bool erased[MOST_TILES][MOST_TILES];
    Emu *emu = emu_open(*state);
    assert_non_null(emu);
    bool gba = strcmp(emu_cpu(emu), "arm7") == 0;
    int cols = gba ? 31 : 21, rows = gba ? 20 : 18, rubbed_out = 0, lowest = 0;
    memset(erased, 0, sizeof erased);
    do emu_frame(emu, 0);
    while (emu_peek(emu, "console_log", offsetof(ConsoleLog, frames), 1) != 1);

    for (unsigned frame = 2; frame < FRAMES; frame++) {
        int left = (int)emu_peek(emu, "screen_x", 0, 2) / 8,
            top = (int)emu_peek(emu, "screen_y", 0, 2) / 8;
        erased[emu_peek(emu, "erased_row", 0, 2)][emu_peek(emu, "erased_col", 0, 2)] = true;
        while (emu_peek(emu, "console_log", offsetof(ConsoleLog, frames), 1) != frame % 256)
            emu_frame(emu, 0);

        for (int row = top; row < top + rows; row++)
            for (int col = left; col < left + cols; col++) {
                int tile = art_tile(emu, gba, col + ART_MARGIN, row + ART_MARGIN);
                if (erased[row / CELL_TILES][col / CELL_TILES] && tile != ART_BLANK) {
                    tile = ART_BLANK;
                    rubbed_out++;
                }
                if (shown_tile(emu, gba, col + ART_MARGIN, row + ART_MARGIN) != tile)
                    fail_msg("frame %u: tile %d,%d is not %d", frame, col, row, tile);
            }
        if (top > lowest) lowest = top;
    }
    assert_true(rubbed_out > 100);
    assert_true(lowest > 100);
    emu_close(emu);
}

int main(int argc, char **argv)
{
    if (argc != 3) return fputs("usage: test_scenery ROM.gb ROM.gba\n", stderr), 2;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_screen_follows_the_level, argv[1]),
        cmocka_unit_test_prestate(the_screen_follows_the_level, argv[2]),
    };
    return cmocka_run_group_tests_name("scenery", tests, NULL, NULL);
}
