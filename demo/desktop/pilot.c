/* Searches for buttons that take a game along a route, and prints them as a replay. It stands in
 * for the pad of the desktop build. docs/examples.md describes routes.
 *
 * It is a beam search: each step tries every choice of buttons on each of the best states so far. A
 * state is a copy of all the program's variables, so its own are on the heap, and the game must
 * call console_frame() from one place. */
#include <stdlib.h>
#include <string.h>

#include "desktop.h"
#include "fail.h"
#include "lines.h"
#include "replay.h"
#include "thud/edits.h"

#define BUTTON_LETTERS "LRUDABES"

enum { BEAM = 250, STEP_FRAMES = 5, MOST_CHOICES = 24, MOST_WAYPOINTS = 200, PATIENCE = 400 };
enum { NEAR = 6, SPOT = 6, WAYPOINT_WORTH = 100000, HEART_WORTH = 1000 };

typedef struct Step {
    const struct Step *before;
    ThudU8 buttons, room;
} Step;

typedef struct Node {
    Step step;
    int waypoint, effort, hearts, score;
    long spot; /* only the best node of each is kept */
    char *state;
} Node;

typedef struct Pilot {
    struct {
        int room, x, y;
    } waypoints[MOST_WAYPOINTS];
    ThudU8 choices[MOST_CHOICES];
    int waypoint_count, choice_count, ending, liking;

    Node beam[BEAM], next[BEAM], trial;
    int beam_count, next_count, parent, choice, frame, furthest, stalled;
} Pilot;

static Pilot *pilot;

static ThudU8 read_buttons(const Lines *lines, const char *word)
{
    static const char letters[] = BUTTON_LETTERS;
    unsigned buttons = 0;
    for (word += *word == '-'; *word; word++) {
        const char *letter = strchr(letters, *word);
        if (!letter) lines_fail(lines, "buttons are letters from %s", BUTTON_LETTERS);
        buttons |= 1U << (letter - letters);
    }
    return (ThudU8)buttons;
}

void desktop_begin(const char *path)
{
    Lines lines;
    pilot = memset(resize_or_fail(NULL, sizeof *pilot), 0, sizeof *pilot);
    for (int i = 0; i < BEAM; i++) {
        pilot->beam[i].state = resize_or_fail(NULL, STATE_BYTES);
        pilot->next[i].state = resize_or_fail(NULL, STATE_BYTES);
    }
    for (lines_open(&lines, path, "thud-route", 1); lines_next(&lines);) {
        if (!strcmp(lines.words[0], "buttons") && lines.count <= MOST_CHOICES + 1) {
            for (pilot->choice_count = 0; pilot->choice_count < lines.count - 1;
                 pilot->choice_count++)
                pilot->choices[pilot->choice_count] =
                    read_buttons(&lines, lines.words[pilot->choice_count + 1]);
        } else if (lines_match(&lines, "likes", 1)) {
            pilot->liking = lines_number(&lines, 1, -HEART_WORTH, HEART_WORTH);
        } else if (lines_match(&lines, "ends", 1)) {
            pilot->ending = strcmp(lines.words[1], "won") == 0 ? OUTCOME_WON : OUTCOME_LOST;
        } else if (lines_match(&lines, "to", 3) && pilot->waypoint_count < MOST_WAYPOINTS) {
            pilot->waypoints[pilot->waypoint_count].room = lines_number(&lines, 1, 0, UINT8_MAX);
            pilot->waypoints[pilot->waypoint_count].x =
                lines_number(&lines, 2, INT16_MIN, INT16_MAX);
            pilot->waypoints[pilot->waypoint_count++].y =
                lines_number(&lines, 3, INT16_MIN, INT16_MAX);
        } else {
            lines_fail(&lines, "'%s' is unknown, or there are too many", lines.words[0]);
        }
    }
    if (!pilot->ending || !pilot->choice_count || !pilot->waypoint_count)
        fail("%s: a route needs 'ends', 'buttons' and 'to'", path);
}

/* Prints a replay's line, but for its end. */
static void print_buttons(int frames, unsigned buttons)
{
    printf("%d %s", frames, buttons ? "" : "-");
    for (int bit = 0; BUTTON_LETTERS[bit]; bit++)
        if (buttons >> bit & 1) putchar(BUTTON_LETTERS[bit]);
}

/* Prints the steps up to this one, but for the last run of like ones, whose frames it returns. */
/* NOLINTNEXTLINE(misc-no-recursion): a replay has a few thousand steps at most */
static int print_steps(const Step *step, const Step *after)
{
    if (!step->before) return 0;
    int frames = print_steps(step->before, step) + STEP_FRAMES;
    if (after && after->buttons == step->buttons && step->room == step->before->room) return frames;
    print_buttons(frames, step->buttons);
    printf(step->room == step->before->room ? "\n" : "\n; room %d\n", step->room);
    return 0;
}

static int distance_to(int waypoint)
{
    if (pilot->waypoints[waypoint].room != console_room) return WAYPOINT_WORTH / 2;
    return abs(pilot->waypoints[waypoint].x - console_log.x) +
           abs(pilot->waypoints[waypoint].y - console_log.y);
}

/* A waypoint is passed when the hero is near it, or in the room of the next one. */
static void pass_waypoints(Node *node)
{
    int at = node->waypoint;
    if (at + 1 == pilot->waypoint_count) return;
    if (pilot->waypoints[at + 1].room == pilot->waypoints[at].room
            ? distance_to(at) <= NEAR
            : pilot->waypoints[at + 1].room == console_room)
        node->waypoint++;
}

static void keep_if_good(Node *node)
{
    int hearts = desktop_last_note >> 8, worst = 0, slot = 0;
    bool is_losing = pilot->ending == OUTCOME_LOST;
    node->step.room = console_room;
    if (console_log.outcome == pilot->ending && node->waypoint + 1 == pilot->waypoint_count) {
        printf("thud-replay 1\nends %s\n", outcome_names[pilot->ending]);
        print_steps(&node->step, NULL);
        printf("30 -\n");
        close_or_fail(stdout, "standard output");
        exit(EXIT_SUCCESS);
    }
    if (console_log.outcome || (hearts < node->hearts && !is_losing)) return;
    node->hearts = hearts;
    node->score =
        node->waypoint * WAYPOINT_WORTH - distance_to(node->waypoint) - node->effort +
        (desktop_last_note & 255) * pilot->liking +
        (is_losing && node->waypoint + 1 == pilot->waypoint_count ? -hearts * HEART_WORTH : 0);
    /* A broken block gains no ground at first, so it makes a spot of its own. */
    int edits = desktop_map ? thud_edit_count(desktop_map) : 0;
    node->spot = ((long)(console_log.x / SPOT) * 8192 + console_log.y / SPOT) * 4 +
                 (node->step.buttons & (PAD_A | PAD_B)) / PAD_A;
    node->spot = node->spot * 2 + edits / 2 % 2;
    for (; slot < pilot->next_count && pilot->next[slot].spot != node->spot; slot++)
        if (pilot->next[slot].score < pilot->next[worst].score) worst = slot;
    if (slot == BEAM) slot = worst;
    if (slot < pilot->next_count && pilot->next[slot].score >= node->score) return;
    pilot->next_count += slot == pilot->next_count;
    node->state = memcpy(pilot->next[slot].state, __data_start, STATE_BYTES);
    pilot->next[slot] = *node;
}

static void next_step(void)
{
    int furthest = pilot->furthest;
    for (int i = 0; i < pilot->next_count; i++) {
        Node spare = pilot->beam[i];
        pilot->beam[i] = pilot->next[i];
        pilot->next[i] = spare;
        if (pilot->beam[i].waypoint > pilot->furthest) pilot->furthest = pilot->beam[i].waypoint;
    }
    pilot->stalled = pilot->furthest > furthest ? 0 : pilot->stalled + 1;
    if (!pilot->next_count || pilot->stalled > PATIENCE)
        fail("no way was found to %d,%d in room %d", pilot->waypoints[furthest].x,
             pilot->waypoints[furthest].y, pilot->waypoints[furthest].room);
    pilot->beam_count = pilot->next_count;
    pilot->next_count = pilot->parent = 0;
}

/* In pixels of progress, so that it plays calmly: each press costs, and so does holding A or B. */
static int effort_of(unsigned buttons, unsigned before)
{
    unsigned pressed = buttons & ~before;
    return 3 * __builtin_popcount(pressed) + (pressed & PAD_A ? 4 : 0) + (pressed & PAD_B ? 8 : 0) +
           __builtin_popcount(buttons & (PAD_A | PAD_B));
}

/* Puts the game back as the parent had it, to try the next choice. */
static void next_trial(void)
{
    static const size_t size = sizeof(Step);
    const Step *before = pilot->trial.step.before;
    if (!before || ++pilot->choice == pilot->choice_count) {
        pilot->choice = 0;
        if (!before || ++pilot->parent == pilot->beam_count) next_step();
        before = memcpy(resize_or_fail(NULL, size), &pilot->beam[pilot->parent].step, size);
    }
    pilot->trial = pilot->beam[pilot->parent];
    pilot->trial.step = (Step){before, pilot->choices[pilot->choice], 0};
    pilot->trial.effort += effort_of(pilot->trial.step.buttons, before->buttons);
    pilot->frame = 0;
    memcpy(__data_start, pilot->trial.state, STATE_BYTES);
}

void device_wait(void)
{
    pass_waypoints(&pilot->trial);
    if (pilot->trial.step.before && ++pilot->frame < STEP_FRAMES) return;
    keep_if_good(&pilot->trial);
    next_trial();
}

ThudU8 device_finish(void)
{
    return pilot->trial.step.buttons;
}
