/* Every cycle count rests on this: the emulator's clock, the markers and the start-up code. */
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include "emu/emu.h"

#include <cmocka.h>

static Emu *run_check(void **state, bool profiled)
{
    Emu *emu = emu_open(*state);
    assert_non_null(emu);
    if (profiled) emu_profile(emu, 1);
    emu_set_input(emu, "HAL", 3);
    assert_true(emu_run(emu, 60));
    return emu;
}

static void expect_nops(Emu *emu)
{
    size_t count;
    const uint32_t *intervals = emu_intervals(emu, &count);
    assert_int_equal(count, 2);
    assert_int_equal(intervals[1] - intervals[0], strcmp(emu_cpu(emu), "sm83") == 0 ? 400 : 100);
}

static void starts_up_and_talks(void **state)
{
    Emu *emu = run_check(state, false);
    size_t count;
    const uint8_t *output = emu_output(emu, &count);
    assert_int_equal(count, 5);
    assert_memory_equal(output, "IBMF\3", 5);
    assert_int_equal(emu_exit_status(emu), 42);
    assert_int_equal(emu_peek(emu, "initialised", 0, 2), 0x1234);
    assert_int_equal(emu_peek(emu, "zeroed", 0, 2), 0);
    expect_nops(emu);

    unsigned width, height;
    const uint32_t *pixels = emu_picture(emu, &width, &height);
    assert_int_equal(pixels[width * height - 1], 0);
    emu_close(emu);
}

static void profiling_keeps_the_counts(void **state)
{
    Emu *emu = run_check(state, true);
    char report[16384] = "";
    FILE *out = fmemopen(report, sizeof report - 1, "w");
    expect_nops(emu);
    emu_print_profile(emu, out, true);
    fclose(out);
    assert_non_null(strstr(report, "time_nops"));
    assert_null(strstr(report, "read_far_byte"));
    emu_close(emu);
}

static void a_rom_that_is_not_done_times_out(void **state)
{
    Emu *emu = emu_open(*state);
    assert_false(emu_run(emu, 1));
    assert_int_equal(emu_exit_status(emu), -1);
    emu_close(emu);
}

int main(int argc, char **argv)
{
    int failures = 0;
    for (int i = 1; i < argc; i++) {
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(starts_up_and_talks, argv[i]),
            cmocka_unit_test_prestate(profiling_keeps_the_counts, argv[i]),
            cmocka_unit_test_prestate(a_rom_that_is_not_done_times_out, argv[i])};
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
