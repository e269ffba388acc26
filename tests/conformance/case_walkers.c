/* The top-down controllers with all their moves, among diagonal walls, surfaces, belts and blocks.
 */
#include "conformance.h"
#include "thud/thud.h"

#define SIDE 10
#define BODIES 4
#define FRAMES 40
#define CELL ((ThudS16)THUD_CELL_W)

const ThudU16 conformance_cases = 28;

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static const char kinds[] = ".#=^HT_[]/\\abcdAB1234~$";
static const char room[] = "#B..42..A#"
                           "B..~~~...A"
                           "...~~~.#.."
                           ".$$.....[."
                           ".$$..^^..."
                           "#....^^..#"
                           "...#......"
                           "..=..$$$.."
                           "\\......ac#"
                           "#\\..#.ac##";

static ThudU8 cells[SIDE * SIDE];
static ThudLevel level;
static ThudMap map;
static ThudBody bodies[BODIES];
static ThudSurface surfaces[4];
#if THUD_EDITS
static ThudEdit edits[FRAMES / 4];
#endif

static void open_room(void)
{
    static const ThudKind floors[4] = {THUD_KIND_WATER, THUD_KIND_DAMAGE, THUD_KIND_COIN,
                                       THUD_KIND_OUTSIDE};
    ThudU8 i;
    ThudU8 kind;

    for (i = 0; i < SIDE * SIDE; i++) {
        for (kind = 0; kinds[kind] != room[i];) kind++;
        cells[i] = kind;
    }
    thud_level_init(&level, cells, SIDE, SIDE, traits, THUD_KIND_USER);
    level.constant = 1;
    level.wrapping_edges = (ThudSides)(random_byte() & 1 ? THUD_ALL_SIDES : 0);
    thud_map_open(&map, &level);
#if THUD_EDITS
    thud_edits_init(&map, edits, FRAMES / 4);
#endif
    for (i = 0; i < 4; i++) {
        surfaces[i].kind = floors[i];
        surfaces[i].grip = (ThudU8)(i ? THUD_SURFACE_WHOLE : random_below(16));
        surfaces[i].pace = (ThudU8)(i == 1 ? random_below(17) : THUD_SURFACE_WHOLE);
        surfaces[i].belt_x = (ThudFix)(i == 2 ? random_between(-500, 500) : 0);
        surfaces[i].belt_y = (ThudFix)(i == 2 ? random_between(-200, 200) : 0);
    }
}

/* Each in a cell of its own, in a row. */
static void place_bodies(void)
{
    ThudS16 x;
    ThudS16 y;
    ThudU8 i;

    x = random_between(1, 5);
    y = random_between(1, 8);
    for (i = 0; i < BODIES; i++)
        thud_body_init(&bodies[i], (ThudS16)((x + i) * CELL + 1), (ThudS16)(y * CELL + 1), 7, 6);
}

static void record_bodies(void)
{
    ThudU8 i;

    for (i = 0; i < BODIES; i++) RECORD((ThudU16)bodies[i].box.x << 8 ^ (ThudU16)bodies[i].box.y);
}

static ThudButtons next_buttons(ThudButtons buttons)
{
    return (ThudButtons)(random_byte() < 40 ? random_byte() : buttons);
}

static void play_freely(ThudU16 number)
{
    static const ThudRole roles[BODIES] = {THUD_ROLE_PUSHER, THUD_ROLE_BLOCK, THUD_ROLE_WALL,
                                           THUD_ROLE_BLOCK};
    static ThudSolids solids;
    static ThudActor actors[BODIES];
    static ThudTopdownSettings settings;
    static ThudDashSettings dash;
    static ThudTopdown hero;
    static ThudTopdownMoves moves;
    ThudButtons buttons;
    ThudU8 i;

    thud_topdown_defaults(&settings);
    settings.speed = random_between(200, 700);
    dash.speed = random_between(200, 1500);
    dash.distance = (ThudU8)random_between(1, 30);
    dash.cooldown = 9;
    dash.eight_ways = (ThudBool)(number & 4);
    thud_solids_init(&solids, &map);
    for (i = 0; i < BODIES; i++) thud_actor_add(&actors[i], &solids, &bodies[i], roles[i]);
    if (number & 1)
        thud_topdown_init_actor(&hero, &settings, &actors[0]);
    else
        thud_topdown_init(&hero, &settings, &bodies[0], &map);
    thud_topdown_moves_init(&moves, &hero);
    thud_topdown_moves_use_dash(&moves, &dash);
    thud_topdown_moves_use_surfaces(&moves, surfaces);
    buttons = random_byte();
    for (i = 0; i < FRAMES; i++) {
        buttons = next_buttons(buttons);
        RECORD(thud_topdown_moves_update(&moves, buttons));
        RECORD((ThudU16)bodies[0].fx << 8 | bodies[0].fy);
        RECORD(thud_belts_carry_actor(&actors[1], surfaces, (ThudU8)(i + 230)));
        RECORD(thud_belts_carry(&bodies[3], &map, surfaces, i));
        record_bodies();
    }
}

/* Changes what stops a stepper, which may be leaning on it. */
static void change_walls(const ThudStepper *stepper)
{
#if THUD_EDITS
    ThudS16 col;
    ThudS16 row;

    col = (ThudS16)(thud_col_at(&map, stepper->x) + random_between(-1, 1));
    row = (ThudS16)(thud_row_at(&map, stepper->y) + random_between(-1, 1));
    RECORD_TRUTH(thud_cell_set(&map, col, row, (ThudKind)(random_byte() < 64)));
#endif
    thud_body_set_passes(stepper->body, (ThudZones)(random_byte() < 64 ? random_byte() : 0));
}

static void play_on_a_grid(ThudU8 square)
{
    static ThudGrid grid;
    static ThudStepper steppers[BODIES];
    static ThudStepperSettings settings;
    ThudButtons buttons;
    ThudU8 i;

    settings.speed = random_between(300, 1200);
    settings.turn_frames = (ThudU8)random_below(3);
    settings.buffer_frames = (ThudU8)random_below(5);
    thud_grid_init(&grid, &map, square);
    for (i = 0; i < BODIES && square > CELL; i++)
        thud_body_place(&bodies[i], (ThudS16)(i * square), bodies[i].box.y);
    for (i = 0; i < BODIES; i++)
        RECORD_TRUTH(thud_stepper_add(&steppers[i], &grid, &bodies[i],
                                      (ThudRole)(i & 1 ? THUD_ROLE_PUSHER : THUD_ROLE_BLOCK),
                                      &settings));
    buttons = random_byte();
    for (i = 0; i < FRAMES; i++) {
        buttons = next_buttons(buttons);
        if (!(i & 3U)) change_walls(&steppers[1]);
        RECORD(thud_stepper_update(&steppers[1], buttons));
        RECORD(thud_stepper_update(&steppers[3], (ThudButtons)(buttons >> 4)));
        RECORD((ThudU16)bodies[1].zones << 8 | steppers[1].facing);
        RECORD_TRUTH(thud_stepper_ahead(&steppers[1]));
        record_bodies();
    }
}

void conformance_case(ThudU16 number)
{
    open_room();
    place_bodies();
    if (number < 16)
        play_freely(number);
    else
        play_on_a_grid((ThudU8)(number % 3U ? CELL : 2 * CELL));
}
