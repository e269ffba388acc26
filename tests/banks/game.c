/* Plays for a while and sends a hash of all that happened. On a Game Boy an interrupt meanwhile
 * switches banks on every line of the screen, as a music driver does once a frame. */
#include "game.h"

#include "level.h"
#include "monitor.h"

enum { SLOTS = 10, SHOTS = 4, OWN_BANK = 7 };

#ifdef __SDCC
#include "gb/banks.h"
void start_interrupts(void);
extern volatile ThudU8 interrupted;
#else
static ThudU8 CURRENT_BANK;
#define SWITCH_ROM(bank) (CURRENT_BANK = (bank))
#define start_interrupts() ((void)0)
#define interrupted 1
#endif

ThudMap map;
ThudObjects objects;
ThudBullets shots;
const ThudBulletType spit = THUD_BULLET_TYPE(4, 4, 1, THUD_WALLS_DIE, 90, 0, 0);

static ThudU16 hash;

void record(ThudU16 value)
{
    hash = (ThudU16)((ThudU16)(hash << 5) - hash + value);
}

static void draw(ThudObject *self)
{
    record((ThudU16)(self->body.box.x + self->body.box.y));
}

THUD_BANKED_CALLBACK(update_walker, walker_update);
THUD_BANKED_MEETING(touch_walker, walker_touch);
THUD_BANKED_CALLBACK(init_breeder, breeder_init);
THUD_BANKED_CALLBACK(update_breeder, breeder_update);

#define FALLS THUD_PHYSICS(THUD_MOTION_STOP, THUD_ROLE_RIDER, 56, 1024, 0)

static const ThudType types[TYPE_COUNT] = {
    THUD_TYPE(THUD_LIFE(0, update_walker, draw, 0, THUD_AWAY_AWAKE), THUD_HITBOX(0, 0, 12, 12),
              FALLS, THUD_MEETING(THUD_GROUP(0), 0, touch_walker, 0)),
    THUD_TYPE(THUD_LIFE(init_breeder, update_breeder, draw, 0, THUD_AWAY_AWAKE),
              THUD_HITBOX(0, 0, 8, 8), FALLS, THUD_MEETING(THUD_GROUP(1), 0, 0, 0))};

static void begin(void)
{
    static Thing things[SLOTS];
    static ThudEdit edits[8];
    static ThudSolids solids;
    static ThudPairs pairs;
    static ThudPairSlot pair_slots[SLOTS];
    static ThudPair pair_list[8];
    static ThudContacts contacts;
    static ThudContact contact_list[16];
    static ThudBullet shot_room[SHOTS];

    thud_map_open(&map, &level);
    thud_edits_init(&map, edits, 8);
    thud_bullets_init(&shots, shot_room, SHOTS, 512, 256);
    thud_pairs_init(&pairs, pair_slots, SLOTS, pair_list, 8);
    thud_contacts_init(&contacts, contact_list, 16);
    thud_objects_init(&objects, things, SLOTS, sizeof things[0], types, TYPE_COUNT, &map);
    thud_objects_use_solids(&objects, &solids);
    thud_objects_use_pairs(&objects, &pairs, &contacts);
    thud_object_create(&objects, BREEDER, 150, 8);
}

int main(void)
{
    static const ThudPlatformerSettings feel = THUD_PLATFORMER_DEFAULTS;
    static ThudPlatformer controller;
    static ThudBody hero;
    ThudNews news;

    SWITCH_ROM(OWN_BANK);
    start_interrupts();
    begin();
    thud_body_init(&hero, 120, 60, 12, 14);
    thud_platformer_init(&controller, &feel, &hero, &map);
    for (ThudU8 frame = 0; frame < 200; frame++) {
        record(
            thud_platformer_update(&controller, (ThudButtons)(THUD_BUTTON_RIGHT | (frame & 16))));
        record((ThudU16)(hero.box.x + hero.box.y));
        thud_objects_update(&objects);
        thud_objects_collide(&objects);
        thud_bullets_fly_walls(&shots, &map);
        while (thud_bullets_news(&shots, &news))
            if (news.what & THUD_NEWS_WALL)
                record(thud_cell_set(&map, news.bullet->wall.col, news.bullet->wall.row, 0));
        thud_objects_draw(&objects);
        if (CURRENT_BANK != OWN_BANK) return 1;
    }
    MONITOR_SEND(hash >> 8);
    MONITOR_SEND(hash);
    return interrupted ? 0 : 2;
}
