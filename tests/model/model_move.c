#include "model/model.h"

#include <stdlib.h>

/* Each rule is written once for floors (`down` = 1) and serves ceilings upside down (-1), and once
 * for moving right (`way` = 1) and serves left mirrored (-1). */

static bool is_slope(int shape)
{
    return shape > THUD_SOLID;
}

static bool is_one_way_slope(int shape)
{
    return is_slope(shape) && (shape & THUD_SLOPE_ONE_WAY);
}

/* Whether a cell stops a side of a box that crosses into it, unless it is hill. */
static bool stops(int shape, int side)
{
    return is_slope(shape) ? !is_one_way_slope(shape) : (shape & side) != 0;
}

static int slope_size(int shape)
{
    return shape & THUD_SLOPE_HIGH;
}

static bool faces(int shape, int down)
{
    return is_slope(shape) && (shape & THUD_SLOPE_CEILING ? -1 : 1) == down;
}

static bool thickens(int shape, int way)
{
    return (shape & THUD_SLOPE_LEFT ? -1 : 1) == way;
}

static bool same_cell(int a, int b, int size)
{
    return (a + 65536) / size == (b + 65536) / size;
}

static int middle(const ModelBody *body, int way)
{
    return body->x + (way > 0 ? body->w : body->w - 1) / 2;
}

static int end_y(const ModelBody *body, int down)
{
    return down > 0 ? body->y + body->h - 1 : body->y;
}

static ModelPixel look(const ModelBody *body, const ModelMap *map, int x, int y)
{
    return model_pixel(map, x, y, body->passes);
}

/* Whether the slope at height y is in the row of the body's feet, or for a ceiling its head. */
static bool in_reach(const ModelBody *body, const ModelMap *map, int shape, int y)
{
    return is_slope(shape) && same_cell(y, end_y(body, faces(shape, 1) ? 1 : -1), map->cell_h);
}

/* The shape at x in the row of the feet. A one-way slope is open to a body that has a middle pixel
 * under its surface. */
static int shape_met(const ModelBody *body, const ModelMap *map, int x, int down)
{
    int y = end_y(body, down);
    int shape = look(body, map, x, y).shape;
    if (!is_one_way_slope(shape) || !faces(shape, down)) return shape;
    for (int way = -1; way <= 1; way += 2)
        if (same_cell(x, middle(body, way), map->cell_w) &&
            look(body, map, middle(body, way), y).behind_surface)
            return THUD_OPEN;
    return shape;
}

static bool in_middle_column(const ModelBody *body, const ModelMap *map, int x)
{
    return same_cell(x, middle(body, -1), map->cell_w) ||
           same_cell(x, middle(body, 1), map->cell_w);
}

/* Whether the body may overlap the cell at x, y, as part of the hill that it is on. */
static bool is_hill(const ModelBody *body, const ModelMap *map, int x, int y)
{
    ModelPixel start = look(body, map, x, y);
    if (start.kind == THUD_KIND_OUTSIDE) return false;
    if (in_middle_column(body, map, x)) return in_reach(body, map, start.shape, y);
    if (slope_size(start.shape) == THUD_SLOPE_LOW && in_reach(body, map, start.shape, y))
        return true;

    int away = x > middle(body, 1) ? 1 : -1;
    for (int at = x;; at -= away * map->cell_w) {
        int shape = look(body, map, at, y).shape;
        if (shape == THUD_OPEN) return false;
        if (is_slope(shape) && thickens(shape, away)) {
            if (in_reach(body, map, shape, y))
                return shape_met(body, map, at, faces(shape, 1) ? 1 : -1) != THUD_OPEN;
            if (slope_size(shape) != THUD_SLOPE_HIGH) y += (faces(shape, 1) ? 1 : -1) * map->cell_h;
        } else if (is_slope(shape) && at != x) {
            bool other_half = at == x - away * map->cell_w &&
                              slope_size(start.shape) == THUD_SLOPE_LOW &&
                              shape == (start.shape | THUD_SLOPE_HIGH);
            if (!other_half) return false;
        }
        if (same_cell(at, middle(body, away), map->cell_w)) return false;
    }
}

static bool in_slope(const ModelBody *body, const ModelMap *map, int x, int y, int down)
{
    ModelPixel pixel = look(body, map, x, y);
    return faces(shape_met(body, map, x, down), down) && pixel.behind_surface;
}

bool model_column_blocks(const ModelBody *body, const ModelMap *map, int side, int x,
                         ModelPixel *blocker)
{
    int down = side == THUD_BOTTOM ? 1 : -1;
    int y = end_y(body, down);
    *blocker = look(body, map, x, y);
    if (same_cell(y, y + down, map->cell_h))
        return (x == middle(body, -1) || x == middle(body, 1)) &&
               in_slope(body, map, x, y + down, down);

    ModelBody swept = *body;
    swept.h++;
    if (down < 0) swept.y--;
    if (faces(shape_met(body, map, x, down), down) && !is_hill(&swept, map, x, y)) {
        /* A one-way slope's base holds a corner only of a body that is at its thin end. */
        int away = x > middle(body, 1) ? 1 : -1;
        if (!is_one_way_slope(blocker->shape) || in_middle_column(body, map, x) ||
            thickens(blocker->shape, away))
            return true;
    }
    *blocker = look(body, map, x, y + down);
    return stops(blocker->shape, side) && !is_hill(&swept, map, x, y + down);
}

static bool blocked_y(const ModelBody *body, const ModelMap *map, int down, ModelPixel *blocker)
{
    for (int x = body->x; x < body->x + body->w; x++)
        if (model_column_blocks(body, map, down > 0 ? THUD_BOTTOM : THUD_TOP, x, blocker))
            return true;
    return false;
}

static bool meets_wall(const ModelBody *body, const ModelMap *map, int way, ModelPixel *blocker)
{
    int x = way > 0 ? body->x + body->w : body->x - 1;
    if (same_cell(x, x - way, map->cell_w)) return false;
    for (int y = body->y; y < body->y + body->h; y++) {
        *blocker = look(body, map, x, y);
        if (stops(blocker->shape, way > 0 ? THUD_RIGHT : THUD_LEFT) && !is_hill(body, map, x, y))
            return true;
    }
    return false;
}

/* Whether the middle pixel at x is about to leave a slope by its thick end. */
static bool leaves_thick_end(const ModelBody *body, const ModelMap *map, int x, int way, int down)
{
    int shape = shape_met(body, map, x, down);
    return !same_cell(x, x + way, map->cell_w) && faces(shape, down) && thickens(shape, way);
}

/* Whether the body has to rise off the floor (or sink from the ceiling) to take a step. */
static bool digs_in(const ModelBody *body, const ModelMap *map, int way, int down)
{
    int y = end_y(body, down);
    int lead = middle(body, way);
    int trail = middle(body, -way);
    /* From behind, a body passes under a one-way slope. */
    int ahead = look(body, map, lead + way, y).shape;
    bool passes_under = is_one_way_slope(ahead) && !thickens(ahead, way) &&
                        !same_cell(lead, lead + way, map->cell_w);
    if (!passes_under && in_slope(body, map, lead + way, y, down)) return true;
    if (trail != lead && in_slope(body, map, trail + way, y, down)) return true;
    if (leaves_thick_end(body, map, lead, way, down)) {
        int next = look(body, map, lead + way, y).shape;
        if (next != THUD_OPEN && !faces(next, down)) return true;
        if (faces(look(body, map, lead + way, y - down * map->cell_h).shape, down)) return true;
    }
    if (leaves_thick_end(body, map, trail, way, down)) {
        int next = look(body, map, trail + way, y).shape;
        bool peak = faces(next, down) && thickens(next, -way);
        int left = look(body, map, trail, y).shape;
        return !peak && slope_size(left) != THUD_SLOPE_LOW && !is_one_way_slope(left);
    }
    return false;
}

static bool ride(ModelBody *body, const ModelMap *map, int way, int down, ModelPixel *blocker)
{
    ModelPixel overhead;
    *blocker = look(body, map, middle(body, way) + way, end_y(body, down));
    if (blocker->shape == THUD_OPEN)
        *blocker = look(body, map, middle(body, way) + way - way * map->cell_w, end_y(body, down));
    if (body->slopes == THUD_SLOPES_STOP) return false;
    while (digs_in(body, map, way, down)) {
        if (blocked_y(body, map, -down, &overhead)) return false;
        body->y -= down;
    }
    return !digs_in(body, map, way, -down) && !meets_wall(body, map, way, blocker);
}

static void hold_to_ground(ModelBody *body, const ModelMap *map)
{
    ModelBody lower = *body;
    ModelPixel ground;
    int reach = map->cell_h > map->cell_w ? map->cell_h / map->cell_w : 1;
    for (; lower.y <= body->y + reach; lower.y++) {
        if (blocked_y(&lower, map, 1, &ground)) {
            body->y = lower.y;
            return;
        }
    }
}

static bool is_floor(int shape)
{
    return is_slope(shape) || (shape & THUD_BOTTOM);
}

/* Whether the leading edge of a standing body is about to enter a column where the ground, followed
 * from under its middle, does not go on. */
static bool meets_ledge(const ModelBody *body, const ModelMap *map, int way)
{
    ModelPixel ground;
    int edge = way > 0 ? body->x + body->w : body->x - 1;
    if (same_cell(edge, edge - way, map->cell_w) || !blocked_y(body, map, 1, &ground)) return false;
    int x = middle(body, way);
    int y = end_y(body, 1);
    if (!faces(shape_met(body, map, x, 1), 1)) y += map->cell_h;
    do {
        int from = look(body, map, x, y).shape;
        bool runs_out =
            faces(from, 1) && thickens(from, -way) && slope_size(from) != THUD_SLOPE_HIGH;
        x += way * map->cell_w;
        if (faces(look(body, map, x, y - map->cell_h).shape, 1))
            y -= map->cell_h;
        else if (runs_out && !is_floor(look(body, map, x, y).shape))
            y += map->cell_h;
    } while (!same_cell(x, edge, map->cell_w));
    return !is_floor(look(body, map, x, y).shape);
}

static bool step_x(ModelBody *body, const ModelMap *map, int way, bool rising)
{
    ModelBody next = *body;
    ModelPixel ground;
    if (meets_wall(body, map, way, &body->hit_x)) return false;
    if (body->ledges == THUD_LEDGES_STOP && !rising && meets_ledge(body, map, way)) {
        body->hit_x = look(body, map, way > 0 ? body->x + body->w : body->x - 1, end_y(body, 1));
        return false;
    }
    int down = digs_in(body, map, way, 1) ? 1 : digs_in(body, map, way, -1) ? -1 : 0;
    if (down && !ride(&next, map, way, down, &body->hit_x)) return false;
    next.x += way;
    if (!down && !rising && body->slopes == THUD_SLOPES_FOLLOW && blocked_y(body, map, 1, &ground))
        hold_to_ground(&next, map);
    *body = next;
    return true;
}

static bool step(ModelBody *body, const ModelMap *map, int side, bool rising)
{
    int way = side & (THUD_RIGHT | THUD_BOTTOM) ? 1 : -1;
    if (side & (THUD_LEFT | THUD_RIGHT)) return step_x(body, map, way, rising);
    if (blocked_y(body, map, way, &body->hit_y)) return false;
    body->y += way;
    return true;
}

/* A box leaves the map as its trailing edge enters a new cell. */
static void wrap(ModelBody *body, const ModelMap *map, int side)
{
    int width = map->cols * map->cell_w;
    int height = map->rows * map->cell_h;
    int border = side == THUD_LEFT    ? body->x + body->w
                 : side == THUD_RIGHT ? body->x
                 : side == THUD_TOP   ? body->y + body->h
                                      : body->y;
    if (border % (side & (THUD_LEFT | THUD_RIGHT) ? map->cell_w : map->cell_h) != 0) return;
    side &= map->wrapping_edges;
    while (side == THUD_LEFT && body->x + body->w <= 0) body->x += width;
    while (side == THUD_RIGHT && body->x >= width) body->x -= width;
    while (side == THUD_TOP && body->y + body->h <= 0) body->y += height;
    while (side == THUD_BOTTOM && body->y >= height) body->y -= height;
}

/* Returns `side` if blocked. A distance of 0 presses on that side without moving. */
static int slide(ModelBody *body, const ModelMap *map, int side, int distance, bool rising)
{
    ModelBody trial = *body;
    if (distance == 0) {
        if (step(&trial, map, side, rising)) return 0;
        *body = trial;
        return side;
    }
    for (; distance > 0; distance--) {
        if (!step(body, map, side, rising)) return side;
        wrap(body, map, side);
    }
    return 0;
}

static int move_axis(ModelBody *body, const ModelMap *map, int velocity, bool across, bool rising)
{
    if (velocity == 0) return 0;
    int fraction = across ? body->fx : body->fy;
    if (fraction < 0) fraction = velocity > 0 ? 0 : 255;
    int pixels = 0;
    for (fraction += velocity; fraction < 0 || fraction > 255; pixels++)
        fraction += velocity > 0 ? -256 : 256;
    int side =
        across ? (velocity > 0 ? THUD_RIGHT : THUD_LEFT) : (velocity > 0 ? THUD_BOTTOM : THUD_TOP);
    int blocked = slide(body, map, side, pixels, rising);
    if (blocked) fraction = velocity > 0 ? 255 : 0;
    *(across ? &body->fx : &body->fy) = fraction;
    return blocked;
}

static void find_zones(ModelBody *body, const ModelMap *map)
{
    /* No cell is under 4 px, so these pixels and the last ones meet every cell under the box. */
    body->zones = 0;
    for (int y = 0; y < body->h + 3; y += 4)
        for (int x = 0; x < body->w + 3; x += 4)
            body->zones |= look(body, map, body->x + (x < body->w ? x : body->w - 1),
                                body->y + (y < body->h ? y : body->h - 1))
                               .zones;
}

ModelBody model_body(int x, int y, int w, int h)
{
    return (ModelBody){.x = x, .y = y, .w = w, .h = h, .fx = -1, .fy = -1};
}

int model_move(ModelBody *body, const ModelMap *map, int vx, int vy, bool rising)
{
    int blocked = move_axis(body, map, vx, true, rising);
    blocked |= move_axis(body, map, vy, false, rising);
    find_zones(body, map);
    return blocked;
}

int model_move_by(ModelBody *body, const ModelMap *map, int dx, int dy)
{
    int blocked = 0;
    if (dx) blocked |= slide(body, map, dx > 0 ? THUD_RIGHT : THUD_LEFT, abs(dx), dy < 0);
    if (dy) blocked |= slide(body, map, dy > 0 ? THUD_BOTTOM : THUD_TOP, abs(dy), false);
    find_zones(body, map);
    return blocked;
}

bool model_touching(const ModelBody *body, const ModelMap *map, int side)
{
    ModelBody trial = *body;
    trial.ledges = THUD_LEDGES_FALL;
    return !step(&trial, map, side, false);
}

bool model_embedded(const ModelBody *body, const ModelMap *map)
{
    for (int way = -1; way <= 1; way += 2)
        for (int down = -1; down <= 1; down += 2)
            if (in_slope(body, map, middle(body, way), end_y(body, down), down)) return true;
    for (int y = body->y; y < body->y + body->h; y++) {
        for (int x = body->x; x < body->x + body->w; x++) {
            int shape = look(body, map, x, y).shape;
            if (shape >= THUD_SOLID && !is_one_way_slope(shape) && !is_hill(body, map, x, y))
                return true;
        }
    }
    return false;
}
