/* What the tool says of its guesses, and the editors that it knows least. */
#include <string.h>
#include <sys/stat.h>

#include "tool/harness.h"

static void put_plain(int cols, int rows, const char *layers)
{
    put("a.tmx", text_of("<map width='%d' height='%d' tilewidth='8' tileheight='8'><tileset "
                         "firstgid='1' name='t'/>%s</map>",
                         cols, rows, layers));
}

static void a_note_lists_what_was_taken(void **state)
{
    (void)state;
    put_plain(4, 1, csv_layer("collision", "", text_of("0,3,1,%u", 1 + FLIPPED_X)));
    assert_prints("convert a.tmx", ".###|");
    assert_says("tile 0 of \"t\" in 2 cells, tile 2 of \"t\" in 1 cell. To take only some: --layer "
                "collision --solid tiles:0");
    thud("info a.tmx");
    assert_holds(result.out, "\n  0 (2), 2 (1)\n");
    thud("convert room.csv --solid any");
    assert_says("assumed that its cells are 8x8 px");
    thud("convert room.csv --solid any --cell 16");
    assert_null(strstr(result.messages, "assumed that its cells"));
}

static void named_values_beside_a_wall_get_a_warning(void **state)
{
    (void)state;
    put("a.ldtk",
        replaced("{'defs':{'layers':[{'uid':1,'intGridValues':[{'value':1,'identifier':'grass'},"
                 "{'value':2,'identifier':'blocked'}]}]},'levels':[{'pxWid':24,'pxHei':8,'"
                 "layerInstances':"
                 "[{'__type':'IntGrid','__cWid':3,'__cHei':1,'__gridSize':8,'layerDefUid':1,'"
                 "intGridCsv':[0,1,2]}]}]}",
                 "'", "\""));
    assert_prints("convert a.ldtk -q", ".##|");
    assert_says(
        "made \"grass\" solid too, which may be only floors or scenery; --solid value:blocked");
    assert_prints("convert a.ldtk -q --solid value:blocked", "..#|");
    assert_string_equal(result.messages, "");

    put_plain(3, 1,
              "<objectgroup name='o'><object type='wall' width='8' height='8'/><object x='8' "
              "width='8' height='8'/></objectgroup>");
    assert_prints("convert a.tmx -q", "#..|");
    assert_says("its 1 shape with no class became spawns; --solid objects:o");
}

static void the_likeliest_suggestion_is_first(void **state)
{
    (void)state;
    put_plain(2, 3, csv_layer("Level", "", "1,1,1,1,2,2"));
    assert_refuses("convert a.tmx", "Choose with:\n  --solid tiles:1 ");
    assert_says("6 cells, which is all of them");
    thud("convert a.tmx --solid any");
    assert_says("warning: every cell is solid");

    put_plain(2, 1,
              text_of("%s%s%s", csv_layer("Sky", "", "1,1"), csv_layer("Decor", "", "2,0"),
                      csv_layer("Ground", "", "0,3")));
    assert_refuses("convert a.tmx", "Choose with:\n  --layer Ground --solid any");
}

static void a_stale_path_is_found_beside_the_map(void **state)
{
    (void)state;
    put("a.tmx", replaced(get("cave.tmx", NULL), "tiles.tsx", "../old/levels/tiles.tsx"));
    thud("convert a.tmx");
    assert_int_equal(result.status, 0);
    assert_says("assumed that \"../old/levels/tiles.tsx\" is tiles.tsx");
}

/* A map of 3x1 cells, and two tiles of 16x16: white, and black. Returns the map's size. */
static size_t put_map_builder_files(uint8_t *map)
{
    enum { MAP_BYTES = 404, TILE_BYTES = 40 + 2 * 256 };
    static const uint8_t cells[] = {0, 0, 1, 0, 0x04, 0, 0x40, 0, 1};
    static uint8_t tiles[12 + TILE_BYTES] = {
        'G', 'B', 'O', '0', 2, [8] = TILE_BYTES % 256, TILE_BYTES / 256, [42] = 16, 0, 16, 0, 2,
        0,   0,   1,   2,   3};
    memset(tiles + 52 + 256, 3, 256);
    put_bytes("t.gbr", tiles, sizeof tiles);

    uint8_t *second = map + 24 + MAP_BYTES;
    memcpy(map, (uint8_t[]){'G', 'B', 'O', '1', [10] = 2, [20] = MAP_BYTES % 256, MAP_BYTES / 256},
           22);
    map[24 + 128] = 3;
    map[24 + 132] = 1;
    memcpy(map + 24 + 140, "C:\\game\\T.GBR", 14);
    second[6] = 3;
    second[16] = sizeof cells;
    memcpy(second + 20, cells, sizeof cells);
    put_bytes("a.gbm", map, 24 + MAP_BYTES + 20 + sizeof cells);
    return 24 + MAP_BYTES + 20 + sizeof cells;
}

static void game_boy_map_builder(void **state)
{
    (void)state;
    uint8_t map[512] = {0};
    size_t size = put_map_builder_files(map);
    assert_prints("convert a.gbm --kind slope-right=tiles:1 --format level",
                  "thud-level 1|cell 16x16|rows|/.\\|");
    assert_refuses("convert a.gbm", "--solid tiles:1");
    thud("info a.gbm --png ids.png");
    assert_int_equal(png_pixel("ids.png", 20, 40), 0xFFFFFF);
    assert_int_equal(png_pixel("ids.png", 20 + 56, 40), 0x000000);
    for (size_t cut = 4; cut < size; cut += 9) {
        put_bytes("a.gbm", map, cut);
        assert_refuses("convert a.gbm", "damaged or truncated");
    }
}

static void other_editors_are_named(void **state)
{
    (void)state;
    put_bytes("a.ase", "\x80\0\0\0\xE0\xA5\1\0", 8);
    assert_refuses("convert a.ase", "Aseprite file, which thud does not read: export");
    put("a.nss", "NSTssTXT\r\n\r\nBtnTiles=1\r\n");
    assert_refuses("convert a.nss", "NEXXT");
    put("a.json", "{\"ogmoVersion\":\"3.4.0\",\"layers\":[]}");
    assert_refuses("convert a.json", "Ogmo");
    put_bytes("a.gbr", "GBO0\1\0", 6);
    assert_refuses("convert a.gbr", "give the .gbm");
}

static void put_json(const char *path, const char *text)
{
    put(path, replaced(text, "'", "\""));
}

static void gb_studio_actors_have_their_sprites_bounds(void **state)
{
    (void)state;
    static const char *const folders[] = {
        "gbs",        "gbs/project",        "gbs/project/scenes",    "gbs/project/scenes/s",
        "gbs/assets", "gbs/assets/sprites", "gbs/assets/backgrounds"};
    static const char scene[] = "'width':1,'height':1,'collisions':'00!','backgroundId':'b',"
                                "'actors':[{'name':'cat','x':2,'y':3,'spriteSheetId':'s'}]";
    static const char sprite[] =
        "{'id':'s','boundsX':1,'boundsY':2,'boundsWidth':6,'boundsHeight':5}";
    const char *line = "convert gbs/project/scenes/s/scene.gbsres --format level";
    for (size_t i = 0; i < sizeof folders / sizeof folders[0]; i++) mkdir(folders[i], 0700);
    put_json("gbs/project/scenes/s/scene.gbsres", text_of("{%s}", scene));
    thud(line);
    assert_holds(result.out, "object cat 16 16 size=16x16");
    assert_says("assumed a box of 16x16 for 1 actor");

    /* From the fourth release of 4.2.0, boundsY is measured down from the actor's place. */
    put_json("gbs/assets/sprites/cat.png.gbsres", sprite);
    put_json("gbs/game.gbsproj", "{'_version':'4.2.0','_release':'4'}");
    thud(line);
    assert_holds(result.out, "object cat 17 26 size=6x5");
    put_json("gbs/game.gbsproj", "{'_version':'4.2.0','_release':'3'}");
    thud(line);
    assert_holds(result.out, "object cat 17 25 size=6x5");

    put_json("gbs/old.gbsproj", text_of("{'_version':'3.2.0','scenes':[{%s}],'spriteSheets':[%s],"
                                        "'backgrounds':[{'id':'b','filename':'b.png'}]}",
                                        scene, sprite));
    thud("convert gbs/old.gbsproj --format level");
    assert_holds(result.out, "object cat 17 25 size=6x5");
    put_png("gbs/assets/backgrounds/b.png", repeated("11111111|", 8), (uint32_t[]){0, 0x306850},
            false);
    assert_prints("art gbs/old.gbsproj -o b.png", "");
    assert_int_equal(png_pixel("b.png", 4, 4), 0x306850);
}

static void kinds_for_slopes_to_jump_through_and_floors_of_ice(void **state)
{
    (void)state;
    put("a.txt",
        "thud-level 1\ncell 16\nkind s ramp slope-left+one-way\nkind I ice open\nrows\nsI\n");
    assert_prints(
        "convert a.txt --cell 8 --format level",
        "thud-level 1|cell 8x8|kind I ice open|kind s ramp slope-left+one-way|rows|s.II|.sII|");
    thud("convert a.txt --format c");
    assert_holds(result.out, "0x0058, /* slope-left+one-way */");
    assert_null(strstr(result.out, "THUD_STANDARD_TRAITS"));
    assert_refuses("convert room.txt --define a=ceiling-left+one-way", "or a floor with one-way");
    assert_refuses("convert room.txt --define solid=open", "is already solid");
}

int run_guess_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_lists_what_was_taken),
        cmocka_unit_test(named_values_beside_a_wall_get_a_warning),
        cmocka_unit_test(the_likeliest_suggestion_is_first),
        cmocka_unit_test(a_stale_path_is_found_beside_the_map),
        cmocka_unit_test(game_boy_map_builder),
        cmocka_unit_test(other_editors_are_named),
        cmocka_unit_test(gb_studio_actors_have_their_sprites_bounds),
        cmocka_unit_test(kinds_for_slopes_to_jump_through_and_floors_of_ice),
    };
    return cmocka_run_group_tests_name("guess", tests, NULL, NULL);
}
