/* A platformer hero on a text map, for tests that run mirrored too. */
#ifndef TESTS_HERO_H
#define TESTS_HERO_H

#include "support/facing.h"
#include "support/unit.h"

#define L THUD_BUTTON_LEFT
#define R THUD_BUTTON_RIGHT
#define U THUD_BUTTON_UP
#define D THUD_BUTTON_DOWN
#define J THUD_BUTTON_JUMP
#define X facing_x(&body.box)
#define Y facing_y(&body.box)
#define BOTH_WAYS for (int way = 0; way < 2; way++)

static TextMap text;
static ThudBody body;
static ThudPlatformerSettings settings;
static ThudPlatformer hero;

/* Returns every event of those frames. */
static inline int hold(int buttons, int frames)
{
    int events = 0;
    while (frames--) {
        events |= thud_platformer_update(&hero, (ThudButtons)facing_sides(buttons));
        assert_false(thud_embedded(&body, &text.map));
    }
    return events;
}

/* Returns how many frames it took to reach the state. */
static inline int hold_until(int buttons, int state)
{
    int frames = 0;
    do {
        hold(buttons, 1);
        assert_true(++frames < 500);
    } while (hero.state != state);
    return frames;
}

/* With the default settings and an open top, after one idle frame. */
static inline void start(const char *rows, int way, int x, int y, int w, int h)
{
    facing_open(&text, rows, way);
    text.level.open_edges = THUD_TOP;
    text_map_reopen(&text);
    facing_body(&body, x, y, w, h);
    thud_platformer_defaults(&settings);
    thud_platformer_init(&hero, &settings, &body, &text.map);
    hold(0, 1);
}

#endif
