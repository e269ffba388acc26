#include "check/settings.h"

#include <string.h>

#include "../demo/player/settings.h"
#include "base/arguments.h"
#include "base/lines.h"
#include "base/os.h"
#include "base/text.h"

#define FIRST(name, member, least, most, part) {#name, #member, HERO_SET(member), least, most, 1},
#define SECOND(name, member, least, most, part) {#name, #member, HERO_SET(member), least, most, 2},
static const Setting platformer[] = {PLATFORMER_SETTINGS(FIRST) PLATFORMER_MOVE_SETTINGS(SECOND)};
static const Setting topdown[] = {TOPDOWN_SETTINGS(FIRST) TOPDOWN_MOVE_SETTINGS(SECOND)};
static const Setting grid[] = {GRID_SETTINGS(SECOND)};

static const struct Controller {
    const char *name;
    ThudU8 part;
    const Setting *settings;
    size_t count;
} controllers[] = {{"platformer", HERO_PLATFORMER, platformer, COUNT_OF(platformer)},
                   {"topdown", HERO_TOPDOWN, topdown, COUNT_OF(topdown)},
                   {"grid", HERO_GRID, grid, COUNT_OF(grid)}};

static const struct Controller *controller_of(const HeroRules *rules)
{
    const struct Controller *controller = controllers;
    while (controller->part != rules->controller) controller++;
    return controller;
}

const char *settings_controller_name(const HeroRules *rules)
{
    return controller_of(rules)->name;
}

const Setting *settings_of_controller(const HeroRules *rules, size_t *count)
{
    *count = controller_of(rules)->count;
    return controller_of(rules)->settings;
}

int setting_value(const Setting *setting, const HeroRules *rules)
{
    const uint8_t *at = (const uint8_t *)&rules->settings + setting->offset;
    ThudFix word;
    if (setting->size == 1) return *at;
    memcpy(&word, at, sizeof word);
    return word;
}

static void read_set(Settings *settings, const Lines *lines)
{
    const char *name = lines->words.items[1];
    Place place = lines->place;
    const struct Controller *controller = controller_of(&settings->rules);
    const Setting *setting = controller->settings, *end = setting + controller->count;
    while (setting < end && strcmp(setting->name, name) != 0) setting++;
    if (setting == end)
        fail(place, "the %s controller has no setting \"%s\"", controller->name, name);
    for (size_t i = 0; i < settings->given.count; i++)
        if (settings->given.items[i] == setting) fail(place, "\"%s\" is set twice", name);
    *PUSH(settings->given) = setting;
    hero_rules_set(&settings->rules, (ThudU8)setting->size, (ThudS16)setting->offset,
                   (ThudS16)lines_number(lines, 2, setting->least, setting->most));
}

static void read_line(Settings *settings, const Lines *lines)
{
    static const struct {
        const char *name;
        size_t values;
    } keywords[] = {{"controller", 1}, {"box", 2}, {"set", 2}};
    enum { CONTROLLER, BOX, SET };
    const char *const *words = lines->words.items;
    Place place = lines->place;
    size_t keyword = CHOOSE(place, "word", words[0], keywords), values = keywords[keyword].values;
    if (lines->words.count != values + 1)
        fail(place, "\"%s\" takes %zu value%s", words[0], values, plural(values));
    if (keyword == SET) {
        read_set(settings, lines);
    } else if (keyword == BOX) {
        if (settings->has_box) fail(place, "\"box\" is given twice");
        settings->has_box = true;
        settings->rules.box_w = (ThudU8)lines_number(lines, 1, 1, UINT8_MAX);
        settings->rules.box_h = (ThudU8)lines_number(lines, 2, 1, UINT8_MAX);
    } else {
        if (settings->has_controller) fail(place, "\"controller\" is given twice");
        settings->has_controller = true;
        if (settings->given.count) fail(place, "\"controller\" must come before \"set\"");
        settings->rules.controller =
            controllers[CHOOSE(place, "controller", words[1], controllers)].part;
    }
}

bool settings_recognised(const char *path)
{
    enum { LARGEST = 1 << 16 };
    uint64_t size;
    if (same_letters(path_extension(path), ".settings")) return true;
    if (os_file_type(path, &size) != FILE_REGULAR || size > LARGEST) return false;

    /* Zero bytes and marks are all that UTF-16 or a byte-order mark adds to that word. */
    Buffer bytes = file_read(&(Inputs){0}, path, IN_FILE(path)), plain = {0};
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i] && (unsigned char)bytes.data[i] < 0x80)
            buffer_add(&plain, bytes.data + i, 1);
    char *rest = text_copy(buffer_text(&plain), plain.size), *line;
    Place place = IN_FILE(path);
    while ((line = next_line(&rest, &place)) != NULL) {
        line = trim(line);
        if (*line && *line != ';') return !strncmp(line, "thud-settings", strlen("thud-settings"));
    }
    return false;
}

Settings settings_read(Inputs *inputs, const char *path)
{
    Settings settings = {0};
    hero_rules_init(&settings.rules, NULL, HERO_PLATFORMER);
    settings.rules.box_w = HERO_USUAL_W;
    settings.rules.box_h = HERO_USUAL_H;
    if (!path) return settings;

    for (Lines lines = lines_open(inputs, path, "thud-settings"); lines_next(&lines);)
        read_line(&settings, &lines);
    return settings;
}

void settings_print(Buffer *text, const Settings *settings)
{
    const HeroRules *rules = &settings->rules;
    buffer_print(text, "controller %s\nbox %d %d\n", settings_controller_name(rules), rules->box_w,
                 rules->box_h);
    for (size_t i = 0; i < settings->given.count; i++)
        buffer_print(text, "set %s %d\n", settings->given.items[i]->name,
                     setting_value(settings->given.items[i], rules));
}
