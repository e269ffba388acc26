/* The sandbox's hero: a copy goes on as the original would, wherever it is kept. */
#include <string.h>

#include "support/text_map.h"
#include "support/unit.h"

#define HERO_LINKS HERO_EVERYTHING
#include "../../demo/sandbox/hero.c"

static void a_copy_plays_on_after_its_original_is_gone(void **state)
{
    static const char rows[] = "............|......H.....|..==..H.....|......H..~~~|"
                               "..../#H..~~~|II>>###%%~~~|############";
    static TextMap text;
    static HeroRules rules;
    static Hero original, copies[2];

    (void)state;
    text_map_open(&text, rows);
    random_seed(18);
    for (int controller = HERO_PLATFORMER; controller <= HERO_GRID; controller <<= 1) {
        int moved = 0;

        hero_rules_init(&rules, &text.map, (ThudU8)controller);
        memset(&rules.settings.on, 1, sizeof rules.settings.on);
        hero_change(&original, &rules, HERO_BOX, 7, 12);
        hero_change(&original, &rules, HERO_START, 4, 4);
        hero_copy(&copies[0], &original);
        for (int frame = 0, buttons = 0; frame < 5000; frame++) {
            Hero *from = &copies[frame & 1], *to = &copies[~frame & 1];
            const int x = original.body.box.x;

            if (!random_between(0, 9)) buttons = random_between(0, 140);
            hero_copy(to, from);
            memset(from, 0xA5, sizeof *from);
            hero_step(to, (ThudU8)buttons);
            hero_step(&original, (ThudU8)buttons);
            assert_memory_equal(&to->body.box, &original.body.box, sizeof(ThudBox));
            assert_int_equal(hero_facing(to), hero_facing(&original));
            moved += original.body.box.x != x;
        }
        assert_true(moved > 500);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_plays_on_after_its_original_is_gone),
    };
    return cmocka_run_group_tests_name("sandbox", tests, NULL, NULL);
}
