/* Every SNES figure rests on this: the clock made from the beam's position, and the start-up code.
 */
#include <setjmp.h>
#include <stdarg.h>

#include "emu/emu.h"
#include "snes/snes.h"

#include <cmocka.h>

/* The CPU is stalled for 40 clocks in every line of 1,364. */
static void expect_spin(uint32_t interval, uint32_t shortest, uint32_t turns)
{
    uint32_t expected = shortest + (uint32_t)(turns * 36ULL * 1364 / 1324);
    assert_in_range(interval, expected - 48, expected + 96);
}

static void counts_clocks_across_frames(Emu *emu)
{
    size_t count;
    const uint32_t *intervals = emu_intervals(emu, &count);
    uint32_t shortest = UINT32_MAX;
    assert_int_equal(count, 601);
    for (size_t i = 0; i < count; i++)
        if (intervals[i] < shortest) shortest = intervals[i];
    for (size_t i = 0; i < 600; i++) expect_spin(intervals[i], shortest, i % 2 * 100);
    expect_spin(intervals[600], shortest, 50000);
}

static void starts_up_talks_draws_and_reads_the_pad(void **state)
{
    Emu *emu = emu_open(*state);
    assert_non_null(emu);
    emu_set_input(emu, "HAL", 3);
    for (int frame = 0; frame < 60; frame++) emu_frame(emu, 0);
    assert_int_equal(emu_exit_status(emu), -1);
    for (int frame = 0; frame < 3; frame++) emu_frame(emu, EMU_KEY_A | EMU_KEY_LEFT);
    assert_int_equal(emu_exit_status(emu), 42);
    assert_int_equal(emu_peek(emu, "pad", 0, 2), SNES_PAD_A | SNES_PAD_LEFT);

    size_t count;
    const uint8_t *output = emu_output(emu, &count);
    assert_int_equal(count, 4);
    assert_memory_equal(output, "IBM\3", 4);
    counts_clocks_across_frames(emu);

    unsigned width, height;
    const uint32_t *pixels = emu_picture(emu, &width, &height);
    assert_int_equal(pixels[0], 0xFF0000);
    assert_int_equal(pixels[width * height - 1], 0xFF0000);
    emu_close(emu);
}

static void a_rom_that_is_not_done_times_out(void **state)
{
    Emu *emu = emu_open(*state);
    assert_false(emu_run(emu, 1));
    emu_close(emu);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(starts_up_talks_draws_and_reads_the_pad, argv[argc - 1]),
        cmocka_unit_test_prestate(a_rom_that_is_not_done_times_out, argv[argc - 1])};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
