/* Hits along a bullet's path. The bullet and each target go in a straight line, from the pixel
 * where they were to the pixel where they are. */
#include "thud/sweep.h"
#include "thud_bullets.h"

/* A meeting is its time in the high byte and the target in the low, so that they sort. */
#define NEVER 0xFFFFU

/* Whether a span that has moved by `move` to `end` passed over one at rest. */
static ThudBool crossed(ThudS16 end, ThudS16 move, ThudU8 size, ThudS16 other, ThudU8 other_size)
{
    ThudU16 length;

    if (move < 0)
        move = (ThudS16)-move;
    else
        end = THUD_TRAVEL(move, end);
    length = (ThudU16)((ThudU16)size + (ThudU16)move);
    return (ThudBool)THUD_SPANS_MEET(end, length, other, other_size);
}

/* The exact test is dear, so unless `timed` is set, a bullet that ends on the target is simply said
 * to meet it at time 0. */
static ThudU16 meeting(const ThudBullets THUD_FAR *bullets, const ThudBullet THUD_FAR *bullet,
                       ThudU8 number, ThudBool timed)
{
    const ThudTarget THUD_FAR *target;
    const ThudBox THUD_FAR *box;
    ThudBox shot;
    ThudImpact impact;
    ThudS16 dx, dy;

    target = &bullets->targets[number];
    box = target->box;
    if (!THUD_MAY_HIT(bullet, target, number)) return NEVER;
    if (!timed && THUD_SHAPES_MEET(&bullet->body.box, box) != 0) return number;
    dx = THUD_TRAVEL(target->from_x, box->x);
    dy = THUD_TRAVEL(target->from_y, box->y);
    if (THUD_IS_JUMP(dx) || THUD_IS_JUMP(dy)) {
        dx = 0;
        dy = 0;
    }

    /* From here on, as the target sees it. */
    dx = (ThudS16)((ThudS16)bullet->dx - dx);
    dy = (ThudS16)((ThudS16)bullet->dy - dy);
    shot.x = bullet->body.box.x;
    shot.y = bullet->body.box.y;
    shot.w = bullet->body.box.w;
    shot.h = bullet->body.box.h;
    if (!crossed(shot.x, dx, shot.w, box->x, box->w)) return NEVER;
    if (!crossed(shot.y, dy, shot.h, box->y, box->h)) return NEVER;
    shot.x = THUD_TRAVEL(dx, shot.x);
    shot.y = THUD_TRAVEL(dy, shot.y);
    if (!thud_box_sweep_by(&shot, dx, dy, 0, box, &impact)) return NEVER;
    return (ThudU16)((ThudU16)((ThudU16)impact.time << 8) | (ThudU16)number);
}

/* Sets *first to the earliest meeting from `since` on, and returns how many there are. */
THUD_IWRAM(BULLETS, thud_find_meetings)
static ThudU8 find_meetings(const ThudBullets THUD_FAR *bullets, const ThudBullet THUD_FAR *bullet,
                            ThudU8 near_by, ThudBool timed, ThudU16 since, ThudU16 *first)
{
    ThudU16 when;
    ThudU8 base, bits, count;

    *first = NEVER;
    count = 0;
    for (base = 0; base < bullets->target_end; base = (ThudU8)(base + 8)) {
        for (bits = near_by; bits; bits = (ThudU8)(bits & (bits - 1))) {
            when = meeting(bullets, bullet, (ThudU8)(base + THUD_LOWEST_BIT(bits)), timed);
            if (when == NEVER || when < since) continue;
            count++;
            if (when < *first) *first = when;
        }
    }
    return count;
}

/* Where a move that ended at `end` was at `time`, rounded toward its start. */
static ThudS16 back_up(ThudS16 end, ThudS16 move, ThudU8 time)
{
    ThudU16 length;

    length = (ThudU16)(move < 0 ? -move : move);
    length = (ThudU16)(length - ((ThudU16)(length * (ThudU16)time) >> 8));
    return (ThudS16)(move < 0 ? (ThudU16)end + length : (ThudU16)end - length);
}

THUD_IWRAM(BULLETS, thud_bullet_sweep)
void thud_bullet_sweep(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet, ThudU8 near_by)
{
    const ThudBox THUD_FAR *box;
    ThudU16 first;
    ThudU8 left, time;

    left = find_meetings(bullets, bullet, near_by, 0, 0, &first);
    if (!left) return;
    if (left > 1) find_meetings(bullets, bullet, near_by, 1, 0, &first);
    for (;;) {
        thud_bullet_strike(bullets, bullet, (ThudU8)first);
        if (!bullet->mode) break;
        left--;
        if (!left) return;
        find_meetings(bullets, bullet, near_by, 1, (ThudU16)(first + 1U), &first);
    }

    /* It died on a target: if it had flown on through, it goes back to where they met. */
    box = bullets->targets[(ThudU8)first].box;
    if (THUD_SHAPES_MEET(&bullet->body.box, box)) return;
    time = (ThudU8)(first >> 8);
    bullet->body.box.x = back_up(bullet->body.box.x, (ThudS16)bullet->dx, time);
    bullet->body.box.y = back_up(bullet->body.box.y, (ThudS16)bullet->dy, time);
}
