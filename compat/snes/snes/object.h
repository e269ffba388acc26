/* The object engine of OpenSNES and PVSnesLib, on Thud. docs/snes.md lists what differs.
 *
 * A slot is 0 to OB_MAX - 1, and a handle is id << 8 | slot. Call objInitEngine() first, and call
 * nothing here from an interrupt. */
#ifndef THUD_SNES_OBJECT_H
#define THUD_SNES_OBJECT_H

/* Keeps PVSnesLib's own header out. */
#define SNES_OBJECTS_INCLUDE

#ifdef __65816__
#include <snes/snestypes.h>
#else
#include <snes/types.h>
#endif

#include <snes/map.h>

#include "thud/base.h"

/* 1 reads the camera as OpenSNES has it since October 2026, by mapGetCameraX() and mapGetCameraY().
 * 0 reads x_pos and y_pos. The OpenSNES folder's thud.mk sets it. */
#ifndef THUD_OBJ_CAMERA_CALLS
#define THUD_OBJ_CAMERA_CALLS 0
#endif

THUD_BEGIN_C

#define OB_MAX 80
#define OB_SIZE 64
#define OB_TYPE_MAX 64

/* A tile's property word. Any with a non-zero high byte is solid, and any not named is open. */
#ifndef T_EMPTY
#define T_EMPTY 0x0000
#define T_SOLID 0xFF00
#endif
#ifndef T_FIRES
#define T_FIRES 0x0002
#define T_SPIKE 0x0004
#define T_PLATE 0x0008 /* a one-way floor */
#endif
#ifndef T_LADDER
#define T_LADDER 0x0001 /* also a one-way floor */
#endif
#ifndef T_SLOPEU1
#define T_SLOPEU1 0x0020  /* 45 degrees, rising to the right */
#define T_SLOPED1 0x0021  /* falling */
#define T_SLOPELU2 0x0022 /* the low half of a gentle slope, rising */
#define T_SLOPELD2 0x0023
#define T_SLOPEUU2 0x0024 /* the high half */
#define T_SLOPEUD2 0x0025
#endif

#ifndef ACT_STAND
#define ACT_STAND 0x0000
#define ACT_WALK 0x0001
#define ACT_JUMP 0x0002
#define ACT_FALL 0x0004
#endif
/* PVSnesLib's map.h gives these three values that its engine does not use. */
#undef ACT_CLIMB
#undef ACT_DIE
#undef ACT_BURN
#define ACT_CLIMB 0x2000
#define ACT_DIE 0x4000
#define ACT_BURN 0x8000

/* Fields with no comment are the game's own. */
typedef struct t_objs {
    u16 prev, next; /* read-only: slots of the same type, newest first; 0xFFFF is none */
    u8 type;        /* read-only */
    u8 nID;         /* read-only: the handle's high byte, or 0 in a free slot */
    u16 sprnum, sprid3216, sprblk3216;
    u8 sprflip, sprpal;
    u16 sprframe;
    u8 xpos[3], ypos[3]; /* 256ths of a pixel, then the map pixel's low and high bytes */
    u16 xofs, yofs;      /* from the position to the box, modulo 65,536 */
    u16 width, height;   /* of the box, in pixels */
    u16 xmin, xmax;
    s16 xvel, yvel; /* 256ths of a pixel a call; right and down are positive */
    u16 tilestand;  /* the property of what it stands on, or 0 in the air */
    u16 tileabove;  /* the property of the ceiling that its head has just hit, or 0 */
    u16 tilesprop;  /* the last property read under its feet, or over its head when rising */
    u16 tilebprop;  /* the last property read ahead of it */
    u16 action;     /* replaced by fire and spikes; ACT_CLIMB is read */
    u8 status, tempo, count, dir;
    u16 parentID;
    u8 hitpoints, sprrefresh;
    u8 onscreen; /* read-only: 1 or 0, as of the last update that reached it */
    u8 objnotused[7];
} t_objs;

typedef void (*ObjInitFn)(u16 xp, u16 yp, u16 type, u16 minx, u16 maxx);
typedef void (*ObjUpdateFn)(u16 idx);

/* PVSnesLib always links its own engine, so there this one has other symbols. So has the kernel. */
#if defined(__65816__) || THUD_CPU_W65816
#define objbuffers thud_obj_buffers
#define objgetid thud_obj_last_handle
#define objptr thud_obj_found
#define objtokill thud_obj_to_kill
#define objCollidMap thud_obj_collide_map
#define objCollidMap1D thud_obj_collide_map_1d
#define objCollidMapWithSlopes thud_obj_collide_map_slopes
#define objCollidObj thud_obj_collide_obj
#define objGetPointer thud_obj_get_pointer
#define objInitEngine thud_obj_init_engine
#define objInitFunctions thud_obj_init_functions
#define objInitGravity thud_obj_init_gravity
#define objKill thud_obj_kill
#define objKillAll thud_obj_kill_all
#define objLoadObjects thud_obj_load_objects
#define objNew thud_obj_new
#define objRefreshAll thud_obj_refresh_all
#define objUpdateAll thud_obj_update_all
#define objUpdateXY thud_obj_update_xy
#endif

extern t_objs THUD_FAR objbuffers[OB_MAX];
extern u16 objgetid; /* what objGetCurrentId() returns */
extern u16 objptr;   /* what objGetPointer() last returned */
extern u8 objtokill; /* setting it is objKillCurrent() */

/* The record of the object that was last called back, made, looked up, collided with the map or
 * moved. It is the record itself, not a copy. */
extern t_objs THUD_FAR *thud_obj_current;
#define objWorkspace (*thud_obj_current)

/* Gives the engine its map: the contents of an .m16 and a .b16 file, each at an even address. The
 * cells are read in place and may change at any time; after changing b16, call this again. At most
 * 512 rows are used. Outside the map, and with a null m16, everything is open. */
void thud_obj_use_map(const void *m16, const void *b16);

/* On the SDKs, mapLoad() does that too. */
#if defined(__65816__) || defined(__OPENSNES__)
void thud_obj_map_load(const void *m16, const void *t16, const void *b16);
#define mapLoad(m16, t16, b16) thud_obj_map_load(m16, t16, b16)
#endif

/* Kills everything, and sets gravity to 41, friction to 16 and 1D friction to 0. It keeps the
 * callbacks and the map. */
void objInitEngine(void);

/* In 256ths of a pixel a call. Gravity above the fall cap, 2,560, is taken as 2,560. */
void objInitGravity(u16 objgravity, u16 objfriction);
void objInitFriction1D(u16 friction);

/* Any callback may be null. A type of OB_TYPE_MAX or more is ignored. */
#ifdef __65816__
void objInitFunctions(u8 objtype, void *initfct, void *updfct, void *reffct);
#else
void objInitFunctions(u8 objtype, ObjInitFn initfct, ObjUpdateFn updfct, ObjUpdateFn reffct);
#endif

/* Calls the init callback, which should call objNew(), for each entry of a table of little-endian
 * words: x, y, type, minx, maxx. The word 0xFFFF ends it. */
void objLoadObjects(const u8 *sourceO);

/* Returns a handle, or 0 if the pool is full or the type is OB_TYPE_MAX or more. The record
 * is zero but for its links, type, nID and position. Killing clears a record, and objNew() clears
 * it again only after objKill(), or if it was the workspace in objKillAll() or objInitEngine(). */
u16 objNew(u8 objtype, u16 x, u16 y);

/* The handle of the last object made, or 0 if none has been since objInitEngine(). */
u16 objGetCurrentId(void);

/* Makes the object objWorkspace and returns its slot + 1, or returns 0 for a stale handle. */
u16 objGetPointer(u16 objhandle);

/* Any object may be killed at any time. A stale handle is ignored. */
void objKill(u16 objhandle);
void objKillAll(void);

/* In an update callback: kills its object once it returns. */
void objKillCurrent(void);

/* Calls back, by ascending type and then newest first, every object whose position less the
 * camera's is within -64 to 319 and -64 to 287. onscreen is set for -32 to 255 and -32 to 223. */
void objUpdateAll(void);

/* Calls the refresh callback, in the same order, of every object whose onscreen is set. */
void objRefreshAll(void);

/* The rest take a slot or a handle, and ignore a slot of OB_MAX or more.
 *
 * The three map calls look ahead by the velocity, vertically and then horizontally. They snap the
 * position against whatever is in the way and edit the velocity, so that objUpdateXY() is safe.
 * The first two apply gravity and friction, and only the second sees slopes. */
void objCollidMap(u16 objindex);
void objCollidMapWithSlopes(u16 objindex);
void objCollidMap1D(u16 objindex);

/* Adds the velocity to the position, with no checks. */
void objUpdateXY(u16 objindex);

/* 1 if the two boxes overlap or touch, else 0. */
u16 objCollidObj(u16 idx1, u16 idx2);

THUD_END_C

#endif
