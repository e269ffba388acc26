#include "level/rules.h"

#include <string.h>

#include "base/text.h"

typedef enum Needs { NEEDS_NOTHING, NEEDS_ARGUMENT, MAY_HAVE_ARGUMENT } Needs;

static const struct {
    const char *name;
    Test test;
    Needs needs;
} tests[] = {
    {"any", BY_ANY, NEEDS_NOTHING},
    {"layer", BY_LAYER, NEEDS_ARGUMENT},
    {"class", BY_CLASS, NEEDS_ARGUMENT},
    {"property", BY_PROPERTY, NEEDS_ARGUMENT},
    {"tiles", BY_TILES, NEEDS_ARGUMENT},
    {"gids", BY_GIDS, NEEDS_ARGUMENT},
    {"value", BY_VALUE, NEEDS_ARGUMENT},
    {"colour", BY_COLOUR, NEEDS_ARGUMENT},
    {"color", BY_COLOUR, NEEDS_ARGUMENT},
    {"shapes", BY_SHAPES, NEEDS_NOTHING},
    {"objects", BY_OBJECTS, MAY_HAVE_ARGUMENT},
    {"kinds", BY_NUMBER, NEEDS_NOTHING},
    {"auto", BY_OBVIOUS_NAMES, NEEDS_NOTHING},
};

/* "3", "3-7" or "3-". */
static bool parse_range(const char *text, Range *range)
{
    const char *last, *first = split_pair(text, '-', &last);
    range->last = UINT32_MAX;
    return parse_integer(first, 10, &range->first) &&
           ((last && !*last) || parse_integer(last ? last : first, 10, &range->last)) &&
           range->first <= range->last;
}

static void parse_list(Rule *rule, const char *text, Place place)
{
    Strings items = split(text, ",");
    for (size_t i = 0; i < items.count; i++) {
        const char *item = items.items[i];
        Range range;
        uint32_t rgb;
        if (rule->test == BY_COLOUR) {
            if (!parse_colour(item, &rgb))
                fail(place, "%s: \"%s\" is not a colour such as ff8000", rule->flag, item);
            *PUSH(rule->ranges) = (Range){rgb, rgb};
        } else if (parse_range(item, &range)) {
            *PUSH(rule->ranges) = range;
        } else if (rule->test == BY_VALUE) {
            *PUSH(rule->names) = item;
        } else {
            fail(place, "%s: \"%s\" is not a number or a range such as 3-7", rule->flag, item);
        }
    }
}

static Rule parse_rule(const char *text, int kind, const Argument *given)
{
    const char *argument;
    size_t row = CHOOSE(given->place, "rule", split_pair(text, ':', &argument), tests);
    Rule rule = {.test = tests[row].test,
                 .kind = kind,
                 .name = argument,
                 .flag = text_format("--%s %s", given->name, shell_word(given->value))};
    if (argument && tests[row].needs == NEEDS_NOTHING)
        fail(given->place, "%s: nothing should follow \"%s\"", rule.flag, tests[row].name);
    if (argument ? !*argument : tests[row].needs == NEEDS_ARGUMENT)
        fail(given->place, "%s: say which, after \"%s:\"", rule.flag, tests[row].name);
    if (!argument) return rule;

    if (rule.test == BY_PROPERTY) {
        rule.name = split_pair(argument, '=', &rule.value);
    } else if (rule.test == BY_TILES) {
        const char *colon = strrchr(argument, ':');
        rule.name = colon ? text_copy(argument, (size_t)(colon - argument)) : NULL;
        parse_list(&rule, colon ? colon + 1 : argument, given->place);
    } else if (rule.test == BY_GIDS || rule.test == BY_VALUE || rule.test == BY_COLOUR) {
        parse_list(&rule, argument, given->place);
    }
    return rule;
}

static const char *split_assignment(const Argument *given, const char *example, const char **rest)
{
    const char *name = split_pair(given->value, '=', rest);
    if (!*name || !*rest)
        fail(given->place, "--%s should look like --%s %s", given->name, given->name, example);
    return name;
}

Rules rules_parse(const Run *run, Kinds *kinds)
{
    Rules rules = {.uses_obvious_names = !option_value(run, "solid")};
    const Argument *arguments = run->arguments.items;
    const char *text;
    for (size_t i = 0; i < run->arguments.count; i++) {
        if (strcmp(arguments[i].name, "define") != 0) continue;
        const char *name = split_assignment(&arguments[i], "mud=solid+user1", &text);
        kind_define(kinds, name, trait_parse(text, arguments[i].place), 0, arguments[i].place);
    }
    for (size_t i = 0; i < run->arguments.count; i++) {
        int kind = THUD_KIND_SOLID;
        text = arguments[i].value;
        if (!strcmp(arguments[i].name, "kind"))
            kind = kind_require(kinds, split_assignment(&arguments[i], "ladder=class:rope", &text),
                                arguments[i].place);
        else if (strcmp(arguments[i].name, "solid") != 0)
            continue;
        Rule rule = parse_rule(text, kind, &arguments[i]);
        if (rule.test == BY_OBVIOUS_NAMES)
            rules.uses_obvious_names = true;
        else
            *PUSH(rules.list) = rule;
    }
    return rules;
}

static bool in_ranges(const Rule *rule, int64_t number)
{
    for (size_t i = 0; i < rule->ranges.count; i++)
        if (number >= rule->ranges.items[i].first && number <= rule->ranges.items[i].last)
            return true;
    return false;
}

static bool has_property(const Rule *rule, const Properties *properties)
{
    const char *value = property_find(properties, rule->name);
    return value && (rule->value ? same_letters(value, rule->value) : property_is_on(value));
}

bool rule_takes_tile(const Rule *rule, TileRef ref)
{
    switch (rule->test) {
    case BY_CLASS:
        return same_name(ref.tile->class_name, rule->name);
    case BY_PROPERTY:
        return has_property(rule, &ref.tile->properties);
    case BY_TILES:
        return (!rule->name || same_name(ref.tileset->name, rule->name)) && in_ranges(rule, ref.id);
    case BY_GIDS:
        return in_ranges(rule, (int64_t)ref.tileset->first + ref.id);
    case BY_VALUE:
        for (size_t i = 0; i < rule->names.count; i++)
            if (same_name(ref.tile->class_name, rule->names.items[i])) return true;
        return in_ranges(rule, ref.id);
    case BY_COLOUR:
        return ref.tile->has_colour && in_ranges(rule, ref.tile->rgb);
    case BY_SHAPES:
        return ref.tile->shapes.count != 0;
    case BY_OBJECTS:
        return false;
    default:
        return ref.tile->kind != THUD_KIND_EMPTY;
    }
}

bool rule_takes_object(const Rule *rule, const Object *object)
{
    switch (rule->test) {
    case BY_CLASS:
        return same_name(object->class_name, rule->name);
    case BY_PROPERTY:
        return has_property(rule, &object->properties);
    case BY_OBJECTS:
        return !rule->name || same_name(object->class_name, rule->name) ||
               same_name(object->name, rule->name);
    default:
        return rule->test == BY_ANY || rule->test == BY_LAYER;
    }
}

static bool has_exact_name(const Document *document, const Layer *layer, const char *name)
{
    int64_t number;
    if (*name == '#' && parse_integer(name + 1, 10, &number) &&
        number == layer - document->layers.items + 1)
        return true;
    return !strcmp(layer->path, name);
}

static bool is_in_group(const Layer *layer, const char *group)
{
    size_t length = strlen(group);
    return !strncmp(layer->path, group, length) && layer->path[length] == '/';
}

/* Lower is closer, and only the closest count. */
enum { NO_MATCH = 4 };
static int any_name_distance(const Document *document, const Layer *layer, const char *name)
{
    if (has_exact_name(document, layer, name)) return 0;
    if (!strcmp(layer->name, name)) return 1;
    if (same_name(layer->name, name) || same_name(layer->path, name)) return 2;
    return is_in_group(layer, name) ? 3 : NO_MATCH;
}

/* A layer that is only a picture cannot collide. */
static int name_distance(const Document *document, const Layer *layer, const char *name)
{
    return layer->type == LAYER_ART ? NO_MATCH : any_name_distance(document, layer, name);
}

bool layers_find_any(const Document *document, const char *name, bool *found)
{
    for (int distance = 0; distance < NO_MATCH; distance++) {
        bool is_there = false;
        for (size_t i = 0; i < document->layers.count; i++)
            if (any_name_distance(document, &document->layers.items[i], name) == distance)
                is_there = found[i] = true;
        if (is_there) return true;
    }
    return false;
}

static int least_distance(const Document *document, const char *name)
{
    int least = NO_MATCH;
    for (size_t i = 0; i < document->layers.count; i++) {
        int distance = name_distance(document, &document->layers.items[i], name);
        if (distance < least) least = distance;
    }
    return least;
}

bool layer_has_name(const Document *document, const Layer *layer, const char *name)
{
    int distance = name_distance(document, layer, name);
    return distance != NO_MATCH && distance == least_distance(document, name);
}

const char *layer_unique_name(const Document *document, const Layer *layer)
{
    bool name_shared = !*layer->name, path_shared = name_shared;
    for (size_t i = 0; i < document->layers.count; i++) {
        const Layer *other = &document->layers.items[i];
        if (other == layer || other->type == LAYER_ART) continue;
        name_shared |= !strcmp(other->name, layer->name);
        path_shared |= !strcmp(other->path, layer->path);
    }
    if (path_shared) return text_format("#%td", layer - document->layers.items + 1);
    return name_shared ? layer->path : layer->name;
}

void layers_find(const Document *document, const char *name, bool *found)
{
    int least = least_distance(document, name);
    size_t cell_layers = 0;
    Buffer choices = {0};
    for (size_t i = 0; i < document->layers.count; i++) {
        const Layer *layer = &document->layers.items[i];
        if (layer->type == LAYER_ART || name_distance(document, layer, name) != least) continue;
        found[i] = true;
        cell_layers += layer->type == LAYER_CELLS;
        buffer_print(&choices, "\n  --layer %s", shell_word(layer_unique_name(document, layer)));
    }
    if (least == NO_MATCH)
        fail(IN_FILE(document->path), "there is no layer \"%s\". The layers are:%s", name,
             buffer_text(&choices));
    if (cell_layers > 1 && least < NO_MATCH - 1)
        fail(IN_FILE(document->path), "more than one layer is named \"%s\". Choose among them:%s",
             name, buffer_text(&choices));
}
