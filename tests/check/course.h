/* Problems for the search, spelt as text or made at random, and a player for them that shares none
 * of the search's code: it has all the lifts on their followers, and the library's own rooms. */
#ifndef TESTS_COURSE_H
#define TESTS_COURSE_H

#include "search/search.h"
#include "support/text_map.h"
#include "support/unit.h"

enum { COURSE_ROOMS = 2, COURSE_LIFTS = 2, COURSE_TARGETS = 1024 };

typedef struct Course {
    Problem problem;
    SearchRoom rooms[COURSE_ROOMS];
    TextMap maps[COURSE_ROOMS];
    ThudTrait traits[THUD_KIND_USER + 2];
    ThudNeighbour neighbours[COURSE_ROOMS];
    LiftPlan lifts[COURSE_ROOMS][COURSE_LIFTS];
    ThudWaypoint paths[COURSE_ROOMS][COURSE_LIFTS][2];
    Target targets[COURSE_TARGETS];
} Course;

/* One room, the usual box and the default settings. */
void course_spell(Course *course, ThudU8 controller, const char *rows, int x, int y);
Target *course_add_target(Course *course, TargetType type, int room, int x, int y, int w, int h);
void course_add_lift(Course *course, int room, LiftPlan plan, ThudWaypoint from, ThudWaypoint to);

/* Any controller and moves, among any cells, edges, lifts and doors. It has no goals or items. */
void course_at_random(Course *course);

/* Its cells, lifts, doors and changed settings, to explain a failure. */
void course_print(const Course *course);

/* Runs to its end. The result lasts until the next call. */
Search *course_search(Course *course);

typedef struct Player {
    const Course *course;
    ThudRoom stored[COURSE_ROOMS];
    ThudRoomAddress addresses[COURSE_ROOMS];
    ThudWorld world;
    ThudRooms rooms;
    ThudU8 ram[1];
    ThudMap map;
    HeroRules rules;
    Hero hero;
    Lifts lifts;
    Lift lift_room[COURSE_LIFTS];
} Player;

void player_start(Player *player, const Course *course);
void player_place(Player *player, int room, int x, int y);

/* Returns whether the hero lived. */
bool player_step(Player *player, ThudButtons buttons);
bool player_touches(const Player *player, const Target *target);

/* Fails unless the route to each target that was reached takes a player there. */
void assert_routes_play(const Course *course, Search *search);

#endif
