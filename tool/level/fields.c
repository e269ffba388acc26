/* The fields of each type: every property that any of its objects has, in any room, with one type
 * that suits them all. */
#include <string.h>

#include "base/text.h"
#include "level/values.h"

const Option field_options[] = {
    {"drop", 0, "NAME,...", "properties to leave out of the generated C: NAME,\nTYPE.NAME, or all"},
    {NULL, 0, NULL, NULL}};

/* A property that is set says most about its field, and is heard first. Text that could be a
 * mistyped reference is next. */
typedef enum Weight { SAYS_ITS_TYPE, IS_TEXT, IS_UNSET, WEIGHTS } Weight;

typedef struct Listing {
    World *world;
    const Run *run;
    Weight weight;
} Listing;

static const char *const type_names[] = {
    [FIELD_INTEGER] = "an integer", [FIELD_FIXED] = "a float",         [FIELD_FLAG] = "a boolean",
    [FIELD_ENUM] = "an enum",       [FIELD_COLOUR] = "a colour",       [FIELD_TEXT] = "a string",
    [FIELD_ROOM] = "a room",        [FIELD_REFERENCE] = "a reference", [FIELD_POINT] = "a point",
    [FIELD_PATH] = "a path"};

bool property_is_field(const Object *object, const Property *property)
{
    const char *name = property->name;
    bool is_argument = name_among(name, "arg0 arg1") ||
                       (same_name(name, "minx") && !property_find(&object->properties, "arg0")) ||
                       (same_name(name, "maxx") && !property_find(&object->properties, "arg1"));
    bool fits_argument =
        !property->items && (property->type == VALUE_TEXT || property->type == VALUE_INTEGER ||
                             property->type == VALUE_FLAG);
    return !is_argument || !fits_argument;
}

static Fields *fields_of(const Owner *owner)
{
    return owner->spawn ? &owner->world->fields[owner->spawn->type] : &owner->world->room_fields;
}

static Field *find_field(const Fields *fields, const char *name)
{
    for (size_t i = 0; i < fields->count; i++)
        if (!strcmp(fields->items[i].name, name)) return &fields->items[i];
    return NULL;
}

/* Those that nothing later overrides, with the object's own line as "path". */
static Properties final_properties(const Owner *owner)
{
    const Object *object = owner->spawn ? owner->spawn->object : NULL;
    const Properties *all =
        object ? &object->properties : &owner->room->level->document->properties;
    bool is_line = object && (object->form == FORM_LINE || object->form == FORM_POLYGON);
    Properties kept = {0};
    if (is_line) property_set(&kept, "path", "a line")->type = VALUE_PATH;
    for (size_t i = 0; i < all->count; i++) {
        const Property *property = &all->items[i];
        size_t at = 0;
        while (at < kept.count && strcmp(kept.items[at].name, property->name) != 0) at++;
        if (!object && same_name(property->name, "edges")) continue;
        if (at == kept.count)
            *PUSH(kept) = *property;
        else if (!is_line || at || *property->value)
            kept.items[at] = *property;
    }
    return kept;
}

bool field_is_dropped(const Run *run, const char *type, const char *name)
{
    Strings lists = option_values(run, "drop");
    for (size_t list = 0; list < lists.count; list++) {
        Strings words = split(lists.items[list], ",");
        for (size_t i = 0; i < words.count; i++)
            if (same_name(words.items[i], "all") || same_name(words.items[i], name) ||
                same_name(words.items[i], text_format("%s.%s", type, name)))
                return true;
    }
    return false;
}

static void leave_out(const Owner *owner, Field *field, const char *cause)
{
    warn(owner_place(owner), "the property %s is left out, since in %s it %s", field->name,
         owner_description(owner), cause);
    field->type = FIELD_LEFT_OUT;
}

/* Rooms that were read apart have a copy each. */
static Enum *shared_enum(World *world, const Enum *own)
{
    for (size_t i = 0; i < world->enums.count; i++)
        if (!strcmp(world->enums.items[i]->name, own->name)) return world->enums.items[i];
    Enum *shared = allocate(1, sizeof *shared);
    *shared = (Enum){own->name, {0}, own->is_flags, own->is_stored_as_number};
    for (size_t i = 0; i < own->values.count; i++) *PUSH(shared->values) = own->values.items[i];
    *PUSH(world->enums) = shared;
    return shared;
}

/* An enum with no definition has the values that are met. */
static void learn_choices(Enum *choices, const Property *property)
{
    size_t count = property->items ? property->items->count : 1;
    for (size_t i = 0; !property->choices->values.count && i < count; i++) {
        const char *name = property->items ? property->items->items[i] : property->value;
        size_t at = 0;
        while (at < choices->values.count && strcmp(choices->values.items[at], name) != 0) at++;
        if (*name && at == choices->values.count && at <= LIMIT_ITEMS)
            *PUSH(choices->values) = name;
    }
}

static Field *add_field(World *world, Fields *fields, const Property *property, FieldType type)
{
    Field *field = PUSH(*fields);
    *field = (Field){
        .name = property->name, .type = type, .is_list = property->items || type == FIELD_PATH};
    if (type == FIELD_ENUM) field->choices = shared_enum(world, property->choices);
    return field;
}

static void reconcile(const Owner *owner, Field *field, const Property *property, FieldType type)
{
    bool is_number = type == FIELD_INTEGER || type == FIELD_FIXED;
    bool is_address = property->type == VALUE_TEXT && strchr(property->value, '#');
    if (field->type == FIELD_INTEGER && type == FIELD_FIXED) field->type = FIELD_FIXED;
    if ((field->type == FIELD_FIXED && is_number) || (field->type == FIELD_REFERENCE && is_address))
        type = field->type;
    if (type != field->type)
        leave_out(
            owner, field,
            text_format("is %s, and elsewhere %s", type_names[type], type_names[field->type]));
    else if (type != FIELD_PATH && field->is_list != (property->items != NULL))
        leave_out(owner, field, "is a list in one place and not in another");
    else if (type == FIELD_ENUM && strcmp(field->choices->name, property->choices->name) != 0)
        leave_out(owner, field, "is of another enum than elsewhere");
}

static void meet_property(const Listing *listing, const Owner *owner, const Property *property)
{
    Fields *fields = fields_of(owner);
    FieldType type = field_type_of(owner, property);
    Weight weight = !*property->value ? IS_UNSET : type == FIELD_TEXT ? IS_TEXT : SAYS_ITS_TYPE;
    const char *type_name =
        owner->spawn ? owner->room->level->type_names[owner->spawn->type] : "room";
    if (weight != listing->weight ||
        (owner->spawn && !property_is_field(owner->spawn->object, property)))
        return;

    Field *field = find_field(fields, property->name);
    if (field && (field->type == FIELD_LEFT_OUT || weight == IS_UNSET)) return;
    if (!field && field_is_dropped(listing->run, type_name, property->name)) {
        if (fields->count < LIMIT_FIELDS)
            add_field(listing->world, fields, property, FIELD_LEFT_OUT);
        return;
    }
    if (!field && fields->count == LIMIT_FIELDS)
        fail(owner_place(owner),
             "%s has %s, past the limit of %d properties for one type; --drop all leaves them out",
             owner_description(owner), property->name, LIMIT_FIELDS);
    if (!field) field = add_field(listing->world, fields, property, type);
    if (type == FIELD_LEFT_OUT)
        leave_out(owner, field, "is of a type that has no form in C");
    else
        reconcile(owner, field, property, type);
    if (field->type == FIELD_ENUM) learn_choices(field->choices, property);
}

static void meet_properties(const Listing *listing, const Owner *owner)
{
    Properties properties = final_properties(owner);
    for (size_t i = 0; i < properties.count; i++)
        meet_property(listing, owner, &properties.items[i]);
    release(properties.items);
}

/* So that a game still compiles when the last object of a type is taken out of its levels. */
static void meet_unused_type(const Listing *listing, int type)
{
    for (size_t i = 0; i < listing->world->rooms.count; i++) {
        Room *room = &listing->world->rooms.items[i];
        const Class *found = document_class(room->level->document, room->level->type_names[type]);
        if (!found) continue;
        Object object = {.name = "",
                         .properties = found->defaults,
                         .place = IN_FILE(room->level->document->path)};
        Owner owner = {listing->world, room, &(Spawn){.type = type, .object = &object}};
        for (Listing each = {listing->world, listing->run, 0}; each.weight < WEIGHTS; each.weight++)
            meet_properties(&each, &owner);
        return;
    }
}

static void read_values(const Listing *listing, const Owner *owner)
{
    (void)listing;
    const Fields *fields = fields_of(owner);
    if (!fields->count) return;
    Properties properties = final_properties(owner);
    Value *values = allocate(fields->count, sizeof *values);
    *(owner->spawn ? &owner->spawn->values : &owner->room->values) = values;
    for (size_t i = 0; i < fields->count; i++) {
        Field *field = &fields->items[i];
        const Property *property = NULL;
        if (field->type == FIELD_LEFT_OUT) continue;
        for (size_t at = 0; at < properties.count && !property; at++)
            if (!strcmp(properties.items[at].name, field->name)) property = &properties.items[at];
        /* An argument that is a field in one object may be a plain number in another. */
        if (property && owner->spawn && !property_is_field(owner->spawn->object, property) &&
            field->type != FIELD_FIXED)
            property = NULL;
        values[i] = value_read(owner, field, property);
        if (field->most_items > LIMIT_ITEMS)
            leave_out(owner, field, text_format("is past the limit of %d items", LIMIT_ITEMS));
        else if (field->longest_text > LIMIT_TEXT_BYTES)
            leave_out(owner, field, text_format("is past the limit of %d bytes", LIMIT_TEXT_BYTES));
    }
    release(properties.items);
}

static void for_each_owner(const Listing *listing, void (*visit)(const Listing *, const Owner *))
{
    World *world = listing->world;
    for (size_t i = 0; i < world->rooms.count; i++) {
        Room *room = &world->rooms.items[i];
        level_report_within(room->level->document);
        if (room->level->document->is_room) visit(listing, &(Owner){world, room, NULL});
        for (size_t at = 0; at < room->level->spawns.count; at++)
            visit(listing, &(Owner){world, room, &room->level->spawns.items[at]});
    }
    report_within(NULL);
}

void world_list_fields(World *world, const Run *run)
{
    Listing listing = {.world = world, .run = run};
    for (listing.weight = 0; listing.weight < WEIGHTS; listing.weight++)
        for_each_owner(&listing, meet_properties);
    for (int type = 0; type < LIMIT_TYPES; type++)
        if (world->rooms.items->level->type_names[type] && !world->fields[type].count)
            meet_unused_type(&listing, type);
    for_each_owner(&listing, read_values);
}
