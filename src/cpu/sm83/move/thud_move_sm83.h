/* What the parts of the SM83 mover share, with every field offset checked against the structure. */
#ifndef THUD_MOVE_SM83_H
#define THUD_MOVE_SM83_H

#include "thud_ask_rows.h"
#include "thud_map_sm83.h"
#include "thud_mover.h"

#if THUD_SM83_MOVER

#define CELL THUD_CELL_W
#define INNER (CELL - 1)   /* a pixel's bits within its cell */
#define OUTER (256 - CELL) /* the rest of its low byte */
#define METATILES (THUD_LAYOUT == THUD_LAYOUT_METATILES)
#define BANKED_SLOPES (THUD_BANKS && THUD_SLOPES && THUD_SLOPES_BANK)
#if THUD_BODY_KEEPS_TRACK /* as a number, for the assembler */
#define TRACKS 1
#else
#define TRACKS 0
#endif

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

#define OUTSIDE_SOLID (THUD_SOLID | THUD_SLOPE_LEFT) /* past a solid edge, which is never hill */

/* Bits of memory.flags. */
#define LEFT_COLUMN_BIT 0 /* in this leg, a watchful or astray box has left a column */
#define LEFT_ROW_BIT 1
#define LEFT_A_LINE 3
#define SURVEY_DUE_BIT 2
#define WATCHFUL_BIT 3    /* it is in a zone or near a slope, which leaving a line may end */
#define ZONED_TRACK_BIT 4 /* its track may lead into a zone */
#define ODD_SOLID 0x20    /* stored kind 1 may be other than a plain solid */
#define ODD_EMPTY 0x40    /* stored kind 0 may be other than empty */
#define ASTRAY_BIT 7      /* the box reaches past the cells that memory.ground leads to */
#define ASTRAY 0x80
#define DOUBTS (ASTRAY | ODD_EMPTY | ODD_SOLID)

#define B_STATE 2
#define B_FX 3
#define B_VX 4
#define B_VX_HIGH 5
#define B_X 6
#define B_X_HIGH 7
#define B_Y 8
#define B_W 10
#define B_H 11
#define B_VY 12
#define B_VY_HIGH 13
#define B_FY 14
#define B_ZONES 15
#define B_PASSES 16
#define B_SLOPES 17
#define B_SUPPORT 18
#define B_FIRST_ROW 19
#define B_FLAGS 20
#define B_LAST_ROW 21
#define B_FEET 22
#define B_HEAD 23
#define B_LEFT 24
#define B_RIGHT 25
#define B_LAST_COL 26
#define B_BANK 27 /* without banks, the ground */
#define B_GROUND (27 + THUD_BANKS)
#define B_UP (B_GROUND + 2)
#define B_HIT_ROW (B_GROUND + 4)
#define B_NEARBY (B_GROUND + 6)
#define B_FLOORS (B_GROUND + 7)
#define B_TRACK (B_GROUND + 9)
#define B_REVISION (B_NEARBY + 3 * THUD_SLOPES + 6 * TRACKS)
#define B_LEDGES (B_REVISION + 3 + 3 * THUD_EDITS)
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
AT(ThudBody, memory.support, B_SUPPORT);
AT(ThudBody, memory.first_row, B_FIRST_ROW);
AT(ThudBody, memory.flags, B_FLAGS);
AT(ThudBody, memory.last_row, B_LAST_ROW);
AT(ThudBody, memory.feet, B_FEET);
AT(ThudBody, memory.head, B_HEAD);
AT(ThudBody, memory.left, B_LEFT);
AT(ThudBody, memory.right, B_RIGHT);
AT(ThudBody, memory.last_col, B_LAST_COL);
AT(ThudBody, memory.ground, B_GROUND);
AT(ThudBody, memory.up, B_UP);
AT(ThudBody, memory.hit_row, B_HIT_ROW);
AT(ThudBody, ledges, B_LEDGES);
_Static_assert(sizeof(ThudBody) == BODY_SIZE, "ThudBody");
#if THUD_SLOPES
AT(ThudBody, memory.nearby, B_NEARBY);
AT(ThudBody, memory.floors, B_FLOORS);
#endif
#if TRACKS
AT(ThudBody, memory.track, B_TRACK);
#endif
#if THUD_EDITS
AT(ThudBody, memory.revision, B_REVISION);
AT(ThudBody, memory.era, B_REVISION + 2);
#endif
AT(ThudMap, revision, 0);
MAP_FOLLOWS(era, revision);
MAP_FOLLOWS(doubt, era);
MAP_FOLLOWS(cols, band_low);

/* Scratch memory, which is walked with hl, so the order matters. */
/* clang-format off */
#define DOUBT        _thud_move_page+0  /* the DOUBTS about the cells at the cursor */
#define UP           _thud_move_page+1
#define STOP         _thud_move_page+3  /* the side that a line is being judged for */
#define GROUND       _thud_move_page+4  /* the shape under the column ahead, or NO_GROUND */
#define COLUMN_ZONES _thud_move_page+5  /* of the column and the row that it may enter */
#define ROW_ZONES    _thud_move_page+6
#define BLOCKER      _thud_move_page+7  /* its column, in a row that blocked; or its number */
#define CALLER_BANK  _thud_move_page+8
#define SURVEY_COLUMNS _thud_move_page+9
#define SURVEY_KIND  _thud_move_page+10
#define METATILES_AT _thud_move_page+10 /* never with those two */
#define EDITABLE     _thud_move_page+12 /* the kind of a cell that may be edited */
#define MAP_KINDS    _thud_move_page+13 /* where the map's last_kind is */
#define MIDDLE_KNOWN _thud_move_page+15 /* non-zero while the next four are right */
#define MIDDLE_LEFT  _thud_move_page+16 /* the columns of the middle pixels */
#define MIDDLE_RIGHT _thud_move_page+17
#define PIXEL_LEFT   _thud_move_page+18 /* and how far they are from the box's first column */
#define PIXEL_RIGHT  _thud_move_page+19
#define HILL_FEET    _thud_move_page+20 /* their rows, once they have entered the line */
#define HILL_HEAD    _thud_move_page+21
#define SWEPT        _thud_move_page+22 /* the side that enters it */
#define SWEPT_SLOPES _thud_move_page+23 /* those in it that face that side, at the middle pixels */
#define FACING       _thud_move_page+25 /* 0 for floors, or THUD_SLOPE_CEILING */
#define GAP          _thud_move_page+26 /* from the feet or head to the end of its row */
#define ENTERING     _thud_move_page+27 /* the column ahead is clear, and the next pixel is in it */
#define ROOFS_STALE  _thud_move_page+28 /* then a row of the head, and its two ceiling slopes */
#define PAGE_BYTES (THUD_SLOPES ? 32 : 15)

/* The line of cells that was last read. */
#define LINE_COUNT   _thud_move_line+0
#define LINE_ACROSS  _thud_move_line+1  /* 255 for a row, or 0 */
#define LINE_ROW     _thud_move_line+2  /* of its last cell */
#define LINE_COL     _thud_move_line+3
#define MET_ZONES    _thud_move_line+4
#define LINE         _thud_move_line+5  /* all of their shapes ORed, and then each one's */
#define SHORT_LINE 6                    /* one of fewer cells is cleared without a loop */
#define LINE_BYTES (6 + SHORT_LINE + 256 / CELL + 4)
/* clang-format on */
extern ThudU8 thud_move_page[PAGE_BYTES];
extern ThudU8 thud_move_line[LINE_BYTES];

#define ALL_COLUMNS 255 /* for thud_move_doubts() */
#define NOT_CONSTANT 1  /* from thud_move_settle() */
#define TRACK_LAID 255  /* for ENTERING */
#define NO_GROUND 0x10  /* the feet are not flush with a row, so neither floor nor ledge */

/* Routines that need not be in bank 0. `leg` is a side << 8 | a distance. */
ThudU8 thud_move_settle(ThudBody *body, const ThudMap *map) THUD_HOT;
ThudU8 thud_move_doubts(const ThudBody *body, ThudU16 column_and_side) THUD_HOT;
ThudSides thud_move_left_lines(ThudBody *body, ThudU16 side_and_result) THUD_HOT;
ThudSides thud_move_slide_x(ThudBody *body, ThudU16 leg) THUD_HOT;
ThudSides thud_move_slide_y(ThudBody *body, ThudU16 leg) THUD_HOT;
ThudSides thud_move_meet_line(ThudBody *body, ThudU16 leg) THUD_HOT;
ThudSides thud_move_stop(ThudBody *body, ThudU16 leg) THUD_HOT;
void thud_move_near_slopes(ThudBody *body, ThudU16 leg) THUD_HOT;

#endif

#endif
