/* Bullets in open space, against a model that tries every bullet on every target. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "support/unit.h"

#define CAPACITY 24
#define TYPES 8

typedef struct Shot {
    bool flying, used_up;
    const ThudBulletType *type;
    int x, y, vx, vy; /* 256ths of a pixel, from the world's corner */
    int life, pierce;
    bool spared[THUD_MAX_TARGETS];
    int news, met[THUD_MAX_TARGETS]; /* THUD_NEWS_ bits that are due */
} Shot;

typedef struct Victim {
    bool present;
    ThudBox box, before;
} Victim;

static ThudBullets bullets;
static ThudBullet room[CAPACITY];
static ThudBulletType types[TYPES];
static Shot shots[CAPACITY];
static Victim victims[THUD_MAX_TARGETS];
static int hits, touches, refusals;

static int pixel(int position)
{
    return position / 256 - 32768;
}

static void end_shot(Shot *shot)
{
    if (shot->flying) shot->news |= THUD_NEWS_DIED;
    shot->flying = false;
}

static bool spend(Shot *shot, int target)
{
    if (shot->used_up || shot->spared[target]) return false;
    shot->spared[target] = true;
    shot->used_up = shot->pierce != THUD_PIERCE_ALL && shot->pierce-- == 0;
    if (shot->used_up) end_shot(shot);
    return true;
}

/* Narrows the open interval of time, in units of 1 / whole, to when two spans overlap. */
static void narrow(int *from, int *to, int whole, int at, int size, int move, int other,
                   int other_size)
{
    const int low = other - size - at, high = other + other_size - at;
    if (low > 999 || high < -999 || (move == 0 && (low >= 0 || high <= 0))) {
        *to = -1;
    } else if (move != 0) {
        const int enter = (move > 0 ? low : high) * (whole / move);
        const int leave = (move > 0 ? high : low) * (whole / move);
        if (enter > *from) *from = enter;
        if (leave < *to) *to = leave;
    }
}

/* When a shot that has moved by dx, dy first overlapped a victim, in 256ths of the frame, or -1. */
static int meeting(const Shot *shot, int dx, int dy, const Victim *victim)
{
    const ThudBox *box = &victim->box;
    const int moved_x = box->x - victim->before.x, moved_y = box->y - victim->before.y;

    if (!(shot->type->options & THUD_BULLET_SWEPT)) {
        dx = dy = 0;
    } else if (abs(moved_x) <= 127 && abs(moved_y) <= 127) {
        dx -= moved_x;
        dy -= moved_y;
    }
    const int whole = abs((dx ? dx : 1) * (dy ? dy : 1));
    int from = 0, to = whole;
    narrow(&from, &to, whole, pixel(shot->x) - dx, shot->type->w, dx, box->x, box->w);
    narrow(&from, &to, whole, pixel(shot->y) - dy, shot->type->h, dy, box->y, box->h);
    return box->w && box->h && from < to ? from * 256 / whole : -1;
}

static bool ends_on(const Shot *shot, const ThudBox *box)
{
    const Victim at_rest = {true, *box, *box};
    return meeting(shot, 0, 0, &at_rest) == 0;
}

static void hit_victims(Shot *shot, int dx, int dy)
{
    int times[THUD_MAX_TARGETS];
    for (int i = 0; i < THUD_MAX_TARGETS; i++)
        times[i] = victims[i].present && !shot->spared[i] &&
                           (bullets.targets[i].hit_by & shot->type->faction)
                       ? meeting(shot, dx, dy, &victims[i])
                       : -1;
    while (shot->flying) {
        int first = -1;
        for (int i = 0; i < THUD_MAX_TARGETS; i++)
            if (times[i] >= 0 && (first < 0 || times[i] < times[first])) first = i;
        if (first < 0) return;
        shot->met[first] = bullets.targets[first].sensor ? THUD_NEWS_TOUCH : THUD_NEWS_HIT;
        if (!bullets.targets[first].sensor) spend(shot, first);
        if (!shot->flying && !ends_on(shot, &victims[first].box)) {
            shot->x -= (dx - dx * times[first] / 256) * 256;
            shot->y -= (dy - dy * times[first] / 256) * 256;
        }
        times[first] = -1;
    }
}

static void fly_shot(Shot *shot)
{
    const ThudRect *view = &bullets.view;
    const int x = pixel(shot->x + shot->vx), y = pixel(shot->y + shot->vy);
    const int dx = x - pixel(shot->x), dy = y - pixel(shot->y);
    const bool in_view = x + shot->type->w > view->x && x < view->x + view->w &&
                         y + shot->type->h > view->y && y < view->y + view->h;

    shot->x += shot->vx;
    shot->y += shot->vy;
    if (in_view || (shot->type->options & THUD_BULLET_SWEPT)) hit_victims(shot, dx, dy);
    if (!in_view || (shot->type->life && --shot->life == 0)) end_shot(shot);
}

static int somewhere(int first, int size)
{
    return first + random_between(-20, size + 20);
}

static void fire(void)
{
    const ThudBulletType *type = &types[random_between(0, TYPES - 1)];
    const int top = random_between(0, 5) ? 1500 : THUD_BULLET_SPEED_MAX;
    const int x = somewhere(bullets.view.x, bullets.view.w), vx = random_between(-top, top);
    const int y = somewhere(bullets.view.y, bullets.view.h), vy = random_between(-top, top);
    const int owner = random_between(0, 3) ? random_between(0, 40) : THUD_NO_TARGET;
    const ThudBullet *bullet = thud_bullets_fire(&bullets, type, (ThudS16)x, (ThudS16)y,
                                                 (ThudFix)vx, (ThudFix)vy, (ThudU8)owner);
    int slot = 0;

    while (slot < CAPACITY && shots[slot].type) slot++;
    assert_ptr_equal(bullet, slot < CAPACITY ? &room[slot] : NULL);
    refusals += !bullet;
    if (!bullet) return;
    assert_int_equal(bullet->slot, slot);
    assert_int_equal(bullet->owner, owner);
    shots[slot] = (Shot){.flying = true, .type = type, .vx = vx, .vy = vy, .life = type->life};
    shots[slot].x = (x + 32768) * 256 + (vx < 0 ? 255 : 0);
    shots[slot].y = (y + 32768) * 256 + (vy < 0 ? 255 : 0);
    shots[slot].pierce = type->pierce;
    shots[slot].news = THUD_NEWS_BORN;
    if (owner < THUD_MAX_TARGETS) shots[slot].spared[owner] = true;
}

static void replace_victim(int number)
{
    Victim *victim = &victims[number];
    const int largest = random_between(0, 9) ? 24 : 255;

    victim->present = random_between(0, 4) != 0;
    victim->box.x = (ThudS16)somewhere(bullets.view.x, bullets.view.w);
    victim->box.y = (ThudS16)somewhere(bullets.view.y, bullets.view.h);
    victim->box.w = (ThudU8)random_between(0, largest);
    victim->box.h = (ThudU8)random_between(0, largest);
    victim->before = victim->box;
    thud_bullets_set_target(&bullets, (ThudU8)number, victim->present ? &victim->box : NULL,
                            (ThudFactions)random_between(0, 7));
    if (random_between(0, 5) == 0) bullets.targets[number].sensor = 1;
    for (int slot = 0; slot < CAPACITY; slot++) {
        shots[slot].spared[number] = false;
        shots[slot].met[number] = 0;
    }
}

/* Does what a game might, at any moment. */
static void meddle(int targets)
{
    const int slot = random_between(0, CAPACITY - 1), choice = random_between(0, 19);
    if (choice < 6) fire();
    if (choice == 6) replace_victim(random_between(0, targets - 1));
    if (choice == 7 && shots[slot].type) {
        thud_bullet_kill(&bullets, &room[slot]);
        end_shot(&shots[slot]);
    }
}

static void read_news(int targets)
{
    ThudNews news;
    while (thud_bullets_news(&bullets, &news)) {
        Shot *shot = &shots[news.bullet->slot];
        const int meeting = news.what & (THUD_NEWS_HIT | THUD_NEWS_TOUCH);

        assert_int_not_equal(news.what, 0);
        assert_int_equal(news.what & ~meeting & ~shot->news, 0);
        shot->news &= ~news.what;
        assert_false(shot->news & THUD_NEWS_BORN);
        assert_int_equal(news.bullet->body.box.x, pixel(shot->x));
        assert_int_equal(news.bullet->body.box.y, pixel(shot->y));
        assert_int_equal(news.target == THUD_NO_TARGET, !meeting);
        if (meeting) {
            assert_int_equal(meeting, shot->met[news.target]);
            shot->met[news.target] = 0;
        }
        hits += meeting == THUD_NEWS_HIT;
        touches += meeting == THUD_NEWS_TOUCH;
        if (meeting == THUD_NEWS_TOUCH && random_between(0, 1))
            assert_int_equal(thud_bullet_spend(&bullets, news.bullet, news.target) != 0,
                             spend(shot, news.target));
        meddle(targets);
        if (news.what & THUD_NEWS_DIED) shot->type = NULL;
    }
}

static void assert_all_told(void)
{
    static const int nothing[THUD_MAX_TARGETS];
    const ThudBullet *bullet;
    int flying = 0;

    THUD_BULLETS_EACH (&bullets, bullet) {
        assert_true(shots[bullet->slot].flying);
        assert_int_equal(bullet->body.box.x, pixel(shots[bullet->slot].x));
        assert_int_equal(bullet->body.box.y, pixel(shots[bullet->slot].y));
        flying++;
    }
    assert_int_equal(bullets.pool.count, flying);
    for (int slot = 0; slot < CAPACITY; slot++) {
        flying -= shots[slot].flying;
        assert_int_equal(shots[slot].news, 0);
        assert_memory_equal(shots[slot].met, nothing, sizeof nothing);
    }
    assert_int_equal(flying, 0);
}

static void start(bool swept, int targets)
{
    static const ThudU8 pierces[] = {0, 0, 1, 2, THUD_PIERCE_ALL};

    memset(&bullets, 0xA5, sizeof bullets);
    memset(room, 0xA5, sizeof room);
    memset(shots, 0, sizeof shots);
    memset(victims, 0, sizeof victims);
    thud_bullets_init(&bullets, room, CAPACITY, (ThudU16)random_between(1, 600), 144);
    bullets.view.x = (ThudS16)random_between(-20000, 20000);
    bullets.view.y = (ThudS16)random_between(-200, 200);
    for (int i = 0; i < TYPES; i++) {
        const int largest = random_between(0, 30) ? 8 : 255;
        types[i].w = (ThudU8)random_between(1, largest);
        types[i].h = (ThudU8)random_between(1, largest);
        types[i].faction = (ThudFactions)(1 << random_between(0, 2));
        types[i].options = swept && i % 4 ? THUD_BULLET_SWEPT : 0;
        types[i].life = (ThudU16)(i % 2 ? random_between(1, 20) : 0);
        types[i].pierce = pierces[random_between(0, 4)];
    }
    for (int number = 0; number < targets; number++) replace_victim(number);
}

static void play(bool swept)
{
    hits = touches = refusals = 0;
    for (int round = 0; round < 100; round++) {
        const int targets = random_between(1, THUD_MAX_TARGETS);
        start(swept, targets);
        for (int frame = 0; frame < 60; frame++) {
            for (int i = 0; i < 10; i++) meddle(targets);
            bullets.view.x = (ThudS16)(bullets.view.x + random_between(-3, 3));
            for (int i = 0; i < targets; i++) {
                const int speed = random_between(0, 60) ? 4 : 140;
                victims[i].box.x = (ThudS16)(victims[i].box.x + random_between(-speed, speed));
                victims[i].box.y = (ThudS16)(victims[i].box.y + random_between(-speed, speed));
            }
            (swept ? thud_bullets_fly_swept : thud_bullets_fly)(&bullets);
            for (int slot = 0; slot < CAPACITY; slot++)
                if (shots[slot].flying) fly_shot(&shots[slot]);
            for (int i = 0; i < targets; i++) victims[i].before = victims[i].box;
            read_news(targets);
            assert_all_told();
        }
    }
    assert_true(hits > 1000 && touches > 200 && refusals > 100);
}

static void end_positions_match_brute_force(void **state)
{
    (void)state;
    random_seed(1);
    play(false);
}

static void sweeps_match_brute_force(void **state)
{
    (void)state;
    random_seed(2);
    play(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(end_positions_match_brute_force),
        cmocka_unit_test(sweeps_match_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
