/* Objects' properties, paths and markers, as generated C. tests/world runs such C. */
#include <string.h>
#include <sys/stat.h>

#include "tool/harness.h"

/* `kind` is Tiled's type, with any more attributes after it. */
static char *property(const char *name, const char *kind, const char *value)
{
    return text_of("<property name='%s' type='%s' value='%s'/>", name, kind, value);
}

static char *object(const char *attributes, const char *properties)
{
    return text_of("<object %s><properties>%s</properties></object>\n", attributes, properties);
}

static void put_objects(const char *objects)
{
    put_map(2, 1, 8,
            text_of("%s<objectgroup name='o'>%s</objectgroup>", csv_layer("collision", "", "1,0"),
                    objects));
}

static void put_bat(const char *properties)
{
    put_objects(object("id='1' type='bat' x='4' y='2'", properties));
}

static void convert(const char *flags)
{
    thud(text_of("convert a.tmx -q --format c %s", flags));
    if (result.status) fail_msg("%s", result.messages);
}

static void each_type_of_property_has_a_field(void **state)
{
    (void)state;
    put_bat(text_of("%s%s%s%s%s%s", property("say", "string", "a\"\\?\?/\xC3\xA9"),
                    property("hp", "int", "-3"), property("awake", "bool", "true"),
                    property("speed", "float", "1.5"), property("tint", "color", "#ff08f8ff"),
                    property("score", "int", "50000")));
    convert("");
    assert_string_equal(result.messages, "");
    assert_holds(result.out, "ABat {\n    ThudS16 hp;\n    ThudFix speed;\n    ThudU16 tint;");
    assert_holds(result.out, "ThudU16 score;\n    ThudBool awake;\n    char say[9];\n} ABat;");
    assert_holds(result.out, "(sizeof(ABat) - 18)");
    assert_holds(result.out, "{-3, 384, 32737, 50000, 1, \"a\\042\\134\\077\\077/\\303\\251\"},");
}

static void names_are_made_safe_and_distinct(void **state)
{
    (void)state;
    put_bat(text_of("%s%s%s%s%s", property("default", "int", "1"), property("2 */", "int", "2"),
                    property("to x", "int", "3"), property("to-x", "int", "4"),
                    property("NULL", "int", "5")));
    convert("");
    assert_holds(result.out, "ThudS16 default_;\n    ThudS16 n2;\n    ThudS16 to_x;\n"
                             "    ThudS16 to_x_2;\n    ThudS16 null;\n");
    put_bat(property("is", "string' propertytype='type", "bat"));
    convert("");
    assert_holds(result.out, "#define A_TYPE_BAT 0\n");
    assert_holds(result.out, "#define A_TYPE_BAT_0 0\n");
}

static void a_value_out_of_range_names_its_object(void **state)
{
    (void)state;
    put_objects(object("type='bat' name='Boris' x='4' y='2'", property("hp", "int", "65536")));
    assert_refuses("convert a.tmx -o a.c",
                   "a.tmx:4: the bat \"Boris\" at 4,2 has hp \"65536\", past the limit");
    assert_says("--drop hp");
    convert("--drop Bat.hp");
    assert_null(strstr(result.out, "ABat"));
    put_bat(property("speed", "float", "128"));
    assert_refuses("convert a.tmx -o a.c", "past the limit of -128 to 127.996");
    put_objects(text_of("%s%s", object("type='bat'", property("hp", "int", "40000")),
                        object("type='bat'", property("hp", "int", "-1"))));
    assert_refuses("convert a.tmx -o a.c", "a.tmx:5: the bat at 0,0 has hp \"-1\", but 16 bits");
}

static void what_cannot_be_carried_gets_a_warning(void **state)
{
    (void)state;
    put_objects(text_of("%s%s", object("type='bat'", property("hp", "int", "1")),
                        object("type='bat' x='9'", property("hp", "string", "lots"))));
    convert("");
    assert_says("a.tmx:5: warning: the property hp is left out, since in the bat at 9,0 it is a "
                "string, and elsewhere an integer");
    put_bat(property("friend", "object", "7"));
    convert("");
    assert_says("refers to an object that was deleted");
    assert_holds(result.out, "{{THUD_NO_SPAWN, THUD_NO_ROOM}},");
    put_bat(property("drag", "float", "0.001"));
    convert("");
    assert_says("has drag 0.001, which is 0 to the nearest 256th");
    put_bat(property("story", "string", repeated("a", 4096)));
    convert("");
    assert_says("past the limit of 4095 bytes");

    static const char *const outputs[] = {"a.bin", "a.level", "a.m16"};
    for (size_t i = 0; i < 3; i++) {
        thud(text_of("convert a.tmx -q -o %s", outputs[i]));
        assert_says("warning: only C holds objects' properties");
        thud(text_of("convert a.tmx -q -o %s --drop all", outputs[i]));
        assert_null(strstr(result.messages, "only C"));
    }
}

static void objects_with_the_same_values_share_a_record(void **state)
{
    (void)state;
    put_objects(text_of("%s%s%s<object type='bat' x='4'/>",
                        object("type='bat' x='1'", property("v", "int", "2")),
                        object("type='bat' x='2'", property("v", "float", "0.5")),
                        object("type='bat' x='3'", property("v", "float", "2"))));
    convert("");
    assert_holds(result.out, "{0},\n        {128},\n        {512},\n");
    assert_holds(result.out, "a_offsets[] = {\n    4, 2, 4, 0,\n");
}

static void a_reference_is_an_index_into_the_sorted_spawns(void **state)
{
    (void)state;
    put_objects(text_of("<object id='5' type='door' x='9'/>%s",
                        object("id='6' type='switch' x='1'", property("arg0", "object", "5"))));
    convert("");
    assert_holds(result.out, "ThudRef arg0;");
    assert_holds(result.out, "{{1, 0}},");
    assert_holds(result.out, "THUD_SPAWN_V1(1, 0, 0, 0, 1, 0, 1, 0)");
}

static void lines_are_paths(void **state)
{
    (void)state;
    put_objects(
        "<object type='lift' x='8' y='8' rotation='90'><polyline points='0,0 4,-3'/></object>");
    convert("");
    assert_holds(result.out, "{{{8, 8, 5}, {11, 12, 5}}, 2, THUD_PATH_BACK_AND_FORTH}");

    put_objects(text_of("<object id='2' x='50' y='50'><polygon points='0,0 3,0 3,4'/></object>%s",
                        object("type='bat' x='1' y='2'", property("way", "object", "2"))));
    convert("--types bat");
    assert_holds(result.out, "A_SPAWN_COUNT 1");
    assert_holds(result.out, "{{{1, 2, 3}, {4, 2, 4}, {4, 6, 5}}, 3, THUD_PATH_LOOP}");
}

static const char project[] =
    "{\"propertyTypes\":["
    "{\"name\":\"Mood\",\"type\":\"enum\",\"storageType\":\"int\",\"values\":[\"calm\",\"cross\"]},"
    "{\"name\":\"Can\",\"type\":\"enum\",\"valuesAsFlags\":true,\"values\":[\"fly\",\"bite\","
    "\"dig\"]},"
    "{\"name\":\"Gun\",\"type\":\"class\",\"members\":[{\"name\":\"rate\",\"type\":\"float\","
    "\"value\":2},"
    "{\"name\":\"ammo\",\"type\":\"int\",\"value\":6}]},"
    "{\"name\":\"bat\",\"type\":\"class\",\"members\":[{\"name\":\"hp\",\"type\":\"int\",\"value\":"
    "3},"
    "{\"name\":\"can\",\"type\":\"string\",\"propertyType\":\"Can\",\"value\":\"fly,dig\"},"
    "{\"name\":\"gun\",\"type\":\"class\",\"propertyType\":\"Gun\",\"value\":{\"rate\":1}},"
    "{\"name\":\"mood\",\"type\":\"int\",\"propertyType\":\"Mood\",\"value\":1}]}]}";

static void defaults_come_from_the_project_the_tile_and_the_template(void **state)
{
    (void)state;
    mkdir("game", 0700);
    mkdir("game/maps", 0700);
    put("game/game.tiled-project", project);
    put("game/maps/t.tsx",
        text_of("<tileset name='t' tilewidth='8' tileheight='8'><tile id='0' type='solid'/>"
                "<tile id='1' type='bat'><properties>%s</properties></tile></tileset>",
                property("hp", "int", "4")));
    put("game/maps/big.tx", text_of("<template><tileset firstgid='1' source='t.tsx'/>%s</template>",
                                    object("gid='2'", property("hp", "int", "5"))));
    put("game/maps/a.tmx",
        text_of(
            "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
            "source='t.tsx'/>"
            "%s<objectgroup><object type='bat'/><object gid='2'/><object template='big.tx'/>%s"
            "</objectgroup></map>",
            csv_layer("g", "", "1"),
            object("template='big.tx'",
                   text_of("%s<property name='gun' type='class' propertytype='Gun'><properties>%s"
                           "</properties></property>",
                           property("hp", "int", "6"), property("ammo", "int", "9")))));
    assert_prints("convert game/maps/a.tmx -o a.c --depfile a.d", "");
    assert_says("classes and enums are those of game/maps/../game.tiled-project");
    assert_holds(get("a.d", NULL), "game.tiled-project");
    assert_holds(get("a.h", NULL), "#define A_CAN_DIG 4\n");
    assert_holds(get("a.h", NULL), "#define A_MOOD_CROSS 1\n");
    assert_holds(get("a.h", NULL), "ThudFix gun_rate;\n    ThudS16 gun_ammo;\n");
    assert_holds(get("a.c", NULL),
                 "{3, 5, 256, 6, 1, 0},\n        {4, 5, 256, 6, 1, 0},\n"
                 "        {5, 5, 256, 6, 1, 0},\n        {6, 5, 512, 9, 1, 0},\n");
    assert_prints("convert game/maps/a.tmx -o a.c --project none", "");
    assert_null(strstr(get("a.h", NULL), "mood"));

    /* A type with no object still has its structure, and a value must be one of its enum's. */
    put_objects("");
    convert("--project game/game.tiled-project --types bat");
    assert_holds(result.out, "ThudU8 mood;");
    put_bat(property("can", "string' propertytype='Can", "swim,Bite"));
    convert("--project game/game.tiled-project");
    assert_says("has can \"swim\", which is no value of the enum Can");
    assert_holds(result.out, "{3, 2, 256,");
    put_bat(property("mood", "int' propertytype='Mood", "2"));
    assert_refuses("convert a.tmx -o a.c --project game/game.tiled-project",
                   "which is no value of the enum Mood");
    put("game/other.tiled-project", "{}");
    thud("convert game/maps/a.tmx");
    assert_says("more than one .tiled-project");
}

static void older_projects_keep_defaults_in_a_file_of_object_types(void **state)
{
    (void)state;
    static const char *const files[] = {
        "<objecttypes><objecttype name='bat'><property name='hp' type='int' "
        "default='8'/></objecttype></objecttypes>",
        "[{\"name\":\"bat\",\"properties\":[{\"name\":\"hp\",\"type\":\"int\",\"value\":8}]}]"};
    put("before-1.9", "{\"objectTypesFile\":\"types\"}");
    put_bat("");
    for (size_t i = 0; i < 2; i++) {
        put("types", files[i]);
        convert("--project before-1.9");
        assert_holds(result.out, "ThudS16 hp;");
        assert_holds(result.out, "{8},");
    }
}

static void ldtk_fields_and_their_definitions(void **state)
{
    (void)state;
    put("a.ldtk",
        replaced(
            "{'defs':{'enums':[{'identifier':'Item','values':[{'id':'Key'},{'id':'Gem'}]}],"
            "'entities':[{'identifier':'Mob','fieldDefs':["
            "{'identifier':'hp','__type':'Int','defaultOverride':{'params':[7]}},"
            "{'identifier':'way','__type':'Array<Point>','editorDisplayMode':'PointPathLoop'}]}]},"
            "'levels':[{'identifier':'L','pxWid':16,'pxHei':16,'layerInstances':["
            "{'__identifier':'E','__type':'Entities','__gridSize':16,'pxOffsetX':1,'"
            "entityInstances':["
            "{'__identifier':'Mob','iid':'m-1','px':[8,16],'__pivot':[0.5,1],'width':4,'height':6,"
            "'fieldInstances':["
            "{'__identifier':'way','__type':'Array<Point>','__value':[{'cx':2,'cy':0}]},"
            "{'__identifier':'home','__type':'Point','__value':{'cx':1,'cy':2}},"
            "{'__identifier':'me','__type':'EntityRef','__value':{'entityIid':'m-1'}},"
            "{'__identifier':'far','__type':'EntityRef','__value':{'entityIid':'m-2'}},"
            "{'__identifier':'icon','__type':'Tile','__value':{'x':0}},"
            "{'__identifier':'loot','__type':'Array<LocalEnum.Item>','__value':['Gem',null]}]}]},"
            "{'__identifier':'Walls','__type':'IntGrid','__gridSize':16,'__cWid':1,'__cHei':1,"
            "'intGridCsv':[1]}]}]}",
            "'", "\""));
    thud("convert a.ldtk --format c");
    assert_says("the property icon is left out");
    assert_says("refers to another level, which takes `thud world`");
    assert_holds(result.out, "{7, {{7, 10, 32}, {39, 10, 32}}, {17, 32}, {0, 0}, {THUD_NO_SPAWN, "
                             "THUD_NO_ROOM}, 2, THUD_PATH_LOOP, {1, THUD_NO_CHOICE}, 2, 0}");
}

static void tiles_can_be_spawns(void **state)
{
    (void)state;
    put("a.tmx",
        text_of(
            "<map width='3' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' name='t' "
            "tilewidth='8' tileheight='16'><tile id='0' type='solid'/><tile id='1' type='coin'>"
            "<properties>%s</properties></tile></tileset>%s%s</map>",
            property("worth", "int", "5"), csv_layer("g", "", "1,0,0"),
            csv_layer("marks", "", text_of("0,2,%u", 3 + FLIPPED_X))));
    assert_prints("convert a.tmx --objects marks --format level",
                  "thud-level 1|cell 8x8|object coin 8 -8 size=8x16|"
                  "object t-2 16 -8 size=8x16 flip=x|rows|#..|");
    convert("--objects marks");
    assert_holds(result.out, "ThudS16 worth;");

    put("a.csv", "1,2,0\n1,1,3\n");
    assert_prints("convert a.csv --solid value:1 --objects cells --format level",
                  "thud-level 1|cell 8x8|object tile-2 8 0 size=8x8|object tile-3 16 8 size=8x8|"
                  "rows|#..|##.|");
    thud("convert a.csv --solid any --objects cells --format level");
    assert_says("warning: every tile of layer \"cells\" collides, so none is a spawn");
}

static void a_field_takes_no_name_that_a_compiler_has(void **state)
{
    (void)state;
    put_map(1, 1, 8,
            text_of("%s<objectgroup><object type='bat'><properties>"
                    "<property name='cdecl' type='int' value='1'/>"
                    "<property name='errno' type='int' value='2'/>"
                    "<property name='ThudS16' type='int' value='3'/>"
                    "</properties></object></objectgroup>",
                    csv_layer("collision", "", "1")));
    thud("convert a.tmx -o a.c");
    assert_holds(get("a.h", NULL), "ThudS16 cdecl_;");
    assert_holds(get("a.h", NULL), "ThudS16 errno_;");
    assert_holds(get("a.h", NULL), "ThudS16 ThudS16_;");
}

int run_property_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_type_of_property_has_a_field),
        cmocka_unit_test(names_are_made_safe_and_distinct),
        cmocka_unit_test(a_value_out_of_range_names_its_object),
        cmocka_unit_test(what_cannot_be_carried_gets_a_warning),
        cmocka_unit_test(objects_with_the_same_values_share_a_record),
        cmocka_unit_test(a_reference_is_an_index_into_the_sorted_spawns),
        cmocka_unit_test(lines_are_paths),
        cmocka_unit_test(defaults_come_from_the_project_the_tile_and_the_template),
        cmocka_unit_test(older_projects_keep_defaults_in_a_file_of_object_types),
        cmocka_unit_test(ldtk_fields_and_their_definitions),
        cmocka_unit_test(tiles_can_be_spawns),
        cmocka_unit_test(a_field_takes_no_name_that_a_compiler_has),
    };
    return cmocka_run_group_tests_name("property", tests, NULL, NULL);
}
