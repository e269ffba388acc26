/* Objects in pairs: enter, touch and leave. */
#include <stdio.h>
#include <string.h>

#include "support/unit.h"

typedef struct Thing {
    ThudObject object;
    char name;
    int contacts;
    ThudRect area;
    ThudTrail trail;
} Thing;

#define THING(object) ((Thing *)(object))
#define SLOTS 8

static ThudObjects objects;
static Thing things[SLOTS];
static ThudPairs pairs;
static ThudPairSlot pair_slots[SLOTS + 1];
static ThudPair pair_list[40];
static ThudContacts contacts;
static ThudContact contact_list[80];
static char trace[2000];
static void (*on_enter)(ThudObject *self, ThudObject *other);

static void note(const ThudObject *self, char what, const ThudObject *other)
{
    const size_t end = strlen(trace);
    snprintf(trace + end, sizeof trace - end, "%c%c%c ", ((const Thing *)self)->name, what,
             other ? ((const Thing *)other)->name : '0');
}

static void enter(ThudObject *self, ThudObject *other)
{
    assert_ptr_equal(thud_object_in_slot(&objects, self->slot), self);
    THING(self)->contacts++;
    note(self, '+', other);
    if (on_enter) on_enter(self, other);
}

static void touch(ThudObject *self, ThudObject *other)
{
    note(self, '=', other);
}

static void leave(ThudObject *self, ThudObject *other)
{
    assert_true(THING(self)->contacts-- > 0);
    note(self, '-', other);
}

static void init_room(ThudObject *self)
{
    THING(self)->name = 'R';
    thud_object_use_area(&objects, self, &THING(self)->area);
}

static void init_dart(ThudObject *self)
{
    thud_object_use_trail(&objects, self, &THING(self)->trail);
}

enum { TALKER, TOUCHER, MUTE, GHOST, ROOM, DART, TYPE_COUNT };
static const ThudType types[] = {
    {.hitbox = {0, 0, 8, 8}, .group = THUD_GROUP(0), .enter = enter, .leave = leave},
    {.hitbox = {0, 0, 8, 8}, .group = THUD_GROUP(0), .touch = touch},
    {.hitbox = {0, 0, 8, 8}, .group = THUD_GROUP(7)},
    {.hitbox = {0, 0, 8, 8}, .enter = enter},
    {.init = init_room,
     .away = THUD_AWAY_GONE,
     .group = THUD_GROUP(1),
     .enter = enter,
     .leave = leave},
    {.init = init_dart, .hitbox = {0, 0, 1, 1}, .motion = THUD_MOTION_FLY, .group = THUD_GROUP(2)},
};

static void start(int capacity)
{
    on_enter = NULL;
    thud_objects_init(&objects, things, (ThudU8)capacity, sizeof things[0], types, TYPE_COUNT,
                      NULL);
    thud_pairs_init(&pairs, pair_slots, SLOTS + 1, pair_list, 40);
    thud_contacts_init(&contacts, contact_list, 80);
    thud_objects_use_pairs(&objects, &pairs, &contacts);
}

static ThudObject *create(int type, char name, int x)
{
    ThudObject *object = thud_object_create(&objects, (ThudU8)type, (ThudS16)x, 0);
    if (object) THING(object)->name = name;
    return object;
}

static const char *frame(void)
{
    trace[0] = 0;
    thud_objects_update(&objects);
    thud_objects_collide(&objects);
    return trace;
}

static void k23_leaves_one_trigger_before_entering_the_next(void **state)
{
    (void)state;
    start(SLOTS);
    create(TALKER, 'B', 108);
    create(TALKER, 'A', 100);
    ThudObject *hero = create(MUTE, 'h', 100);
    assert_string_equal(frame(), "A+h ");
    assert_string_equal(frame(), "");
    thud_body_place(&hero->body, 108, 0);
    assert_string_equal(frame(), "A-h B+h ");
}

static void touches_each_frame_as_the_groups_allow(void **state)
{
    static const ThudGroups table[8] = {THUD_GROUP(0)};
    static const ThudBox games_own = {0, 0, 8, 8};

    (void)state;
    start(SLOTS);
    create(TOUCHER, 't', 0);
    create(MUTE, 'm', 7);
    create(GHOST, 'g', 0);
    thud_pairs_add(&pairs, SLOTS, &games_own, THUD_GROUP(0));
    assert_string_equal(frame(), "t=m ");
    assert_string_equal(frame(), "t=m ");
    assert_true(thud_pairs_hit(&pairs, 0, SLOTS));
    thud_pairs_set_table(&pairs, table);
    assert_string_equal(frame(), "");
}

static void shot_dies(ThudObject *self, ThudObject *other)
{
    (void)other;
    if (THING(self)->name != 's') return;
    thud_object_kill(&objects, self);
    assert_null(create(TALKER, 'x', 4));
}

static void k26_a_shot_that_kills_itself_hurts_exactly_one(void **state)
{
    (void)state;
    start(3);
    create(TALKER, 's', 4);
    create(TALKER, 'a', 0);
    create(TALKER, 'b', 8);
    on_enter = shot_dies;
    const char hurt = frame()[2];
    assert_string_equal(trace, hurt == 'a' ? "s+a a+s " : "s+b b+s ");
    create(TALKER, 'n', 100);
    assert_string_equal(frame(), hurt == 'a' ? "a-0 " : "b-0 ");
}

static void meddle(ThudObject *self, ThudObject *other)
{
    (void)self;
    (void)other;
    ThudObject *victim = thud_object_in_slot(&objects, (ThudU8)random_between(0, 3 * SLOTS));
    if (victim) thud_object_kill(&objects, victim);
    if (random_between(0, 1)) create(TALKER, 'r', random_between(0, 30));
}

static void k26_every_enter_has_one_leave_whoever_is_killed_or_frozen(void **state)
{
    ThudRect view = {0, 0, 8, 8};

    (void)state;
    random_seed(26);
    start(SLOTS);
    thud_objects_use_view(&objects, &view);
    on_enter = meddle;
    for (int round = 0; round < 3000; round++) {
        for (int i = 0; i < 3; i++) {
            create(TALKER, 'r', 0);
            for (ThudObject *object = objects.first; object; object = object->next)
                if (random_between(0, 1))
                    thud_body_place(&object->body, (ThudS16)random_between(10, 45), 0);
            frame();
        }
        view.x = 500;
        frame();
        view.x = 0;
        for (ThudObject *object = objects.first; object; object = object->next)
            assert_int_equal(THING(object)->contacts, 0);
    }
}

static void a_trigger_can_be_wider_than_a_box(void **state)
{
    static const ThudSpawn spawns[] = {THUD_SPAWN_V1(0, 0, 1000, 300, 0, 0, ROOM, 0)};
    ThudRect view = {0, 0, 160, 144};
    ThudSpawner spawner;
    ThudU8 mark;

    (void)state;
    start(SLOTS);
    thud_objects_use_view(&objects, &view);
    thud_objects_load(&objects, &spawner, spawns, 1, &mark);
    ThudObject *hero = create(MUTE, 'h', 0);
    assert_string_equal(frame(), "R+h ");
    for (int x = 0; x <= 1000; x += 10) {
        thud_body_place(&hero->body, (ThudS16)x, 0);
        view.x = (ThudS16)(x - 80);
        assert_string_equal(frame(), x == 1000 ? "R-h " : "");
    }
}

static void k23_a_swept_object_cannot_skip_a_trigger(void **state)
{
    (void)state;
    start(SLOTS);
    create(TALKER, 'T', 50);
    create(DART, 'd', 0)->body.vx = THUD_FIX(100);
    assert_string_equal(frame(), "T+d ");
    assert_string_equal(frame(), "T-d ");
}
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k23_leaves_one_trigger_before_entering_the_next),
        cmocka_unit_test(touches_each_frame_as_the_groups_allow),
        cmocka_unit_test(k26_a_shot_that_kills_itself_hurts_exactly_one),
        cmocka_unit_test(k26_every_enter_has_one_leave_whoever_is_killed_or_frozen),
        cmocka_unit_test(a_trigger_can_be_wider_than_a_box),
        cmocka_unit_test(k23_a_swept_object_cannot_skip_a_trigger),
    };
    return cmocka_run_group_tests_name("meetings", tests, NULL, NULL);
}
