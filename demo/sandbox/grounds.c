#include "grounds.h"

#include "console.h"
#include "level.h"
#include "lifts.h"
#include "pictures.h"
#include "setup.h"

#define PICTURE_W 16

static ThudMap *map;
static Hero *hero;
static HeroRules *rules;

#ifdef SETUP_OPEN
/* Its traits are in ROM, so the map is opened again with others. */
static void open_kinds(void)
{
    static const ThudU8 kinds[] = {SETUP_OPEN};
    static ThudTrait traits[SETUP_KINDS];
    static ThudLevel opened;
    ThudU16 i;

    for (i = 0; i < sizeof opened; i++)
        ((volatile ThudU8 *)&opened)[i] = ((const ThudU8 *)&map->level)[i];
    for (i = 0; i < SETUP_KINDS; i++) ((volatile ThudTrait *)traits)[i] = opened.traits[i];
    for (i = 0; i < sizeof kinds; i++) traits[kinds[i]] = HERO_OPENED(traits[kinds[i]]);
    opened.traits = traits;
    thud_map_open(map, &opened);
}
#endif

#ifdef SETUP_LIFTS
static const ThudWaypoint points[] = {SETUP_POINTS};
static const LiftPlan plans[] = {SETUP_LIFTS};
static const ThudU16 first_plans[] = {SETUP_FIRST_LIFTS}; /* of each room, and then the end */
static Lift lift_room[SETUP_MOST_LIFTS];
static Lifts lifts;
#endif

static void furnish(void)
{
#ifdef SETUP_OPEN
    open_kinds();
#endif
#ifdef SETUP_LIFTS
    lifts_start(&lifts, lift_room, plans + first_plans[console_room],
                (ThudU8)(first_plans[console_room + 1] - first_plans[console_room]), hero, rules);
#endif
}

#ifdef LEVEL_ROOM_COUNT
static ThudRooms rooms;
static LevelRam room_tables;

static void follow_edges(void)
{
    ThudPlace place;

    if (!thud_rooms_beyond(&rooms, &hero->body.box, &place)) return;
    thud_rooms_enter(&rooms, &place, &hero->body);
    console_room = place.room;
    furnish();
    if (rules->controller == HERO_GRID) hero_place(hero, rules, place.x, place.y);
    hero->placed = 1;
}
#endif

void grounds_open(ThudMap *into, ThudU8 room, Hero *for_hero, HeroRules *with_rules)
{
    map = into;
    hero = for_hero;
    rules = with_rules;
    console_room = room;
#ifdef LEVEL_ROOM_COUNT
    thud_rooms_init(&rooms, &level, &room_tables, sizeof room_tables, map);
    thud_rooms_open(&rooms, room);
#else
    thud_map_open(map, &level);
#endif
    furnish();
}

void grounds_step(ThudU8 buttons)
{
#ifdef LEVEL_ROOM_COUNT
    ThudBool was_placed = hero->placed;

    hero->placed = 0;
#endif
#ifdef SETUP_LIFTS
    lifts_step(&lifts);
#endif
    TIMER_START();
    hero_step(hero, buttons);
    TIMER_STOP(TIMER_HERO);
#ifdef LEVEL_ROOM_COUNT
    if (hero->placed && console_room != SETUP_ROOM) {
        grounds_open(map, SETUP_ROOM, hero, rules);
        hero_place(hero, rules, rules->start_x, rules->start_y);
    }
    follow_edges();
    hero->placed |= was_placed;
#endif
}

void grounds_draw(void)
{
#ifdef SETUP_LIFTS
    const ThudBox *box;
    ThudBox piece;
    ThudS16 along;
    ThudU8 i;

    for (i = 0; i < lifts.count; i++) {
        box = &lift_room[i].body.box;
        for (along = 0; along < box->w; along += PICTURE_W) {
            if (along && along > box->w - PICTURE_W) along = (ThudS16)(box->w - PICTURE_W);
            thud_box_init(&piece, (ThudS16)(box->x + along), box->y, PICTURE_W, 8);
            console_sprite(&piece, PICTURE_LIFT);
        }
    }
#endif
}
