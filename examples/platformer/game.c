/* A platformer in four rooms. Find the key in the frost cave, unlock the keep, and reach its flag.
 * Boots in the mine give a dash. This file has the frame, the rooms and the saved game. */
#ifdef __SDCC_sm83
#pragma bank 1
#endif

#include "game.h"

enum { MAX_PAIRS = 6, MAX_SHOTS = 2, FIRST_ROOM = 0 };

ThudMap map;
ThudRooms rooms;
ThudObjects objects;
Thing things[MAX_OBJECTS];
ThudBullets shots;
Progress progress;
ThudU8 clock, hearts, enemies;

static LevelRam room_tables;
static ThudU8 memory[LEVEL_MEMORY_BYTES];
static ThudEdit edits[LEVEL_MOST_EDITS];
static ThudCamera camera;
static ThudSolids solids;
static ThudSpawner spawner;
static ThudPairs pairs;
static ThudPairSlot pair_slots[MAX_OBJECTS];
static ThudPair pair_list[MAX_PAIRS];
static ThudContacts contacts;
static ThudContact contact_list[MAX_PAIRS];
static ThudBullet shot_room[MAX_SHOTS];
static ThudPlace place;
static ThudBool offers_new_game;

void show_items(void)
{
    console_text(KEY_COLUMN, progress.has_key ? ICON_KEY : " ");
    if (progress.has_boots) console_text(BOOTS_COLUMN, "DASH");
}

void show_status(void)
{
    console_text(0, " " ICON_HEART "    " ICON_COIN "             ");
    console_number(HEARTS_COLUMN, hearts);
    console_number(COINS_COLUMN, progress.coins);
    show_items();
}

/* The game is saved at each entrance, while the screen is dark. */
static void show_room(void)
{
    console_watch(&map);
    show_status();
    if (thud_save_write(&rooms, &battery, &place, (const ThudU8 *)&progress, sizeof progress))
        console_text(0, " IT CANNOT BE SAVED ");
    thud_bullets_kill_all(&shots);
    thud_camera_init(&camera, &map, VIEW_W, VIEW_H);
    camera.dead_x = 8;
    thud_camera_centre(&camera, &hero->body.box);
}

/* Returns whether it went on from a save. */
static ThudBool begin(ThudBool from_save)
{
    console_begin(SURROUND_LEVEL); /* dark, while the work is done */
    hearts = 3;
    enemies = progress.coins = progress.has_key = progress.has_boots = 0;
    thud_bullets_init(&shots, shot_room, MAX_SHOTS, 32767, 32767);
    thud_pairs_init(&pairs, pair_slots, MAX_OBJECTS, pair_list, MAX_PAIRS);
    thud_pairs_set_table(&pairs, meetings);
    thud_contacts_init(&contacts, contact_list, MAX_PAIRS);
    thud_objects_init(&objects, things, MAX_OBJECTS, sizeof things[0], types, TYPE_COUNT, &map);
    objects.draw_margin = console_margin();
    thud_objects_use_view(&objects, &camera.view);
    thud_objects_use_solids(&objects, &solids);
    thud_objects_use_pairs(&objects, &pairs, &contacts);
    thud_rooms_init(&rooms, &level, &room_tables, sizeof room_tables, &map);
    thud_rooms_use_objects(&rooms, &objects, &spawner);
    thud_rooms_use_edits(&rooms, edits, LEVEL_MOST_EDITS);
    thud_rooms_use_memory(&rooms, memory, sizeof memory);
    thud_rooms_open(&rooms, FIRST_ROOM);

    place.room = FIRST_ROOM;
    place.x = hero->body.box.x;
    place.y = hero->body.box.y;
    if (from_save && thud_save_read(&rooms, &battery, &place, (ThudU8 *)&progress,
                                    sizeof progress) != THUD_SAVE_OK)
        from_save = 0;
    if (from_save) thud_rooms_enter(&rooms, &place, &hero->body);
    if (progress.has_boots) hero_learn_dash();
    console_room = place.room;
    console_begin(SURROUND_LEVEL);
    show_room();
    return from_save;
}

static void leave_room(void)
{
    if (!thud_rooms_beyond(&rooms, &hero->body.box, &place)) return;
    console_room = place.room;
    console_begin(SURROUND_LEVEL);
    thud_rooms_enter(&rooms, &place, &hero->body);
    show_room();
}

/* They need no buttons, so they move in the time that the last frame left over. */
static void move_things(void)
{
    thud_objects_update(&objects);
    if (shots.pool.count) thud_bullets_fly_walls(&shots, &map);
}

static void play(ThudU8 pad)
{
    clock++;
    hero_update(pad);
    thud_objects_collide(&objects);
    shots_land();
    thud_camera_follow(&camera, &hero->body.box);
    if (!THUD_ROOMS_HOLD(&rooms, &hero->body.box)) leave_room();
}

static void draw(void)
{
    console_scroll(camera.view.x, camera.view.y);
    hero_draw();
    shots_draw();
    thud_objects_draw(&objects);
}

static void log_box(const ThudBox *box)
{
    console_note((ThudU16)(box->x ^ box->y));
}

/* For the program that compares consoles: the hero, and one object in each frame. */
static void log_state(void)
{
    static const Thing *thing = things;

    console_track(&hero->body);
    log_box(&thing->object.body.box);
    if (++thing == things + MAX_OBJECTS) {
        thing = things;
        console_note(progress.coins);
    }
    console_note((ThudU16)(hearts << 8 | enemies));
}

int main(void)
{
    static ThudU8 pad;

    offers_new_game = begin(1);
    if (offers_new_game) console_text(0, "A GO ON   B NEW GAME");
    for (;;) {
        draw();
        log_state();
        console_drawn();
        if (!offers_new_game && console_log.outcome == OUTCOME_PLAYING) move_things();
        pad = console_frame();
#ifdef __SDCC_sm83
        play_music();
#endif
        if (offers_new_game) {
            if (console_pressed & PAD_B) begin(0);
            if (console_pressed & (PAD_A | PAD_B | PAD_START)) {
                offers_new_game = 0;
                show_status();
            }
        } else if (console_log.outcome == OUTCOME_PLAYING) {
            play(pad);
        } else if (console_pressed & PAD_START) {
            begin(console_log.outcome == OUTCOME_LOST);
        }
    }
}
