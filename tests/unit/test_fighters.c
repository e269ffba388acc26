/* Boxes that follow an animation. */
#include <stdbool.h>

#include "support/text_map.h"
#include "support/unit.h"

enum { HURT = THUD_GROUP(0), BLOW = THUD_GROUP(1), FOE = THUD_GROUP(2) };

static const ThudPose poses[] = {THUD_POSE_V1(0, 2, 4, 2, 8, 14, 5, 3, 6, 12, 0, 0, 0, 0),
                                 THUD_POSE_V1(1, 3, 4, 2, 8, 14, 7, 3, 6, 12, 13, 6, 11, 3),
                                 THUD_POSE_V1(2, 1, 4, 2, 8, 14, 0, 0, 0, 0, 13, 5, 10, 3),
                                 THUD_POSE_V1(3, 1, 4, 10, 10, 6, 5, 11, 8, 5, 0, 0, 0, 0)};
static const ThudAnimation idle = THUD_ANIMATION_V1(poses, 1, 1, 24, 16);
static const ThudAnimation slash = THUD_ANIMATION_V1(poses, 3, 0, 24, 16);
static const ThudAnimation flurry = THUD_ANIMATION_V1(poses, 3, 1, 24, 16);
static const ThudAnimation jab = THUD_ANIMATION_V1(&poses[1], 1, 0, 24, 16);
static const ThudAnimation duck = THUD_ANIMATION_V1(&poses[3], 1, 1, 24, 16);
static const ThudGroups meetings[THUD_GROUP_COUNT] = {FOE, FOE};

static ThudBody body;
static ThudFighter fighter;
static ThudPairs pairs;
static ThudPairSlot slots[4];
static ThudPair list[8];
static ThudContacts contacts;
static ThudContact contact_list[8];

#define assert_box(box, left, top, width, height)                                                  \
    assert_true((box).x == (left) && (box).y == (top) && (box).w == (width) && (box).h == (height))

static void start(int x, int y)
{
    thud_body_init(&body, (ThudS16)x, (ThudS16)y, 8, 14);
    thud_fighter_init(&fighter, &body, &idle);
    thud_pairs_init(&pairs, slots, 4, list, 8);
    thud_pairs_set_table(&pairs, meetings);
    thud_contacts_init(&contacts, contact_list, 8);
}

static void each_pose_lasts_its_frames(void **state)
{
    (void)state;
    for (int loops = 0; loops < 2; loops++) {
        start(0, 0);
        for (int frame = 0; frame < 12; frame++) {
            if (loops || frame < 6) thud_fighter_play(&fighter, loops ? &flurry : &slash);
            thud_fighter_update(&fighter);
            assert_int_equal(fighter.pose->picture,
                             (loops ? "001112001112" : "001112222222")[frame] - '0');
            assert_int_equal(fighter.attack.w != 0,
                             (loops ? "..xxxx..xxxx" : "..xxxx......")[frame] == 'x');
            assert_int_equal(fighter.finished != 0, !loops && frame >= 5);
        }
    }
}

static void the_boxes_follow_the_body_and_its_flips(void **state)
{
    (void)state;
    start(100, 50);
    assert_box(fighter.hurt, 101, 51, 6, 12);
    thud_fighter_play(&fighter, &jab);
    fighter.flips = THUD_FLIP_X;
    thud_fighter_update(&fighter);
    assert_int_equal(fighter.x, 88);
    assert_box(fighter.hurt, 99, 51, 6, 12);
    assert_box(fighter.attack, 88, 54, 11, 3);
    thud_body_place(&body, -300, 20);
    thud_fighter_update(&fighter);
    assert_box(fighter.attack, -312, 24, 11, 3);
    fighter.flips = THUD_FLIP_Y;
    thud_fighter_update(&fighter);
    assert_int_equal(fighter.x, -304);
    assert_int_equal(fighter.y, 20);
    assert_box(fighter.attack, -291, 27, 11, 3);
    assert_box(body.box, -300, 20, 8, 14);
}

static void the_body_changes_only_where_there_is_room(void **state)
{
    static TextMap text;
    ThudSolids solids;
    ThudActor actor, roof;
    ThudBody roof_body;

    (void)state;
    for (int i = 0; i < 4; i++) {
        const int flipped = i & 1, among_solids = i & 2;
        text_map_open(&text, among_solids ? "......|......" : "....##|......");
        start(16, 2);
        thud_solids_init(&solids, &text.map);
        thud_body_init(&roof_body, 32, 0, 16, 8);
        thud_actor_add(&roof, &solids, &roof_body, THUD_ROLE_LIFT);
        thud_actor_add(&actor, &solids, &body, THUD_ROLE_RIDER);
        if (among_solids)
            thud_fighter_use_actor(&fighter, &actor);
        else
            thud_fighter_use_map(&fighter, &text.map);
        fighter.flips = (ThudFlips)flipped;
        thud_fighter_play(&fighter, &duck);
        thud_fighter_update(&fighter);
        assert_box(body.box, flipped ? 14 : 16, 10, 10, 6);
        assert_int_equal(fighter.x, flipped ? 4 : 12);

        thud_body_place(&body, 32, 10);
        thud_fighter_play(&fighter, &idle);
        thud_fighter_update(&fighter);
        assert_box(body.box, 32, 10, 10, 6);
        assert_int_equal(fighter.y, 0);
        thud_body_place(&body, 8, 10);
        thud_fighter_update(&fighter);
        assert_box(body.box, flipped ? 10 : 8, 2, 8, 14);
    }
}

/* Returns how many times the attack began to touch member 3. */
static int blows_in(int frames, const ThudAnimation *animation)
{
    int blows = 0;
    while (frames--) {
        thud_fighter_play(&fighter, animation);
        thud_fighter_update(&fighter);
        thud_pairs_find(&pairs);
        thud_contacts_update(&contacts, &pairs);
        blows += (thud_contacts_phase(&contacts, 1, 3) & THUD_CONTACT_BEGAN) != 0;
    }
    return blows;
}

static void each_blow_begins_one_contact(void **state)
{
    const ThudBox foe = {110, 50, 8, 14};

    (void)state;
    start(100, 50);
    thud_fighter_join(&fighter, &pairs, 0, HURT, BLOW);
    thud_pairs_add(&pairs, 3, &foe, FOE);
    assert_int_equal(blows_in(5, &idle), 0);
    assert_int_equal(blows_in(18, &flurry), 3);
    assert_int_equal(blows_in(9, &jab), 3);
    assert_false(thud_pairs_hit(&pairs, 0, 3));
    thud_body_place(&body, 102, 50);
    fighter.flips = THUD_FLIP_X;
    assert_int_equal(blows_in(9, &jab), 0);
    fighter.flips = 0;
    blows_in(1, &jab);
    assert_true(thud_pairs_hit(&pairs, 0, 3));
    thud_fighter_leave(&fighter);
    assert_int_equal(blows_in(9, &jab), 0);
    assert_false(thud_pairs_has(&pairs, 0));
}

/* In a pool. */

enum { KNIGHT, SWORD, GUARD, TYPES };

static ThudObjects objects;
static const ThudAnimation *wanted;
static int hits, hurts;
static bool sword_breaks;

static void knight_init(ThudObject *self)
{
    thud_fighter_init(&fighter, &self->body, &idle);
    thud_fighter_join_pool(&fighter, &objects, self, SWORD);
}

static void knight_update(ThudObject *self)
{
    (void)self;
    thud_fighter_play(&fighter, wanted);
    thud_fighter_update(&fighter);
}

static void knight_gone(ThudObject *self)
{
    (void)self;
    thud_fighter_leave(&fighter);
}

static void knight_touch(ThudObject *self, ThudObject *other)
{
    hurts += self->type == KNIGHT && other->type == GUARD;
}

static void sword_enter(ThudObject *self, ThudObject *other)
{
    hits += other->type == GUARD;
    if (sword_breaks) thud_object_kill(&objects, self);
}

static void play(int frames, const ThudAnimation *animation)
{
    hits = hurts = 0;
    wanted = animation;
    while (frames--) {
        thud_objects_update(&objects);
        thud_objects_collide(&objects);
    }
}

static void in_a_pool_a_blow_is_an_object_and_the_hurt_box_is_its_owner(void **state)
{
    static const ThudType types[TYPES] = {{.init = knight_init,
                                           .update = knight_update,
                                           .gone = knight_gone,
                                           .hitbox = {0, 0, 8, 14},
                                           .group = HURT,
                                           .touch = knight_touch},
                                          {.group = BLOW, .enter = sword_enter},
                                          {.hitbox = {0, 0, 8, 14}, .group = FOE}};
    ThudObject room[4];
    ThudRect view = {0, 0, 160, 144};

    (void)state;
    start(0, 0);
    thud_objects_init(&objects, room, 4, sizeof room[0], types, TYPES, NULL);
    thud_objects_use_view(&objects, &view);
    thud_objects_use_pairs(&objects, &pairs, &contacts);
    ThudObject *knight = thud_object_create(&objects, KNIGHT, 100, 50);
    thud_object_create(&objects, GUARD, 107, 50);
    thud_object_create(&objects, GUARD, 117, 50);
    for (int spell = 0; spell < 2; spell++) {
        play(4, &idle);
        assert_int_equal(hits + hurts, 0);
        play(18, &flurry);
        assert_int_equal(hits, 6);
        assert_int_equal(hurts, 9);
        play(1, &idle);
        view.x = 1000; /* all freeze, and then wake */
        play(2, &idle);
        view.x = 0;
    }
    sword_breaks = true;
    play(12, &flurry);
    assert_int_equal(hits, 2);
    sword_breaks = false;
    play(1, &jab);
    assert_int_equal(objects.count, 4);
    thud_object_kill(&objects, knight);
    assert_int_equal(objects.count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pose_lasts_its_frames),
        cmocka_unit_test(the_boxes_follow_the_body_and_its_flips),
        cmocka_unit_test(the_body_changes_only_where_there_is_room),
        cmocka_unit_test(each_blow_begins_one_contact),
        cmocka_unit_test(in_a_pool_a_blow_is_an_object_and_the_hurt_box_is_its_owner),
    };
    return cmocka_run_group_tests_name("fighters", tests, NULL, NULL);
}
