/* A ThudPairs with the shapes that it points to, random play on it, and brute-force answers. */
#ifndef TESTS_SCENE_H
#define TESTS_SCENE_H

#include "support/random_shapes.h"

enum { SCENE_IDS = 256, SCENE_ALL_PAIRS = SCENE_IDS * (SCENE_IDS - 1) / 2 };

typedef struct Member {
    bool present, is_area;
    int group;
    int life; /* goes up whenever the id is added or removed */
    ThudBox box;
    ThudRect rect;
} Member;

typedef struct Scene {
    ThudPairs pairs;
    ThudPairSlot *slots; /* this and the list have their exact sizes, so that overruns are caught */
    ThudPair *list;
    int ids;
    int x, y, width, height; /* where new members appear */
    bool has_areas;
    ThudGroups table[THUD_GROUP_COUNT];
    Member members[SCENE_IDS];
} Scene;

/* Empty, and with every group meeting. */
Scene *scene_new(int ids, int room);
void scene_free(Scene *scene);

void scene_add(Scene *scene, int id, ThudBox box, int group);
void scene_add_area(Scene *scene, int id, ThudRect rect, int group);
void scene_remove(Scene *scene, int id);

/* Full of members in a square, a row or a column somewhere, perhaps with a table. */
Scene *scene_random(int ids, int room, bool has_areas);

/* Adds, replaces or removes one member. */
void scene_churn(Scene *scene);

/* One frame: all drift, some come, go or change group, and now and then the whole scene changes. */
void scene_step(Scene *scene);

bool scene_groups_meet(const Scene *scene, int a, int b);
bool scene_should_pair(const Scene *scene, int a, int b);

/* Marks listed[a][b] and listed[b][a], fails on a repeat, and returns how many pairs there are. */
typedef bool PairSet[SCENE_IDS][SCENE_IDS];
int scene_listed(const Scene *scene, PairSet listed);

#endif
