/* The rules applied to a document: a kind for each tile in use and each object. */
#ifndef TOOL_PLAN_H
#define TOOL_PLAN_H

#include "level/rules.h"

typedef struct Verdict {
    int kind; /* KIND_NONE if nothing took it */
    bool by_shape;
    bool by_cell; /* it fills its cell, however its tile is drawn */
} Verdict;

typedef struct LayerPlan {
    const Layer *layer;
    Verdict *verdicts; /* for each use, or each object */
    bool takes_part;   /* it was asked for, or something in it collides */
} LayerPlan;

/* One for each of the document's layers. Fails if it cannot tell what collides. */
LayerPlan *plan_make(const Run *run, Level *level);

#endif
