/* The object pool: slots, handles, order and motion. */
#include <string.h>

#include "support/text_map.h"
#include "support/unit.h"

typedef struct Thing {
    ThudObject object;
    int name;
    int updates;
} Thing;

#define THING(object) ((Thing *)(object))
#define CAPACITY 80

static TextMap text;
static ThudObjects objects;
static Thing things[255];
static ThudType types[64];
static char trace[600];
static void (*action)(ThudObject *self);

static void note(ThudObject *self)
{
    trace[strlen(trace)] = (char)THING(self)->name;
    if (action) action(self);
}

static void start(int capacity)
{
    text_map_open(&text, "......|......|......|......");
    memset(things, 0xA5, sizeof things);
    memset(&objects, 0xA5, sizeof objects);
    memset(types, 0, sizeof types);
    types[0] = (ThudType)THUD_TYPE(THUD_LIFE(0, note, note, 0, THUD_AWAY_FREEZE),
                                   THUD_HITBOX(0, 0, 8, 8), THUD_NO_PHYSICS, THUD_NO_MEETING);
    action = NULL;
    thud_objects_init(&objects, things, (ThudU8)capacity, sizeof things[0], types, 64, &text.map);
}

static ThudObject *create(int name)
{
    ThudObject *object = thud_object_create(&objects, 0, 0, 0);
    if (object) THING(object)->name = name;
    return object;
}

static const char *run(void (*pass)(ThudObjects *))
{
    memset(trace, 0, sizeof trace);
    pass(&objects);
    return trace;
}

static void holds_80_objects_of_64_types_with_null_callbacks(void **state)
{
    (void)state;
    start(CAPACITY);
    types[0] = (ThudType){0};
    assert_null(thud_object_create(&objects, 64, 0, 0));
    for (int i = 0; i < CAPACITY; i++) {
        const ThudObject *object = thud_object_create(&objects, (ThudU8)(i % 64), (ThudS16)i, 0);
        assert_int_equal(object->type, i % 64);
        assert_ptr_equal(thud_object_in_slot(&objects, object->slot), object);
    }
    assert_string_equal(run(thud_objects_update), "");
    assert_string_equal(run(thud_objects_draw), "");
    assert_null(thud_object_in_slot(&objects, CAPACITY));
    thud_objects_clear(&objects);
    assert_int_equal(objects.count, 0);
    assert_null(thud_object_in_slot(&objects, 0));
}

static void k26_the_last_slot_is_usable_and_one_more_damages_nothing(void **state)
{
    static Thing before[255];

    (void)state;
    for (int capacity = 1; capacity <= 255; capacity += 127) {
        start(capacity);
        for (int i = 0; i < capacity; i++) assert_non_null(create('a'));
        memcpy(before, things, sizeof things);
        assert_null(create('b'));
        assert_memory_equal(before, things, sizeof things);
        assert_int_equal(strlen(run(thud_objects_update)), capacity);
    }
}

static ThudObject *abc[3];
static int killer, victims;

static void kill_victims(ThudObject *self)
{
    if (self != abc[killer]) return;
    for (int i = 0; i < 3; i++)
        if (victims >> i & 1)
            thud_object_kill(&objects, abc[i]), thud_object_kill(&objects, abc[i]);
}

static void k26_any_callback_may_kill_any_objects(void **state)
{
    (void)state;
    for (int i = 0; i < 3 * 8 * 2; i++) {
        char first[4] = "", second[4] = "";
        start(3);
        killer = i / 16;
        victims = i & 7;
        for (int n = 0; n < 3; n++) {
            abc[n] = create('A' + n);
            if (n <= killer || !(victims >> n & 1)) first[strlen(first)] = (char)('A' + n);
            if (!(victims >> n & 1)) second[strlen(second)] = (char)('A' + n);
        }
        action = kill_victims;
        assert_string_equal(run(i & 8 ? thud_objects_draw : thud_objects_update), first);
        assert_string_equal(run(thud_objects_update), second);
        assert_int_equal(objects.count, strlen(second));
    }
}

static void replace_self(ThudObject *self)
{
    const int name = THING(self)->name;
    thud_object_kill(&objects, self);
    assert_ptr_not_equal(create(name + 1), self);
    assert_int_equal(THING(self)->name, name);
}

static void a_new_object_waits_for_the_next_frame_and_never_takes_self(void **state)
{
    (void)state;
    start(3);
    create('a');
    create('m');
    action = replace_self;
    assert_string_equal(run(thud_objects_update), "am");
    assert_string_equal(run(thud_objects_update), "bn");
    create('x');
    assert_string_equal(run(thud_objects_update), "cox");
    assert_string_equal(run(thud_objects_update), "py");
}

static void k26_a_handle_never_reaches_a_successor(void **state)
{
    ThudHandle first, latest, empty = {0};

    (void)state;
    start(1);
    assert_null(thud_handle_get(&empty));
    ThudObject *object = create('a');
    thud_handle_set(&first, object);
    assert_ptr_equal(thud_handle_get(&first), object);
    for (int reuse = 1; reuse < 65536; reuse++) {
        thud_object_kill(&objects, object);
        thud_handle_set(&empty, object);
        assert_null(thud_handle_get(&first));
        thud_handle_set(&latest, create('b'));
        assert_null(thud_handle_get(&first));
        assert_null(thud_handle_get(&empty));
        assert_ptr_equal(thud_handle_get(&latest), object);
    }
}

static void init_thing(ThudObject *self)
{
    assert_int_equal(THING(self)->name, 0);
    assert_int_equal(self->body.box.x, 8);
    assert_int_equal(self->body.box.y, 23);
    assert_null(self->spawn);
    THING(self)->name = 'i';
    if (action) action(self);
}

static void init_and_gone_run_once_and_may_kill_or_create(void **state)
{
    (void)state;
    start(2);
    types[1] = (ThudType){.init = init_thing, .gone = note, .hitbox = {-2, 3, 4, 4}};
    ThudObject *object = thud_object_create(&objects, 1, 10, 20);
    action = replace_self;
    memset(trace, 0, sizeof trace);
    thud_object_kill(&objects, object);
    assert_string_equal(trace, "i");
    assert_int_equal(THING(objects.first)->name, 'j');

    assert_null(thud_object_create(&objects, 1, 10, 20));
    assert_int_equal(objects.count, 1);
    assert_non_null(create('z'));
}

static void act_at_random(ThudObject *self)
{
    THING(self)->updates++;
    for (int deeds = random_between(-3, 3); deeds > 0; deeds--) {
        ThudObject *other = thud_object_in_slot(&objects, (ThudU8)random_between(0, 7));
        if (random_between(0, 1))
            create('r');
        else if (other)
            thud_object_kill(&objects, other);
    }
}

static void k26_every_survivor_updates_exactly_once(void **state)
{
    (void)state;
    random_seed(26);
    start(8);
    action = act_at_random;
    for (int frame = 0; frame < 20000; frame++) {
        ThudHandle due[8];
        int due_count = 0, updated = 0, living = 0;
        while (objects.count < 3) create('r');
        for (ThudObject *object = objects.first; object; object = object->next) {
            THING(object)->updates = 0;
            thud_handle_set(&due[due_count++], object);
        }
        run(thud_objects_update);
        for (ThudObject *object = objects.first; object; object = object->next)
            living++, updated += THING(object)->updates;
        for (int i = 0; i < due_count; i++) {
            const Thing *thing = THING(thud_handle_get(&due[i]));
            if (thing) assert_int_equal(thing->updates, 1), updated--;
        }
        assert_int_equal(updated, 0);
        assert_int_equal(living, objects.count);
    }
}

static ThudObject *launch(ThudType type, int vx, int vy)
{
    start(1);
    type.hitbox = (ThudHitbox){0, 0, 8, 8};
    types[0] = type;
    ThudObject *object = thud_object_create(&objects, 0, 20, 0);
    object->body.vx = (ThudFix)vx;
    object->body.vy = (ThudFix)vy;
    return object;
}

static void frames(int count)
{
    while (count--) thud_objects_update(&objects);
}

static void falls_up_to_its_cap_and_lands(void **state)
{
    (void)state;
    ThudObject *object =
        launch((ThudType){.motion = THUD_MOTION_STOP, .gravity = 100, .max_fall = 450}, 0, 0);
    frames(4);
    assert_int_equal(object->body.vy, 400);
    frames(4);
    assert_int_equal(object->body.vy, 450);
    frames(20);
    assert_int_equal(object->body.box.y, 24);
    assert_int_equal(object->blocked, THUD_BOTTOM);
    assert_int_equal(object->body.vy, 0);

    object->motion = THUD_MOTION_FLY;
    frames(3);
    assert_int_equal(object->body.box.y, 27);
    assert_int_equal(object->blocked, 0);

    object = launch((ThudType){.motion = THUD_MOTION_FLY, .gravity = THUD_FIX(64)}, 0, 32767);
    frames(2);
    assert_int_equal(object->body.vy, THUD_FIX(63));
}

static void k05_friction_stops_both_ways_alike(void **state)
{
    (void)state;
    for (int sign = -1; sign <= 1; sign += 2) {
        ThudObject *object =
            launch((ThudType){.motion = THUD_MOTION_FLY, .friction = 30}, sign * 400, sign * 200);
        frames(13);
        assert_int_equal(object->body.vx, sign * 10);
        assert_int_equal(object->body.vy, 0);
        frames(1);
        assert_int_equal(object->body.vx, 0);
        assert_int_equal(object->body.box.x, 20 + sign * 9);
        assert_int_equal(object->body.box.y, sign * 2);

        object =
            launch((ThudType){.motion = THUD_MOTION_FLY, .gravity = 1, .friction = 30}, 0, -99);
        frames(9);
        assert_int_equal(object->body.vy, -90);
    }
}

static void bounce(ThudObject *self)
{
    thud_bounce(&self->body, self->blocked, THUD_FIX(1));
}

static void a_wall_stops_it_or_lets_it_bounce(void **state)
{
    (void)state;
    ThudObject *object = launch((ThudType){.motion = THUD_MOTION_STOP}, THUD_FIX(30), 256);
    frames(1);
    assert_int_equal(object->blocked, THUD_RIGHT);
    assert_int_equal(object->body.vx, 0);
    assert_int_equal(object->body.vy, 256);

    object = launch((ThudType){.update = bounce, .motion = THUD_MOTION_BOUNCE}, THUD_FIX(30), 0);
    frames(2);
    assert_int_equal(object->body.box.x, 10);
}

static void k18_objects_ride_whichever_was_created_first(void **state)
{
    ThudSolids solids;

    (void)state;
    for (int lift_first = 0; lift_first < 2; lift_first++) {
        start(2);
        types[1] =
            (ThudType){.hitbox = {0, 0, 16, 4}, .motion = THUD_MOTION_FLY, .role = THUD_ROLE_LIFT};
        types[2] = (ThudType){.hitbox = {0, 0, 4, 4},
                              .motion = THUD_MOTION_STOP,
                              .role = THUD_ROLE_RIDER,
                              .gravity = 40};
        thud_objects_use_solids(&objects, &solids);
        ThudObject *lift = lift_first ? thud_object_create(&objects, 1, 0, 4) : NULL;
        ThudObject *rider = thud_object_create(&objects, 2, 2, 0);
        if (!lift) lift = thud_object_create(&objects, 1, 0, 4);
        lift->body.vx = 300;
        lift->body.vy = 500;
        for (int frame = 0; frame < 10; frame++) {
            frames(1);
            assert_int_equal(rider->blocked, THUD_BOTTOM);
            assert_int_equal(rider->body.box.x, lift->body.box.x + 2);
            assert_int_equal(rider->body.box.y, lift->body.box.y - 4);
        }
        thud_object_kill(&objects, lift);
        frames(1);
        assert_int_equal(rider->blocked, 0);
    }
}
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holds_80_objects_of_64_types_with_null_callbacks),
        cmocka_unit_test(k26_the_last_slot_is_usable_and_one_more_damages_nothing),
        cmocka_unit_test(k26_any_callback_may_kill_any_objects),
        cmocka_unit_test(a_new_object_waits_for_the_next_frame_and_never_takes_self),
        cmocka_unit_test(k26_a_handle_never_reaches_a_successor),
        cmocka_unit_test(init_and_gone_run_once_and_may_kill_or_create),
        cmocka_unit_test(k26_every_survivor_updates_exactly_once),
        cmocka_unit_test(falls_up_to_its_cap_and_lands),
        cmocka_unit_test(k05_friction_stops_both_ways_alike),
        cmocka_unit_test(a_wall_stops_it_or_lets_it_bounce),
        cmocka_unit_test(k18_objects_ride_whichever_was_created_first),
    };
    return cmocka_run_group_tests_name("objects", tests, NULL, NULL);
}
