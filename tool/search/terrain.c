#include "search/terrain.h"

#include "search/walker.h"

/* A plot starts wherever one of the box's edges, at those offsets, is at the start of a cell. */
static bool cut_axis(Axis *axis, Span pixels, int cell, const int *offsets, int count, Arena *arena)
{
    pixels = (Span){most_of(pixels.first, INT16_MIN), least_of(pixels.last, INT16_MAX)};
    axis->starts = ARENA_NEW(arena, ((pixels.last - pixels.first) / cell + 2) * count + 2, int);
    if (!axis->starts) return false;
    for (int at = pixels.first; at <= pixels.last; at++) {
        bool is_start = at == pixels.first;
        for (int i = 0; i < count; i++) is_start |= !((at + offsets[i]) & (cell - 1));
        if (is_start) axis->starts[axis->count++] = at;
    }
    axis->starts[axis->count] = pixels.last + 1;
    return true;
}

/* How far past an edge the box can go. Once it is in a wall, it can go to the back of the cell. */
static int beyond(const ThudLevel *level, ThudSides edge, int size, int step)
{
    return size + (level->open_edges & edge ? HERO_LOST_BEYOND + step
                                            : most_of(level->cell_w, level->cell_h));
}

bool terrain_init(Terrain *terrain, const Problem *problem, int index, const Flight *flight,
                  int square, Arena *arena)
{
    const SearchRoom *room = &problem->rooms[index];
    const HeroRules *rules = &problem->rules;
    const ThudLevel *level = &room->map.level;
    int w = square ? square : rules->box_w, h = square ? square : rules->box_h, least_h = h;
    if (rules->controller == HERO_PLATFORMER && rules->settings.on.crouch)
        least_h = least_of(h, rules->settings.crouch.height);
    *terrain = (Terrain){room, rules, flight, w, h, least_h, room->neighbour_count > 0, {0}, {0}};
    for (int i = 0; i < problem->target_count; i++)
        terrain->may_be_embedded |=
            problem->targets[i].type == TARGET_DOOR && problem->targets[i].to_room == index;

    const int sides[] = {0, w - 1}, ends[] = {-1, -h, -least_h};
    Span across = {-beyond(level, THUD_LEFT, w, flight->step_x + flight->lift_step),
                   room->map.width +
                       beyond(level, THUD_RIGHT, w, flight->step_x + flight->lift_step)};
    Span down = {-beyond(level, THUD_TOP, h, flight->step_y + flight->lift_step),
                 room->map.height +
                     beyond(level, THUD_BOTTOM, h, flight->step_y + flight->lift_step)};
    return cut_axis(&terrain->across, across, level->cell_w, sides, 2, arena) &&
           cut_axis(&terrain->down, down, level->cell_h, ends, 3, arena);
}

static int plots_before(const Axis *axis, int pixel)
{
    int low = 0, high = axis->count + 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (axis->starts[middle] <= pixel)
            low = middle + 1;
        else
            high = middle;
    }
    return low - 1;
}

Span axis_plots(const Axis *axis, Span pixels)
{
    if (pixels.first > pixels.last) return (Span){1, 0};
    return (Span){most_of(0, plots_before(axis, pixels.first)),
                  least_of(axis->count - 1, plots_before(axis, pixels.last))};
}

/* What the cells under some pixels have between them. */
typedef struct Cells {
    ThudSides stops;  /* whatever the hero does */
    ThudSides shapes; /* sides that may stop it */
    ThudZones zones;
    bool has_wall, has_slope, has_floor_slope;
} Cells;

static int cell_of(int pixel, int size)
{
    return (pixel - (pixel < 0 ? size - 1 : 0)) / size;
}

static Cells cells_in(const Terrain *terrain, Span cols, Span rows)
{
    bool is_platformer = terrain->rules->controller == HERO_PLATFORMER;
    Cells cells = {0};
    for (int row = rows.first; row <= rows.last; row++)
        for (int col = cols.first; col <= cols.last; col++) {
            ThudTrait trait = thud_cell_trait(&terrain->room->map, (ThudS16)col, (ThudS16)row);
            ThudZones zones = THUD_TRAIT_ZONES(trait);
            ThudSides sides = THUD_TRAIT_SIDES(trait);
            cells.zones |= zones;
            if (zones & THUD_ZONE_FENCE) continue;
            if (THUD_TRAIT_SLOPE(trait)) {
                cells.has_slope = true;
                cells.has_floor_slope |= !(trait & THUD_SLOPE_CEILING);
                cells.shapes = THUD_SOLID;
                if (terrain->rules->controller == HERO_GRID) cells.stops = THUD_SOLID;
                continue;
            }
            cells.shapes |= sides;
            /* It climbs through a ladder, and drops through a one-way floor. */
            if (is_platformer && (zones & THUD_ZONE_LADDER)) continue;
            cells.has_wall |= sides == THUD_SOLID;
            if (is_platformer && sides != THUD_SOLID) sides &= SIDEWAYS | THUD_TOP;
            cells.stops |= sides;
        }
    return cells;
}

static Span cells_of(Span pixels, int size)
{
    return (Span){cell_of(pixels.first, size), cell_of(pixels.last, size)};
}

static Cells cells_under(const Terrain *terrain, Span across, Span down)
{
    const ThudLevel *level = &terrain->room->map.level;
    return cells_in(terrain, cells_of(across, level->cell_w), cells_of(down, level->cell_h));
}

static Span widened(Span span, int by)
{
    return (Span){span.first - by, span.last + by};
}

static Span one(int pixel)
{
    return (Span){pixel, pixel};
}

/* The mover's rule: only cells that an edge is about to enter can stop it. */
static bool is_stopped(const Terrain *terrain, ThudSides side, int ahead, Span along)
{
    const ThudLevel *level = &terrain->room->map.level;
    int size = side & SIDEWAYS ? level->cell_w : level->cell_h;
    if ((ahead + (side & (THUD_LEFT | THUD_TOP) ? 1 : 0)) & (size - 1)) return false;
    Cells cells = side & SIDEWAYS ? cells_under(terrain, one(ahead), along)
                                  : cells_under(terrain, along, one(ahead));
    return cells.stops & side;
}

static ThudSides ways_out(const Terrain *terrain, Span xs, Span feet)
{
    Span across = span_of(xs.first, terrain->w);
    Span down = span_of(feet.first - terrain->least_h, terrain->least_h);
    ThudSides ways = 0;
    if (!is_stopped(terrain, THUD_LEFT, xs.first - 1, down)) ways |= THUD_LEFT;
    if (!is_stopped(terrain, THUD_RIGHT, xs.last + terrain->w, down)) ways |= THUD_RIGHT;
    if (!is_stopped(terrain, THUD_BOTTOM, feet.last, across)) ways |= THUD_BOTTOM;
    if (!is_stopped(terrain, THUD_TOP, down.first - 1, across)) return ways | THUD_TOP;

    /* Standing, its head may be past what stops it crouched: a one-way cell, or any if embedded. */
    if (terrain->least_h != terrain->h &&
        !is_stopped(terrain, THUD_TOP, feet.first - terrain->h - 1, across) &&
        (terrain->may_be_embedded || !cells_under(terrain, across, one(down.first - 1)).has_wall))
        ways |= THUD_TOP;
    return ways;
}

/* By a slope the corners may go into the hill, but the middle never goes down into a floor. */
static ThudSides ways_by_slope(const Terrain *terrain, Span xs, Span feet)
{
    int cell_w = terrain->room->map.level.cell_w;
    Span cols = cells_of((Span){xs.first + (terrain->w - 1) / 2, xs.last + terrain->w / 2}, cell_w);
    if (terrain->rules->controller != HERO_PLATFORMER) return THUD_ALL_SIDES;
    for (int col = cols.first; col <= cols.last; col++)
        if (!is_stopped(terrain, THUD_BOTTOM, feet.last, one(col * cell_w))) return THUD_ALL_SIDES;
    return THUD_ALL_SIDES & ~THUD_BOTTOM;
}

static bool is_by_lift(const Terrain *terrain, Span xs, Span feet, int range)
{
    Span across = {xs.first, xs.last + terrain->w - 1},
         down = {feet.first - terrain->h, feet.last - 1};
    for (int i = 0; i < terrain->room->lift_count; i++) {
        Span lift_across, lift_down;
        lift_sweep(&terrain->room->lifts[i], &lift_across, &lift_down);
        if (span_gap(across, lift_across) <= range && span_gap(down, lift_down) <= range)
            return true;
    }
    return false;
}

int terrain_lift_step(const Terrain *terrain, Span xs, Span feet)
{
    const Flight *flight = terrain->flight;
    int range = most_of(flight->step_x, flight->step_y) + flight->lift_step + 1;
    return is_by_lift(terrain, xs, feet, range) ? flight->lift_step : 0;
}

/* Whether some damage is so far inside the box that no frame's step takes the box off it. */
static bool is_deadly(const Terrain *terrain, Span xs, Span feet)
{
    const ThudLevel *level = &terrain->room->map.level;
    int more = terrain_lift_step(terrain, xs, feet);
    int step_x = terrain->flight->step_x + more, step_y = terrain->flight->step_y + more;
    Span cols = {cell_of(xs.last + step_x, level->cell_w),
                 cell_of(xs.first + terrain->w - 1 - step_x, level->cell_w)};
    Span rows = {cell_of(feet.last - terrain->least_h + step_y, level->cell_h),
                 cell_of(feet.first - 1 - step_y, level->cell_h)};
    if (!(cells_in(terrain, cols, rows).zones & THUD_ZONE_DAMAGE)) return false;
    int range = most_of(step_x, step_y) + most_of(level->cell_w, level->cell_h);
    return !cells_under(terrain, widened(span_of(xs.first, terrain->w), range),
                        widened(span_of(feet.first - terrain->h, terrain->h), range))
                .has_slope;
}

static unsigned survey_grid(const Terrain *terrain, Span xs, Span feet, Cells inside)
{
    bool is_in_col = !(xs.first & (terrain->w - 1)), is_in_row = !(feet.first & (terrain->h - 1));
    unsigned plot = ways_out(terrain, xs, feet);
    if (!is_in_col) plot &= SIDEWAYS;
    if (!is_in_row) plot &= UPRIGHT;
    if (!is_in_col || !is_in_row) return plot;
    return plot | (inside.zones & THUD_ZONE_DAMAGE ? PLOT_DEADLY : PLOT_RESTFUL);
}

static unsigned footholds(const Terrain *terrain, Span xs, Span feet, bool is_hurt)
{
    const HeroSettings *settings = &terrain->rules->settings;
    Span across = span_of(xs.first, terrain->w),
         down = span_of(feet.first - terrain->h, terrain->h);
    Span reached = {xs.first, xs.last + terrain->w - 1};
    ThudZones ladders = settings->platformer.climb_speed ? THUD_ZONE_LADDER : 0;
    Cells inside = cells_under(terrain, across, down);
    if (inside.has_floor_slope || is_by_lift(terrain, xs, feet, 1)) return PLOT_FOOTHOLD;

    /* A wall is met before the frame's fall, so it may be one that the hero does not end by. */
    if (terrain->flight->walls_hold &&
        (cells_under(terrain, widened(reached, 1), down).shapes & SIDEWAYS))
        return PLOT_FOOTHOLD;
    if (is_hurt) return 0;
    if (inside.zones & (ladders | (settings->on.swim ? THUD_ZONE_WATER : 0))) return PLOT_FOOTHOLD;
    if (feet.last & (terrain->room->map.level.cell_h - 1)) return 0;
    Cells below = cells_under(terrain, across, one(feet.last));
    return (below.shapes & THUD_BOTTOM) || (below.zones & ladders) ? PLOT_FLOOR : 0;
}

unsigned terrain_survey(const Terrain *terrain, int col, int row)
{
    Span xs = axis_span(&terrain->across, col), feet = axis_span(&terrain->down, row);
    Span across = span_of(xs.first, terrain->w);
    Cells inside =
        cells_under(terrain, across, span_of(feet.first - terrain->least_h, terrain->least_h));
    if (terrain->rules->controller == HERO_GRID) return survey_grid(terrain, xs, feet, inside);

    unsigned plot = ways_out(terrain, xs, feet);
    bool is_hurt = inside.zones & THUD_ZONE_DAMAGE;
    if (cells_under(terrain, (Span){xs.first - 1, xs.last + terrain->w},
                    (Span){feet.first - terrain->h - 1, feet.last})
            .has_slope)
        plot |= PLOT_SLOPED | ways_by_slope(terrain, xs, feet);
    if (is_hurt && is_deadly(terrain, xs, feet)) return PLOT_DEADLY;
    bool is_platformer = terrain->rules->controller == HERO_PLATFORMER;
    if (is_platformer) plot |= footholds(terrain, xs, feet, is_hurt);
    if (!is_hurt && inside.shapes != THUD_SOLID && (!is_platformer || (plot & PLOT_FLOOR)))
        plot |= PLOT_RESTFUL;
    return plot;
}
