/* What the parts of the SM83 mover share, with every field offset checked against the structure. */
#ifndef THUD_MOVE_SM83_H
#define THUD_MOVE_SM83_H

#include "thud_map_sm83.h"
#include "thud_mover.h"

#if THUD_SM83_MOVER

#define CELL THUD_CELL_W
#define INNER (CELL - 1)   /* a pixel's bits within its cell */
#define OUTER (256 - CELL) /* the rest of its low byte */
#define METATILES (THUD_LAYOUT == THUD_LAYOUT_METATILES)
#define BANKED_SLOPES (THUD_BANKS && THUD_SLOPES && THUD_SLOPES_BANK)

/* Bits of a side, and of body->state. */
#define LEFT_BIT 0
#define RIGHT_BIT 1
#define TOP_BIT 2
#define BOTTOM_BIT 3
#define FRESH_X_BIT 4
#define FRESH_Y_BIT 5
#define HIT_SLOPE_BIT 6
#define NEAR_BIT 7
#define NEAR (THUD_NEAR_SLOPE * THUD_SLOPES)

/* Bits of a slope. */
#define ONE_WAY_BIT 3
#define THICK_LEFT_BIT 4
#define CEILING_BIT 5
#define THICK_BIT 6 /* FULL or HIGH */
#define HALF_BIT 7  /* LOW or HIGH */
#define FIRST_SLOPE THUD_SLOPE_FULL

#define AT_JOIN 3      /* for memory.floor: unknown, but to thud_slopes_join.inc */
#define ONE_PIXEL 0x80 /* from thud_move_among_slopes() */

/* Bits of memory.flags. */
#define ASTRAY_BIT 0     /* the box may reach outside the map or its band, so `cell` is no use */
#define WRAP_DUE_BIT 1   /* and it has just left a line of cells */
#define SURVEY_DUE_BIT 2 /* it may have left a zone, or the slopes */
#define ANY_DUE 6
#define NOT_PLAIN_BIT 3 /* thud_move_quick.inc has just failed on the next line */

#define B_STATE 2
#define B_FX 3
#define B_VX 4
#define B_VX_HIGH 5
#define B_X 6
#define B_Y 8
#define B_W 10
#define B_H 11
#define B_VY 12
#define B_VY_HIGH 13
#define B_FY 14
#define B_ZONES 15
#define B_PASSES 16
#define B_SLOPES 17
#define B_FLAGS 18
#define B_BANK 19
#define B_CELL 20
#define B_COL 22
#define B_COLS 23
#define B_ROW 24
#define B_ROWS 25
#define B_SUPPORT 26
#define B_HIT_ROW 27
#define B_NEAR 29
#define B_FLOOR 30
#define B_HEIGHT 31
/* The argument of an assembler macro can have no spaces. */
#if THUD_SLOPES
#define B_REVISION 32
#else
#define B_REVISION 29
#endif
#if THUD_SLOPES && THUD_EDITS
#define B_LEDGES 38
#elif THUD_SLOPES || THUD_EDITS
#define B_LEDGES 35
#else
#define B_LEDGES 32
#endif
#define BODY_SIZE (B_LEDGES + 1)

#define AT(type, field, offset) _Static_assert(__builtin_offsetof(type, field) == (offset), #field)
AT(ThudBody, seen, 0);
AT(ThudBody, state, B_STATE);
AT(ThudBody, fx, B_FX);
AT(ThudBody, vx, B_VX);
AT(ThudBody, box.x, B_X);
AT(ThudBody, box.y, B_Y);
AT(ThudBody, box.w, B_W);
AT(ThudBody, box.h, B_H);
AT(ThudBody, vy, B_VY);
AT(ThudBody, fy, B_FY);
AT(ThudBody, zones, B_ZONES);
AT(ThudBody, passes, B_PASSES);
AT(ThudBody, slopes, B_SLOPES);
AT(ThudBody, memory.flags, B_FLAGS);
AT(ThudBody, memory.bank, B_BANK);
AT(ThudBody, memory.cell, B_CELL);
AT(ThudBody, memory.col, B_COL);
AT(ThudBody, memory.cols, B_COLS);
AT(ThudBody, memory.row, B_ROW);
AT(ThudBody, memory.rows, B_ROWS);
AT(ThudBody, memory.support, B_SUPPORT);
AT(ThudBody, memory.hit_row, B_HIT_ROW);
AT(ThudBody, ledges, B_LEDGES);
_Static_assert(sizeof(ThudBody) == BODY_SIZE, "ThudBody");
#if THUD_SLOPES
AT(ThudBody, memory.nearby, B_NEAR);
AT(ThudBody, memory.floor, B_FLOOR);
AT(ThudBody, memory.height, B_HEIGHT);
#endif
#if THUD_EDITS
AT(ThudBody, memory.revision, B_REVISION);
AT(ThudBody, memory.era, B_REVISION + 2);
#endif
AT(ThudMap, revision, 0);
MAP_FOLLOWS(era, revision);
MAP_FOLLOWS(stride, doubt);
MAP_FOLLOWS(cols_low, stride);
MAP_FOLLOWS(rows_low, cols_low);
MAP_FOLLOWS(band_low, rows_low);
MAP_FOLLOWS(cols, band_low);
MAP_FOLLOWS(metatiles, traits);

/* Scratch memory, which is walked with hl, so the order matters. It starts with a copy of some
 * fields of the map that was last read. A body that finds itself stale drops the copy. */
/* clang-format off */
#define PAGE_MAP     _thud_move_page+0
#define MAP_DOUBTED  _thud_move_page+2
#define STRIDE       _thud_move_page+3
#define COLS_LOW     _thud_move_page+5
#define ROWS_LOW     _thud_move_page+6
#define BAND_LOW     _thud_move_page+7
#define SOLID_KIND   _thud_move_page+8
#define EDITED_FIRST _thud_move_page+9
#define LAST_KIND    _thud_move_page+11
#define TRAITS       _thud_move_page+12
#define METATILES_AT _thud_move_page+14
#define PLAIN_KINDS  _thud_move_page+16 /* kinds under this are unedited: 0 empty, 1 solid */
#define THE_BODY     _thud_move_page+17
#define MET_ZONES    _thud_move_page+19 /* of the cells that have been read */
#define MET_SLOPES   _thud_move_page+20
#define FOUND        _thud_move_page+21 /* non-zero if a cell of a row has any of STOP */
#define FOUND_COL    _thud_move_page+22
#define OUTSIDE      _thud_move_page+23 /* 1 to find each cell by its column and row */
#define DOUBT        _thud_move_page+24 /* non-zero unless kind 0 can be taken as empty */
#define END_COL      _thud_move_page+25 /* low bytes, one past the box's last */
#define END_ROW      _thud_move_page+26
#define STOP         _thud_move_page+27 /* the bits of a shape that matter */
#define FEET_GAP     _thud_move_page+28 /* 0 if the feet are flush with a row */
#define LEVEL_BANK   _thud_move_page+29
#define CALLER_BANK  _thud_move_page+30
#define WINDOW_LIVE  _thud_move_page+31 /* the slope lane's last move was this one's X */
#define BOX_COLS     _thud_move_page+32
#define QUICK_KINDS  _thud_move_page+33 /* as PLAIN_KINDS, in a line that has no edit if in doubt */
#define EDIT_KEY     _thud_move_page+34
#define PAGE_BYTES 35
/* clang-format on */
extern ThudU8 thud_move_page[PAGE_BYTES];

/* Routines that need not be in bank 0. `leg` is a side << 8 | a distance. */
void thud_move_settle(ThudBody *body, const ThudMap *map) THUD_HOT;
void thud_move_read_afresh(ThudBody *body) THUD_HOT;
void thud_move_copy_map(const ThudBody *body) THUD_HOT;
ThudU8 thud_move_doubt_line(const ThudBody *body, ThudU16 leg) THUD_HOT;
void thud_move_wrap(ThudBody *body, ThudU16 leg) THUD_HOT;
ThudSides thud_move_run(ThudBody *body, ThudU16 leg) THUD_HOT;
ThudSides thud_move_among_slopes(ThudBody *body, ThudU16 leg) THUD_HOT;

#endif

#endif
