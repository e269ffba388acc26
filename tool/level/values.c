#include "level/values.h"

#include <math.h>
#include <string.h>

#include "base/os.h"
#include "base/text.h"

/* A value being read, for messages. */
typedef struct Reading {
    const Owner *owner;
    Field *field;
    const char *text;
} Reading;

Place owner_place(const Owner *owner)
{
    return owner->spawn ? owner->spawn->object->place
                        : owner->room->level->document->properties_place;
}

const char *owner_description(const Owner *owner)
{
    if (!owner->spawn) return "the room";
    const Object *object = owner->spawn->object;
    const char *type = owner->room->level->type_names[owner->spawn->type];
    bool adds_name = *object->name && !same_name(object->name, type);
    return text_format("the %s%s at %g,%g", type,
                       adds_name ? text_format(" \"%s\"", object->name) : "", object->x, object->y);
}

static _Noreturn void refuse(const Reading *reading, const char *cause)
{
    fail(owner_place(reading->owner), "%s has %s \"%.60s\", %s; --drop %s leaves it out",
         owner_description(reading->owner), reading->field->name, reading->text, cause,
         shell_word(reading->field->name));
}

/* By its name, or by its file's with any folders. */
static int find_room(const Owner *owner, const char *name)
{
    const World *world = owner->world;
    int found = NO_ROOM;
    for (size_t i = world->rooms.count; owner->room->level->document->is_room && i--;) {
        const Room *room = &world->rooms.items[i];
        if (same_name(room->name, name) || same_name(path_name(room->name), name) ||
            same_letters(path_name(room->level->document->path), path_name(name)))
            found = (int)i;
    }
    return found;
}

/* A path is exact, and so tells apart two rooms of one name. */
static int find_room_by_path(const Owner *owner, const char *reference)
{
    const Document *document = owner->room->level->document;
    const char *path = document->is_room ? file_find(document->path, reference) : NULL;
    for (size_t i = 0; path && i < owner->world->rooms.count; i++) {
        const Document *other = owner->world->rooms.items[i].level->document;
        if (other->level_names.count < 2 && os_same_file(path, other->path)) return (int)i;
    }
    return NO_ROOM;
}

static bool names_room_and_object(const Owner *owner, const char *text)
{
    const char *object, *room = split_pair(text, '#', &object);
    return object && owner->room->level->document->is_room &&
           (find_room(owner, room) != NO_ROOM || name_among(path_extension(room), ".tmx .tmj"));
}

FieldType field_type_of(const Owner *owner, const Property *property)
{
    static const FieldType types[] = {
        [VALUE_TEXT] = FIELD_TEXT,     [VALUE_INTEGER] = FIELD_INTEGER,
        [VALUE_DECIMAL] = FIELD_FIXED, [VALUE_FLAG] = FIELD_FLAG,
        [VALUE_ENUM] = FIELD_ENUM,     [VALUE_COLOUR] = FIELD_COLOUR,
        [VALUE_FILE] = FIELD_TEXT,     [VALUE_OBJECT] = FIELD_REFERENCE,
        [VALUE_POINT] = FIELD_POINT,   [VALUE_PATH] = FIELD_PATH,
        [VALUE_LOOP] = FIELD_PATH,     [VALUE_OTHER] = FIELD_LEFT_OUT};
    if (property->items || !*property->value) return types[property->type];
    if (property->type == VALUE_TEXT && names_room_and_object(owner, property->value))
        return FIELD_REFERENCE;
    if (property->type == VALUE_FILE && find_room_by_path(owner, property->value) != NO_ROOM)
        return FIELD_ROOM;
    const Placed *target = property->type == VALUE_OBJECT
                               ? level_find_object(owner->room->level, property->value)
                               : NULL;
    return target && object_is_bare_path(target->object) ? FIELD_PATH : types[property->type];
}

static double read_number(const Reading *reading)
{
    double number;
    if (!parse_decimal(reading->text, &number)) refuse(reading, "which is not a number");
    return number;
}

static int read_integer(const Reading *reading)
{
    double number = read_number(reading);
    if (number != floor(number)) refuse(reading, "which is not a whole number");
    if (number < INT16_MIN || number > UINT16_MAX)
        refuse(reading, "past the limit of -32768 to 32767, or 0 to 65535");
    reading->field->is_unsigned |= number > INT16_MAX;
    reading->field->is_signed |= number < 0;
    if (reading->field->is_unsigned && reading->field->is_signed)
        refuse(reading, "but 16 bits cannot hold both negative values and those past 32767");
    return (int)number;
}

static int read_fixed(const Reading *reading)
{
    double number = read_number(reading), fixed = round(number * 256);
    if (fixed < INT16_MIN || fixed > INT16_MAX)
        refuse(reading, "past the limit of -128 to 127.996 for fixed point");
    if (fixed == 0 && number != 0)
        warn(owner_place(reading->owner), "%s has %s %s, which is 0 to the nearest 256th",
             owner_description(reading->owner), reading->field->name, reading->text);
    return (int)fixed;
}

/* An editor leaves the old name in objects when a value is renamed or removed. */
static int find_choice(const Reading *reading, const char *name)
{
    const Enum *choices = reading->field->choices;
    int found = NO_CHOICE;
    for (size_t i = choices->values.count; i--;) {
        if (!strcmp(choices->values.items[i], name)) return (int)i;
        if (same_name(choices->values.items[i], name)) found = (int)i;
    }
    if (found == NO_CHOICE)
        warn(owner_place(reading->owner),
             "%s has %s \"%.60s\", which is no value of the enum %s, and is left out",
             owner_description(reading->owner), reading->field->name, name, choices->name);
    return found;
}

static int read_choice(const Reading *reading)
{
    const Enum *choices = reading->field->choices;
    size_t most = choices->is_flags ? LIMIT_FLAGS : LIMIT_ITEMS;
    int64_t number = 0;
    if (choices->values.count > most)
        refuse(reading,
               text_format("but the enum %s is past the limit of %zu values", choices->name, most));
    if (choices->is_stored_as_number && parse_integer(reading->text, 10, &number)) {
        int64_t end = (int64_t)choices->values.count;
        if (number < 0 || number >= (choices->is_flags ? 1 << end : end))
            refuse(reading, text_format("which is no value of the enum %s", choices->name));
        return (int)number;
    }
    if (!choices->is_flags) return find_choice(reading, reading->text);
    Strings names = split(reading->text, ",");
    for (size_t i = 0; i < names.count; i++) {
        int bit = find_choice(reading, names.items[i]);
        if (bit != NO_CHOICE) number |= 1 << bit;
    }
    return (int)number;
}

/* Five bits each of red, green and blue from the lowest up, as Nintendo's consoles have them. */
static int read_colour(const Reading *reading)
{
    const char *digits = reading->text + (*reading->text == '#');
    uint32_t rgb;
    if (!parse_colour(strlen(digits) == 8 ? digits + 2 : digits, &rgb))
        refuse(reading, "which is not a colour");
    return (int)((rgb >> 19 & 31) | (rgb >> 11 & 31) << 5 | (rgb >> 3 & 31) << 10);
}

static Item refer_to(const Reading *reading, int room, const Placed *target, const char *absence)
{
    const Owner *owner = reading->owner;
    if (target && target->spawn)
        return (Item){
            .room = room,
            .spawn = (int)(target->spawn - owner->world->rooms.items[room].level->spawns.items)};
    warn(owner_place(owner), "\"%s\" of %s is left empty, since it refers to %s",
         reading->field->name, owner_description(owner),
         target ? "an object that --objects leaves out" : absence);
    return (Item){.room = NO_ROOM, .spawn = NO_SPAWN};
}

/* An id means something only within its file, which in LDtk holds many rooms. */
static Item read_id(const Reading *reading)
{
    const World *world = reading->owner->world;
    const Document *document = reading->owner->room->level->document;
    int64_t number;
    bool is_local = parse_integer(reading->text, 10, &number);
    for (size_t i = 0; i < world->rooms.count; i++) {
        const Level *level = world->rooms.items[i].level;
        const Placed *target = level_find_object(level, reading->text);
        if (target && (level->document == document || !is_local))
            return refer_to(reading, (int)i, target, NULL);
    }
    return refer_to(reading, NO_ROOM, NULL,
                    is_local            ? "an object that was deleted or became cells"
                    : document->is_room ? "an entity that is in none of these rooms"
                                        : "another level, which takes `thud world`");
}

/* "room#name", "room#id", or "#name" for this room. */
static Item read_address(const Reading *reading)
{
    const Owner *owner = reading->owner;
    const char *name, *room_name = split_pair(reading->text, '#', &name);
    int room = *room_name ? find_room_by_path(owner, room_name)
                          : (int)(owner->room - owner->world->rooms.items);
    if (room == NO_ROOM) room = find_room(owner, room_name);
    if (room == NO_ROOM) refuse(reading, text_format("but there is no room \"%s\"", room_name));

    const Level *level = owner->world->rooms.items[room].level;
    const Placed *target = NULL;
    for (size_t i = 0; *name && i < level->objects.count; i++) {
        if (!same_name(level->objects.items[i].object->name, name)) continue;
        if (target) refuse(reading, "but more than one object there has that name");
        target = &level->objects.items[i];
    }
    if (!target) target = level_find_object(level, name);
    if (!target) refuse(reading, "but no object there has that name or id");
    return refer_to(reading, room, target, NULL);
}

static Item whole_point(const Reading *reading, double x, double y)
{
    int shrink = reading->owner->room->level->document->shrink;
    x = floor(x / shrink + 0.5);
    y = floor(y / shrink + 0.5);
    if (fmax(fabs(x), fabs(y)) > LIMIT_WORLD_PIXELS)
        refuse(reading, text_format("which reaches past the limit of %d px", LIMIT_WORLD_PIXELS));
    return (Item){.x = (int)x, .y = (int)y};
}

static Item read_point(const Reading *reading)
{
    const char *second, *first = split_pair(reading->text, ',', &second);
    Point point, shift = reading->owner->spawn ? reading->owner->spawn->shift : (Point){0, 0};
    if (!second || !parse_decimal(first, &point.x) || !parse_decimal(second, &point.y))
        refuse(reading, "which is not a point");
    return whole_point(reading, point.x + shift.x, point.y + shift.y);
}

static Item unset_item(const Field *field)
{
    bool is_choice = field->type == FIELD_ENUM && !field->choices->is_flags;
    return (Item){
        .number = is_choice ? NO_CHOICE : 0, .room = NO_ROOM, .spawn = NO_SPAWN, .text = ""};
}

static Item read_item(const Reading *reading, ValueType stated)
{
    Field *field = reading->field;
    Item item = unset_item(field);
    if (!*reading->text) return item;
    if (field->type == FIELD_INTEGER) item.number = read_integer(reading);
    if (field->type == FIELD_FIXED) item.number = read_fixed(reading);
    if (field->type == FIELD_FLAG) item.number = property_is_on(reading->text);
    if (field->type == FIELD_ENUM) item.number = read_choice(reading);
    if (field->type == FIELD_COLOUR) item.number = read_colour(reading);
    if (field->type == FIELD_ROOM) item.room = find_room_by_path(reading->owner, reading->text);
    if (field->type == FIELD_POINT || field->type == FIELD_PATH) item = read_point(reading);
    if (field->type == FIELD_REFERENCE)
        item = stated == VALUE_OBJECT ? read_id(reading) : read_address(reading);
    if (field->type == FIELD_TEXT && strlen(reading->text) > field->longest_text)
        field->longest_text = strlen(reading->text);
    item.text = reading->text;
    return item;
}

/* A line that an object refers to gives only the shape of its path, which starts where it is. */
static void add_outline(const Reading *reading, Value *value, const Object *line)
{
    const Spawn *spawn = reading->owner->spawn;
    const Points *outline = &line->outline;
    Point shift = spawn ? spawn->shift : (Point){0, 0};
    if (spawn && line != spawn->object)
        shift = (Point){spawn->object->x + shift.x - outline->items->x,
                        spawn->object->y + shift.y - outline->items->y};
    value->is_loop = line->form == FORM_POLYGON;
    for (size_t i = 0; i < outline->count; i++)
        *PUSH(value->items) =
            whole_point(reading, outline->items[i].x + shift.x, outline->items[i].y + shift.y);
}

static void measure_path(const Reading *reading, Value *value)
{
    const Spawn *spawn = reading->owner->spawn;
    if (!value->items.count)
        *PUSH(value->items) = (Item){.x = spawn ? spawn->x : 0, .y = spawn ? spawn->y : 0};
    for (size_t i = 0; i < value->items.count; i++) {
        Item *from = &value->items.items[i];
        const Item *to = &value->items.items[(i + 1) % value->items.count];
        from->length = (int)lround(hypot(to->x - from->x, to->y - from->y));
        if (from->length > UINT16_MAX) refuse(reading, "with a side past the limit of 65535 px");
    }
}

Value value_read(const Owner *owner, Field *field, const Property *property)
{
    Value value = {.is_loop = property && property->type == VALUE_LOOP};
    Reading reading = {owner, field, property ? property->value : ""};
    ValueType stated = property ? property->type : VALUE_TEXT;
    if (property && property->items) {
        for (size_t i = 0; field->is_list && i < property->items->count; i++)
            *PUSH(value.items) =
                read_item(&(Reading){owner, field, property->items->items[i]}, stated);
    } else if (field->type == FIELD_PATH && stated == VALUE_OBJECT && *reading.text) {
        add_outline(&reading, &value, level_find_object(owner->room->level, reading.text)->object);
    } else if (field->type == FIELD_PATH && stated == VALUE_PATH && owner->spawn) {
        add_outline(&reading, &value, owner->spawn->object);
    }
    if (!field->is_list && !value.items.count) *PUSH(value.items) = read_item(&reading, stated);
    if (field->type == FIELD_PATH) measure_path(&reading, &value);
    if (value.items.count > field->most_items) field->most_items = value.items.count;
    return value;
}
