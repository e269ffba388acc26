/* A body on a text map, seen from any of eight sides, so that one test covers a case mirrored and
 * in all four directions. Every argument and result is in the map's terms as it was written. */
#ifndef TESTS_SCENE_H
#define TESTS_SCENE_H

#include "support/text_map.h"

#define SCENE_MIRRORED 1
#define SCENE_UPSIDE_DOWN 2
#define SCENE_TRANSPOSED                                                                           \
    4 /* swaps X and Y, so it suits only moves along one axis, without slopes */

/* 2 for mirrored too, 4 for upside down as well, 8 for every view. */
#define EACH_VIEW(views) for (int view = 0; view < (views); view++)

typedef struct Scene {
    TextMap text;
    ThudMap *map;
    ThudBody body;
    int view;
    int width, height;
} Scene;

void scene_open(Scene *scene, int view, const char *rows);
void scene_edges(Scene *scene, int open, int wrapping);
void scene_body(Scene *scene, int x, int y, int w, int h);

/* Velocities are in pixels a frame. */
void scene_velocity(Scene *scene, double vx, double vy);
int scene_move(Scene *scene, double vx, double vy);

int scene_x(const Scene *scene);
int scene_y(const Scene *scene);

/* Sides from the written map's terms to the library's, and back. */
ThudSides scene_to_sides(const Scene *scene, int sides);
int scene_from_sides(const Scene *scene, int sides);

ThudCell scene_blocker(const Scene *scene, int side);

#define assert_at(scene, x, y)                                                                     \
    do {                                                                                           \
        assert_int_equal(scene_x(scene), x);                                                       \
        assert_int_equal(scene_y(scene), y);                                                       \
    } while (0)

#endif
