/* The SNES object engine's map calls. Objects walk, jump and are thrown about on random maps, and
 * their records are changed between calls as a game would. */
#include "conformance.h"
#include "snes_game.h"

#define COLS 20
#define ROWS 12
#define TILES 16
#define SOLID 1
#define FIRST_SLOPE 8
#define FLIP_X 0x4000U
#define OBJECTS 3

const ThudU16 conformance_cases = 50;

static const u16 properties[1024] = {
    T_EMPTY,   T_SOLID,   0x0100,     T_LADDER,   T_PLATE,    T_FIRES,    T_SPIKE, 0x0010,
    T_SLOPEU1, T_SLOPED1, T_SLOPELU2, T_SLOPELD2, T_SLOPEUU2, T_SLOPEUD2, 0x0026,  0x2020};

/* The kernel remembers what it has read of a constant map. cc65's constants can be written to. */
/* clang-format off */
#ifdef __CC65__
#pragma bss-name(push, "RODATA")
#endif
static u16 constant_map[3 + COLS * ROWS];
#ifdef __CC65__
#pragma bss-name(pop)
#endif
/* clang-format on */
static u16 live_map[3 + COLS * ROWS];
static u16 *map;

static u16 random_tile(void)
{
    u16 tile;

    tile = random_below(TILES);
    return tile | (random_word() & 0xFC00U);
}

/* Ground that is level, or with `hilly` has slopes that join. */
static void lay_ground(ThudBool hilly)
{
    u16 col;
    u16 row;
    u16 top;
    u16 tile;

    top = ROWS - 3;
    tile = SOLID;
    for (col = 0; col < COLS; col++) {
        if (tile == FIRST_SLOPE + 1 || tile == FIRST_SLOPE + 3) top++;
        if (tile == FIRST_SLOPE + 2) {
            tile = FIRST_SLOPE + 4;
        } else if (tile == FIRST_SLOPE + 5) {
            tile = FIRST_SLOPE + 3;
        } else {
            tile = (u16)(FIRST_SLOPE + random_below(6));
            if (!hilly || tile == FIRST_SLOPE + 3 || tile == FIRST_SLOPE + 4) tile = SOLID;
            if (tile != SOLID && (tile & 1U ? top > ROWS - 3 : top < 5)) tile = SOLID;
            if (tile != SOLID && !(tile & 1U)) top--;
        }
        for (row = 0; row < ROWS; row++) map[3 + row * COLS + col] = row > top ? SOLID : 0;
        map[3 + top * COLS + col] = tile;
        if (tile != SOLID && (random_byte() & 1U)) map[3 + top * COLS + col] ^= FLIP_X | 1U;
    }
}

static void make_map(u16 number)
{
    u16 count;
    u16 cell;

    map = number & 3U ? constant_map : live_map;
    map[0] = COLS * 8;
    map[1] = ROWS * 8;
    lay_ground(number % 3U != 0);
    for (count = random_below(40); count; count--) {
        cell = random_below(COLS * ROWS);
        map[3 + cell] = random_tile();
    }
    thud_obj_use_map(number % 29U == 28 ? 0 : map, properties);
}

static u16 random_size(void)
{
    ThudU8 choice;

    choice = (ThudU8)(random_byte() & 63U);
    if (choice == 0) return (u16)(250U + random_below(10));
    if (choice < 8) return random_below(4);
    if (choice < 36) return (u16)(choice & 1U ? 16 : 8);
    return random_below(34);
}

static s16 random_speed(void)
{
    ThudU8 choice;

    choice = (ThudU8)(random_byte() & 31U);
    if (choice == 0) return random_awkward();
    if (choice < 4) return 0;
    if (choice < 8) return random_between(-40, 40);
    if (choice < 13) return random_between(-5000, 5000);
    return random_between(-700, 700);
}

static void place(void)
{
    u16 x;
    u16 y;

    x = (u16)random_between(-20, COLS * 8);
    y = (u16)random_between(-20, ROWS * 8 - 30);
    if (!(random_byte() & 31U)) x = (u16)random_awkward();
    if (!(random_byte() & 31U)) y = (u16)random_awkward();
    set_position(&objWorkspace, x, y);
    objWorkspace.xpos[0] = random_byte();
    objWorkspace.ypos[0] = random_byte();
    objWorkspace.width = random_size();
    objWorkspace.height = random_size();
    objWorkspace.xofs = (u16)random_between(-2, 2);
    objWorkspace.yofs = (u16)random_between(-2, 2);
    objWorkspace.yvel = 2000;
}

static void meddle(s16 *walking)
{
    u16 cell;

    switch (random_byte() & 63U) {
    case 0:
        place();
        break;
    case 1:
    case 2:
        objWorkspace.yvel = random_speed();
        break;
    case 3:
    case 4:
    case 5:
        *walking = random_speed();
        break;
    case 6:
        objWorkspace.action = random_word();
        break;
    case 7:
        objWorkspace.width = random_size();
        break;
    case 8:
        cell = random_below(9);
        objWorkspace.height = (u16)(objWorkspace.height + cell);
        if (random_byte() & 1U) objWorkspace.yofs = (u16)(objWorkspace.yofs - cell);
        break;
    case 9:
    case 10:
        cell = random_below(COLS * ROWS);
        if (map == live_map) map[3 + cell] = random_tile();
        break;
    default:
        break;
    }
}

static void step(u16 handle, ThudU8 routine)
{
    if (routine == 0)
        objCollidMap1D(handle);
    else if (routine < 3)
        objCollidMap(handle);
    else
        objCollidMapWithSlopes(handle & 0xFFU);
    RECORD(objWorkspace.xvel);
    RECORD(objWorkspace.yvel);
    RECORD(objWorkspace.tilestand ^ objWorkspace.tileabove << 1 ^ objWorkspace.action);
    RECORD(objWorkspace.tilesprop ^ objWorkspace.tilebprop << 1);
    objUpdateXY(handle);
    RECORD(position_x(&objWorkspace) ^ (u16)objWorkspace.xpos[0] << 8);
    RECORD(position_y(&objWorkspace) ^ (u16)objWorkspace.ypos[0] << 8);
}

/* Turns at walls. It stays on the ground, or hops just over it and is sometimes pressed to it: the
 * kernel's quick ways on hills. */
static void hike(u16 handle, ThudBool hops)
{
    s16 walking;
    u16 x;
    ThudU8 frame;

    objGetPointer(handle);
    x = random_below(COLS * 8 - 24);
    set_position(&objWorkspace, x, 8);
    objWorkspace.width = (u16)(random_below(30) + 2U);
    objWorkspace.height = (u16)(random_below(24) + 1U);
    objInitGravity(2560, 16);
    walking = random_between(20, 600);
    if (random_byte() & 1U) walking = random_between(600, 4500);
    for (frame = 0; frame < 50; frame++) {
        x = position_x(&objWorkspace);
        if (!objWorkspace.xvel || (walking < 0 ? x < 8 : x > COLS * 8 - 30))
            walking = (s16)-walking;
        objWorkspace.xvel = walking;
        if (hops && objWorkspace.tilestand) {
            objInitGravity(90, 16);
            objWorkspace.yvel = random_between(-700, 150);
        }
        step(handle, 3);
    }
}

static void play(u16 handle, ThudU8 routine)
{
    s16 walking;
    ThudU8 frame;

    objGetPointer(handle);
    place();
    walking = random_speed();
    for (frame = 0; frame < 40; frame++) {
        meddle(&walking);
        if (frame & 24U) objWorkspace.xvel = walking;
        step(handle, routine);
    }
}

void conformance_case(ThudU16 number)
{
    u16 gravity;
    u16 handle;
    ThudU8 object;

    objInitEngine();
    make_map(number);
    if (!(random_byte() & 3U)) {
        gravity = (u16)random_speed() & 0x0FFFU;
        objInitGravity(gravity, (u16)random_speed() & 0x80FFU);
        objInitFriction1D(random_below(300));
    }
    handle = 0;
    for (object = 0; object < OBJECTS; object++) {
        if (object != 1) handle = objNew(0, 0, 0);
        play(handle, (ThudU8)random_below(6));
    }
    if (number % 3U) {
        hike(handle, 0);
        hike(handle, 1);
    }
}
