/* Every layout as the library reads it, and the version 1 samples, which must never change. */
#include <string.h>

#include "support/text_map.h"
#include "tool/harness.h"

extern const ThudLevel v1;
extern const ThudSpawn v1_spawns[];

static ThudU8 open_file(const char *path, ThudBinary *binary)
{
    size_t size;
    const char *bytes = get(path, &size);
    return thud_binary_open(binary, bytes, (unsigned)size);
}

static const char *native_sample(bool native)
{
    const ThudU16 one = 1;
    return *(const ThudU8 *)&one == native ? "v1-little.bin" : "v1-big.bin";
}

static void assert_is_sample(const ThudLevel *level, const ThudSpawn *spawns)
{
    static const ThudSpawn expected[] = {{4, 2, 12, 14, {0, 0}, 1, 0},
                                         {40, -8, 0, 0, {3, -300}, 0, 1}};
    ThudMap map;
    thud_map_open(&map, level);
    assert_int_equal(map.width, 256);
    assert_int_equal(map.height, 16);
    for (ThudS16 i = 0; i < 32; i++) assert_int_equal(thud_cell_kind(&map, i % 16, i / 16), i % 31);
    assert_int_equal(thud_cell_trait(&map, 14, 1), THUD_TRAIT(THUD_SOLID, THUD_ZONE_USER1));
    assert_int_equal(thud_cell_kind(&map, 17, 0), THUD_KIND_SOLID);
    assert_int_equal(thud_cell_trait(&map, 0, 2), THUD_OPEN);
    assert_int_equal(thud_cell_trait(&map, 0, -1), THUD_SOLID);
    assert_memory_equal(spawns, expected, sizeof expected);
}

static void version_1_samples_still_open(void **state)
{
    (void)state;
    ThudBinary binary;
    assert_is_sample(&v1, v1_spawns);
    assert_int_equal(open_file(native_sample(true), &binary), THUD_BINARY_OK);
    assert_int_equal(binary.spawn_count, 2);
    assert_is_sample(&binary.level, binary.spawns);
    assert_int_equal(open_file(native_sample(false), &binary), THUD_BINARY_WRONG_ORDER);
}

static void version_1_samples_are_what_is_written(void **state)
{
    (void)state;
    static const char *const samples[][2] = {{"v1-little.bin", "--layout metatiles"},
                                             {"v1-big.bin", "--layout words --sdk sgdk"}};
    for (size_t i = 0; i < 2; i++) {
        size_t size;
        const char *sample = get(samples[i][0], &size);
        thud(text_of("convert v1.level --format bin %s", samples[i][1]));
        assert_int_equal(result.out_size, size);
        assert_memory_equal(result.out, sample, size);
    }
}

static void every_layout_holds_the_same_cells(void **state)
{
    (void)state;
    static const char *const layouts[] = {"bytes", "words", "screenblocks", "metatiles", "bits"};
    random_seed(6);
    for (int round = 0; round < 40; round++) {
        int cols = random_between(1, 64), rows = random_between(1, 64),
            first = round % 5 == 4 ? 0 : random_between(0, 26);
        char *text = repeated("\n", (size_t)(cols + 1) * (size_t)rows);
        for (int i = 0; i < cols * rows; i++)
            text[i + i / cols] = TEXT_MAP_KINDS[first + random_between(0, round % 5 == 4 ? 1 : 2)];
        put("a.txt", text_of("thud-level 1\nrows\n%s", text));
        assert_prints(text_of("convert a.txt -o a.bin --layout %s", layouts[round % 5]), "");

        ThudBinary binary;
        ThudMap map;
        assert_int_equal(open_file("a.bin", &binary), THUD_BINARY_OK);
        thud_map_open(&map, &binary.level);
        for (int i = 0; i < cols * rows; i++)
            assert_int_equal(
                TEXT_MAP_KINDS[thud_cell_kind(&map, (ThudS16)(i % cols), (ThudS16)(i / cols))],
                text[i + i / cols]);
        assert_int_equal(thud_cell_trait(&map, (ThudS16)cols, 0), THUD_SOLID);
        assert_int_equal(thud_cell_trait(&map, 0, (ThudS16)rows), THUD_SOLID);
    }
}

static void the_loader_refuses_what_it_cannot_trust(void **state)
{
    (void)state;
    static const struct {
        size_t at;
        char byte;
        ThudU8 result;
    } changes[] = {{0, 'X', THUD_BINARY_DAMAGED}, {4, 2, THUD_BINARY_WRONG_VERSION},
                   {8, 17, THUD_BINARY_DAMAGED},  {14, 7, THUD_BINARY_DAMAGED},
                   {18, 12, THUD_BINARY_DAMAGED}, {20, 9, THUD_BINARY_DAMAGED},
                   {21, 1, THUD_BINARY_DAMAGED}};
    ThudBinary binary = {.spawn_count = 99};
    size_t size;
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        char *bytes = get(native_sample(true), &size);
        bytes[changes[i].at] = changes[i].byte;
        assert_int_equal(thud_binary_open(&binary, bytes, (unsigned)size), changes[i].result);
    }
    const char *bytes = get(native_sample(true), &size);
    for (unsigned cut = 0; cut < size; cut++)
        assert_int_equal(thud_binary_open(&binary, bytes, cut), THUD_BINARY_DAMAGED);
    assert_int_equal(thud_binary_open(&binary, bytes + 1, (unsigned)size), THUD_BINARY_ODD_ADDRESS);
    assert_int_equal(binary.spawn_count, 99);
}

int run_binary_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_samples_still_open),
        cmocka_unit_test(version_1_samples_are_what_is_written),
        cmocka_unit_test(every_layout_holds_the_same_cells),
        cmocka_unit_test(the_loader_refuses_what_it_cannot_trust),
    };
    return cmocka_run_group_tests_name("binary", tests, NULL, NULL);
}
