/* The most that a hero can do between one foothold and the next, whatever is pressed. Every figure
 * errs toward the hero, since `impossible` rests on them. A new move needs its share here. */
#ifndef TOOL_FLIGHT_H
#define TOOL_FLIGHT_H

#include "search/problem.h"

enum { ENDLESS = 1 << 20, FALLS_LISTED = 512 };

/* Pixels, unless they say otherwise. */
typedef struct Flight {
    int step_x, step_y; /* in one frame */
    int lift_step;      /* more of those, by a lift */
    int rise;           /* above the foothold, or ENDLESS */
    int late_rise;      /* the part of that which can come after a fall */
    int coyote_drop;    /* how far it can fall and still have all of `rise` */
    bool walls_hold;    /* a wall is a foothold */

    bool glides;       /* it can go any distance sideways, and the rest are not set */
    int speed;         /* sideways, in 256ths */
    int free_pixels;   /* sideways, whatever the time */
    int corner_pixels; /* more of those, if there is a ceiling to be eased round */
    int free_frames;   /* in which it is not falling */
    int falls;         /* that can each start from rest */
    int last_speed;    /* at the end of the list, in 256ths */
    int frames_to_fall[FALLS_LISTED];
} Flight;

void flight_measure(Flight *flight, const Problem *problem);

/* How far to the side of a foothold it can be, while no more than `depth` below it. */
int flight_reach(const Flight *flight, int depth);

#endif
