/* Saves: their bytes, damage, and the power failing. */
#include <stdbool.h>
#include <string.h>

#include "world/game.h"

enum { OWN = 2, SIZE = THUD_SAVE_BYTES(CASTLE_MEMORY_BYTES, OWN) };

static ThudU8 sram[SIZE];
static const ThudBattery battery = {sram, SIZE, NULL, NULL};

/* The power fails during one write, which leaves any value. */
static int writes_left;
static ThudU8 torn;

static ThudU8 read_byte(ThudU16 at)
{
    assert_in_range(at, 0, SIZE - 1);
    return sram[at];
}

static void write_byte(ThudU16 at, ThudU8 byte)
{
    assert_in_range(at, 0, SIZE - 1);
    if (writes_left >= 0) sram[at] = writes_left ? byte : torn;
    writes_left--;
}

static const ThudBattery failing = {NULL, SIZE, read_byte, write_byte};

/* Game number n has its own place and bytes, and has changed n % 4 cells of the yard. */
static ThudU8 save_game(const ThudBattery *to, int n)
{
    begin_with_room_for_all();
    thud_object_kill(&objects, object_at(CASTLE_TYPE_BAT, 80));
    visit(CASTLE_ROOM_YARD);
    for (ThudS16 i = 0; i < n % 4; i++) thud_cell_set(&map, (ThudS16)(6 + i), 4, THUD_KIND_EMPTY);
    return thud_save_write(&rooms, to, &(ThudPlace){(ThudS16)n, -2, CASTLE_ROOM_YARD},
                           (ThudU8[]){(ThudU8)n, 77}, OWN);
}

/* The number of the game that is read, or minus the result, having changed nothing. */
static int load_game(void)
{
    ThudPlace place = {-1, -1, 99};
    ThudU8 own[OWN] = {1, 2}, memory_before[sizeof memory];
    ThudRooms before;
    begin_with_room_for_all();
    thud_cell_set(&map, 6, 1, THUD_KIND_EMPTY);
    visit(CASTLE_ROOM_HALL);
    memcpy(&before, &rooms, sizeof rooms);
    memcpy(memory_before, memory, sizeof memory);
    ThudU8 result = thud_save_read(&rooms, &battery, &place, own, OWN);
    if (result != THUD_SAVE_OK) {
        assert_memory_equal(&before, &rooms, sizeof rooms);
        assert_memory_equal(memory_before, memory, sizeof memory);
        assert_true(place.x == -1 && place.y == -1 && place.room == 99);
        assert_true(own[0] == 1 && own[1] == 2);
        return -result;
    }
    assert_true(thud_rooms_enter(&rooms, &place, &hero->body));
    assert_int_equal(rooms.current, CASTLE_ROOM_YARD);
    assert_int_equal(hero->body.box.y, -2);
    assert_true(own[0] == (ThudU8)place.x && own[1] == 77);
    assert_int_equal(thud_edit_count(&map), place.x % 4);
    visit(CASTLE_ROOM_HALL);
    assert_int_equal(thud_edit_count(&map), 0);
    assert_int_equal(count_of(CASTLE_TYPE_BAT), 1);
    return place.x;
}

static void the_latest_save_is_read(void **state)
{
    (void)state;
    memset(sram, 0xFF, SIZE);
    assert_int_equal(load_game(), -THUD_SAVE_NONE);
    for (int n = 1; n < 600; n++) {
        assert_int_equal(save_game(&battery, n), THUD_SAVE_OK);
        assert_int_equal(load_game(), n);
    }
}

/* These bytes are version 1, which must be read for ever. Python's binascii.crc_hqx() gave the
 * checksum. */
static const ThudU8 version_1[] = {'T', 'S', 1, 0, 0x34, 0x12, 2, 0, 12, 0, 1, 5, 0, 0xFE, 0xFF, 5,
                                   77,  0,   2, 0, 4,    0,    1, 4, 0,  0, 6, 4, 0, 0x50, 0x9D};

static void version_1_is_these_bytes(void **state)
{
    (void)state;
    assert_int_equal(castle.id, 0x1234);
    memset(sram, 0, SIZE);
    save_game(&battery, 5);
    assert_memory_equal(sram, version_1, sizeof version_1);
    memset(sram, 0, SIZE);
    memcpy(sram + SIZE / 2, version_1, sizeof version_1);
    assert_int_equal(load_game(), 5);
}

static void the_power_can_fail_at_any_byte(void **state)
{
    (void)state;
    static const ThudU8 torn_values[] = {0, 0xFF, 'T', 'S', 1, 0x5A};
    for (int earlier = 0; earlier <= 3; earlier++) {
        ThudU8 before[SIZE];
        memset(sram, 0, SIZE);
        for (int n = 1; n <= earlier; n++) save_game(&battery, n);
        memcpy(before, sram, SIZE);
        writes_left = SIZE;
        save_game(&failing, 6);
        int writes = SIZE - writes_left;
        assert_true(writes > 17);
        for (int cut = 0; cut <= writes; cut++)
            for (size_t i = 0; i < sizeof torn_values; i++) {
                memcpy(sram, before, SIZE);
                writes_left = cut;
                torn = torn_values[i];
                ThudU8 result = save_game(&failing, 6);
                bool is_whole = cut == writes || (cut == writes - 1 && torn == 'T');
                assert_int_equal(result == THUD_SAVE_OK, is_whole);
                assert_int_equal(load_game(), is_whole ? 6 : earlier ? earlier : -THUD_SAVE_NONE);
                assert_int_equal(save_game(&battery, 7), THUD_SAVE_OK);
                assert_int_equal(load_game(), 7);
            }
    }
}

static void a_damaged_save_is_refused(void **state)
{
    (void)state;
    for (size_t bit = 0; bit < 8 * sizeof version_1; bit++) {
        size_t at = bit / 8;
        memset(sram, 0, SIZE);
        memcpy(sram, version_1, sizeof version_1);
        sram[at] ^= (ThudU8)(1 << bit % 8);
        assert_int_equal(-load_game(), at < 2    ? THUD_SAVE_NONE
                                       : at == 2 ? THUD_SAVE_FOREIGN
                                                 : THUD_SAVE_DAMAGED);
    }
    random_seed(1);
    for (int trial = 0; trial < 300; trial++) {
        for (int at = 0; at < SIZE; at++) sram[at] = (ThudU8)random_between(0, trial % 2 ? 255 : 3);
        memcpy(sram, version_1, (size_t)random_between(0, 20));
        assert_true(load_game() < 0);
    }
}

static void damage_to_the_latest_leaves_the_one_before(void **state)
{
    (void)state;
    memset(sram, 0, SIZE);
    save_game(&battery, 1);
    save_game(&battery, 2);
    sram[SIZE / 2 + 12] ^= 1;
    assert_int_equal(load_game(), 1);
    save_game(&battery, 3);
    sram[SIZE / 2 + 12] ^= 1;
    assert_int_equal(load_game(), 1);
}

static void another_games_save_is_refused(void **state)
{
    (void)state;
    static CastleRam ram;
    ThudWorld other = castle;
    ThudPlace place = {0};
    ThudU8 own[3] = {0};
    other.id++;
    memset(sram, 0, SIZE);
    thud_rooms_init(&rooms, &other, &ram, sizeof ram, &map);
    thud_rooms_use_memory(&rooms, memory, sizeof memory);
    assert_int_equal(thud_save_write(&rooms, &battery, &place, own, OWN), THUD_SAVE_OK);
    assert_int_equal(load_game(), -THUD_SAVE_FOREIGN);

    assert_int_equal(thud_save_write(&rooms, &battery, &place, own, 3), THUD_SAVE_OK);
    assert_int_equal(load_game(), -THUD_SAVE_FOREIGN);
}

static void what_does_not_fit_is_refused(void **state)
{
    (void)state;
    ThudPlace place;
    ThudU8 own[OWN], before[SIZE];
    memset(sram, 0, SIZE);
    assert_int_equal(save_game(&(ThudBattery){sram, 2 * sizeof version_1, NULL, NULL}, 5),
                     THUD_SAVE_OK);
    memcpy(before, sram, SIZE);
    for (ThudU16 size = 0; size < 2 * sizeof version_1; size++)
        assert_int_equal(save_game(&(ThudBattery){sram, size, NULL, NULL}, 5), THUD_SAVE_FULL);
    assert_memory_equal(before, sram, SIZE);

    begin(11, CASTLE_MOST_EDITS);
    assert_int_equal(thud_save_read(&rooms, &battery, &place, own, OWN), THUD_SAVE_FULL);
    assert_int_equal(rooms.memory_used, 0);

    begin(12, 0);
    assert_int_equal(thud_save_read(&rooms, &battery, &place, own, OWN), THUD_SAVE_OK);
    assert_false(thud_rooms_enter(&rooms, &place, &hero->body));

    begin(4, CASTLE_MOST_EDITS);
    thud_cell_set(&map, 6, 1, THUD_KIND_EMPTY);
    assert_int_equal(thud_save_write(&rooms, &battery, &place, own, OWN), THUD_SAVE_FULL);
    assert_memory_equal(before, sram, SIZE);
}

int run_save_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_latest_save_is_read),
        cmocka_unit_test(version_1_is_these_bytes),
        cmocka_unit_test(the_power_can_fail_at_any_byte),
        cmocka_unit_test(a_damaged_save_is_refused),
        cmocka_unit_test(damage_to_the_latest_leaves_the_one_before),
        cmocka_unit_test(another_games_save_is_refused),
        cmocka_unit_test(what_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests_name("saves", tests, NULL, NULL);
}
