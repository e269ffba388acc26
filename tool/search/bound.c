#include "search/bound.h"

#include "search/layout.h"
#include "search/terrain.h"

enum { PLOTS_A_FRAME = 2, PLOTS_A_SLICE = 4096 };
enum { SURVEYED = 0x1000, REACHED = 0x2000, LAUNCHED = 0x4000, QUEUED = 0x8000 };
#define HOLDS (PLOT_FLOOR | PLOT_FOOTHOLD)
#define NO_PLOT UINT32_MAX

typedef struct Plot {
    uint16_t bits;
    uint16_t room;
    int32_t top;     /* the highest that the feet can still go from here, in this flood */
    uint32_t flood;  /* that `top` belongs to */
    int32_t highest; /* the same, in any flood */
    uint32_t next_queued, next_foothold;
} Plot;

typedef struct Area {
    Terrain terrain;
    uint32_t first_plot;
    bool is_entered;
} Area;

struct Bound {
    const Problem *problem;
    Flight flight;
    Area *areas;
    Corner *corners;
    Plot *plots;
    RestfulCall call;
    void *context;
    int square;
    struct Arrival {
        int x, feet;
        bool is_taken;
    } * arrivals; /* for each target that is a door */
    uint32_t first_queued, last_queued, footholds, work;

    /* The flood under way, which starts from a row of plots. */
    uint32_t flood;
    int room;
    Span cols;
    int row, top;
    Span from_x; /* these two are among the rooms */
    int from_y;
    int spreading_in; /* a room */
    bool met_ceiling, has_corners;
};

static uint32_t plot_at(const Bound *bound, int room, int col, int row)
{
    const Area *area = &bound->areas[room];
    return area->first_plot + (uint32_t)row * (uint32_t)area->terrain.across.count + (uint32_t)col;
}

static Plot *surveyed(Bound *bound, int room, int col, int row)
{
    Plot *plot = &bound->plots[plot_at(bound, room, col, row)];
    if (!(plot->bits & SURVEYED)) {
        plot->bits = (uint16_t)(terrain_survey(&bound->areas[room].terrain, col, row) | SURVEYED);
        plot->room = (uint16_t)room;
        bound->work += 4 * PLOTS_A_FRAME;
    }
    return plot;
}

static void arrive(Bound *bound, int room, int col, int row, int top)
{
    Area *area = &bound->areas[room];
    const Terrain *terrain = &area->terrain;
    if (col < 0 || row < 0 || col >= terrain->across.count || row >= terrain->down.count) return;
    Span xs = axis_span(&terrain->across, col), feet = axis_span(&terrain->down, row);
    if (feet.last < top) return;
    top = most_of(top, -ENDLESS / 2);
    uint32_t index = plot_at(bound, room, col, row);
    Plot *plot = &bound->plots[index];
    if (plot->flood == bound->flood && plot->top <= top) return;
    const Corner *corner = &bound->corners[room];
    int aside = span_gap((Span){xs.first + corner->x, xs.last + corner->x}, bound->from_x) -
                (bound->has_corners ? bound->flight.corner_pixels : 0);
    if (aside > flight_reach(&bound->flight, feet.last + corner->y - bound->from_y)) return;
    /* A hero that has just come in is not hurt until its next frame. */
    if ((surveyed(bound, room, col, row)->bits & PLOT_DEADLY) && room == bound->spreading_in)
        return;

    area->is_entered = true;
    plot->flood = bound->flood;
    plot->top = top;
    plot->highest = plot->bits & REACHED ? least_of(plot->highest, top) : top;
    if (!(plot->bits & REACHED)) {
        if (plot->bits & PLOT_RESTFUL)
            bound->call(bound->context, room, (xs.first + xs.last + terrain->w) / 2, feet.last);
        if (plot->bits & HOLDS) {
            plot->next_foothold = bound->footholds;
            bound->footholds = index;
        }
    }
    if (!(plot->bits & QUEUED)) {
        plot->next_queued = NO_PLOT;
        *(bound->first_queued == NO_PLOT ? &bound->first_queued
                                         : &bound->plots[bound->last_queued].next_queued) = index;
        bound->last_queued = index;
    }
    plot->bits |= REACHED | QUEUED;
}

static void arrive_in(Bound *bound, int room, Span xs, Span feet, int top)
{
    const Terrain *terrain = &bound->areas[room].terrain;
    Span cols = axis_plots(&terrain->across, xs), rows = axis_plots(&terrain->down, feet);
    for (int row = rows.first; row <= rows.last; row++)
        for (int col = cols.first; col <= cols.last; col++) arrive(bound, room, col, row, top);
}

static Span moved(Span span, int by)
{
    return (Span){span.first + by, span.last + by};
}

static Span common(Span a, Span b)
{
    return (Span){most_of(a.first, b.first), least_of(a.last, b.last)};
}

static bool is_within(Span span, Span other, int margin)
{
    return span.first >= other.first + margin && span.last <= other.last - margin;
}

/* A hero on a grid is put in the square that its middle is in. */
static void enter_squares(Bound *bound, int room, Span xs, Span feet)
{
    int side = bound->square;
    for (int y = (feet.first - side / 2 - 1) & -side; y <= feet.last - side / 2; y += side)
        for (int x = (xs.first + side / 2 - 1) & -side; x <= xs.last + side / 2; x += side)
            if (x >= 0 && y >= 0)
                arrive_in(bound, room, span_of(x, 1), span_of(y + side, 1), -ENDLESS);
}

/* Returns whether the plot is so far into a neighbour that no frame passes through it. */
static bool enter_neighbours(Bound *bound, int room, Span xs, Span feet, int top)
{
    const Terrain *terrain = &bound->areas[room].terrain;
    int slack = bound->square ? 1 : 0; /* its box may be odd, in an even square */
    bool is_deep = false;
    for (int i = 0; i < terrain->room->neighbour_count; i++) {
        const ThudNeighbour *neighbour = &terrain->room->neighbours[i];
        const ThudRect *area = &neighbour->area;
        Span across = span_of(area->x - terrain->w / 2, area->w + slack);
        Span standing = span_of(area->y + (terrain->h + 1) / 2, area->h + slack);
        Span crouched = span_of(area->y + (terrain->least_h + 1) / 2, area->h);
        Span some_xs = common(xs, across);
        Span some_feet = common(feet, (Span){crouched.first, standing.last});
        if (some_xs.first > some_xs.last || some_feet.first > some_feet.last) continue;
        int more = slack + terrain_lift_step(terrain, xs, feet);
        if (is_within(xs, across, bound->flight.step_x + more) &&
            is_within(feet, common(standing, crouched), bound->flight.step_y + more)) {
            is_deep = true;
            continue;
        }
        if (bound->square)
            enter_squares(bound, neighbour->room, moved(some_xs, -area->x),
                          moved(some_feet, -area->y));
        else
            arrive_in(bound, neighbour->room, moved(some_xs, -area->x), moved(some_feet, -area->y),
                      top - area->y);
    }
    return is_deep;
}

/* A box is carried round once it has wholly left. */
static void go_round(Bound *bound, int room, Span xs, Span feet, int top)
{
    const Terrain *terrain = &bound->areas[room].terrain;
    const ThudMap *map = &terrain->room->map;
    ThudSides edges = map->level.wrapping_edges;
    if ((edges & THUD_LEFT) && xs.last + terrain->w <= 0)
        arrive_in(bound, room, moved(xs, map->width), feet, top);
    if ((edges & THUD_RIGHT) && xs.first >= map->width)
        arrive_in(bound, room, moved(xs, -map->width), feet, top);
    if ((edges & THUD_TOP) && feet.last <= 0)
        arrive_in(bound, room, xs, moved(feet, map->height), top + map->height);
    if ((edges & THUD_BOTTOM) && feet.first - terrain->least_h >= map->height)
        arrive_in(bound, room, xs, moved(feet, -map->height), top - map->height);
}

/* Going down ends the rise, unless a coyote frame may be left or a slope has pushed it. */
static int top_after_fall(const Bound *bound, const Plot *plot, int feet)
{
    const Flight *flight = &bound->flight;
    int below_foothold = feet - plot->top - flight->rise;
    if (plot->bits & PLOT_SLOPED)
        return most_of(plot->top, feet - flight->rise - flight->coyote_drop);
    if (below_foothold > 0 && below_foothold <= flight->coyote_drop) return plot->top;
    return most_of(plot->top, feet - flight->late_rise);
}

static void find_plot(const Bound *bound, uint32_t index, int *col, int *row)
{
    const Area *area = &bound->areas[bound->plots[index].room];
    *col = (int)((index - area->first_plot) % (uint32_t)area->terrain.across.count);
    *row = (int)((index - area->first_plot) / (uint32_t)area->terrain.across.count);
}

static void spread(Bound *bound)
{
    Plot *plot = &bound->plots[bound->first_queued];
    int room = plot->room, top = plot->top, col, row;
    const Terrain *terrain = &bound->areas[room].terrain;
    find_plot(bound, bound->first_queued, &col, &row);
    bound->first_queued = plot->next_queued;
    plot->bits &= (uint16_t)~QUEUED;
    bound->work++;
    bound->spreading_in = room;

    Span xs = axis_span(&terrain->across, col), feet = axis_span(&terrain->down, row);
    if (enter_neighbours(bound, room, xs, feet, top)) return;
    go_round(bound, room, xs, feet, top);
    if (plot->bits & THUD_LEFT) arrive(bound, room, col - 1, row, top);
    if (plot->bits & THUD_RIGHT) arrive(bound, room, col + 1, row, top);
    if (plot->bits & THUD_TOP) arrive(bound, room, col, row - 1, top);
    if (plot->bits & THUD_BOTTOM)
        arrive(bound, room, col, row + 1, top_after_fall(bound, plot, feet.last + 1));
    if (top <= feet.first &&
        (!(plot->bits & THUD_TOP) || (plot->bits & PLOT_SLOPED) || terrain->least_h != terrain->h))
        bound->met_ceiling = true;
}

static void pour(Bound *bound)
{
    /* With no limit to the side, all floods differ only in `top`, and can share their work. */
    if (!bound->flight.glides || !bound->flood) bound->flood++;
    for (int col = bound->cols.first; col <= bound->cols.last; col++)
        arrive(bound, bound->room, col, bound->row, bound->top);
}

static void start_flood(Bound *bound, int room, Span cols, int row, int feet, int rise)
{
    const Corner *corner = &bound->corners[room];
    const int *starts = bound->areas[room].terrain.across.starts;
    bound->room = room;
    bound->spreading_in = -1;
    bound->cols = cols;
    bound->row = row;
    bound->top = feet - rise;
    bound->from_x = (Span){starts[cols.first] + corner->x, starts[cols.last + 1] - 1 + corner->x};
    bound->from_y = feet + corner->y;
    bound->met_ceiling = false;
    bound->has_corners = false;
    pour(bound);
}

/* From a place in the air, where the hero starts or comes out of a door. */
static void drop_in(Bound *bound, int room, int x, int feet)
{
    const Terrain *terrain = &bound->areas[room].terrain;
    start_flood(bound, room, axis_plots(&terrain->across, span_of(x, 1)),
                axis_plots(&terrain->down, span_of(feet, 1)).first, feet, bound->flight.late_rise);
}

/* How far along a row the footholds of one sort go on. */
static int last_foothold(Bound *bound, int room, int col, int row, ThudSides way)
{
    int step = way == THUD_LEFT ? -1 : 1, count = bound->areas[room].terrain.across.count;
    for (Plot *plot = surveyed(bound, room, col, row);; col += step) {
        plot->bits |= LAUNCHED;
        if (!(plot->bits & way) || col + step < 0 || col + step == count) return col;
        Plot *next = surveyed(bound, room, col + step, row);
        if ((next->bits & (HOLDS | LAUNCHED)) != (plot->bits & HOLDS)) return col;
        plot = next;
    }
}

static void launch(Bound *bound)
{
    const Plot *plot = &bound->plots[bound->footholds];
    int room = plot->room, col, row;
    find_plot(bound, bound->footholds, &col, &row);
    bound->footholds = plot->next_foothold;
    bound->work++;
    if (plot->bits & LAUNCHED) return;
    Span feet = axis_span(&bound->areas[room].terrain.down, row);
    Span cols = {last_foothold(bound, room, col, row, THUD_LEFT),
                 last_foothold(bound, room, col, row, THUD_RIGHT)};
    if (plot->bits & PLOT_FOOTHOLD) /* a slope or a lift raises even a hero that cannot jump */
        start_flood(bound, room, cols, row, feet.first, most_of(bound->flight.rise, 1));
    else
        start_flood(bound, room, cols, row, feet.last, bound->flight.rise);
}

static bool reaches(const Bound *bound, int room, Span across, Span down)
{
    const Terrain *terrain = &bound->areas[room].terrain;
    Span cols = axis_plots(&terrain->across, (Span){across.first - terrain->w + 1, across.last});
    Span feet = {down.first + 1, down.last + terrain->h}, rows = axis_plots(&terrain->down, feet);
    for (int row = rows.first; row <= rows.last; row++)
        for (int col = cols.first; col <= cols.last; col++) {
            const Plot *plot = &bound->plots[plot_at(bound, room, col, row)];
            if ((plot->bits & REACHED) && plot->highest <= feet.last) return true;
        }
    return false;
}

bool bound_touches(const Bound *bound, const Target *target)
{
    const ThudMap *map = &bound->problem->rooms[target->room].map;
    int laps_x = map->level.wrapping_edges & SIDEWAYS ? 1 : 0;
    int laps_y = map->level.wrapping_edges & UPRIGHT ? 1 : 0;
    for (int y = -laps_y; y <= laps_y; y++)
        for (int x = -laps_x; x <= laps_x; x++)
            if (reaches(bound, target->room,
                        span_of(target->area.x + x * map->width, target->area.w),
                        span_of(target->area.y + y * map->height, target->area.h)))
                return true;
    return false;
}

bool bound_enters(const Bound *bound, int room)
{
    return bound->areas[room].is_entered;
}

static bool take_a_door(Bound *bound)
{
    for (int i = 0; i < bound->problem->target_count; i++) {
        const Target *door = &bound->problem->targets[i];
        struct Arrival *arrival = &bound->arrivals[i];
        if (door->type != TARGET_DOOR || arrival->is_taken) continue;
        bound->work += PLOTS_A_FRAME;
        if (!bound_touches(bound, door)) continue;
        arrival->is_taken = true;
        drop_in(bound, door->to_room, arrival->x, arrival->feet);
        return true;
    }
    return false;
}

uint32_t bound_advance(Bound *bound)
{
    for (bound->work = 0; bound->work < PLOTS_A_SLICE;) {
        if (bound->first_queued != NO_PLOT) {
            spread(bound);
        } else if (bound->met_ceiling && !bound->has_corners && bound->flight.corner_pixels) {
            bound->has_corners = true;
            pour(bound);
        } else if (bound->footholds != NO_PLOT) {
            launch(bound);
        } else if (!take_a_door(bound)) {
            return 0;
        }
    }
    return bound->work / PLOTS_A_FRAME;
}

static struct Arrival arrival_of(const Hero *hero)
{
    if (hero->rules->controller != HERO_GRID)
        return (struct Arrival){hero->body.box.x, hero->body.box.y + hero->body.box.h, false};
    const ThudStepper *stepper = &hero->as.grid.controller;
    return (struct Arrival){stepper->x, stepper->y + hero->as.grid.squares.square, false};
}

/* The plots take it that a hero gets beyond an edge only by crossing it. */
static bool is_covered(const Walker *walker)
{
    const SearchRoom *room = &walker->problem->rooms[walker->now.room];
    const ThudBox *box = &walker->now.hero.body.box;
    ThudSides plain = room->neighbour_count ? 0 : room->map.level.open_edges;
    int x = box->x + box->w / 2, y = box->y + box->h / 2, margin = HERO_LOST_BEYOND / 2;
    return x >= (plain & THUD_LEFT ? -margin : 0) && y >= (plain & THUD_TOP ? -margin : 0) &&
           x <= room->map.width + (plain & THUD_RIGHT ? margin : 0) &&
           y <= room->map.height + (plain & THUD_BOTTOM ? margin : 0);
}

/* A grid goes round cleanly only if its squares fill the map, and it cannot be left. */
static bool wraps_cleanly(const ThudMap *map, int square)
{
    return !square || !map->level.wrapping_edges ||
           (!map->level.open_edges && map->width % square == 0 && map->height % square == 0);
}

Bound *bound_begin(Walker *walker, const Flight *flight, Arena *arena, RestfulCall call,
                   void *context)
{
    const Problem *problem = walker->problem;
    const Moment start = walker->now;
    Bound *bound = ARENA_NEW(arena, 1, Bound);
    if (!bound) return NULL;
    *bound = (Bound){.problem = problem, .flight = *flight, .call = call, .context = context};
    bound->first_queued = bound->footholds = NO_PLOT;
    if (problem->rules.controller == HERO_GRID) bound->square = start.hero.as.grid.squares.square;
    bound->areas = ARENA_NEW(arena, problem->room_count, Area);
    bound->corners = ARENA_NEW(arena, problem->room_count, Corner);
    bound->arrivals = ARENA_NEW(arena, problem->target_count, struct Arrival);
    if (arena->is_full) return NULL;

    uint64_t plots = 0;
    for (int i = 0; i < problem->room_count; i++) {
        Terrain *terrain = &bound->areas[i].terrain;
        if (!wraps_cleanly(&problem->rooms[i].map, bound->square)) return NULL;
        if (!terrain_init(terrain, problem, i, &bound->flight, bound->square, arena)) return NULL;
        bound->areas[i].first_plot = (uint32_t)plots;
        plots += (uint64_t)terrain->across.count * (uint64_t)terrain->down.count;
    }
    bound->plots = plots < NO_PLOT ? ARENA_NEW(arena, plots, Plot) : NULL;
    if (!bound->plots) return NULL;
    if (!layout_rooms(problem, bound->corners)) bound->flight.glides = true;

    bool is_sound = is_covered(walker);
    for (int i = 0; i < problem->target_count; i++) {
        if (problem->targets[i].type != TARGET_DOOR) continue;
        walker_take_door(walker, &problem->targets[i]);
        bound->arrivals[i] = arrival_of(&walker->now.hero);
        is_sound &= is_covered(walker);
    }
    walker->now = start;
    if (!is_sound) return NULL;
    struct Arrival first = arrival_of(&start.hero);
    drop_in(bound, problem->start_room, first.x, first.feet);
    return bound;
}
