/* Rays, against the pixel model. */
#include "model/ray_model.h"
#include "support/text_map.h"
#include "support/unit.h"

static TextMap text;
static ThudRayHit hit;

static bool cast(const ThudMap *map, int x0, int y0, int x1, int y1, ThudZones passes)
{
    ModelRayHit expected;
    const bool stopped = model_ray(map, x0, y0, x1, y1, passes, &expected);
    const ThudS16 x = (ThudS16)x0, y = (ThudS16)y0, to_x = (ThudS16)x1, to_y = (ThudS16)y1;

    if ((thud_ray(map, x, y, to_x, to_y, passes, &hit) != 0) != stopped ||
        (stopped && (hit.x != expected.x || hit.y != expected.y || hit.side != expected.side)))
        fail_msg("the ray from %d,%d to %d,%d differs from the model", x0, y0, x1, y1);
    assert_int_equal(thud_line_of_sight(map, x, y, to_x, to_y, passes), !stopped);
    if (stopped) {
        assert_int_equal(hit.cell.kind, thud_kind_at(map, hit.x, hit.y));
        assert_int_equal((thud_col_at(map, hit.x) - hit.cell.col) % map->level.cols, 0);
        assert_int_equal((thud_row_at(map, hit.y) - hit.cell.row) % map->level.rows, 0);
    }
    return stopped;
}

#define assert_clear(x0, y0, x1, y1) assert_false(cast(&text.map, x0, y0, x1, y1, 0))
#define assert_stops(x0, y0, x1, y1, at_x, at_y, at_side)                                          \
    do {                                                                                           \
        assert_true(cast(&text.map, x0, y0, x1, y1, 0));                                           \
        assert_int_equal(hit.x, at_x);                                                             \
        assert_int_equal(hit.y, at_y);                                                             \
        assert_int_equal(hit.side, at_side);                                                       \
    } while (0)

static void k29_the_nearest_hit_in_every_direction(void **state)
{
    (void)state;
    text_map_open(&text, "#..#..#|.#.#.#.|.......|##...##|.......|.#.#.#.|#..#..#");
    assert_stops(28, 28, 55, 28, 40, 28, THUD_RIGHT);
    assert_int_equal(hit.cell.col, 5);
    assert_int_equal(hit.cell.row, 3);
    assert_int_equal(hit.cell.kind, THUD_KIND_SOLID);
    assert_stops(28, 28, 0, 28, 15, 28, THUD_LEFT);
    assert_stops(28, 28, 28, 55, 28, 40, THUD_BOTTOM);
    assert_stops(28, 28, 28, 0, 28, 15, THUD_TOP);
    assert_stops(28, 28, 55, 55, 40, 40, THUD_RIGHT);
    assert_stops(27, 27, 0, 0, 15, 15, THUD_LEFT);
    assert_clear(28, 28, 39, 28);
    assert_clear(28, 28, 28, 28);
}

static void k29_no_squeezing_between_corners(void **state)
{
    (void)state;
    text_map_open(&text, ".#|#.");
    assert_stops(4, 4, 12, 12, 8, 7, THUD_RIGHT);
    assert_stops(12, 12, 4, 4, 7, 8, THUD_LEFT);
    text_map_open(&text, "#.|.#");
    assert_stops(11, 4, 3, 12, 7, 7, THUD_LEFT);
    assert_stops(3, 12, 11, 4, 8, 8, THUD_RIGHT);
}

static void k29_one_pixel_counts_and_a_start_inside_says_so(void **state)
{
    (void)state;
    text_map_open(&text, "...|.#.|...");
    assert_true(cast(&text.map, 0, 16, 16, 0, 0));
    assert_clear(0, 14, 14, 0);
    assert_stops(12, 12, 0, 0, 12, 12, 0);
    assert_stops(8, 15, 8, 15, 8, 15, 0);
}

static void k28_a_ray_sees_an_edit_at_once(void **state)
{
    (void)state;
    text_map_open(&text, "..D..");
    assert_stops(4, 4, 36, 4, 16, 4, THUD_RIGHT);
    assert_true(thud_cell_set(&text.map, 2, 0, THUD_KIND_EMPTY));
    assert_clear(4, 4, 36, 4);
    assert_true(thud_cell_set(&text.map, 3, 0, THUD_KIND_BREAKABLE));
    assert_stops(4, 4, 36, 4, 24, 4, THUD_RIGHT);
    assert_int_equal(hit.cell.kind, THUD_KIND_BREAKABLE);
    thud_edits_reset(&text.map);
    assert_stops(4, 4, 36, 4, 16, 4, THUD_RIGHT);
}

static void slopes_one_ways_and_zones(void **state)
{
    (void)state;
    text_map_open(&text, "....|./=G|....");
    assert_clear(0, 8, 14, 8);
    assert_stops(0, 12, 20, 12, 12, 12, THUD_RIGHT);
    assert_stops(20, 0, 20, 20, 20, 8, THUD_BOTTOM);
    assert_clear(20, 20, 20, 0);
    assert_clear(20, 8, 20, 20);
    assert_stops(28, 0, 28, 20, 28, 8, THUD_BOTTOM);
    assert_false(cast(&text.map, 28, 0, 28, 20, THUD_ZONE_GRATE));
}

/* The standard kinds, but with every slope one-way, or with `mixed` every other one. */
static void make_slopes_one_way(bool mixed)
{
    static ThudTrait one_way[THUD_KIND_USER];
    for (int kind = 0; kind < THUD_KIND_USER; kind++) {
        one_way[kind] = text.level.traits[kind];
        if (THUD_TRAIT_SLOPE(one_way[kind]) && (!mixed || kind % 3))
            one_way[kind] |= THUD_SLOPE_ONE_WAY;
    }
    text.level.traits = one_way;
    text_map_reopen(&text);
}

static void a_one_way_slope_stops_rays_from_above_alone(void **state)
{
    (void)state;
    text_map_open(&text, "......|.../..|.ac...|......");
    make_slopes_one_way(false);
    assert_stops(28, 0, 28, 31, 28, 12, THUD_BOTTOM);
    assert_stops(0, 20, 47, 20, 16, 20, THUD_RIGHT);  /* where the two halves join */
    assert_stops(24, 0, 24, 31, 24, 15, THUD_BOTTOM); /* at a thin end */
    assert_int_equal(hit.cell.kind, THUD_KIND_SLOPE_RIGHT);
    assert_clear(28, 31, 28, 0);
    assert_clear(47, 20, 0, 20);
    assert_clear(28, 13, 28, 31);

    /* No ray from above the ramp gets through it to a pixel underneath. */
    for (int from = 9; from < 32; from++)
        for (int to = 10; to < 24; to++) assert_true(cast(&text.map, from, 0, to, 25, 0));
}

static void random_rays_among_one_way_slopes(void **state)
{
    int stopped = 0;
    (void)state;
    random_seed(5);
    for (int round = 0; round < 12000; round++) {
        if (round % 6000 == 0) {
            text_map_open(&text, "ac\\.12|.//db.|A..B34|/\\.ac.|.3=/\\d");
            make_slopes_one_way(round);
        }
        int at[4];
        for (int i = 0; i < 4; i++) at[i] = random_between(0, 39);
        stopped += cast(&text.map, at[0], at[1], at[2], at[3], 0);
    }
    assert_in_range(stopped, 3000, 11000);
}

static void edges_are_solid_open_or_wrapping(void **state)
{
    (void)state;
    text_map_open(&text, "#...");
    assert_stops(20, 4, 99, 4, 32, 4, THUD_RIGHT);
    assert_int_equal(hit.cell.kind, THUD_KIND_OUTSIDE);
    text.level.open_edges = THUD_LEFT | THUD_RIGHT;
    text_map_reopen(&text);
    assert_clear(20, 4, 32767, 4);
    assert_stops(-32768, 4, 32767, 4, 0, 4, THUD_RIGHT);
    text.level.open_edges = 0;
    text.level.wrapping_edges = THUD_RIGHT;
    text_map_reopen(&text);
    assert_stops(20, 4, 99, 4, 32, 4, THUD_RIGHT);
    assert_int_equal(hit.cell.col, 0);
}

static void every_ray_on_a_small_map(void **state)
{
    (void)state;
    text_map_open(&text, "=.\\.|.[.A|#._.");
    text.level.cell_w = text.level.cell_h = 4;
    text_map_reopen(&text);
    for (int from = 0; from < 16 * 12; from++)
        for (int to = 0; to < 16 * 12; to++)
            cast(&text.map, from % 16, from / 16, to % 16, to / 16, 0);
}

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};

static int random_kind(int one_in)
{
    return random_between(1, one_in) == 1 ? random_between(1, THUD_KIND_USER - 1) : 0;
}

/* 32x32 cells in any layout, of any size, with any edges and a few edits. */
static void open_random_level(int one_in)
{
    static ThudU16 words[32 * 32];
    static ThudU8 metatiles[256 * 4];
    ThudLevel *level = &text.level;

    thud_level_init(level, words, 32, 32, traits, THUD_KIND_USER);
    level->layout = (ThudU8)random_between(THUD_LAYOUT_BYTES, THUD_LAYOUT_METATILES);
    level->cell_w = (ThudU8)(4 << (random_between(0, 1) ? 1 : random_between(0, 5)));
    level->cell_h = (ThudU8)(4 << (random_between(0, 1) ? 1 : random_between(0, 5)));
    level->open_edges = (ThudSides)random_between(0, 15);
    level->wrapping_edges = (ThudSides)(random_between(0, 15) & ~level->open_edges);
    level->metatiles = metatiles;
    for (int i = 0; i < 32 * 32; i++) {
        metatiles[i] = (ThudU8)random_kind(one_in);
        text.cells[i] = (ThudU8)(level->layout == THUD_LAYOUT_BYTES ? random_kind(one_in) : i * 7);
        words[i] = (ThudU16)random_kind(one_in);
        if (level->layout != THUD_LAYOUT_BITS) words[i] |= (ThudU16)(random_between(0, 3) << 10);
    }
    if (level->layout == THUD_LAYOUT_BYTES || level->layout == THUD_LAYOUT_METATILES)
        level->cells = text.cells;
    text_map_reopen(&text);
    for (int i = 0; i < 4; i++) {
        const int cell = random_between(0, 32 * 32 - 1);
        thud_cell_set(&text.map, (ThudS16)(cell % 32), (ThudS16)(cell / 32),
                      (ThudKind)random_kind(2));
    }
}

static void random_rays_in_every_layout(void **state)
{
    int stopped = 0;
    (void)state;
    random_seed(1);
    for (int round = 0; round < 300; round++) {
        open_random_level(random_between(4, 40));
        for (int i = 0; i < 60; i++) {
            const int reach = text.map.width / random_between(1, 8);
            const int x = random_between(-9, text.map.width + 9);
            const int y = random_between(-9, text.map.height + 9);
            const int dx = random_between(-reach, reach);
            const int dy = i % 4 ? random_between(-reach, reach) : dx / random_between(1, 3);
            stopped += cast(&text.map, x, y, x + dx, y + dy, i % 2 ? THUD_ZONE_GRATE : 0);
        }
    }
    assert_in_range(stopped, 3000, 15000);
}

/* Rays as long as coordinates allow, aimed so that they cross the map on the way. */
static void the_longest_rays_are_exact(void **state)
{
    int stopped = 0;
    (void)state;
    random_seed(2);
    for (int round = 0; round < 50; round++) {
        open_random_level(30);
        text.level.open_edges = THUD_ALL_SIDES;
        text.level.wrapping_edges = 0;
        text_map_reopen(&text);
        const int far = round % 2 ? 32767 : -32768;
        const int aside = round < 4 ? far : random_between(-32000, 32000);
        const int end = round < 4 ? ~far : random_between(0, 255) - aside;
        stopped += round % 4 < 2 ? cast(&text.map, far, aside, ~far, end, 0)
                                 : cast(&text.map, aside, far, end, ~far, 0);
    }
    assert_in_range(stopped, 10, 45);
}

/* The level holds a random quarter and its three reflections, made with flip bits. */
static void mirrored_rays_give_mirrored_hits(void **state)
{
    static ThudU16 words[16][16];
    (void)state;
    random_seed(3);
    for (int round = 0; round < 8000; round++) {
        if (round % 50 == 0) {
            thud_level_init(&text.level, words, 16, 16, traits, THUD_KIND_USER);
            text.level.layout = THUD_LAYOUT_WORDS;
            for (int i = 0; i < 64; i++) {
                const int kind = random_kind(6), col = i % 8, row = i / 8;
                words[row][col] = (ThudU16)kind;
                words[row][15 - col] = (ThudU16)(kind | text.level.flip_x_bit);
                words[15 - row][col] = (ThudU16)(kind | text.level.flip_y_bit);
                words[15 - row][15 - col] = words[row][15 - col] | text.level.flip_y_bit;
            }
            text_map_reopen(&text);
        }
        int at[4];
        for (int i = 0; i < 4; i++) at[i] = random_between(0, 127);
        const int flip_x = round % 3 != 0 ? 127 : 0, flip_y = round % 3 != 1 ? 127 : 0;
        const bool stopped = cast(&text.map, at[0], at[1], at[2], at[3], 0);
        const ThudRayHit first = hit;
        assert_int_equal(
            cast(&text.map, at[0] ^ flip_x, at[1] ^ flip_y, at[2] ^ flip_x, at[3] ^ flip_y, 0),
            stopped);
        if (!stopped) continue;
        assert_int_equal(hit.x, first.x ^ flip_x);
        assert_int_equal(hit.y, first.y ^ flip_y);
    }
}

static void sight_is_the_same_from_either_end(void **state)
{
    (void)state;
    text_map_open(&text, "......|.#../.|...A..|.ac..#|......");
    random_seed(4);
    for (int round = 0; round < 10000; round++) {
        int at[4];
        for (int i = 0; i < 4; i++) at[i] = random_between(0, 39);
        assert_int_equal(cast(&text.map, at[0], at[1], at[2], at[3], 0),
                         cast(&text.map, at[2], at[3], at[0], at[1], 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k29_the_nearest_hit_in_every_direction),
        cmocka_unit_test(k29_no_squeezing_between_corners),
        cmocka_unit_test(k29_one_pixel_counts_and_a_start_inside_says_so),
        cmocka_unit_test(k28_a_ray_sees_an_edit_at_once),
        cmocka_unit_test(slopes_one_ways_and_zones),
        cmocka_unit_test(a_one_way_slope_stops_rays_from_above_alone),
        cmocka_unit_test(random_rays_among_one_way_slopes),
        cmocka_unit_test(edges_are_solid_open_or_wrapping),
        cmocka_unit_test(every_ray_on_a_small_map),
        cmocka_unit_test(random_rays_in_every_layout),
        cmocka_unit_test(the_longest_rays_are_exact),
        cmocka_unit_test(mirrored_rays_give_mirrored_hits),
        cmocka_unit_test(sight_is_the_same_from_either_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
