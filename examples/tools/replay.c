#include "replay.h"

#include <ctype.h>
#include <string.h>

#include "fail.h"
#include "lines.h"

const char *const outcome_names[3] = {"playing", "won", "lost"};

enum { FASTEST = 64 * 256 };

/* The fields of ThudPlatformerSettings and ThudTopdownSettings, with their ranges. */
static const struct Field {
    const char *name;
    bool topdown;
    int least, most;
} fields[] = {
    {"jump_speed", false, 0, FASTEST},
    {"gravity", false, 0, FASTEST},
    {"max_fall", false, 1, FASTEST},
    {"jump_cut", false, 0, FASTEST},
    {"run_speed", false, 0, FASTEST},
    {"run_accel", false, 0, FASTEST},
    {"run_friction", false, 0, FASTEST},
    {"air_accel", false, 0, FASTEST},
    {"air_friction", false, 0, FASTEST},
    {"climb_speed", false, 0, 4 * 256},
    {"wall_slide", false, 0, FASTEST},
    {"wall_kick", false, 0, FASTEST},
    {"coyote_frames", false, 0, 254},
    {"buffer_frames", false, 0, 254},
    {"corner", false, 0, 16},
    {"air_jumps", false, 0, 255},
    {"wall_jumps", false, 0, 255},
    {"kick_frames", false, 0, 255},
    {"speed", true, 0, FASTEST},
    {"accel", true, 0, FASTEST},
    {"friction", true, 0, FASTEST},
    {"normalise", true, 0, 1},
    {"nudge", true, 0, 16},
};
enum { FIELD_COUNT = sizeof fields / sizeof *fields };
_Static_assert((int)FIELD_COUNT <= MAX_SETTINGS, "each can be set once");

static void read_setting(Replay *replay, const Lines *lines)
{
    for (const struct Field *field = fields; field < fields + FIELD_COUNT; field++) {
        if (field->topdown != replay->topdown || strcmp(field->name, lines->words[1]) != 0)
            continue;
        for (size_t i = 0; i < replay->setting_count; i++)
            if (replay->settings[i].name == field->name)
                lines_fail(lines, "'%s' is set twice", field->name);
        replay->settings[replay->setting_count++] =
            (ReplaySetting){field->name, lines_number(lines, 2, field->least, field->most)};
        return;
    }
    lines_fail(lines, "the %s controller has no setting '%s'",
               replay->topdown ? "topdown" : "platformer", lines->words[1]);
}

static void read_controller(Replay *replay, const Lines *lines)
{
    if (replay->setting_count) lines_fail(lines, "'controller' must come before 'set'");
    replay->topdown = strcmp(lines->words[1], "topdown") == 0;
    if (!replay->topdown && strcmp(lines->words[1], "platformer") != 0)
        lines_fail(lines, "the controller is 'platformer' or 'topdown'");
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
    *replay = (Replay){.ending = -1};
    for (lines_open(&lines, path, "thud-replay"); lines_next(&lines);) {
        if (isdigit((unsigned char)lines.words[0][0])) {
            read_frames(replay, &lines);
        } else if (lines_match(&lines, "controller", 1)) {
            read_controller(replay, &lines);
        } else if (lines_match(&lines, "box", 2)) {
            replay->box_w = lines_number(&lines, 1, 1, 255);
            replay->box_h = lines_number(&lines, 2, 1, 255);
        } else if (lines_match(&lines, "start", 2)) {
            replay->has_start = true;
            replay->start_x = lines_number(&lines, 1, INT16_MIN, INT16_MAX);
            replay->start_y = lines_number(&lines, 2, INT16_MIN, INT16_MAX);
        } else if (lines_match(&lines, "set", 2)) {
            read_setting(replay, &lines);
        } else if (lines_match(&lines, "ends", 1)) {
            replay->ending = read_ending(&lines);
        } else {
            lines_fail(&lines, "unknown word '%s'", lines.words[0]);
        }
    }
    if (!replay->frames) lines_fail(&lines, "the replay has no frames");
}
