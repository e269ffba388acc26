/* The names and conventions that need no flag. */
#include <string.h>

#include "base/text.h"
#include "level/rules.h"

enum { ATTRIBUTE_SOLID = 0xFF00 };

/* tmx2snes's attributes. The first for a kind is the one written. */
static const struct {
    unsigned word;
    int kind;
} attributes[] = {
    {0x00, THUD_KIND_EMPTY},
    {0x01, THUD_KIND_LADDER_TOP}, /* every ladder tile is a floor in those engines */
    {0x01, THUD_KIND_LADDER},
    {0x04, THUD_KIND_DAMAGE},
    {0x02, THUD_KIND_DAMAGE},
    {0x08, THUD_KIND_ONE_WAY},
    {0x20, THUD_KIND_SLOPE_RIGHT},
    {0x21, THUD_KIND_SLOPE_LEFT},
    {0x22, THUD_KIND_SLOPE_LOW_RIGHT},
    {0x23, THUD_KIND_SLOPE_LOW_LEFT},
    {0x24, THUD_KIND_SLOPE_HIGH_RIGHT},
    {0x25, THUD_KIND_SLOPE_HIGH_LEFT},
};

bool tile_attribute(TileRef ref, Place place, unsigned *word)
{
    const char *text = property_find(&ref.tile->properties, "attribute");
    int64_t number;
    if (!text || !parse_integer(text, 16, &number)) return false;
    if (number < 0 || number > 0xFFFF)
        fail(place, "%s has the attribute \"%s\", which is not 0 to FFFF", tile_description(ref),
             text);
    *word = (unsigned)number;
    return true;
}

bool kind_attribute(const Kinds *kinds, int kind, unsigned *word)
{
    ThudTrait trait = kinds->items[kind].trait;
    /* Any word with a high byte is solid, and its low byte tells the game which. */
    if (trait_shape(trait) == THUD_SOLID) {
        *word = kind == THUD_KIND_SOLID ? ATTRIBUTE_SOLID : (unsigned)kind << 8;
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        *word = attributes[i].word;
        if (kinds->items[attributes[i].kind].trait == trait) return true;
    }
    /* They pass over a low byte that they do not know, but would take bit 0x20 for a slope. */
    *word = 0x80U | ((unsigned)kind & 0x1FU) | ((unsigned)kind & 0x20U) << 1;
    return !trait_shape(trait) && kind < 0x40;
}

static int attribute_kind(Kinds *kinds, unsigned word, Place place)
{
    if (word >> 8) return THUD_KIND_SOLID;
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        if (attributes[i].word == word) return attributes[i].kind;
    return kind_define(kinds, text_format("attribute-%x", word), THUD_OPEN, 0, place);
}

/* A property named for a kind, or one that holds a kind's name. */
static Obvious obvious_properties(const Kinds *kinds, const Properties *properties)
{
    Obvious found = {KIND_NONE, NULL};
    for (size_t i = 0; i < properties->count; i++) {
        const Property *property = &properties->items[i];
        int named = kind_find(kinds, property->name), kind = KIND_NONE;
        if (named == THUD_KIND_SOLID || name_among(property->name, "kind type thud"))
            kind = kind_find(kinds, property->value);
        /* A number says how much, as in coins=3 or door=2, and only damage is plain from that. */
        bool is_flag = name_among(property->value, "1 true yes on") || named == THUD_KIND_DAMAGE ||
                       named == THUD_KIND_SOLID;
        if (kind == KIND_NONE && is_flag && property_is_on(property->value)) kind = named;
        if (kind == KIND_NONE && named == THUD_KIND_SOLID) kind = THUD_KIND_EMPTY;
        /* With solid=true and ice=true, the more particular one is meant. */
        if (kind > found.kind)
            found = (Obvious){kind, text_format("property %s=%s", property->name, property->value)};
    }
    return found;
}

static Obvious obvious_marks(const Kinds *kinds, const char *class_name,
                             const Properties *properties)
{
    Obvious found = obvious_properties(kinds, properties);
    int kind = kind_find(kinds, class_name);
    if (kind == KIND_NONE || (kind == THUD_KIND_SOLID && found.kind > kind)) return found;
    return (Obvious){kind, text_format("\"%s\"", class_name)};
}

static Obvious obvious_colour(const Kinds *kinds, uint32_t rgb)
{
    const char *reason = text_format("colour %06x", (unsigned)rgb);
    for (int kind = THUD_KIND_SOLID; kind < THUD_KIND_USER; kind++)
        if (kinds->items[kind].rgb == rgb) return (Obvious){kind, reason};
    return (Obvious){rgb ? KIND_NONE : THUD_KIND_SOLID, reason};
}

Obvious obvious_tile(Kinds *kinds, TileRef ref, Place place)
{
    unsigned word;
    if (ref.tile->kind != KIND_NONE) return (Obvious){ref.tile->kind, NULL};
    if (tile_attribute(ref, place, &word))
        return (Obvious){attribute_kind(kinds, word, place), text_format("attribute %X", word)};
    if (ref.tileset->holds == HOLDS_COLOURS) return obvious_colour(kinds, ref.tile->rgb);
    kind_find_or_make(kinds, ref.tile->class_name, place);
    return obvious_marks(kinds, ref.tile->class_name, &ref.tile->properties);
}

Obvious obvious_object(const Kinds *kinds, const Object *object)
{
    return obvious_marks(kinds, *object->class_name ? object->class_name : object->name,
                         &object->properties);
}

/* "Collision Layer", "collision_2", or any layer of a group that is so named. */
bool layer_is_named_collision(const Layer *layer)
{
    Strings words = split(layer->path, " _-/.0123456789");
    for (size_t i = 0; i < words.count; i++)
        if (name_among(words.items[i], "no non not")) return false;
    for (size_t i = 0; i < words.count; i++)
        if (name_among(words.items[i], "collision collisions collider colliders collisionlayer"))
            return true;
    return false;
}

int obvious_layer(const Kinds *kinds, const Layer *layer)
{
    int kind = obvious_marks(kinds, layer->class_name, &layer->properties).kind;
    if (kind == KIND_NONE) kind = kind_find(kinds, layer->name);
    return kind == KIND_NONE && layer_is_named_collision(layer) ? THUD_KIND_SOLID : kind;
}
