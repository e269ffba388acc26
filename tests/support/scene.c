#include "support/scene.h"

#include "support/unit.h"
#include "support/world.h"

static int swap_bits(int sides, int low, int distance)
{
    int high = low << distance;
    return (sides & ~(low | high)) | (sides & low) << distance | (sides & high) >> distance;
}

static int flip_sides(const Scene *scene, int sides)
{
    if (scene->view & SCENE_MIRRORED) sides = swap_bits(sides, THUD_LEFT, 1);
    return scene->view & SCENE_UPSIDE_DOWN ? swap_bits(sides, THUD_TOP, 1) : sides;
}

static int transpose_sides(const Scene *scene, int sides)
{
    return scene->view & SCENE_TRANSPOSED ? swap_bits(sides, THUD_LEFT | THUD_RIGHT, 2) : sides;
}

ThudSides scene_to_sides(const Scene *scene, int sides)
{
    return (ThudSides)transpose_sides(scene, flip_sides(scene, sides));
}

int scene_from_sides(const Scene *scene, int sides)
{
    return flip_sides(scene, transpose_sides(scene, sides));
}

static ThudKind turned_kind(const Scene *scene, ThudKind kind)
{
    static const ThudKind one_ways[] = {[THUD_LEFT] = THUD_KIND_STOPS_LEFT,
                                        [THUD_RIGHT] = THUD_KIND_STOPS_RIGHT,
                                        [THUD_TOP] = THUD_KIND_STOPS_UP,
                                        [THUD_BOTTOM] = THUD_KIND_ONE_WAY};
    if (kind == THUD_KIND_ONE_WAY) return one_ways[scene_to_sides(scene, THUD_BOTTOM)];
    if (scene->view & SCENE_MIRRORED) kind = world_mirror_kind(kind, false);
    return scene->view & SCENE_UPSIDE_DOWN ? world_mirror_kind(kind, true) : kind;
}

void scene_open(Scene *scene, int view, const char *rows)
{
    static TextMap written;
    text_map_open(&written, rows);
    text_map_open(&scene->text, rows);
    int cols = written.level.cols;
    int count = written.level.rows;
    scene->view = view;
    scene->map = &scene->text.map;
    scene->width = written.map.width;
    scene->height = written.map.height;
    for (int i = 0; i < cols * count; i++) {
        int col = view & SCENE_MIRRORED ? cols - 1 - i % cols : i % cols;
        int row = view & SCENE_UPSIDE_DOWN ? count - 1 - i / cols : i / cols;
        scene->text.cells[view & SCENE_TRANSPOSED ? col * count + row : row * cols + col] =
            (ThudU8)turned_kind(scene, written.cells[i]);
    }
    if (view & SCENE_TRANSPOSED) {
        scene->text.level.cols = (ThudU16)count;
        scene->text.level.rows = (ThudU16)cols;
    }
    text_map_reopen(&scene->text);
}

void scene_edges(Scene *scene, int open, int wrapping)
{
    scene->text.level.open_edges = scene_to_sides(scene, open);
    scene->text.level.wrapping_edges = scene_to_sides(scene, wrapping);
    text_map_reopen(&scene->text);
}

void scene_body(Scene *scene, int x, int y, int w, int h)
{
    if (scene->view & SCENE_MIRRORED) x = scene->width - x - w;
    if (scene->view & SCENE_UPSIDE_DOWN) y = scene->height - y - h;
    if (scene->view & SCENE_TRANSPOSED)
        thud_body_init(&scene->body, (ThudS16)y, (ThudS16)x, (ThudU8)h, (ThudU8)w);
    else
        thud_body_init(&scene->body, (ThudS16)x, (ThudS16)y, (ThudU8)w, (ThudU8)h);
}

void scene_velocity(Scene *scene, double vx, double vy)
{
    ThudFix across = THUD_FIX(scene->view & SCENE_MIRRORED ? -vx : vx);
    ThudFix down = THUD_FIX(scene->view & SCENE_UPSIDE_DOWN ? -vy : vy);
    scene->body.vx = (ThudFix)(scene->view & SCENE_TRANSPOSED ? down : across);
    scene->body.vy = (ThudFix)(scene->view & SCENE_TRANSPOSED ? across : down);
}

int scene_move(Scene *scene, double vx, double vy)
{
    scene_velocity(scene, vx, vy);
    return scene_from_sides(scene, thud_move(&scene->body, scene->map));
}

int scene_x(const Scene *scene)
{
    const ThudBox *box = &scene->body.box;
    int x = scene->view & SCENE_TRANSPOSED ? box->y : box->x;
    int w = scene->view & SCENE_TRANSPOSED ? box->h : box->w;
    return scene->view & SCENE_MIRRORED ? scene->width - x - w : x;
}

int scene_y(const Scene *scene)
{
    const ThudBox *box = &scene->body.box;
    int y = scene->view & SCENE_TRANSPOSED ? box->x : box->y;
    int h = scene->view & SCENE_TRANSPOSED ? box->w : box->h;
    return scene->view & SCENE_UPSIDE_DOWN ? scene->height - y - h : y;
}

ThudCell scene_blocker(const Scene *scene, int side)
{
    ThudCell cell;
    thud_blocker(&scene->body, scene->map, scene_to_sides(scene, side), &cell);
    int col = scene->view & SCENE_TRANSPOSED ? cell.row : cell.col;
    int row = scene->view & SCENE_TRANSPOSED ? cell.col : cell.row;
    cell.col = (ThudS16)(scene->view & SCENE_MIRRORED ? scene->width / 8 - 1 - col : col);
    cell.row = (ThudS16)(scene->view & SCENE_UPSIDE_DOWN ? scene->height / 8 - 1 - row : row);
    return cell;
}
