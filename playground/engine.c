/* What the page calls in WebAssembly: the sandbox's hero, and questions about it. page/engine.js
 * is the other side. Every structure that it reads is made of 32-bit words. */
#include <stdint.h>

#include "hero.h"
#include "monitor.h"
#include "settings.h"
#include "start.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { MOST_READS = 1 << 14, SIDES = 4 };

typedef struct Cell {
    int32_t col, row;
} Cell;

typedef struct Report {
    int32_t x, y, w, h, fx, fy, vx, vy;
    int32_t state, facing, zones, blocked, touching, placed;
    Cell contacts[SIDES]; /* for each side in `touching` */
    int32_t read_count;
    Cell reads[MOST_READS];
} Report;

typedef struct Setting {
    const char *name;
    int32_t size, offset, least, most;
} Setting;

#define FIELD(name, least, most) {#name, HERO_SET(name), least, most},
#if SETUP_TOPDOWN
static const Setting setting_table[] = {TOPDOWN_SETTINGS(FIELD){0}};
#else
static const Setting setting_table[] = {PLATFORMER_SETTINGS(FIELD){0}};
#endif

volatile unsigned char monitor_port[2];

static Report report;
static bool watching;

void engine_cell_read(int col, int row)
{
    if (watching && report.read_count < MOST_READS)
        report.reads[report.read_count++] = (Cell){col, row};
}

/* It ends with a null name. */
const Setting *EXPORT(settings)(void)
{
    return setting_table;
}

int EXPORT(setting)(int size, int offset)
{
    const ThudU8 *field = (const ThudU8 *)&hero_settings + offset;
    return size == HERO_SET_BYTE ? *field : *(const ThudFix *)field;
}

void EXPORT(open_level)(const ThudU8 *cells, ThudU16 cols, ThudU16 rows, const ThudTrait *traits,
                        ThudU16 kinds, ThudU8 cell_w, ThudU8 cell_h, ThudSides open_edges,
                        ThudSides wrapping_edges)
{
    const ThudLevel level =
        THUD_LEVEL_V1(cells, traits, NULL, NULL, cols, rows, kinds, 0xFF, 0, 0, cell_w, cell_h,
                      THUD_LAYOUT_BYTES, 0, open_edges, wrapping_edges);
    thud_map_open(&hero_map, &level);
}

void EXPORT(change)(ThudU8 what, ThudS16 a, ThudS16 b)
{
    hero_change(what, a, b);
}

void EXPORT(step)(ThudU8 pad)
{
    report.read_count = 0;
    hero_placed = 0;
    watching = true;
    hero_step(pad);
    watching = false;
}

/* Where a box of that size fits, near x, y or else anywhere. Null if it does not. */
const int32_t *EXPORT(fit)(ThudU8 w, ThudU8 h, bool anywhere, int x, int y)
{
    static int32_t found[2];
    ThudBody body;
    thud_body_init(&body, 0, 0, w, h);
    thud_body_set_passes(&body, THUD_ZONE_FENCE);
    if (!(anywhere ? start_anywhere(&body, &hero_map) : start_near(&body, &hero_map, x, y)))
        return NULL;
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
        thud_body_copy(&body, &hero_body);
        if (!(thud_move_by(&body, &hero_map, dx[i], dy[i]) & side)) continue;
        thud_blocker(&body, &hero_map, side, &cell);
        report.touching |= side;
        report.contacts[i] = (Cell){cell.col, cell.row};
    }
}

const Report *EXPORT(look)(void)
{
    report.x = hero_body.box.x;
    report.y = hero_body.box.y;
    report.w = hero_body.box.w;
    report.h = hero_body.box.h;
    report.fx = hero_body.fx;
    report.fy = hero_body.fy;
    report.vx = hero_body.vx;
    report.vy = hero_body.vy;
#if SETUP_TOPDOWN
    report.state = hero_controller.heading != 0;
#else
    report.state = hero_controller.state;
#endif
    report.facing = hero_controller.facing;
    report.zones = hero_body.zones;
    report.blocked = hero_controller.blocked;
    report.placed = hero_placed;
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
