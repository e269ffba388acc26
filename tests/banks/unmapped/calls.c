/* Gives Thud a table in a switched bank, in the call that the input names by a letter. */
#include <thud/thud.h>

#include "monitor.h"

#define SWITCHED ((const void *)0x4000)

void thud_assert_failed(const char *message)
{
    while (*message) MONITOR_SEND(*message++);
    MONITOR_EXIT(3);
}

int main(void)
{
    static ThudMap map;
    static ThudObjects objects;
    static ThudObject room[1];
    static ThudBullets shots;
    static ThudPairs pairs;
    static ThudPlatformer controller;
    static ThudBody body;
    static ThudHitbox cover;
    static ThudBinary binary;
    static ThudCells cells;

    switch (MONITOR_RECEIVE()) {
    case 'a':
        thud_map_open(&map, SWITCHED);
        break;
    case 'A':
        thud_binary_open(&binary, SWITCHED, 100);
        break;
    case 'B':
        thud_area_solid(&map, SWITCHED, 0);
        break;
    case 'C':
        thud_cells_begin(&cells, &map, SWITCHED);
        break;
    case 'D':
        thud_cell_take(&map, SWITCHED, THUD_KIND_COIN, THUD_KIND_EMPTY, 0);
        break;
    case 'E':
        thud_surface_of(SWITCHED, THUD_KIND_ICE);
        break;
    case 'F':
        thud_body_init_sprite(&body, 0, 0, SWITCHED);
        break;
    case 'G':
        thud_body_place_sprite(&body, 0, 0, SWITCHED);
        break;
    case 'b':
        thud_objects_init(&objects, room, 1, sizeof room[0], SWITCHED, 1, &map);
        break;
    case 'c':
        thud_bullets_fire(&shots, SWITCHED, 0, 0, 0, 0, 0);
        break;
    case 'd':
        thud_bullets_fire_at(&shots, SWITCHED, 0, 0, 9, 9, 256, 0);
        break;
    case 'e':
        thud_pairs_set_table(&pairs, SWITCHED);
        break;
    case 'f':
        thud_platformer_init(&controller, SWITCHED, &body, &map);
        break;
    case 'g':
        thud_hitbox_place(&body.box, SWITCHED, 0, 0, 0, 8, 8);
        break;
    case 'h':
        thud_hitbox_cover_rotations(&cover, SWITCHED, 0, 0);
        break;
    case 'i':
        thud_mask_overlap(&body.box, 0, 0, &body.box, SWITCHED, 0);
        break;
    default:
        break;
    }
    return 0;
}
