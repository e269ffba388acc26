/* Questions about a body, against the pixel model on terrain far rougher than any level. */
#include "support/text_map.h"
#include "support/unit.h"
#include "support/world.h"

#define COLS 12
#define ROWS 9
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

/* Hills above and below, of which `one_way` percent of the slopes are that, and litter. */
static void rough_world(const char *litter, int one_way)
{
    int cell_w = random_between(0, 2) ? 8 : 4 << random_between(0, 2);
    world_init(&world, COLS, ROWS, cell_w,
               random_between(0, 2) ? cell_w : 4 << random_between(0, 2));
    world_hills(&world, false);
    if (random_between(0, 1)) world_hills(&world, true);
    world_scatter(&world, random_between(0, 30), litter);
    if (!random_between(0, 3)) world_random_edges(&world);
    for (int i = 0; i < COLS * ROWS; i++) {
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
        if (i % 60 == 0) rough_world("#==_[G/\\/\\abcdAB1234", random_between(0, 2) * 30);
        ModelBody model = random_body(&body);
        bool embedded = model_embedded(&model, &world.model);
        assert_int_equal(thud_embedded(&body, &world.map) != 0, embedded);
        free_bodies += !embedded;
        ThudKind kind = thud_ground_kind(&body, &world.map, &cell);
        assert_int_equal(kind,
                         model_ground(&model, &ground) ? (unsigned)ground.kind : THUD_KIND_NONE);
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

/* thud_floor_ahead() does not ask whether there is headroom on the way. */
static void unroof_slopes(void)
{
    for (int i = 0; i + COLS < COLS * ROWS; i++)
        if (THUD_TRAIT_SLOPE(traits[world.kinds[i + COLS]]) &&
            !THUD_TRAIT_SLOPE(traits[world.kinds[i]]))
            world.kinds[i] = THUD_KIND_EMPTY;
    open_world();
}

static void floor_ahead_is_what_a_toe_finds(void **state)
{
    ThudBody body;
    int ledges = 0;
    (void)state;
    random_seed(2);
    for (int i = 0; i < 60000; i++) {
        if (i % 60 == 0) {
            rough_world("#==G$", 0);
            unroof_slopes();
        }
        ModelBody model = random_body(&body);
        if (random_between(0, 3)) model_move_by(&model, &world.model, 0, 40);
        if (model_embedded(&model, &world.model)) continue;
        thud_body_place(&body, (ThudS16)model.x, (ThudS16)model.y);
        int way = random_between(0, 1) ? 1 : -1;
        int drop = random_between(0, random_between(0, 9) ? 6 : 255);
        bool floor = model_floor_ahead(&model, way, drop);
        ThudSides side = way > 0 ? THUD_RIGHT : THUD_LEFT;
        assert_int_equal(thud_floor_ahead(&body, &world.map, side, (ThudU8)drop) != 0, floor);
        ledges += !floor;
    }
    assert_true(ledges > 1000);
}

/* One that rises to the right, in column 1 of row 1. */
static void open_one_way_slope(void)
{
    text_map_open(&text, "....|....|....");
    text.cells[5] = THUD_KIND_USER;
    text.level.traits = traits;
    text.level.kinds = KINDS;
    text_map_reopen(&text);
}

static void a_one_way_slope_is_ground_only_from_above(void **state)
{
    ThudBody body;
    ThudRect area;
    (void)state;
    open_one_way_slope();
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

static void a_one_way_slope_stops_a_bullet_only_from_above(void **state)
{
    static const ThudBulletType pellet = THUD_BULLET_TYPE(3, 3, 1, THUD_WALLS_DIE, 0, 0, 0);
    static const struct {
        ThudS16 x, y;
        ThudFix vx, vy;
        ThudKind wall;
    } shots[] = {{11, 0, 0, 768, THUD_KIND_USER},
                 {0, 10, 768, 0, THUD_KIND_USER},
                 {11, 20, 0, -768, THUD_KIND_OUTSIDE},
                 {28, 13, -768, 0, THUD_KIND_OUTSIDE}};
    ThudBullet room[1];
    ThudBullets bullets;
    ThudNews news = {0};
    (void)state;
    open_one_way_slope();
    for (size_t i = 0; i < sizeof shots / sizeof shots[0]; i++) {
        thud_bullets_init(&bullets, room, 1, 32, 24);
        thud_bullets_fire(&bullets, &pellet, shots[i].x, shots[i].y, shots[i].vx, shots[i].vy,
                          THUD_NO_TARGET);
        for (int frame = 0; frame < 12; frame++) thud_bullets_fly_walls(&bullets, &text.map);
        assert_true(thud_bullets_news(&bullets, &news));
        assert_true(news.what & THUD_NEWS_WALL);
        assert_int_equal(news.bullet->wall.kind, shots[i].wall);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(embedded_and_ground_match_the_model),
        cmocka_unit_test(floor_ahead_is_what_a_toe_finds),
        cmocka_unit_test(a_one_way_slope_is_ground_only_from_above),
        cmocka_unit_test(a_one_way_slope_stops_a_bullet_only_from_above),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
