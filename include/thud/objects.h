/* A pool of game objects, each with a type that says how it moves and what to call.
 *
 *     typedef struct Thing { ThudObject object; ThudU8 timer; } Thing;    the game's own fields
 *     static Thing things[24];
 *
 *     thud_objects_init(&objects, things, 24, sizeof things[0], types, TYPE_COUNT, &map);
 *     thud_object_create(&objects, BAT, 40, 16);
 *     thud_objects_update(&objects);                                      each frame
 *     thud_objects_draw(&objects);
 *
 * A view, a level's spawns, solids and pairs are each one more call, and are linked only then.
 * Callbacks run oldest object first, and may create or kill any object. They must not start another
 * update, collide or draw of the same pool. docs/objects.md has the rules. */
#ifndef THUD_OBJECTS_H
#define THUD_OBJECTS_H

#include "thud/contacts.h"
#include "thud/solids.h"
#include "thud/spawn.h"

THUD_BEGIN_C

/* What the pool does to an object before its update callback. All but the first apply the type's
 * gravity and friction and then move it, among the solids if it has a role. */
#define THUD_MOTION_NONE 0   /* nothing: it stands still, or a callback or controller moves it */
#define THUD_MOTION_STOP 1   /* a blocked axis loses its velocity */
#define THUD_MOTION_BOUNCE 2 /* a blocked axis keeps it. The pool does NOT bounce it: see below */
#define THUD_MOTION_FLY 3    /* nothing blocks it */

/* With THUD_MOTION_BOUNCE the game chooses how lively the bounce is, so the type's update must call
 *     thud_bounce(&self->body, self->blocked, THUD_FIX(0.75));
 * Without that the object sticks to what it hit, and gravity piles up in its vy. */

/* What becomes of an object outside the window round the view. */
#define THUD_AWAY_FREEZE 0 /* it keeps its slot and waits */
#define THUD_AWAY_RESET 1  /* it goes, and is spawned afresh when the view comes back */
#define THUD_AWAY_GONE 2   /* it goes for good */
#define THUD_AWAY_AWAKE 3  /* it carries on, and is spawned with the level: a hero, a lift */

typedef struct ThudObject {
    ThudBody body;
    ThudU16 generation;               /* private */
    ThudU8 slot;                      /* read-only: its index in the pool, and its id in pairs */
    struct ThudObject THUD_FAR *next; /* read-only: the next younger living object, or null */
    ThudU8 away;                      /* starts as the type's; the game may change it */
    ThudU8 flags;                     /* private */
    ThudU8 motion;                    /* starts as the type's; the game may change it */
#if THUD_OBJECTS_KEEP_RULES
    ThudU8 way, gravity_low, cap_high, gravity_high, cap_low; /* private */
#endif
    const struct ThudType THUD_ROM *rules; /* read-only: its entry in the table of types */
    ThudSides blocked;                     /* read-only: by the pool's last move of it */
#if THUD_OBJECTS_KEEP_RULES
    void (*update)(struct ThudObject *self), (*draw)(struct ThudObject *self); /* private */
#endif
    ThudU8 type;                             /* read-only: an index into the table of types */
    const ThudSpawn THUD_ROM *spawn;         /* read-only: null unless the level placed it */
    ThudU8 THUD_FAR *mark;                   /* private */
    struct ThudObject THUD_FAR *next_vacant; /* private */
    ThudActor actor;                         /* in use if it has a role */
} ThudObject;

typedef void (*ThudObjectFn)(ThudObject THUD_FAR *self);
typedef void (*ThudMeetFn)(ThudObject THUD_FAR *self, ThudObject THUD_FAR *other);

/* Zero is a good value for every field, so any callback may be null. */
typedef struct ThudType {
    ThudObjectFn init;   /* once, with the box placed and the game's own fields zeroed */
    ThudObjectFn update; /* each frame while it is awake, after its motion */
    ThudObjectFn draw;   /* each frame while it is on the screen */
    ThudObjectFn gone;   /* once, when it has been killed, cleared or lost from view */
    ThudU8 away;         /* a THUD_AWAY_ */

    /* From the point where it is created. With no size it takes its spawn's, up to 255, or 1. */
    ThudHitbox hitbox;

    ThudU8 motion;    /* a THUD_MOTION_ */
    ThudRole role;    /* among the pool's solids; 0 ignores them */
    ThudFix gravity;  /* 0 to 64 px, added to vy each frame; 0 for a top-down object */
    ThudFix max_fall; /* 0 to 63 px: the cap on vy under gravity, where 0 means 63 */
    ThudFix friction; /* 0 or more, taken from vx each frame, and from vy if it has no gravity */

    ThudGroups group; /* one THUD_GROUP() in the pool's pairs; 0 stays out of them */
    ThudMeetFn enter; /* once, when the two begin to overlap */
    ThudMeetFn touch; /* each frame that they overlap, the first too */
    ThudMeetFn leave; /* once, when they part; `other` is null if it had been killed */
} ThudType;

/* An initialiser for compilers that cannot name fields. It will stay valid if fields are added.
 *
 *     THUD_TYPE(THUD_LIFE(0, walk, draw, 0, THUD_AWAY_RESET), THUD_HITBOX(2, 2, 12, 14),
 *               THUD_PHYSICS(THUD_MOTION_STOP, 0, THUD_FIX(0.25), THUD_FIX(4), 0), THUD_NO_MEETING)
 */
#define THUD_TYPE(life, hitbox, physics, meeting)                                                  \
    {                                                                                              \
        life, hitbox, physics, meeting                                                             \
    }
#define THUD_LIFE(init, update, draw, gone, away) init, update, draw, gone, away
#define THUD_PHYSICS(motion, role, gravity, max_fall, friction)                                    \
    motion, role, gravity, max_fall, friction
#define THUD_MEETING(group, enter, touch, leave) group, enter, touch, leave
#define THUD_NO_PHYSICS THUD_PHYSICS(THUD_MOTION_NONE, 0, 0, 0, 0)
#define THUD_NO_MEETING THUD_MEETING(0, 0, 0, 0)

/* Private: an area, by its last pixel and its size less one. */
typedef struct ThudWindow {
    ThudU16 last_x, span_x, last_y, span_y;
} ThudWindow;

typedef struct ThudObjects {
    ThudObject THUD_FAR *first; /* read-only: the oldest living object, or null */
    ThudU8 count;               /* read-only: living objects */
    ThudU8 margin;      /* 16 to 255 px round the view in which objects are awake; at first 32 */
    ThudU8 draw_margin; /* px round the view in which they are drawn; at first 8 */

    /* Private. */
    ThudU8 capacity;
    ThudObject THUD_FAR *newborn;
#if THUD_OBJECTS_PASS_ON_STACK
    struct ThudPass *pass;
#else
    ThudObject THUD_FAR *current;
    ThudWindow window;
#endif
    const ThudMap *map;
    const ThudRect *view;
    struct ThudSpawner THUD_FAR *spawner;
    void (*spawn_near)(struct ThudObjects *objects);
    ThudObject THUD_FAR *last;
    ThudObject THUD_FAR *vacant;
    ThudU8 THUD_FAR *room;
    ThudU16 size;
    const ThudType THUD_ROM *types;
    ThudU8 type_count;
    ThudSolids *solids;
    const struct ThudObjectSolidCalls THUD_ROM *solid_calls;
    ThudPairs THUD_FAR *pairs;
    ThudContacts THUD_FAR *contacts;
    void (*fit_pairs)(ThudObject THUD_FAR *object, const struct ThudObjects *objects);
    void (*find_areas)(ThudPairs THUD_FAR *pairs);
    void (*find_swept)(ThudPairs THUD_FAR *pairs);
    ThudBool (*over_seam)(struct ThudObjects *objects);
} ThudObjects;

/* An empty pool in `room`: `capacity` (1 to 255) structures of `size` bytes, each of which starts
 * with a ThudObject. The types are not copied. The map may be null if no motion needs one. Handles
 * from before this call must not be used. */
void thud_objects_init(ThudObjects *objects, void THUD_FAR *room, ThudU8 capacity, ThudU16 size,
                       const ThudType THUD_ROM *types, ThudU8 type_count, const ThudMap *map);

/* Objects then wake, spawn and draw only near this view, usually &camera.view, which is read at the
 * start of each update and draw. With null, as at first, everything is in view. */
void thud_objects_use_view(ThudObjects *objects, const ThudRect *view);

/* For a camera that scrolls over an edge of the map that wraps (camera.h): objects beyond that edge
 * then wake, spawn and draw as their neighbours do. Call it after thud_objects_use_view(). */
void thud_objects_use_wrapping(ThudObjects *objects);

/* Spawns what the view has neared, then moves and updates each object that is awake. One that is
 * created by a callback has its first update in the next frame. */
void thud_objects_update(ThudObjects *objects) THUD_HOT;

/* Calls draw for each object whose box is within draw_margin of the view. */
void thud_objects_draw(ThudObjects *objects) THUD_HOT;

/* Returns the new object, whose init has run. Returns null, and changes nothing, if the pool is
 * full or there is no such type; and also if its init killed it. */
ThudObject THUD_FAR *thud_object_create(ThudObjects *objects, ThudU8 type, ThudS16 x, ThudS16 y);

/* It gets no more callbacks but `gone`, and if the level placed it, it stays gone. Killing it again
 * does nothing. The slot is free at once, except that a callback's own arguments stay intact until
 * it returns. */
void thud_object_kill(ThudObjects *objects, ThudObject THUD_FAR *object);

/* Kills it, but the level places it again when the view has been away and comes back. */
void thud_object_reset(ThudObjects *objects, ThudObject THUD_FAR *object);

/* Kills every object, with any that `gone` callbacks create, and forgets the level's spawns. */
void thud_objects_clear(ThudObjects *objects);

/* The living object in a slot, or null. */
ThudObject THUD_FAR *thud_object_in_slot(const ThudObjects *objects, ThudU8 slot);

/* Remembers an object from frame to frame. A zeroed handle is empty. A slot must be reused 65,536
 * times before an old handle can match it again. */
typedef struct ThudHandle {
    ThudObject THUD_FAR *slot; /* private */
    ThudU16 generation;        /* private */
} ThudHandle;

/* The object may be null or dead, which empties the handle. */
void thud_handle_set(ThudHandle THUD_FAR *handle, ThudObject THUD_FAR *object);

/* The object, or null once it has been killed. */
ThudObject THUD_FAR *thud_handle_get(const ThudHandle THUD_FAR *handle);

/* A level's objects. */

/* Its fields are private. */
typedef struct ThudSpawner {
    ThudBool again;
    ThudWindow window, before; /* where it looked last, and the time before */
    ThudU16 right, widest;
    const ThudSpawn THUD_ROM *cursor;
    ThudU8 THUD_FAR *cursor_mark;
    ThudU8 THUD_FAR *first_mark;
    ThudU8 THUD_FAR *end_mark;
    const ThudSpawn THUD_ROM *first;
    ThudU16 count;
} ThudSpawner;

/* Clears the pool and starts a level. `spawns` is sorted by x, and `marks` is a byte of RAM for
 * each. Types that are THUD_AWAY_AWAKE are created now, in the table's order, and the rest as the
 * view nears them and there is room. Entries that have no type in the pool are ignored. */
void thud_objects_load(ThudObjects *objects, ThudSpawner THUD_FAR *spawner,
                       const ThudSpawn THUD_ROM *spawns, ThudU16 count, ThudU8 THUD_FAR *marks);

/* Solids and pairs. Call each of these two while the pool is empty. */

/* Inits `solids` on the pool's map. Each object with a role is then one of its actors, from before
 * its init until it is killed, and the game may add actors of its own. */
void thud_objects_use_solids(ThudObjects *objects, ThudSolids *solids);

/* Each object with a group is then a member of `pairs` while it is awake, with its slot as its id.
 * Both have been inited, and `pairs` has at least the pool's slots; higher ids are the game's. */
void thud_objects_use_pairs(ThudObjects *objects, ThudPairs THUD_FAR *pairs,
                            ThudContacts THUD_FAR *contacts);

/* Finds the pairs and calls both objects of each: every leave, and then each enter and touch. If
 * the first kills itself the second is still told, but no later pair is. */
void thud_objects_collide(ThudObjects *objects);

/* For an init callback, with memory from the object's own fields. The first makes the whole of a
 * placed object's spawn rectangle its shape in the pairs, for a trigger over 255 px a side. The
 * second sweeps a fast object, so that it cannot skip a thin one. */
void thud_object_use_area(ThudObjects *objects, ThudObject THUD_FAR *object,
                          ThudRect THUD_FAR *area);
void thud_object_use_trail(ThudObjects *objects, ThudObject THUD_FAR *object,
                           ThudTrail THUD_FAR *trail);

THUD_END_C

#endif
