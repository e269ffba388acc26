/* One frame of a controller with its move, on its default settings and random buttons: the
 * platformer, or with TOPDOWN the other. With CAMERA, one follow of that hero instead. */
#include "subject.h"
#include "thud/thud.h"

#define HEROES 8
#define FRAMES 256

extern const ThudLevel level;

static ThudMap map;
static ThudBody body;
static ThudCamera camera;
static uint16_t seed = 1, checksum;

static uint8_t random_byte(void)
{
    seed ^= (uint16_t)(seed << 7);
    seed ^= (uint16_t)(seed >> 9);
    seed ^= (uint16_t)(seed << 8);
    return (uint8_t)seed;
}

static void record(uint16_t value)
{
    checksum = (uint16_t)((uint16_t)(checksum << 5) - checksum + value);
}

#define L THUD_BUTTON_LEFT
#define R THUD_BUTTON_RIGHT
#define U THUD_BUTTON_UP
#define D THUD_BUTTON_DOWN
#define J THUD_BUTTON_JUMP

#ifdef TOPDOWN
static const ThudTopdownSettings settings = THUD_TOPDOWN_DEFAULTS;
static ThudTopdown hero;
#define INIT thud_topdown_init
#define UPDATE thud_topdown_update
static const ThudButtons moves[16] = {L,     L,     R,     R,     U, U, D, D,
                                      L | U, L | D, R | U, R | D, R, D, 0, 0};
static const int16_t start[HEROES][2] = {{19, 21},  {147, 21},  {275, 21},  {403, 21},
                                         {19, 147}, {147, 147}, {275, 147}, {403, 147}};
#else
static const ThudPlatformerSettings settings = THUD_PLATFORMER_DEFAULTS;
static ThudPlatformer hero;
#define INIT thud_platformer_init
#define UPDATE thud_platformer_update
static const ThudButtons moves[16] = {L,     L,     L, R, R, R,     L | J, L | J,
                                      R | J, R | J, J, U, U, D | J, D,     0};
static const int16_t start[HEROES][2] = {{24, 200},  {140, 60},  {180, 130}, {284, 40},
                                         {300, 190}, {380, 130}, {440, 30},  {468, 200}};
#endif

static void play(ThudButtons buttons)
{
    uint8_t result;

#ifdef CAMERA
    result = UPDATE(&hero, buttons);
    bench_on();
    thud_camera_follow(&camera, &body.box);
    bench_off();
#else
    bench_on();
    result = UPDATE(&hero, buttons);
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
        INIT(&hero, &settings, &body, &map);
        for (frame = 0; frame < FRAMES; frame++) {
            if (!(frame & 15)) buttons = moves[random_byte() & 15];
            play(buttons);
        }
    }
    bench_done(checksum);
    return 0;
}
