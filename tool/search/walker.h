/* The sandbox's hero among a problem's rooms and lifts, able to go back to any earlier moment. */
#ifndef TOOL_WALKER_H
#define TOOL_WALKER_H

#include "search/arena.h"
#include "search/flight.h"

/* All that a frame changes. It points into its walker, and means nothing in another. */
typedef struct Moment {
    Hero hero;
    int32_t room;
    uint32_t clock; /* frames since the room's lifts started; 0 if it has none */
} Moment;

typedef struct LiftPlace {
    ThudS16 x, y;
    uint32_t progress; /* the same on every lap: in the high half its leg, and pixels left of it */
} LiftPlace;

typedef struct Walker {
    Moment now;
    const Problem *problem;
    Arena *arena;
    HeroRules rules;
    ThudSolids solids;
    ThudActor rider;
    struct Timetable *timetables; /* one for each room */
    int lift_range;               /* pixels beyond which a lift cannot touch the hero in a frame */
} Walker;

/* At the start. Returns false if there is too little memory. */
bool walker_init(Walker *walker, const Problem *problem, const Flight *flight, Arena *arena);

/* At rest, with the top-left pixel of its box there. */
void walker_place(Walker *walker, int room, int x, int y);
void walker_take_door(Walker *walker, const Target *door);

/* One frame. Returns false if the hero is hurt, crushed or lost. */
bool walker_step(Walker *walker, ThudButtons buttons);

/* Where each of the room's lifts is now, and then where each will be in a frame. */
const LiftPlace *walker_lifts(const Walker *walker);

/* All that a lift ever covers. */
void lift_sweep(const LiftPlan *plan, Span *across, Span *down);

/* The same, quickly, for a lift of the room that the hero is in. */
void walker_lift_sweep(const Walker *walker, int lift, Span *across, Span *down);

#endif
