/* Plays the two tutorial ROMs from the pad, and finds the player where the hardware draws it. */
#include <setjmp.h>
#include <stdarg.h>

#include "emu/emu.h"

#include <cmocka.h>

enum { LONG_ENOUGH = 200 /* frames, to reach any wall */ };

typedef struct Leg {
    unsigned keys;
    int frames, x, y; /* how long they are held, and where the player then is */
} Leg;

typedef void Locate(Emu *emu, int *x, int *y);

static void locate_on_game_boy(Emu *emu, int *x, int *y)
{
    uint8_t sprite[2];
    emu_read(emu, 0xFE00, sprite, sizeof sprite);
    *x = sprite[1] - 8;
    *y = sprite[0] - 16;
}

static void locate_on_gba(Emu *emu, int *x, int *y)
{
    uint8_t sprite[4];
    emu_read(emu, 0x07000000, sprite, sizeof sprite);
    *x = sprite[2] + (int)emu_peek(emu, "camera", 0, 2);
    *y = sprite[0] + (int)emu_peek(emu, "camera", 2, 2);
}

static void walk(const char *rom, Locate *locate, const Leg *legs, size_t count)
{
    Emu *emu = emu_open(rom);
    assert_non_null(emu);
    for (const Leg *leg = legs; leg < legs + count; leg++) {
        int x, y;
        for (int frame = 0; frame < leg->frames + 2; frame++)
            emu_frame(emu, frame < leg->frames ? leg->keys : 0);
        locate(emu, &x, &y);
        if (x != leg->x || y != leg->y)
            fail_msg("leg %td ends at %d,%d, not %d,%d", leg - legs, x, y, leg->x, leg->y);
    }
    emu_close(emu);
}

static void the_first_nine_tiles_are_solid(void **state)
{
    static const Leg legs[] = {
        {0, 20, 20, 20},
        {EMU_KEY_RIGHT, 8, 30, 20},                           /* 1.25 px a frame */
        {EMU_KEY_RIGHT, LONG_ENOUGH, 64, 20},                 /* flush with tiles 0 and 3 */
        {EMU_KEY_DOWN, LONG_ENOUGH, 64, 80},                  /* a corner's overlap is enough */
        {EMU_KEY_DOWN | EMU_KEY_RIGHT, LONG_ENOUGH, 144, 80}, /* slides to the map's solid edge */
        {EMU_KEY_UP, LONG_ENOUGH, 144, 72},
    };
    walk(*state, locate_on_game_boy, legs, sizeof legs / sizeof *legs);
}

static void the_listed_ids_in_screenblock_30_are_solid(void **state)
{
    static const Leg legs[] = {
        {0, 20, 10, 10},
        {EMU_KEY_RIGHT, LONG_ENOUGH, 80, 10}, /* one flipped tile, between the sprite's corners */
        {EMU_KEY_DOWN | EMU_KEY_RIGHT, LONG_ENOUGH, 288, 184}, /* the gate, in screenblock 31 */
        {EMU_KEY_A | EMU_KEY_RIGHT, LONG_ENOUGH, 472, 184}, /* a write to video memory opens it */
        {EMU_KEY_UP | EMU_KEY_LEFT, LONG_ENOUGH, 336, 8},
    };
    walk(*state, locate_on_gba, legs, sizeof legs / sizeof *legs);
}

int main(int argc, char **argv)
{
    if (argc != 3) return fputs("usage: test_tutorials ROM.gb ROM.gba\n", stderr), 2;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_first_nine_tiles_are_solid, argv[1]),
        cmocka_unit_test_prestate(the_listed_ids_in_screenblock_30_are_solid, argv[2]),
    };
    return cmocka_run_group_tests_name("tutorials", tests, NULL, NULL);
}
