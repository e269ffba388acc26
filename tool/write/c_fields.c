/* Fields as C structures. Each has its words before its bytes, an even size and no pointers, so
 * that it is laid out alike on every CPU and can be copied out of a bank as it is. */
#include <string.h>

#include "base/text.h"
#include "write/c_level.h"

enum { ROOM_TYPE = LIMIT_TYPES, LONGEST_LITERAL = 500 /* C89 promises 509 */ };

static const struct Storage {
    const char *type;
    size_t bytes;
    const char *remark;
} storage[] = {[FIELD_INTEGER] = {"ThudS16", 2, NULL},
               [FIELD_FIXED] = {"ThudFix", 2, NULL},
               [FIELD_FLAG] = {"ThudBool", 1, NULL},
               [FIELD_ENUM] = {"ThudU8", 1, NULL},
               [FIELD_COLOUR] = {"ThudU16", 2, "5 bits each of red (the lowest), green and blue"},
               [FIELD_TEXT] = {"char", 1, NULL},
               [FIELD_ROOM] = {"ThudU8", 1, "a room, or THUD_NO_ROOM"},
               [FIELD_REFERENCE] = {"ThudRef", 4, NULL},
               [FIELD_POINT] = {"ThudPosition", 4, NULL},
               [FIELD_PATH] = {"ThudWaypoint", 6, NULL}};

typedef enum Part { PART_VALUE, PART_COUNT, PART_MODE, PART_PADDING } Part;

typedef struct Member {
    Part part;
    size_t field;
} Member;

typedef struct Layout {
    const Fields *fields;
    LIST(Member) members;
    size_t bytes;
} Layout;

static const Fields *fields_of(const World *world, int type)
{
    return type == ROOM_TYPE ? &world->room_fields : &world->fields[type];
}

static struct Storage storage_of(const Field *field)
{
    if (field->is_unsigned || (field->type == FIELD_ENUM && field->choices->is_flags))
        return (struct Storage){"ThudU16", 2, NULL};
    return storage[field->type];
}

/* C has no empty array. */
static size_t item_slots(const Field *field)
{
    return field->most_items ? field->most_items : 1;
}

static void add_member(Layout *layout, Part part, size_t field, size_t bytes)
{
    *PUSH(layout->members) = (Member){part, field};
    layout->bytes += bytes;
}

static Layout lay_out(const World *world, int type)
{
    Layout layout = {.fields = fields_of(world, type)};
    for (int words = 1; words >= 0; words--)
        for (size_t i = 0; i < layout.fields->count; i++) {
            const Field *field = &layout.fields->items[i];
            if (field->type == FIELD_LEFT_OUT) continue;
            size_t bytes = storage_of(field).bytes;
            if ((bytes > 1) == words)
                add_member(&layout, PART_VALUE, i,
                           bytes * (field->longest_text + 1) * item_slots(field));
            if (!words && field->is_list) add_member(&layout, PART_COUNT, i, 1);
            if (!words && field->type == FIELD_PATH) add_member(&layout, PART_MODE, i, 1);
        }
    if (layout.bytes % 2) add_member(&layout, PART_PADDING, 0, 1);
    return layout;
}

bool c_has_fields(const World *world)
{
    for (int type = 0; type <= ROOM_TYPE; type++)
        if (lay_out(world, type).bytes) return true;
    return false;
}

static const char *enum_group(const Enum *choices)
{
    return upper_case(identifier_part(choices->name));
}

static void declare_member(const Program *program, Buffer *text, const Field *field,
                           const char *name)
{
    struct Storage stored = storage_of(field);
    buffer_print(text, "    %s %s", stored.type, name);
    if (field->is_list) buffer_print(text, "[%zu]", item_slots(field));
    if (field->type == FIELD_TEXT) buffer_print(text, "[%zu]", field->longest_text + 1);
    if (field->type == FIELD_ENUM)
        stored.remark = text_format(
            field->choices->is_flags ? "any of %s_%s_..." : "one of %s_%s_..., or THUD_NO_CHOICE",
            program->macro, enum_group(field->choices));
    buffer_print(text, ";%s\n", stored.remark ? text_format(" /* %s */", stored.remark) : "");
}

static void declare_members(const Program *program, Buffer *text, const Layout *layout)
{
    static const char *const endings[] = {[PART_COUNT] = "count", [PART_MODE] = "mode"};
    Strings taken = {0};
    const char **names = (const char **)allocate(layout->fields->count, sizeof *names);
    for (size_t i = 0; i < layout->fields->count; i++)
        names[i] = c_name_among(&taken, c_member_name(layout->fields->items[i].name), 2);
    for (size_t i = 0; i < layout->members.count; i++) {
        Member member = layout->members.items[i];
        const char *name = names[member.field];
        if (member.part == PART_VALUE) {
            declare_member(program, text, &layout->fields->items[member.field], name);
            continue;
        }
        name = member.part == PART_PADDING ? "padding"
                                           : text_format("%s_%s", name, endings[member.part]);
        buffer_print(text, "    ThudU8 %s;\n", c_name_among(&taken, name, 2));
    }
}

static void declare_enums(Program *program, Buffer *text)
{
    for (size_t i = 0; i < program->world->enums.count; i++) {
        const Enum *choices = program->world->enums.items[i];
        size_t most = choices->is_flags ? LIMIT_FLAGS : LIMIT_ITEMS;
        buffer_add_byte(text, '\n');
        for (size_t at = 0; at < choices->values.count && at < most; at++)
            c_define(program, text, enum_group(choices), choices->values.items[at],
                     choices->is_flags ? 1 << at : (int)at);
    }
}

static void declare_finder(Program *program, Buffer *text, int type, const char *name,
                           bool for_rooms)
{
    const char *macro = c_unique(
        program, text_format("%s_%s_OF", program->macro, upper_case(identifier_part(name))), type);
    const char *cast = text_format("(const %s THUD_ROM *)", program->structures[type]);
    if (type == ROOM_TYPE)
        buffer_print(text, "#define %s(rooms) (%sTHUD_ROOM_FIELDS_V1(rooms)->records)\n", macro,
                     cast);
    else if (for_rooms)
        buffer_print(text,
                     "#define %s(rooms, spawn) \\\n    "
                     "(%sthud_spawn_fields(THUD_ROOM_FIELDS_V1(rooms), spawn, %d))\n",
                     macro, cast, type);
    else
        buffer_print(text,
                     "#define %s(spawn) \\\n    (%sthud_spawn_fields(&%s_properties, spawn, %d))\n",
                     macro, cast, program->symbol, type);
}

void c_fields_declare(Program *program, Buffer *text, bool for_rooms)
{
    declare_enums(program, text);
    for (int type = 0; type <= ROOM_TYPE; type++) {
        Layout layout = lay_out(program->world, type);
        if (!layout.bytes) continue;
        const char *name =
            type == ROOM_TYPE ? "room" : program->world->rooms.items->level->type_names[type];
        const char *structure = c_unique(program, c_type_name(program->symbol, name), type);
        program->structures[type] = structure;
        buffer_print(text, "\ntypedef struct %s {\n", structure);
        declare_members(program, text, &layout);
        buffer_print(text,
                     "} %s;\ntypedef char %s_is_packed_%d[1 - 2 * (int)(sizeof(%s) - %zu)];\n",
                     structure, program->symbol, type, structure, layout.bytes);
        declare_finder(program, text, type, name, for_rooms);
    }
}

/* Octal has a longest form, so no digit after it can join in, and "?" could start a trigraph. */
static void print_text(Buffer *out, const char *text)
{
    bool is_literal = strlen(text) <= LONGEST_LITERAL;
    buffer_add_byte(out, is_literal ? '"' : '{');
    for (size_t i = 0; text[i]; i++) {
        uint8_t byte = (uint8_t)text[i];
        if (!is_literal) buffer_print(out, i % 16 ? "'" : "\n        '");
        if (byte < ' ' || byte > '~' || strchr(is_literal ? "\"\\?" : "'\\", byte))
            buffer_print(out, "\\%03o", byte);
        else
            buffer_add_byte(out, byte);
        if (!is_literal) buffer_print(out, "',");
    }
    buffer_print(out, is_literal ? "\"" : "0}");
}

static void print_item(Buffer *text, const Field *field, const Item *item)
{
    if (field->type == FIELD_TEXT)
        print_text(text, item->text);
    else if (field->type == FIELD_REFERENCE && item->spawn == NO_SPAWN)
        buffer_print(text, "{THUD_NO_SPAWN, THUD_NO_ROOM}");
    else if (field->type == FIELD_REFERENCE)
        buffer_print(text, "{%d, %d}", item->spawn, item->room);
    else if (field->type == FIELD_POINT)
        buffer_print(text, "{%d, %d}", item->x, item->y);
    else if (field->type == FIELD_PATH)
        buffer_print(text, "{%d, %d, %d}", item->x, item->y, item->length);
    else if (field->type == FIELD_ROOM && item->room == NO_ROOM)
        buffer_print(text, "THUD_NO_ROOM");
    else if (field->type == FIELD_ENUM && item->number == NO_CHOICE)
        buffer_print(text, "THUD_NO_CHOICE");
    else
        buffer_print(text, "%d", field->type == FIELD_ROOM ? item->room : item->number);
}

static void print_value(Buffer *text, const Field *field, const Value *value)
{
    static const Item unused = {.text = ""};
    if (field->is_list) buffer_add_byte(text, '{');
    for (size_t i = 0; i < item_slots(field); i++) {
        if (i) buffer_print(text, i % 8 ? ", " : ",\n        ");
        print_item(text, field, i < value->items.count ? &value->items.items[i] : &unused);
    }
    if (field->is_list) buffer_add_byte(text, '}');
}

static const char *record_text(const Layout *layout, const Value *values)
{
    Buffer text = {0};
    for (size_t i = 0; i < layout->members.count; i++) {
        Member member = layout->members.items[i];
        const Value *value = &values[member.field];
        buffer_print(&text, i ? ", " : "{");
        if (member.part == PART_VALUE)
            print_value(&text, &layout->fields->items[member.field], value);
        if (member.part == PART_COUNT) buffer_print(&text, "%zu", value->items.count);
        if (member.part == PART_MODE)
            buffer_print(&text, value->is_loop ? "THUD_PATH_LOOP" : "THUD_PATH_BACK_AND_FORTH");
        if (member.part == PART_PADDING) buffer_add_byte(&text, '0');
    }
    buffer_add_byte(&text, '}');
    return text.data;
}

typedef struct Record {
    const char *text;
    size_t spawn;
} Record;

static int compare_records(const void *a, const void *b)
{
    return strcmp(((const Record *)a)->text, ((const Record *)b)->text);
}

typedef struct Table {
    Buffer members, values;
    size_t bytes;
    size_t *offsets; /* for each spawn, and a last one that is not used */
} Table;

/* Objects with the same values share a record. */
static void add_type(const Program *program, Table *table, const Room *room, int type)
{
    const Level *level = room->level;
    Layout layout = lay_out(program->world, type);
    LIST(Record) records = {0};
    if (type == ROOM_TYPE)
        *PUSH(records) = (Record){record_text(&layout, room->values), level->spawns.count};
    for (size_t i = 0; i < level->spawns.count; i++)
        if (level->spawns.items[i].type == type)
            *PUSH(records) = (Record){record_text(&layout, level->spawns.items[i].values), i};
    if (!records.count) return;

    size_t different = 0;
    SORT(records, compare_records);
    buffer_print(&table->values, "    {\n");
    for (size_t i = 0; i < records.count; i++) {
        if (!i || compare_records(&records.items[i - 1], &records.items[i])) {
            buffer_print(&table->values, "        %s,\n", records.items[i].text);
            table->bytes += layout.bytes;
            different++;
        }
        table->offsets[records.items[i].spawn] = table->bytes - layout.bytes;
    }
    buffer_print(&table->values, "    },\n");
    buffer_print(&table->members, "    %s of_%d[%zu];\n", program->structures[type], type,
                 different);
}

Records c_records(const Program *program, const Room *room, const char *stem, const char *spawns)
{
    size_t count = room->level->spawns.count;
    Table table = {.offsets = allocate(count + 1, sizeof *table.offsets)};
    if (program->structures[ROOM_TYPE]) add_type(program, &table, room, ROOM_TYPE);
    size_t room_bytes = table.bytes;
    for (int type = 0; type < LIMIT_TYPES; type++)
        if (program->structures[type]) add_type(program, &table, room, type);
    if (table.bytes > UINT16_MAX)
        fail(IN_FILE(room->level->document->path),
             "its objects' properties take %zu bytes, past the limit of %d; --drop leaves some out",
             table.bytes, UINT16_MAX);

    Records records = {.record_bytes = table.bytes,
                       .offset_bytes = table.bytes > room_bytes ? count * 2 : 0};
    if (table.bytes)
        buffer_print(&records.text,
                     "\nstatic const struct %s_all_records {\n%s} %s%s_records = {\n%s};\n", stem,
                     table.members.data, program->qualifier, stem, table.values.data);
    if (records.offset_bytes) {
        buffer_print(&records.text, "\nstatic const ThudU16 %s%s_offsets[] = {", program->qualifier,
                     stem);
        for (size_t i = 0; i < count; i++)
            buffer_print(&records.text, "%s%zu,", i % 16 ? " " : "\n    ", table.offsets[i]);
        buffer_print(&records.text, "\n};\n");
    }
    records.initialiser = text_format("THUD_FIELDS_V1(%s, %s, %s, %zu)", spawns,
                                      records.offset_bytes ? text_format("%s_offsets", stem) : "0",
                                      table.bytes ? text_format("&%s_records", stem) : "0", count);
    return records;
}
