/* What a level or a world holds for the search: its rooms, lifts, targets and start. */
#ifndef TOOL_SURVEY_H
#define TOOL_SURVEY_H

#include "check/settings.h"
#include "level/world.h"
#include "search/problem.h"

/* --goal, --open, --lift and --hold. A command that lists them lists field_options too. */
extern const Option survey_options[];

typedef struct Survey {
    const World *world;
    Problem problem;    /* all but most_frames */
    const char **names; /* of each target's class or kind */
    ThudRect *drawn;    /* where each target is in the editor */
    bool is_open[LIMIT_KINDS];
    LIST(const Spawn *) lifts; /* what each room's lifts came from, in order */
    Strings left_out;          /* the classes of object that play no part */
} Survey;

/* Lists the world's spawns and fields, and gives the settings a start and any box that they lack.
 */
Survey survey_world(const Run *run, World *world, Settings *settings);

/* The `open` and `lift` lines of a replay. */
void survey_print(Buffer *text, const Survey *survey);

#endif
