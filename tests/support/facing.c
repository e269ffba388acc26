#include "support/facing.h"

#include <stdbool.h>
#include <string.h>

#include "support/world.h"

static bool mirrored, turned;
static int width; /* as the test sees it */

void facing_open(TextMap *text_map, const char *rows, int orientation)
{
    static ThudU8 plain[TEXT_MAP_CELLS];

    mirrored = orientation & FACING_MIRRORED;
    turned = orientation & FACING_TURNED;
    text_map_open(text_map, rows);
    width = text_map->map.width;

    const int col_count = text_map->level.cols, row_count = text_map->level.rows;
    memcpy(plain, text_map->cells, sizeof plain);
    for (int row = 0; row < row_count; row++) {
        for (int col = 0; col < col_count; col++) {
            const ThudKind kind = plain[row * col_count + (mirrored ? col_count - 1 - col : col)];
            text_map->cells[turned ? col * row_count + row : row * col_count + col] =
                (ThudU8)(mirrored ? world_mirror_kind(kind, false) : kind);
        }
    }
    text_map->level.cols = (ThudU16)(turned ? row_count : col_count);
    text_map->level.rows = (ThudU16)(turned ? col_count : row_count);
    text_map_reopen(text_map);
}

ThudRect facing_rect(int x, int y, int w, int h)
{
    if (mirrored) x = width - x - w;
    if (turned) return (ThudRect){(ThudS16)y, (ThudS16)x, (ThudU16)h, (ThudU16)w};
    return (ThudRect){(ThudS16)x, (ThudS16)y, (ThudU16)w, (ThudU16)h};
}

void facing_body(ThudBody *body, int x, int y, int w, int h)
{
    const ThudRect rect = facing_rect(x, y, w, h);
    thud_body_init(body, rect.x, rect.y, (ThudU8)rect.w, (ThudU8)rect.h);
}

void facing_velocity(ThudBody *body, int vx, int vy)
{
    if (mirrored) vx = -vx;
    body->vx = (ThudFix)(turned ? vy : vx);
    body->vy = (ThudFix)(turned ? vx : vy);
}

int facing_sides(int sides)
{
    int across = sides & 3;
    const int down = sides >> 2 & 3;

    if (mirrored) across = (across >> 1 | across << 1) & 3;
    return (sides & ~THUD_ALL_SIDES) | (turned ? across << 2 | down : down << 2 | across);
}

int facing_x(const ThudBox *box)
{
    const int x = turned ? box->y : box->x;
    return mirrored ? width - x - (turned ? box->h : box->w) : x;
}

int facing_y(const ThudBox *box)
{
    return turned ? box->x : box->y;
}
