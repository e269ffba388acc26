/* A saved game: what the rooms remember, where the hero is, and some bytes of the game's own. It is
 * the same on every CPU. The battery holds two saves and a new one replaces the older, so the power
 * can fail at any moment. docs/worlds.md has the rules, and docs/formats.md the format. */
#ifndef THUD_SAVE_H
#define THUD_SAVE_H

#include "thud/world.h"

THUD_BEGIN_C

/* Memory that lasts. It is reached a byte at a time, and the game switches it on beforehand. */
typedef struct ThudBattery {
    volatile ThudU8 THUD_FAR *bytes; /* or null, where a pointer cannot reach it */
    ThudU16 size;                    /* the same for every read and write */
    ThudU8 (*read)(ThudU16 at);      /* these two are used if `bytes` is null */
    void (*write)(ThudU16 at, ThudU8 byte);
} ThudBattery;

/* A size that is always enough, given those of the rooms' memory and the game's own bytes. */
#define THUD_SAVE_BYTES(memory_size, own_size) (2 * (17 + (memory_size) + (own_size)))

#define THUD_SAVE_OK 0
#define THUD_SAVE_NONE 1 /* nothing has been saved */
#define THUD_SAVE_DAMAGED                                                                          \
    2 /* its checksum is wrong, or the battery did not keep what was written */
#define THUD_SAVE_FOREIGN 3 /* of another world, version of the format or number of own bytes */
#define THUD_SAVE_FULL 4    /* it does not fit in the rooms' memory, or in half the battery */

/* Saves the game, with the open room as it is now. The rooms must have a memory. `own` may be null
 * if `own_size` is 0. Returns one of the above, and whichever it is, the last save is still there.
 */
ThudU8 thud_save_write(ThudRooms *rooms, const ThudBattery THUD_ROM *battery,
                       const ThudPlace *place, const ThudU8 THUD_FAR *own, ThudU16 own_size);

/* Reads the latest whole save into the rooms' memory, `place` and `own`. Follow it with
 * thud_rooms_enter(). Unless it returns THUD_SAVE_OK it changes nothing. */
ThudU8 thud_save_read(ThudRooms *rooms, const ThudBattery THUD_ROM *battery, ThudPlace *place,
                      ThudU8 THUD_FAR *own, ThudU16 own_size);

THUD_END_C

#endif
