/* The platformer on random settings and buttons, in a level that is mostly ladders and ledges. */
#include "conformance.h"
#include "thud/thud.h"

#define SIDE 8
#define FRAMES 60

const ThudU16 conformance_cases = 30;

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static ThudU8 cells[SIDE * SIDE];
static ThudLevel level;
static ThudMap map;
#if THUD_EDITS
#define EDITS 16
static ThudEdit edits[EDITS];
#endif
static ThudBody body;
static ThudPlatformerSettings settings;
static ThudPlatformer hero;

static void build_level(void)
{
    static const ThudU8 kinds[8] = {THUD_KIND_SOLID,  THUD_KIND_SOLID,      THUD_KIND_SOLID,
                                    THUD_KIND_LADDER, THUD_KIND_LADDER_TOP, THUD_KIND_ONE_WAY,
                                    THUD_KIND_LADDER, THUD_KIND_SLOPE_LEFT};
    ThudU8 i;
    ThudU8 choice;

    for (i = 0; i < SIDE * SIDE; i++) {
        choice = random_byte();
        cells[i] = (ThudU8)(choice < 64 ? kinds[choice & 7] : 0);
        if (i >= SIDE && choice > 128 && cells[i - SIDE] == THUD_KIND_LADDER)
            cells[i] = THUD_KIND_LADDER;
    }
    thud_level_init(&level, cells, SIDE, SIDE, traits, THUD_KIND_USER);
    level.open_edges = THUD_TOP;
    if (random_byte() < 64) {
        level.open_edges = 0;
        level.wrapping_edges = THUD_ALL_SIDES;
    }
    level.constant = 1;
    thud_map_open(&map, &level);
#if THUD_EDITS
    thud_edits_init(&map, edits, EDITS);
#endif
}

/* Tops with no shape at the crests of slopes, both ways round. */
static void build_crests(void)
{
    static const ThudU8 crests[2 * SIDE] = {THUD_KIND_SLOPE_RIGHT,     THUD_KIND_LADDER,
                                            THUD_KIND_SLOPE_LEFT,      THUD_KIND_SLOPE_LOW_RIGHT,
                                            THUD_KIND_LADDER,          THUD_KIND_LADDER,
                                            THUD_KIND_SLOPE_HIGH_LEFT, THUD_KIND_SLOPE_LOW_LEFT,
                                            THUD_KIND_SOLID,           THUD_KIND_LADDER,
                                            THUD_KIND_SOLID,           THUD_KIND_SOLID,
                                            THUD_KIND_LADDER,          THUD_KIND_ONE_WAY,
                                            THUD_KIND_SOLID,           THUD_KIND_SOLID};
    ThudU8 i;

    for (i = 0; i < SIDE * SIDE; i++) cells[i] = 0;
    for (i = 0; i < 2 * SIDE; i++) cells[(SIDE - 2) * SIDE + i] = crests[i];
    thud_level_init(&level, cells, SIDE, SIDE, traits, THUD_KIND_USER);
    level.wrapping_edges = THUD_LEFT | THUD_RIGHT;
    level.constant = 1;
    thud_map_open(&map, &level);
#if THUD_EDITS
    thud_edits_init(&map, edits, EDITS);
#endif
}

/* Usually up to `usual`, sometimes 0, and sometimes the most that is allowed. */
static ThudFix any_setting(ThudS16 usual, ThudS16 most)
{
    ThudU8 choice;

    choice = random_byte();
    if (choice < 8) return most;
    return (ThudFix)(choice < 32 ? 0 : random_between(1, usual));
}

static void choose_settings(void)
{
    ThudU16 pixels;
    ThudU16 frames;

    pixels = (ThudU16)random_between(4, 40);
    frames = (ThudU16)random_between(8, 20);
    settings.jump_speed = THUD_JUMP_SPEED(pixels, frames);
    settings.gravity = THUD_JUMP_GRAVITY(pixels, frames);
    settings.max_fall = (ThudFix)(1 + any_setting(3000, 16383));
    settings.jump_cut = any_setting(600, 16384);
    settings.run_speed = any_setting(900, 16384);
    settings.run_accel = any_setting(400, 8192);
    settings.run_friction = any_setting(400, 8192);
    settings.air_accel = any_setting(400, 8192);
    settings.air_friction = any_setting(400, 8192);
    settings.climb_speed = any_setting(900, 1024);
    settings.wall_slide = any_setting(300, 16384);
    settings.wall_kick = any_setting(900, 16384);
    settings.coyote_frames = (ThudU8)any_setting(6, 254);
    settings.buffer_frames = (ThudU8)any_setting(6, 254);
    settings.corner = (ThudU8)any_setting(8, 16);
    settings.air_jumps = (ThudU8)(random_byte() & 1);
    settings.wall_jumps = (ThudU8)((random_byte() & 3) - 1);
    settings.kick_frames = (ThudU8)any_setting(6, 255);
}

/* Random buttons seldom rest on a ladder. */
static void climb_rest_and_descend(void)
{
    static const ThudButtons presses[3] = {THUD_BUTTON_UP, 0, THUD_BUTTON_DOWN};
    ThudU8 i;

    build_level();
    for (i = 0; i < SIDE * SIDE; i++) cells[i] = THUD_KIND_LADDER;
    thud_body_init(&body, 17, 32, 6, 8);
    thud_platformer_defaults(&settings);
    thud_platformer_init(&hero, &settings, &body, &map);
    for (i = 0; i < 24; i++) {
        RECORD(thud_platformer_update(&hero, presses[i >> 3]));
        RECORD((ThudU16)body.box.y << 8 | body.fy);
    }
}

#if THUD_EDITS
/* A door shuts on the hero or near it, and cells round it change after that. */
static void break_cells(ThudU8 count)
{
    ThudS16 col;
    ThudS16 row;
    ThudKind kind;

    for (kind = THUD_KIND_DOOR; count; count--) {
        col = thud_col_at(&map, (ThudS16)(body.box.x + random_between(-9, 18)));
        row = thud_row_at(&map, (ThudS16)(body.box.y + random_between(-9, 18)));
        thud_cell_set(&map, col, row, kind);
        if (count & 2) thud_cell_set(&map, col, row, THUD_KIND_EMPTY);
        kind = THUD_KIND_COIN;
    }
}
#endif

void conformance_case(ThudU16 number)
{
    ThudButtons buttons;
    ThudU8 frame;
    ThudU8 choice;

    if (!number) climb_rest_and_descend();
    choose_settings();
    if (number % 3U == 2) {
        build_crests();
        thud_platformer_defaults(&settings);
        settings.run_speed = random_between(200, 700);
    } else {
        build_level();
    }
    choice = random_byte();
    thud_body_init(&body, (ThudS16)(choice & 31), random_between(0, 40), (ThudU8)(3 + (choice & 7)),
                   (ThudU8)(2 + (choice >> 4)));
    if (number % 6U == 5)
        thud_body_init(&body, (ThudS16)(choice & 31), 30, (ThudU8)(16 + (choice & 7)), 8);
    thud_platformer_init(&hero, &settings, &body, &map);
    buttons = 0;
    for (frame = 0; frame < FRAMES; frame++) {
        choice = random_byte();
        if (choice < 32) buttons = random_byte();
        if (!frame) buttons = (ThudButtons)(choice & 1 ? THUD_BUTTON_LEFT : THUD_BUTTON_RIGHT);
        if (choice < 16) buttons = (ThudButtons)(buttons & ~THUD_BUTTON_UP);
        if (choice > 230) buttons = (ThudButtons)(buttons ^ THUD_BUTTON_JUMP);
        if (choice == 100) thud_platformer_knock(&hero, random_between(-900, 900), -700, frame & 7);
        if (choice > 100 && choice < 112) thud_move_by(&body, &map, 0, (ThudS16)(choice - 100));
#if THUD_EDITS
        if (choice > 112 && choice < 120)
            thud_cell_set(&map, thud_col_at(&map, (ThudS16)(body.box.x + 2)),
                          thud_row_at(&map, (ThudS16)(body.box.y + body.box.h - (choice & 1))),
                          choice & 2 ? THUD_KIND_LADDER : THUD_KIND_EMPTY);
        if (choice > 120 && choice < 128) break_cells((ThudU8)(choice & 1 ? 2 : frame & 15));
#endif
        RECORD(thud_platformer_update(&hero, buttons));
        RECORD((ThudU16)hero.state << 8 | (ThudU16)hero.facing << 4 | hero.blocked);
        RECORD((ThudU16)body.box.x << 8 | body.fx);
        RECORD((ThudU16)body.box.y << 8 | body.fy);
        RECORD(body.vx);
        RECORD(body.vy);
    }
}
