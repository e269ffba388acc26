#include "check/lift_plans.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

enum { FASTEST = 64 };

/* As in the example of docs/properties.md. */
static const LiftPlan usual = {
    .speed = THUD_FIX_ONE, .wait = 30, .w = 24, .h = 8, .role = THUD_ROLE_LIFT};

static double read_number(const char *name, const char *text, double least, int most, Place place)
{
    double number;
    if (!parse_decimal(text, &number) || number < least || number > most)
        fail(place, "a lift's %s must be from %g to %d, not \"%s\"", name, least, most, text);
    return number;
}

/* Returns whether the name is one of a lift's. */
static bool set_number(LiftPlan *plan, const char *name, const char *text, Place place)
{
    if (same_name(name, "speed"))
        plan->speed = (ThudFix)lround(read_number(name, text, 0, FASTEST, place) * THUD_FIX_ONE);
    else if (same_name(name, "wait"))
        plan->wait = (ThudU8)read_number(name, text, 0, UINT8_MAX, place);
    else
        return false;
    return true;
}

static void read_word(LiftRule *rule, const char *word)
{
    const char *value, *name = split_pair(word, '=', &value);
    if (value && set_number(&rule->plan, name, value, COMMAND_LINE)) return;
    if (name_among(word, "solid one-way")) {
        rule->plan.role = same_name(word, "solid") ? THUD_ROLE_LIFT : THUD_ROLE_ONE_WAY_LIFT;
        return;
    }
    if (*word < '0' || *word > '9')
        fail(COMMAND_LINE,
             "--lift takes a class, and then any of WxH, speed=N, wait=N, solid and "
             "one-way, not \"%s\"",
             word);
    int w, h;
    parse_size(COMMAND_LINE, "--lift", word, UINT8_MAX, &w, &h);
    rule->plan.w = (ThudU8)w;
    rule->plan.h = (ThudU8)h;
    rule->has_size = true;
}

LiftRules lift_rules_read(const Run *run, const World *world)
{
    const char *const *types = world->rooms.items->level->type_names;
    Strings values = option_values(run, "lift");
    LiftRules rules = {0};
    for (size_t i = 0; i < values.count; i++) {
        Strings words = split(values.items[i], ",");
        if (!words.count) fail(COMMAND_LINE, "--lift needs a class");
        LiftRule *rule = PUSH(rules);
        *rule = (LiftRule){words.items[0], usual, false};
        for (size_t at = 1; at < words.count; at++) read_word(rule, words.items[at]);
        int type = 0;
        while (type < LIMIT_TYPES && !(types[type] && same_name(types[type], rule->name))) type++;
        if (type == LIMIT_TYPES)
            warn(IN_FILE(world->path), "--lift %s matches nothing", rule->name);
    }
    return rules;
}

static bool find_rule(LiftRule *found, const LiftRules *rules, const char *type)
{
    for (size_t i = rules->count; i--;) {
        *found = rules->items[i];
        if (same_name(found->name, type)) return true;
    }
    const char *name = upper_case(type);
    *found = (LiftRule){type, usual, false};
    return strstr(name, "LIFT") || strstr(name, "PLATFORM") || strstr(name, "ELEVATOR");
}

/* Its first path of two points or more, or else a shuttle between its minx and maxx. */
static bool find_path(LiftPlan *plan, const Fields *fields, const Spawn *spawn)
{
    for (size_t i = 0; i < fields->count; i++) {
        const Value *value = &spawn->values[i];
        if (fields->items[i].type != FIELD_PATH || value->items.count < 2) continue;
        ThudWaypoint *path = allocate(value->items.count, sizeof *path);
        for (size_t at = 0; at < value->items.count; at++) {
            const Item *point = &value->items.items[at];
            path[at] = (ThudWaypoint){(ThudS16)point->x, (ThudS16)point->y, (ThudU16)point->length};
        }
        plan->path = path;
        plan->count = (ThudU8)value->items.count;
        plan->mode = value->is_loop ? THUD_PATH_LOOP : THUD_PATH_BACK_AND_FORTH;
        return true;
    }
    if (spawn->args[1] <= spawn->args[0]) return false;
    ThudWaypoint *ends = allocate(2, sizeof *ends);
    for (int i = 0; i < 2; i++)
        ends[i] = (ThudWaypoint){(ThudS16)spawn->args[i], (ThudS16)spawn->y,
                                 (ThudU16)(spawn->args[1] - spawn->args[0])};
    plan->path = ends;
    plan->count = 2;
    plan->mode = THUD_PATH_BACK_AND_FORTH;
    return true;
}

bool lift_plan_make(LiftPlan *plan, const LiftRules *rules, const World *world, const Spawn *spawn)
{
    const Object *object = spawn->object;
    LiftRule rule;
    if (object_is_bare_path(object) ||
        !find_rule(&rule, rules, world->rooms.items->level->type_names[spawn->type]))
        return false;
    *plan = rule.plan;
    if (!find_path(plan, &world->fields[spawn->type], spawn)) return false;

    if (!rule.has_size && object->form != FORM_LINE && object->form != FORM_POLYGON && spawn->w &&
        spawn->h) {
        if (spawn->w > UINT8_MAX || spawn->h > UINT8_MAX)
            fail(object->place, "this lift is %dx%d px, past the limit of 255 a side", spawn->w,
                 spawn->h);
        plan->w = (ThudU8)spawn->w;
        plan->h = (ThudU8)spawn->h;
    }
    for (size_t i = 0; i < object->properties.count; i++) {
        const Property *property = &object->properties.items[i];
        if (property->items || !*property->value) continue;
        set_number(plan, property->name, property->value, object->place);
        if (same_name(property->name, "one_way"))
            plan->role = property_is_on(property->value) ? THUD_ROLE_ONE_WAY_LIFT : THUD_ROLE_LIFT;
    }
    return true;
}
