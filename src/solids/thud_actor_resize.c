#include "thud_actor.h"

static void copy_box(ThudBox THUD_FAR *to, const ThudBox THUD_FAR *from)
{
    to->x = from->x;
    to->y = from->y;
    to->w = from->w;
    to->h = from->h;
}

/* Where a span starts once its size changes. `anchor` has bit 0 to hold its start, bit 1 its end.
 */
static ThudS16 anchored(ThudS16 start, ThudU8 from, ThudU8 to, ThudU16 anchor)
{
    if (anchor & 1U) return start;
    if (anchor & 2U) return (ThudS16)(start + (ThudS16)from - (ThudS16)to);
    return (ThudS16)(start + (ThudS16)(from >> 1) - (ThudS16)(to >> 1));
}

/* The pixels that two spans share, or 0. */
static ThudS16 shared(ThudS16 start, ThudU8 size, ThudS16 other, ThudU8 other_size)
{
    ThudS16 end;

    end = (ThudS16)(other + (ThudS16)other_size);
    if (other < start) other = start;
    start = (ThudS16)(start + (ThudS16)size);
    if (end > start) end = start;
    return (ThudS16)(end > other ? end - other : 0);
}

/* Whether `to` takes more of `other` than `from` does. */
static ThudBool intrudes(const ThudBox THUD_FAR *from, const ThudBox *to,
                         const ThudBox THUD_FAR *other)
{
    ThudS16 across;
    ThudS16 down;

    across = shared(to->x, to->w, other->x, other->w);
    if (!across) return 0;
    down = shared(to->y, to->h, other->y, other->h);
    return down && (across > shared(from->x, from->w, other->x, other->w) ||
                    down > shared(from->y, from->h, other->y, other->h));
}

static ThudBool walls_in(ThudRole solid, ThudRole other)
{
    return (solid & THUD_SOLID) == THUD_SOLID && (other & THUD_DRIVEN) == 0;
}

#if THUD_SLOPES
/* Whether the actor, given this box, would have no more than a corner in a hill. */
static ThudBool in_hill(const ThudActor THUD_FAR *actor, const ThudBox *box,
                        const ThudActor THUD_FAR *other)
{
    ThudBox was;
    ThudBool meets;

    copy_box(&was, &actor->body->box);
    copy_box(&actor->body->box, box);
    meets = thud_actor_meets(actor, THUD_LEFT, other);
    copy_box(&actor->body->box, &was);
    return !meets;
}
#endif

ThudBool thud_actor_resize(ThudActor THUD_FAR *actor, ThudU8 w, ThudU8 h, ThudSides anchor)
{
    ThudBody THUD_FAR *body;
    const ThudActor THUD_FAR *other;
    ThudBox box;

    THUD_ASSERT(w && h, "body has no width or height");
    body = actor->body;
    box.x = anchored(body->box.x, body->box.w, w, anchor);
    box.y = anchored(body->box.y, body->box.h, h, (ThudU16)((ThudU16)anchor >> 2));
    box.w = w;
    box.h = h;
    for (other = actor->solids->first; other && ((other->role | actor->role) & THUD_SOLID);
         other = other->next) {
        if (other == actor) continue;
        if (!walls_in(other->role, actor->role) && !walls_in(actor->role, other->role)) continue;
        if (!intrudes(&body->box, &box, &other->body->box)) continue;
#if THUD_SLOPES
        if (in_hill(actor, &box, other)) continue;
#endif
        return 0;
    }
    if (!(actor->role & THUD_DRIVEN)) {
        if (!thud_resize(body, actor->solids->map, w, h, anchor)) return 0;
#if THUD_SLOPES
        thud_actor_fit_skirt(actor);
#endif
        return 1;
    }
    copy_box(&body->box, &box);
    THUD_FORGET(body);
    return 1;
}
