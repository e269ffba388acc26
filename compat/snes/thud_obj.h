/* What the engine's files share. The kernel reads these variables too. */
#ifndef THUD_OBJ_H
#define THUD_OBJ_H

#include "snes/object.h"

#define OBJ_FALL_CAP 2560U
#define OBJ_MAX_ROWS 512U
#define OBJ_TILE_BITS 0x03FFU
#define OBJ_FLIP_X 0x4000U

/* Coordinates are unsigned and wrap, so one comparison finds both sides of the map. */
#define OBJ_NEGATIVE(value) ((u16)(value) >= 0x8000U)
#define OBJ_PIXEL(position) ((u16)((u16)(position)[1] | (u16)(position)[2] << 8))

/* Whether a pointer variable is not null. 816-tcc itself tests only the low 16 bits, and in HiROM
 * those are 0 for whatever is first in a bank. Its null may have any other bank. */
#ifdef __65816__
#define OBJ_POINTS(pointer) (((const u16 *)&(pointer))[0] || ((const u8 *)&(pointer))[2] >= 0xC0)
#else
#define OBJ_POINTS(pointer) ((pointer) != 0)
#endif

#define OBJ_IS_SOLID(property) ((property) > 0xFFU)
#define OBJ_IS_FLOOR(property)                                                                     \
    (OBJ_IS_SOLID(property) || (property) == T_LADDER || (property) == T_PLATE)
#define OBJ_IS_HAZARD(property) ((property) == T_FIRES || (property) == T_SPIKE)
#define OBJ_IS_SLOPE(property) ((u16)((property)-T_SLOPEU1) < 6U)

#if THUD_OBJ_CAMERA_CALLS
#define OBJ_CAMERA_X mapGetCameraX()
#define OBJ_CAMERA_Y mapGetCameraY()
#else
#define OBJ_CAMERA_X x_pos
#define OBJ_CAMERA_Y y_pos
#if THUD_DESKTOP
extern u16 x_pos, y_pos;
#endif
#endif

extern u16 thud_obj_gravity, thud_obj_friction, thud_obj_friction_1d;

/* Clears the callbacks and the map, the first time only. PVSnesLib's start-up code does not zero
 * every variable of a program that has more than one C file. */
void thud_obj_wake(void);

/* By type, and never null. */
extern ObjUpdateFn THUD_FAR thud_obj_updates[OB_TYPE_MAX];
extern ObjUpdateFn THUD_FAR thud_obj_refreshes[OB_TYPE_MAX];

/* The map, which is 0 by 0 pixels when there is none. */
extern const u16 *thud_obj_cells, *thud_obj_properties;
extern u16 thud_obj_width, thud_obj_height;
extern u16 THUD_FAR thud_obj_rows[OBJ_MAX_ROWS]; /* the byte offset of each row's first cell */

#if THUD_CPU_W65816
extern u16 thud_obj_passes; /* how many are under way */
extern u16 thud_obj_called; /* the type whose update the kernel has at hand, or OBJ_NO_TYPE */
#define OBJ_NO_TYPE 0xFFFFU

/* Tells the kernel that the variables above have changed. */
void thud_obj_adopt_map(void);
#else

/* A box on its way through the map. */
typedef struct ObjProbe {
    u16 left, top, width, height;
    u16 foot;   /* the pixel column that stands on slopes */
    u16 slopes; /* non-zero if it sees them */
    u16 gap;    /* out: pixels to what stopped it, negative if it is already inside */
    u16 last;   /* out: the last property read */
    u16 hazard; /* in and out: the first one met by the feet, or 0 */
} ObjProbe;

#define OBJ_FEET(probe) ((u16)((probe)->top + (probe)->height))

u16 thud_obj_entry(u16 x, u16 y);
u16 thud_obj_property(u16 x, u16 y);

/* Reads the line of cells along one side of the box that holds pixel row or column `at`. Returns
 * the property that stops that side, or 0. */
u16 thud_obj_read_line(ObjProbe *probe, ThudSides side, u16 at);

/* Looks `reach` pixels past one side. Returns the property that stops the box, with `gap` set, or
 * 0. When no line of cells is entered, it reads the one that the side is in. */
u16 thud_obj_sweep(ObjProbe *probe, ThudSides side, u16 reach);

/* Whether the box can be lifted by 0 to 8 pixels. */
ThudBool thud_obj_head_room(ObjProbe *probe, u16 lift);

/* How far below its cell's top the slope at a pixel is, 1 to 8, or 0 if there is none. */
u16 thud_obj_slope_depth(u16 x, u16 y);

/* Whether the cell at a pixel is inside the hill that the foot is on or above. */
ThudBool thud_obj_hill(const ObjProbe *probe, ThudSides side, u16 x, u16 y);

/* Walks the box `steps` pixels over slopes. *ground is the property that it stands on, or 0.
 * Returns the property that stopped it short, or 0. */
u16 thud_obj_walk(ObjProbe *probe, ThudSides side, u16 steps, u16 *ground);

#endif

#endif
