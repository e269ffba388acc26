/* What the files of the object pool share. */
#ifndef THUD_PRIVATE_OBJECTS_H
#define THUD_PRIVATE_OBJECTS_H

#include "thud/objects.h"
#include "thud_actor.h"

/* object->flags. A new object is neither awake nor frozen until an update has seen where it is. */
#define THUD_OBJECT_ALIVE 0x01
#define THUD_OBJECT_AWAKE 0x02
#define THUD_OBJECT_FROZEN 0x04
#define THUD_OBJECT_HELD 0x08  /* an init or meeting has it as an argument, so keep its slot */
#define THUD_OBJECT_MET 0x10   /* a contact has begun, so one that ends is not its predecessor's */
#define THUD_OBJECT_AREA 0x20  /* its shape in the pairs is its spawn's rectangle */
#define THUD_OBJECT_SWEPT 0x40 /* it has a trail */
#define THUD_OBJECT_ACTOR 0x80 /* it is in the pool's solids */

/* The pairs would forget these, so such an object stays in them while it is frozen. */
#define THUD_OBJECT_OWN_SHAPE (THUD_OBJECT_AREA | THUD_OBJECT_SWEPT)

#define THUD_SET_FLAGS(object, bits) ((object)->flags = (ThudU8)((object)->flags | (bits)))
#define THUD_CLEAR_FLAGS(object, bits) ((object)->flags = (ThudU8)((object)->flags & ~(bits)))

#define THUD_FIRST_MARGIN 32
#define THUD_FIRST_DRAW_MARGIN 8

/* A spawn's mark. */
#define THUD_SPAWN_WAITING 0
#define THUD_SPAWN_RESTING 1 /* waits for the view to leave, and then to come back */
#define THUD_SPAWN_TAKEN 2   /* its object is alive, or is gone for good */

/* The spawner looks again when the view has moved this far, and spawns this far inside the window.
 * So what it spawns is awake, and a view that shakes by less does not send it away. */
#define THUD_SPAWN_STRIDE 8
#define THUD_STRODE(now, then) ((ThudU16)((now) - (then)-1) > 2 * THUD_SPAWN_STRIDE - 2)
#define THUD_SPAWNER_DUE(objects, spawner, now)                                                    \
    (((spawner)->again && (objects)->vacant) ||                                                    \
     THUD_STRODE((now)->last_x, (spawner)->window.last_x) ||                                       \
     THUD_STRODE((now)->last_y, (spawner)->window.last_y))
void thud_spawn_near(ThudObjects *objects);

/* thud_objects_load() for a pool that need not be empty, and marks that are already set. */
void thud_spawns_begin(ThudObjects *objects, ThudSpawner THUD_FAR *spawner,
                       const ThudSpawn THUD_ROM *spawns, ThudU16 count, ThudU8 THUD_FAR *marks);

/* Returns zero if there is no room, or an init has started another level. */
ThudBool thud_spawn_place(ThudObjects *objects, const ThudSpawn THUD_ROM *spawn,
                          ThudU8 THUD_FAR *mark);

/* The object that an update or draw is visiting, and the window that it tests objects against. */
#if THUD_OBJECTS_PASS_ON_STACK
typedef struct ThudPass {
    ThudObject *current;
    ThudWindow window;
    const ThudMap *map;
    ThudObjects *pool;
} ThudPass;
#define THUD_PASS(objects) ((objects)->pass)
#else
#define THUD_PASS(objects) (objects)
#endif

/* The cap on vy for a type whose max_fall is 0. */
#define THUD_FASTEST_FALL 0x3F00

/* Whether a span of 1 or more pixels meets one axis of a window. */
#define THUD_IN_SPAN(last, span, start, size)                                                      \
    ((ThudU16)((last) - (ThudU16)(start)) <= (span) ||                                             \
     (ThudU16)((last) - (ThudU16)(start) - (span)) < (ThudU16)(size))
#define THUD_IN_WINDOW(window, box)                                                                \
    (THUD_IN_SPAN((window)->last_x, (window)->span_x, (box)->x, (box)->w) &&                       \
     THUD_IN_SPAN((window)->last_y, (window)->span_y, (box)->y, (box)->h))

/* Whether the current object is in the window, or in an image of it on a map that wraps. */
#define THUD_IS_NEAR(objects, object)                                                              \
    (THUD_IN_WINDOW(&(objects)->window, &(object)->body.box) != 0 ||                               \
     ((objects)->over_seam && (objects)->over_seam(objects)))

/* THUD_IN_WINDOW() for a spawn, where a point counts as a pixel. */
ThudBool thud_spawn_inside(const ThudSpawn THUD_ROM *spawn, const ThudWindow THUD_FAR *window);

/* Sets the window to the view and a margin round it, or with no view to the whole world. */
void thud_objects_frame(ThudObjects *objects, ThudU8 margin) THUD_HOT;

/* Puts an object that has a group in the pool's pairs, or takes it out if it is dead or frozen. */
void thud_object_fit_pairs(ThudObject THUD_FAR *object, const ThudObjects *objects);

/* Reached through a table so that a game without solids does not link them. */
typedef struct ThudObjectSolidCalls {
    ThudSides (*move)(ThudActor THUD_FAR *actor);
    void (*add)(ThudActor THUD_FAR *actor, ThudSolids *solids, ThudBody THUD_FAR *body,
                ThudRole role);
    void (*remove)(ThudActor THUD_FAR *actor);
} ThudObjectSolidCalls;

/* Creation in two halves, between which the spawner fills in its fields. The first returns null if
 * there is no room, and the second if init killed the object. */
ThudObject THUD_FAR *thud_object_take(ThudObjects *objects, ThudU8 type);
ThudObject THUD_FAR *thud_object_start(ThudObjects *objects, ThudObject THUD_FAR *object, ThudS16 x,
                                       ThudS16 y);

/* For an object that is outside the window and may have to go or freeze, and for one that is inside
 * and was not awake. */
void thud_object_away(ThudObjects *objects, ThudObject THUD_FAR *object);
void thud_object_wake(ThudObjects *objects, ThudObject THUD_FAR *object);

#endif
