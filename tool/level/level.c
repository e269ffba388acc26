#include "level/level.h"

#include <string.h>

#include "base/text.h"
#include "level/markers.h"
#include "read/readers.h"

enum { MOST_SHRINK = 32 };

const Option read_options[] = {
    {"level", 0, "NAME", "which level of an LDtk or GB Studio project"},
    {"project", 0, "FILE",
     "the .tiled-project with the classes, or none; the\ndefault is the nearest"},
    {"cell", 0, "WxH",
     "cell size of a text, CSV or PNG level (8x8), or a\nsmaller one to split a map's cells into"},
    {"shrink", 0, "N", "for a map that is drawn at N times the game's size"},
    {"block", 0, "WxH", "pixels of a PNG to a cell, if it is drawn at full size"},
    {"quiet", 'q', NULL, "print no notes, only warnings and errors"},
    {NULL, 0, NULL, NULL}};

const Option rule_options[] = {
    {"layer", 0, "NAME",
     "a layer that collides: its name, group/name or #number;\nmay be repeated"},
    {"solid", 0, "RULE",
     "what is solid; may be repeated. RULE is one of\n"
     "any            every cell that is not empty\n"
     "layer:NAME     every such cell of a layer\n"
     "class:NAME     tiles or objects of a class\n"
     "property:NAME  or property:NAME=VALUE\n"
     "tiles:0-7,9    tile ids; or tiles:TILESET:0-7\n"
     "gids:1-8       Tiled's global ids\n"
     "value:1,dirt   IntGrid or CSV values or names\n"
     "colour:RRGGBB  pixels or IntGrid values of a colour\n"
     "shapes         tiles' collision shapes\n"
     "objects:NAME   objects of a layer, class or name\n"
     "kinds          numbers that are already kinds\n"
     "auto           obvious names, as with no --solid"},
    {"kind", 0, "KIND=RULE", "the same for any kind; later rules win"},
    {"define", 0, "NAME=TRAITS", "a kind of the game's own, such as mud=solid+user1"},
    {"edges", 0, "EDGES",
     "solid, open or wrap, for all or by side:\nleft=wrap,right=wrap,bottom=open"},
    {"objects", 0, "LAYER",
     "take spawns from this layer only, or from none; in a\nlayer of tiles, each tile is one"},
    {"types", 0, "NAME,...",
     "object types in order of number, or as NAME=N, so that\nevery level numbers them alike"},
    {NULL, 0, NULL, NULL}};

static const struct Side {
    const char *name;
    unsigned bits;
} sides[] = {
    {"left", THUD_LEFT}, {"right", THUD_RIGHT}, {"top", THUD_TOP}, {"bottom", THUD_BOTTOM}};

Document *level_read_file(Run *run, const char *path, const char *level, bool any_level,
                          const Document *sibling)
{
    ReadRequest request = {
        .level = level, .project = option_value(run, "project"), .any_level = any_level};
    const char *cell = option_value(run, "cell");
    if (cell)
        parse_size(COMMAND_LINE, "--cell", cell, LIMIT_TILE_PIXELS, &request.cell_w,
                   &request.cell_h);
    const char *block = option_value(run, "block");
    if (block)
        parse_size(COMMAND_LINE, "--block", block, LIMIT_TILE_PIXELS, &request.block_w,
                   &request.block_h);
    Document *document = sibling ? document_read_sibling(sibling, &request)
                                 : document_read(path, &request, &run->inputs, run->in);
    if (document->states_cell_size)
        document->shrink = option_number(run, "shrink", 1, MOST_SHRINK, 1);
    else if (option_value(run, "shrink"))
        warn(IN_FILE(document->path), "--shrink has no effect on a %s; --cell gives its size",
             document->format);
    return document;
}

Document *level_read_document(Run *run, bool any_level)
{
    Document *document =
        level_read_file(run, run->operand, option_value(run, "level"), any_level, NULL);
    markers_become_objects(run, document);
    return document;
}

Level *level_load(Run *run)
{
    return level_build(run, level_read_document(run, false));
}

void level_report_within(const Document *document)
{
    report_within(document->is_room && document->level_names.count > 1 ? document->level_name
                                                                       : NULL);
}

void level_set_edges(Level *level, const char *text, Place place)
{
    enum { SOLID, OPEN, WRAP };
    static const char *const modes[] = {"solid", "open", "wrap"};
    Strings items = split(text, ", ");
    for (size_t i = 0; i < items.count; i++) {
        const char *mode_name, *side = split_pair(items.items[i], '=', &mode_name);
        unsigned bits = mode_name ? sides[CHOOSE(place, "edge", side, sides)].bits : THUD_ALL_SIDES;
        size_t mode = CHOOSE(place, "kind of edge", mode_name ? mode_name : side, modes);
        level->stated_edges |= bits;
        level->open_edges = (level->open_edges & ~bits) | (mode == OPEN ? bits : 0);
        level->wrapping_edges = (level->wrapping_edges & ~bits) | (mode == WRAP ? bits : 0);
    }
}

const char *level_edges_spelling(const Level *level)
{
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if ((level->open_edges | level->wrapping_edges) & sides[i].bits)
            buffer_print(&text, "%s%s=%s", text.size ? "," : "", sides[i].name,
                         level->open_edges & sides[i].bits ? "open" : "wrap");
    return buffer_text(&text);
}

void level_check_world(const Level *level)
{
    long width = (long)level->grid.cols * level->cell_w,
         height = (long)level->grid.rows * level->cell_h;
    if (width > LIMIT_WORLD_PIXELS || height > LIMIT_WORLD_PIXELS)
        fail(IN_FILE(level->document->path),
             "the level is too big at %ldx%ld px: the limit is %d px a side", width, height,
             LIMIT_WORLD_PIXELS);
}

void level_count_kinds(const Level *level, size_t *counts)
{
    size_t total = (size_t)level->grid.cols * (size_t)level->grid.rows;
    memset(counts, 0, LIMIT_KINDS * sizeof *counts);
    for (size_t i = 0; i < total; i++) counts[level->grid.kinds[i]]++;
}

bool level_has_slopes(const Level *level)
{
    size_t counts[LIMIT_KINDS];
    level_count_kinds(level, counts);
    for (int kind = 0; kind < level->kinds.count; kind++)
        if (counts[kind] && THUD_TRAIT_SLOPE(level->kinds.items[kind].trait)) return true;
    return false;
}
