/* Each half of the battery is a slot. A slot's first byte is cleared before the rest is written and
 * set after, so no half-written slot is ever taken for a save. docs/formats.md has the format. */
#include "thud/save.h"

#include "thud_rooms.h"

#define FIRST_BYTE 0x54  /* T */
#define SECOND_BYTE 0x53 /* S */
#define VERSION 1
#define OVERHEAD 17 /* bytes of a slot that are neither the game's nor the memory's */
#define PLACE_AT 10
#define CRC_START 0xFF

typedef struct Slot {
    const ThudBattery THUD_ROM *battery;
    ThudU16 start, at;
    ThudU8 crc_low, crc_high;

    /* From examine(). */
    ThudU16 memory_bytes;
    ThudU8 result, sequence;
} Slot;

/* CRC-16 with the polynomial 0x1021, a byte at a time without a table. */
static void pass(Slot *slot, ThudU8 byte)
{
    ThudU8 top;

    top = (ThudU8)(slot->crc_high ^ byte);
    top = (ThudU8)(top ^ top >> 4);
    slot->crc_high = (ThudU8)(slot->crc_low ^ top << 4 ^ top >> 3);
    slot->crc_low = (ThudU8)(top ^ top << 5);
    slot->at++;
}

static void rewind_slot(Slot *slot)
{
    slot->at = slot->start;
    slot->crc_low = CRC_START;
    slot->crc_high = CRC_START;
}

static ThudU16 crc_of(const Slot *slot)
{
    return (ThudU16)(slot->crc_low | (ThudU16)slot->crc_high << 8);
}

static ThudU8 get(Slot *slot)
{
    ThudU8 byte;

    if (slot->battery->bytes)
        byte = slot->battery->bytes[slot->at];
    else
        byte = slot->battery->read(slot->at);
    pass(slot, byte);
    return byte;
}

static ThudU16 get_word(Slot *slot)
{
    ThudU16 low;
    ThudU16 high;

    low = get(slot);
    high = get(slot);
    return (ThudU16)(low | high << 8);
}

static void put(Slot *slot, ThudU8 byte)
{
    if (slot->battery->bytes)
        slot->battery->bytes[slot->at] = byte;
    else
        slot->battery->write(slot->at, byte);
    pass(slot, byte);
}

static void put_word(Slot *slot, ThudU16 word)
{
    put(slot, (ThudU8)word);
    put(slot, (ThudU8)(word >> 8));
}

static ThudBool fits(const ThudBattery THUD_ROM *battery, ThudU16 own_size, ThudU16 memory_bytes)
{
    ThudU16 room;

    room = (ThudU16)(battery->size >> 1);
    if (room < OVERHEAD) return 0;
    room -= OVERHEAD;
    return own_size <= room && memory_bytes <= (ThudU16)(room - own_size);
}

/* Reads past the memory, and returns whether it is whole records. */
static ThudBool skip_records(Slot *slot)
{
    ThudU16 left;
    ThudU16 size;

    for (left = slot->memory_bytes; left >= THUD_RECORD_HEAD;) {
        get(slot);
        size = get_word(slot);
        left -= THUD_RECORD_HEAD;
        if (size > left) return 0;
        left = (ThudU16)(left - size);
        for (; size; size--) get(slot);
    }
    return left == 0;
}

static ThudU8 examine(Slot *slot, const ThudWorld THUD_ROM *world, ThudU16 own_size)
{
    ThudU16 id;
    ThudU16 size;
    ThudU16 word;
    ThudU8 room;

    rewind_slot(slot);
    if (!fits(slot->battery, 0, 0) || get(slot) != FIRST_BYTE) return THUD_SAVE_NONE;
    if (get(slot) != SECOND_BYTE) return THUD_SAVE_NONE;
    if (get(slot) != VERSION) return THUD_SAVE_FOREIGN;
    slot->sequence = get(slot);
    id = get_word(slot);
    size = get_word(slot);
    slot->memory_bytes = get_word(slot);
    if (!fits(slot->battery, size, slot->memory_bytes)) return THUD_SAVE_DAMAGED;
    room = get(slot);
    for (word = (ThudU16)(size + 4U); word; word--) get(slot); /* x, y and the game's own */
    if (!skip_records(slot)) return THUD_SAVE_DAMAGED;
    word = crc_of(slot);
    if (get_word(slot) != word) return THUD_SAVE_DAMAGED;
    if (id != world->id || size != own_size || room >= world->room_count) return THUD_SAVE_FOREIGN;
    return THUD_SAVE_OK;
}

/* Examines both slots, and returns the index of the one with the latest save, or else of the one
 * with more to say. */
static ThudU8 find_latest(Slot *slots, const ThudRooms *rooms, const ThudBattery THUD_ROM *battery,
                          ThudU16 own_size)
{
    Slot *second;

    THUD_ASSERT_MAPPED(battery, "a ThudBattery");
    second = slots + 1;
    slots->battery = battery;
    slots->start = 0;
    slots->result = examine(slots, rooms->world, own_size);
    second->battery = battery;
    second->start = (ThudU16)(battery->size >> 1);
    second->result = examine(second, rooms->world, own_size);
    if (second->result != THUD_SAVE_OK)
        return slots->result != THUD_SAVE_OK && second->result > slots->result;
    return slots->result != THUD_SAVE_OK || (ThudU8)(second->sequence - slots->sequence) < 128;
}

ThudU8 thud_save_write(ThudRooms *rooms, const ThudBattery THUD_ROM *battery,
                       const ThudPlace *place, const ThudU8 THUD_FAR *own, ThudU16 own_size)
{
    Slot slots[2];
    Slot *slot;
    ThudU16 index;
    ThudU8 sequence;

    THUD_ASSERT(rooms->memory, "a save needs thud_rooms_use_memory()");
    THUD_ASSERT(place->room < rooms->world->room_count, "the world has no such room");
    if (!thud_rooms_remember(rooms)) return THUD_SAVE_FULL;
    if (!fits(battery, own_size, rooms->memory_used)) return THUD_SAVE_FULL;
    index = find_latest(slots, rooms, battery, own_size);
    slot = slots;
    sequence = 0;
    if (slots[index].result == THUD_SAVE_OK) {
        sequence = (ThudU8)(slots[index].sequence + 1);
        if (!index) slot++;
    }

    rewind_slot(slot);
    put(slot, 0);
    rewind_slot(slot);
    pass(slot, FIRST_BYTE);
    put(slot, SECOND_BYTE);
    put(slot, VERSION);
    put(slot, sequence);
    put_word(slot, rooms->world->id);
    put_word(slot, own_size);
    put_word(slot, rooms->memory_used);
    put(slot, place->room);
    put_word(slot, (ThudU16)place->x);
    put_word(slot, (ThudU16)place->y);
    for (index = 0; index != own_size; index++) put(slot, own[index]);
    for (index = 0; index != rooms->memory_used; index++) put(slot, rooms->memory[index]);
    put_word(slot, crc_of(slot));
    rewind_slot(slot);
    put(slot, FIRST_BYTE);

    if (examine(slot, rooms->world, own_size) != THUD_SAVE_OK || slot->sequence != sequence)
        return THUD_SAVE_DAMAGED;
    return THUD_SAVE_OK;
}

ThudU8 thud_save_read(ThudRooms *rooms, const ThudBattery THUD_ROM *battery, ThudPlace *place,
                      ThudU8 THUD_FAR *own, ThudU16 own_size)
{
    Slot slots[2];
    Slot *slot;
    ThudU16 index;
    ThudU8 byte;

    index = find_latest(slots, rooms, battery, own_size);
    slot = slots + index;
    if (slot->result != THUD_SAVE_OK) return slot->result;
    if (slot->memory_bytes > rooms->memory_size) return THUD_SAVE_FULL;

    slot->at = (ThudU16)(slot->start + PLACE_AT);
    place->room = get(slot);
    place->x = (ThudS16)get_word(slot);
    place->y = (ThudS16)get_word(slot);
    for (index = 0; index != own_size; index++) {
        byte = get(slot);
        own[index] = byte;
    }
    for (index = 0; index != slot->memory_bytes; index++) {
        byte = get(slot);
        rooms->memory[index] = byte;
    }
    rooms->memory_used = slot->memory_bytes;
    rooms->stale = 1;
    return THUD_SAVE_OK;
}
