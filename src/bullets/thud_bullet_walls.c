/* Bullets against the map. The mover does the moving; this decides what a wall does to a bullet. */
#include "thud_bullets.h"
#include "thud_mover.h"

#if !THUD_KERNEL_BULLET_WALLS

/* The mover goes X and then Y, which at speed could take a bullet round a block that lies on its
 * line. So no one move is longer than this on both axes: the smallest cell. */
#define STRIDE 4
#define IS_SLOW(speed) ((ThudU16)((ThudU16)(speed) + STRIDE * 256U) <= 2U * STRIDE * 256U)
#define ONE_MOVE(body) (IS_SLOW((body)->vx) || IS_SLOW((body)->vy))

/* The next of the 2^halvings even parts of a distance. `rest` carries what rounding left over. */
static ThudS16 next_part(ThudS16 distance, ThudU8 halvings, ThudU16 *rest)
{
    ThudU16 part;

    *rest = (ThudU16)(*rest + (ThudU16)(distance < 0 ? -distance : distance));
    part = (ThudU16)(*rest >> halvings);
    *rest = (ThudU16)(*rest - (ThudU16)(part << halvings));
    return (ThudS16)(distance < 0 ? 0U - part : part);
}

/* thud_move() as a staircase, which ends with the first stair that is blocked. */
static ThudSides move_in_strides(ThudBullet THUD_FAR *bullet, const ThudMap *map)
{
    ThudBody THUD_FAR *body;
    ThudS16 dx, dy, part_x, part_y;
    ThudU16 rest_x, rest_y, shorter;
    ThudU8 halvings, strides;
    ThudSides blocked;

    body = &bullet->body;
    thud_bullet_advance(bullet);
    dx = (ThudS16)bullet->dx;
    dy = (ThudS16)bullet->dy;
    body->box.x = THUD_TRAVEL(dx, body->box.x);
    body->box.y = THUD_TRAVEL(dy, body->box.y);

    shorter = (ThudU16)(dx < 0 ? -dx : dx);
    rest_y = (ThudU16)(dy < 0 ? -dy : dy);
    if (rest_y < shorter) shorter = rest_y;
    halvings = 0;
    for (strides = 1; (ThudU16)((ThudU16)strides * STRIDE) < shorter;
         strides = (ThudU8)(strides << 1))
        halvings++;

    rest_x = 0;
    rest_y = 0;
    for (blocked = 0; strides && !blocked; strides--) {
        part_x = next_part(dx, halvings, &rest_x);
        part_y = next_part(dy, halvings, &rest_y);
        blocked = thud_move_by(body, map, part_x, part_y);
    }
    if (blocked & THUD_X_SIDES) body->fx = (ThudU8)(dx < 0 ? 0 : 255);
    if (blocked & THUD_Y_SIDES) body->fy = (ThudU8)(dy < 0 ? 0 : 255);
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
    if (ONE_MOVE(body))
        blocked = thud_move(body, map);
    else
        blocked = move_in_strides(bullet, map);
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
