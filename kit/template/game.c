/* Left and right run, A jumps, up and down climb, and down with A drops through a plank. */
#include "console.h"
#include "hero_settings.h"
#include "level.h"
#include "pictures.h"
#include "thud/thud.h"

#ifndef LEVEL_TYPE_HERO
#error "The level needs an object of the class hero, to start from"
#endif
#ifndef HERO_IS_PLATFORMER
#error "This game is a platformer, and hero.settings has another controller"
#endif

static ThudPlatformerSettings feel = HERO_SETTINGS; /* from hero.settings */
static ThudMap map;
static ThudCamera camera;
static ThudBody hero;
static ThudPlatformer controller;
static ThudMoves moves;
#if THUD_EDITS
#define MAX_EDITS 64
static ThudEdit edits[MAX_EDITS];
#endif

static const ThudSpawn *find_spawn(ThudU8 type)
{
    const ThudSpawn *spawn = level_spawns;

    while (spawn->type != type) spawn++;
    return spawn;
}

/* Standing on the middle of the object's bottom edge. */
static void place_hero(const ThudSpawn *start)
{
    thud_body_init(&hero, (ThudS16)(start->x + (start->w >> 1) - HERO_BOX_W / 2),
                   (ThudS16)(start->y + start->h - HERO_BOX_H), HERO_BOX_W, HERO_BOX_H);
    thud_body_set_passes(&hero, THUD_ZONE_FENCE);
    thud_platformer_init(&controller, &feel, &hero, &map);
    HERO_INIT_MOVES(&moves, &controller);
}

static void begin(void)
{
    const ThudSpawn *start = find_spawn(LEVEL_TYPE_HERO);

    console_begin(SURROUND_LEVEL);
    thud_map_open(&map, &level);
#if THUD_EDITS
    thud_edits_init(&map, edits, MAX_EDITS);
    console_watch(&map); /* a cell that changes then changes its picture */
#endif
    place_hero(start);
    thud_camera_init(&camera, &map, VIEW_W, VIEW_H);
    thud_camera_centre(&camera, &hero.box);
}

static void update(ThudButtons buttons)
{
    HERO_UPDATE(&moves, &controller, buttons);
    thud_camera_follow(&camera, &hero.box);
    if (hero.zones & THUD_ZONE_DAMAGE) begin();
}

static void draw(void)
{
    ThudU8 picture = PICTURE_JUMP;

    if (controller.state == THUD_ON_LADDER) picture = PICTURE_CLIMB;
    if (controller.state == THUD_ON_GROUND)
        picture = hero.vx && hero.box.x & 8 ? PICTURE_RUN : PICTURE_STAND;
    if (controller.facing == THUD_LEFT) picture |= PICTURE_MIRRORED;
    console_scroll(camera.view.x, camera.view.y);
    console_sprite(&hero.box, picture);
}

int main(void)
{
    begin();
    for (;;) {
        draw();
        update(console_frame());
    }
}
