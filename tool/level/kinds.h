/* The kinds of cell: their names, traits, and characters in a text level. */
#ifndef TOOL_KINDS_H
#define TOOL_KINDS_H

#include <thud/traits.h>

#include "base/limits.h"
#include "base/report.h"

enum { KIND_NONE = -1 };

/* Tiled's order: swap x and y first, then mirror. */
enum { FLIP_X = 1, FLIP_Y = 2, FLIP_DIAGONAL = 4 };

typedef struct Kind {
    const char *name;
    ThudTrait trait;
    char symbol; /* 0 once the characters have run out */
    uint32_t rgb;
} Kind;

typedef struct Kinds {
    Kind items[LIMIT_KINDS];
    int count;
} Kinds;

/* Starts with the standard kinds. */
void kinds_init(Kinds *kinds);

/* Whether it is a standard kind, with the traits that it has by default. */
bool kind_is_standard(const Kinds *kinds, int kind);

/* Adds one of the game's own, or finds it if it is already so. Symbol 0 takes the next free one. */
int kind_define(Kinds *kinds, const char *name, ThudTrait trait, char symbol, Place place);

/* By name, or by a word that plainly means it ("wall", "spikes"). KIND_NONE if there is none. */
int kind_find(const Kinds *kinds, const char *name);
/* The same, but a one-way slope is added the first time that it is named. */
int kind_find_or_make(Kinds *kinds, const char *name, Place place);
/* The same again, but it fails and lists the names. */
int kind_require(Kinds *kinds, const char *name, Place place);

/* The kind that it becomes, defined if need be; KIND_NONE if the library has no such shape. */
int kind_flipped(Kinds *kinds, int kind, unsigned flips, Place place);
/* The kind with the zones of this one and another shape. */
int kind_reshaped(Kinds *kinds, int kind, unsigned shape, Place place);

/* Words joined by '+', such as "solid+damage". */
ThudTrait trait_parse(const char *text, Place place);
const char *trait_spelling(ThudTrait trait);

/* Whether a point, from 0 to 1 across and down a cell, is in the solid part of a slope. */
bool slope_covers(unsigned slope, double x, double y);

static inline unsigned trait_shape(ThudTrait trait)
{
    return trait & 0xFFU;
}

#endif
