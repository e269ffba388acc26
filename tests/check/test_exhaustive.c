/* The search against others that try every input on every frame, where that can be afforded. */
#include <stdlib.h>
#include <string.h>

#include "course.h"

enum { MOST_STATES = 1 << 19, SLOTS = 2 * MOST_STATES, FIELDS = 20 };

static Course course;
static Player player;

/* All that a later frame can depend on, with no moves and no slopes. */
typedef struct Exact {
    int16_t fields[FIELDS];
} Exact;

static struct {
    Hero heroes[MOST_STATES];
    Exact exacts[MOST_STATES];
    int slots[SLOTS], count;
} seen;

static Exact exact_of(const Hero *hero)
{
    const ThudBody *body = &hero->body;
    const ThudPlatformer *it = &hero->as.platformer.controller;
    bool is_climbing = it->state == THUD_ON_LADDER;
    return (Exact){{body->box.x, body->box.y, body->fx, body->fy, body->vx, body->vy, it->state,
                    it->buffer, it->kick, it->grace, it->jumping, it->perched, it->air_jumps,
                    it->wall_jumps, it->held & THUD_BUTTON_JUMP,
                    it->settings->wall_jumps ? it->wall_grace : 0,
                    it->settings->wall_jumps && it->wall_grace ? it->wall : 0,
                    (int16_t)(is_climbing ? it->off_centre + it->from_x : 0)}};
}

static void remember(const Hero *hero)
{
    Exact exact = exact_of(hero);
    uint32_t hash = 0;
    for (int i = 0; i < FIELDS; i++) hash = (hash + (uint16_t)exact.fields[i]) * 2654435761U;
    for (hash >>= 8; seen.slots[hash % SLOTS]; hash++)
        if (!memcmp(&seen.exacts[seen.slots[hash % SLOTS] - 1], &exact, sizeof exact)) return;
    assert_true(seen.count < MOST_STATES);
    seen.heroes[seen.count] = *hero;
    seen.exacts[seen.count++] = exact;
    seen.slots[hash % SLOTS] = seen.count;
}

/* `visit` hears of each frame's end, and says whether to go on from it. */
static void try_everything(const ThudButtons *choices, int count, bool (*visit)(void))
{
    memset(seen.slots, 0, sizeof seen.slots);
    seen.count = 0;
    player_start(&player, &course);
    remember(&player.hero);
    for (int at = 0; at < seen.count; at++)
        for (int i = 0; i < count; i++) {
            player.hero = seen.heroes[at];
            if (player_step(&player, choices[i]) && visit()) remember(&player.hero);
        }
}

enum { TINY_COLS = 7, TINY_ROWS = 7, CELL = 8 };
static bool is_touched[TINY_ROWS][TINY_COLS];

static bool note_cells(void)
{
    const ThudBox *box = &player.hero.body.box;
    for (int row = box->y / CELL; row <= (box->y + box->h - 1) / CELL; row++)
        for (int col = box->x / CELL; col <= (box->x + box->w - 1) / CELL; col++)
            is_touched[row][col] = true;
    return true;
}

/* Its speeds are whole pixels, so that it has few enough states. */
static void make_tiny_course(void)
{
    static const char kinds[] = "............####^^=H";
    char rows[(TINY_COLS + 1) * TINY_ROWS + 1] = "";
    for (size_t at = 0; at + 1 < sizeof rows; at++)
        rows[at] =
            at % (TINY_COLS + 1) == TINY_COLS ? '|' : kinds[random_between(0, sizeof kinds - 2)];
    int start_row = random_between(3, TINY_ROWS - 1);
    rows[(size_t)start_row * (TINY_COLS + 1) + 3] = '.';
    course_spell(&course, HERO_PLATFORMER, rows, 3 * CELL, start_row * CELL);
    HeroRules *rules = &course.problem.rules;
    ThudPlatformerSettings *feel = &rules->settings.platformer;
    rules->box_w = (ThudU8)random_between(5, CELL);
    rules->box_h = (ThudU8)random_between(5, CELL);
    feel->jump_speed = (ThudFix)(random_between(3, 6) * THUD_FIX_ONE);
    feel->gravity = feel->jump_cut = feel->run_accel = feel->run_friction = THUD_FIX_ONE;
    feel->air_accel = feel->air_friction = THUD_FIX_ONE;
    feel->run_speed = feel->wall_kick = (ThudFix)(random_between(1, 2) * THUD_FIX_ONE);
    feel->coyote_frames = (ThudU8)random_between(0, 2);
    feel->buffer_frames = 0;
    feel->kick_frames = 1;
    feel->air_jumps = random_between(0, 4) == 0;
    feel->wall_jumps = random_between(0, 4) == 0;
    for (int row = 0; row < TINY_ROWS; row++)
        for (int col = 0; col < TINY_COLS; col++)
            course_add_target(&course, TARGET_ITEM, 0, col * CELL, row * CELL, CELL, CELL);
}

static void tiny_levels_have_the_true_verdicts(void **state)
{
    (void)state;
    ThudButtons choices[2 * THUD_BUTTON_JUMP];
    int count = 0, verdicts[3] = {0};
    for (int buttons = 0; buttons < 2 * THUD_BUTTON_JUMP; buttons++)
        if ((buttons & UPRIGHT) != UPRIGHT) choices[count++] = (ThudButtons)buttons;
    for (uint32_t seed = 1; seed <= 16; seed++) {
        random_seed(seed);
        make_tiny_course();
        memset(is_touched, 0, sizeof is_touched);
        try_everything(choices, count, note_cells);
        course_search(&course);
        for (int i = 0; i < course.problem.target_count; i++) {
            Verdict verdict = course.targets[i].verdict;
            verdicts[verdict]++;
            if (is_touched[i / TINY_COLS][i % TINY_COLS] == (verdict == VERDICT_REACHED)) continue;
            course_print(&course);
            fail_msg("level %u: cell %d,%d has verdict %d", seed, i % TINY_COLS, i / TINY_COLS,
                     verdict);
        }
    }
    print_message("%d reached, %d impossible, %d not found\n", verdicts[VERDICT_REACHED],
                  verdicts[VERDICT_IMPOSSIBLE], verdicts[VERDICT_NOT_FOUND]);
    assert_true(verdicts[VERDICT_IMPOSSIBLE] > verdicts[VERDICT_NOT_FOUND]);
}

enum { GAP_COLS = 48, GAP_ROWS = 12, FLOOR = 10 * CELL, LEDGE_COLS = 6 };
static int furthest;

/* A ledge, and a floor from that column on. */
static void make_gap(const ThudPlatformerSettings *feel, int far_col, int box_w)
{
    char rows[(GAP_COLS + 1) * GAP_ROWS + 1] = "";
    for (int at = 0; at < (int)sizeof rows - 1; at++) {
        int col = at % (GAP_COLS + 1), row = at / (GAP_COLS + 1);
        bool is_ground = row * CELL >= FLOOR && (col < LEDGE_COLS || col >= far_col);
        rows[at] = col == GAP_COLS ? '|' : is_ground ? '#' : row == GAP_ROWS - 1 ? '^' : '.';
    }
    course_spell(&course, HERO_PLATFORMER, rows, 0, FLOOR - HERO_USUAL_H);
    course.problem.rules.settings.platformer = *feel;
    course.problem.rules.box_w = (ThudU8)box_w;
    course_add_target(&course, TARGET_GOAL, 0, (GAP_COLS - 1) * CELL, FLOOR - CELL, CELL, CELL);
}

/* From each frame on which a jump works, the longest is held. It lands if its X, which moves first,
 * gets over the floor while its feet are no lower. */
static bool jump_from_here(void)
{
    const Hero before = player.hero;
    const ThudPlatformer *it = &before.as.platformer.controller;
    const ThudBox *box = &player.hero.body.box;
    if (it->state != THUD_ON_GROUND && !it->grace) return false;
    if (before.body.vx < 0) return false;
    if (box->x < (LEDGE_COLS - 1) * CELL) return true;
    for (int frame = 0; frame < 8 || box->y + box->h <= FLOOR; frame++) {
        if (!player_step(&player, THUD_BUTTON_RIGHT | THUD_BUTTON_JUMP)) break;
        furthest = most_of(furthest, box->x);
        if (player.hero.as.platformer.controller.state == THUD_ON_GROUND) break;
    }
    player.hero = before;
    return true;
}

static Verdict verdict_across(const ThudPlatformerSettings *feel, int far_col, int box_w)
{
    make_gap(feel, far_col, box_w);
    assert_routes_play(&course, course_search(&course));
    return course.targets[0].verdict;
}

/* The box's width makes the gap exactly as wide as can be jumped, and then a pixel wider. */
static void the_widest_gap_is_found(void **state)
{
    (void)state;
    static const ThudButtons choices[] = {THUD_BUTTON_RIGHT, 0, THUD_BUTTON_LEFT};
    ThudPlatformerSettings feels[] = {THUD_PLATFORMER_DEFAULTS, THUD_PLATFORMER_DEFAULTS,
                                      THUD_PLATFORMER_DEFAULTS, THUD_PLATFORMER_FLOATY,
                                      THUD_PLATFORMER_TIGHT,    THUD_PLATFORMER_HEAVY};
    feels[1].coyote_frames = 0;
    feels[2].coyote_frames = 8;
    for (size_t i = 0; i < sizeof feels / sizeof *feels; i++) {
        furthest = 0;
        make_gap(&feels[i], GAP_COLS, HERO_USUAL_W);
        try_everything(choices, 3, jump_from_here);
        int far_col = furthest / CELL + 2, box_w = far_col * CELL - furthest + 1;
        print_message("feel %zu: %d px\n", i, furthest + HERO_USUAL_W - 1 - LEDGE_COLS * CELL);
        assert_int_equal(verdict_across(&feels[i], far_col, box_w), VERDICT_REACHED);
        if (!i) assert_int_equal(verdict_across(&feels[i], far_col, box_w - 1), VERDICT_NOT_FOUND);
        assert_int_equal(verdict_across(&feels[i], far_col + 3, box_w), VERDICT_IMPOSSIBLE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(tiny_levels_have_the_true_verdicts),
                                       cmocka_unit_test(the_widest_gap_is_found)};
    return cmocka_run_group_tests_name("exhaustive", tests, NULL, NULL);
}
