#include "replay.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"
#include "lines.h"
#include "settings.h"

const char *const outcome_names[3] = {"playing", "won", "lost"};

/* Each list ends with a null name. */
#define FIELD(name, member, least, most, part) {#name, #member, least, most, #part},
static const ReplaySetting platformer[] = {PLATFORMER_SETTINGS(FIELD){0}};
static const ReplaySetting platformer_moves[] = {PLATFORMER_MOVE_SETTINGS(FIELD){0}};
static const ReplaySetting topdown[] = {TOPDOWN_SETTINGS(FIELD){0}};
static const ReplaySetting topdown_moves[] = {TOPDOWN_MOVE_SETTINGS(FIELD){0}};
static const ReplaySetting grid[] = {GRID_SETTINGS(FIELD){0}};
static const ReplayController controllers[] = {
    {"platformer", "PLATFORMER", {platformer, platformer_moves}},
    {"topdown", "TOPDOWN", {topdown, topdown_moves}},
    {"grid", "GRID", {NULL, grid}},
    {0}};

static void require_version(const Replay *replay, const Lines *lines, int version)
{
    if (replay->version < version)
        lines_fail(lines, "'%s' needs 'thud-replay %d' on the first line", lines->words[1],
                   version);
}

static void add_change(Replay *replay, ReplayChange change)
{
    change.frame = replay->frames;
    replay->changes = resize_or_fail(replay->changes, (replay->change_count + 1) * sizeof change);
    replay->changes[replay->change_count++] = change;
}

static const ReplaySetting *find_setting(const Replay *replay, const Lines *lines)
{
    for (int added = 0; added < NEWEST_REPLAY; added++)
        for (const ReplaySetting *setting = replay->controller->settings[added];
             setting && setting->name; setting++) {
            if (strcmp(setting->name, lines->words[1]) != 0) continue;
            require_version(replay, lines, added + 1);
            return setting;
        }
    lines_fail(lines, "the %s controller has no setting '%s'", replay->controller->name,
               lines->words[1]);
}

static void read_setting(Replay *replay, const Lines *lines)
{
    const ReplaySetting *setting = find_setting(replay, lines);
    for (size_t i = replay->change_count; i-- && replay->changes[i].frame == replay->frames;)
        if (replay->changes[i].setting == setting)
            lines_fail(lines, "'%s' is set twice", setting->name);
    add_change(replay, (ReplayChange){.setting = setting,
                                      .a = lines_number(lines, 2, setting->least, setting->most)});
}

static ReplayChange read_pair(const Lines *lines, const char *action, int least, int most)
{
    ReplayChange change = {.action = action, .a = lines_number(lines, 1, least, most)};
    change.b = lines_number(lines, 2, least, most);
    return change;
}

static void read_box(Replay *replay, const Lines *lines)
{
    ReplayChange box = read_pair(lines, "BOX", 1, UINT8_MAX);
    if (replay->frames) {
        add_change(replay, box);
        return;
    }
    replay->box_w = box.a;
    replay->box_h = box.b;
}

static void read_start(Replay *replay, const Lines *lines)
{
    ReplayChange start = read_pair(lines, "START", INT16_MIN, INT16_MAX);
    if (replay->frames) {
        add_change(replay, start);
        return;
    }
    replay->has_start = true;
    replay->start_x = start.a;
    replay->start_y = start.b;
}

static void read_controller(Replay *replay, const Lines *lines)
{
    if (replay->change_count || replay->frames)
        lines_fail(lines, "'controller' must come before 'set', 'place' and the first frame");
    const ReplayController *controller = controllers;
    while (controller->name && strcmp(controller->name, lines->words[1]) != 0) controller++;
    if (!controller->name) lines_fail(lines, "the controller is 'platformer', 'topdown' or 'grid'");
    require_version(replay, lines, controller->settings[0] ? 1 : 2);
    replay->controller = controller;
}

/* These lines are of version 2, and only `room` can come between frames. */
static bool match_scenery(const Replay *replay, const Lines *lines, const char *word, int values)
{
    if (!lines_match(lines, word, values)) return false;
    if (replay->version < 2)
        lines_fail(lines, "'%s' needs 'thud-replay 2' on the first line", word);
    if (replay->frames && strcmp(word, "room") != 0)
        lines_fail(lines, "'%s' must come before the first frame", word);
    return true;
}

static int read_room_number(Replay *replay, const Lines *lines)
{
    int room = lines_number(lines, 1, 0, UINT8_MAX - 1);
    if (room > replay->last_room) replay->last_room = room;
    return room;
}

static void read_room(Replay *replay, const Lines *lines)
{
    int room = read_room_number(replay, lines);
    if (replay->frames)
        add_change(replay, (ReplayChange){.action = "ROOM", .a = room});
    else
        replay->room = room;
}

/* Whether a word is the second of two. */
static bool read_either(const Lines *lines, int word, const char *first, const char *second)
{
    if (strcmp(lines->words[word], first) != 0 && strcmp(lines->words[word], second) != 0)
        lines_fail(lines, "expected '%s' or '%s', not '%s'", first, second, lines->words[word]);
    return strcmp(lines->words[word], second) == 0;
}

static void require_points(const Replay *replay, const Lines *lines)
{
    if (replay->lift_count && !replay->lifts[replay->lift_count - 1].point_count)
        lines_fail(lines, "the last 'lift' has no 'point'");
}

static void read_lift(Replay *replay, const Lines *lines)
{
    ReplayLift lift = {.room = read_room_number(replay, lines), .first_point = replay->point_count};
    require_points(replay, lines);
    lift.w = lines_number(lines, 2, 1, UINT8_MAX);
    lift.h = lines_number(lines, 3, 1, UINT8_MAX);
    lift.is_one_way = read_either(lines, 4, "solid", "one-way");
    lift.speed = lines_number(lines, 5, 0, SPEED(64));
    lift.wait = lines_number(lines, 6, 0, UINT8_MAX);
    lift.is_loop = read_either(lines, 7, "back-and-forth", "loop");
    replay->lifts = resize_or_fail(replay->lifts, (replay->lift_count + 1) * sizeof lift);
    replay->lifts[replay->lift_count++] = lift;
}

static void read_point(Replay *replay, const Lines *lines)
{
    ReplayChange point = read_pair(lines, NULL, INT16_MIN, INT16_MAX);
    if (!replay->lift_count) lines_fail(lines, "'point' must follow a 'lift'");
    if (++replay->lifts[replay->lift_count - 1].point_count > UINT8_MAX)
        lines_fail(lines, "a lift has at most %d points", UINT8_MAX);
    replay->points =
        resize_or_fail(replay->points, (replay->point_count + 1) * sizeof(ReplayPoint));
    replay->points[replay->point_count++] = (ReplayPoint){point.a, point.b};
}

static int read_ending(const Lines *lines)
{
    for (int outcome = 0; outcome < 3; outcome++)
        if (strcmp(lines->words[1], outcome_names[outcome]) == 0) return outcome;
    lines_fail(lines, "a replay ends 'won', 'lost' or 'playing'");
}

static void read_frames(Replay *replay, const Lines *lines)
{
    static const char letters[] = "LRUDABES"; /* in the order of the PAD_ bits */
    size_t frames = (size_t)lines_number(lines, 0, 1, MAX_REPLAY_FRAMES);
    if (lines->count != 2) lines_fail(lines, "expected a count of frames and their buttons");
    require_points(replay, lines);
    if (replay->change_count && replay->changes[replay->change_count - 1].action &&
        strcmp(replay->changes[replay->change_count - 1].action, "ROOM") == 0)
        lines_fail(lines, "between frames, 'room' needs a 'place' after it");
    if (replay->frames + frames > MAX_REPLAY_FRAMES)
        lines_fail(lines, "a replay has at most %d frames", MAX_REPLAY_FRAMES);

    int buttons = 0;
    for (const char *c = strcmp(lines->words[1], "-") ? lines->words[1] : ""; *c; c++) {
        const char *letter = strchr(letters, *c);
        if (!letter) lines_fail(lines, "buttons are letters from %s, or '-' for none", letters);
        buttons |= 1 << (letter - letters);
    }
    replay->buttons = resize_or_fail(replay->buttons, replay->frames + frames);
    memset(replay->buttons + replay->frames, buttons, frames);
    replay->frames += frames;
}

void replay_read(Replay *replay, const char *path)
{
    Lines lines;
    *replay = (Replay){.ending = -1, .room = -1, .controller = controllers};
    replay->version = lines_open(&lines, path, "thud-replay", NEWEST_REPLAY);
    while (lines_next(&lines)) {
        if (isdigit((unsigned char)lines.words[0][0])) {
            read_frames(replay, &lines);
        } else if (lines_match(&lines, "controller", 1)) {
            read_controller(replay, &lines);
        } else if (lines_match(&lines, "box", 2)) {
            read_box(replay, &lines);
        } else if (lines_match(&lines, "start", 2)) {
            read_start(replay, &lines);
        } else if (lines_match(&lines, "place", 2)) {
            add_change(replay, read_pair(&lines, "PLACE", INT16_MIN, INT16_MAX));
        } else if (lines_match(&lines, "reaches", 2)) {
            replay->has_goal = true;
            replay->goal_x = lines_number(&lines, 1, INT16_MIN, INT16_MAX);
            replay->goal_y = lines_number(&lines, 2, INT16_MIN, INT16_MAX);
        } else if (lines_match(&lines, "set", 2)) {
            read_setting(replay, &lines);
        } else if (match_scenery(replay, &lines, "room", 1)) {
            read_room(replay, &lines);
        } else if (match_scenery(replay, &lines, "open", 1)) {
            replay->is_open[lines_number(&lines, 1, 0, UINT8_MAX)] = true;
        } else if (match_scenery(replay, &lines, "lift", 7)) {
            read_lift(replay, &lines);
        } else if (match_scenery(replay, &lines, "point", 2)) {
            read_point(replay, &lines);
        } else if (lines_match(&lines, "ends", 1)) {
            replay->ending = read_ending(&lines);
        } else {
            lines_fail(&lines, "unknown word '%s'", lines.words[0]);
        }
    }
    if (!replay->frames) lines_fail(&lines, "the replay has no frames");
}

void replay_free(Replay *replay)
{
    free(replay->buttons);
    free(replay->changes);
    free(replay->lifts);
    free(replay->points);
}
