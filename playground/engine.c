/* What the page calls in WebAssembly: the sandbox's hero, and questions about it. page/engine.js
 * is the other side. Every structure that it reads is made of 32-bit words. */
#include <stdint.h>

#include "hero.h"
#include "settings.h"
#include "start.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { MOST_READS = 1 << 14, SIDES = 4 };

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
static bool watching;

void engine_cell_read(int col, int row)
{
    if (watching && report.read_count < MOST_READS)
        report.reads[report.read_count++] = (Cell){col, row};
}

const Setting *EXPORT(settings)(void)
{
    if (rules.controller == HERO_GRID) return grid;
    return rules.controller == HERO_TOPDOWN ? topdown : platformer;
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
                        ThudSides wrapping_edges, ThudU8 controller)
{
    const ThudLevel level =
        THUD_LEVEL_V1(cells, traits, NULL, NULL, cols, rows, kinds, 0xFF, 0, 0, cell_w, cell_h,
                      THUD_LAYOUT_BYTES, 0, open_edges, wrapping_edges);
    thud_map_open(&map, &level);
    hero_rules_init(&rules, &map, controller);
    hero_place(&hero, &rules, 0, 0);
}

void EXPORT(change)(ThudU8 what, ThudS16 a, ThudS16 b)
{
    hero_change(&hero, &rules, what, a, b);
}

void EXPORT(step)(ThudU8 pad)
{
    report.read_count = 0;
    hero.placed = 0;
    watching = true;
    hero_step(&hero, pad);
    watching = false;
}

/* Where a box of that size fits, near x, y or else anywhere. Null if it does not. */
const int32_t *EXPORT(fit)(ThudU8 w, ThudU8 h, bool anywhere, int x, int y)
{
    static int32_t found[2];
    ThudBody body;
    thud_body_init(&body, 0, 0, w, h);
    thud_body_set_passes(&body, THUD_ZONE_FENCE);
    if (!(anywhere ? start_anywhere(&body, &map) : start_near(&body, &map, x, y))) return NULL;
    found[0] = body.box.x;
    found[1] = body.box.y;
    return found;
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
