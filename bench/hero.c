/* One frame of the platformer with its move, on its default settings and random buttons. With MOVES
 * every further move is on, and with CAMERA one follow of the hero is measured instead. */
#include "checksum.h"
#include "random.h"
#include "subject.h"
#include "thud/thud.h"

#define HEROES 8
#define FRAMES 256

extern const ThudLevel level;

static ThudMap map;
static ThudBody body;
static ThudCamera camera;

#define L THUD_BUTTON_LEFT
#define R THUD_BUTTON_RIGHT
#define U THUD_BUTTON_UP
#define D THUD_BUTTON_DOWN
#define J THUD_BUTTON_JUMP

#define B THUD_BUTTON_RUN
#define X THUD_BUTTON_DASH

static const int16_t start[HEROES][2] = {{24, 200},  {140, 60},  {180, 130}, {284, 40},
                                         {300, 190}, {380, 130}, {440, 30},  {468, 200}};
static ThudPlatformer hero;

#ifdef MOVES
static const ThudButtons presses[16] = {L,     L | B, L | X, R,     R | B, R | X, L | J, L | J | B,
                                        R | J, R | J, J,     U | X, U,     D | R, D,     0};
static const ThudDashSettings dash = {THUD_FIX_ONE * 4, 48, 12, 1, 1};
static const ThudRunSettings run = THUD_RUN_DEFAULTS;
static const ThudCrouchSettings crouch = THUD_CROUCH_DEFAULTS;
static const ThudFloatSettings floating = THUD_FLOAT_DEFAULTS;
static const ThudSwimSettings swim = THUD_SWIM_DEFAULTS;
static const ThudSurface surfaces[] = {THUD_SURFACE_GRIP(THUD_KIND_DOOR, 16, 8),
                                       THUD_SURFACE_SPRING(THUD_KIND_BREAKABLE, THUD_FIX_ONE * 5),
                                       THUD_STANDARD_SURFACES, THUD_SURFACES_END};
static ThudPlatformerSettings settings;
static ThudMoves moves;
#define UPDATE(buttons) thud_moves_update(&moves, buttons)

/* One hero in four is in a wind. */
static void use_moves(uint8_t number)
{
    thud_platformer_defaults(&settings);
    settings.wall_jumps = 255;
    settings.wall_slide = THUD_FIX_ONE;
    thud_moves_init(&moves, &hero);
    thud_moves_use_dash(&moves, &dash);
    thud_moves_use_run(&moves, &run);
    thud_moves_use_crouch(&moves, &crouch);
    thud_moves_use_float(&moves, &floating);
    thud_moves_use_swim(&moves, &swim);
    thud_moves_use_surfaces(&moves, surfaces);
    thud_moves_use_momentum(&moves, 1);
    thud_moves_use_openings(&moves, THUD_ENTER_GAPS | THUD_ENTER_HOLES);
    if ((number & 3) == 3) thud_moves_push(&moves, -THUD_FIX_ONE / 4, 0);
}
#else
static const ThudButtons presses[16] = {L,     L,     L, R, R, R,     L | J, L | J,
                                        R | J, R | J, J, U, U, D | J, D,     0};
static const ThudPlatformerSettings settings = THUD_PLATFORMER_DEFAULTS;
#define UPDATE(buttons) thud_platformer_update(&hero, buttons)
#define use_moves(number)
#endif

static void play(ThudButtons buttons)
{
    uint8_t result;

#ifdef CAMERA
    result = UPDATE(buttons);
    bench_on();
    thud_camera_follow(&camera, &body.box);
    bench_off();
#else
    bench_on();
    result = UPDATE(buttons);
    bench_off();
#endif
    record(result);
    record((uint16_t)(body.box.x + camera.view.x));
    record((uint16_t)(body.box.y + camera.view.y));
}

int main(void)
{
    uint16_t frame;
    uint8_t i;
    ThudButtons buttons = 0;

    bench_on();
    bench_off();
    thud_map_open(&map, &level);
#ifdef CAMERA
    thud_camera_init(&camera, &map, 160, 144);
#endif
    for (i = 0; i < HEROES; i++) {
        thud_body_init(&body, start[i][0], start[i][1], MOVER_W, MOVER_H);
        use_moves(i);
        thud_platformer_init(&hero, &settings, &body, &map);
        for (frame = 0; frame < FRAMES; frame++) {
            if (!(frame & 15)) buttons = presses[random_byte() & 15];
            play(buttons);
        }
    }
    bench_done(checksum);
    return 0;
}
