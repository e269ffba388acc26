/* What the files of a world share. */
#ifndef THUD_ROOMS_H
#define THUD_ROOMS_H

#include "thud/world.h"

#define THUD_NO_HERO_TYPE 256

/* Copies from a bank, or with bank 0 from memory that is readable now. */
void thud_fetch(void *to, const void THUD_ROM *from, ThudU16 size, ThudU8 bank);

/* The memory is a record for each room that has changed: the room's number, two bytes that count
 * the rest, and the rest. docs/formats.md has the format, since a save holds it as it is. */
#define THUD_RECORD_HEAD 3

/* Brings the open room's record up to date. Returns zero, and leaves the old one, if it is too big.
 */
ThudBool thud_rooms_remember(ThudRooms *rooms);

/* Applies that record to the marks and the map. Returns zero if the edits had no room. */
ThudBool thud_rooms_recall(ThudRooms *rooms);

/* Kills every object but the hero, and starts the spawner on the room that has been opened. */
void thud_rooms_vacate(ThudRooms *rooms, const ThudBody THUD_FAR *hero);
void thud_rooms_populate(ThudRooms *rooms);

/* thud_rooms_open(), for a hero that may be null. */
ThudBool thud_rooms_change(ThudRooms *rooms, ThudU8 room, const ThudBody THUD_FAR *hero);

#endif
