/* Begins and ends, triggers and swept members. */
#include <stdio.h>
#include <string.h>

#include "support/crowd.h"
#include "support/exact_sweep.h"

enum { IDS = 16, ROOM = IDS * IDS, MOVER = 0, TRIGGER = 1 };
enum { CHANGES = THUD_CONTACT_BEGAN | THUD_CONTACT_ENDED };

static ThudContacts contacts;
static ThudContact contact_list[ROOM];

static Crowd *start(Crowd *crowd, int room)
{
    thud_contacts_init(&contacts, contact_list + ROOM - room, (ThudU16)room);
    return crowd;
}

static void update(Crowd *crowd)
{
    thud_pairs_find(&crowd->pairs);
    thud_pairs_find_areas(&crowd->pairs);
    thud_pairs_find_swept(&crowd->pairs);
    thud_contacts_update(&contacts, &crowd->pairs);
}

/* Runs a frame, and tells it as "-0:1 +0:2 ": mover 0 left 1, then entered 2. */
static const char *events(Crowd *crowd)
{
    static char text[256];
    size_t length = 0;
    ThudU16 cursor = 0;
    ThudContact contact;

    update(crowd);
    text[0] = '\0';
    while (thud_contacts_next(&contacts, &crowd->pairs, &cursor, CHANGES, THUD_GROUP(MOVER),
                              THUD_GROUP(TRIGGER), &contact))
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%c%d:%d ",
                             contact.phase == THUD_CONTACT_BEGAN ? '+' : '-', contact.a, contact.b);
    return text;
}

/* A box that is `along` pixels down one of the four directions. */
static ThudBox facing(int way, int along, int length)
{
    const int start = way & 1 ? -along - length : along;

    return way & 2 ? (ThudBox){0, start, 8, length} : (ThudBox){start, 0, length, 8};
}

static void add_trigger(Crowd *crowd, int id, ThudBox box, bool as_area)
{
    if (as_area)
        crowd_add_area(crowd, id, (ThudRect){box.x, box.y, box.w, box.h}, TRIGGER);
    else
        crowd_add(crowd, id, box, TRIGGER);
}

static void k23_stepping_into_a_neighbour_leaves_then_enters(void **state)
{
    (void)state;
    for (int variant = 0; variant < 16; variant++) {
        Crowd *crowd = start(crowd_new(IDS, ROOM), ROOM);
        ThudTrail trail;

        add_trigger(crowd, 2, facing(variant, 0, 8), variant & 4);
        add_trigger(crowd, 1, facing(variant, 8, 8), variant & 4);
        crowd_add(crowd, 5, facing(variant, 0, 8), MOVER);
        if (variant & 8) thud_pairs_add_trail(&crowd->pairs, 5, &trail);
        assert_string_equal(events(crowd), "+5:2 ");
        assert_string_equal(events(crowd), "");
        crowd->members[5].box = facing(variant, 8, 8);
        assert_string_equal(events(crowd), "-5:2 +5:1 ");
        assert_string_equal(events(crowd), "");
        crowd_free(crowd);
    }
}

static void k23_overlapping_triggers_each_fire_once(void **state)
{
    (void)state;
    for (int variant = 0; variant < 8; variant++) {
        Crowd *crowd = start(crowd_new(IDS, ROOM), ROOM);

        add_trigger(crowd, 1, facing(variant, 10, 20), variant & 4);
        add_trigger(crowd, 2, facing(variant, 20, 20), variant & 4);
        crowd_add(crowd, 0, facing(variant, 0, 4), MOVER);
        for (int at = 0; at < 50; at++) {
            crowd->members[0].box = facing(variant, at, 4);
            assert_string_equal(events(crowd), at == 7    ? "+0:1 "
                                               : at == 17 ? "+0:2 "
                                               : at == 30 ? "-0:1 "
                                               : at == 40 ? "-0:2 "
                                                          : "");
        }
        crowd_free(crowd);
    }
}

static void cross_thin_trigger(int variant, int speed, int place)
{
    Crowd *crowd = start(crowd_new(IDS, ROOM), ROOM);
    int enters = 0, leaves = 0;
    ThudTrail trail;

    add_trigger(crowd, 1, facing(variant, place, 1), variant & 4);
    crowd_add(crowd, 0, facing(variant, 0, 1), MOVER);
    thud_pairs_add_trail(&crowd->pairs, 0, &trail);
    for (int at = 0; at <= place * 256 + 3 * speed; at += speed) {
        crowd->members[0].box = facing(variant, at / 256, 1);
        update(crowd);
        enters += thud_contacts_phase(&contacts, 0, 1) == THUD_CONTACT_BEGAN;
        leaves += thud_contacts_phase(&contacts, 1, 0) == THUD_CONTACT_ENDED;
    }
    assert_int_equal(enters, 1);
    assert_int_equal(leaves, 1);
    crowd_free(crowd);
}

static void k23_a_thin_trigger_fires_at_any_speed(void **state)
{
    (void)state;
    for (int variant = 0; variant < 8; variant++)
        for (int place = 120; place < 140; place++) {
            cross_thin_trigger(variant, THUD_FIX(1.9), place);
            cross_thin_trigger(variant, THUD_FIX_MAX, place);
        }
}

static void k23_being_in_a_trigger_hides_no_other_contact(void **state)
{
    Crowd *crowd = start(crowd_new(IDS, ROOM), ROOM);
    ThudBody hero;

    (void)state;
    thud_body_init(&hero, 500, 500, 8, 8);
    thud_pairs_add(&crowd->pairs, 0, &hero.box, THUD_GROUP(MOVER));
    crowd_add_area(crowd, 1, (ThudRect){0, 0, 2000, 2000}, TRIGGER);
    crowd_add(crowd, 2, (ThudBox){500, 480, 8, 8}, TRIGGER);
    assert_string_equal(events(crowd), "+0:1 ");
    thud_body_place(&hero, 500, 485);
    assert_string_equal(events(crowd), "+0:2 ");
    assert_int_equal(thud_contacts_phase(&contacts, 0, 1), THUD_CONTACT_HELD);
    crowd_free(crowd);
}

enum { HEROES, ATTACKS, ENEMIES };
enum { HERO, WEAPON, BAT, RAT };

/* A hero, a weapon and two enemies, all overlapping. */
static Crowd *brawl(void)
{
    static const ThudGroups table[THUD_GROUP_COUNT] = {
        [ATTACKS] = THUD_GROUP(ENEMIES), [ENEMIES] = THUD_GROUP(ENEMIES)};
    Crowd *crowd = start(crowd_new(IDS, ROOM), ROOM);

    thud_pairs_set_table(&crowd->pairs, table);
    crowd_add(crowd, HERO, (ThudBox){0, 0, 16, 16}, HEROES);
    crowd_add(crowd, WEAPON, (ThudBox){8, 4, 12, 4}, ATTACKS);
    crowd_add(crowd, BAT, (ThudBox){14, 0, 8, 8}, ENEMIES);
    crowd_add(crowd, RAT, (ThudBox){16, 4, 8, 8}, ENEMIES);
    return crowd;
}

static int count_wounds(Crowd *crowd, bool weapon_is_spent, int wounds[IDS])
{
    int total = 0;

    for (int frame = 0; frame < 10; frame++) {
        ThudU16 cursor = 0;
        ThudContact hit;

        update(crowd);
        while (thud_contacts_next(&contacts, &crowd->pairs, &cursor, THUD_CONTACT_BEGAN,
                                  THUD_GROUP(ATTACKS), THUD_ALL_GROUPS, &hit)) {
            assert_int_equal(hit.a, WEAPON);
            wounds[hit.b]++;
            total++;
            if (weapon_is_spent) crowd_remove(crowd, WEAPON);
        }
    }
    return total;
}

static void k25_a_sword_hurts_each_enemy_once_a_swing(void **state)
{
    Crowd *crowd = brawl();
    int wounds[IDS] = {0};

    (void)state;
    assert_int_equal(count_wounds(crowd, false, wounds), 2);
    assert_true(wounds[BAT] == 1 && wounds[RAT] == 1);
    crowd->members[WEAPON].box.w = 0;
    assert_int_equal(count_wounds(crowd, false, wounds), 0);
    crowd->members[WEAPON].box.w = 12;
    assert_int_equal(count_wounds(crowd, false, wounds), 2);
    crowd_free(crowd);
}

static void k25_a_shot_ignores_its_owner_and_hurts_one_enemy(void **state)
{
    Crowd *crowd = brawl();
    int wounds[IDS] = {0};

    (void)state;
    assert_int_equal(count_wounds(crowd, true, wounds), 1);
    assert_int_equal(wounds[HERO], 0);
    crowd_free(crowd);
}

static void k25_enemies_can_meet_each_other(void **state)
{
    Crowd *crowd = brawl();

    (void)state;
    update(crowd);
    assert_true(thud_pairs_hit(&crowd->pairs, RAT, BAT));
    assert_int_equal(thud_pairs_hit_by(&crowd->pairs, BAT),
                     THUD_GROUP(ATTACKS) | THUD_GROUP(ENEMIES));
    assert_int_equal(thud_pairs_hit_by(&crowd->pairs, HERO), 0);
    crowd_free(crowd);
}

static void a_teleport_sweeps_nothing_once_the_trail_is_restarted(void **state)
{
    Crowd *crowd = start(crowd_new(IDS, ROOM), ROOM);
    ThudTrail trail;

    (void)state;
    crowd_add(crowd, 0, facing(0, 0, 4), MOVER);
    crowd_add(crowd, 1, facing(0, 50, 4), TRIGGER);
    thud_pairs_add_trail(&crowd->pairs, 0, &trail);
    crowd->members[0].box.x = 100;
    thud_pairs_add_trail(&crowd->pairs, 0, &trail);
    assert_string_equal(events(crowd), "");
    crowd->members[0].box.x = 0;
    assert_string_equal(events(crowd), "+0:1 ");
    crowd->members[0].box.x = 100;
    assert_string_equal(events(crowd), "-0:1 +0:1 ");
    thud_pairs_remove_trail(&crowd->pairs, 0);
    crowd->members[0].box.x = 0;
    assert_string_equal(events(crowd), "-0:1 ");
    crowd_free(crowd);
}

/* What the game has been told of each pair: the lives that are in contact, or 0. */
typedef int Told[IDS][IDS];

static int lives(const Crowd *crowd, int a, int b)
{
    return crowd->members[a].life * 10000 + crowd->members[b].life;
}

static void check_phases(const Crowd *crowd, Told told, bool has_room)
{
    bool begun = false;

    for (int i = 0; i < contacts.count; i++) {
        begun |= contacts.list[i].phase == THUD_CONTACT_BEGAN;
        assert_true(!begun || contacts.list[i].phase == THUD_CONTACT_BEGAN);
    }
    for (int a = 0; a < IDS; a++)
        for (int b = a + 1; b < IDS; b++) {
            const int now = crowd_should_pair(crowd, a, b) ? lives(crowd, a, b) : 0;
            const int phase = thud_contacts_phase(&contacts, b, a);
            int expected = told[a][b] ? THUD_CONTACT_ENDED : 0;

            if (now && now == told[a][b])
                expected = THUD_CONTACT_HELD;
            else if (now && (has_room || (phase & THUD_CONTACT_BEGAN)))
                expected |= THUD_CONTACT_BEGAN;
            assert_int_equal(phase, expected);
            told[a][b] = expected & ~THUD_CONTACT_ENDED ? now : 0;
        }
}

static void each_contact_begins_and_ends_once_even_when_room_runs_out(void **state)
{
    int full_frames = 0;

    (void)state;
    random_seed(1);
    for (int run = 0; run < 150; run++) {
        Crowd *crowd =
            start(crowd_random(IDS, run % 3 == 1 ? 6 : ROOM, true), run % 3 == 2 ? 6 : ROOM);
        Told told = {{0}};

        for (int frame = 0; frame < 60; frame++) {
            update(crowd);
            check_phases(crowd, told, !crowd->pairs.full && !contacts.full);
            assert_true(run % 3 == 2 || !contacts.full);
            full_frames += contacts.full;
            crowd_step(crowd);
        }
        crowd_free(crowd);
    }
    assert_true(full_frames > 100);
}

static ThudRect start_of(const Member *member, const ThudBox *from)
{
    if (member->is_area) return member->rect;
    return (ThudRect){from->x, from->y, member->box.w, member->box.h};
}

static bool paths_cross(const Crowd *crowd, const ThudBox from[IDS], int a, int b)
{
    const Member *m = &crowd->members[a], *n = &crowd->members[b];
    const ThudRect r = start_of(m, &from[a]), s = start_of(n, &from[b]);

    if (!m->present || !n->present || (m->is_area && n->is_area) || !crowd_groups_meet(crowd, a, b))
        return false;
    return exact_sweep((ExactAxis){r.x, r.w, s.x, s.w, m->box.x - from[a].x - n->box.x + from[b].x},
                       (ExactAxis){r.y, r.h, s.y, s.h, m->box.y - from[a].y - n->box.y + from[b].y})
        .hit;
}

static void swept_pairs_are_those_whose_paths_cross(void **state)
{
    static PairSet listed;
    int crossings = 0;

    (void)state;
    random_seed(2);
    for (int run = 0; run < 1500; run++) {
        Crowd *crowd = start(crowd_random(IDS, ROOM, true), ROOM);
        const int reach = run & 1 ? 60 : 16383;
        ThudTrail trails[IDS];
        ThudBox from[IDS];

        for (int id = 0; id < IDS; id += 2)
            if (!crowd->members[id].is_area) thud_pairs_add_trail(&crowd->pairs, id, &trails[id]);
        for (int frame = 0; frame < 3; frame++) {
            crowd_remove(crowd, random_between(0, IDS - 1));
            for (int id = 0; id < IDS; id++) {
                ThudBox *box = &crowd->members[id].box;

                from[id] = *box;
                if (crowd->members[id].is_area || random_between(0, 3) == 0) continue;
                box->x = fit_in_world(box->x + random_between(-reach, reach), box->w);
                box->y = fit_in_world(box->y + random_between(-20, 20), box->h);
                if (id & 1) from[id] = *box;
            }
            update(crowd);
            crowd_listed(crowd, listed);
            for (int a = 0; a < IDS; a++)
                for (int b = a + 1; b < IDS; b++) {
                    assert_int_equal(listed[a][b], paths_cross(crowd, from, a, b));
                    crossings += listed[a][b] && !crowd_should_pair(crowd, a, b);
                }
        }
        crowd_free(crowd);
    }
    assert_true(crossings > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k23_stepping_into_a_neighbour_leaves_then_enters),
        cmocka_unit_test(k23_overlapping_triggers_each_fire_once),
        cmocka_unit_test(k23_a_thin_trigger_fires_at_any_speed),
        cmocka_unit_test(k23_being_in_a_trigger_hides_no_other_contact),
        cmocka_unit_test(k25_a_sword_hurts_each_enemy_once_a_swing),
        cmocka_unit_test(k25_a_shot_ignores_its_owner_and_hurts_one_enemy),
        cmocka_unit_test(k25_enemies_can_meet_each_other),
        cmocka_unit_test(a_teleport_sweeps_nothing_once_the_trail_is_restarted),
        cmocka_unit_test(each_contact_begins_and_ends_once_even_when_room_runs_out),
        cmocka_unit_test(swept_pairs_are_those_whose_paths_cross),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
