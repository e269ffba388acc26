/* Which rooms touch, and whether the openings in their edges meet. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "level/world.h"

static const struct Edge {
    const char *name;
    unsigned side;
    int dx, dy; /* outward */
} edges[] = {{"left", THUD_LEFT, -1, 0},
             {"right", THUD_RIGHT, 1, 0},
             {"top", THUD_TOP, 0, -1},
             {"bottom", THUD_BOTTOM, 0, 1}};

/* The sides of a level that a box can leave by and be in the other, at x, y. */
static unsigned sides_toward(const Level *level, const Level *other, int x, int y)
{
    int right = x + level_width(other), bottom = y + level_height(other);
    unsigned sides = 0;
    if (y < level_height(level) && bottom > 0)
        sides |= (x < 0 ? THUD_LEFT : 0U) | (right > level_width(level) ? THUD_RIGHT : 0U);
    if (x < level_width(level) && right > 0)
        sides |= (y < 0 ? THUD_TOP : 0U) | (bottom > level_height(level) ? THUD_BOTTOM : 0U);
    return sides;
}

/* One that touches only at a corner counts, since a box can cross two edges in one move. */
static void find_neighbours(const World *world, Room *room)
{
    Level *level = room->level;
    const Site *site = &level->document->site;
    for (size_t i = 0; site->plane && i < world->rooms.count; i++) {
        const Level *other = world->rooms.items[i].level;
        const Site *other_site = &other->document->site;
        if (other == level || !other_site->plane || strcmp(site->plane, other_site->plane) != 0)
            continue;
        double x = round((other_site->x + other->origin.x - site->x - level->origin.x) /
                         level->document->shrink);
        double y = round((other_site->y + other->origin.y - site->y - level->origin.y) /
                         level->document->shrink);
        if (x > level_width(level) || x + level_width(other) < 0 || y > level_height(level) ||
            y + level_height(other) < 0)
            continue;
        *PUSH(room->neighbours) = (Neighbour){(int)i, (int)x, (int)y};
        level->open_edges |= sides_toward(level, other, (int)x, (int)y) & ~level->stated_edges;
    }
}

static bool is_wall(const Level *level, int x, int y)
{
    size_t at =
        (size_t)(y / level->cell_h) * (size_t)level->grid.cols + (size_t)(x / level->cell_w);
    return trait_shape(level->kinds.items[level->grid.kinds[at]].trait) == THUD_SOLID;
}

/* What is wrong with arriving at a pixel outside the room, or null. */
static const char *fault_at(const World *world, const Room *room, int x, int y, unsigned side)
{
    for (size_t i = 0; i < room->neighbours.count; i++) {
        const Neighbour *neighbour = &room->neighbours.items[i];
        const Room *other = &world->rooms.items[neighbour->room];
        int there_x = x - neighbour->x, there_y = y - neighbour->y;
        if (there_x < 0 || there_y < 0 || there_x >= level_width(other->level) ||
            there_y >= level_height(other->level))
            continue;
        if (!is_wall(other->level, there_x, there_y)) return NULL;
        return text_format("into a wall of \"%s\"", other->name);
    }
    /* What goes into the sky comes down again, and an edge that was asked for is meant. */
    return side & (THUD_TOP | room->level->stated_edges) ? NULL : "to no room";
}

static void check_edge(const World *world, const Room *room, const struct Edge *edge)
{
    const Level *level = room->level;
    const char *first_fault = NULL;
    int first = 0;
    size_t count = 0;
    for (int at = 0; at < (edge->dx ? level->grid.rows : level->grid.cols); at++) {
        int x = edge->dx < 0 ? 0 : level_width(level) - 1,
            y = at * level->cell_h + level->cell_h / 2;
        if (edge->dy) {
            x = at * level->cell_w + level->cell_w / 2;
            y = edge->dy < 0 ? 0 : level_height(level) - 1;
        }
        if (is_wall(level, x, y)) continue;
        const char *fault = fault_at(world, room, x + edge->dx, y + edge->dy, edge->side);
        if (!fault || count++) continue;
        first_fault = fault;
        first = at;
    }
    if (count)
        warn(IN_FILE(level->document->path),
             "the %s edge of room \"%s\" leads %s at %s %d (%zu such cell%s): close it with solid "
             "cells",
             edge->name, room->name, first_fault, edge->dx ? "row" : "column", first, count,
             plural(count));
}

void world_link_rooms(World *world)
{
    for (size_t i = 0; i < world->rooms.count; i++) {
        Room *room = &world->rooms.items[i];
        find_neighbours(world, room);
        for (size_t at = 0; at < COUNT_OF(edges); at++)
            if (room->level->open_edges & edges[at].side) check_edge(world, room, &edges[at]);
    }
}
