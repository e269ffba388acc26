#include "play/describe.h"

#include <string.h>
#include <zlib.h>

#include "base/os.h"
#include "base/text.h"
#include "check/survey.h"
#include "picture/art.h"
#include "play/json.h"
#include "read/readers.h"

enum { MOST_ART_PIXELS = 1 << 24 };

static void add_cells(Buffer *json, const Grid *grid)
{
    uLong count = (uLong)grid->cols * (uLong)grid->rows, size = compressBound(count);
    uint8_t *packed = allocate(size, 1);
    if (compress(packed, &size, grid->kinds, count) != Z_OK) fail_memory();
    json_add_base64(json, packed, size);
    release(packed);
}

static void add_kinds(Buffer *json, const Level *level, const Survey *survey)
{
    size_t counts[LIMIT_KINDS];
    level_count_kinds(level, counts);
    for (int i = 0; i < level->kinds.count; i++) {
        const Kind *kind = &level->kinds.items[i];
        buffer_print(json,
                     "%s{\"trait\":%u,\"colour\":\"#%06x\",\"count\":%zu,\"name\":", i ? "," : "",
                     survey->is_open[i] ? HERO_OPENED(kind->trait) : kind->trait,
                     kind->rgb & 0xFFFFFF, counts[i]);
        json_add_string(json, kind->name);
        buffer_print(json, "%s}", survey->is_open[i] ? ",\"isOpen\":true" : "");
    }
}

static void add_box(Buffer *json, int x, int y, int w, int h)
{
    buffer_print(json, "{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d", x, y, w, h);
}

static void add_objects(Buffer *json, const Level *level, const Survey *survey)
{
    size_t lifts = 0;
    for (size_t i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        bool is_lift = lifts < survey->lifts.count && survey->lifts.items[lifts] == spawn;
        lifts += is_lift;
        if (i) buffer_add_byte(json, ',');
        add_box(json, spawn->x, spawn->y, spawn->w, spawn->h);
        json_add_member(json, "name", level->type_names[spawn->type]);
        buffer_print(json, "%s}", is_lift ? ",\"isLift\":true" : "");
    }
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static void add_lifts(Buffer *json, const Survey *survey)
{
    for (size_t i = 0; i < survey->lifts.count; i++) {
        const LiftPlan *plan = &survey->problem.rooms->lifts[i];
        buffer_print(json,
                     "%s{\"w\":%d,\"h\":%d,\"isSolid\":%s,\"speed\":%d,\"wait\":%d,\"isLoop\":%s,"
                     "\"path\":[",
                     i ? "," : "", plan->w, plan->h, truth(plan->role == THUD_ROLE_LIFT),
                     plan->speed, plan->wait, truth(plan->mode == THUD_PATH_LOOP));
        for (int at = 0; at < plan->count; at++)
            buffer_print(json, "%s{\"x\":%d,\"y\":%d,\"length\":%d}", at ? "," : "",
                         plan->path[at].x, plan->path[at].y, plan->path[at].length);
        buffer_print(json, "]}");
    }
}

/* The page finds the items in the cells, where they take less room. */
static void add_targets(Buffer *json, const Survey *survey)
{
    const char *comma = "";
    for (int i = 0; i < survey->problem.target_count; i++) {
        const Target *target = &survey->problem.targets[i];
        const ThudRect *area = &target->area, *drawn = &survey->drawn[i];
        if (target->type == TARGET_ITEM) continue;
        buffer_print(json, "%s{\"type\":\"%s\",\"to\":{\"x\":%d,\"y\":%d},\"area\":", comma,
                     target->type == TARGET_GOAL ? "goal" : "door", target->to_x, target->to_y);
        add_box(json, area->x, area->y, area->w, area->h);
        buffer_print(json, "},\"drawn\":");
        add_box(json, drawn->x, drawn->y, drawn->w, drawn->h);
        buffer_add_byte(json, '}');
        json_add_member(json, "name", survey->names[i]);
        buffer_add_byte(json, '}');
        comma = ",";
    }
}

/* A PNG, or nothing. */
static Buffer draw_art(const Run *run, const Level *level)
{
    int width = level->grid.cols * level->cell_w, height = level->grid.rows * level->cell_h;
    Buffer png = {0};
    if (option_value(run, "no-art")) return png;
    if (width * height > MOST_ART_PIXELS) {
        note(IN_FILE(run->operand), "left out any art: the level has over %d pixels",
             MOST_ART_PIXELS);
        return png;
    }
    Drawing art = {level->document,
                   canvas_make(width, height, COLOUR_BACKDROP),
                   level->origin,
                   1,
                   NULL,
                   NULL,
                   NULL};
    if (art_draw(&art)) png = image_encode(&art.image);
    image_release(&art.image);
    return png;
}

static bool is_among(const char *name, const Option *table)
{
    while (table->name && strcmp(table->name, name) != 0) table++;
    return table->name != NULL;
}

/* The words that make `thud convert` read the level the same way, from any folder. */
static void add_flags(Buffer *json, const Run *run)
{
    const char *comma = "";
    for (size_t i = 0; i < run->arguments.count; i++) {
        const char *name = run->arguments.items[i].name, *value = run->arguments.items[i].value;
        if (!is_among(name, read_options) && !is_among(name, rule_options)) continue;
        if (!strcmp(name, "quiet")) continue;
        if (!strcmp(name, "project") && strcmp(value, "none") != 0) value = os_full_path(value);
        buffer_print(json, "%s\"--%s\"", comma, name);
        comma = ",";
        if (!*value) continue;
        buffer_add_byte(json, ',');
        json_add_string(json, value);
    }
}

/* The file's own folder stays even if the file is a link, since other files are found from there.
 */
static const char *path_from_root(const char *path)
{
    const char *name = path_name(path);
    const char *folder = os_full_path(text_format("%.*s.", (int)(name - path), path));
    return text_format("%s%s%s", folder, *path_name(folder) ? "/" : "", name);
}

static void add_level(Buffer *json, const Run *run, const Level *level, const Survey *survey)
{
    Buffer art = draw_art(run, level);
    buffer_print(json,
                 "\"cols\":%d,\"rows\":%d,\"cellW\":%d,\"cellH\":%d,\"openEdges\":%u,"
                 "\"wrappingEdges\":%u",
                 level->grid.cols, level->grid.rows, level->cell_w, level->cell_h,
                 level->open_edges, level->wrapping_edges);
    json_add_member(json, "file", path_name(run->operand));
    json_add_member(json, "path", path_from_root(run->operand));
    json_add_member(json, "name", level->document->level_name);
    buffer_print(json, ",\"flags\":[");
    add_flags(json, run);
    buffer_print(json, "],\"kinds\":[");
    add_kinds(json, level, survey);
    buffer_print(json, "],\"objects\":[");
    add_objects(json, level, survey);
    buffer_print(json, "],\"lifts\":[");
    add_lifts(json, survey);
    buffer_print(json, "],\"targets\":[");
    add_targets(json, survey);
    buffer_print(json, "],\"hold\":%d,\"cells\":", survey->problem.hold);
    add_cells(json, &level->grid);
    buffer_print(json, ",\"art\":");
    json_add_base64(json, art.data, art.size);
}

static const char *chosen_controller(const Run *run)
{
    static const char *const names[] = {"platformer", "topdown", "grid"};
    const char *name = option_value(run, "controller");
    return name ? names[CHOOSE(COMMAND_LINE, "controller", name, names)] : NULL;
}

static void add_settings(Buffer *json, const Settings *settings, const char *path)
{
    buffer_print(json, ",\"settings\":{\"values\":{");
    for (size_t i = 0; i < settings->given.count; i++)
        buffer_print(json, "%s\"%s\":%d", i ? "," : "", settings->given.items[i]->name,
                     setting_value(settings->given.items[i], &settings->rules));
    buffer_print(json, "},\"box\":%s",
                 settings->has_box ? text_format("{\"w\":%d,\"h\":%d}", settings->rules.box_w,
                                                 settings->rules.box_h)
                                   : "null");
    json_add_member(json, "controller", settings_controller_name(&settings->rules));
    json_add_member(json, "file", path_name(path));
    buffer_add_byte(json, '}');
}

typedef struct Surveyed {
    const Run *run;
    Level *level;
    Survey survey;
} Surveyed;

/* For a platformer, since only it has lifts, of a size that fits anywhere. The page has the hero.
 */
static void try_survey(void *context)
{
    Surveyed *job = context;
    Settings settings = settings_read(NULL, NULL);
    settings.rules.box_w = settings.rules.box_h = 1;
    settings.has_box = true;
    job->survey = survey_world(job->run, world_of_level(job->level), &settings);
}

/* A level whose objects cannot be surveyed can still be played, unless a flag asks for them. */
static Survey survey_level(const Run *run, Level *level)
{
    Surveyed job = {run, level, {.problem.hold = 1}};
    for (size_t i = 0; i < run->arguments.count; i++) {
        if (!is_among(run->arguments.items[i].name, survey_options)) continue;
        try_survey(&job);
        return job.survey;
    }
    Level unlisted = *level;
    const char *cause = attempt(try_survey, &job);
    if (!cause) return job.survey;
    *level = unlisted;
    level_list_spawns(level, run);
    warn(IN_FILE(run->operand), "the page has no lifts or goals, since %s", cause);
    return job.survey;
}

/* Puts one of a .world's maps in its place: the first, or the one that --level names. */
static void choose_room(Run *run)
{
    ListedMaps maps = read_tiled_world(run->operand, &run->inputs);
    const char *wanted = option_value(run, "level"), *chosen = NULL;
    Buffer names = {0};
    for (size_t i = 0; i < maps.count; i++) {
        const char *name = path_without_extension(path_name(maps.items[i].path));
        if (!chosen && (!wanted || same_name(wanted, name))) chosen = maps.items[i].path;
        buffer_print(&names, "%s%s", i ? ", " : "", name);
    }
    if (!chosen)
        fail(IN_FILE(run->operand), "there is no level \"%s\". Its rooms are %s", wanted,
             names.data);
    if (!wanted && maps.count > 1)
        note(IN_FILE(run->operand), "the page has the first room; --level chooses among %s",
             names.data);
    run->operand = chosen;

    size_t kept = 0;
    for (size_t i = 0; i < run->arguments.count; i++)
        if (strcmp(run->arguments.items[i].name, "level") != 0)
            run->arguments.items[kept++] = run->arguments.items[i];
    run->arguments.count = kept;
}

Buffer play_describe(Run *run)
{
    const char *controller = chosen_controller(run), *path = option_value(run, "settings");
    Settings settings = settings_read(&run->inputs, path);
    if (path && controller && strcmp(controller, settings_controller_name(&settings.rules)) != 0)
        fail(IN_FILE(path), "these settings are for the %s controller, and --controller names %s",
             settings_controller_name(&settings.rules), controller);

    if (same_letters(path_extension(run->operand), ".world")) choose_room(run);
    Level *level = level_load(run);
    level_check_world(level);
    Survey survey = survey_level(run, level);
    Buffer json = {0};
    add_level(&json, run, level, &survey);
    json_add_member(&json, "controller", controller);
    if (path) add_settings(&json, &settings, path);
    return json;
}
