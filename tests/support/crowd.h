/* A ThudPairs with the shapes that it points to, random play on it, and brute-force answers. */
#ifndef TESTS_CROWD_H
#define TESTS_CROWD_H

#include "support/random_shapes.h"

enum { CROWD_IDS = 256, CROWD_ALL_PAIRS = CROWD_IDS * (CROWD_IDS - 1) / 2 };

typedef struct Member {
    bool present, is_area;
    int group;
    int life; /* goes up whenever the id is added or removed */
    ThudBox box;
    ThudRect rect;
} Member;

typedef struct Crowd {
    ThudPairs pairs;
    ThudPairSlot *slots; /* this and the list have their exact sizes, so that overruns are caught */
    ThudPair *list;
    int ids;
    int x, y, width, height; /* where new members appear */
    bool has_areas;
    ThudGroups table[THUD_GROUP_COUNT];
    Member members[CROWD_IDS];
} Crowd;

/* Empty, and with every group meeting. */
Crowd *crowd_new(int ids, int room);
void crowd_free(Crowd *crowd);

void crowd_add(Crowd *crowd, int id, ThudBox box, int group);
void crowd_add_area(Crowd *crowd, int id, ThudRect rect, int group);
void crowd_remove(Crowd *crowd, int id);

/* Full of members in a square, a row or a column somewhere, perhaps with a table. */
Crowd *crowd_random(int ids, int room, bool has_areas);

/* Adds, replaces or removes one member. */
void crowd_churn(Crowd *crowd);

/* One frame: all drift, some come, go or change group, and now and then the whole scene changes. */
void crowd_step(Crowd *crowd);

bool crowd_groups_meet(const Crowd *crowd, int a, int b);
bool crowd_should_pair(const Crowd *crowd, int a, int b);

/* Marks listed[a][b] and listed[b][a], fails on a repeat, and returns how many pairs there are. */
typedef bool PairSet[CROWD_IDS][CROWD_IDS];
int crowd_listed(const Crowd *crowd, PairSet listed);

#endif
