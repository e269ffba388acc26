/* One frame of a top-down controller with its move, on its default settings and random buttons.
 * With MOVES it also has the dash and surfaces, and with GRID it is the grid-step controller. */
#include "checksum.h"
#include "random.h"
#include "subject.h"
#include "thud/thud.h"

#define HEROES 8
#define FRAMES 256

#define L THUD_BUTTON_LEFT
#define R THUD_BUTTON_RIGHT
#define U THUD_BUTTON_UP
#define D THUD_BUTTON_DOWN

extern const ThudLevel level;

static const ThudButtons pad[16] = {L, L, R, R, U, U, D, D, L | U, L | D, R | U, R | D, R, D, 0, 0};
static const int16_t places[HEROES][2] = {{19, 21},  {147, 21},  {275, 21},  {403, 21},
                                          {19, 147}, {147, 147}, {275, 147}, {403, 147}};

static ThudMap map;
static ThudBody body;

#ifdef GRID
#define BLOCKS 3

static const ThudStepperSettings settings = THUD_STEPPER_DEFAULTS;
static ThudGrid grid;
static ThudStepper hero, blocks[BLOCKS];
static ThudBody block_bodies[BLOCKS];

#define UPDATE(buttons) thud_stepper_update(&hero, buttons)

static void begin(int16_t x, int16_t y)
{
    uint8_t i;

    x &= ~15;
    y &= ~15;
    thud_grid_init(&grid, &map, 16);
    thud_body_init(&body, (int16_t)(x + 2), (int16_t)(y + 2), MOVER_W, MOVER_H);
    thud_stepper_add(&hero, &grid, &body, THUD_ROLE_PUSHER, &settings);
    for (i = 0; i < BLOCKS; i++) {
        thud_body_init(&block_bodies[i], (int16_t)(x + 32 - 16 * i), (int16_t)(y + 16 * i), 16, 16);
        thud_stepper_add(&blocks[i], &grid, &block_bodies[i], THUD_ROLE_BLOCK, 0);
    }
}
#else
static const ThudTopdownSettings settings = THUD_TOPDOWN_DEFAULTS;
static ThudTopdown hero;

#ifdef MOVES
static const ThudDashSettings dash = THUD_DASH_DEFAULTS;
static const ThudSurface surfaces[] = {THUD_SURFACE_GRIP(THUD_KIND_WATER, 2, THUD_SURFACE_WHOLE),
                                       THUD_SURFACE_GRIP(THUD_KIND_DAMAGE, THUD_SURFACE_WHOLE, 8),
                                       THUD_SURFACE_BELT(THUD_KIND_COIN, 192, 0),
                                       THUD_SURFACES_END};
static ThudTopdownMoves moves;

#define UPDATE(buttons) thud_topdown_moves_update(&moves, buttons)
#else
#define UPDATE(buttons) thud_topdown_update(&hero, buttons)
#endif

static void begin(int16_t x, int16_t y)
{
    thud_body_init(&body, x, y, MOVER_W, MOVER_H);
    thud_topdown_init(&hero, &settings, &body, &map);
#ifdef MOVES
    thud_topdown_moves_init(&moves, &hero);
    thud_topdown_moves_use_dash(&moves, &dash);
    thud_topdown_moves_use_surfaces(&moves, surfaces);
#endif
}
#endif

int main(void)
{
    uint16_t frame;
    uint8_t i, result;
    ThudButtons buttons = 0;

    bench_on();
    bench_off();
    thud_map_open(&map, &level);
    for (i = 0; i < HEROES; i++) {
        begin(places[i][0], places[i][1]);
        for (frame = 0; frame < FRAMES; frame++) {
            if (!(frame & 15)) buttons = pad[random_byte() & 15];
            if ((frame & 63) == 8) buttons |= THUD_BUTTON_DASH;
            bench_on();
            result = UPDATE(buttons);
            bench_off();
            record(result);
            record((uint16_t)body.box.x);
            record((uint16_t)body.box.y);
        }
    }
    bench_done(checksum);
    return 0;
}
