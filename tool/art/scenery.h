/* A room's picture as the starter games' console layer scrolls it. kit/console/device.h is the
 * other side of this. */
#ifndef TOOL_ART_SCENERY_H
#define TOOL_ART_SCENERY_H

#include <thud/map.h>

#include "art/sketches.h"
#include "level/level.h"

enum {
    KIT_GLYPHS = 'Z' - ' ' + 1, /* the first tiles */
    KIT_BLANK = KIT_GLYPHS,
    KIT_MARGIN = 16,
    KIT_VIEW_W = 160,
    KIT_VIEW_H = 136
};

typedef struct Kit {
    const Run *run;
    const Screen *screen;
    Sketchbook book;
    int margin;        /* tiles round each map */
    size_t most_bytes; /* of one room */
} Kit;

typedef struct Scenery {
    ThudMap map;
    int cols, rows;           /* tiles, margins included */
    int cell_cols, cell_rows; /* tiles in a cell, at least 1 */

    /* Map entries. `emptied` is the picture with each cell's top layer taken away, or null. `looks`
     * has a cell's worth, row by row, for each kind. */
    uint16_t *picture, *emptied, *looks;

    Buffer tiles;    /* the font and the blank, and then its own */
    Buffer palettes; /* little-endian; the sketchbook's comes first */
} Scenery;

/* The level's own art, or else, saying why, a landscape painted from its kinds. */
Scenery scenery_make(const Kit *kit, const Level *level);

static inline size_t scenery_look_count(const Scenery *scenery)
{
    return (size_t)scenery->map.level.kinds * (size_t)(scenery->cell_cols * scenery->cell_rows);
}

/* The two ways to fill in a measured scenery. The first fails if it cannot. */
void scenery_from_art(Scenery *scenery, const Kit *kit, const Level *level, const bool *layers);
void scenery_from_kinds(Scenery *scenery, const Kit *kit);

/* Encodes a pattern of the sketchbook's colours. */
void kit_encode(const Kit *kit, Buffer *tiles, const Pattern *pattern, bool is_sprite);

#endif
