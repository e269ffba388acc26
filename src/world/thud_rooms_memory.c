/* What has changed in each room. A record holds one more than the index of each spawn that is gone,
 * then a zero, then a column, a row and a kind for each changed cell. Each number is 7 bits a byte,
 * lowest first, with the top bit set in all but its last byte. */
#include "thud/edits.h"
#include "thud_memory.h"
#include "thud_objects.h"
#include "thud_rooms.h"

#define MORE 0x80
#define TOO_BIG 0xFFFFU

/* Part of the memory. One with no bytes only counts what is put in it. */
typedef struct Span {
    ThudU8 THUD_FAR *bytes;
    ThudU16 at, end;
} Span;

void thud_rooms_use_memory(ThudRooms *rooms, ThudU8 THUD_FAR *memory, ThudU16 size)
{
    rooms->memory = memory;
    rooms->memory_size = size;
    rooms->memory_used = 0;
    rooms->remember = thud_rooms_remember;
    rooms->recall = thud_rooms_recall;
}

/* The open room's record with its head, or an empty span after the last record. */
static void find_record(const ThudRooms *rooms, Span *record)
{
    const ThudU8 THUD_FAR *head;

    record->bytes = rooms->memory;
    record->end = 0;
    for (record->at = 0; record->at != rooms->memory_used; record->at = record->end) {
        head = rooms->memory + record->at;
        record->end = (ThudU16)(record->at + THUD_RECORD_HEAD + (head[1] | (ThudU16)head[2] << 8));
        if (head[0] == rooms->current) return;
    }
}

static ThudU8 take_byte(Span *span)
{
    ThudU16 at;

    at = span->at;
    if (at == span->end) return 0;
    span->at = (ThudU16)(at + 1U);
    return span->bytes[at];
}

/* 0 once the span has run out. */
static ThudU16 take(Span *span)
{
    ThudU16 number;
    ThudU16 byte;

    number = take_byte(span);
    if (number < MORE) return number;
    byte = take_byte(span);
    number = (ThudU16)(number - MORE + (byte << 7));
    if (byte < MORE) return number;
    byte = take_byte(span);
    return (ThudU16)(number + ((byte - 1U) << 14));
}

static void put_byte(Span *span, ThudU8 byte)
{
    if (span->bytes) span->bytes[span->at] = byte;
    if (span->at != TOO_BIG) span->at++;
}

static void put(Span *span, ThudU16 number)
{
    for (; number >= MORE; number >>= 7) put_byte(span, (ThudU8)(number | MORE));
    put_byte(span, (ThudU8)number);
}

/* Leaves the span at the record's cells. */
static void recall_spawns(ThudRooms *rooms, Span *record)
{
    ThudU16 number;

    find_record(rooms, record);
    if (record->at == record->end) return;
    record->at += THUD_RECORD_HEAD;
    for (number = take(record); number; number = take(record))
        if (number <= rooms->spawn_count) rooms->marks[number - 1U] = THUD_SPAWN_TAKEN;
}

ThudBool thud_rooms_recall(ThudRooms *rooms)
{
    Span record;
#if THUD_EDITS
    ThudS16 col;
    ThudS16 row;
    ThudKind kind;
#endif

    recall_spawns(rooms, &record);
#if THUD_EDITS
    while (record.at != record.end) {
        col = (ThudS16)take(&record);
        row = (ThudS16)take(&record);
        kind = take(&record);
        if (!thud_cell_set(rooms->map, col, row, kind)) return 0;
    }
#endif
    return record.at == record.end;
}

/* A spawn is taken while its object lives as well as after, so the living are set aside. */
static void mark_the_living(const ThudRooms *rooms, ThudU8 mark)
{
    const ThudObject THUD_FAR *object;

    if (!rooms->objects) return;
    for (object = rooms->objects->first; object; object = object->next)
        if (object->mark) *object->mark = mark;
}

static void put_changes(const ThudRooms *rooms, Span *span)
{
    const ThudSpawn THUD_ROM *spawn;
    ThudU16 index;
#if THUD_EDITS
    ThudEditList edits;
#endif

    mark_the_living(rooms, THUD_SPAWN_WAITING);
    spawn = rooms->spawns;
    for (index = 0; rooms->objects && index != rooms->spawn_count; index++) {
        if (rooms->marks[index] == THUD_SPAWN_TAKEN && spawn->type != rooms->hero_type &&
            spawn->type < rooms->objects->type_count)
            put(span, (ThudU16)(index + 1U));
        spawn++;
    }
    mark_the_living(rooms, THUD_SPAWN_TAKEN);
    put_byte(span, 0);
#if THUD_EDITS
    for (thud_edits_begin(&edits); thud_edits_next(&edits, rooms->map);) {
        put(span, (ThudU16)edits.cell.col);
        put(span, (ThudU16)edits.cell.row);
        put(span, edits.cell.kind);
    }
#endif
}

static void remove_record(ThudRooms *rooms, const Span *record)
{
    /* Volatile, or a compiler would call memmove(). */
    volatile ThudU8 THUD_FAR *to;
    const ThudU8 THUD_FAR *from;
    ThudU16 left;

    to = rooms->memory + record->at;
    from = rooms->memory + record->end;
    for (left = (ThudU16)(rooms->memory_used - record->end); left; left--) {
        *to = *from;
        to++;
        from++;
    }
    rooms->memory_used = (ThudU16)(rooms->memory_used - (record->end - record->at));
}

ThudBool thud_rooms_remember(ThudRooms *rooms)
{
    Span old;
    Span span;
    ThudU16 size;
    ThudU16 vacant;

    if (rooms->current == THUD_NO_ROOM || rooms->stale) return 1;
    /* Once the game has cleared the pool, the marks cannot tell the cleared from the killed. */
    if (rooms->objects && !rooms->objects->spawner && rooms->spawn_count) {
        thud_zero(rooms->marks, rooms->spawn_count);
        recall_spawns(rooms, &old);
    }
    span.bytes = 0;
    span.at = THUD_RECORD_HEAD;
    put_changes(rooms, &span);
    size = span.at;
    if (size == THUD_RECORD_HEAD + 1) size = 0;

    find_record(rooms, &old);
    vacant = (ThudU16)(rooms->memory_size - rooms->memory_used + (old.end - old.at));
    if (size > vacant || size == TOO_BIG) return 0;
    remove_record(rooms, &old);
    if (!size) return 1;

    size -= THUD_RECORD_HEAD;
    span.bytes = rooms->memory;
    span.at = rooms->memory_used;
    put_byte(&span, rooms->current);
    put_byte(&span, (ThudU8)size);
    put_byte(&span, (ThudU8)(size >> 8));
    put_changes(rooms, &span);
    rooms->memory_used = span.at;
    return 1;
}
