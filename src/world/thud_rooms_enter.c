#include "thud_rooms.h"

/* The hero is in its place before any object's init can look for it. */
ThudBool thud_rooms_enter(ThudRooms *rooms, const ThudPlace *place, ThudBody THUD_FAR *hero)
{
    ThudBool whole;
    ThudZones zones;
    ThudU8 fx;
    ThudU8 fy;

    whole = thud_rooms_change(rooms, place->room, hero);
    zones = hero->zones;
    fx = hero->fx;
    fy = hero->fy;
    thud_body_place(hero, place->x, place->y);
    thud_body_set_fractions(hero, fx, fy);
    hero->zones = zones; /* until its next move, so that a swimmer or a climber carries on */
    if (rooms->populate) rooms->populate(rooms);
    return whole;
}
