/* Bullets against the map. The mover does the moving; this decides what a wall does to a bullet. */
#include "thud_bullets.h"
#include "thud_mover.h"

#if !THUD_KERNEL_BULLET_WALLS

/* The mover goes X and then Y, which at speed could take a bullet round a block that lies on its
 * line. So no one move is longer than this on both axes: the smallest cell. */
#define STRIDE 4
#define IS_SLOW(speed) ((ThudU16)((ThudU16)(speed) + STRIDE * 256U) <= 2U * STRIDE * 256U)
#define ONE_MOVE(body) (IS_SLOW((body)->vx) || IS_SLOW((body)->vy))

/* Half of a velocity that is even. */
static ThudFix halved(ThudFix speed)
{
    return (ThudFix)((((ThudU16)speed ^ 0x8000U) >> 1) - 0x4000U);
}

/* thud_move() as a staircase, which ends with the first stair that is blocked. The stairs are equal
 * parts of the whole pixels that it is to go, and as a fresh body it starts the first from the back
 * of its pixel. */
static ThudSides move_in_strides(ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudFix vx, vy;
    ThudU16 free_x, free_y; /* the pixels that it is to go, and its fraction after them */
    ThudU8 fresh, strides;
    ThudSides blocked;

    vx = body->vx;
    vy = body->vy;
    free_x = (ThudU16)((ThudU16)vx + body->fx);
    free_y = (ThudU16)((ThudU16)vy + body->fy);
    body->vx = (ThudFix)(free_x & 0xFF00U);
    body->vy = (ThudFix)(free_y & 0xFF00U);
    fresh = (ThudU8)(body->state & THUD_FRESH);
    body->state = (ThudU8)(body->state | THUD_FRESH);
    for (strides = 1; ONE_MOVE(body) == 0; strides = (ThudU8)(strides << 1)) {
        body->vx = halved(body->vx);
        body->vy = halved(body->vy);
    }
    for (blocked = 0; strides && !blocked; strides--) blocked = thud_move(body, map);

    body->vx = vx;
    body->vy = vy;
    if (!(blocked & THUD_X_SIDES)) body->fx = (ThudU8)free_x;
    if (!(blocked & THUD_Y_SIDES)) body->fy = (ThudU8)free_y;
    body->state = (ThudU8)(body->state | fresh);
    return blocked;
}

/* How far a move went, though it may have wrapped round a map of this size. */
static ThudS8 travelled(ThudS16 from, ThudS16 to, ThudFix speed, ThudU16 size)
{
    ThudS16 travel;

    travel = THUD_TRAVEL(from, to);
    if (speed < 0)
        while (travel > 0) travel = (ThudS16)(travel - (ThudS16)size);
    else
        while (travel < 0) travel = (ThudS16)(travel + (ThudS16)size);
    return (ThudS8)travel;
}

/* Notes the wall that the move just made met first. Returns whether it differs from the last. */
static ThudBool note_wall(ThudBullet THUD_FAR *bullet, const ThudMap *map, ThudSides blocked)
{
    ThudCell cell;
    ThudBool is_new;

    thud_blocker(&bullet->body, map,
                 (ThudSides)(blocked & THUD_X_SIDES ? blocked & THUD_X_SIDES : blocked), &cell);
    is_new = 1;
    if (bullet->wall_sides && cell.col == bullet->wall.col && cell.row == bullet->wall.row)
        is_new = 0;
    bullet->wall.col = cell.col;
    bullet->wall.row = cell.row;
    bullet->wall.kind = cell.kind;
    bullet->wall_sides = blocked;
    return is_new;
}

void thud_bullet_meet_wall(ThudBullet THUD_FAR *bullet, const ThudMap *map, ThudSides blocked)
{
    note_wall(bullet, map, blocked);
    bullet->mode = (ThudU8)(bullet->mode | THUD_MODE_MET_WALL);
    if ((bullet->mode & THUD_MODE_WALLS) != THUD_WALLS_BOUNCE) return;
    if (blocked & THUD_X_SIDES) bullet->body.vx = (ThudFix)-bullet->body.vx;
    if (blocked & THUD_Y_SIDES) bullet->body.vy = (ThudFix)-bullet->body.vy;
}

void thud_bullet_move_walled(ThudBullet THUD_FAR *bullet, const ThudMap *map)
{
    ThudBody THUD_FAR *body;
    ThudS16 x, y;
    ThudU8 fx, fy;
    ThudSides blocked;

    body = &bullet->body;
    x = body->box.x;
    y = body->box.y;
    fx = body->fx;
    fy = body->fy;
    if (ONE_MOVE(body)) {
        blocked = thud_move(body, map);
    } else {
        THUD_ASSERT_SPEED(body);
        blocked = move_in_strides(body, map);
    }
    if (bullet->mode & THUD_BULLET_SWEPT) {
        bullet->dx = travelled(x, body->box.x, body->vx, map->width);
        bullet->dy = travelled(y, body->box.y, body->vy, map->height);
    }
    if (!blocked) return;
    if ((bullet->mode & THUD_MODE_WALLS) != THUD_WALLS_PASS) {
        thud_bullet_meet_wall(bullet, map, blocked);
        return;
    }

    if (note_wall(bullet, map, blocked)) bullet->mode = (ThudU8)(bullet->mode | THUD_MODE_MET_WALL);
    body->box.x = x;
    body->box.y = y;
    body->fx = fx;
    body->fy = fy;
    THUD_FORGET(body);
    thud_bullet_advance(bullet);
}

THUD_IWRAM(BULLETS, thud_bullets_move_walled)
void thud_bullets_move_walled(ThudBullets THUD_FAR *bullets, const ThudMap *map)
{
    ThudBullet THUD_FAR *bullet;
    ThudU8 options;
    ThudSides blocked;

    for (bullet = bullets->room; bullet != bullets->room_end; bullet = bullet + 1) {
        options = (ThudU8)(bullet->mode & (THUD_MODE_WALLS | THUD_BULLET_SWEPT));
        if ((options == THUD_WALLS_DIE || options == THUD_WALLS_BOUNCE) &&
            ONE_MOVE(&bullet->body)) {
            blocked = thud_move(&bullet->body, map);
            if (blocked) thud_bullet_meet_wall(bullet, map, blocked);
        } else if (options & THUD_MODE_WALLS) {
            thud_bullet_move_walled(bullet, map);
        }
    }
}

#endif
