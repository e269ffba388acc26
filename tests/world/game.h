/* A game in the castle of levels/, for the tests of rooms and saves. */
#ifndef TESTS_WORLD_GAME_H
#define TESTS_WORLD_GAME_H

#include "castle.h"
#include "support/unit.h"

extern ThudRooms rooms;
extern ThudMap map;
extern ThudObjects objects;
extern ThudPlatformer controller;
extern ThudObject *hero;
extern ThudU8 memory[CASTLE_MEMORY_BYTES];
extern int gone_calls;

/* Opens the hall. */
void begin(ThudU16 memory_size, ThudU8 edit_capacity);
void begin_with_room_for_all(void);

/* One frame, through any edge. */
void play(ThudButtons buttons);
/* Takes the hero to a room, and returns as thud_rooms_enter(). */
ThudBool visit(ThudU8 room);

int count_of(ThudU8 type);
/* Fails the test if there is none. */
ThudObject *object_at(ThudU8 type, int spawn_x);

int run_room_tests(void);
int run_save_tests(void);

#endif
