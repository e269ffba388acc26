/* Actors of every role, crowded into a corner of a random level. case_ramps.c has them on hills. */
#include "conformance.h"
#include "random_level.h"

#define ACTORS 6
#define MOVES 14
#define FAR 20000 /* pixels, which leaves room for every move */

const ThudU16 conformance_cases = 60;

static ThudMap map;
static ThudSolids solids;
static ThudBody bodies[ACTORS];
static ThudActor actors[ACTORS];

static const ThudRole roles[8] = {THUD_ROLE_RIDER, THUD_ROLE_PUSHER,       THUD_ROLE_LIFT,
                                  THUD_ROLE_CRATE, THUD_ROLE_ONE_WAY_LIFT, THUD_ROLE_CRATE,
                                  THUD_ROLE_BLOCK, THUD_ROLE_WALL};

/* Each is placed by the one before, and often flush on top of it or beside it. */
static void add(ThudU16 i)
{
    const ThudBox *by;
    ThudS16 x;
    ThudS16 y;
    ThudU8 w;
    ThudU8 h;
    ThudU8 choice;

    random_body(&bodies[i], &map);
    while (bodies[i].box.x < -FAR || bodies[i].box.x > FAR || bodies[i].box.y < -FAR ||
           bodies[i].box.y > FAR)
        random_body(&bodies[i], &map);
    choice = random_byte();
    if (i) {
        by = &bodies[i - 1].box;
        w = (ThudU8)(choice < 250 ? 1 + (random_byte() & 15) : 255);
        h = (ThudU8)(1 + (random_byte() & 15));
        x = (ThudS16)(by->x + random_between(-8, 8));
        y = (ThudS16)(by->y + random_between(-8, 8));
        if (choice & 1) y = (ThudS16)(by->y - h - (choice & 2));
        if (!(choice & 5)) x = (ThudS16)(by->x + by->w + (choice & 2));
        thud_body_init(&bodies[i], x, y, w, h);
    }
    choice = random_byte();
    thud_actor_add(&actors[i], &solids, &bodies[i],
                   (ThudRole)(choice < 32 ? random_byte() | 1 : roles[choice & 7]));
}

static ThudFix any_velocity(void)
{
    ThudU8 choice;

    choice = random_byte();
    if (choice < 50) return 0;
    return (ThudFix)(choice < 70 ? random_velocity() : random_between(-1200, 1200));
}

static void act(ThudActor *actor)
{
    const ThudActor *other;
    ThudU8 choice;

    actor->body->vx = any_velocity();
    actor->body->vy = any_velocity();
    choice = random_byte();
    if (choice < 16) {
        RECORD_TRUTH(thud_actor_drop(actor));
    } else if (choice < 40) {
        RECORD(thud_actor_move_by(actor, thud_fix_to_int(actor->body->vx), (ThudS16)(choice - 28)));
    } else {
        RECORD(thud_actor_move(actor));
    }
    other = thud_actor_touching(actor, (ThudSides)(1 << (choice & 3)));
    RECORD(other ? other->body->box.x : -1);
    RECORD((ThudU16)actor->body->fx << 8 | actor->body->fy);
    RECORD(actor->body->vx ^ actor->body->vy);
}

void conformance_case(ThudU16 number)
{
    ThudU8 move;
    ThudU8 count;
    ThudU8 i;

    count = (ThudU8)(number & 1 ? 2 : ACTORS); /* two take the short cuts */
    random_level(&map);
    thud_solids_init(&solids, &map);
    for (i = 0; i < count; i++) add((ThudU16)i);
    for (move = 0; move < MOVES; move++) {
        act(&actors[random_below(count)]);
        for (i = 0; i < count; i++) {
            RECORD(bodies[i].box.x);
            RECORD(bodies[i].box.y ^ (ThudS16)actors[i].crushed * 256);
        }
    }
}
