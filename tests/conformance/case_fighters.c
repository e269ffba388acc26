/* Two fighters, with the animations that the tool makes from Aseprite's JSON. */
#include "conformance.h"
#include "knight.h"
#include "thud/thud.h"

#define FRAMES 40

const ThudU16 conformance_cases = 6;

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static const ThudU8 cells[] = {0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0};

static ThudLevel level;
static ThudMap map;
static ThudBody bodies[2];
static ThudFighter fighters[2];
static ThudPairs pairs;
static ThudPairSlot slots[4];
static ThudPair list[6];

static void record_box(const ThudBox *box)
{
    RECORD((ThudU16)box->x << 8 ^ (ThudU16)box->y);
    RECORD((ThudU16)box->w << 8 | box->h);
}

static void play(ThudFighter *fighter, ThudBody *body)
{
    ThudU8 choice;

    choice = random_byte();
    if (choice < 20) thud_fighter_play(fighter, &knight_slash);
    if (choice > 245) thud_fighter_play(fighter, &knight_duck_down);
    if (fighter->finished) thud_fighter_play(fighter, &knight_idle);
    if ((choice & 15) == 7) fighter->flips = (ThudFlips)(choice >> 4 & 3);
    RECORD(thud_move_by(body, &map, random_between(-3, 3), (ThudS16)((choice & 3) - 1)));
    thud_fighter_update(fighter);
    RECORD((ThudU16)fighter->x << 8 ^ (ThudU16)fighter->y);
    RECORD(fighter->pose->picture);
    record_box(&body->box);
    record_box(&fighter->hurt);
    record_box(&fighter->attack);
}

void conformance_case(ThudU16 number)
{
    ThudU8 frame;
    ThudU8 i;

    thud_level_init(&level, cells, 6, 2, traits, THUD_KIND_USER);
    thud_map_open(&map, &level);
    thud_pairs_init(&pairs, slots, 4, list, 6);
    for (i = 0; i < 2; i++) {
        thud_body_init(&bodies[i], (ThudS16)(i ? 22 : 8), 2, 8, 14);
        thud_fighter_init(&fighters[i], &bodies[i], &knight_idle);
        if (i || (number & 1)) thud_fighter_use_map(&fighters[i], &map);
        thud_fighter_join(&fighters[i], &pairs, (ThudU8)(i << 1), THUD_GROUP(0), THUD_GROUP(1));
    }
    for (frame = 0; frame < FRAMES; frame++) {
        for (i = 0; i < 2; i++) play(&fighters[i], &bodies[i]);
        RECORD(thud_pairs_find(&pairs));
        RECORD_TRUTH(thud_pairs_hit(&pairs, 1, 2));
    }
}
