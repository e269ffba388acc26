/* Body, hurt and attack boxes that change with each picture of an animation. `thud hitbox` makes
 * the animations from an Aseprite export, and docs/fighting.md has the rules.
 *
 *     thud_fighter_init(&fighter, &body, &knight_idle);
 *     thud_fighter_join(&fighter, &pairs, KNIGHT, HEROES, SWORDS);
 *
 *     if (attacking) thud_fighter_play(&fighter, &knight_slash);         each frame, after moving
 *     thud_fighter_update(&fighter);
 *     draw_sprite(fighter.x, fighter.y, fighter.pose->picture, fighter.flips);
 */
#ifndef THUD_FIGHTERS_H
#define THUD_FIGHTERS_H

#include "thud/objects.h"

THUD_BEGIN_C

/* One picture of an animation. Its boxes are from the top-left pixel of the sprite as it is drawn
 * with no flips. A hurt or attack box with no size is absent. */
typedef struct ThudPose {
    ThudHitbox body;   /* what meets the map and the solids; it always has a size */
    ThudHitbox hurt;   /* where it can be hit */
    ThudHitbox attack; /* where it hits */
    ThudU8 picture;    /* the game's number for it */
    ThudU8 frames;     /* how long it lasts: 1 to 255 */
} ThudPose;

typedef struct ThudAnimation {
    const ThudPose THUD_ROM *poses;
    ThudU8 count;              /* 1 to 255 */
    ThudBool loops;            /* otherwise it stays on its last pose */
    ThudU8 sprite_w, sprite_h; /* what a flip mirrors; 0, 0 mirrors about the origin */
} ThudAnimation;

/* Initialisers that will stay valid if fields are added. Each box is four numbers: x, y, w, h. */
#define THUD_POSE_V1(picture, frames, bx, by, bw, bh, hx, hy, hw, hh, ax, ay, aw, ah)              \
    {                                                                                              \
        {(bx), (by), (bw), (bh)}, {(hx), (hy), (hw), (hh)}, {(ax), (ay), (aw), (ah)}, (picture),   \
            (frames)                                                                               \
    }
#define THUD_ANIMATION_V1(poses, count, loops, sprite_w, sprite_h)                                 \
    {                                                                                              \
        (poses), (count), (loops), (sprite_w), (sprite_h)                                          \
    }

typedef struct ThudFighter {
    ThudFlips flips;   /* the game's to set: the body stays, and the sprite turns about it */
    ThudBool finished; /* read-only: an animation that does not loop has had its last frame */
    const ThudAnimation THUD_ROM *animation; /* read-only */
    const ThudPose THUD_ROM *pose;           /* read-only */
    ThudS16 x, y;                            /* read-only: where to draw the sprite */
    ThudBox hurt, attack;                    /* read-only: in the world */

    /* Private. */
    ThudBody THUD_FAR *body;
    const ThudHitbox THUD_ROM *shape;
    ThudS16 anchor_x, anchor_y;
    ThudU8 poses_left, frames_left;
    ThudFlips laid_flips;
    ThudBool stale, new_blow;
    ThudU8 id;
    ThudGroups attack_group;
    const ThudMap *map;
    ThudActor THUD_FAR *actor;
    ThudPairs THUD_FAR *pairs;
    ThudObjects *objects;
    ThudObject THUD_FAR *object;
    ThudHandle blow;
    ThudBool (*refit)(struct ThudFighter THUD_FAR *fighter, const ThudBox *box);
    void (*publish)(struct ThudFighter THUD_FAR *fighter, ThudBool leaving);
} ThudFighter;

/* Gives a body an animation, with no flips. The body is taken to be the first pose's body box, and
 * neither it nor the animation is copied. */
void thud_fighter_init(ThudFighter THUD_FAR *fighter, ThudBody THUD_FAR *body,
                       const ThudAnimation THUD_ROM *animation);

/* Makes the body follow each pose's body box, wherever the map leaves room. Without one of these
 * two the body never changes. The second is for a body that is an actor. */
void thud_fighter_use_map(ThudFighter THUD_FAR *fighter, const ThudMap *map);
void thud_fighter_use_actor(ThudFighter THUD_FAR *fighter, ThudActor THUD_FAR *actor);

/* Starts an animation at the next update, unless it is already playing and has not finished. */
void thud_fighter_play(ThudFighter THUD_FAR *fighter, const ThudAnimation THUD_ROM *animation);

/* One frame: advances the animation and places the boxes. Call it after the body has moved. */
void thud_fighter_update(ThudFighter THUD_FAR *fighter);

/* Makes the hurt box member `id` of the pairs and the attack box `id` + 1, each in one
 * THUD_GROUP(). Each blow begins a new contact. */
void thud_fighter_join(ThudFighter THUD_FAR *fighter, ThudPairs THUD_FAR *pairs, ThudU8 id,
                       ThudGroups hurt_group, ThudGroups attack_group);

/* Joins a pool's pairs, for a fighter whose body is that of `object`. The object is then met by its
 * hurt box. Each blow is an object of `blow_type` for as long as the attack box lasts, so that
 * type's `enter` is called once for each thing that a blow hits. */
void thud_fighter_join_pool(ThudFighter THUD_FAR *fighter, ThudObjects *objects,
                            ThudObject THUD_FAR *object, ThudU8 blow_type);

/* Undoes either join, and ends any blow. In a pool, call it in the object's `gone`. */
void thud_fighter_leave(ThudFighter THUD_FAR *fighter);

THUD_END_C

#endif
