#ifdef __SDCC
#pragma bank 7
#endif

#include "game.h"

static const ThudS16 gaps[] = {20, 31, 17, 25};

/* Creating the next from here nests calls that have arguments on the stack. */
void breeder_init(ThudObject *self) THUD_BANKED
{
    if (objects.count < 4)
        thud_object_create(&objects, BREEDER, (ThudS16)(self->body.box.x + gaps[self->slot & 3]),
                           8);
    record((ThudU16)gaps[self->slot & 3]);
}

void breeder_update(ThudObject *self) THUD_BANKED
{
    const ThudBox *box = &self->body.box;
    ThudU8 timer = ++((Thing *)self)->timer;

    if ((timer & 63) == 1) thud_object_create(&objects, WALKER, (ThudS16)(box->x - 10), box->y);
    if ((timer & 31) == 2)
        thud_bullets_fire_at(&shots, &spit, box->x, box->y, gaps[timer >> 6], 60, 700, 0);
    record((ThudU16)gaps[timer & 3]);
}
