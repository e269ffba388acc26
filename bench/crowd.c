/* One frame of 24 objects with gravity that pace the cave, all awake, with their callbacks. With
 * EMPTY the pool has none, and with DRAW the frame is their draw pass. */
#include "checksum.h"
#include "subject.h"
#include "thud/thud.h"

#define CROWD 24
#define FRAMES 256

extern const ThudLevel level;

typedef struct Walker {
    ThudObject object;
    ThudU8 rest; /* frames until its next hop */
} Walker;

static ThudMap map;
static ThudObjects objects;
static Walker walkers[CROWD];

/* It turns at walls, and hops now and then. */
static void pace(ThudObject *self)
{
    ThudSides blocked = self->blocked;
    if (blocked & THUD_LEFT) self->body.vx = THUD_FIX(1.25);
    if (blocked & THUD_RIGHT) self->body.vx = THUD_FIX(-1.25);
    if ((blocked & THUD_BOTTOM) && !--((Walker *)self)->rest) {
        ((Walker *)self)->rest = 64;
        self->body.vy = THUD_FIX(-3.75);
    }
}

static void draw(ThudObject *self)
{
    checksum = (uint16_t)(checksum + self->slot);
}

static const ThudType types[] = {
    THUD_TYPE(THUD_LIFE(0, pace, draw, 0, THUD_AWAY_FREEZE), THUD_HITBOX(0, 0, MOVER_W, MOVER_H),
              THUD_PHYSICS(THUD_MOTION_STOP, 0, THUD_FIX(0.25), THUD_FIX(4), 0), THUD_NO_MEETING)};

static void populate(void)
{
#ifndef EMPTY
    static const int16_t start[8][2] = {{16, 200},  {140, 60},  {210, 130}, {270, 40},
                                        {300, 190}, {380, 130}, {440, 30},  {460, 200}};
    ThudObject *object;
    uint8_t i;

    for (i = 0; i < CROWD; i++) {
        object = thud_object_create(&objects, 0, start[i & 7][0], start[i & 7][1]);
        object->body.vx = i & 8 ? THUD_FIX(-1.25) : THUD_FIX(1.25);
        ((Walker *)object)->rest = (ThudU8)(1 + i + i);
    }
#endif
}

int main(void)
{
    static const ThudRect whole_cave = {0, 0, 512, 256};
    const ThudObject *object;
    uint16_t frame;

    bench_on();
    bench_off();
    thud_map_open(&map, &level);
    thud_objects_init(&objects, walkers, CROWD, sizeof walkers[0], types, 1, &map);
    thud_objects_use_view(&objects, &whole_cave);
    populate();
    for (frame = 0; frame < FRAMES; frame++) {
#ifdef DRAW
        bench_on();
        thud_objects_draw(&objects);
#else
        bench_on();
        thud_objects_update(&objects);
#endif
        bench_off();
        for (object = objects.first; object; object = object->next) {
            record((uint16_t)object->body.box.x);
            record((uint16_t)object->body.box.y);
        }
    }
    bench_done(checksum);
    return 0;
}
