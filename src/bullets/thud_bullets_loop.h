/* The frame's main loop, compiled once without sweeping and once with: define THUD_SWEEPING as 0
 * or 1, include this and call fly().
 *
 * Each axis is cut into 16 lanes of 16 pixels, which repeat every 256. A lane holds the targets
 * (folded into a byte) that a bullet whose top-left pixel is in it might overlap, so two reads and
 * an AND clear most bullets of every target. */
#include "thud_bullets.h"

#define LANES 16
/* So many try every target for less than it costs to mark the lanes. */
#define FEW_BULLETS (THUD_SWEEPING ? 0 : 2)
#define LANE_OF(pixel) ((ThudU8)((ThudU8)(pixel) >> 4))

/* Adds a target to the lanes of the `size` pixels from `first`. */
static void mark(ThudU8 *lanes, ThudU16 first, ThudU16 size, ThudU8 bit)
{
    ThudU8 lane, count;

    lane = LANE_OF(first);
    for (count = (ThudU8)(((first & 15U) + size + 15U) >> 4); count; count--) {
        lanes[lane] = (ThudU8)(lanes[lane] | bit);
        lane = (ThudU8)((lane + 1) & (LANES - 1));
    }
}

#if THUD_SWEEPING
/* The same for all that a span covered on a move which ended at `first`. */
THUD_IWRAM(BULLETS, thud_mark_trail)
static void mark_trail(ThudU8 *lanes, ThudU16 first, ThudU16 size, ThudU8 bit, ThudS16 travel)
{
    if (THUD_IS_JUMP(travel)) travel = 0;
    if (travel < 0)
        mark(lanes, first, (ThudU16)(size - (ThudU16)travel), bit);
    else
        mark(lanes, (ThudU16)(first - (ThudU16)travel), (ThudU16)(size + (ThudU16)travel), bit);
}

/* The targets in the lanes of such a move of one pixel. */
static ThudU8 along_trail(const ThudU8 *lanes, ThudS16 end, ThudS16 travel)
{
    if (travel > 16 || travel < -16) return 0xFF;
    return (ThudU8)(lanes[LANE_OF(end)] | lanes[LANE_OF(THUD_TRAVEL(travel, end))]);
}

static void remember_targets(ThudBullets THUD_FAR *bullets)
{
    ThudTarget THUD_FAR *target;
    ThudU8 count;

    target = &bullets->targets[0];
    for (count = bullets->target_end; count; count--) {
        if (target->box) {
            target->from_x = target->box->x;
            target->from_y = target->box->y;
        }
        target = target + 1;
    }
}
#define MARK(lanes, at, from, size, reach, bit)                                                    \
    mark_trail(lanes, (ThudU16)((ThudU16)(at) - (reach)), (ThudU16)((size) + (reach)), bit,        \
               THUD_TRAVEL(from, at))
#define STAYS THUD_MODE_WALLS
#define NOTE_MOVE(field, move) ((field) = (ThudS8)(move))
#else
#define STAYS (THUD_MODE_WALLS | THUD_BULLET_SWEPT)
#define NOTE_MOVE(field, move) ((void)0)
#define MARK(lanes, at, from, size, reach, bit)                                                    \
    mark(lanes, (ThudU16)((ThudU16)(at) - (reach)), (ThudU16)((size) + (reach)), bit)
#endif

static void fill_lanes(const ThudBullets THUD_FAR *bullets, ThudU8 *columns, ThudU8 *rows)
{
    const ThudTarget THUD_FAR *target;
    const ThudBox THUD_FAR *box;
    ThudU16 reach_x, reach_y;
    ThudU8 number, unmarked;

    unmarked = (ThudU8)(bullets->pool.count <= FEW_BULLETS ? 0xFF : 0);
    for (number = 0; number < LANES; number++) {
        columns[number] = unmarked;
        rows[number] = unmarked;
    }
    if (unmarked) return;
    reach_x = bullets->reach_x;
    reach_y = bullets->reach_y;
    target = &bullets->targets[0];
    for (number = 0; number != bullets->target_end; number++) {
        box = target->box;
        if (box) {
            MARK(columns, box->x, target->from_x, (ThudU16)box->w, reach_x, THUD_BIT_OF(number));
            MARK(rows, box->y, target->from_y, (ThudU16)box->h, reach_y, THUD_BIT_OF(number));
        }
        target = target + 1;
    }
}

#define UNUSUAL (THUD_MODE_MET_WALL | THUD_MODE_LAST_FRAME)

static void fly(ThudBullets THUD_FAR *bullets)
{
    ThudU8 columns[LANES], rows[LANES];
    ThudBullet THUD_FAR *bullet;
    ThudU16 view_x, view_y, view_w, view_h, move;
    ThudS16 x, y;
    ThudU8 mode, near_by, slots;

    slots = bullets->pool.end;
    if (slots) fill_lanes(bullets, columns, rows);
    view_x = (ThudU16)bullets->view.x;
    view_y = (ThudU16)bullets->view.y;
    view_w = bullets->view.w;
    view_h = bullets->view.h;
    for (bullet = bullets->room; slots; bullet = bullet + 1) {
        slots--;
        mode = bullet->mode;
        if (!mode) continue;
        if (mode & THUD_MODE_TIMED) {
            bullet->life = (ThudU16)(bullet->life - 1U);
            if (!bullet->life) mode = (ThudU8)(mode | THUD_MODE_LAST_FRAME);
            bullet->mode = mode;
        }
        x = bullet->body.box.x;
        y = bullet->body.box.y;
        if (!(mode & STAYS)) {
            THUD_ASSERT_SPEED(&bullet->body);
            THUD_ADVANCE(x, bullet->body.fx, bullet->body.vx, move);
            bullet->body.box.x = x;
            NOTE_MOVE(bullet->dx, move);
            THUD_ADVANCE(y, bullet->body.fy, bullet->body.vy, move);
            bullet->body.box.y = y;
            NOTE_MOVE(bullet->dy, move);
        }
        if (mode & THUD_BULLET_SWEPT) {
#if THUD_SWEEPING
            near_by = along_trail(columns, x, (ThudS16)bullet->dx);
            near_by = (ThudU8)(near_by & along_trail(rows, y, (ThudS16)bullet->dy));
            if (near_by) thud_bullet_sweep(bullets, bullet, near_by);
#endif
            near_by = 0;
        } else {
            near_by = (ThudU8)(columns[LANE_OF(x)] & rows[LANE_OF(y)]);
        }
        if (near_by || (mode & UNUSUAL) || THUD_SPAN_HOLDS(view_x, view_w, x) == 0 ||
            THUD_SPAN_HOLDS(view_y, view_h, y) == 0)
            thud_bullet_settle(bullets, bullet, near_by);
    }
#if THUD_SWEEPING
    remember_targets(bullets);
#endif
}
