/* Sets each object up from the properties that it was given in Tiled. The header has a class's
 * macro only if some room gives that class a property. */
#ifdef __SDCC_sm83
#pragma bank 1
#endif

#include "game.h"

enum { LIFT_REST = 75 };

static void enemy_init(ThudObject *self)
{
    ThudFix speed = 0;

#ifdef LEVEL_BEETLE_OF
    if (self->type == BEETLE) speed = LEVEL_BEETLE_OF(&rooms, self->spawn)->speed;
#endif
#ifdef LEVEL_URCHIN_OF
    if (self->type == URCHIN) speed = LEVEL_URCHIN_OF(&rooms, self->spawn)->speed;
#endif
    if (!speed) speed = THUD_FIX(1) / 2;
    enemies++;
    THING(self)->health = self->type == URCHIN ? 3 : 1;
    THING(self)->timer = (ThudU8)(1 + self->slot * 8);
    thud_bullets_set_target(&shots, self->slot, &self->body.box, HERO_SHOTS);
    if (self->type == FROG) return;
    thud_body_set_ledges(&self->body, THUD_LEDGES_STOP);
    THING(self)->picture |= PICTURE_MIRRORED;
    self->body.vx = THING(self)->speed = (ThudFix)-speed;
}

/* It follows its polyline, or else shuttles between its properties minx and maxx. */
static void lift_init(ThudObject *self)
{
    ThudWaypoint *ends = THING(self)->ends;
#ifdef LEVEL_LIFT_OF
    const LevelLift *lift = LEVEL_LIFT_OF(&rooms, self->spawn);

    if (!self->spawn->arg[1]) {
        thud_follower_init(&THING(self)->follower, lift->path, lift->path_count, lift->path_mode,
                           THUD_FIX(1), LIFT_REST);
        return;
    }
#endif
    ends[0].x = self->spawn->arg[1] ? self->spawn->arg[0] : self->spawn->x;
    ends[1].x = self->spawn->arg[1] ? self->spawn->arg[1] : self->spawn->x;
    ends[0].y = ends[1].y = self->spawn->y;
    ends[0].length = ends[1].length = (ThudU16)(ends[1].x - ends[0].x);
    thud_follower_init(&THING(self)->follower, ends, 2, THUD_PATH_BACK_AND_FORTH, THUD_FIX(1),
                       LIFT_REST);
}

void thing_init(ThudObject *self) THUD_BANKED
{
    static const ThudU8 pictures[TYPE_COUNT] = {
        0,           PICTURE_BEETLE, 0, PICTURE_CRATE, 0, PICTURE_FLAG, PICTURE_URCHIN, 0, 0,
        PICTURE_KEY, PICTURE_BOOTS};

    THING(self)->picture = pictures[self->type];
    if (self->type == LIFT) lift_init(self);
    if (self->type == BEETLE || self->type == URCHIN || self->type == FROG) enemy_init(self);
}
