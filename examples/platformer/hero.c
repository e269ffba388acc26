/* The hero, its shots, and what happens when it meets things. Left and right run, A jumps, B
 * shoots, up and down climb, down with A drops through a plank, and down with B dashes. */
#ifdef __SDCC_sm83
#pragma bank 1
#endif

#include "game.h"

enum { SAFE_FRAMES = 90, PUFF_FRAMES = 12, COINS_TO_A_HEART = 8 };

#define MOVING (PAD_LEFT | PAD_RIGHT | PAD_UP | PAD_DOWN | PAD_A)

ThudObject *hero;

static ThudPlatformer controller;
static ThudMoves moves;
static ThudU8 held, safe_for, puff_for;
static ThudBox puff;

void hero_init(ThudObject *self) THUD_BANKED
{
    hero = self;
    safe_for = puff_for = 0;
    thud_body_set_passes(&self->body, THUD_ZONE_FENCE);
    thud_platformer_init_actor(&controller, &feel, &self->actor);
    thud_moves_init(&moves, &controller);
    thud_moves_use_surfaces(&moves, 0);
    thud_moves_use_momentum(&moves, 1);
}

void hero_learn_dash(void)
{
    thud_moves_use_dash(&moves, &dash);
}

static void hurt_hero(void)
{
    if (safe_for || console_log.outcome != OUTCOME_PLAYING) return;
    safe_for = SAFE_FRAMES;
    thud_platformer_knock(&controller, controller.facing == THUD_LEFT ? THUD_FIX(1) : THUD_FIX(-1),
                          THUD_FIX(-3), 12);
    hearts--;
    show_status();
    if (!hearts) console_end(OUTCOME_LOST);
}

/* The level is in ROM, so the map keeps the changes, and the screen follows the map. */
static void take_coins(void)
{
    while (thud_cell_take(&map, &hero->body.box, THUD_KIND_COIN, THUD_KIND_EMPTY, 0) ==
           THUD_TAKEN) {
        console_number(COINS_COLUMN, ++progress.coins);
        if (!(progress.coins & (COINS_TO_A_HEART - 1))) console_number(HEARTS_COLUMN, ++hearts);
    }
}

/* It is first drawn in the front of the hero's box. */
static void shoot(void)
{
    ThudBool is_left = controller.facing == THUD_LEFT;

    thud_bullets_fire(&shots, &pebble, (ThudS16)(hero->body.box.x + (is_left ? 0 : 8)),
                      (ThudS16)(hero->body.box.y + 6), is_left ? THUD_FIX(-4) : THUD_FIX(4), 0,
                      THUD_NO_TARGET);
}

void hero_update(ThudU8 pad)
{
    held = pad & MOVING;
    if (console_pressed & PAD_B) {
        if (pad & PAD_DOWN && progress.has_boots)
            held |= THUD_BUTTON_DASH;
        else
            shoot();
    }
    TIMER_START();
    thud_moves_update(&moves, held);
    TIMER_STOP(TIMER_HERO);

    if (safe_for) safe_for--;
    if (hero->body.zones & THUD_ZONE_ITEM) take_coins();
    if (hero->body.zones & THUD_ZONE_DAMAGE) hurt_hero();
}

void hero_draw(void)
{
    static ThudU8 picture;

    if (puff_for) console_picture(&puff, --puff_for & 8 ? PICTURE_BANG : PICTURE_PUFF);
    if (safe_for & 4) return; /* blink */
    picture = PICTURE_STAND;
    if (controller.state == THUD_ON_LADDER) {
        picture = hero->body.box.y & 8 ? PICTURE_CLIMB : PICTURE_CLIMB | PICTURE_MIRRORED;
    } else {
        if (moves.doing & THUD_DASHING)
            picture = PICTURE_DASH;
        else if (controller.state != THUD_ON_GROUND)
            picture = PICTURE_JUMP;
        else if (held & (PAD_LEFT | PAD_RIGHT) && clock & 8)
            picture = PICTURE_RUN;
        if (controller.facing == THUD_LEFT) picture |= PICTURE_MIRRORED;
    }
    console_picture(&hero->body.box, picture);
}

static void puff_at(const ThudBox *box)
{
    puff.x = box->x;
    puff.y = box->y;
    puff.w = box->w;
    puff.h = box->h;
    puff_for = PUFF_FRAMES;
}

/* The room remembers it as killed. */
static void defeat(ThudObject *enemy)
{
    puff_at(&enemy->body.box);
    thud_object_kill(&objects, enemy);
}

/* A block is two cells, and its top one is in an even row. */
static void break_block(const ThudBullet *shot)
{
    thud_cell_set(&map, shot->wall.col, shot->wall.row, THUD_KIND_EMPTY);
    if (thud_cell_kind(&map, shot->wall.col, shot->wall.row ^ 1) == THUD_KIND_BREAKABLE)
        thud_cell_set(&map, shot->wall.col, shot->wall.row ^ 1, THUD_KIND_EMPTY);
    puff_at(&shot->body.box);
    puff.h = 10;
}

void shots_land(void)
{
    static ThudNews news;
    static Thing *target;

    if (!shots.pool.count) return;
    while (thud_bullets_news(&shots, &news)) {
        if (news.what & THUD_NEWS_HIT) {
            target = things + news.target;
            puff_at(&news.bullet->body.box);
            if (target->health && !--target->health) defeat(&target->object);
        } else if (news.what & THUD_NEWS_WALL && news.bullet->wall.kind == THUD_KIND_BREAKABLE) {
            break_block(news.bullet);
        }
    }
}

void shots_draw(void)
{
    static ThudBullet *shot;

    THUD_BULLETS_EACH (&shots, shot) console_picture(&shot->body.box, PICTURE_PEBBLE);
}

/* All but an urchin can be jumped on. */
void enemy_touch(ThudObject *self, ThudObject *other) THUD_BANKED
{
    if (self->type != URCHIN && controller.state == THUD_IN_AIR && other->body.vy > 0) {
        thud_platformer_knock(&controller, other->body.vx, THUD_FIX(-3), 0);
        THING(self)->health = 0; /* a shot may have hit it in this frame too */
        defeat(self);
    } else {
        hurt_hero();
    }
}

static void open_door(ThudObject *door)
{
    progress.has_key = 0;
    while (thud_cell_take(&map, &door->body.box, THUD_KIND_DOOR, THUD_KIND_EMPTY, 0) == THUD_TAKEN)
        continue;
}

void prop_enter(ThudObject *self, ThudObject *other) THUD_BANKED
{
    (void)other;
    if (console_log.outcome != OUTCOME_PLAYING) return;
    if (self->type == FLAG) {
        console_end(OUTCOME_WON);
    } else if (self->type == SIGN) {
#ifdef LEVEL_SIGN_OF
        console_line(LEVEL_SIGN_OF(&rooms, self->spawn)->text);
#endif
    } else if (self->type == DOOR && !progress.has_key) {
        console_line("IT NEEDS A KEY " ICON_KEY);
    } else {
        if (self->type == DOOR) open_door(self);
        if (self->type == KEY) progress.has_key = 1;
        if (self->type == BOOTS) {
            progress.has_boots = 1;
            hero_learn_dash();
        }
        defeat(self);
        show_items();
    }
}

void prop_leave(ThudObject *self, ThudObject *other) THUD_BANKED
{
    (void)self, (void)other;
    if (console_log.outcome == OUTCOME_PLAYING) show_status();
}
