/* Random play in a top-down room with every move, checked after each frame. */
#include <stdbool.h>

#include "support/text_map.h"
#include "support/unit.h"

#define FRAMES 60000

enum { HERO, BLOCK, PRIZE, BLOW, TYPES, CAPACITY = 8 };

static const char room[] = "##B...A#42...A##|#B....~~~~....A#|B.....~~~~.....A|..$$..~~~~..#...|"
                           "..$$........^^..|..$$../##\\..^^..|......A##B......|#..............#|"
                           "...$$$$$$..##...|\\..............a|#\\....ac##db..ac";
static const ThudSurface surfaces[] = {THUD_SURFACE_GRIP(THUD_KIND_WATER, 2, THUD_SURFACE_WHOLE),
                                       THUD_SURFACE_GRIP(THUD_KIND_DAMAGE, THUD_SURFACE_WHOLE, 8),
                                       THUD_SURFACE_BELT(THUD_KIND_COIN, 300, -150),
                                       THUD_SURFACES_END};
static const ThudPose poses[] = {THUD_POSE_V1(0, 9, 3, 3, 10, 10, 4, 4, 8, 8, 0, 0, 0, 0),
                                 THUD_POSE_V1(1, 5, 4, 5, 7, 6, 4, 4, 8, 8, 12, 4, 12, 8)};
static const ThudAnimation standing = THUD_ANIMATION_V1(poses, 1, 1, 16, 16);
static const ThudAnimation slashing = THUD_ANIMATION_V1(poses, 2, 0, 16, 16);
static const ThudTopdownSettings stride = THUD_TOPDOWN_DEFAULTS;
static const ThudDashSettings dash = {THUD_FIX(4), 30, 20, 0, 1};

static TextMap text;
static ThudObjects objects;
static ThudTopdown hero;
static ThudTopdownMoves moves;
static ThudFighter fighter;
static int hits;

static void hero_init(ThudObject *self)
{
    thud_topdown_init_actor(&hero, &stride, &self->actor);
    thud_topdown_moves_init(&moves, &hero);
    thud_topdown_moves_use_dash(&moves, &dash);
    thud_topdown_moves_use_surfaces(&moves, surfaces);
    thud_fighter_init(&fighter, &self->body, &standing);
    thud_fighter_use_actor(&fighter, &self->actor);
    thud_fighter_join_pool(&fighter, &objects, self, BLOW);
}

static void hero_update(ThudObject *self)
{
    static ThudButtons held;

    (void)self;
    if (!random_between(0, 20)) held = (ThudButtons)random_between(0, 127);
    if (!random_between(0, 300))
        thud_topdown_knock(&hero, (ThudFix)random_between(-900, 900), 500, 6);
    thud_topdown_moves_update(&moves, held);
    if (held & THUD_BUTTON_JUMP)
        thud_fighter_play(&fighter, &slashing);
    else if (fighter.finished)
        thud_fighter_play(&fighter, &standing);
    fighter.flips = hero.facing == THUD_LEFT ? THUD_FLIP_X : 0;
    thud_fighter_update(&fighter);
}

static void blow_enter(ThudObject *self, ThudObject *other)
{
    (void)self;
    hits++;
    thud_object_kill(&objects, other);
}

static const ThudType types[TYPES] = {
    {.init = hero_init,
     .update = hero_update,
     .hitbox = {0, 0, 10, 10},
     .role = THUD_ROLE_PUSHER,
     .group = THUD_GROUP(0)},
    {.hitbox = {0, 0, 8, 8},
     .motion = THUD_MOTION_STOP,
     .role = THUD_ROLE_BLOCK,
     .group = THUD_GROUP(2)},
    {.hitbox = {0, 0, 5, 4}, .motion = THUD_MOTION_STOP, .group = THUD_GROUP(2)},
    {.group = THUD_GROUP(1), .enter = blow_enter}};

static bool is_stuck(const ThudObject *object)
{
    if (object->type == BLOW) return false;
    for (const ThudObject *other = objects.first; other; other = other->next)
        if (other != object && other->rules->role && object->rules->role &&
            thud_box_overlap(&object->body.box, &other->body.box))
            return true;
    return thud_embedded(&object->body, &text.map);
}

static void nothing_ends_in_a_wall_or_a_block(void **state)
{
    static const ThudGroups meetings[THUD_GROUP_COUNT] = {0, THUD_GROUP(2)};
    static ThudObject things[CAPACITY];
    static ThudPairSlot slots[CAPACITY];
    ThudPair list[CAPACITY];
    ThudContact contact_list[2 * CAPACITY];
    ThudPairs pairs;
    ThudContacts contacts;
    ThudSolids solids;
    int dashing = 0, pushing = 0, on[3] = {0};

    (void)state;
    random_seed(17);
    text_map_open(&text, room);
    thud_pairs_init(&pairs, slots, CAPACITY, list, CAPACITY);
    thud_pairs_set_table(&pairs, meetings);
    thud_contacts_init(&contacts, contact_list, 2 * CAPACITY);
    thud_objects_init(&objects, things, CAPACITY, sizeof things[0], types, TYPES, &text.map);
    thud_objects_use_solids(&objects, &solids);
    thud_objects_use_pairs(&objects, &pairs, &contacts);
    const ThudObject *walker = thud_object_create(&objects, HERO, 34, 20);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (objects.count < CAPACITY - 2) {
            const ThudS16 x = (ThudS16)random_between(0, 120), y = (ThudS16)random_between(0, 80);
            ThudObject *added = thud_object_create(&objects, frame & 3 ? BLOCK : PRIZE, x, y);
            if (is_stuck(added)) thud_object_kill(&objects, added);
        }
        thud_objects_update(&objects);
        thud_belts_carry_objects(&objects, surfaces, (ThudU8)frame);
        thud_objects_collide(&objects);
        for (const ThudObject *object = objects.first; object; object = object->next)
            if (is_stuck(object))
                fail_msg("frame %d: type %d is stuck at %d,%d", frame, object->type,
                         object->body.box.x, object->body.box.y);
        dashing += moves.dashing != 0;
        pushing += thud_actor_touching(&walker->actor, hero.facing) != NULL;
        if (moves.surface) on[moves.surface - surfaces]++;
    }
    assert_true(hits > 50 && dashing > 500 && pushing > 500);
    assert_true(on[0] > 200 && on[1] > 200 && on[2] > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_ends_in_a_wall_or_a_block)};
    return cmocka_run_group_tests_name("top-down soak", tests, NULL, NULL);
}
