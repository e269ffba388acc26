#include "level/kinds.h"

#include <string.h>

#include "base/arguments.h"
#include "base/text.h"

static const ThudTrait standard_traits[THUD_KIND_USER] = {THUD_STANDARD_TRAITS};

static const struct {
    const char *name;
    char symbol;
    uint32_t rgb;
    const char *other_names;
} standard[THUD_KIND_USER] = {
    {"empty", '.', 0xFFFFFF, "air"},
    {"solid", '#', 0x5B6EE1,
     "solids collision collisions collide collides collider colliders collidable is-solid wall "
     "walls blocked obstacle obstacles"},
    {"one-way", '=', 0x6ABE30,
     "one-ways one-way-platform one-way-platforms jump-through jump-thru semi-solid stops-down"},
    {"damage", '^', 0xE03232, "hazard hazards spike spikes lava hurt deadly"},
    {"ladder", 'H', 0xDF7126, "ladders climbable"},
    {"ladder-top", 'T', 0xEEA060, ""},
    {"stops-up", '_', 0x4B8F2F, ""},
    {"stops-left", '[', 0x37946E, ""},
    {"stops-right", ']', 0x8F974A, ""},
    {"slope-right", '/', 0x639BFF, "slope-up"},
    {"slope-left", '\\', 0x649BFF, "slope-down"},
    {"slope-low-right", 'a', 0x659BFF, ""},
    {"slope-low-left", 'b', 0x669BFF, ""},
    {"slope-high-right", 'c', 0x679BFF, ""},
    {"slope-high-left", 'd', 0x689BFF, ""},
    {"ceiling-right", 'A', 0x9B7BE8, ""},
    {"ceiling-left", 'B', 0x9C7BE8, ""},
    {"ceiling-low-right", '1', 0x9D7BE8, ""},
    {"ceiling-low-left", '2', 0x9E7BE8, ""},
    {"ceiling-high-right", '3', 0x9F7BE8, ""},
    {"ceiling-high-left", '4', 0xA07BE8, ""},
    {"water", '~', 0x30B0D0, ""},
    {"coin", '$', 0xFBD836, "coins"},
    {"fence", 'F', 0xD77BBA, "fences"},
    {"grate", 'G', 0x9BADB7, "grates"},
    {"door", 'D', 0x8F563B, "doors"},
    {"breakable", '%', 0xD9A066, "breakables"},
    {"ice", 'I', 0xCBEBFC, ""},
    {"conveyor-left", '<', 0x847E87, ""},
    {"conveyor-right", '>', 0xB0A8B4, ""},
};

static const char own_symbols[] = "efghijklmnopqrstuvwxyzCEJKLMNOPQRSUVWXYZ567890!&*+-?@";

static const struct TraitWord {
    const char *name;
    ThudTrait trait;
} side_and_zone_words[] = {
    {"open", THUD_OPEN},
    {"solid", THUD_SOLID},
    {"one-way", THUD_BOTTOM},
    {"stops-down", THUD_BOTTOM},
    {"stops-up", THUD_TOP},
    {"stops-left", THUD_LEFT},
    {"stops-right", THUD_RIGHT},
    {"damage", THUD_TRAIT(0, THUD_ZONE_DAMAGE)},
    {"ladder", THUD_TRAIT(0, THUD_ZONE_LADDER)},
    {"water", THUD_TRAIT(0, THUD_ZONE_WATER)},
    {"item", THUD_TRAIT(0, THUD_ZONE_ITEM)},
    {"fence", THUD_TRAIT(0, THUD_ZONE_FENCE)},
    {"grate", THUD_TRAIT(0, THUD_ZONE_GRATE)},
    {"user1", THUD_TRAIT(0, THUD_ZONE_USER1)},
    {"user2", THUD_TRAIT(0, THUD_ZONE_USER2)},
};

void kinds_init(Kinds *kinds)
{
    kinds->count = THUD_KIND_USER;
    for (int i = 0; i < THUD_KIND_USER; i++)
        kinds->items[i] =
            (Kind){standard[i].name, standard_traits[i], standard[i].symbol, standard[i].rgb};
}

static int find_exactly(const Kinds *kinds, const char *name)
{
    for (int i = 0; i < kinds->count; i++)
        if (same_name(name, kinds->items[i].name)) return i;
    return KIND_NONE;
}

static int find_symbol(const Kinds *kinds, char symbol)
{
    for (int i = 0; i < kinds->count; i++)
        if (kinds->items[i].symbol == symbol) return i;
    return KIND_NONE;
}

bool kind_is_standard(const Kinds *kinds, int kind)
{
    return kind < THUD_KIND_USER && kinds->items[kind].trait == standard_traits[kind];
}

int kind_define(Kinds *kinds, const char *name, ThudTrait trait, char symbol, Place place)
{
    static const uint32_t colours[] = {0xFF4FA3, 0x00C9A7, 0xB5E61D, 0xFF9F1C, 0xA259FF, 0x2EC4F1};
    int kind = find_exactly(kinds, name);
    if (kind == KIND_NONE) {
        if (kinds->count == LIMIT_KINDS)
            fail(place, "\"%s\" is past the limit of %d kinds", name, LIMIT_KINDS);
        kind = kinds->count++;
        kinds->items[kind] = (Kind){name, trait, 0, colours[(size_t)kind % COUNT_OF(colours)]};
    }
    Kind *defined = &kinds->items[kind];
    /* Seen from above, these are floors. */
    bool is_surface = kind == THUD_KIND_ICE || kind == THUD_KIND_CONVEYOR_LEFT ||
                      kind == THUD_KIND_CONVEYOR_RIGHT;
    if (is_surface && kind_is_standard(kinds, kind)) defined->trait = trait;
    if (defined->trait != trait)
        fail(place, "the kind \"%s\" is already %s: choose another name", name,
             trait_spelling(defined->trait));

    if (symbol) {
        int owner = find_symbol(kinds, symbol);
        if (owner != KIND_NONE && owner != kind)
            fail(place, "'%c' already spells %s: choose another character", symbol,
                 kinds->items[owner].name);
        if (owner != kind && kind < THUD_KIND_USER)
            fail(place, "\"%s\" is a standard kind, spelt '%c'", name, defined->symbol);
        defined->symbol = symbol;
    }
    for (const char *spare = own_symbols; *spare && !defined->symbol; spare++)
        if (find_symbol(kinds, *spare) == KIND_NONE) defined->symbol = *spare;
    return kind;
}

int kind_find(const Kinds *kinds, const char *name)
{
    int kind = *name ? find_exactly(kinds, name) : KIND_NONE;
    for (int i = 0; *name && kind == KIND_NONE && i < THUD_KIND_USER; i++)
        if (name_among(name, standard[i].other_names)) kind = i;
    return kind;
}

int kind_find_or_make(Kinds *kinds, const char *name, Place place)
{
    int kind = kind_find(kinds, name);
    for (int i = THUD_KIND_SLOPE_RIGHT; kind == KIND_NONE && *name && i < THUD_KIND_CEILING_RIGHT;
         i++) {
        char *one_way = text_format("one-way-%s", standard[i].name);
        if (same_name(name, one_way))
            return kind_define(kinds, one_way, standard_traits[i] | THUD_SLOPE_ONE_WAY, 0, place);
        release(one_way);
    }
    return kind;
}

int kind_require(Kinds *kinds, const char *name, Place place)
{
    int kind = kind_find_or_make(kinds, name, place);
    if (kind != KIND_NONE) return kind;
    return (int)choose_row(place, "kind (--define adds one)", name, kinds->items,
                           (size_t)kinds->count, sizeof(Kind));
}

static unsigned swap_sides(unsigned sides, unsigned a, unsigned b)
{
    return (sides & ~(a | b)) | (sides & a ? b : 0) | (sides & b ? a : 0);
}

int kind_flipped(Kinds *kinds, int kind, unsigned flips, Place place)
{
    if (flips & FLIP_X && (kind == THUD_KIND_CONVEYOR_LEFT || kind == THUD_KIND_CONVEYOR_RIGHT))
        return THUD_KIND_CONVEYOR_LEFT + THUD_KIND_CONVEYOR_RIGHT - kind;
    unsigned shape = trait_shape(kinds->items[kind].trait);
    if (THUD_TRAIT_SLOPE(shape)) {
        if (flips & FLIP_DIAGONAL) {
            if ((shape & THUD_SLOPE_HIGH) != THUD_SLOPE_FULL) return KIND_NONE;
            shape = swap_sides(shape, THUD_SLOPE_LEFT, THUD_SLOPE_CEILING);
        }
        if (flips & FLIP_X) shape ^= THUD_SLOPE_LEFT;
        if (flips & FLIP_Y) shape ^= THUD_SLOPE_CEILING;
        if (THUD_IS_ONE_WAY_SLOPE(shape) && shape & THUD_SLOPE_CEILING) return KIND_NONE;
    } else {
        if (flips & FLIP_DIAGONAL)
            shape = swap_sides(swap_sides(shape, THUD_LEFT, THUD_TOP), THUD_RIGHT, THUD_BOTTOM);
        if (flips & FLIP_X) shape = swap_sides(shape, THUD_LEFT, THUD_RIGHT);
        if (flips & FLIP_Y) shape = swap_sides(shape, THUD_TOP, THUD_BOTTOM);
    }
    return kind_reshaped(kinds, kind, shape, place);
}

int kind_reshaped(Kinds *kinds, int kind, unsigned shape, Place place)
{
    const Kind *from = &kinds->items[kind];
    ThudTrait trait = THUD_TRAIT(shape, THUD_TRAIT_ZONES(from->trait));
    if (trait == from->trait) return kind;
    if (!trait) return THUD_KIND_EMPTY;
    /* The later kinds are told apart by number, so ice must not become a plain slope. */
    for (int i = 0; kind < THUD_KIND_WATER && i < THUD_KIND_WATER; i++)
        if (standard_traits[i] == trait) return i;
    for (int i = THUD_KIND_SLOPE_RIGHT; i < THUD_KIND_CEILING_RIGHT; i++)
        if (!strncmp(from->name, "one-way-slope-", strlen("one-way-slope-")) &&
            trait == (standard_traits[i] | THUD_SLOPE_ONE_WAY))
            return kind_find_or_make(kinds, text_format("one-way-%s", standard[i].name), place);
    const char *name = text_format("%s-%s", from->name, trait_spelling((ThudTrait)shape));
    return kind_define(kinds, name, trait, 0, place);
}

ThudTrait trait_parse(const char *text, Place place)
{
    enum {
        SLOPES = THUD_KIND_WATER - THUD_KIND_SLOPE_RIGHT,
        OTHERS = COUNT_OF(side_and_zone_words)
    };
    struct TraitWord known[OTHERS + SLOPES];
    memcpy(known, side_and_zone_words, sizeof side_and_zone_words);
    for (int i = 0; i < SLOPES; i++)
        known[OTHERS + i] = (struct TraitWord){standard[THUD_KIND_SLOPE_RIGHT + i].name,
                                               standard_traits[THUD_KIND_SLOPE_RIGHT + i]};

    ThudTrait trait = 0;
    int slopes = 0;
    Strings words = split(text, "+,");
    if (!words.count) fail(place, "a kind needs traits, such as solid+damage");
    for (size_t i = 0; i < words.count; i++) {
        ThudTrait part = known[CHOOSE(place, "trait", words.items[i], known)].trait;
        slopes += THUD_TRAIT_SLOPE(part) != 0;
        trait |= part;
    }
    unsigned sides = trait & THUD_SOLID & ~(trait & THUD_SLOPE_CEILING ? 0U : THUD_SLOPE_ONE_WAY);
    if (slopes > 1 || (slopes && sides))
        fail(place, "in \"%s\", a slope can be joined only with zones, or a floor with one-way",
             text);
    return trait;
}

const char *trait_spelling(ThudTrait trait)
{
    Buffer text = {0};
    unsigned left = trait & ~0xF0U;
    for (int i = THUD_KIND_SLOPE_RIGHT; i < THUD_KIND_WATER; i++)
        if ((trait & 0xF0U) == standard_traits[i]) buffer_print(&text, "+%s", standard[i].name);
    for (size_t i = 0; i < COUNT_OF(side_and_zone_words); i++) {
        unsigned bits = side_and_zone_words[i].trait;
        if (!bits || (left & bits) != bits) continue;
        buffer_print(&text, "+%s", side_and_zone_words[i].name);
        left &= ~bits;
    }
    return text.size ? text.data + 1 : "open";
}

bool slope_covers(unsigned slope, double x, double y)
{
    if (slope & THUD_SLOPE_LEFT) x = 1 - x;
    if (!(slope & THUD_SLOPE_CEILING)) y = 1 - y;
    if ((slope & THUD_SLOPE_HIGH) == THUD_SLOPE_FULL) return y <= x;
    return y <= x / 2 + ((slope & THUD_SLOPE_HIGH) == THUD_SLOPE_HIGH ? 0.5 : 0);
}
