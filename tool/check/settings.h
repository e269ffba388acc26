/* The settings file: a hero's controller, box and settings, in a replay's words. docs/check.md
 * describes the format. */
#ifndef TOOL_SETTINGS_H
#define TOOL_SETTINGS_H

#include "base/files.h"
#include "hero.h"

typedef struct Setting {
    const char *name;
    const char *member; /* of HeroSettings */
    size_t size, offset;
    int least, most;
    int replay_version; /* the first that has it */
} Setting;

typedef struct Settings {
    HeroRules rules; /* with no map and no start */
    bool has_controller, has_box;
    LIST(const Setting *) given; /* in the file's order */
} Settings;

/* With a null path they are the defaults. */
Settings settings_read(Inputs *inputs, const char *path);

/* Whether a file is meant as one, by its name or its first word. */
bool settings_recognised(const char *path);

const Setting *settings_of_controller(const HeroRules *rules, size_t *count);
const char *settings_controller_name(const HeroRules *rules);
int setting_value(const Setting *setting, const HeroRules *rules);

/* The `controller`, `box` and `set` lines. */
void settings_print(Buffer *text, const Settings *settings);

#endif
