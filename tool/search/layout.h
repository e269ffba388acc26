/* Where a world's rooms lie among those that they are joined to, as their neighbours say. */
#ifndef TOOL_LAYOUT_H
#define TOOL_LAYOUT_H

#include "search/problem.h"

typedef struct Corner {
    int x, y; /* of a room's top left */
    bool is_placed;
} Corner;

/* Fills a zeroed corner for each room. Returns false if the neighbours disagree, as they do when
 * rooms join in a ring. */
bool layout_rooms(const Problem *problem, Corner *corners);

#endif
