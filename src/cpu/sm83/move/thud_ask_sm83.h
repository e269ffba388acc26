/* What the SM83's questions about a box share. */
#ifndef THUD_ASK_SM83_H
#define THUD_ASK_SM83_H

#include "thud_ask_rows.h"
#include "thud_map_sm83.h"
#include "thud_questions.h"

#if THUD_KERNEL_CELL

/* One question's scratch memory. Columns, rows and pixels are their low bytes. */
typedef struct ThudAsk {
    const ThudU16 *map_cols;
    const ThudBox *box;
    ThudZones passes;
    ThudU8 head_row, feet_row;
    ThudU8 head, feet;           /* pixels from the bottom and the top of their rows */
    ThudU8 head_ramp, feet_ramp; /* columns from which a step inward to that row is on a hill */
    ThudU8 known_col;            /* a middle column whose ramps have all been found */
    ThudU8 left_x, right_x, left_col, right_col; /* the middle pixels */
    ThudU8 last_col;
    ThudU8 leftward; /* 255 if a walk over a hill goes that way */
} ThudAsk;
extern ThudAsk thud_kernel_ask;

#define ASK(field) _thud_kernel_ask + _ASK_##field
#define ASK_FIELD(name, field) static __at(__builtin_offsetof(ThudAsk, field)) char ASK_##name
ASK_FIELD(BOX, box);
ASK_FIELD(PASSES, passes);
ASK_FIELD(HEAD_ROW, head_row);
ASK_FIELD(FEET_ROW, feet_row);
ASK_FIELD(HEAD, head);
ASK_FIELD(FEET, feet);
ASK_FIELD(LAST_COL, last_col);
ASK_FIELD(LEFT_X, left_x);
ASK_FIELD(RIGHT_X, right_x);
ASK_FIELD(LEFT_COL, left_col);
ASK_FIELD(RIGHT_COL, right_col);
ASK_FIELD(HEAD_RAMP, head_ramp);
ASK_FIELD(FEET_RAMP, feet_ramp);
ASK_FIELD(KNOWN_COL, known_col);
ASK_FIELD(LEFTWARD, leftward);

/* What it takes to read a block of cells straight from the level. */
typedef struct ThudView {
    ThudU8 doubt; /* 255 if every cell has to be found by its column and row, or else 0 */
    ThudU16 stride;
    ThudU8 plain_kinds; /* those under this are never edited, and are in the table */
    const ThudTrait *traits;
} ThudView;
extern ThudView thud_kernel_viewed;

#define VIEW(field) _thud_kernel_viewed + _VIEW_##field
#define VIEW_FIELD(name, field) static __at(__builtin_offsetof(ThudView, field)) char VIEW_##name
VIEW_FIELD(DOUBT, doubt);
VIEW_FIELD(STRIDE, stride);
VIEW_FIELD(PLAIN_KINDS, plain_kinds);
VIEW_FIELD(TRAITS, traits);

static __at(__builtin_offsetof(ThudBody, seen)) char ASKER_SEEN;
static __at(__builtin_offsetof(ThudBody, state)) char ASKER_STATE;
#if THUD_EDITS
static __at(__builtin_offsetof(ThudBody, memory.revision)) char ASKER_REVISION;
_Static_assert(__builtin_offsetof(ThudBodyMemory, era) ==
                   __builtin_offsetof(ThudBodyMemory, revision) + 2,
               "era");
_Static_assert(MAP_AT(revision) == 0, "revision");
#endif
static __at(__builtin_offsetof(ThudBody, box)) char ASKER_BOX;
static __at(__builtin_offsetof(ThudBody, zones)) char ASKER_ZONES;
static __at(__builtin_offsetof(ThudBody, memory.feet)) char ASKER_FEET;
static __at(__builtin_offsetof(ThudBody, passes)) char ASKER_PASSES;

#define IN_CELL (THUD_CELL_W - 1) /* a pixel's bits within its cell */
#define ONE_WAY_BIT 3
#define LEFT_BIT 4
#define CEILING_BIT 5

#endif

#endif
