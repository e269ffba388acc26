/* What a search found: as text, as a replay, and as a picture. */
#ifndef TOOL_FINDINGS_H
#define TOOL_FINDINGS_H

#include "check/survey.h"
#include "search/search.h"

/* Places close together, from none of which a way to a goal was found. */
typedef struct Trap {
    int room;
    Span across, down; /* all that the hero's box covers there */
} Trap;

typedef struct Findings {
    const Survey *survey;
    const Settings *settings;
    Search *search;
    const char *stop;      /* why it ended early, or null */
    const Target *goal;    /* the soonest reached, or null */
    LIST(RouteStep) route; /* to that, from the start on */
    LIST(Trap) traps;
} Findings;

/* Once the search has ended. */
Findings findings_gather(const Survey *survey, const Settings *settings, Search *search);

bool findings_are_complete(const Findings *findings);
Buffer findings_text(const Findings *findings);
Buffer findings_replay(const Findings *findings); /* there must be a goal */
Buffer findings_picture(const Findings *findings, Run *run);

#endif
