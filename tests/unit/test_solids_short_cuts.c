/* thud_actor_move() against a twin that shoves every move, on a map of which nothing is remembered.
 */
#include "support/unit.h"
#include "support/world.h"
#include "thud_actor.h"

#ifndef TRIALS
#define TRIALS 4000
#endif

enum { COLS = 16, ROWS = 12, MOST_ACTORS = 4, FRAMES = 60, GRAVITY = 64 };

typedef struct Twin {
    ThudLevel level;
    ThudMap map;
    ThudSolids solids;
    ThudBody bodies[MOST_ACTORS];
    ThudActor actors[MOST_ACTORS];
} Twin;

static World world;
static Twin twins[2];
static int count;

static ThudSides shove_axis(ThudActor *actor, ThudSides side, ThudU8 *fraction)
{
    if (!thud_actor_shove(actor, side, thud_body_stride(actor->body, side))) return 0;
    *fraction = side & THUD_BACK_SIDES ? 0 : 255;
    return side;
}

static ThudSides shove_both_axes(ThudActor *actor)
{
    ThudBody *body = actor->body;
    const ThudSides blocked = body->vx ? shove_axis(actor, THUD_X_SIDE(body->vx), &body->fx) : 0;
    return blocked | (body->vy ? shove_axis(actor, THUD_Y_SIDE(body->vy), &body->fy) : 0);
}

static void add(int role, int x, int y, int w, int h)
{
    const bool follows = role != THUD_ROLE_BLOCK && random_between(0, 7); /* none does, top-down */
    const int slopes = follows ? THUD_SLOPES_FOLLOW : random_between(1, 2);
    for (Twin *twin = twins; twin < twins + 2; twin++) {
        ThudBody *body = &twin->bodies[count];
        thud_body_init(body, (ThudS16)x, (ThudS16)y, (ThudU8)w, (ThudU8)h);
        thud_body_set_slopes(body, (ThudU8)slopes);
        if ((role & THUD_DRIVEN) || !thud_embedded(body, &twin->map))
            thud_actor_add(&twin->actors[count], &twin->solids, body, (ThudRole)role);
        else
            return;
    }
    count++;
}

/* A solid at about the height of the ground, a walker on or over it, and perhaps more. */
static void set_the_scene(void)
{
    static const int roles[] = {THUD_ROLE_LIFT,  THUD_ROLE_ONE_WAY_LIFT, THUD_ROLE_ONE_WAY_LIFT,
                                THUD_ROLE_CRATE, THUD_ROLE_BLOCK,        THUD_ROLE_WALL};
    const int cell = random_between(0, 2) ? 8 : 16;

    world_init(&world, COLS, ROWS, cell, cell);
    world_hills(&world, !random_between(0, 3));
    world_scatter(&world, random_between(0, 4), "#=.");
    world_open(&world, THUD_LAYOUT_BYTES, -1);
    for (int i = 0; i < 2; i++) {
        twins[i].level = world.level;
        twins[i].level.constant = i == 0;
        thud_map_open(&twins[i].map, &twins[i].level);
        thud_solids_init(&twins[i].solids, &twins[i].map);
    }
    count = 0;
    int col = random_between(2, COLS - 4), row = ROWS - 1;
    while (row > 2 && world.kinds[row * COLS + col] != THUD_KIND_EMPTY) row--;
    for (int pair = random_between(0, 3) ? 1 : 2; pair; pair--) {
        const int x = col * cell + random_between(-cell, cell), w = random_between(4, 4 * cell);
        const int y =
            (row + random_between(-1, 2)) * cell - random_between(0, 1) * random_between(0, 7);
        const int h = random_between(2, 2 * cell);
        add(roles[random_between(0, 5)], x, y, w, random_between(2, cell));
        add(random_between(0, 1) ? THUD_ROLE_RIDER : THUD_ROLE_PUSHER, x + random_between(-12, w),
            y - h - random_between(0, 1) * random_between(0, 9), random_between(1, 2 * cell), h);
    }
}

static void steer(const ThudActor *actor)
{
    ThudBody *body = actor->body;
    const int top = random_between(0, 9) ? 700 : 2500;

    if (!random_between(0, 12))
        body->vx = (ThudFix)(random_between(0, 3) ? random_between(-top, top) : 0);
    if (!(actor->role & THUD_DRIVEN))
        body->vy = (ThudFix)(random_between(0, 40) ? body->vy + GRAVITY : -900);
    else if (!random_between(0, 20))
        body->vy = (ThudFix)(random_between(0, 1) * random_between(-top, top));
}

static void assert_alike(int trial, int frame)
{
    for (int i = 0; i < count; i++) {
        const ThudBody *a = &twins[0].bodies[i], *b = &twins[1].bodies[i];
        if (a->box.x != b->box.x || a->box.y != b->box.y || a->fx != b->fx || a->fy != b->fy ||
            twins[0].actors[i].crushed != twins[1].actors[i].crushed)
            fail_msg(
                "trial %d, frame %d: actor %d of %d, role %#x, is at %d,%d and its twin at %d,%d",
                trial, frame, i, count, twins[0].actors[i].role, a->box.x, a->box.y, b->box.x,
                b->box.y);
    }
}

static void every_short_cut_gives_a_shoves_answer(void **state)
{
    int rides = 0;

    (void)state;
    random_seed(14);
    for (int trial = 0; trial < TRIALS; trial++) {
        set_the_scene();
        for (int frame = 0; frame < FRAMES * count; frame++) {
            ThudActor *quick = &twins[0].actors[frame % count],
                      *slow = &twins[1].actors[frame % count];
            steer(quick);
            slow->body->vx = quick->body->vx;
            slow->body->vy = quick->body->vy;
            const int blocked = thud_actor_move(quick), expected = shove_both_axes(slow);
            assert_alike(trial, frame);
            assert_int_equal(blocked, expected);
            if (blocked & THUD_Y_SIDES) quick->body->vy = 0;
            rides += thud_actor_touching(quick, THUD_BOTTOM) != NULL;
        }
    }
    assert_true(rides > TRIALS * 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_short_cut_gives_a_shoves_answer)};
    return cmocka_run_group_tests_name("short cuts", tests, NULL, NULL);
}
