/* Flipped and rotated hitboxes, and pixel masks. */
#include <math.h>
#include <stdlib.h>

#include "support/random_shapes.h"

static void k22_a_mirrored_hitbox_reaches_as_far(void **state)
{
    const ThudHitbox sword = {10, 1, 4, 3};
    ThudBox box;

    (void)state;
    thud_hitbox_place(&box, &sword, 100, 50, 0, 16, 16);
    assert_memory_equal(&box, (&(ThudBox){110, 51, 4, 3}), sizeof box);
    thud_hitbox_place(&box, &sword, 100, 50, THUD_FLIP_X, 16, 16);
    assert_memory_equal(&box, (&(ThudBox){102, 51, 4, 3}), sizeof box);
    thud_hitbox_place(&box, &sword, 100, 50, THUD_FLIP_Y, 16, 16);
    assert_memory_equal(&box, (&(ThudBox){110, 62, 4, 3}), sizeof box);
    thud_hitbox_place(&box, &sword, 100, 50, THUD_FLIP_X | THUD_FLIP_Y, 0, 0);
    assert_memory_equal(&box, (&(ThudBox){86, 46, 4, 3}), sizeof box);
}

/* The body is off centre in its sprite, so it is the sprite that shifts on turning. */
static void k22_turning_beside_a_wall_moves_the_sprite_and_not_the_body(void **state)
{
    const ThudHitbox trunk = {2, 0, 8, 16}, weak_spot = {4, 0, 4, 4}, sword = {10, 6, 6, 2};
    const ThudBox wall = {40, 0, 8, 16};
    ThudBody body;

    (void)state;
    thud_body_init(&body, 32, 0, trunk.w, trunk.h);
    for (ThudFlips flips = 0; flips <= THUD_FLIP_X; flips++) {
        ThudBox offset, placed, head, blade;

        thud_hitbox_place(&offset, &trunk, 0, 0, flips, 16, 16);
        const ThudS16 x = (ThudS16)(body.box.x - offset.x);

        thud_hitbox_place(&placed, &trunk, x, 0, flips, 16, 16);
        thud_hitbox_place(&head, &weak_spot, x, 0, flips, 16, 16);
        thud_hitbox_place(&blade, &sword, x, 0, flips, 16, 16);
        assert_memory_equal(&placed, &body.box, sizeof placed);
        assert_false(thud_box_overlap(&placed, &wall));
        assert_int_equal(head.x, 34);
        assert_int_equal(thud_box_overlap(&blade, &wall), !flips);
    }
}

static ThudHitbox random_hitbox(int reach)
{
    ThudHitbox hitbox;

    hitbox.x = (ThudS8)random_between(-reach - 1, reach);
    hitbox.y = (ThudS8)random_between(-reach - 1, reach);
    hitbox.w = (ThudU8)random_size();
    hitbox.h = (ThudU8)random_size();
    return hitbox;
}

static void a_placed_hitbox_holds_the_mirrored_pixels(void **state)
{
    (void)state;
    random_seed(1);
    for (int i = 0; i < 20000; i++) {
        const ThudHitbox hitbox = random_hitbox(127);
        const ThudBox sprite = random_box_near(0, 0, 30000);
        const ThudFlips flips = i & 3;
        ThudBox box;

        thud_hitbox_place(&box, &hitbox, sprite.x, sprite.y, flips, sprite.w, sprite.h);
        for (int j = 0; j < 8; j++) {
            const int x = hitbox.x + random_between(-1, hitbox.w);
            const int y = hitbox.y + random_between(-1, hitbox.h);

            assert_int_equal(
                thud_box_contains(&box, sprite.x + (flips & THUD_FLIP_X ? sprite.w - 1 - x : x),
                                  sprite.y + (flips & THUD_FLIP_Y ? sprite.h - 1 - y : y)),
                spans_share_a_pixel(hitbox.x, hitbox.w, x, 1) &&
                    spans_share_a_pixel(hitbox.y, hitbox.h, y, 1));
        }
    }
}

static void the_cover_just_holds_every_rotation(void **state)
{
    int refused = 0;

    (void)state;
    random_seed(2);
    for (int i = 0; i < 20000; i++) {
        const ThudHitbox hitbox = random_hitbox(i & 1 ? 127 : 20),
                         pivot = random_hitbox(i & 2 ? 127 : 20);
        ThudHitbox cover = {1, 2, 3, 4}, expected = cover;
        double farthest = 0;

        for (int corner = 0; corner < 4 && hitbox.w && hitbox.h; corner++)
            farthest = fmax(farthest, hypot(hitbox.x + (corner & 1) * hitbox.w - pivot.x,
                                            hitbox.y + (corner >> 1) * hitbox.h - pivot.y));
        const int radius = (int)ceil(farthest - 1e-9);
        const bool fits = radius <= 127 && pivot.x - radius >= -128 && pivot.y - radius >= -128;

        if (fits)
            expected = (ThudHitbox){pivot.x - radius, pivot.y - radius, 2 * radius, 2 * radius};
        assert_int_equal(thud_hitbox_cover_rotations(&cover, &hitbox, pivot.x, pivot.y), fits);
        assert_memory_equal(&cover, &expected, sizeof cover);
        refused += !fits;
    }
    assert_in_range(refused, 1000, 19000);
}

typedef struct Sprite {
    ThudBox box;
    ThudU8 *mask;
    ThudFlips flips;
} Sprite;

/* The mask is allocated at its exact size, so that reading past it is caught. */
static Sprite random_sprite(int x, int y)
{
    Sprite sprite = {random_box_near(x, y, 8), NULL, 0};
    const int bytes = (sprite.box.w + 7) / 8 * sprite.box.h;

    sprite.flips = (ThudFlips)random_between(0, 3);
    if (bytes == 0 || random_between(0, 7) == 0) return sprite;
    sprite.mask = malloc((size_t)bytes);
    assert_non_null(sprite.mask);
    for (int i = 0; i < bytes; i++) {
        const int bits = random_between(0, 255);

        sprite.mask[i] = (ThudU8)(bits & random_between(0, 255));
    }
    return sprite;
}

static bool is_set(const Sprite *sprite, int x, int y)
{
    x -= sprite->box.x;
    y -= sprite->box.y;
    if (x < 0 || y < 0 || x >= sprite->box.w || y >= sprite->box.h) return false;
    if (sprite->flips & THUD_FLIP_X) x = sprite->box.w - 1 - x;
    if (sprite->flips & THUD_FLIP_Y) y = sprite->box.h - 1 - y;
    return !sprite->mask || sprite->mask[y * ((sprite->box.w + 7) / 8) + x / 8] & 128 >> x % 8;
}

static void clear_pixel(Sprite *sprite, int x, int y)
{
    x -= sprite->box.x;
    y -= sprite->box.y;
    if (sprite->flips & THUD_FLIP_X) x = sprite->box.w - 1 - x;
    if (sprite->flips & THUD_FLIP_Y) y = sprite->box.h - 1 - y;
    sprite->mask[y * ((sprite->box.w + 7) / 8) + x / 8] &= (ThudU8) ~(128 >> x % 8);
}

/* Erases shared pixels so that only about one is left, where a slip of one bit shows. */
static int thin_out(Sprite *a, const Sprite *b)
{
    int shared = 0;

    for (int y = a->box.y; y < a->box.y + a->box.h; y++)
        for (int x = a->box.x; x < a->box.x + a->box.w; x++) {
            if (!is_set(a, x, y) || !is_set(b, x, y)) continue;
            if (a->mask && (shared > 0 || random_between(0, 7)))
                clear_pixel(a, x, y);
            else
                shared++;
        }
    return shared;
}

static void masks_overlap_where_a_pixel_is_set_in_both(void **state)
{
    int hits = 0;

    (void)state;
    random_seed(3);
    for (int i = 0; i < 10000; i++) {
        const int x = random_place(), y = random_place();
        Sprite a = random_sprite(x, y), b = random_sprite(x, y);
        const bool hit = thin_out(&a, &b) > 0;

        assert_int_equal(thud_mask_overlap(&a.box, a.mask, a.flips, &b.box, b.mask, b.flips), hit);
        assert_int_equal(thud_mask_overlap(&b.box, b.mask, b.flips, &a.box, a.mask, a.flips), hit);
        hits += hit;
        free(a.mask);
        free(b.mask);
    }
    assert_in_range(hits, 1000, 9000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k22_a_mirrored_hitbox_reaches_as_far),
        cmocka_unit_test(k22_turning_beside_a_wall_moves_the_sprite_and_not_the_body),
        cmocka_unit_test(a_placed_hitbox_holds_the_mirrored_pixels),
        cmocka_unit_test(the_cover_just_holds_every_rotation),
        cmocka_unit_test(masks_overlap_where_a_pixel_is_set_in_both),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
