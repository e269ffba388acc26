/* Properties, edges, doors and remembering. */
#include <stdbool.h>

#include "world/game.h"

static void properties_reach_the_game(void **state)
{
    (void)state;
    begin_with_room_for_all();
    const CastleBat *plain = CASTLE_BAT_OF(&rooms, object_at(CASTLE_TYPE_BAT, 64)->spawn);
    const CastleBat *fierce = CASTLE_BAT_OF(&rooms, object_at(CASTLE_TYPE_BAT, 80)->spawn);
    assert_int_equal(plain->hp, 3);
    assert_int_equal(plain->mood, CASTLE_MOOD_CALM);
    assert_int_equal(plain->speed, THUD_FIX(0.25));
    assert_int_equal(plain->route_count, 1);
    assert_int_equal(plain->route[0].x, 64);
    assert_int_equal(fierce->hp, 300);
    assert_int_equal(fierce->mood, CASTLE_MOOD_ANGRY);
    assert_int_equal(fierce->speed, THUD_FIX(-1.5));
    assert_int_equal(CASTLE_ROOM_OF(&rooms)->music, 2);
    assert_string_equal(CASTLE_ROOM_OF(&rooms)->title, "The \"Hall\"");
    assert_null(CASTLE_DOOR_OF(&rooms, hero->spawn));
    assert_null(CASTLE_DOOR_OF(&rooms, NULL));

    visit(CASTLE_ROOM_YARD);
    const CastleLift *lift = CASTLE_LIFT_OF(&rooms, object_at(CASTLE_TYPE_LIFT, 100)->spawn);
    const CastleBat *patrol = CASTLE_BAT_OF(&rooms, object_at(CASTLE_TYPE_BAT, 24)->spawn);
    static const ThudWaypoint loop[] = {{100, 40, 30}, {130, 40, 24}, {130, 16, 38}};
    static const ThudWaypoint route[] = {{24, 8, 13}, {36, 13, 13}};
    assert_int_equal(lift->path_count, 3);
    assert_int_equal(lift->path_mode, THUD_PATH_LOOP);
    assert_memory_equal(lift->path, loop, sizeof loop);
    assert_int_equal(patrol->route_mode, THUD_PATH_BACK_AND_FORTH);
    assert_memory_equal(patrol->route, route, sizeof route);
    assert_int_equal(CASTLE_ROOM_OF(&rooms)->music, 1);
    assert_string_equal(CASTLE_ROOM_OF(&rooms)->title, "");
}

static void each_of_many_spawns_finds_its_own_record(void **state)
{
    (void)state;
    enum { COUNT = 41 };
    ThudSpawn spawns[COUNT] = {{0}};
    ThudU16 offsets[COUNT];
    ThudU8 records[COUNT];
    for (int i = 0; i < COUNT; i++) offsets[i] = (ThudU16)(COUNT - 1 - i);
    for (int count = 1; count <= COUNT; count++) {
        ThudFields fields = THUD_FIELDS_V1(spawns, offsets, records, (ThudU16)count);
        for (int i = 0; i < count; i++)
            assert_ptr_equal(thud_spawn_fields(&fields, &spawns[i], 0), &records[offsets[i]]);
    }
}

/* There and back, beside a twin in one level that holds both rooms. */
static void a_seam_makes_no_difference_to_a_jump(void **state)
{
    (void)state;
    static const ThudPlatformerSettings feel = THUD_PLATFORMER_DEFAULTS;
    static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
    static ThudU8 cells[8][32];
    begin_with_room_for_all();
    for (int room = CASTLE_ROOM_YARD; room >= CASTLE_ROOM_HALL; room--) {
        thud_rooms_open(&rooms, (ThudU8)room);
        for (ThudS16 row = 0; row < map.level.rows; row++)
            for (ThudS16 col = 0; col < map.level.cols; col++)
                cells[row + (room ? 0 : 2)][col + (room ? 12 : 0)] =
                    (ThudU8)thud_cell_kind(&map, col, row);
    }
    ThudLevel both;
    ThudMap whole;
    thud_level_init(&both, cells, 32, 8, traits, THUD_KIND_USER);
    thud_map_open(&whole, &both);

    for (int jump_at = 15; jump_at < 45; jump_at++) {
        ThudBody twin;
        ThudPlatformer twin_controller;
        bool has_crossed = false;
        begin_with_room_for_all();
        thud_body_init(&twin, 40, 48, 6, 8);
        thud_platformer_init(&twin_controller, &feel, &twin, &whole);
        for (int frame = 0; frame < 100; frame++) {
            ThudButtons buttons = frame < 50 ? THUD_BUTTON_RIGHT : THUD_BUTTON_LEFT;
            if (frame >= jump_at && frame < jump_at + 3) buttons |= THUD_BUTTON_JUMP;
            play(buttons);
            thud_platformer_update(&twin_controller, buttons);
            bool in_yard = rooms.current == CASTLE_ROOM_YARD;
            has_crossed |= in_yard;
            assert_int_equal(hero->body.box.x + (in_yard ? 96 : 0), twin.box.x);
            assert_int_equal(hero->body.box.y + (in_yard ? 0 : 16), twin.box.y);
            assert_int_equal(hero->body.fx, twin.fx);
            assert_int_equal(hero->body.vy, twin.vy);
            assert_int_equal(controller.state, twin_controller.state);
            assert_int_equal(count_of(CASTLE_TYPE_HERO), 1);
        }
        assert_true(has_crossed);
        assert_int_equal(rooms.current, CASTLE_ROOM_HALL);
    }
}

static void a_ladder_leads_through_the_ceiling(void **state)
{
    (void)state;
    begin_with_room_for_all();
    thud_body_place(&hero->body, 25, 32);
    for (int frame = 0; frame < 45; frame++) {
        play(THUD_BUTTON_UP);
        if (frame > 2) assert_int_equal(controller.state, THUD_ON_LADDER);
    }
    assert_int_equal(rooms.current, CASTLE_ROOM_LOFT);
    assert_int_equal(hero->body.box.x, 17);
    for (int frame = 0; frame < 25; frame++) play(THUD_BUTTON_DOWN);
    assert_int_equal(rooms.current, CASTLE_ROOM_HALL);
    assert_int_equal(controller.state, THUD_ON_LADDER);
    assert_int_equal(hero->body.box.x, 25);
}

static void only_a_neighbour_lies_beyond_an_edge(void **state)
{
    (void)state;
    ThudPlace place = {0};
    begin_with_room_for_all();
    assert_int_equal(rooms.neighbour_count, 2);
    assert_int_equal(map.level.open_edges, THUD_RIGHT | THUD_TOP);
    assert_false(thud_rooms_beyond(&rooms, &(ThudBox){91, 10, 8, 8}, &place));
    assert_false(thud_rooms_beyond(&rooms, &(ThudBox){-20, 10, 8, 8}, &place));
    assert_false(thud_rooms_beyond(&rooms, &(ThudBox){80, -9, 8, 8}, &place));
    assert_true(thud_rooms_beyond(&rooms, &(ThudBox){92, -9, 8, 8}, &place));
    assert_int_equal(place.room, CASTLE_ROOM_YARD);
    assert_int_equal(place.x, -4);
    assert_int_equal(place.y, 7);
}

static void a_door_leads_to_another_room_and_back(void **state)
{
    (void)state;
    ThudPlace place;
    begin_with_room_for_all();
    const CastleDoor *door = CASTLE_DOOR_OF(&rooms, object_at(CASTLE_TYPE_DOOR, 8)->spawn);
    assert_false(door->locked);
    assert_true(thud_rooms_behind(&rooms, &door->to, &hero->body.box, &place));
    thud_rooms_enter(&rooms, &place, &hero->body);
    assert_int_equal(rooms.current, CASTLE_ROOM_CELLAR);
    assert_int_equal(hero->body.box.x, 21);
    assert_int_equal(hero->body.box.y, 16);
    assert_int_equal(gone_calls, 2);

    door = CASTLE_DOOR_OF(&rooms, object_at(CASTLE_TYPE_DOOR, 40)->spawn);
    assert_false(thud_rooms_behind(&rooms, &door->to, &hero->body.box, &place));
    door = CASTLE_DOOR_OF(&rooms, object_at(CASTLE_TYPE_DOOR, 16)->spawn);
    assert_true(door->locked);
    assert_true(thud_rooms_behind(&rooms, &door->to, &hero->body.box, &place));
    assert_int_equal(place.room, CASTLE_ROOM_HALL);
    assert_int_equal(place.x, 9);
    assert_int_equal(place.y, 32);
}

static void what_was_taken_or_killed_stays_so(void **state)
{
    (void)state;
    begin_with_room_for_all();
    thud_cell_set(&map, 6, 1, THUD_KIND_EMPTY);
    thud_object_kill(&objects, object_at(CASTLE_TYPE_BAT, 80));
    thud_object_kill(&objects, object_at(CASTLE_TYPE_DOOR, 8));
    thud_object_reset(&objects, object_at(CASTLE_TYPE_BAT, 64));
    visit(CASTLE_ROOM_YARD);
    assert_int_equal(thud_edit_count(&map), 0);
    thud_cell_set(&map, 7, 4, THUD_KIND_SOLID);

    for (int round = 0; round < 3; round++) {
        assert_true(visit(CASTLE_ROOM_HALL));
        assert_int_equal(thud_cell_kind(&map, 6, 1), THUD_KIND_EMPTY);
        assert_int_equal(thud_cell_kind(&map, 7, 1), THUD_KIND_COIN);
        assert_int_equal(objects.count, 2);
        object_at(CASTLE_TYPE_BAT, 64);
        assert_true(visit(CASTLE_ROOM_YARD));
        assert_int_equal(thud_cell_kind(&map, 7, 4), THUD_KIND_SOLID);
        assert_int_equal(objects.count, 3);
    }
    assert_int_equal(rooms.memory_used, 9 + 7);

    /* A hero that was carried off was not killed, and a room that is as it was costs nothing. */
    thud_cell_reset(&map, 7, 4);
    thud_rooms_open(&rooms, CASTLE_ROOM_HALL);
    object_at(CASTLE_TYPE_HERO, 40);
    assert_int_equal(rooms.memory_used, 9);
}

static void numbers_of_every_length_are_remembered(void **state)
{
    (void)state;
    static ThudU16 cells[1];
    static const ThudKind kinds[] = {1, 127, 128, 255, 256, 16383, 16384, 40000, 65534};
    static ThudRoom room = {.width = 8, .height = 8};
    static const ThudRoomAddress address = {&room, 0};
    static const ThudWorld world = THUD_WORLD_V1(&address, 0, 1);
    ThudEdit edit;
    thud_level_init(&room.level, cells, 1, 1, NULL, 0);
    room.level.layout = THUD_LAYOUT_WORDS;
    room.level.kind_bits = 0xFFFF;
    room.level.flip_x_bit = room.level.flip_y_bit = 0;
    thud_rooms_init(&rooms, &world, &edit, 0, &map);
    thud_rooms_use_edits(&rooms, &edit, 1);
    thud_rooms_use_memory(&rooms, memory, sizeof memory);
    thud_rooms_open(&rooms, 0);
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        thud_cell_set(&map, 0, 0, kinds[i]);
        assert_true(thud_rooms_open(&rooms, 0));
        assert_int_equal(thud_cell_kind(&map, 0, 0), kinds[i]);
        assert_int_equal(rooms.memory_used, 7 + (kinds[i] > 127) + (kinds[i] > 16383));
    }
}

static void clearing_the_pool_kills_nothing_for_good(void **state)
{
    (void)state;
    begin_with_room_for_all();
    thud_object_kill(&objects, object_at(CASTLE_TYPE_BAT, 80));
    visit(CASTLE_ROOM_HALL);
    thud_cell_set(&map, 6, 1, THUD_KIND_EMPTY);
    thud_objects_clear(&objects);
    thud_rooms_open(&rooms, CASTLE_ROOM_HALL);
    thud_objects_update(&objects);
    assert_int_equal(objects.count, 3);
    assert_int_equal(thud_cell_kind(&map, 6, 1), THUD_KIND_EMPTY);
}

static void a_full_memory_says_so_and_keeps_what_it_had(void **state)
{
    (void)state;
    begin(9, CASTLE_MOST_EDITS);
    thud_cell_set(&map, 6, 1, THUD_KIND_EMPTY);
    assert_true(visit(CASTLE_ROOM_HALL));
    assert_false(rooms.forgot);
    thud_cell_set(&map, 7, 1, THUD_KIND_EMPTY);
    assert_false(visit(CASTLE_ROOM_YARD));
    assert_int_equal(rooms.current, CASTLE_ROOM_YARD);
    assert_true(visit(CASTLE_ROOM_HALL));
    assert_true(rooms.forgot);
    assert_int_equal(thud_cell_kind(&map, 6, 1), THUD_KIND_EMPTY);
    assert_int_equal(thud_cell_kind(&map, 7, 1), THUD_KIND_COIN);
    assert_int_equal(memory[9], 0xA5);
}

static void the_headers_sizes_hold_everything(void **state)
{
    (void)state;
    begin_with_room_for_all();
    for (ThudU8 room = 0; room <= CASTLE_ROOM_COUNT; room++) {
        assert_true(thud_rooms_open(&rooms, room % CASTLE_ROOM_COUNT));
        thud_objects_update(&objects);
        while (objects.first) thud_object_kill(&objects, objects.first);
        for (ThudS16 row = 0; row < map.level.rows; row++)
            for (ThudS16 col = 0; col < map.level.cols; col++) {
                ThudKind kind = thud_cell_kind(&map, col, row);
                if (kind == THUD_KIND_COIN || kind == THUD_KIND_BREAKABLE)
                    assert_true(thud_cell_set(&map, col, row, THUD_KIND_EMPTY));
            }
    }
    assert_int_equal(rooms.memory_used, CASTLE_MEMORY_BYTES);
}

int run_room_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(properties_reach_the_game),
        cmocka_unit_test(each_of_many_spawns_finds_its_own_record),
        cmocka_unit_test(a_seam_makes_no_difference_to_a_jump),
        cmocka_unit_test(a_ladder_leads_through_the_ceiling),
        cmocka_unit_test(only_a_neighbour_lies_beyond_an_edge),
        cmocka_unit_test(a_door_leads_to_another_room_and_back),
        cmocka_unit_test(what_was_taken_or_killed_stays_so),
        cmocka_unit_test(numbers_of_every_length_are_remembered),
        cmocka_unit_test(clearing_the_pool_kills_nothing_for_good),
        cmocka_unit_test(a_full_memory_says_so_and_keeps_what_it_had),
        cmocka_unit_test(the_headers_sizes_hold_everything),
    };
    return cmocka_run_group_tests_name("rooms", tests, NULL, NULL);
}
