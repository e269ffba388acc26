/* 100,000 frames of random play, checked after each. */
#include <stdbool.h>
#include <stdlib.h>

#include "support/soak.h"
#include "support/unit.h"

#define FRAMES 100000

static bool stops(const ThudObject *solid, const ThudObject *body)
{
    return (solid->actor.role & THUD_SOLID) == THUD_SOLID && !(body->actor.role & THUD_DRIVEN);
}

static bool by_a_slope(const ThudBox *box)
{
    const ThudBox around = {(ThudS16)(box->x - 5), (ThudS16)(box->y - 5), (ThudU8)(box->w + 10),
                            (ThudU8)(box->h + 10)};
    ThudCells cells;

    for (thud_cells_begin(&cells, &soak_map, &around); thud_cells_next(&cells, &soak_map);)
        if (THUD_TRAIT_SLOPE(thud_cell_trait(&soak_map, cells.cell.col, cells.cell.row)))
            return true;
    return false;
}

/* A corner may enter a lift that lies in a hill, as it does the rest of the hill. */
static bool entered_as_a_hill(const ThudObject *body, const ThudObject *solid, int frame)
{
    static int until[SOAK_CAPACITY][SOAK_CAPACITY];

    if (until[body->slot][solid->slot] < frame && !by_a_slope(&body->body.box)) return false;
    until[body->slot][solid->slot] = frame + 1;
    return true;
}

/* A body is never in the map, and is in another solid only if a driven one has crushed it. */
static void assert_in_the_open(const ThudObject *object, int frame)
{
    if (object->actor.role & THUD_DRIVEN) return;
    if (thud_embedded(&object->body, &soak_map))
        fail_msg("frame %d: type %d is in the map at %d,%d", frame, object->type,
                 object->body.box.x, object->body.box.y);
    for (const ThudObject *other = soak_objects.first; other; other = other->next) {
        if (other == object || !stops(other, object)) continue;
        if (!thud_box_overlap(&object->body.box, &other->body.box)) continue;
        if ((other->actor.role & THUD_DRIVEN) && entered_as_a_hill(object, other, frame)) continue;
        if (!object->actor.crushed || !(other->actor.role & THUD_DRIVEN))
            fail_msg("frame %d: type %d at %d,%d is in type %d at %d,%d", frame, object->type,
                     object->body.box.x, object->body.box.y, other->type, other->body.box.x,
                     other->body.box.y);
    }
}

static void assert_no_slot_is_lost(void)
{
    int living = 0, vacant = 0, actors = 0;

    for (const ThudObject *object = soak_objects.first; object; object = object->next) living++;
    for (const ThudObject *slot = soak_objects.vacant; slot; slot = slot->next_vacant) {
        assert_int_equal(slot->flags, 0);
        vacant++;
    }
    for (const ThudActor *actor = soak_solids.first; actor; actor = actor->next) actors++;
    assert_int_equal(living, soak_objects.count);
    assert_int_equal(living, (ThudU16)(soak_births - soak_deaths));
    assert_int_equal(living, actors);
    assert_int_equal(living + vacant, SOAK_CAPACITY);
}

/* SOAK_SEED in the environment plays another run. */
static void nothing_ends_in_a_solid_unreported_and_no_slot_leaks(void **state)
{
    const char *seed = getenv("SOAK_SEED");
    int states[4] = {0}, doing[8] = {0}, events[8] = {0}, riding = 0, on_slopes = 0, full = 0;

    (void)state;
    soak_begin((ThudU16)(seed ? strtoul(seed, NULL, 10) : 1));
    for (int frame = 0; frame < FRAMES; frame++) {
        soak_frame();
        assert_no_slot_is_lost();
        for (const ThudObject *object = soak_objects.first; object; object = object->next) {
            assert_in_the_open(object, frame);
            riding += thud_actor_touching(&object->actor, THUD_BOTTOM) != NULL;
        }
        on_slopes += thud_ground_slope(&soak_objects.first->body, &soak_map) != 0;
        states[soak_hero.state]++;
        for (int bit = 0; bit < 8; bit++) {
            doing[bit] += soak_moves.doing >> bit & 1;
            events[bit] += soak_events >> bit & 1;
        }
        full += soak_objects.count == SOAK_CAPACITY;
    }

    /* The run must have been eventful. */
    for (int i = 0; i < 4; i++) assert_true(states[i] > 100);
    for (int bit = 2; bit < 7; bit++) assert_true(doing[bit] > 100);
    for (int bit = 0; bit < 8; bit++) assert_true(events[bit] > 5);
    assert_true(riding > 10000 && on_slopes > 1000 && full > 100);
    assert_true(soak_births > 10000 && soak_crushes > 100 && soak_doors > 100);
}
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_ends_in_a_solid_unreported_and_no_slot_leaks),
    };
    return cmocka_run_group_tests_name("soak", tests, NULL, NULL);
}
