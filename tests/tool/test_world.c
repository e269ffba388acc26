/* thud world: which rooms, their numbering and neighbours, and their banks. */
#include <string.h>

#include "tool/harness.h"

static void put_json(const char *path, const char *text)
{
    put(path, replaced(text, "'", "\""));
}

static void put_pair(int x, int y)
{
    put_json(
        "w.world",
        text_of("{'maps':[{'fileName':'one.txt'},{'fileName':'two.txt','x':%d,'y':%d}]}", x, y));
}

static void rooms_share_one_numbering(void **state)
{
    (void)state;
    put("one.txt", "thud-level 1\nkind m mud solid+user1\nobject zebra 0 0\nrows\nm#\n");
    put("two.txt",
        "thud-level 1\nkind m moss user2\nkind n mud solid+user1\nobject ant 0 0\nrows\nmn\n");
    thud("world one.txt two.txt");
    assert_holds(result.out, "ONE_ROOM_COUNT 2\n#define ONE_ROOM_ONE 0\n#define ONE_ROOM_TWO 1\n");
    assert_holds(result.out, "ONE_KIND_MUD 30\n#define ONE_KIND_MOSS 31\n");
    assert_holds(result.out, "ONE_TYPE_ANT 0\n#define ONE_TYPE_ZEBRA 1\n");
    assert_holds(result.out, "one_room1_cells[] = {\n    31,30,\n");
    assert_null(strstr(result.out, "THUD_NEIGHBOUR"));

    put("two.txt", "thud-level 1\nkind m mud user2\nrows\nm#\n");
    assert_refuses("world one.txt two.txt", "two.txt: the kind \"mud\" is already solid+user1");
    put("two.txt", "thud-level 1\ncell 16\nrows\n#\n");
    assert_refuses("world one.txt two.txt", "split them all with --cell 8x8");
    assert_refuses("world one.txt ./one.txt", "in the world twice");
    assert_refuses("convert one.txt two.txt", "expected one file");
}

static void edges_open_toward_neighbours(void **state)
{
    (void)state;
    put("one.txt", "##\n#.\n##\n");
    put("two.txt", ".#\n##\n");
    put_pair(16, 8);
    thud("world w.world -q");
    assert_string_equal(result.messages, "");
    assert_holds(result.out, "THUD_NEIGHBOUR_V1(16, 8, 16, 16, 1)");
    assert_holds(result.out, "THUD_NEIGHBOUR_V1(-16, -8, 16, 24, 0)");
    assert_holds(result.out, "THUD_LAYOUT_BYTES, 0, 2, 0)");
    assert_holds(result.out, "THUD_LAYOUT_BYTES, 0, 1, 0)");
    thud("world w.world --edges right=solid");
    assert_holds(result.out, "THUD_LAYOUT_BYTES, 0, 0, 0)");

    put_pair(16, 0);
    thud("world w.world");
    assert_says(
        "one.txt: warning: the right edge of room \"one\" leads into a wall of \"two\" at row 1");
    put_pair(16, 16);
    thud("world w.world");
    assert_says("the right edge of room \"one\" leads to no room at row 1");

    /* A corner makes a neighbour but opens no edge, and a gap makes none. */
    put_pair(16, 24);
    thud("world w.world");
    assert_holds(result.out, "THUD_NEIGHBOUR_V1(16, 24, 16, 16, 1)");
    assert_null(strstr(result.out, "THUD_LAYOUT_BYTES, 0, 2, 0)"));
    put_pair(17, 0);
    thud("world w.world");
    assert_null(strstr(result.out, "THUD_NEIGHBOUR"));
}

static void a_pattern_places_maps_by_their_names(void **state)
{
    (void)state;
    put("map-01-2.txt", "#\n");
    put("map-01-3.txt", "#\n");
    put_json("w.world", "{'patterns':[{'regexp':'map-0*(\\\\d+)-(\\\\d+)\\\\.txt','multiplierX':8,'"
                        "multiplierY':8}]}");
    thud("world w.world");
    assert_holds(result.out, "W_ROOM_MAP_01_3 1");
    assert_holds(result.out, "THUD_NEIGHBOUR_V1(0, 8, 8, 8, 1)");
    put_json("w.world", "{'patterns':[{'regexp':'map(\\\\d)'}]}");
    assert_refuses("world w.world", "needs two groups");
    put_json("w.world", "{'maps':[{'fileName':'lost.tmx'}]}");
    assert_refuses("world w.world", "cannot find the map \"lost.tmx\"");
    put_json("w.world", "{'maps':[]}");
    assert_refuses("world w.world", "this world has no maps");
    assert_refuses("convert w.world", "`thud world`");
}

static char *ldtk_level(const char *name, const char *more, int cell, const char *entity)
{
    return text_of("{'identifier':'%s','pxWid':8,'pxHei':8%s,'layerInstances':["
                   "{'__identifier':'E','__type':'Entities','__gridSize':8,'entityInstances':[%s]},"
                   "{'__identifier':'G','__type':'IntGrid','__gridSize':8,'__cWid':1,'__cHei':1,'"
                   "intGridCsv':[%d]}]}",
                   name, more, entity, cell);
}

static void ldtk_layouts_depths_and_references(void **state)
{
    (void)state;
    const char *door = "{'__identifier':'Door','iid':'a-1','fieldInstances':[{'__identifier':'to',"
                       "'__type':'EntityRef','__value':{'entityIid':'b-2'}}]}";
    put_json(
        "a.ldtk",
        text_of("{'worlds':[{'identifier':'Row','worldLayout':'LinearHorizontal','levels':[%s,%s]},"
                "{'identifier':'Free','worldLayout':'Free','levels':[%s,%s,%s]}]}",
                ldtk_level("A", "", 1, door), ldtk_level("B", "", 1, ""),
                ldtk_level("A", ",'worldY':8", 1, "{'__identifier':'Door','iid':'b-2'}"),
                ldtk_level("C", "", 2, ""), ldtk_level("D", ",'worldX':8,'worldDepth':1", 0, "")));
    thud("world a.ldtk --solid value:1 --solid value:2 --kind ice=value:9");
    assert_int_equal(result.status, 0);
    assert_says("warning: nothing collides in room \"Free/D\"");
    assert_says("--kind ice=value:9 matches nothing");
    assert_null(strstr(result.messages, "value:2 matches nothing"));
    assert_holds(result.out, "A_ROOM_ROW_B 1\n#define A_ROOM_FREE_A 2\n");
    assert_holds(result.out, "a_room0_neighbours[] = {\n    THUD_NEIGHBOUR_V1(8, 0, 8, 8, 1),\n}");
    assert_holds(result.out, "a_room3_neighbours[] = {\n    THUD_NEIGHBOUR_V1(0, 8, 8, 8, 2),\n}");
    assert_holds(result.out, "{{0, 2}},");

    thud("world a.ldtk --level row --level C");
    assert_holds(result.out, "A_ROOM_COUNT 3");
    assert_says("warning: room \"Row/A\": \"to\" of the Door at 0,0 is left empty");
    assert_refuses("world a.ldtk --level Z", "there is no level \"Z\"");
    assert_refuses("world a.ldtk --solid value:7", "would leave the map empty");
    assert_refuses("world a.ldtk --objects Z", "no room has a layer \"Z\"");
}

static void put_door(const char *kind, const char *to)
{
    put_map(1, 1, 8,
            text_of("%s<objectgroup><object id='1' name='twin'/><object id='2' name='twin'/>"
                    "<object id='3' type='door' x='5'><properties><property name='to' type='%s' "
                    "value='%s'/>"
                    "</properties></object></objectgroup>",
                    csv_layer("collision", "", "1"), kind, to));
}

static void tiled_doors_name_a_room_and_an_object(void **state)
{
    (void)state;
    put_door("string", "a#2");
    thud("world room.txt a.tmx");
    assert_holds(result.out, "{{1, 1}},");
    put_door("file", "room.txt");
    thud("world a.tmx room.txt");
    assert_holds(result.out, "ThudU8 to; /* a room");
    assert_holds(result.out, "{1, 0},");
    put_door("string", "a#twin");
    assert_refuses("world a.tmx", "more than one object there has that name");
    put_door("string", "a#stairs");
    assert_refuses("world a.tmx",
                   "a.tmx:4: the door at 5,0 has to \"a#stairs\", but no object there");
    put_door("string", "celar.tmx#stairs");
    assert_refuses("world a.tmx", "there is no room \"celar.tmx\"");
    put_door("string", "We are #1");
    thud("world a.tmx");
    assert_holds(result.out, "char to[10];");
}

static void banks_take_all_but_the_addresses(void **state)
{
    (void)state;
    assert_prints("world cave.tmx --bank auto -o one.c", "");
    assert_says("1 room: 8 bytes that are always mapped");
    assert_holds(get("one.c", NULL), "THUD_ROOM_ADDRESS_V1(&one_room0, BANK(one_bank0))");
    assert_null(strstr(get("one.c", NULL), "THUD_SPAWN_V1"));
    assert_holds(get("one_bank0.c", NULL), "#pragma bank 255\n");
    assert_holds(get("one_bank0.c", NULL), "THUD_SPAWN_V1(9, 18");

    put("a.txt", repeated(text_of("%s\n", repeated("#", 256)), 80));
    assert_prints("world a.txt cave.tmx --bank 4 -o two.c", "");
    assert_holds(get("two_bank1.c", NULL),
                 "{&two_room0_cells0[0], 4},\n    {&two_room0_cells1[0], 5},");
    assert_holds(get("two.c", NULL), "(&two_room1, 5)");
    assert_false(exists("two_bank2.c"));
    assert_refuses("world a.txt cave.tmx --bank 254 --bank-size 10240 -o two.c",
                   "the limit is bank 255");
    assert_refuses("world cave.tmx --bank 1 --bank-size 100 -o two.c",
                   "past the limit of 100 in a bank");
    assert_refuses("world cave.tmx --bank 1", "needs -o");
}

static char *save_id(const char *line)
{
    thud(line);
    return text_of("%s", strstr(strstr(result.out, "= THUD_WORLD_V1("), ","));
}

static void the_save_id_follows_the_levels_alone(void **state)
{
    (void)state;
    put("a.txt", "#.\n");
    const char *id = save_id("world a.txt");
    assert_string_equal(save_id("world a.txt --layout words --sdk sgdk --name b"), id);
    assert_string_equal(save_id("world a.txt --save-id 7"), ", 7U, 1);\n");
    put("a.txt", "#$\n");
    assert_string_not_equal(save_id("world a.txt"), id);
}

int run_world_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_share_one_numbering),
        cmocka_unit_test(edges_open_toward_neighbours),
        cmocka_unit_test(a_pattern_places_maps_by_their_names),
        cmocka_unit_test(ldtk_layouts_depths_and_references),
        cmocka_unit_test(tiled_doors_name_a_room_and_an_object),
        cmocka_unit_test(banks_take_all_but_the_addresses),
        cmocka_unit_test(the_save_id_follows_the_levels_alone),
    };
    return cmocka_run_group_tests_name("world", tests, NULL, NULL);
}
