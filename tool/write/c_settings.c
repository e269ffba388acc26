/* A settings file as strict C89. All of it is in a header, as macros, so that a game needs no other
 * source and links only the moves that are on. */
#include <string.h>

#include "base/text.h"
#include "check/settings.h"
#include "write/writers.h"

static void print_field(Buffer *text, const char *name, int value)
{
    buffer_print(text, "        %d, /* %s */ \\\n", value, name);
}

/* The controller's own settings are listed in the order of its structure. */
static void print_controller(Buffer *text, const char *macro, const HeroRules *rules)
{
    const char *controller = settings_controller_name(rules);
    const char *prefix = text_format("%s.", controller);
    size_t count;
    const Setting *settings = settings_of_controller(rules, &count);
    buffer_print(text, "#define %s_IS_%s 1\n#define %s_BOX_W %d\n#define %s_BOX_H %d\n", macro,
                 upper_case(controller), macro, rules->box_w, macro, rules->box_h);
    buffer_print(text, "\n#define %s_SETTINGS \\\n    { \\\n", macro);
    for (size_t i = 0; i < count; i++)
        if (!strncmp(settings[i].member, prefix, strlen(prefix)))
            print_field(text, settings[i].name, setting_value(&settings[i], rules));
    buffer_print(text, "    }\n");
}

/* The declarations and the statements of one block. */
typedef struct Moves {
    const char *prefix; /* of the library's calls */
    Buffer constants, calls;
} Moves;

static void add_call(Moves *moves, const char *name, const char *arguments)
{
    buffer_print(&moves->calls, "        %s_%s(moves, %s); \\\n", moves->prefix, name, arguments);
}

static void add_move(Moves *moves, const char *name, const char *type, const char *fields)
{
    buffer_print(&moves->constants,
                 "        static const Thud%sSettings THUD_ROM thud_the_%s = {%s}; \\\n", type,
                 name, fields);
    add_call(moves, text_format("use_%s", name), text_format("&thud_the_%s", name));
}

static void add_surfaces(Moves *moves, const HeroRules *rules)
{
    buffer_print(&moves->constants,
                 "        static const ThudSurface THUD_ROM thud_the_surfaces[] = { \\\n");
    for (int i = 0; i < HERO_SURFACE_COUNT; i++) {
        const ThudSurface *surface = &rules->surfaces[i];
        buffer_print(&moves->constants,
                     "            THUD_SURFACE(%d, %d, %d, %d, %d, %d, %d), \\\n", surface->kind,
                     surface->grip, surface->pace, surface->belt_x, surface->belt_y,
                     surface->spring, surface->flags);
    }
    buffer_print(&moves->constants, "            THUD_SURFACES_END}; \\\n");
    add_call(moves, "use_surfaces", "thud_the_surfaces");
}

/* A controller has no switch for a move that it lacks, so that one is off. */
static void add_moves(Moves *moves, const HeroRules *rules)
{
    const HeroSettings *all = &rules->settings;
    const HeroSwitches *on = &all->on;
    const ThudDashSettings *dash = &all->dash;
    const ThudSwimSettings *swim = &all->swim;
    if (on->dash)
        add_move(moves, "dash", "Dash",
                 text_format("%d, %d, %d, %d, %d", dash->speed, dash->distance, dash->cooldown,
                             dash->air_dashes, dash->eight_ways));
    if (on->run)
        add_move(moves, "run", "Run", text_format("%d, %d", all->run.speed, all->run.accel));
    if (on->crouch)
        add_move(moves, "crouch", "Crouch",
                 text_format("%d, %d", all->crouch.speed, all->crouch.height));
    if (on->floating)
        add_move(moves, "float", "Float",
                 text_format("%d, %d", all->floating.speed, all->floating.frames));
    if (on->swim)
        add_move(moves, "swim", "Swim",
                 text_format("%d, %d, %d, %d", swim->speed, swim->accel, swim->sink, swim->stroke));
    if (on->surfaces) add_surfaces(moves, rules);
    if (on->momentum) add_call(moves, "use_momentum", "1");
    if (on->gaps || on->holes)
        add_call(moves, "use_openings",
                 text_format("%d", on->gaps * THUD_ENTER_GAPS + on->holes * THUD_ENTER_HOLES));
    if (all->push_x || all->push_y)
        add_call(moves, "push", text_format("%d, %d", all->push_x, all->push_y));
}

static void print_moves(Buffer *text, const char *macro, const HeroRules *rules)
{
    bool is_platformer = rules->controller == HERO_PLATFORMER;
    Moves moves = {.prefix = is_platformer ? "thud_moves" : "thud_topdown_moves"};
    add_moves(&moves, rules);
    buffer_print(
        text,
        "\n/* The first comes after the controller's init, and the second plays a frame. */\n");
    if (!moves.calls.size) {
        buffer_print(
            text,
            "#define %s_INIT_MOVES(moves, controller) ((void)(moves))\n"
            "#define %s_UPDATE(moves, controller, buttons) thud_%s_update(controller, buttons)\n",
            macro, macro, settings_controller_name(rules));
        return;
    }
    buffer_print(text,
                 "#define %s_INIT_MOVES(moves, controller) \\\n    do { \\\n%s"
                 "        %s_init(moves, controller); \\\n%s    } while (0)\n"
                 "#define %s_UPDATE(moves, controller, buttons) %s_update(moves, buttons)\n",
                 macro, buffer_text(&moves.constants), moves.prefix, moves.calls.data, macro,
                 moves.prefix);
}

void write_settings(Writing *writing, const HeroRules *rules)
{
    const char *symbol = c_symbol(writing->run, writing->path), *macro = upper_case(symbol);
    bool is_grid = rules->controller == HERO_GRID;
    Buffer header = {0}, source = {0};
    c_header_begin(&header, symbol, writing->run->operand, "#include \"thud/thud.h\"\n");
    print_controller(&header, macro, rules);
    if (is_grid)
        buffer_print(
            &header,
            "\n/* For thud_grid_init(), unless a cell is larger. */\n#define %s_SQUARE %d\n", macro,
            hero_square(rules, 1));
    else
        print_moves(&header, macro, rules);

    const char *constant = text_format("const Thud%sSettings THUD_ROM %s_settings",
                                       is_grid                             ? "Stepper"
                                       : rules->controller == HERO_TOPDOWN ? "Topdown"
                                                                           : "Platformer",
                                       symbol);
    bool has_source = same_letters(path_extension(writing->path), ".c");
    if (has_source) buffer_print(&header, "\nextern %s;\n", constant);
    c_header_end(&header);
    if (!output_is_file(writing->path)) {
        output_add(&writing->outputs, writing->path, header);
        return;
    }
    c_header_add(&writing->outputs, writing->path, header);
    if (!has_source) return;
    buffer_print(&source, "%s\n%s = %s_SETTINGS;\n", header.data, constant, macro);
    output_add(&writing->outputs, writing->path, source);
}
