/* A room as the hero's box meets it. The places where the box can be are cut into plots, within
 * each of which it covers the same cells: about two by two for each cell. A place is the x of the
 * box's left edge and the y just under its feet, which a crouch leaves alone. */
#ifndef TOOL_TERRAIN_H
#define TOOL_TERRAIN_H

#include "search/arena.h"
#include "search/flight.h"

/* What is known of a plot. The low four bits are the sides by which the box might leave it. */
enum {
    PLOT_DEADLY = 0x10,   /* a frame that passes through it ends in damage */
    PLOT_FLOOR = 0x20,    /* its lowest place is a foothold */
    PLOT_FOOTHOLD = 0x40, /* any of its places may be */
    PLOT_SLOPED = 0x80,   /* a slope may move the box up or down */
    PLOT_RESTFUL = 0x100  /* a place to expect the hero in: unhurt, clear of walls, and held up */
};

typedef struct Axis {
    int *starts; /* of each plot, and then the end of the last */
    int count;
} Axis;

typedef struct Terrain {
    const SearchRoom *room;
    const HeroRules *rules;
    const Flight *flight;
    int w, h, least_h;    /* of the box, or on a grid of the square; and crouched */
    bool may_be_embedded; /* an edge or a door can put it inside a wall */
    Axis across, down;
} Terrain;

/* For one of the problem's rooms. `square` is the grid's, or 0. */
bool terrain_init(Terrain *terrain, const Problem *problem, int index, const Flight *flight,
                  int square, Arena *arena);

static inline Span axis_span(const Axis *axis, int plot)
{
    return (Span){axis->starts[plot], axis->starts[plot + 1] - 1};
}

/* The plots that hold some pixels. `first` is past `last` if there are none. */
Span axis_plots(const Axis *axis, Span pixels);

/* How much further than its own step a frame that passes through these places can take the box. */
int terrain_lift_step(const Terrain *terrain, Span xs, Span feet);

/* PLOT_ bits and sides. */
unsigned terrain_survey(const Terrain *terrain, int col, int row);

#endif
