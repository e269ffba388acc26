/* A program written against release 0.1.0: every macro that takes arguments, every option, and a
 * positional initialiser for each structure whose fields are all the game's. */
#include <stdio.h>
#include <string.h>

#include "thud/thud.h"

#if !defined(THUD_DESKTOP) || !defined(THUD_CELL_W) || !defined(THUD_CELL_H) ||                    \
    !defined(THUD_LAYOUT) || !defined(THUD_SLOPES) || !defined(THUD_EDITS) ||                      \
    !defined(THUD_BANKS) || !defined(THUD_SLOPES_BANK) || !defined(THUD_KERNELS) ||                \
    !defined(THUD_W65816) || !defined(THUD_DEBUG) || !defined(THUD_ROM) || !defined(THUD_FAR) ||   \
    THUD_MAX_TARGETS != 32 || THUD_BULLET_DATA != 4 || THUD_LAYOUT_ANY != 0 ||                     \
    THUD_LAYOUT_BYTES != 1 || THUD_LAYOUT_WORDS != 2 || THUD_LAYOUT_SCREENBLOCKS != 3 ||           \
    THUD_LAYOUT_BITS != 4 || THUD_LAYOUT_METATILES != 5 || !THUD_CAN_READ(8, 8, THUD_LAYOUT_BYTES)
#error "an option has gone or changed"
#endif

static int failures;
#define CHECK(condition)                                                                           \
    ((condition) ? (void)0 : (void)(failures++, printf("program.c:%d: %s\n", __LINE__, #condition)))

/* For constants, whose padding is zero. */
/* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison) */
#define SAME(a, b) CHECK(!memcmp(&(a), &(b), sizeof(a)))

THUD_BEGIN_C
void thud_assert_failed(const char THUD_ROM *message)
{
    printf("program.c: %s\n", message);
    failures++;
}
THUD_END_C

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS, THUD_TRAIT(THUD_SOLID, THUD_ZONE_USER1)};
static const ThudU8 cells[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, THUD_KIND_USER};
static const ThudLevel level =
    THUD_LEVEL_V1(cells, traits, 0, 0, 4, 3, 31, 0xFFFF, 0, 0, 8, 8, THUD_LAYOUT_BYTES, 0, 0, 0);
static ThudMap map;

static void shapes(void)
{
    const ThudBox box = {1, 2, 3, 4};
    const ThudRect rect = {3, 5, 300, 400};
    const ThudHitbox hitboxes[] = {{-1, -2, 3, 4},
                                   THUD_HITBOX(-1, -2, 3, 4),
                                   THUD_HITBOX_CENTRED(3, 4),
                                   THUD_HITBOX_INSIDE(16, 16, 12, 14)};
    const ThudPush push = {1, 2};
    const ThudCircle circle = {1, 2, 3};
    const ThudPoint point = {1, 2, 3, 4};
    const ThudSweep sweep = {1, 2, 3, 4};
    const ThudImpact impact = {1, THUD_TOP, 0, -1};
    const ThudPair pair = {1, 2};
    const ThudRayHit hit = {{1, 2, 3}, 4, 5, THUD_LEFT};
    const ThudNews news = {0, THUD_NEWS_HIT, 2};
    const ThudTarget target = {&box, 1, 0, 3, 4};

    CHECK(box.y == 2 && box.h == 4 && rect.y == 5 && rect.h == 400);
    CHECK(thud_box_overlap_rect(&box, &rect));
    SAME(hitboxes[0], hitboxes[1]);
    SAME(hitboxes[0], hitboxes[2]);
    CHECK(THUD_ORIGIN_X(&box, &hitboxes[3]) == -1 && THUD_ORIGIN_Y(&box, &hitboxes[3]) == 1);
    CHECK(push.dy == 2 && circle.radius == 3 && point.fx == 3 && sweep.vy == 2 && sweep.fy == 4);
    CHECK(impact.side == THUD_TOP && impact.ny == -1 && pair.b == 2);
    CHECK(hit.cell.row == 2 && hit.cell.kind == 3 && hit.y == 5 && hit.side == THUD_LEFT);
    CHECK(news.what == THUD_NEWS_HIT && news.target == 2 && target.from_y == 4);
    CHECK(THUD_FIX(1.5) == 384 && THUD_FIX(-4) == -1024 && THUD_FIX_FROM_INT(-2) == -512);
    THUD_ASSERT(THUD_VERSION[0], "there is a version");
}

static void levels(void)
{
    const ThudBand band = {cells, 2};
    const ThudLevel typed = {cells, traits, 0, 0, 4, 3, 31, 0xFFFF, 0, 0, 8, 8, 1, 0, 0, 0, 1};
    const ThudSpawn spawns[] = {{1, 2, 3, 4, {5, 6}, 7, 1}, THUD_SPAWN_V1(1, 2, 3, 4, 5, 6, 7, 1)};
    const ThudBinary binary = {
        THUD_LEVEL_V1(cells, traits, 0, 0, 4, 3, 31, 0, 0, 0, 8, 8, 1, 0, 0, 0), spawns, 2};
    ThudBody body;

    CHECK(band.bank == 2 && binary.spawn_count == 2 && typed.constant && level.constant);
    SAME(spawns[0], spawns[1]);
    CHECK(spawns[0].h == 4 && spawns[0].arg[1] == 6 && spawns[0].type == 7);
    thud_map_open(&map, &typed);
    CHECK(map.width == 32 && map.height == 24 && thud_cell_index(&map, -1, 0) == THUD_NO_INDEX);
    CHECK(sizeof traits / sizeof traits[0] == THUD_KIND_USER + 1);
    CHECK(THUD_TRAIT_SIDES(thud_cell_trait(&map, 3, 2)) == THUD_SOLID);
    CHECK(THUD_TRAIT_ZONES(thud_cell_trait(&map, 3, 2)) == THUD_ZONE_USER1);
    CHECK(THUD_TRAIT_SLOPE(traits[THUD_KIND_SLOPE_LEFT]) == (THUD_SLOPE_FULL | THUD_SLOPE_LEFT));

    thud_body_init(&body, 0, 8, 8, 8);
    CHECK(thud_on_ground(&body, &map) && thud_on_left_wall(&body, &map));
    CHECK(!thud_on_ceiling(&body, &map) && !thud_on_right_wall(&body, &map));
    CHECK(thud_line_of_sight(&map, 0, 0, 31, 15, 0) && !thud_line_of_sight(&map, 0, 0, 31, 16, 0));
}

static void controllers(void)
{
    static const ThudPlatformerSettings typed = {
        THUD_JUMP(40, 20), 1024, 320, 384, 40, 56, 28, 12, 256, 0, 448, 5, 5, 3, 0, 0, 8};
    static const ThudPlatformerSettings usual = THUD_PLATFORMER_DEFAULTS;
    static const ThudTopdownSettings walk = {320, 80, 107, 1, 5};
    static const ThudTopdownSettings usual_walk = THUD_TOPDOWN_DEFAULTS;
    ThudCamera camera;

    SAME(typed, usual);
    SAME(walk, usual_walk);
    CHECK(usual.jump_speed == THUD_JUMP_SPEED(40, 20) &&
          usual.gravity == THUD_JUMP_GRAVITY(40, 20));
    CHECK(typed.run_speed == 384 && typed.wall_kick == 448 && typed.kick_frames == 8);
    CHECK(walk.friction == 107 && walk.nudge == 5);

    thud_camera_init(&camera, &map, 16, 16);
    thud_camera_place(&camera, 3, 5);
    CHECK(THUD_SCREEN_X(&camera, 10) == 7 && THUD_SCREEN_Y(&camera, 10) == 5);
    CHECK(THUD_WORLD_X(&camera, 10) == 13 && THUD_WORLD_Y(&camera, 10) == 15);
}

static void bullets(void)
{
    static const ThudBulletType types[] = {{2, 3, 1, THUD_WALLS_DIE, 60, 4, 8},
                                           THUD_BULLET_TYPE(2, 3, 1, THUD_WALLS_DIE, 60, 4, 8)};
    static ThudBullets shots;
    static ThudBullet room[2];
    ThudBullet *shot;
    ThudSlot slot;
    int seen = 0;

    SAME(types[0], types[1]);
    CHECK(types[0].life == 60 && types[0].pierce == 4 && types[0].passes == 8);
    thud_bullets_init(&shots, room, 2, 32, 24);
    CHECK(THUD_BULLET_FLYING(thud_bullets_fire(&shots, types, 1, 1, 512, 0, THUD_NO_TARGET)));
    thud_bullets_fly_walls(&shots, &map);
    THUD_BULLETS_EACH (&shots, shot) seen += shot->body.box.x;
    THUD_POOL_EACH (&shots.pool, slot) seen += 10;
    CHECK(seen == 13);
}

static int calls;

static void count_call(ThudObject *self)
{
    calls += self->type + 1;
}

static void count_meeting(ThudObject *self, ThudObject *other)
{
    calls += self != other;
}

static void objects(void)
{
    static const ThudType types[] = {
        {count_call,
         count_call,
         count_call,
         count_call,
         THUD_AWAY_AWAKE,
         {0, 0, 8, 8},
         THUD_MOTION_STOP,
         0,
         256,
         512,
         3,
         THUD_GROUP(1),
         0,
         count_meeting,
         0},
        THUD_TYPE(THUD_LIFE(count_call, count_call, count_call, count_call, THUD_AWAY_AWAKE),
                  THUD_HITBOX(0, 0, 8, 8), THUD_PHYSICS(THUD_MOTION_STOP, 0, 256, 512, 3),
                  THUD_MEETING(THUD_GROUP(1), 0, count_meeting, 0)),
        THUD_TYPE(THUD_LIFE(0, 0, 0, 0, 0), THUD_HITBOX(0, 0, 0, 0), THUD_NO_PHYSICS,
                  THUD_NO_MEETING)};
    const ThudObjectFn update = types[0].update;
    const ThudMeetFn touch = types[0].touch;
    static ThudHandle empty;
    ThudObjects pool;
    ThudObject room[2];

    SAME(types[0], types[1]);
    CHECK(update == count_call && touch == count_meeting && types[0].friction == 3);
    thud_objects_init(&pool, room, 2, sizeof room[0], types, 3, &map);
    thud_object_create(&pool, 0, 0, 0);
    thud_objects_update(&pool);
    thud_objects_draw(&pool);
    CHECK(calls == 3 && pool.first->body.box.y == 1 && !thud_handle_get(&empty));
}

int main(void)
{
    shapes();
    levels();
    controllers();
    bullets();
    objects();
    return failures != 0;
}
