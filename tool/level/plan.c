#include "level/plan.h"

#include <string.h>

#include "base/text.h"
#include "level/markers.h"

typedef struct Planner {
    const Document *document;
    Kinds *kinds;
    Rules rules;
    LayerPlan *plans;
    size_t layer_count;
    bool *asked; /* by --layer; null if there was none */
    int *name_kinds;
    Strings assumed;
    const Run *run;
    const bool *for_objects; /* by --objects */
} Planner;

static size_t verdict_count(const Layer *layer)
{
    return layer->type == LAYER_CELLS ? layer->uses.count : layer->objects.count;
}

static TileRef use_tile(const Planner *planner, const Layer *layer, size_t use)
{
    return document_tile(planner->document, layer->uses.items[use].cell);
}

static void assume_text(Planner *planner, const char *text)
{
    enum { MOST_ASSUMPTIONS = 64 };
    if (planner->assumed.count == MOST_ASSUMPTIONS) return;
    for (size_t i = 0; i < planner->assumed.count; i++)
        if (!strcmp(planner->assumed.items[i], text)) return;
    *PUSH(planner->assumed) = text;
}

static void assume(Planner *planner, const char *what, int kind)
{
    if (what && kind > THUD_KIND_EMPTY)
        assume_text(planner, text_format("%s is %s", what, planner->kinds->items[kind].name));
}

static bool plan_has(const LayerPlan *plan, int least_kind, int most_kind)
{
    for (size_t i = 0; i < verdict_count(plan->layer); i++)
        if (plan->verdicts[i].kind >= least_kind && plan->verdicts[i].kind <= most_kind)
            return true;
    return false;
}

static bool anything_collides(const Planner *planner)
{
    for (size_t i = 0; i < planner->layer_count; i++)
        if (plan_has(&planner->plans[i], THUD_KIND_SOLID, LIMIT_KINDS)) return true;
    return false;
}

static bool is_declared_type(const Planner *planner, const char *name)
{
    Strings lists = option_values(planner->run, "types");
    for (size_t list = 0; list < lists.count; list++) {
        Strings words = split(lists.items[list], ",=");
        for (size_t i = 0; i < words.count; i++)
            if (same_name(words.items[i], name)) return true;
    }
    return false;
}

/* A tile object is scenery, as the same tile in a layer would be, unless something makes it a
 * spawn: a name, a class that is no kind, a layer such as "coins", or a flag. */
static bool is_scenery(const Planner *planner, const Layer *layer, const Object *object)
{
    const char *type = object_type_name(object, layer);
    bool is_typed = *object->class_name || *object->name;
    int kind = kind_find(planner->kinds, type);
    bool is_plain =
        kind == THUD_KIND_SOLID || (kind > 0 && trait_shape(planner->kinds->items[kind].trait) &&
                                    trait_shape(planner->kinds->items[kind].trait) != THUD_SOLID);
    return object->tileset && (is_plain || (!is_typed && kind == KIND_NONE)) &&
           !planner->for_objects[layer - planner->document->layers.items] &&
           !is_declared_type(planner, type);
}

static bool has_shapes(const Object *object)
{
    return object->tileset && tileset_look_up(object->tileset, object->cell).tile->shapes.count;
}

static void judge_by_marks(Planner *planner, const LayerPlan *plan, bool solid_objects_only)
{
    const Layer *layer = plan->layer;
    for (size_t i = 0; i < verdict_count(layer); i++) {
        Obvious found;
        if (layer->type == LAYER_CELLS) {
            found = obvious_tile(planner->kinds, use_tile(planner, layer, i), layer->place);
        } else {
            /* Among other objects, a coin or a door is more likely to be a spawn. */
            const Object *object = &layer->objects.items[i];
            if (object->tileset)
                kind_find_or_make(planner->kinds, object->class_name, object->place);
            found = obvious_object(planner->kinds, object);
            bool is_wall = found.kind == THUD_KIND_SOLID && !object->is_sprite &&
                           kind_find(planner->kinds, object->class_name) == found.kind;
            bool is_ground = found.kind > THUD_KIND_EMPTY &&
                             trait_shape(planner->kinds->items[found.kind].trait) &&
                             is_scenery(planner, layer, object);
            if (!object_has_area(object) || (solid_objects_only && !is_wall && !is_ground))
                continue;
        }
        plan->verdicts[i].kind = found.kind;
        assume(planner, found.reason, found.kind);
    }
}

/* In a layer that is all collision, every tile object's shape counts. */
static void judge_by_shapes(Planner *planner, const LayerPlan *plan, bool scenery_only)
{
    const Layer *layer = plan->layer;
    for (size_t i = 0; i < verdict_count(layer); i++) {
        Verdict *verdict = &plan->verdicts[i];
        const Object *object = layer->type == LAYER_CELLS ? NULL : &layer->objects.items[i];
        if (verdict->kind != KIND_NONE ||
            (object ? !has_shapes(object) : !use_tile(planner, layer, i).tile->shapes.count))
            continue;
        if (object && scenery_only && !is_scenery(planner, layer, object)) {
            assume_text(planner, text_format("the tile objects of type \"%s\" are spawns, though "
                                             "their tile has a collision shape",
                                             object_type_name(object, layer)));
            continue;
        }
        *verdict = (Verdict){.kind = THUD_KIND_SOLID, .by_shape = true};
        assume(planner,
               object ? text_format("the collision shape of each tile object in layer \"%s\"",
                                    layer->path)
                      : "each tile's collision shape",
               THUD_KIND_SOLID);
    }
}

/* Values that someone took the trouble to name, beside one that is named for a kind. */
static void warn_of_named_values(const Planner *planner, const LayerPlan *plan, const bool *taken)
{
    const Layer *layer = plan->layer;
    Buffer named = {0}, solid = {0};
    for (size_t i = 0; i < layer->uses.count; i++) {
        TileRef ref = use_tile(planner, layer, i);
        if (ref.tileset->holds != HOLDS_VALUES || !*ref.tile->class_name || ref.flips) continue;
        if (taken[i])
            buffer_print(&named, "%s\"%s\"", named.size ? ", " : "", ref.tile->class_name);
        else if (plan->verdicts[i].kind == THUD_KIND_SOLID)
            buffer_print(&solid, "%s%s", solid.size ? "," : "", ref.tile->class_name);
    }
    if (named.size && solid.size && !planner->rules.list.count)
        warn(layer->place,
             "layer \"%s\": made %s solid too, which may be only floors or scenery; --solid %s "
             "leaves them empty",
             layer->path, named.data, shell_word(text_format("value:%s", solid.data)));
}

static void judge_the_rest(Planner *planner, const LayerPlan *plan, int kind)
{
    const Layer *layer = plan->layer;
    bool had_marks = plan_has(plan, THUD_KIND_EMPTY, LIMIT_KINDS), changed = false;
    bool *taken = allocate(verdict_count(layer), sizeof *taken);
    for (size_t i = 0; i < verdict_count(layer); i++) {
        if (plan->verdicts[i].kind != KIND_NONE) continue;
        if (layer->type == LAYER_OBJECTS && !object_has_area(&layer->objects.items[i])) continue;
        plan->verdicts[i].kind = kind;
        changed = taken[i] = true;
    }
    if (!changed) return;
    assume_text(planner,
                text_format("everything %sin layer \"%s\" is %s%s", had_marks ? "else " : "",
                            layer->path, planner->kinds->items[kind].name,
                            taken_list(planner->document, layer, taken,
                                       kind == THUD_KIND_SOLID && !had_marks)));
    if (kind == THUD_KIND_SOLID) warn_of_named_values(planner, plan, taken);
}

/* Finds the kind that each layer's name gives to all that is in it. */
static void judge_layer_names(Planner *planner)
{
    const Layer *layers = planner->document->layers.items;
    bool has_collision = false;
    planner->name_kinds = allocate(planner->layer_count, sizeof *planner->name_kinds);
    for (size_t i = 0; i < planner->layer_count; i++)
        has_collision |= layers[i].type != LAYER_ART && layer_is_named_collision(&layers[i]);
    for (size_t i = 0; i < planner->layer_count; i++) {
        const Layer *layer = &layers[i];
        int kind = obvious_layer(planner->kinds, layer);
        bool holds_spawns = layer->type == LAYER_OBJECTS && kind != THUD_KIND_SOLID &&
                            kind != THUD_KIND_ONE_WAY && kind != THUD_KIND_LADDER;
        /* Beside a layer named "collision", one named "walls" or "doors" is only their picture. */
        bool is_picture = has_collision && !planner->asked && kind > 0 && !layer->is_data &&
                          trait_shape(planner->kinds->items[kind].trait) == THUD_SOLID &&
                          kind == kind_find(planner->kinds, layer->name) &&
                          !layer_is_named_collision(layer);
        bool counts =
            layer->type != LAYER_ART && kind > THUD_KIND_EMPTY && !holds_spawns && !is_picture;
        planner->name_kinds[i] = counts ? kind : KIND_NONE;
    }
}

static int whole_layer_kind(const Planner *planner, const Layer *layer)
{
    return planner->name_kinds[layer - planner->document->layers.items];
}

/* Marks the layers that are plainly for collision: named so, or the only one made for data. */
static bool find_collision_layers(const Planner *planner, bool *found)
{
    size_t named = 0, data_layers = 0, last_data = 0;
    for (size_t i = 0; i < planner->layer_count; i++) {
        const Layer *layer = planner->plans[i].layer;
        found[i] = whole_layer_kind(planner, layer) == THUD_KIND_SOLID;
        named += found[i];
        if (!layer->is_data || whole_layer_kind(planner, layer) != KIND_NONE) continue;
        data_layers++;
        last_data = i;
    }
    if (!named && data_layers == 1) found[last_data] = true;
    return named || data_layers == 1;
}

static void judge_asked_layer(Planner *planner, const LayerPlan *plan)
{
    int kind = whole_layer_kind(planner, plan->layer);
    judge_by_marks(planner, plan, false);
    if (kind == KIND_NONE && !plan->layer->is_data && plan->layer->type == LAYER_CELLS) {
        /* Where some tiles say that they are solid, the others are scenery. */
        judge_by_shapes(planner, plan, false);
        if (plan_has(plan, THUD_KIND_SOLID, THUD_KIND_SOLID)) return;
    }
    if (plan->layer->type == LAYER_OBJECTS && (kind == KIND_NONE || kind == THUD_KIND_SOLID))
        judge_by_shapes(planner, plan, false);
    judge_the_rest(planner, plan, kind == KIND_NONE ? THUD_KIND_SOLID : kind);
}

static void remark_on_skipped_layer(const Planner *planner, const Layer *layer)
{
    Kinds scratch = *planner->kinds;
    bool has_marks = layer->filled && obvious_layer(&scratch, layer) > THUD_KIND_EMPTY;
    for (size_t i = 0; i < layer->uses.count && !has_marks; i++)
        has_marks = obvious_tile(&scratch, use_tile(planner, layer, i), layer->place).kind >
                    THUD_KIND_EMPTY;
    if (has_marks)
        note(layer->place,
             "left out layer \"%s\" in favour of the collision layer; --layer chooses layers",
             layer->path);
}

static void judge_by_obvious_names(Planner *planner)
{
    bool *collision = allocate(planner->layer_count, sizeof *collision);
    bool has_collision_layer = find_collision_layers(planner, collision);
    for (size_t i = 0; i < planner->layer_count; i++) {
        LayerPlan *plan = &planner->plans[i];
        int kind = collision[i] ? THUD_KIND_SOLID : whole_layer_kind(planner, plan->layer);
        if (planner->asked) {
            if (planner->asked[i]) judge_asked_layer(planner, plan);
        } else if (kind != KIND_NONE) {
            judge_by_marks(planner, plan, false);
            if (kind == THUD_KIND_SOLID) judge_by_shapes(planner, plan, false);
            judge_the_rest(planner, plan, kind);
        } else if (has_collision_layer && plan->layer->type == LAYER_CELLS) {
            remark_on_skipped_layer(planner, plan->layer);
        } else {
            judge_by_marks(planner, plan, true);
            if (!has_collision_layer) judge_by_shapes(planner, plan, true);
        }
    }
}

/* The layers that `any` looks at when --layer does not say. */
static const bool *layers_for_any(Planner *planner, int kind)
{
    bool *found = allocate(planner->layer_count, sizeof *found);
    size_t count = 0;
    bool is_plain = find_collision_layers(planner, found);
    for (size_t i = 0; i < planner->layer_count; i++) {
        const Layer *layer = planner->plans[i].layer;
        if (!is_plain) found[i] = layer->filled != 0;
        count += found[i];
        if (found[i] && planner->layer_count > 1)
            assume(planner, text_format("layer \"%s\"", layer->path), kind);
    }
    if (!is_plain && count > 1)
        fail(IN_FILE(planner->document->path), "cannot tell which layer collides. Choose with:%s",
             candidates_list(planner->document, found));
    return found;
}

static int numbered_kind(const Planner *planner, const Layer *layer, size_t use)
{
    TileRef ref = use_tile(planner, layer, use);
    if (ref.id >= (uint32_t)planner->kinds->count)
        fail(layer->place, "layer \"%s\", column %d, row %d: %u is no kind; the last is %d",
             layer->path, layer->uses.items[use].col, layer->uses.items[use].row, (unsigned)ref.id,
             planner->kinds->count - 1);
    return (int)ref.id;
}

static void apply_to_layer(const Planner *planner, Rule *rule, const LayerPlan *plan, bool named)
{
    const Layer *layer = plan->layer;
    for (size_t i = 0; i < verdict_count(layer); i++) {
        Verdict verdict = {rule->kind, rule->test == BY_SHAPES,
                           rule->test == BY_ANY || rule->test == BY_LAYER};
        if (layer->type == LAYER_CELLS) {
            if (!rule_takes_tile(rule, use_tile(planner, layer, i))) continue;
            if (rule->test == BY_NUMBER) verdict.kind = numbered_kind(planner, layer, i);
        } else {
            const Object *object = &layer->objects.items[i];
            bool by_tile =
                object->tileset &&
                (rule->test == BY_SHAPES || rule->test == BY_TILES || rule->test == BY_GIDS) &&
                (planner->asked || is_scenery(planner, layer, object)) &&
                rule_takes_tile(rule, tileset_look_up(object->tileset, object->cell));
            if (!object_has_area(object) || !(named || by_tile || rule_takes_object(rule, object)))
                continue;
        }
        plan->verdicts[i] = verdict;
        rule->matched = true;
    }
}

static void apply_rule(Planner *planner, Rule *rule)
{
    const bool *scope = planner->asked;
    if (rule->test == BY_LAYER) {
        bool *found = allocate(planner->layer_count, sizeof *found);
        layers_find(planner->document, rule->name, found);
        scope = found;
    } else if (rule->test == BY_OBJECTS && rule->name) {
        scope = NULL;
    } else if (rule->test == BY_ANY && !scope) {
        scope = layers_for_any(planner, rule->kind);
    }
    for (size_t i = 0; i < planner->layer_count; i++) {
        const Layer *layer = planner->plans[i].layer;
        if (!scope || scope[i])
            apply_to_layer(planner, rule, &planner->plans[i],
                           rule->test == BY_OBJECTS && rule->name &&
                               layer_has_name(planner->document, layer, rule->name));
    }
}

/* A name that a tile layer shares with an object layer means the tiles. */
static void ask_for_layer(Planner *planner, const char *name)
{
    bool *found = allocate(planner->layer_count, sizeof *found), has_cells = false;
    layers_find(planner->document, name, found);
    for (size_t i = 0; i < planner->layer_count; i++)
        has_cells |= found[i] && planner->plans[i].layer->type == LAYER_CELLS;
    for (size_t i = 0; i < planner->layer_count; i++)
        planner->asked[i] |=
            found[i] && (!has_cells || planner->plans[i].layer->type == LAYER_CELLS);
}

/* In a grid of values or colours, every one was put there to mean something. */
static void check_values_are_judged(const Planner *planner, const LayerPlan *plan)
{
    for (size_t i = 0; i < plan->layer->uses.count; i++) {
        TileRef ref = use_tile(planner, plan->layer, i);
        if (plan->verdicts[i].kind != KIND_NONE || ref.tile->kind == THUD_KIND_EMPTY ||
            ref.tileset->holds == HOLDS_TILES)
            continue;
        if (!planner->rules.list.count)
            fail(IN_FILE(planner->document->path),
                 "cannot tell what %s is. Choose with these, or "
                 "with --kind KIND=RULE:%s",
                 tile_description(ref), candidates_list(planner->document, NULL));
        note(plan->layer->place, "no rule takes %s, so it is empty", tile_description(ref));
    }
}

/* Beside walls, a shape that has no class is likely to be one too. */
static void check_shapes_are_judged(const Planner *planner, const LayerPlan *plan)
{
    const Layer *layer = plan->layer;
    size_t left = 0;
    for (size_t i = 0; i < layer->objects.count; i++) {
        const Object *object = &layer->objects.items[i];
        left += plan->verdicts[i].kind == KIND_NONE && object_has_area(object) &&
                !object->is_sprite && !*object->class_name && !*object->name &&
                !object->properties.count;
    }
    if (left && !planner->rules.list.count &&
        !planner->for_objects[layer - planner->document->layers.items])
        warn(layer->place,
             "layer \"%s\" has walls, but its %zu shape%s with no class became spawns; --solid %s "
             "makes them all solid",
             layer->path, left, plural(left),
             shell_word(text_format("objects:%s", layer_unique_name(planner->document, layer))));
}

static void check_outcome(const Planner *planner, Strings *idle_flags)
{
    const Document *document = planner->document;
    Place place = IN_FILE(document->path);
    if (!anything_collides(planner) && !document->is_room) {
        const Rules *rules = &planner->rules;
        if (document->spells_kinds && !rules->list.count) {
            warn(place, "every cell is empty");
            return;
        }
        const char *cause = "cannot tell what is solid";
        if (rules->list.count)
            cause = text_format("%s would leave the map empty", rules->list.items[0].flag);
        else if (planner->asked)
            cause = "nothing in the chosen layers collides, which would leave the map empty";
        fail(place, "%s. Choose with:%s", cause, candidates_list(document, NULL));
    }
    for (size_t i = 0; i < planner->layer_count; i++) {
        if (!planner->plans[i].takes_part) continue;
        check_values_are_judged(planner, &planner->plans[i]);
        check_shapes_are_judged(planner, &planner->plans[i]);
    }
    for (size_t i = 0; i < planner->assumed.count; i++)
        note(place, "assumed that %s", planner->assumed.items[i]);
    for (size_t i = 0; i < planner->rules.list.count; i++) {
        const Rule *rule = &planner->rules.list.items[i];
        if (rule->matched) continue;
        if (document->is_room)
            *PUSH(*idle_flags) = rule->flag;
        else
            warn(place, "%s matches nothing", rule->flag);
    }
}

LayerPlan *plan_make(const Run *run, Level *level)
{
    const Document *document = level->document;
    Kinds *kinds = &level->kinds;
    Planner planner = {.document = document,
                       .run = run,
                       .for_objects = layers_for_objects(run, document),
                       .kinds = kinds,
                       .rules = rules_parse(run, kinds),
                       .layer_count = document->layers.count};
    planner.plans = allocate(planner.layer_count, sizeof *planner.plans);
    for (size_t i = 0; i < planner.layer_count; i++) {
        LayerPlan *plan = &planner.plans[i];
        plan->layer = &document->layers.items[i];
        plan->verdicts = allocate(verdict_count(plan->layer), sizeof *plan->verdicts);
        for (size_t at = 0; at < verdict_count(plan->layer); at++)
            plan->verdicts[at].kind = KIND_NONE;
    }

    Strings names = option_values(run, "layer");
    if (names.count) planner.asked = allocate(planner.layer_count, sizeof *planner.asked);
    for (size_t i = 0; i < names.count; i++) ask_for_layer(&planner, names.items[i]);

    judge_layer_names(&planner);
    if (planner.rules.uses_obvious_names) judge_by_obvious_names(&planner);
    for (size_t i = 0; i < planner.rules.list.count; i++)
        apply_rule(&planner, &planner.rules.list.items[i]);
    for (size_t i = 0; i < planner.layer_count; i++)
        planner.plans[i].takes_part = (planner.asked && planner.asked[i]) ||
                                      plan_has(&planner.plans[i], THUD_KIND_SOLID, LIMIT_KINDS);
    check_outcome(&planner, &level->idle_flags);
    return planner.plans;
}
