/* What to offer when it is not plain what collides. */
#include <string.h>

#include "base/text.h"
#include "level/census.h"
#include "level/rules.h"

enum { MOST_CANDIDATES = 32, MOST_KEPT = 256, MOST_IDS = 8 };

typedef struct Candidate {
    const char *flag, *unit;
    size_t count;
    double hint; /* above 0 if its name or its place suggests ground, and below if not */
    bool fills;  /* it would leave no cell open */
    size_t order;
} Candidate;

typedef struct Candidates {
    Candidate items[MOST_KEPT];
    size_t count;
    bool overflowed;
} Candidates;

const char *tile_description(TileRef ref)
{
    if (ref.tileset->holds == HOLDS_COLOURS)
        return text_format("colour %06x", (unsigned)ref.tile->rgb);
    const char *noun = ref.tileset->holds == HOLDS_VALUES ? "value" : "tile";
    const char *text = text_format("%s %u", noun, (unsigned)ref.id);
    if (*ref.tile->class_name) text = text_format("%s (%s)", text, ref.tile->class_name);
    if (*ref.tileset->name) text = text_format("%s of \"%s\"", text, ref.tileset->name);
    return text;
}

const char *taken_list(const Document *document, const Layer *layer, const bool *taken, bool offers)
{
    Census census = census_take(document, layer, taken);
    const Counted *commonest = census.items;
    Buffer text = {0};
    for (size_t i = 0; i < census.count; i++) {
        const Counted *counted = &census.items[i];
        if (counted->count > commonest->count) commonest = counted;
        if (i < MOST_IDS)
            buffer_print(&text, "%s %s in %zu cell%s", i ? "," : ":",
                         tile_description(counted->ref), counted->count, plural(counted->count));
    }
    if (census.count > MOST_IDS)
        buffer_print(&text, ", and %zu more that `thud info` lists", census.count - MOST_IDS);
    if (census.count > 1 && offers)
        buffer_print(&text, ". To take only some: --layer %s --solid %s",
                     shell_word(layer_unique_name(document, layer)),
                     shell_word(census_rule(document, commonest)));
    return buffer_text(&text);
}

static double name_hint(const char *name)
{
    Strings words = split(name, " _-/:=.0123456789");
    double hint = 0;
    for (size_t i = 0; i < words.count; i++) {
        if (name_among(
                words.items[i],
                "solid wall walls ground platform platforms terrain block blocks rock stone dirt "
                "brick bounds static obstacles shapes foreground fg main level"))
            hint = 2;
        if (name_among(
                words.items[i],
                "background backdrop bg back sky clouds decor decoration decorations details "
                "parallax shadow shadows water enemies items coins entities"))
            return -2;
    }
    return hint;
}

/* Null once there are too many. */
static Candidate *offer(Candidates *candidates, const char *flag, size_t count, const char *unit)
{
    size_t at = 0;
    while (at < candidates->count && strcmp(candidates->items[at].flag, flag) != 0) at++;
    if (at == MOST_KEPT) {
        candidates->overflowed = true;
        return NULL;
    }
    Candidate *candidate = &candidates->items[at];
    if (at == candidates->count)
        *candidate = (Candidate){
            flag, unit, 0, name_hint(flag + strlen("--solid")), false, candidates->count++};
    candidate->count += count;
    return candidate;
}

static Candidate *offer_rule(Candidates *candidates, const char *rule, size_t count,
                             const char *unit)
{
    return offer(candidates, text_format("--solid %s", shell_word(rule)), count, unit);
}

static void offer_properties(Candidates *candidates, const Properties *properties, size_t count,
                             const char *unit)
{
    for (size_t i = 0; i < properties->count && !candidates->overflowed; i++) {
        const Property *property = &properties->items[i];
        if (!property_is_on(property->value) || strchr(property->value, '\n')) continue;
        offer_rule(candidates,
                   same_name(property->value, "true")
                       ? text_format("property:%s", property->name)
                       : text_format("property:%s=%s", property->name, property->value),
                   count, unit);
    }
}

static void offer_tile(Candidates *candidates, TileRef ref, size_t count)
{
    const Tile *tile = ref.tile;
    if (ref.tileset->holds == HOLDS_COLOURS)
        offer_rule(candidates, text_format("colour:%06x", (unsigned)tile->rgb), count, "cell");
    else if (*tile->class_name)
        offer_rule(candidates,
                   text_format("%s:%s", ref.tileset->holds == HOLDS_VALUES ? "value" : "class",
                               tile->class_name),
                   count, "cell");
    else if (ref.tileset->holds == HOLDS_VALUES)
        offer_rule(candidates, text_format("value:%u", (unsigned)ref.id), count, "cell");
    if (tile->shapes.count) offer_rule(candidates, "shapes", count, "cell");
    offer_properties(candidates, &tile->properties, count, "cell");
}

static size_t cells_in(const Layer *layer)
{
    return (size_t)(layer->last_col - layer->first_col + 1) *
           (size_t)(layer->last_row - layer->first_row + 1);
}

static bool is_full(const Document *document, const Layer *layer)
{
    if (!layer->filled) return false;
    if (document->infinite) return layer->filled >= cells_in(layer);
    return layer->filled >= (size_t)layer->chunks.items->cols * (size_t)layer->chunks.items->rows;
}

static void offer_layer(Candidates *candidates, const Document *document, const Layer *layer)
{
    size_t areas = 0;
    for (size_t i = 0; i < layer->objects.count; i++)
        areas += object_has_area(&layer->objects.items[i]);
    if (!areas && !layer->filled) return;
    const char *name = layer_unique_name(document, layer);
    Candidate *candidate =
        areas ? offer_rule(candidates, text_format("objects:%s", name), areas, "object")
        : document->layers.count == 1
            ? offer_rule(candidates, "any", layer->filled, "cell")
            : offer(candidates, text_format("--layer %s --solid any", shell_word(name)),
                    layer->filled, "cell");
    if (!candidate) return;
    candidate->hint = name_hint(layer->path) + (areas ? -1 : 1);
    candidate->fills = is_full(document, layer);
}

static int compare_counts(const void *a, const void *b)
{
    const Counted *first = a, *second = b;
    if (first->count != second->count) return first->count < second->count ? 1 : -1;
    return (first->number > second->number) - (first->number < second->number);
}

/* In a layer with no gaps, only some of the tiles can be solid. Ground is along the bottom, and sky
 * along the top. */
static void offer_ids(Candidates *candidates, const Document *document, const Layer *layer)
{
    Census census = census_take(document, layer, NULL);
    SORT(census, compare_counts);
    for (size_t i = 0; i < census.count && i < MOST_IDS; i++) {
        const Counted *counted = &census.items[i];
        if (counted->ref.tileset->holds != HOLDS_TILES) continue;
        const char *flag = text_format("--solid %s", shell_word(census_rule(document, counted)));
        if (document->layers.count > 1)
            flag =
                text_format("--layer %s %s", shell_word(layer_unique_name(document, layer)), flag);
        Candidate *candidate = offer(candidates, flag, counted->count, "cell");
        if (!candidate) return;
        double width = layer->last_col - layer->first_col + 1;
        candidate->hint =
            name_hint(layer->path) / 2 - 2.5 +
            ((double)counted->in_bottom_row - (double)counted->in_top_row / 2) / width;
        candidate->fills = census.count == 1;
    }
}

static int compare_candidates(const void *a, const void *b)
{
    const Candidate *first = a, *second = b;
    if (first->fills != second->fills) return first->fills - second->fills;
    if (first->hint != second->hint) return first->hint < second->hint ? 1 : -1;
    return (first->order > second->order) - (first->order < second->order);
}

static void gather(Candidates *candidates, const Document *document, const bool *among,
                   bool *has_tiles)
{
    for (size_t i = 0; i < document->layers.count && !candidates->overflowed; i++)
        if (!among || among[i]) offer_layer(candidates, document, &document->layers.items[i]);
    for (size_t i = 0; i < document->layers.count && !candidates->overflowed; i++) {
        const Layer *layer = &document->layers.items[i];
        if (among && !among[i]) continue;
        if (is_full(document, layer)) offer_ids(candidates, document, layer);
        for (size_t use = 0; use < layer->uses.count && !candidates->overflowed; use++) {
            TileRef ref = document_tile(document, layer->uses.items[use].cell);
            offer_tile(candidates, ref, layer->uses.items[use].count);
            *has_tiles |= ref.tileset->holds == HOLDS_TILES;
        }
        for (size_t at = 0; at < layer->objects.count; at++) {
            const Object *object = &layer->objects.items[at];
            if (!object_has_area(object) || !*object->class_name) continue;
            Candidate *candidate =
                offer_rule(candidates, text_format("objects:%s", object->class_name), 1, "object");
            if (candidate) candidate->hint = name_hint(object->class_name) - 1;
        }
    }
}

const char *candidates_list(const Document *document, const bool *among)
{
    Candidates *candidates = allocate(1, sizeof *candidates);
    bool has_tiles = false;
    gather(candidates, document, among, &has_tiles);
    size_t all_cells = (size_t)(document->width / document->cell_w) *
                       (size_t)(document->height / document->cell_h);
    for (size_t i = 0; i < candidates->count; i++)
        candidates->items[i].fills |=
            candidates->items[i].count == all_cells && !strcmp(candidates->items[i].unit, "cell");
    sort_items(candidates->items, candidates->count, sizeof(Candidate), compare_candidates);

    Buffer text = {0};
    for (size_t i = 0; i < candidates->count && i < MOST_CANDIDATES; i++) {
        const Candidate *candidate = &candidates->items[i];
        buffer_print(&text, "\n  %-44s %zu %s%s%s", candidate->flag, candidate->count,
                     candidate->unit, plural(candidate->count),
                     candidate->fills ? ", which is all of them" : "");
    }
    if (candidates->count > MOST_CANDIDATES)
        buffer_print(&text, "\n  and more, which `thud info` lists");
    if (has_tiles)
        buffer_print(&text, "\n  %-44s `thud info --png FILE` draws the ids in use",
                     "--solid tiles:FIRST-LAST");
    return text.size ? text.data
                     : "\n  (nothing: the level has no cells and no objects with an area)";
}
