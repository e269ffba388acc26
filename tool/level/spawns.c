/* A level's objects as spawns: their types, places and arguments. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/markers.h"

const char *object_type_name(const Object *object, const Layer *layer)
{
    if (*object->class_name) return object->class_name;
    return *object->name ? object->name : layer->name;
}

bool object_is_bare_path(const Object *object)
{
    return (object->form == FORM_LINE || object->form == FORM_POLYGON) && !*object->class_name &&
           object->outline.count;
}

static int find_type(const Level *level, const char *name)
{
    int64_t number;
    for (int type = 0; type < LIMIT_TYPES; type++)
        if (level->type_names[type] && same_name(level->type_names[type], name)) return type;
    return parse_integer(name, 10, &number) && number >= 0 && number < LIMIT_TYPES ? (int)number
                                                                                   : -1;
}

static void declare_types(Level *level, Strings lists)
{
    int64_t next = 0;
    for (size_t list = 0; list < lists.count; list++) {
        Strings items = split(lists.items[list], ",");
        for (size_t i = 0; i < items.count; i++, next++) {
            const char *number, *name = split_pair(items.items[i], '=', &number);
            if ((number && !parse_integer(number, 10, &next)) || next < 0 || next >= LIMIT_TYPES)
                fail(COMMAND_LINE, "--types: \"%s\" needs a number from 0 to %d", name,
                     LIMIT_TYPES - 1);
            if (level->type_names[next] || find_type(level, name) >= 0)
                fail(COMMAND_LINE, "--types: \"%s\" repeats a name or a number", items.items[i]);
            level->type_names[next] = name;
        }
    }
}

static int compare_names(const void *a, const void *b)
{
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    char *upper_first = upper_case(first), *upper_second = upper_case(second);
    int order = strcmp(upper_first, upper_second);
    release(upper_first);
    release(upper_second);
    return order;
}

/* A type that is a number keeps it, and the rest are left in `unnumbered`. */
static void meet_type(Level *numbered, Strings *unnumbered, const Placed *placed, bool declared)
{
    const char *name = object_type_name(placed->object, placed->layer);
    Place place = placed->object->place;
    int type = find_type(numbered, name);
    size_t at = 0;
    if (type >= 0) {
        if (!numbered->type_names[type]) numbered->type_names[type] = name;
        return;
    }
    if (declared) fail(place, "the object type \"%s\" is not among --types", name);
    while (at < unnumbered->count && !same_name(unnumbered->items[at], name)) at++;
    if (at == LIMIT_TYPES)
        fail(place, "\"%s\" is past the limit of %d object types", name, LIMIT_TYPES);
    if (at == unnumbered->count) *PUSH(*unnumbered) = name;
}

/* They take the lowest free numbers, in order of name. */
static void number_types(Level *level, Strings unnumbered)
{
    SORT(unnumbered, compare_names);
    for (size_t i = 0, type = 0; i < unnumbered.count; i++) {
        while (type < LIMIT_TYPES && level->type_names[type]) type++;
        if (type == LIMIT_TYPES)
            fail(IN_FILE(level->document->path), "\"%s\" is past the limit of %d object types",
                 unnumbered.items[i], LIMIT_TYPES);
        level->type_names[type] = unnumbered.items[i];
    }
}

static int whole_number(const Object *object, const char *what, double value, int least)
{
    double whole = floor(value + 0.5);
    if (whole < least || whole > LIMIT_WORLD_PIXELS)
        fail(object->place, "the object at %g,%g has %s %g, past the limit of %d to %d", object->x,
             object->y, what, value, least, LIMIT_WORLD_PIXELS);
    return (int)whole;
}

/* minx and maxx are places, so they move with the object. */
static int argument(const Object *object, const char *name, const char *place_name, double shift,
                    double shrink)
{
    const Property *property = property_look_up(&object->properties, name);
    double value = 0;
    if (property) {
        shift = 0;
        shrink = 1;
    } else {
        name = place_name;
        property = property_look_up(&object->properties, name);
    }
    if (!property || !*property->value || property->items || property->type >= VALUE_OBJECT)
        return 0;
    const char *text = property->value;
    if (name_among(text, "true false")) return property_is_on(text);
    if (!parse_decimal(text, &value))
        fail(object->place, "the object at %g,%g has %s \"%s\", which is not a number", object->x,
             object->y, name, text);
    return whole_number(object, name, (value + shift) / shrink, -LIMIT_WORLD_PIXELS);
}

static Spawn make_spawn(const Level *level, size_t order)
{
    const Object *object = level->objects.items[order].object;
    const Layer *layer = level->objects.items[order].layer;
    double shift_x = layer->offset_x - level->origin.x, shift_y = layer->offset_y - level->origin.y;
    double shrink = level->document->shrink;
    return (Spawn){
        .x = whole_number(object, "x", (object->x + shift_x) / shrink, -LIMIT_WORLD_PIXELS),
        .y = whole_number(object, "y", (object->y + shift_y) / shrink, -LIMIT_WORLD_PIXELS),
        .w = whole_number(object, "width", object->w / shrink, 0),
        .h = whole_number(object, "height", object->h / shrink, 0),
        .args = {argument(object, "arg0", "minx", shift_x, shrink),
                 argument(object, "arg1", "maxx", shift_x, shrink)},
        .flips = object->flips,
        .order = order,
        .shift = {shift_x, shift_y},
        .object = object};
}

static int compare_spawns(const void *a, const void *b)
{
    const Spawn *first = a, *second = b;
    if (first->x != second->x) return first->x - second->x;
    if (first->y != second->y) return first->y - second->y;
    return (first->order > second->order) - (first->order < second->order);
}

static int compare_ids(const void *a, const void *b)
{
    return strcmp((*(Placed *const *)a)->object->id, (*(Placed *const *)b)->object->id);
}

const Placed *level_find_object(const Level *level, const char *id)
{
    const Placed *key = &(Placed){.object = &(Object){.id = id}};
    if (!level->by_id.count) return NULL;
    Placed *const *found =
        (Placed *const *)bsearch((const void *)&key, (const void *)level->by_id.items,
                                 level->by_id.count, sizeof(Placed *), compare_ids);
    return found ? *found : NULL;
}

/* Marks the bare paths that an object refers to. */
static const bool *find_tracks(const Level *level)
{
    bool *is_track = allocate(level->objects.count, sizeof *is_track);
    for (size_t i = 0; i < level->objects.count; i++) {
        const Properties *properties = &level->objects.items[i].object->properties;
        for (size_t at = 0; at < properties->count; at++) {
            if (properties->items[at].type != VALUE_OBJECT) continue;
            const Placed *target = level_find_object(level, properties->items[at].value);
            if (target && object_is_bare_path(target->object))
                is_track[target - level->objects.items] = true;
        }
    }
    return is_track;
}

static void choose_spawns(Level *level, const Run *run, Level *numbered, Strings *unnumbered)
{
    const Document *document = level->document;
    Strings wanted = option_values(run, "objects");
    bool declared = option_value(run, "types");
    const bool *chosen = layers_for_objects(run, document);
    for (size_t i = 0; i < level->objects.count; i++)
        if (*level->objects.items[i].object->id) *PUSH(level->by_id) = &level->objects.items[i];
    SORT(level->by_id, compare_ids);

    const bool *is_track = find_tracks(level);
    for (size_t i = 0; i < level->objects.count; i++) {
        const Placed *placed = &level->objects.items[i];
        if (wanted.count && !chosen[placed->layer - document->layers.items]) continue;
        if (declared && is_track[i] &&
            find_type(numbered, object_type_name(placed->object, placed->layer)) < 0)
            continue;
        Spawn spawn = make_spawn(level, i);
        *PUSH(level->spawns) = spawn;
        meet_type(numbered, unnumbered, placed, declared);
    }
}

/* An argument that refers to an object is that object's index, or -1. */
static void link_arguments(const Level *level, Spawn *spawn)
{
    static const char *const names[] = {"arg0", "arg1"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Property *property = property_look_up(&spawn->object->properties, names[i]);
        if (!property || property->type != VALUE_OBJECT || property->items) continue;
        const Placed *target = level_find_object(level, property->value);
        spawn->args[i] = target && target->spawn ? (int)(target->spawn - level->spawns.items) : -1;
    }
}

static void finish_spawns(Level *level)
{
    SORT(level->spawns, compare_spawns);
    for (size_t i = 0; i < level->spawns.count; i++) {
        Spawn *spawn = &level->spawns.items[i];
        Placed *placed = &level->objects.items[spawn->order];
        placed->spawn = spawn;
        spawn->type = find_type(level, object_type_name(placed->object, placed->layer));
    }
    for (size_t i = 0; i < level->spawns.count; i++) link_arguments(level, &level->spawns.items[i]);
}

void levels_list_spawns(Level *const *levels, size_t count, const Run *run)
{
    Level *first = levels[0];
    Strings unnumbered = {0};
    declare_types(first, option_values(run, "types"));
    for (size_t i = 0; i < count; i++) {
        level_report_within(levels[i]->document);
        choose_spawns(levels[i], run, first, &unnumbered);
    }
    report_within(NULL);
    number_types(first, unnumbered);
    for (size_t i = 0; i < count; i++) {
        memmove((void *)levels[i]->type_names, (const void *)first->type_names,
                sizeof first->type_names);
        finish_spawns(levels[i]);
    }
}

void level_list_spawns(Level *level, const Run *run)
{
    levels_list_spawns(&level, 1, run);
}
