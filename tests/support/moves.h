/* support/hero.h's hero with moves, alone or among solids. */
#ifndef TESTS_MOVES_H
#define TESTS_MOVES_H

#include <stdbool.h>

#include "support/hero.h"

#define RUN THUD_BUTTON_RUN
#define DASH THUD_BUTTON_DASH
#define VX (facing_sides(THUD_RIGHT) == THUD_RIGHT ? body.vx : -body.vx)

static ThudMoves moves;
static ThudSolids solids;
static ThudBody lift_body;
static ThudActor lift, rider;
static bool has_lift, lift_first;

/* As start(), with no move on yet. */
static inline void start_moves(const char *rows, int way, int x, int y, int w, int h)
{
    start(rows, way, x, y, w, h);
    thud_moves_init(&moves, &hero);
    has_lift = false;
}

/* Returns every event of those frames. */
static inline int play(int buttons, int frames)
{
    int events = 0;
    while (frames--) {
        if (has_lift && lift_first) thud_actor_move(&lift);
        events |= thud_moves_update(&moves, (ThudButtons)facing_sides(buttons));
        if (has_lift && !lift_first) thud_actor_move(&lift);
        assert_false(thud_embedded(&body, &text.map));
    }
    return events;
}

/* Returns how many frames it took to reach the state. */
static inline int play_until(int buttons, int state)
{
    int frames = 0;
    do {
        play(buttons, 1);
        assert_true(++frames < 500);
    } while (hero.state != state);
    return frames;
}

/* Puts the hero back at x, y among solids with one lift, which is at rest. */
static inline void add_lift(int x, int y, ThudRole role, int lift_x, int lift_y, int lift_w)
{
    thud_solids_init(&solids, &text.map);
    facing_body(&lift_body, lift_x, lift_y, lift_w, 4);
    thud_actor_add(&lift, &solids, &lift_body, role);
    facing_body(&body, x, y, body.box.w, body.box.h);
    thud_actor_add(&rider, &solids, &body, THUD_ROLE_RIDER);
    thud_platformer_init_actor(&hero, &settings, &rider);
    has_lift = true;
    play(0, 1);
}

#endif
