/* Gathering a world's rooms, and giving them one table of kinds. */
#include "level/world.h"

#include <string.h>

#include "base/os.h"
#include "base/text.h"
#include "level/markers.h"
#include "read/readers.h"

typedef struct Gathering {
    Run *run;
    Strings wanted; /* by --level */
    bool *is_found;
    LIST(struct Gathered {
        const char *name;
        Document *document;
    })
    rooms;
} Gathering;

/* A level of one of several LDtk worlds is named "World/Level", and either part chooses it. */
static bool is_wanted(const Gathering *gathering, const char *name)
{
    const char *level, *world = split_pair(name, '/', &level);
    bool wanted = !gathering->wanted.count;
    for (size_t i = 0; i < gathering->wanted.count; i++) {
        const char *word = gathering->wanted.items[i];
        if (same_name(word, name) || same_name(word, world) || (level && same_name(word, level)))
            wanted = gathering->is_found[i] = true;
    }
    return wanted;
}

/* Rooms share their tilesets, and each file counts once against the limit. */
static void forget_repeats(Strings *paths, size_t first_new)
{
    size_t kept = first_new;
    for (size_t i = first_new; i < paths->count; i++) {
        size_t at = 0;
        while (at < kept && strcmp(paths->items[at], paths->items[i]) != 0) at++;
        if (at == kept) paths->items[kept++] = paths->items[i];
    }
    paths->count = kept;
}

static void add_room(Gathering *gathering, const char *name, Document *document)
{
    if (gathering->rooms.count == LIMIT_ROOMS)
        fail(IN_FILE(document->path), "\"%s\" is past the limit of %d rooms", name, LIMIT_ROOMS);
    for (size_t i = 0; i < gathering->rooms.count; i++) {
        const struct Gathered *other = &gathering->rooms.items[i];
        if (strcmp(other->document->level_name, document->level_name) == 0 &&
            os_same_file(other->document->path, document->path) && document->level_names.count < 2)
            fail(IN_FILE(document->path), "this level is in the world twice");
    }
    *PUSH(gathering->rooms) = (struct Gathered){name, document};
}

/* `site` is null unless a .world says where the file lies. */
static void add_file(Gathering *gathering, const char *path, const Site *site)
{
    Run *run = gathering->run;
    size_t files_before = run->inputs.paths.count;
    Document *first = level_read_file(run, path, NULL, true, NULL);
    const char *stem = path_without_extension(path_name(first->path));
    if (site) first->site = *site;
    if (!first->level_names.count && is_wanted(gathering, stem)) add_room(gathering, stem, first);
    for (size_t i = 0; i < first->level_names.count; i++) {
        const char *name = first->level_names.items[i];
        if (!is_wanted(gathering, name)) continue;
        Document *document =
            i ? level_read_file(run, path, text_format("#%zu", i + 1), false, first) : first;
        if (document->site.plane && first->level_names.count > 1)
            document->site.plane = text_format("%s/%s", path, document->site.plane);
        add_room(gathering, name, document);
    }
    forget_repeats(&run->inputs.paths, files_before);
}

static void gather(Gathering *gathering)
{
    Run *run = gathering->run;
    for (size_t i = 0; i < run->operands.count; i++) {
        const char *path = run->operands.items[i];
        if (!same_letters(path_extension(path), ".world")) {
            add_file(gathering, path, NULL);
            continue;
        }
        ListedMaps maps = read_tiled_world(path, &run->inputs);
        for (size_t at = 0; at < maps.count; at++)
            add_file(gathering, maps.items[at].path, &maps.items[at].site);
    }
    for (size_t i = 0; i < gathering->wanted.count; i++)
        if (!gathering->is_found[i])
            fail(IN_FILE(run->operand), "there is no level \"%s\"", gathering->wanted.items[i]);
}

/* The first room's numbers stand, and each later room's own kinds follow them. */
static void share_kinds(const World *world)
{
    Kinds *all = &world->rooms.items->level->kinds;
    for (size_t i = 1; i < world->rooms.count; i++) {
        Level *level = world->rooms.items[i].level;
        uint8_t numbers[LIMIT_KINDS];
        for (int kind = 0; kind < level->kinds.count; kind++) {
            const Kind *own = &level->kinds.items[kind];
            bool is_plain = kind_is_standard(&level->kinds, kind) && kind_is_standard(all, kind);
            numbers[kind] = (uint8_t)(is_plain ? kind
                                               : kind_define(all, own->name, own->trait, 0,
                                                             IN_FILE(level->document->path)));
        }
        for (size_t at = (size_t)level->grid.cols * (size_t)level->grid.rows; at--;)
            level->grid.kinds[at] = numbers[level->grid.kinds[at]];
    }
    for (size_t i = 1; i < world->rooms.count; i++) world->rooms.items[i].level->kinds = *all;
}

static void check_cell_size(const World *world, const Level *level)
{
    const Room *first = world->rooms.items;
    int w = first->level->cell_w, h = first->level->cell_h;
    if (level->cell_w != w || level->cell_h != h)
        fail(IN_FILE(level->document->path),
             "its cells are %dx%d px, and those of \"%s\" are %dx%d: split them all with --cell "
             "%dx%d",
             level->cell_w, level->cell_h, first->name, w, h, w < level->cell_w ? w : level->cell_w,
             h < level->cell_h ? h : level->cell_h);
}

static bool is_empty(const Level *level)
{
    size_t counts[LIMIT_KINDS];
    level_count_kinds(level, counts);
    return counts[THUD_KIND_EMPTY] == (size_t)level->grid.cols * (size_t)level->grid.rows;
}

/* A room may be empty, but a world that is gets a lone level's advice. */
static void check_something_collides(const World *world, const Run *run, Document *first)
{
    size_t empty = 0;
    for (size_t i = 0; i < world->rooms.count; i++) empty += is_empty(world->rooms.items[i].level);
    if (empty == world->rooms.count) {
        first->is_room = false;
        level_build(run, first);
        first->is_room = true;
        return;
    }
    for (size_t i = 0; i < world->rooms.count; i++) {
        const Room *room = &world->rooms.items[i];
        if (is_empty(room->level))
            warn(IN_FILE(room->level->document->path), "nothing collides in room \"%s\"",
                 room->name);
    }
}

/* A rule or a layer of objects need not apply to every room, but must to one. */
static void check_flags_apply(const World *world, const Run *run)
{
    const Strings *idle = &world->rooms.items->level->idle_flags;
    for (size_t i = 0; i < idle->count; i++) {
        size_t at = 1;
        while (at < world->rooms.count &&
               strings_have(&world->rooms.items[at].level->idle_flags, idle->items[i]))
            at++;
        if (at == world->rooms.count)
            warn(IN_FILE(world->path), "%s matches nothing", idle->items[i]);
    }
    Strings names = option_values(run, "objects");
    for (size_t i = 0; i < names.count; i++) {
        bool is_there = same_name(names.items[i], "none");
        for (size_t room = 0; room < world->rooms.count; room++) {
            const Document *document = world->rooms.items[room].level->document;
            for (size_t at = 0; at < document->layers.count && !is_there; at++)
                is_there = layer_has_name(document, &document->layers.items[at], names.items[i]);
        }
        if (!is_there) fail(IN_FILE(world->path), "no room has a layer \"%s\"", names.items[i]);
    }
}

World *world_load(Run *run)
{
    Gathering gathering = {.run = run, .wanted = option_values(run, "level")};
    gathering.is_found = allocate(gathering.wanted.count, sizeof *gathering.is_found);
    gather(&gathering);

    World *world = allocate(1, sizeof *world);
    world->path = run->operand;
    for (size_t i = 0; i < gathering.rooms.count; i++) {
        Document *document = gathering.rooms.items[i].document;
        document->is_room = true;
        level_report_within(document);
        markers_become_objects(run, document);
        Level *level = level_build(run, document);
        *PUSH(world->rooms) = (Room){.name = gathering.rooms.items[i].name, .level = level};
        level_check_world(level);
        check_cell_size(world, level);
    }
    report_within(NULL);
    check_something_collides(world, run, gathering.rooms.items->document);
    check_flags_apply(world, run);
    share_kinds(world);
    world_link_rooms(world);
    return world;
}

World *world_of_level(Level *level)
{
    World *world = allocate(1, sizeof *world);
    world->path = level->document->path;
    *PUSH(world->rooms) = (Room){.name = level->document->level_name, .level = level};
    return world;
}

void world_list_spawns(World *world, const Run *run)
{
    Level *levels[LIMIT_ROOMS];
    for (size_t i = 0; i < world->rooms.count; i++) levels[i] = world->rooms.items[i].level;
    levels_list_spawns(levels, world->rooms.count, run);
}
