/* A camera that flies round a map that wraps, with a pool too small for all that is near. */
#include "conformance.h"
#include "thud/thud.h"

#define COLS 40
#define ROWS 24
#define CAPACITY 5
#define SPAWNS 12
#define FRAMES 40

const ThudU16 conformance_cases = 8;

static ThudMap map;
static ThudCamera camera;
static ThudCameraWrap wrap;
static ThudObjects objects;
static ThudObject room[CAPACITY];
static ThudSpawner spawner;
static ThudSpawn spawns[SPAWNS];
static ThudU8 marks[SPAWNS];

static void launch(ThudObject *self)
{
    self->away = (ThudU8)(random_byte() & 1);
    self->body.vx = random_between(-600, 600);
    RECORD(self->spawn->x);
}

static void draw(ThudObject *self)
{
    RECORD(thud_camera_wrapped_x(&wrap, self->body.box.x));
    RECORD(thud_camera_wrapped_y(&wrap, self->body.box.y));
    if (random_byte() < 20) thud_object_reset(&objects, self);
}

static const ThudType types[] = {
    THUD_TYPE(THUD_LIFE(launch, 0, draw, 0, THUD_AWAY_RESET), THUD_HITBOX(0, 0, 12, 8),
              THUD_PHYSICS(THUD_MOTION_FLY, 0, 0, 0, 0), THUD_NO_MEETING)};

void conformance_case(ThudU16 number)
{
    static const ThudU8 cells[COLS * ROWS] = {0};
    static ThudLevel level;
    ThudBox hero;
    ThudU8 i;

    thud_level_init(&level, cells, COLS, ROWS, 0, 0);
    level.wrapping_edges = (ThudSides)(number & 1 ? THUD_ALL_SIDES : THUD_LEFT | THUD_RIGHT);
    thud_map_open(&map, &level);
    for (i = 0; i < SPAWNS; i++) {
        spawns[i].x = (ThudS16)(i * 26);
        spawns[i].y = (ThudS16)random_below(ROWS * 8);
    }
    thud_box_init(&hero, 10, 10, 8, 8);
    thud_camera_init(&camera, &map, 64, 48);
    thud_camera_wrap(&wrap, &camera, &map);
    camera.speed = (ThudU8)(number & 2 ? 12 : 0);
    thud_objects_init(&objects, room, CAPACITY, sizeof room[0], types, 1, &map);
    thud_objects_use_view(&objects, &camera.view);
    thud_objects_use_wrapping(&objects);
    thud_objects_load(&objects, &spawner, spawns, SPAWNS, marks);
    for (i = 0; i < FRAMES; i++) {
        hero.x = (ThudS16)(hero.x + (number & 4 ? 11 : COLS * 8 - 5));
        hero.y = (ThudS16)(hero.y + (i < FRAMES / 2 ? ROWS * 8 - 3 : 6));
        if (hero.x >= COLS * 8) hero.x = (ThudS16)(hero.x - COLS * 8);
        if (hero.y >= ROWS * 8) hero.y = (ThudS16)(hero.y - ROWS * 8);
        thud_objects_update(&objects);
        thud_camera_follow_wrapping(&wrap, &hero);
        thud_objects_draw(&objects);
        RECORD(THUD_SCROLL_X(&wrap));
        RECORD(THUD_SCROLL_Y(&wrap));
        RECORD(objects.count);
    }
}
