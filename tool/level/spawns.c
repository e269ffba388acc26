/* A level's objects as spawns: their types, places and arguments. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "level/rules.h"

const char *object_type_name(const Object *object, const Layer *layer)
{
    if (*object->class_name) return object->class_name;
    return *object->name ? object->name : layer->name;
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

/* A type that is a number keeps it. The rest take the lowest free numbers, in order of name. */
static void number_types(Level *level, Strings names, bool declared)
{
    Strings unnumbered = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        Place place = level->spawns.items[i].object->place;
        int type = find_type(level, name);
        size_t at = 0;
        if (type >= 0) {
            if (!level->type_names[type]) level->type_names[type] = name;
            continue;
        }
        if (declared) fail(place, "the object type \"%s\" is not among --types", name);
        while (at < unnumbered.count && !same_name(unnumbered.items[at], name)) at++;
        if (at == LIMIT_TYPES)
            fail(place, "\"%s\" is past the limit of %d object types", name, LIMIT_TYPES);
        if (at == unnumbered.count) *PUSH(unnumbered) = name;
    }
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
static int argument(const Object *object, const char *name, const char *place_name, double shift)
{
    const char *text = property_find(&object->properties, name);
    double value = 0;
    if (text) {
        shift = 0;
    } else {
        name = place_name;
        text = property_find(&object->properties, name);
    }
    if (!text || !*text) return 0;
    if (name_among(text, "true false")) return property_is_on(text);
    if (!parse_decimal(text, &value))
        fail(object->place, "the object at %g,%g has %s \"%s\", which is not a number", object->x,
             object->y, name, text);
    return whole_number(object, name, value + shift, -LIMIT_WORLD_PIXELS);
}

static Spawn make_spawn(const Level *level, const Object *object, const Layer *layer)
{
    double shift_x = layer->offset_x - level->origin.x, shift_y = layer->offset_y - level->origin.y;
    return (Spawn){.x = whole_number(object, "x", object->x + shift_x, -LIMIT_WORLD_PIXELS),
                   .y = whole_number(object, "y", object->y + shift_y, -LIMIT_WORLD_PIXELS),
                   .w = whole_number(object, "width", object->w, 0),
                   .h = whole_number(object, "height", object->h, 0),
                   .args = {argument(object, "arg0", "minx", shift_x),
                            argument(object, "arg1", "maxx", shift_x)},
                   .flips = object->flips,
                   .order = level->spawns.count,
                   .object = object};
}

static int compare_spawns(const void *a, const void *b)
{
    const Spawn *first = a, *second = b;
    if (first->x != second->x) return first->x - second->x;
    if (first->y != second->y) return first->y - second->y;
    return (first->order > second->order) - (first->order < second->order);
}

void level_list_spawns(Level *level, const Run *run)
{
    const Document *document = level->document;
    Strings wanted = option_values(run, "objects"), types = option_values(run, "types"),
            names = {0};
    bool *chosen = allocate(document->layers.count, sizeof *chosen);
    for (size_t i = 0; i < wanted.count; i++)
        if (!same_name(wanted.items[i], "none")) layers_find(document, wanted.items[i], chosen);

    for (size_t i = 0; i < level->objects.count; i++) {
        const struct Placed *placed = &level->objects.items[i];
        if (wanted.count && !chosen[placed->layer - document->layers.items]) continue;
        Spawn spawn = make_spawn(level, placed->object, placed->layer);
        *PUSH(level->spawns) = spawn;
        *PUSH(names) = object_type_name(placed->object, placed->layer);
    }
    declare_types(level, types);
    number_types(level, names, types.count != 0);
    for (size_t i = 0; i < names.count; i++)
        level->spawns.items[i].type = find_type(level, names.items[i]);
    SORT(level->spawns, compare_spawns);
}
