/* A few frames of random play with bullets. The case file defines OPTIONS(), which gives a random
 * set of them, FLY(), and CORNER(), which gives a coordinate for the view. */
#include "conformance.h"
#include "thud/bullets.h"

#define CAPACITY 10
#define TYPES 4

static ThudBullets bullets;
static ThudBullet room[CAPACITY];
static ThudBullet small_room[THUD_FEW_BULLETS];
static ThudBulletType types[TYPES];
static ThudBox box_room[THUD_MAX_TARGETS + 86]; /* one of any 86 lies across two pages of memory */
static ThudBox *boxes;
static ThudU8 targets;

/* Mostly up to `usual`, and now and then up to `most`. */
static ThudS16 mostly(ThudS16 usual, ThudS16 most)
{
    if (random_byte() & 15) return usual;
    return most;
}

static ThudS16 either_way(ThudS16 usual, ThudS16 most)
{
    ThudS16 limit;

    limit = mostly(usual, most);
    return random_between((ThudS16)-limit, limit);
}

static ThudU8 some_size(ThudS16 least, ThudS16 usual)
{
    ThudS16 limit;

    limit = mostly(usual, 255);
    return (ThudU8)random_between(least, limit);
}

static ThudS16 somewhere(ThudS16 first, ThudU16 size)
{
    ThudU16 offset;

    offset = random_below((ThudU16)(size + 16U));
    return (ThudS16)(first + (ThudS16)offset - 10);
}

static void replace_target(ThudU8 number)
{
    ThudBox *box;
    ThudU8 choice;

    box = &boxes[number];
    box->x = somewhere(bullets.view.x, bullets.view.w);
    box->y = somewhere(bullets.view.y, bullets.view.h);
    box->w = some_size(0, 30);
    box->h = some_size(0, 30);
    choice = random_byte();
    if (choice < 30) box = 0;
    thud_bullets_set_target(&bullets, number, box, (ThudFactions)(choice & 7));
    if (choice > 160) bullets.targets[number].sensor = 1;
}

static void fire(void)
{
    const ThudBulletType *type;
    const ThudBullet *bullet;
    ThudS16 x, y;
    ThudFix vx, vy;
    ThudU8 owner;

    type = &types[random_byte() & (TYPES - 1)];
    x = somewhere(bullets.view.x, bullets.view.w);
    y = somewhere(bullets.view.y, bullets.view.h);
    vx = either_way(1800, THUD_FIX_MAX);
    vy = either_way(1800, THUD_FIX_MAX);
    owner = (ThudU8)(random_byte() & 63);
    bullet = thud_bullets_fire(&bullets, type, x, y, vx, vy, owner);
    RECORD_TRUTH(bullet);
}

static void record_bullet(const ThudBullet *bullet)
{
    RECORD((ThudU16)bullet->body.zones << 8 | bullet->slot);
    RECORD(bullet->body.box.x);
    RECORD(bullet->body.box.y);
    RECORD(bullet->life + bullet->pierce + bullet->body.fx + bullet->body.fy);
}

static void read_news(void)
{
    ThudNews news;
    ThudU8 choice;

    while (thud_bullets_news(&bullets, &news)) {
        RECORD(news.what);
        RECORD(news.target);
        record_bullet(news.bullet);
        if (news.what & THUD_NEWS_WALL) {
            RECORD(news.bullet->wall.col);
            RECORD(news.bullet->wall.row);
            RECORD(news.bullet->wall_sides);
        }
        choice = random_byte();
        if ((news.what & THUD_NEWS_TOUCH) && (choice & 1))
            RECORD_TRUTH(thud_bullet_spend(&bullets, news.bullet, news.target));
        if (choice < 20) fire();
        if (choice > 240) thud_bullet_kill(&bullets, news.bullet);
    }
    RECORD(bullets.pool.count);
}

/* A room need not be cleared. */
static void litter(void *memory, ThudU16 size)
{
    ThudU8 *byte;
    ThudU8 junk;

    junk = random_byte();
    for (byte = (ThudU8 *)memory; size; size--) {
        *byte++ = junk;
        junk = (ThudU8)(junk + 37);
    }
}

static void start(void)
{
    ThudBulletType *type;
    ThudU16 w, h;
    ThudU8 i;

    w = (ThudU16)(some_size(1, 120) + mostly(0, 200));
    h = (ThudU16)(some_size(1, 120) + mostly(0, 200));
    boxes = &box_room[random_below(86)];
    litter(room, sizeof(room));
    litter(small_room, sizeof(small_room));
    if (w & 3)
        thud_bullets_init(&bullets, room, CAPACITY, w, h);
    else
        thud_bullets_init(&bullets, small_room, THUD_FEW_BULLETS, w, h);
    bullets.view.x = CORNER();
    bullets.view.y = CORNER();
    for (i = 0; i < TYPES; i++) {
        type = &types[i];
        type->w = some_size(1, 6);
        type->h = some_size(1, 6);
        type->faction = (ThudFactions)random_between(1, 3);
        type->options = OPTIONS();
        type->life = random_below(5);
        if (i == 1) type->life = (ThudU16)(type->life + 255U);
        if (i == 2) type->life = 0;
        type->pierce = (ThudU8)(random_below(4) - 1U);
        type->passes = (ThudZones)(random_byte() & THUD_ZONE_GRATE);
    }
    targets = (ThudU8)random_below((ThudU16)(random_byte() & 3 ? 9 : THUD_MAX_TARGETS + 1));
    for (i = 0; i < targets; i++) replace_target(i);
}

static void play(void)
{
    const ThudBullet *bullet;
    ThudBox *box;
    ThudU8 frame, i, volley;

    start();
    volley = (ThudU8)(random_byte() & 1 ? 8 : 1); /* a few bullets take another way than many */
    for (frame = 0; frame < 5; frame++) {
        for (i = (ThudU8)(frame ? 2 : volley); i; i--) fire();
        for (i = 0; i < targets; i++) {
            box = &boxes[i];
            box->x = (ThudS16)(box->x + either_way(4, 200));
            box->y = (ThudS16)(box->y + either_way(4, 200));
        }
        bullets.view.x = (ThudS16)(bullets.view.x + either_way(2, 40));
        FLY();
        if (targets && frame == 2) replace_target((ThudU8)random_below(targets));
        if (random_byte() & 7) read_news();
        THUD_BULLETS_EACH (&bullets, bullet) record_bullet(bullet);
    }
    thud_bullets_kill_all(&bullets);
    read_news();
}
