/* Lifts, crates and riders on hills: docking, pushing, carrying and crushing. */
#include "conformance.h"
#include "thud/thud.h"

#define COLS 16
#define ROWS 8
#define ACTORS 5
#define FRAMES 14
#define CELL ((ThudS16)THUD_CELL_W)

const ThudU16 conformance_cases = 48;

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static const char kinds[] = ".#=^HT_[]/\\abcdAB1234";
static const char hills[] = "###B.A##42..13##"
                            "................"
                            "................"
                            "................"
                            "../...\\........."
                            "./#...#\\.ac..db."
                            "########b##..##a"
                            "################";

static ThudU8 cells[COLS * ROWS];
static ThudLevel level;
static ThudMap map;
static ThudSolids solids;
static ThudBody bodies[ACTORS];
static ThudActor actors[ACTORS];
static ThudU8 count;

static void open_hills(void)
{
    ThudU8 i;
    ThudU8 kind;

    for (i = 0; i < COLS * ROWS; i++) {
        for (kind = 0; kinds[kind] != hills[i];) kind++;
        cells[i] = kind;
    }
    thud_level_init(&level, cells, COLS, ROWS, traits, THUD_KIND_USER);
    level.constant = 1;
    thud_map_open(&map, &level);
}

static ThudActor *add(ThudRole role, ThudS16 x, ThudS16 y, ThudU8 w, ThudU8 h)
{
    ThudBody *body;

    body = &bodies[count];
    thud_body_init(body, x, y, w, h);
    thud_actor_add(&actors[count], &solids, body, role);
    return &actors[count++];
}

/* Falls from under the roof to whatever is below. */
static void drop_in(ThudRole role, ThudS16 x)
{
    ThudActor *actor;
    ThudU8 w;

    w = (ThudU8)(2 + (random_byte() & 15));
    actor = add(role, x, CELL, w, (ThudU8)(2 + (random_byte() & 7)));
    if (random_byte() < 20) thud_body_set_slopes(actor->body, (ThudU8)(1 + (w & 1)));
    if (random_byte() < 40) thud_body_set_ledges(actor->body, THUD_LEDGES_STOP);
    RECORD(thud_actor_move_by(actor, 0, 100));
}

static const ThudU8 docks[4 * 3] = {3, 4, 3, 11, 5, 2, 4, 0, 1, 10, 0, 2};

static void build(ThudU16 number)
{
    const ThudU8 *dock;
    ThudS16 x;

    thud_solids_init(&solids, &map);
    count = 0;
    dock = &docks[3 * (number & 7 ? number & 1 : 2 + (number >> 3 & 1))];
    x = (ThudS16)(dock[0] * CELL);
    add((ThudRole)(number & 2 ? THUD_ROLE_LIFT : THUD_ROLE_ONE_WAY_LIFT),
        (ThudS16)(x + random_between(-2, 2)), (ThudS16)(dock[1] * CELL), (ThudU8)(dock[2] * CELL),
        (ThudU8)CELL);
    x = (ThudS16)(x + random_between(-2 * CELL, 3 * CELL));
    if (number & 4) {
        drop_in(THUD_ROLE_CRATE, x);
        drop_in((ThudRole)(number & 8 ? THUD_ROLE_CRATE : THUD_ROLE_BLOCK), x);
        drop_in(THUD_ROLE_RIDER, x);
        x = (ThudS16)(number & 16 ? x + bodies[1].box.w : x - 12);
    }
    drop_in(THUD_ROLE_PUSHER, x);
}

static void play(ThudActor *actor)
{
    ThudBody *body;
    ThudSides blocked;

    body = actor->body;
    if (!(actor->role & THUD_DRIVEN)) body->vy = (ThudFix)(body->vy + 64);
    if (actor->role == THUD_ROLE_PUSHER && random_byte() < 8) body->vy = -1400;
    blocked = thud_actor_move(actor);
    if (blocked & (THUD_TOP | THUD_BOTTOM)) body->vy = 0;
    RECORD((ThudU16)blocked << 8 | actor->crushed);
    RECORD((ThudU16)body->box.x << 8 ^ (ThudU16)body->box.y);
    RECORD((ThudU16)body->fx << 8 | body->fy);
}

void conformance_case(ThudU16 number)
{
    ThudU8 frame;
    ThudU8 i;

    open_hills();
    build(number);
    for (frame = 0; frame < FRAMES; frame++) {
        if (frame == 0 || frame == FRAMES / 2) {
            bodies[count - 1].vx = (ThudFix)random_between(-900, 900);
            i = random_byte();
            if (i < 60) bodies[0].vx = (ThudFix)random_between(-500, 500);
            if (i > 40 && i < 80) bodies[0].vy = (ThudFix)random_between(-300, 300);
            if (i > 128) bodies[1].vx = (ThudFix)random_between(-900, 900);
        }
        for (i = 0; i < count; i++) play(&actors[i]);
    }
    RECORD_TRUTH(thud_actor_resize(&actors[count - 1], 15, 13, THUD_BOTTOM));
}
