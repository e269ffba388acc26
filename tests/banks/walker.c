#ifdef __SDCC
#pragma bank 6
#endif

#include "game.h"

static const ThudFix speeds[] = {300, 176, 512, 90};

/* Each reads its own bank again after Thud has been in others. */
void walker_update(ThudObject *self) THUD_BANKED
{
    record(thud_kind_at(&map, self->body.box.x, (ThudS16)(self->body.box.y + 12)));
    if (!self->body.vx || !thud_floor_ahead(&self->body, &map, THUD_RIGHT, 8))
        self->body.vx =
            self->blocked & THUD_RIGHT ? -speeds[self->slot & 3] : speeds[self->slot & 3];
}

void walker_touch(ThudObject *self, ThudObject *other) THUD_BANKED
{
    if (other->type == BREEDER && ((Thing *)other)->timer > 40) thud_object_kill(&objects, self);
    record((ThudU16)speeds[other->slot & 3]);
}
