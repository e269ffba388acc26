/* One screen on the NgpCraft drop-in. Left and right walk, up and down climb, A jumps and B fires.
 * Shoot the three drones, and keep off the spikes. */
#include "ngpc_bullet/ngpc_bullet.h"
#include "ngpc_tilecol/ngpc_tilecol.h"
#include "video.h"

#define COLS 20
#define ROWS 19
#define HERO_W 6
#define HERO_H 16
#define GRAVITY FX_QUARTER
#define JUMP_SPEED INT_TO_FX(-4)
#define FALL_SPEED INT_TO_FX(5)
#define SHOT_SIZE 4
#define SHOT_SPEED 3
#define DRONES 3

/* The place of each sign in `signs` is its TILE_ type. */
static const char signs[] = " #=^H";
static const char level[] = "####################"
                            "#                  #"
                            "#                  #"
                            "#               H  #"
                            "#               H  #"
                            "#               H  #"
                            "#   ====   #####H###"
                            "#               H  #"
                            "#               H  #"
                            "#               H  #"
                            "#               H  #"
                            "#               H  #"
                            "#      ======   H  #"
                            "#               H  #"
                            "#               H  #"
                            "# =====         H  #"
                            "#               H  #"
                            "#        ^^     H  #"
                            "####################";
static const u8 drone_heights[DRONES] = {130, 82, 34};

typedef struct Hero {
    s16 x, y;
    fx16 fall; /* its speed downward */
    u16 climbing;
    u16 facing_left;
} Hero;

Hero hero;
u16 drones_shot;

static u8 tiles[COLS * ROWS];
static NgpcTileCol map;
static NgpcMoveResult touched;
static NgpcBulletPool shots;
static NgpcRect drones[DRONES]; /* one that is shot has no width, and so meets nothing */
static s16 drone_speeds[DRONES];

static void load_level(void)
{
    u16 col, row, at, type;

    at = 0;
    for (row = 0; row < ROWS; row++) {
        for (col = 0; col < COLS; col++) {
            type = 0;
            while (signs[type] != level[at]) type++;
            tiles[at] = (u8)type;
            video_put_tile(col, row, type);
            at++;
        }
    }
    map.map = tiles;
    map.map_w = COLS;
    map.map_h = ROWS;
}

static void start_round(void)
{
    u16 i;

    hero.x = 24;
    hero.y = 128;
    hero.fall = 0;
    hero.climbing = 0;
    hero.facing_left = 0;
    touched.in_ladder = 0;
    drones_shot = 0;
    NGPC_BULLET_POOL_INIT(&shots);
    for (i = 0; i < DRONES; i++) {
        drones[i].x = (s16)(96 - (s16)i * 24);
        drones[i].y = drone_heights[i];
        drones[i].w = 8;
        drones[i].h = 8;
        drone_speeds[i] = 1;
    }
}

static void move_hero(u16 held, u16 pressed)
{
    s16 dx, dy;

    dx = 0;
    if (held & PAD_LEFT) dx = -1;
    if (held & PAD_RIGHT) dx = 1;
    if (dx) hero.facing_left = held & PAD_LEFT;

    if (held & (PAD_UP | PAD_DOWN)) hero.climbing = 1;
    if (!touched.in_ladder) hero.climbing = 0;
    if (pressed & PAD_A) {
        if (hero.climbing || ngpc_tilecol_on_ground(&map, hero.x, hero.y, HERO_W, HERO_H)) {
            hero.fall = JUMP_SPEED;
            hero.climbing = 0;
        }
    }
    if (hero.climbing) {
        hero.fall = 0;
        if (held & PAD_UP) hero.fall = INT_TO_FX(-1);
        if (held & PAD_DOWN) hero.fall = INT_TO_FX(1);
    } else if (hero.fall < FALL_SPEED) {
        hero.fall = FX_ADD(hero.fall, GRAVITY);
    }

    dy = FX_TO_INT(hero.fall);
    ngpc_tilecol_move(&map, &hero.x, &hero.y, HERO_W, HERO_H, dx, dy, &touched);
    if (touched.sides & (COL_TOP | COL_BOTTOM)) hero.fall = 0;
}

static void fire(void)
{
    s8 speed;

    speed = SHOT_SPEED;
    if (hero.facing_left) speed = -SHOT_SPEED;
    ngpc_bullet_spawn(&shots, INT_TO_FX(hero.x + 1), INT_TO_FX(hero.y + 5), speed, 0, SHOT_SIZE,
                      SHOT_SIZE, PICTURE_SHOT, 0, 0, BULLET_PLAYER);
}

static void move_drones(void)
{
    NgpcRect *drone;
    u16 i;

    for (i = 0; i < DRONES; i++) {
        drone = &drones[i];
        ngpc_rect_offset(drone, drone_speeds[i], 0);
        if (drone->x < 48) drone_speeds[i] = 1;
        if (drone->x > 112) drone_speeds[i] = -1;
    }
}

/* Returns 1 if the shot is spent. */
static u16 strikes(u8 shot)
{
    const NgpcBullet *bullet;
    u16 i;

    bullet = &shots.items[shot];
    if (ngpc_tilecol_type_at(&map, FX_TO_INT(bullet->x), FX_TO_INT(bullet->y)) == TILE_SOLID)
        return 1;
    for (i = 0; i < DRONES; i++) {
        if (ngpc_bullet_hits(&shots, shot, &drones[i])) {
            drones[i].w = 0;
            drones_shot++;
            return 1;
        }
    }
    return 0;
}

static void move_shots(void)
{
    u8 shot;

    ngpc_bullet_update(&shots);
    POOL_EACH(&shots.hdr, shot)
    {
        if (strikes(shot)) ngpc_bullet_kill(&shots, shot);
    }
}

static void draw(void)
{
    const NgpcBullet *bullet;
    u16 legs;
    u8 i;

    legs = (hero.climbing ? hero.y : hero.x) & 4 ? PICTURE_STRIDE : PICTURE_LEGS;
    video_put_sprite((s16)(hero.x - 1), hero.y, PICTURE_HEAD, hero.facing_left);
    video_put_sprite((s16)(hero.x - 1), (s16)(hero.y + 8), legs, hero.facing_left);
    for (i = 0; i < DRONES; i++) {
        if (drones[i].w) video_put_sprite(drones[i].x, drones[i].y, PICTURE_DRONE, 0);
    }
    POOL_EACH(&shots.hdr, i)
    {
        bullet = &shots.items[i];
        video_put_sprite((s16)(FX_TO_INT(bullet->x) - 2), (s16)(FX_TO_INT(bullet->y) - 2),
                         bullet->tile, 0);
    }
    video_hide_the_rest();
}

int main(void)
{
    u16 held, before, pressed;

    video_start();
    load_level();
    start_round();
    held = 0;
    for (;;) {
        before = held;
        held = video_wait();
        pressed = (u16)(held & ~before);
        draw();
        move_hero(held, pressed);
        if (pressed & PAD_B) fire();
        move_drones();
        move_shots();
        if (touched.in_damage || drones_shot == DRONES) start_round();
    }
}
