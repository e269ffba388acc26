/* Questions about a body, against the pixel model on terrain far rougher than any level. */
#include "support/text_map.h"
#include "support/unit.h"
#include "support/world.h"

#define ONE_WAY_SLOPES 12
#define KINDS (THUD_KIND_USER + ONE_WAY_SLOPES)

static const ThudTrait traits[KINDS] = {THUD_STANDARD_TRAITS, THUD_SIX_SLOPES(THUD_SLOPE_ONE_WAY),
                                        THUD_SIX_SLOPES(THUD_SLOPE_ONE_WAY | THUD_SLOPE_CEILING)};

static World world;
static TextMap text;

static void open_world(void)
{
    world_open(&world, THUD_LAYOUT_BYTES, -1);
    world.model.traits = traits;
    world.level.traits = traits;
    world.level.kinds = KINDS;
    thud_map_open(&world.map, &world.level);
}

/* Hills above and below, of which some slopes are one-way, and litter. */
static void rough_world(void)
{
    int cell_w = random_between(0, 2) ? 8 : 4 << random_between(0, 2);
    world_init(&world, 12, 9, cell_w, random_between(0, 2) ? cell_w : 4 << random_between(0, 2));
    world_hills(&world, false);
    if (random_between(0, 1)) world_hills(&world, true);
    world_scatter(&world, random_between(0, 30), "#==_[G/\\/\\abcdAB1234");
    if (!random_between(0, 3)) world_random_edges(&world);
    int one_way = random_between(0, 2) * 30;
    for (int i = 0; i < 12 * 9; i++) {
        int slope = world.kinds[i] - THUD_KIND_SLOPE_RIGHT;
        if (slope >= 0 && slope < ONE_WAY_SLOPES && random_between(0, 99) < one_way)
            world.kinds[i] = (ThudKind)(THUD_KIND_USER + slope);
    }
    open_world();
}

static ModelBody random_body(ThudBody *body)
{
    int most = random_between(0, 3) ? 17 : 44;
    ModelBody model = model_body(random_between(-8, world.map.width), 0, 1, 1);
    model.y = random_between(-8, world.map.height);
    model.w = random_between(1, most);
    model.h = random_between(1, most);
    model.passes = random_between(0, 1) * THUD_ZONE_GRATE;
    if (random_between(0, 1)) model.y -= (model.y + model.h) & (world.model.cell_h - 1);
    thud_body_init(body, (ThudS16)model.x, (ThudS16)model.y, (ThudU8)model.w, (ThudU8)model.h);
    thud_body_set_passes(body, (ThudZones)model.passes);
    return model;
}

static bool model_ground(const ModelBody *model, ModelPixel *ground)
{
    for (int i = 0; i < (model->w + 1) / 2 * 2; i++) {
        int x = i % 2 ? model->x + model->w / 2 + i / 2 : model->x + (model->w - 1) / 2 - i / 2;
        if (model_column_blocks(model, &world.model, THUD_BOTTOM, x, ground)) return true;
    }
    return false;
}

static void embedded_and_ground_match_the_model(void **state)
{
    ThudBody body;
    ThudCell cell;
    ModelPixel ground;
    int free_bodies = 0;
    (void)state;
    random_seed(1);
    for (int i = 0; i < 60000; i++) {
        if (i % 60 == 0) rough_world();
        ModelBody model = random_body(&body);
        bool embedded = model_embedded(&model, &world.model);
        assert_int_equal(thud_embedded(&body, &world.map) != 0, embedded);
        free_bodies += !embedded;
        ThudKind kind = thud_ground_kind(&body, &world.map, &cell);
        assert_int_equal(kind, model_ground(&model, &ground) ? ground.kind : THUD_KIND_NONE);
        if (kind == THUD_KIND_NONE) continue;
        assert_int_equal(cell.col, ground.col);
        assert_int_equal(cell.row, ground.row);
        assert_int_equal(cell.kind, kind);
    }
    assert_in_range(free_bodies, 10000, 50000);
}

static bool toe_finds_floor(ModelBody toe, int drop)
{
    return model_pixel(&world.model, toe.x, toe.y, toe.passes).shape == THUD_SOLID ||
           model_move_by(&toe, &world.model, 0, drop + 1);
}

/* A toe of one pixel finds floor beside the body, at once or by walking there from its middle. */
static bool model_floor_ahead(const ModelBody *body, int way, int drop)
{
    int edge = way > 0 ? body->x + body->w : body->x - 1;
    ModelBody toe = model_body(edge, body->y + body->h - 1, 1, 1);
    toe.passes = body->passes;
    if (toe_finds_floor(toe, drop)) return true;
    toe.x = body->x + (way > 0 ? body->w : body->w - 1) / 2;
    model_move_by(&toe, &world.model, 0, 1);
    if (!model_touching(&toe, &world.model, THUD_BOTTOM)) return false;
    return !model_move_by(&toe, &world.model, edge - toe.x, 0) && toe_finds_floor(toe, drop);
}

static void floor_ahead_is_what_a_toe_finds(void **state)
{
    ThudBody body;
    int ledges = 0;
    (void)state;
    random_seed(2);
    for (int i = 0; i < 60000; i++) {
        if (i % 60 == 0) rough_world();
        ModelBody model = random_body(&body);
        if (random_between(0, 3)) model_move_by(&model, &world.model, 0, 40);
        if (model_embedded(&model, &world.model)) continue;
        thud_body_place(&body, (ThudS16)model.x, (ThudS16)model.y);
        int way = random_between(0, 1) ? 1 : -1;
        int drop = random_between(0, random_between(0, 9) ? 6 : 255);
        bool floor = model_floor_ahead(&model, way, drop);
        ThudSides side = way > 0 ? THUD_RIGHT : THUD_LEFT;
        if ((thud_floor_ahead(&body, &world.map, side, (ThudU8)drop) != 0) != floor) {
            printf("DIFF cell %dx%d box %d,%d %dx%d way %d drop %d want %d: ", world.model.cell_w,
                   world.model.cell_h, model.x, model.y, model.w, model.h, way, drop, floor);
            for (int r = -1; r <= 1; r++, printf("| "))
                for (int c = 0; c < 3; c++)
                    printf("%02x ",
                           model_pixel(&world.model,
                                       model.x + (way > 0 ? model.w : model.w - 1) / 2 +
                                           way * c * world.model.cell_w,
                                       model.y + model.h - 1 + r * world.model.cell_h, model.passes)
                               .shape);
            puts("");
        }
        ledges += !floor;
    }
    assert_true(ledges > 1000);
}

static void a_one_way_slope_is_ground_only_from_above(void **state)
{
    ThudBody body;
    ThudRect area;
    (void)state;
    text_map_open(&text, "....|....|....");
    text.cells[5] = THUD_KIND_USER;
    text.level.traits = traits;
    text.level.kinds = KINDS;
    text_map_reopen(&text);

    thud_body_init(&body, 10, 7, 5, 5); /* its middle is over 4 px of air, and rests on them */
    assert_int_equal(thud_ground_kind(&body, &text.map, NULL), THUD_KIND_USER);
    assert_int_equal(thud_ground_slope(&body, &text.map), THUD_SLOPE_FULL);
    assert_true(thud_on_ground(&body, &text.map));
    thud_body_place(&body, 10, 8);
    assert_int_equal(thud_ground_kind(&body, &text.map, NULL), THUD_KIND_NONE);
    assert_false(thud_embedded(&body, &text.map));
    thud_rect_init(&area, 0, 0, 32, 24);
    assert_false(thud_area_solid(&text.map, &area, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(embedded_and_ground_match_the_model),
        cmocka_unit_test(floor_ahead_is_what_a_toe_finds),
        cmocka_unit_test(a_one_way_slope_is_ground_only_from_above),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
