/* The platformer with every move, on random settings and buttons, alone and with a lift. */
#include "conformance.h"
#include "thud/thud.h"

#define SIDE 10
#define FRAMES 70
#define MUD THUD_KIND_DOOR
#define SPRING THUD_KIND_BREAKABLE

const ThudU16 conformance_cases = 28;

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static const ThudSurface surfaces[] = {THUD_SURFACE_GRIP(MUD, 11, 5),
                                       THUD_SURFACE_SPRING(SPRING, 1100), THUD_STANDARD_SURFACES,
                                       THUD_SURFACES_END};

static ThudU8 cells[SIDE * SIDE];
static ThudLevel level;
static ThudMap map;
static ThudSolids solids;
static ThudBody body, lift_body;
static ThudActor rider, lift;
static ThudPlatformerSettings settings;
static ThudPlatformer hero;
static ThudMoves moves;
static ThudDashSettings dash;
static ThudRunSettings run;
static ThudCrouchSettings crouch;
static ThudFloatSettings floating;
static ThudSwimSettings swim;

/* Blocks of every surface, over a floor of them, with water in the lower left. */
static void build_level(void)
{
    static const ThudU8 kinds[8] = {
        THUD_KIND_ICE, THUD_KIND_CONVEYOR_LEFT, THUD_KIND_CONVEYOR_RIGHT, MUD,
        SPRING,        THUD_KIND_ONE_WAY,       THUD_KIND_LADDER,         THUD_KIND_SLOPE_RIGHT};
    ThudU8 i;
    ThudU8 choice;

    for (i = 0; i < SIDE * SIDE; i++) {
        choice = random_byte();
        cells[i] = (ThudU8)(i >= 5 * SIDE && i % (ThudU8)SIDE < 4 ? THUD_KIND_WATER : 0);
        if (choice < (i < (SIDE - 1) * SIDE ? 32 : 200)) cells[i] = kinds[choice & 7];
    }
    thud_level_init(&level, cells, SIDE, SIDE, traits, THUD_KIND_USER);
    level.open_edges = THUD_TOP;
    level.constant = 1;
    thud_map_open(&map, &level);
}

static void choose_moves(void)
{
    thud_platformer_defaults(&settings);
    settings.wall_jumps = settings.corner = 8;
    settings.wall_slide = THUD_FIX_ONE;
    dash.speed = random_between(200, 2000);
    dash.distance = (ThudU8)random_between(1, 60);
    dash.cooldown = (ThudU8)(random_byte() & 7);
    dash.air_dashes = (ThudU8)((random_byte() & 3) - 1);
    dash.eight_ways = (ThudBool)(random_byte() & 3);
    run.speed = random_between(0, 1500);
    run.accel = random_between(0, 300);
    crouch.speed = random_between(0, 400);
    crouch.height = (ThudU8)random_between(1, 9);
    floating.speed = random_between(0, 200);
    floating.frames = (ThudU8)(random_byte() & 7);
    swim.speed = random_between(0, 700);
    swim.accel = random_between(1, 200);
    swim.sink = random_between(-200, 300);
    swim.stroke = random_between(0, 900);
    thud_moves_init(&moves, &hero);
    thud_moves_use_dash(&moves, &dash);
    thud_moves_use_run(&moves, &run);
    thud_moves_use_crouch_actor(&moves, &crouch);
    thud_moves_use_float(&moves, &floating);
    thud_moves_use_swim(&moves, &swim);
    thud_moves_use_surfaces(&moves, dash.cooldown ? surfaces : 0);
    thud_moves_use_momentum(&moves, 1);
    thud_moves_use_openings(&moves, (ThudOpenings)(random_byte() & 7));
}

static void add_hero(ThudBool among_solids)
{
    ThudU8 choice;

    choice = random_byte();
    thud_body_init(&body, (ThudS16)(choice & 63), random_between(0, 60), (ThudU8)(5 + (choice & 3)),
                   (ThudU8)(choice & 64 ? 8 : 13));
    thud_platformer_init(&hero, &settings, &body, &map);
    if (!among_solids) return;
    thud_solids_init(&solids, &map);
    thud_body_init(&lift_body, (ThudS16)(body.box.x - 11),
                   (ThudS16)(body.box.y + (choice & 128 ? 14 : -12)), 15, 3);
    lift_body.vx = random_between(-100, 100);
    lift_body.vy = random_between(-60, 90);
    thud_actor_add(&lift, &solids, &lift_body, THUD_ROLE_LIFT);
    thud_actor_add(&rider, &solids, &body, THUD_ROLE_RIDER);
    thud_platformer_init_actor(&hero, &settings, &rider);
}

void conformance_case(ThudU16 number)
{
    ThudButtons buttons;
    ThudFix wind;
    ThudU8 frame;
    ThudU8 choice;

    build_level();
    choose_moves();
    add_hero((ThudBool)(number & 1));
    buttons = 0;
    for (frame = 0; frame < FRAMES; frame++) {
        choice = random_byte();
        if (choice < 28) buttons = (ThudButtons)(random_byte() & ~THUD_BUTTON_DASH);
        if (choice > 230) buttons = (ThudButtons)(buttons ^ THUD_BUTTON_JUMP);
        if (choice > 40 && choice < 52) buttons = (ThudButtons)(buttons ^ THUD_BUTTON_DASH);
        if (choice == 100) thud_platformer_knock(&hero, random_between(-900, 900), -700, frame & 7);
        if (choice == 101) {
            wind = random_between(-300, 300);
            thud_moves_push(&moves, wind, random_between(-1300, 300));
        }
        if (number & 1) thud_actor_move(&lift);
        RECORD((ThudU16)thud_moves_update(&moves, buttons) << 8 | hero.blocked);
        RECORD((ThudU16)moves.doing << 8 | (ThudU16)hero.state << 4 | hero.facing);
        RECORD((ThudU16)body.box.x << 8 | body.fx);
        RECORD((ThudU16)body.box.y << 8 | body.fy);
        RECORD(body.vx ^ body.box.h);
        RECORD(body.vy);
    }
}
