/* A ladder's top that has no shape must treat the hero as THUD_KIND_LADDER_TOP does. Most tests
 * here play the same buttons in two levels that differ only in that. */
#include <stdbool.h>
#include <string.h>

#include "support/hero.h"

#define FRAMES 400

typedef struct Place {
    int x, y, state, events;
} Place;

typedef struct Play {
    const char *rows; /* with T for the tops */
    int way, x, y, w, h;
    ThudSides wrapping;
    ThudPlatformerSettings settings;
    int frames;
    ThudButtons buttons[FRAMES];
} Play;

static void open_tops(const char *rows, int way, bool plain, ThudSides wrapping)
{
    facing_open(&text, rows, way);
    for (int i = 0; plain && i < text.level.cols * text.level.rows; i++)
        if (text.cells[i] == THUD_KIND_LADDER_TOP) text.cells[i] = THUD_KIND_LADDER;
    text.level.wrapping_edges = wrapping;
    text_map_reopen(&text);
}

static void record(const Play *play, bool plain, Place *path)
{
    open_tops(play->rows, play->way, plain, play->wrapping);
    facing_body(&body, play->x, play->y, play->w, play->h);
    thud_platformer_init(&hero, &play->settings, &body, &text.map);
    for (int frame = 0; frame < play->frames; frame++) {
        const int events = hold(play->buttons[frame], 1);
        path[frame] = (Place){(X + text.map.width) % text.map.width,
                              (Y + text.map.height) % text.map.height, hero.state, events};
    }
}

static void assert_tops_are_alike(const Play *play)
{
    static Place one_way[FRAMES], plain[FRAMES];

    record(play, false, one_way);
    record(play, true, plain);
    for (int frame = 0; frame < play->frames; frame++) {
        const Place *a = &one_way[frame], *b = &plain[frame];
        if (memcmp(a, b, sizeof *a) != 0)
            fail_msg("%s way %d, %dx%d at speed %d, frame %d: %d,%d in state %d with events %d, "
                     "and not %d,%d in %d with %d",
                     play->rows, play->way, play->w, play->h, play->settings.run_speed, frame, b->x,
                     b->y, b->state, b->events, a->x, a->y, a->state, a->events);
    }
}

static void a_top_joins_every_slope(void **state)
{
    static const char *const hills[] = {"..........|..........|..../T\\...|.../#H#\\..|##########",
                                        "..........|..........|..../TT\\..|.../#HH#\\.|##########",
                                        "..........|..........|..........|..acTdb...|####H#####",
                                        "..........|..........|..........|../T######|###H######",
                                        "..........|..........|..........|####T\\....|####H#####",
                                        "..........|..........|..........|###\\./####|####T#####",
                                        "..........|..........|..........|...aTT####|####HH####"};

    (void)state;
    for (size_t hill = 0; hill < sizeof hills / sizeof *hills; hill++)
        for (int w = 3; w < 16; w++)
            for (int speed = 128; speed <= 768; speed += 80) BOTH_WAYS
                {
                    Play play = {hills[hill], way, 0, 0, w, 8, 0, THUD_PLATFORMER_DEFAULTS, 0, {0}};
                    play.settings.run_speed = (ThudFix)speed;
                    play.frames = FRAMES;
                    memset(play.buttons + 30, R, 185);
                    memset(play.buttons + 215, L, 185);
                    assert_tops_are_alike(&play);
                }
}

static void a_wide_hero_walks_up_over_a_crest_without_a_stop(void **state)
{
    (void)state;
    for (int w = 16; w <= 30; w++)
        for (int speed = 128; speed <= 768; speed += 80) BOTH_WAYS
            {
                start("..............|..............|...../H#######|######H#######", way, 0, 16, w,
                      8);
                settings.run_speed = (ThudFix)speed;
                while (X < 60) {
                    hold(R, 1);
                    assert_int_equal(hero.blocked, THUD_BOTTOM);
                }
                assert_int_equal(Y, 8);

                start("..............|.......#......|...../H#######|######H#######", way, 0, 16, w,
                      8);
                hold(R, 60);
                const int y = Y;
                hold(R, 1);
                assert_int_equal(X + w, 56);
                assert_int_equal(Y, y);
            }
}

static void random_play_cannot_tell_the_tops_apart(void **state)
{
    static const char rows[] = "T.........|H.........|...TT...T.|...HH.==H.|#T#.....H.|"
                               ".H...T=...|.H...H...#|..........|##.T...T##|...H......";

    (void)state;
    random_seed(13);
    for (int round = 0; round < 600; round++) {
        Play play = {rows, round & 1, 16, 0, 0, 0, 0, THUD_PLATFORMER_DEFAULTS, FRAMES, {0}};
        play.w = random_between(1, 20);
        play.h = random_between(1, 16);
        play.wrapping = (ThudSides)(round & 2 ? THUD_ALL_SIDES : 0);
        play.settings.run_speed = (ThudFix)random_between(100, 1000);
        /* In whole pixels, since a plain top is noticed only once the feet would enter it. */
        play.settings.max_fall = THUD_FIX_FROM_INT(random_between(1, 24));
        play.settings.gravity = THUD_FIX_FROM_INT(random_between(1, 3));
        play.settings.jump_speed = THUD_FIX_FROM_INT(random_between(4, 12));
        play.settings.jump_cut = THUD_FIX(2);
        for (int frame = 0, held = 0; frame < FRAMES; frame++) {
            if (!random_between(0, 9)) held = random_between(0, 31);
            play.buttons[frame] = (ThudButtons)held;
        }
        assert_tops_are_alike(&play);
    }
}

static void a_lift_that_sinks_past_a_top_leaves_its_rider_there(void **state)
{
    static const char shaft[] = ".....|.....|.....|.....|..T..|..H..|..H..|..H..|..H..|..H..";

    (void)state;
    for (int variant = 0; variant < 8; variant++)
        for (int speed = 100; speed <= THUD_FIX(4); speed += 77) {
            const bool lift_first = variant & 4;
            ThudSolids solids;
            ThudBody lift_body;
            ThudActor lift, rider;

            open_tops(shaft, variant & 1, variant & 2, 0);
            thud_solids_init(&solids, &text.map);
            facing_body(&lift_body, 4, 20, 24, 4);
            thud_actor_add(&lift, &solids, &lift_body, THUD_ROLE_LIFT);
            facing_body(&body, 12, 6, 12, 14);
            thud_actor_add(&rider, &solids, &body, THUD_ROLE_RIDER);
            thud_platformer_defaults(&settings);
            thud_platformer_init_actor(&hero, &settings, &rider);
            hold(0, 1);
            lift_body.vy = (ThudFix)speed;
            while (lift_body.box.y < 60) {
                if (lift_first) thud_actor_move(&lift);
                assert_int_equal(hold(0, 1), 0);
                assert_int_equal(hero.state, THUD_ON_GROUND);
                assert_int_equal(Y, lift_body.box.y < 32 ? lift_body.box.y - 14 : 18);
                if (!lift_first) thud_actor_move(&lift);
            }

            lift_body.vy = (ThudFix)-speed;
            while (lift_body.box.y > 20) {
                thud_actor_move(&lift);
                hold(0, 1);
            }
            assert_int_equal(Y, lift_body.box.y - 14);
        }
}

static void the_games_own_push_does_not_sink_it(void **state)
{
    (void)state;
    for (int by = 1; by <= 16; by++) {
        start("...|...|.H.|.H.|.H.|.H.|###", 0, 6, 2, 12, 14);
        thud_move_by(&body, &text.map, 0, (ThudS16)by);
        assert_int_equal(hold(0, 1), 0);
        assert_int_equal(Y, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_top_joins_every_slope),
        cmocka_unit_test(a_wide_hero_walks_up_over_a_crest_without_a_stop),
        cmocka_unit_test(random_play_cannot_tell_the_tops_apart),
        cmocka_unit_test(a_lift_that_sinks_past_a_top_leaves_its_rider_there),
        cmocka_unit_test(the_games_own_push_does_not_sink_it),
    };
    return cmocka_run_group_tests_name("ladder tops", tests, NULL, NULL);
}
