/* The top-down controller in a random level, and a camera on it. */
#include "conformance.h"
#include "random_level.h"

#define FRAMES 24

const ThudU16 conformance_cases = 20;

static ThudMap map;
static ThudBody body;
static ThudTopdownSettings settings;
static ThudTopdown hero;
static ThudCamera camera;

static void choose_camera(void)
{
    ThudRect room;
    ThudU16 w;

    w = (ThudU16)random_between(1, 300);
    thud_camera_init(&camera, &map, w, (ThudU16)random_between(1, 100));
    RECORD(camera.view.x);
    room.x = random_between(-900, 50);
    room.y = random_between(-900, 50);
    room.w = (ThudU16)random_between(0, 2000);
    room.h = (ThudU16)random_between(0, 2000);
    if (w & 3) thud_camera_bound(&camera, &room);
    camera.lead_x = (ThudS8)random_between(-128, 127);
    camera.lead_y = (ThudS8)random_between(-9, 9);
    if (w & 4) camera.dead_x = random_byte();
    if (w & 8) camera.speed = random_byte();
    if (w & 16) camera.speed = (ThudU8)(camera.speed & 3);
}

void conformance_case(ThudU16 number)
{
    ThudBox target;
    ThudButtons buttons;
    ThudU8 frame;
    ThudU8 choice;

    random_level(&map);
    random_body(&body, &map);
    choose_camera();
    settings.speed = random_between(0, (ThudS16)(number & 7 ? 900 : 16384));
    settings.accel = random_between(0, (ThudS16)(number & 3 ? 900 : 16384));
    settings.friction = random_between(0, 400);
    settings.normalise = (ThudBool)(random_byte() & 3);
    settings.nudge = (ThudU8)random_below(17);
    thud_topdown_init(&hero, &settings, &body, &map);
    buttons = random_byte();
    for (frame = 0; frame < FRAMES; frame++) {
        choice = random_byte();
        if (choice < 64) buttons = random_byte();
        if (choice == 100) thud_topdown_knock(&hero, random_between(-900, 900), 300, frame & 3);
        RECORD(thud_topdown_update(&hero, buttons));
        RECORD((ThudU16)hero.facing << 4 | hero.heading);
        RECORD((ThudU16)body.box.x << 8 | body.fx);
        RECORD((ThudU16)body.box.y << 8 | body.fy);

        thud_box_init(&target, (ThudS16)((body.box.x & 1023) - 700), (ThudS16)(body.box.y & 63),
                      body.box.w, body.box.h);
        if (choice > 224) thud_camera_place(&camera, random_between(-700, 700), (ThudS16)number);
        if (choice == 200) thud_camera_centre(&camera, &target);
        thud_camera_follow(&camera, &target);
        RECORD(camera.view.x);
        RECORD(camera.view.y);
    }
}
