/* A scrolling shooter. Fly through the cave and shoot the boss. The pad flies and A fires. The
 * prize makes shots pierce. */
#include "console.h"
#include "level.h"
#include "pictures.h"
#include "thud/thud.h"

enum { SHIP, DRONE, TURRET, PRIZE, BOSS, TYPE_COUNT };    /* the level's classes of object */
enum { MAX_OBJECTS = 8, MAX_BULLETS = 6, MAX_PAIRS = 8 }; /* an object's slot is its target */
enum { SAFE_FRAMES = 90, RELOAD_FRAMES = 20, BLAST_FRAMES = 10, BOSS_HEALTH = 12 };

#define SPEED (THUD_FIX(3) / 2) /* of the ship, and of plasma */

/* Bodies meet by group, and bullets by faction. */
#define SHIPS THUD_GROUP(0)
#define HAZARDS THUD_GROUP(1)
#define PRIZES THUD_GROUP(2)
static const ThudGroups meetings[THUD_GROUP_COUNT] = {HAZARDS | PRIZES};
enum { OURS = 1, THEIRS = 2 };

/* width, height, faction, options, life, targets pierced, zones passed */
static const ThudBulletType shot = THUD_BULLET_TYPE(6, 4, OURS, THUD_WALLS_DIE, 0, 0, 0);
static const ThudBulletType beam =
    THUD_BULLET_TYPE(8, 5, OURS, THUD_WALLS_DIE, 0, THUD_PIERCE_ALL, 0);
static const ThudBulletType plasma = THUD_BULLET_TYPE(4, 5, THEIRS, THUD_WALLS_DIE, 0, 0, 0);

static const ThudU8 boss_mask[] = MASK_BOSS;

typedef struct Thing {
    ThudObject object;
    ThudU8 timer, blast; /* blast counts down the frames of its explosion */
} Thing;
#define THING(object) ((Thing *)(object))

static ThudMap map;
static ThudObjects objects;
static Thing things[MAX_OBJECTS];
static ThudSpawner spawner;
static ThudU8 spawn_marks[LEVEL_SPAWN_COUNT];
static ThudPairs pairs;
static ThudPairSlot pair_slots[MAX_OBJECTS];
static ThudPair pair_list[MAX_PAIRS];
static ThudContacts contacts;
static ThudContact contact_list[MAX_PAIRS];
static ThudBullets bullets; /* its view is the camera */
static ThudBullet magazine[MAX_BULLETS];

static ThudObject *ship;
static const ThudBulletType *weapon;
static ThudU8 pad, scrolling, hearts, safe_for, boss_health;

static void hurt_ship(ThudU8 damage)
{
    if (safe_for || console_log.outcome != OUTCOME_PLAYING) return;
    safe_for = SAFE_FRAMES;
    hearts = (ThudU8)(hearts - damage);
    console_number(2, hearts);
    if (!hearts) console_end(OUTCOME_LOST);
}

static void ship_init(ThudObject *self)
{
    ship = self;
    thud_bullets_set_target(&bullets, self->slot, &self->body.box, THEIRS);
}

static void ship_update(ThudObject *self)
{
    self->body.vx = scrolling ? THUD_FIX(1) : 0;
    self->body.vy = 0;
    if (pad & PAD_LEFT) self->body.vx -= SPEED;
    if (pad & PAD_RIGHT) self->body.vx += SPEED;
    if (pad & PAD_UP) self->body.vy -= SPEED;
    if (pad & PAD_DOWN) self->body.vy += SPEED;
    TIMER_START();
    thud_move(&self->body, &map);
    TIMER_STOP(TIMER_MOVE);

    if (safe_for) safe_for--;
    if (thud_confine(&self->body, &map, &bullets.view)) { /* crushed between the view and a wall */
        safe_for = 0;
        hurt_ship(hearts);
    }
    if (THING(self)->timer) {
        THING(self)->timer--;
    } else if (pad & PAD_A) {
        THING(self)->timer = RELOAD_FRAMES;
        thud_bullets_fire(&bullets, weapon, (ThudS16)(self->body.box.x + 6),
                          (ThudS16)(self->body.box.y + 3), THUD_FIX(4), 0, self->slot);
    }
}

static void ship_draw(ThudObject *self)
{
    if (!(safe_for & 4)) console_sprite(&self->body.box, PICTURE_SHIP);
}

static void ship_touch(ThudObject *self, ThudObject *other)
{
    if (other->type == PRIZE) {
        weapon = &beam;
        thud_object_kill(&objects, other);
    } else if (safe_for || THING(other)->blast) {
        return;
    } else if (other->type != BOSS ||
               thud_mask_overlap(&self->body.box, 0, 0, &other->body.box, boss_mask, 0)) {
        hurt_ship(1);
    }
}

static void enemy_init(ThudObject *self)
{
    thud_bullets_set_target(&bullets, self->slot, &self->body.box, OURS);
    if (self->type == DRONE) self->body.vx = THUD_FIX(-1) / 4;
    if (self->type != BOSS) return;
    self->body.vy = THUD_FIX(1) / 2;
    bullets.targets[self->slot].sensor = 1; /* its mask decides what hits it */
    console_text(15, ICON_SKULL);
    console_number(16, boss_health);
}

static void enemy_gone(ThudObject *self)
{
    thud_bullets_set_target(&bullets, self->slot, 0, 0);
}

/* Returns whether it is exploding, and kills it at the end of that. */
static ThudBool explode(ThudObject *self)
{
    if (!THING(self)->blast) return 0;
    if (!--THING(self)->blast) thud_object_kill(&objects, self);
    return 1;
}

static void drone_update(ThudObject *self)
{
    if (explode(self)) return;
    self->body.vy = (++THING(self)->timer + 16) & 32 ? THUD_FIX(-1) / 4 : THUD_FIX(1) / 4;
}

static void gunner_update(ThudObject *self)
{
    if (explode(self)) return;
    if (self->blocked) thud_bounce(&self->body, self->blocked, THUD_FIX(1));
    if ((++THING(self)->timer & 63) != 32) return;
    thud_bullets_fire_at(&bullets, &plasma, (ThudS16)(self->body.box.x + 4),
                         (ThudS16)(self->body.box.y + (self->type == BOSS ? 14 : 0)),
                         (ThudS16)(ship->body.box.x + (scrolling ? 32 : 6)),
                         (ThudS16)(ship->body.box.y + 5), SPEED, self->slot);
}

static void thing_draw(ThudObject *self)
{
    static const ThudU8 pictures[] = {PICTURE_DRONE, PICTURE_TURRET, PICTURE_PRIZE};

    console_sprite(&self->body.box,
                   THING(self)->blast ? PICTURE_BLAST : pictures[self->type - DRONE]);
}

static void boss_draw(ThudObject *self)
{
    static ThudBox quarter = {0, 0, 16, 16};

    quarter.x = self->body.box.x;
    quarter.y = self->body.box.y;
    console_sprite(&quarter, boss_health ? PICTURE_BOSS : PICTURE_BLAST);
    quarter.x += 16;
    console_sprite(&quarter, boss_health ? PICTURE_BOSS + 1 : PICTURE_BLAST);
    quarter.y += 16;
    console_sprite(&quarter, boss_health ? PICTURE_BOSS + 3 : PICTURE_BLAST);
    quarter.x -= 16;
    console_sprite(&quarter, boss_health ? PICTURE_BOSS + 2 : PICTURE_BLAST);
}

/* clang-format off */
static const ThudType types[TYPE_COUNT] = {
    THUD_TYPE(THUD_LIFE(ship_init, ship_update, ship_draw, 0, THUD_AWAY_AWAKE),
              THUD_HITBOX(1, 6, 14, 10), THUD_NO_PHYSICS, THUD_MEETING(SHIPS, 0, ship_touch, 0)),
    THUD_TYPE(THUD_LIFE(enemy_init, drone_update, thing_draw, enemy_gone, THUD_AWAY_GONE),
              THUD_HITBOX(1, 4, 14, 12), THUD_PHYSICS(THUD_MOTION_FLY, 0, 0, 0, 0),
              THUD_MEETING(HAZARDS, 0, 0, 0)),
    THUD_TYPE(THUD_LIFE(enemy_init, gunner_update, thing_draw, enemy_gone, THUD_AWAY_GONE),
              THUD_HITBOX(2, 4, 12, 12), THUD_NO_PHYSICS, THUD_MEETING(HAZARDS, 0, 0, 0)),
    THUD_TYPE(THUD_LIFE(0, 0, thing_draw, 0, THUD_AWAY_GONE), THUD_HITBOX(2, 4, 12, 12),
              THUD_NO_PHYSICS, THUD_MEETING(PRIZES, 0, 0, 0)),
    THUD_TYPE(THUD_LIFE(enemy_init, gunner_update, boss_draw, enemy_gone, THUD_AWAY_GONE),
              THUD_HITBOX(0, 0, 32, 32), THUD_PHYSICS(THUD_MOTION_BOUNCE, 0, 0, 0, 0),
              THUD_MEETING(HAZARDS, 0, 0, 0)),
};
/* clang-format on */

static void shoot_boss(ThudObject *boss, ThudBullet *bullet)
{
    if (!thud_mask_overlap(&bullet->body.box, 0, 0, &boss->body.box, boss_mask, 0)) return;
    thud_bullet_kill(&bullets, bullet);
    if (console_log.outcome != OUTCOME_PLAYING) return;
    console_number(16, --boss_health);
    if (!boss_health) console_end(OUTCOME_WON);
}

static void fly_bullets(void)
{
    static ThudNews news;
    ThudObject *target;

    thud_bullets_fly_walls(&bullets, &map);
    while (thud_bullets_news(&bullets, &news)) {
        if (news.target == THUD_NO_TARGET) continue;
        target = &things[news.target].object;
        if (target == ship) {
            hurt_ship(1);
        } else if (target->type == BOSS) {
            shoot_boss(target, news.bullet);
        } else {
            THING(target)->blast = BLAST_FRAMES;
            bullets.targets[news.target].hit_by = 0;
        }
    }
}

static void draw_bullets(void)
{
    static ThudBullet *bullet;

    THUD_BULLETS_EACH (&bullets, bullet) {
        console_sprite(&bullet->body.box, bullet->faction == THEIRS ? PICTURE_PLASMA
                                          : bullet->pierce          ? PICTURE_BEAM
                                                                    : PICTURE_SHOT);
    }
}

static void begin(void)
{
    console_begin(SURROUND_DIMMED);
    console_text(1, ICON_HEART "03");
    hearts = 3;
    safe_for = 0;
    boss_health = BOSS_HEALTH;
    weapon = &shot;

    thud_map_open(&map, &level);
    thud_bullets_init(&bullets, magazine, MAX_BULLETS, VIEW_W, VIEW_H);
    thud_pairs_init(&pairs, pair_slots, MAX_OBJECTS, pair_list, MAX_PAIRS);
    thud_pairs_set_table(&pairs, meetings);
    thud_contacts_init(&contacts, contact_list, MAX_PAIRS);
    thud_objects_init(&objects, things, MAX_OBJECTS, sizeof things[0], types, TYPE_COUNT, &map);
    objects.margin = 16;
    thud_objects_use_view(&objects, &bullets.view);
    thud_objects_use_pairs(&objects, &pairs, &contacts);
    thud_objects_load(&objects, &spawner, level_spawns, LEVEL_SPAWN_COUNT, spawn_marks);
}

int main(void)
{
    begin();
    for (;;) {
        console_scroll(bullets.view.x, bullets.view.y);
        thud_objects_draw(&objects);
        draw_bullets();
        console_track(&ship->body);
        console_note((ThudU16)(hearts << 8 | boss_health));

        pad = console_frame();
        if (console_log.outcome == OUTCOME_PLAYING) {
            scrolling = (ThudU16)bullets.view.x + VIEW_W < map.width;
            if (scrolling) bullets.view.x++;
            thud_objects_update(&objects);
            thud_objects_collide(&objects);
            fly_bullets();
        } else if (console_pressed & PAD_START) {
            begin();
        }
    }
}
