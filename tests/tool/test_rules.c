#include <string.h>

#include "tool/harness.h"

static void put_two_layers(const char *lower, const char *lower_cells, const char *upper,
                           const char *upper_cells)
{
    put_map(3, 1, 8,
            text_of("%s%s", csv_layer(lower, "", lower_cells), csv_layer(upper, "", upper_cells)));
}

static void put_property_map(const char *first, const char *second)
{
    put_map(3, 1, 8,
            text_of("<tileset firstgid='9' name='p'><tile id='0'><properties>%s</properties></tile>"
                    "<tile id='1'><properties>%s</properties></tile></tileset>%s",
                    first, second, csv_layer("g", "", "9,10,11")));
}

static void obvious_layers_need_no_flag(void **state)
{
    (void)state;
    put_two_layers("decor", "1,1,1", "Collision Layer", "6,2,0");
    assert_prints("convert a.tmx", "#H.|");
    assert_says("assumed that everything else in layer \"Collision Layer\" is solid");
    assert_says("left out layer \"decor\"");
    assert_prints("convert a.tmx --solid any", "##.|");
    put_two_layers("Walls", "6,6,6", "collision", "6,0,0");
    assert_prints("convert a.tmx", "#..|");
    put_map(3, 1, 8,
            text_of("%s<objectgroup><object type='solid' x='16' width='8' height='8'/><object "
                    "type='door' x='8' width='8' height='8'/></objectgroup>",
                    csv_layer("collision", "", "6,0,0")));
    assert_prints("convert a.tmx --format level",
                  "thud-level 1|cell 8x8|object door 8 0 size=8x8|rows|#.#|");
    put_two_layers("solids", "6,0,0", "Ladders", "6,6,0");
    assert_prints("convert a.tmx", "#H.|");
    put_two_layers("no collision", "6,6,6", "ground", "0,1,0");
    assert_prints("convert a.tmx", ".#.|");
}

static void obvious_properties_need_no_flag(void **state)
{
    (void)state;
    put_property_map("<property name='is_solid' type='bool' value='true'/>",
                     "<property name='Collides' type='bool' value='false'/>");
    assert_prints("convert a.tmx", "#..|");
    put_property_map("<property name='solid' value='1'/><property name='ice' value='true'/>",
                     "<property name='collision' value='OneWay'/>");
    assert_prints("convert a.tmx", "I=.|");
    put_property_map("<property name='attribute' value='FF00'/>",
                     "<property name='attribute' value='23'/>");
    assert_prints("convert a.tmx", "#b.|");
    assert_says("assumed that attribute 23 is slope-low-left");
}

static void a_chosen_layer_is_solid_unless_its_tiles_say(void **state)
{
    (void)state;
    put_two_layers("a", "6,2,0", "b", "6,1,0");
    assert_prints("convert a.tmx --layer a", "#H.|");
    assert_prints("convert a.tmx --layer b", ".#.|");
    assert_prints("convert a.tmx --layer #1 --layer B --solid any", "##.|");
}

static void each_rule_can_give_any_kind(void **state)
{
    (void)state;
    assert_prints("convert cave.tmx --solid class:ladder", "......|#.....|#.....|......|");
    assert_prints("convert cave.tmx --solid property:sound.step=crunch",
                  "......|......|....#.|......|");
    assert_prints("convert cave.tmx --solid layer:world --kind water=tiles:1-3 --kind empty=gids:5",
                  "......|~~~...|~.#~..|######|");
    assert_prints("convert cave.tmx --solid shapes", "......|......|../...|......|");
    assert_prints("convert cave.tmx --solid tiles:0 --kind coin=objects:Ann",
                  "......|......|.$....|######|");
    assert_prints("convert cave.tmx --solid objects:things", "......|....#.|.#....|......|");
    assert_prints("convert cave.tmx --kind ladder-top=class:one-way",
                  "......|HTT...|H./\\^.|######|");
    assert_prints("convert cave.tmx --solid auto --solid class:ladder",
                  "......|#==...|#./\\^.|######|");
}

static void own_kinds_keep_their_zones_when_flipped(void **state)
{
    (void)state;
    assert_prints("convert cave.tmx --kind lava=class:slope-right --define lava=slope-right+damage "
                  "--objects none --edges solid --format level",
                  "thud-level 1|cell 8x8|kind e lava slope-right+damage|kind f lava-slope-left "
                  "slope-left+damage|rows|......|H==...|H./f^.|######|");
    assert_refuses("convert cave.tmx --define solid=open", "the kind \"solid\" is already solid");
    assert_refuses("convert cave.tmx --kind mud=any", "unknown kind");
}

static void what_it_cannot_tell_it_offers(void **state)
{
    (void)state;
    put_two_layers("Back Ground", "6,6,6", "front", "0,6,0");
    assert_refuses("convert a.tmx", "cannot tell what is solid");
    assert_says("--layer \"Back Ground\" --solid any");
    assert_says("--solid class:bat");
    assert_refuses("convert a.tmx --solid any", "cannot tell which layer");
    assert_refuses(
        "convert a.tmx --layer nope",
        "no layer \"nope\". The layers are:\n  --layer \"Back Ground\"\n  --layer front");
    put_two_layers("twin", "1,0,0", "twin", "0,1,0");
    assert_refuses("convert a.tmx --layer twin", "--layer \"#2\"");
}

static void an_empty_map_is_never_silent(void **state)
{
    (void)state;
    assert_refuses("convert cave.tmx --solid class:soild",
                   "--solid class:soild would leave the map empty");
    put_two_layers("collision", "0,0,0", "b", "6,0,0");
    assert_refuses("convert a.tmx --layer collision --solid any", "would leave the map empty");
    put_map(
        1, 1, 8,
        "<objectgroup name='collision'><object x='80' y='0' width='8' height='8'/></objectgroup>");
    assert_refuses("convert a.tmx", "outside the map");
    put("a.txt", "..\n");
    assert_prints("convert a.txt -q", "..|");
    assert_says("warning: every cell is empty");
    assert_prints("convert room.txt -q --kind ice=class:glass", "#..H|#=/#|####|");
    assert_says("warning: --kind ice=class:glass matches nothing");
}

static void odd_cell_sizes_are_split_or_refused(void **state)
{
    (void)state;
    put("a.txt", "#T[\n");
    assert_prints("convert a.txt --cell 12x8 --format level",
                  "thud-level 1|cell 4x8|rows|###TTT..[|");
    assert_prints("convert a.txt --cell 24", "###TTT..[|###HHH..[|###HHH..[|");
    assert_says("split each cell of 24x24 px into cells of 8x8");
    assert_refuses("convert a.txt --cell 10", "4, 8, 16, 32, 64 or 128");
    put("a.txt", "/ac\n");
    assert_prints("convert a.txt --cell 24", "../....ac|./#..ac##|/##ac####|");
    assert_refuses("convert a.txt --cell 24x8", "cannot make exactly");
    assert_refuses("convert cave.tmx --cell 16", "cannot be split into cells of 16");
}

/* The library is the judge of whether a split is exact. */
static void a_split_slope_has_the_same_pixels(void **state)
{
    (void)state;
    for (const char *slope = "/\\abcdAB1234"; *slope; slope++) {
        ThudBinary levels[2];
        ThudMap maps[2];
        put("a.txt", text_of("thud-level 1\ncell 16\nrows\n%c\n", *slope));
        for (int i = 0; i < 2; i++) {
            size_t size;
            assert_prints(text_of("convert a.txt --cell %d -o a.bin", i ? 4 : 16), "");
            const char *bytes = get("a.bin", &size);
            assert_int_equal(thud_binary_open(&levels[i], bytes, (unsigned)size), THUD_BINARY_OK);
            thud_map_open(&maps[i], &levels[i].level);
        }
        for (ThudS16 at = 0; at < 256; at++) {
            ThudRect pixel = {(ThudS16)(at % 16), (ThudS16)(at / 16), 1, 1};
            assert_int_equal(!thud_area_solid(&maps[0], &pixel, 0),
                             !thud_area_solid(&maps[1], &pixel, 0));
        }
    }
}

int run_rule_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(obvious_layers_need_no_flag),
        cmocka_unit_test(obvious_properties_need_no_flag),
        cmocka_unit_test(a_chosen_layer_is_solid_unless_its_tiles_say),
        cmocka_unit_test(each_rule_can_give_any_kind),
        cmocka_unit_test(own_kinds_keep_their_zones_when_flipped),
        cmocka_unit_test(what_it_cannot_tell_it_offers),
        cmocka_unit_test(an_empty_map_is_never_silent),
        cmocka_unit_test(odd_cell_sizes_are_split_or_refused),
        cmocka_unit_test(a_split_slope_has_the_same_pixels),
    };
    return cmocka_run_group_tests_name("rule", tests, NULL, NULL);
}
