/* What the page calls in WebAssembly: the sandbox's hero, and questions about it. page/engine.js
 * is the other side. Every structure that it reads is made of 32-bit words. */
#include "engine.h"

#include <stdint.h>

#include "nearest.h"
#include "settings.h"
#include "start.h"

enum { MOST_READS = 1 << 14, SIDES = 4, LONGEST_FALL = 2000 /* frames */ };

typedef struct Cell {
    int32_t col, row;
} Cell;

typedef struct Report {
    int32_t x, y, w, h, fx, fy, vx, vy;
    int32_t state, doing, square, facing, zones, blocked, touching, placed;
    Cell contacts[SIDES]; /* for each side in `touching` */
    int32_t read_count;
    Cell reads[MOST_READS];
} Report;

typedef struct Setting {
    const char *name, *member;
    int32_t size, offset, least, most, version;
} Setting;

/* Each list ends with a null name. The version is that of a replay that can set it. */
#define OLD(name, member, least, most, part) {#name, #member, HERO_SET(member), least, most, 1},
#define NEW(name, member, least, most, part) {#name, #member, HERO_SET(member), least, most, 2},
static const Setting platformer[] = {PLATFORMER_SETTINGS(OLD) PLATFORMER_MOVE_SETTINGS(NEW){0}};
static const Setting topdown[] = {TOPDOWN_SETTINGS(OLD) TOPDOWN_MOVE_SETTINGS(NEW){0}};
static const Setting grid[] = {GRID_SETTINGS(NEW){0}};

/* In the order of PRESETS in page/settings.js. */
static const ThudPlatformerSettings presets[] = {THUD_PLATFORMER_DEFAULTS, THUD_PLATFORMER_FLOATY,
                                                 THUD_PLATFORMER_TIGHT, THUD_PLATFORMER_HEAVY,
                                                 THUD_PLATFORMER_FAST};

static ThudMap map;
static HeroRules rules;
static Hero hero;
static Report report;
bool engine_is_watching;

static struct {
    LiftPlan plans[UINT8_MAX];
    ThudWaypoint paths[UINT8_MAX][UINT8_MAX];
    Lift items[UINT8_MAX];
    Lifts running;
    ThudU8 count;
} lifts;

void engine_cell_read(int col, int row)
{
    if (report.read_count < MOST_READS) report.reads[report.read_count++] = (Cell){col, row};
}

const HeroRules *engine_rules(void)
{
    return &rules;
}

const LiftPlan *engine_lifts(int *count)
{
    *count = rules.controller == HERO_PLATFORMER ? lifts.count : 0;
    return lifts.plans;
}

const Setting *EXPORT(settings)(ThudU8 controller)
{
    if (controller == HERO_GRID) return grid;
    return controller == HERO_TOPDOWN ? topdown : platformer;
}

static int field_of(const void *settings, int size, int offset)
{
    const ThudU8 *field = (const ThudU8 *)settings + offset;
    return size == HERO_SET_BYTE ? *field : *(const ThudFix *)field;
}

int EXPORT(setting)(int size, int offset)
{
    return field_of(&rules.settings, size, offset);
}

/* A setting of the platformer itself, in a preset. */
int EXPORT(preset)(int index, int size, int offset)
{
    return field_of(&presets[index], size, offset - (int)offsetof(HeroSettings, platformer));
}

void EXPORT(open_level)(const ThudU8 *cells, ThudU16 cols, ThudU16 rows, const ThudTrait *traits,
                        ThudU16 kinds, ThudU8 cell_w, ThudU8 cell_h, ThudSides open_edges,
                        ThudSides wrapping_edges)
{
    const ThudLevel level =
        THUD_LEVEL_V1(cells, traits, NULL, NULL, cols, rows, kinds, 0xFF, 0, 0, cell_w, cell_h,
                      THUD_LAYOUT_BYTES, 0, open_edges, wrapping_edges);
    thud_map_open(&map, &level);
}

void EXPORT(forget_lifts)(void)
{
    lifts.count = 0;
}

void EXPORT(add_lift)(ThudU8 w, ThudU8 h, bool is_solid, ThudFix speed, ThudU8 wait, bool is_loop)
{
    lifts.plans[lifts.count] =
        (LiftPlan){.path = lifts.paths[lifts.count],
                   .mode = is_loop ? THUD_PATH_LOOP : THUD_PATH_BACK_AND_FORTH,
                   .speed = speed,
                   .wait = wait,
                   .w = w,
                   .h = h,
                   .role = is_solid ? THUD_ROLE_LIFT : THUD_ROLE_ONE_WAY_LIFT};
    lifts.count++;
}

/* To the last lift's path. */
void EXPORT(add_point)(ThudS16 x, ThudS16 y, ThudU16 length)
{
    int last = lifts.count - 1;
    lifts.paths[last][lifts.plans[last].count++] = (ThudWaypoint){x, y, length};
}

/* A hero who gains its first lift, or loses its last, must then be placed. */
void EXPORT(start_lifts)(void)
{
    int count;
    const LiftPlan *plans = engine_lifts(&count);
    rules.rider = NULL;
    if (count) lifts_start(&lifts.running, lifts.items, plans, (ThudU8)count, &hero, &rules);
}

void EXPORT(begin)(ThudU8 controller)
{
    hero_rules_init(&rules, &map, controller);
    start_lifts();
    hero_place(&hero, &rules, 0, 0);
}

/* After open_level() has changed the map under the hero. Returns whether it still has room. */
bool EXPORT(carry_on)(void)
{
    ThudBody *body = &hero.body;
    ThudU8 fx = body->fx, fy = body->fy;
    ThudZones zones = body->zones;
    thud_body_place(body, body->box.x, body->box.y); /* to forget the old cells */
    thud_body_set_fractions(body, fx, fy);
    body->zones = zones;
    return !thud_embedded(body, &map);
}

void EXPORT(move_start)(ThudS16 x, ThudS16 y)
{
    rules.start_x = x;
    rules.start_y = y;
}

/* For a new recording. The hero must then be placed. */
void EXPORT(begin_again)(void)
{
    hero.held = 0;
    start_lifts();
}

void EXPORT(change)(ThudU8 what, ThudS16 a, ThudS16 b)
{
    hero_change(&hero, &rules, what, a, b);
}

void EXPORT(step)(ThudU8 pad)
{
    report.read_count = 0;
    hero.placed = 0;
    if (rules.rider) lifts_step(&lifts.running);
    engine_is_watching = true;
    hero_step(&hero, pad);
    engine_is_watching = false;
}

static ThudBody *trial_body(ThudU8 w, ThudU8 h)
{
    static ThudBody body;
    thud_body_init(&body, 0, 0, w, h);
    thud_body_set_passes(&body, THUD_ZONE_FENCE);
    return &body;
}

static const int32_t *position_of(const ThudBody *body)
{
    static int32_t position[2];
    position[0] = body->box.x;
    position[1] = body->box.y;
    return position;
}

/* Null past the last that is running. */
const int32_t *EXPORT(lift_position)(int index)
{
    return rules.rider && index < lifts.count ? position_of(&lifts.items[index].body) : NULL;
}

/* Where the sandbox would start a box of that size: near x, y, or anywhere. Null for no room. */
const int32_t *EXPORT(fit)(ThudU8 w, ThudU8 h, bool anywhere, int x, int y)
{
    ThudBody *body = trial_body(w, h);
    bool fits = anywhere ? start_anywhere(body, &map) : start_near(body, &map, x, y);
    return fits ? position_of(body) : NULL;
}

const int32_t *EXPORT(nearest)(ThudU8 w, ThudU8 h, int x, int y, int reach)
{
    ThudBody *body = trial_body(w, h);
    return place_nearest(body, &map, x, y, reach) ? position_of(body) : NULL;
}

/* Whether a hero who is put there and left alone is lost through an open edge. */
bool EXPORT(falls_out)(ThudS16 x, ThudS16 y)
{
    HeroRules alone = rules;
    Hero trial = {0};
    alone.rider = NULL;
    hero_place(&trial, &alone, x, y);
    trial.placed = 0;
    for (int frame = 0; frame < LONGEST_FALL && !trial.placed; frame++) hero_step(&trial, 0);
    return trial.placed;
}

/* Presses a copy of the body against each side, so the hero's own is left as it was. */
static void find_contacts(void)
{
    static const ThudS16 dx[SIDES] = {-1, 1, 0, 0}, dy[SIDES] = {0, 0, -1, 1};
    report.touching = 0;
    for (int i = 0; i < SIDES; i++) {
        ThudSides side = (ThudSides)(1 << i);
        ThudBody body;
        ThudCell cell;
        thud_body_copy(&body, &hero.body);
        if (!(thud_move_by(&body, &map, dx[i], dy[i]) & side)) continue;
        thud_blocker(&body, &map, side, &cell);
        report.touching |= side;
        report.contacts[i] = (Cell){cell.col, cell.row};
    }
}

static void report_controller(void)
{
    report.doing = report.square = report.blocked = 0;
    if (rules.controller == HERO_PLATFORMER) {
        report.state = hero.as.platformer.controller.state;
        report.doing = hero.as.platformer.moves.doing;
        report.blocked = hero.as.platformer.controller.blocked;
    } else if (rules.controller == HERO_TOPDOWN) {
        report.state = hero.as.topdown.controller.heading != 0;
        report.doing = hero.as.topdown.moves.dashing ? THUD_DASHING : 0;
        report.blocked = hero.as.topdown.controller.blocked;
    } else {
        report.state = hero.as.grid.controller.heading != 0;
        report.square = hero.as.grid.squares.square;
    }
}

const Report *EXPORT(look)(void)
{
    report.x = hero.body.box.x;
    report.y = hero.body.box.y;
    report.w = hero.body.box.w;
    report.h = hero.body.box.h;
    report.fx = hero.body.fx;
    report.fy = hero.body.fy;
    report.vx = hero.body.vx;
    report.vy = hero.body.vy;
    report_controller();
    report.facing = hero_facing(&hero);
    report.zones = hero.body.zones;
    report.placed = hero.placed;
    find_contacts();
    return &report;
}

int EXPORT(jump_speed)(unsigned pixels, unsigned frames)
{
    return THUD_JUMP_SPEED(pixels, frames);
}

int EXPORT(jump_gravity)(unsigned pixels, unsigned frames)
{
    return THUD_JUMP_GRAVITY(pixels, frames);
}
