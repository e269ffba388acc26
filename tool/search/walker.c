#include "search/walker.h"

/* A route stays in a room with lifts for at most 72 minutes. */
enum { PAGE_FRAMES = 512, MOST_PAGES = 512 };

/* Where a room's lifts are on each frame, worked out as far as it has been needed. A page also has
 * the first frame of the next. */
typedef struct Timetable {
    Lift *lifts;
    Span *sweeps; /* across and down, for each */
    LiftPlace **pages;
    uint32_t page_count;
} Timetable;

void lift_sweep(const LiftPlan *plan, Span *across, Span *down)
{
    *across = span_of(plan->path->x, plan->w);
    *down = span_of(plan->path->y, plan->h);
    for (const ThudWaypoint *point = plan->path; point < plan->path + plan->count; point++) {
        *across = (Span){least_of(across->first, point->x),
                         most_of(across->last, point->x + plan->w - 1)};
        *down =
            (Span){least_of(down->first, point->y), most_of(down->last, point->y + plan->h - 1)};
    }
}

static bool add_page(Timetable *timetable, int count, Arena *arena)
{
    if (timetable->page_count == MOST_PAGES) return false;
    LiftPlace *page = ARENA_NEW(arena, (PAGE_FRAMES + 1) * count, LiftPlace);
    if (!page) return false;
    timetable->pages[timetable->page_count++] = page;
    for (int frame = 0; frame <= PAGE_FRAMES; frame++)
        for (int i = 0; i < count; i++) {
            ThudFollower *follower = &timetable->lifts[i].follower;
            if (frame) thud_follower_step(follower);
            *page++ = (LiftPlace){follower->x, follower->y,
                                  (uint32_t)(follower->passed << 8 | follower->next) << 16 |
                                      (ThudU16)(follower->left + follower->waiting)};
        }
    return true;
}

static bool start_timetable(Timetable *timetable, const SearchRoom *room, Arena *arena)
{
    ThudSolids unused;
    timetable->lifts = ARENA_NEW(arena, room->lift_count, Lift);
    timetable->pages = ARENA_NEW(arena, MOST_PAGES, LiftPlace *);
    timetable->sweeps = ARENA_NEW(arena, 2 * room->lift_count, Span);
    if (arena->is_full) return false;
    thud_solids_init(&unused, &room->map);
    for (int i = 0; i < room->lift_count; i++) {
        Span *sweep = &timetable->sweeps[(size_t)i * 2];
        lift_init(&timetable->lifts[i], &room->lifts[i], &unused);
        lift_sweep(&room->lifts[i], sweep, sweep + 1);
    }
    return add_page(timetable, room->lift_count, arena);
}

bool walker_init(Walker *walker, const Problem *problem, const Flight *flight, Arena *arena)
{
    walker->problem = problem;
    walker->arena = arena;
    walker->rules = problem->rules;
    walker->rules.rider = NULL;
    walker->lift_range = 2 * (most_of(flight->step_x, flight->step_y) + flight->lift_step +
                              most_of(problem->rules.box_w, problem->rules.box_h));
    walker->timetables = ARENA_NEW(arena, problem->room_count, Timetable);
    if (!walker->timetables) return false;
    for (int i = 0; i < problem->room_count; i++) {
        if (!problem->rooms[i].lift_count || problem->rules.controller != HERO_PLATFORMER) continue;
        if (!start_timetable(&walker->timetables[i], &problem->rooms[i], arena)) return false;
        walker->rules.rider = &walker->rider;
    }
    walker->now.room = problem->start_room;
    walker_place(walker, problem->start_room, problem->rules.start_x, problem->rules.start_y);
    return true;
}

const LiftPlace *walker_lifts(const Walker *walker)
{
    const Moment *now = &walker->now;
    const Timetable *timetable = &walker->timetables[now->room];
    if (!timetable->lifts) return NULL;
    return timetable->pages[now->clock / PAGE_FRAMES] +
           (size_t)(now->clock % PAGE_FRAMES) *
               (size_t)walker->problem->rooms[now->room].lift_count;
}

void walker_lift_sweep(const Walker *walker, int lift, Span *across, Span *down)
{
    const Span *sweep = &walker->timetables[walker->now.room].sweeps[(size_t)lift * 2];
    *across = sweep[0];
    *down = sweep[1];
}

static void join_solids(Walker *walker)
{
    thud_solids_init(&walker->solids, walker->rules.map);
    thud_actor_add(&walker->rider, &walker->solids, &walker->now.hero.body, THUD_ROLE_RIDER);
}

void walker_place(Walker *walker, int room, int x, int y)
{
    Moment *now = &walker->now;
    if (room != now->room) now->clock = 0;
    now->room = room;
    walker->rules.map = &walker->problem->rooms[room].map;
    if (walker->rules.rider) join_solids(walker);
    hero_place(&now->hero, &walker->rules, (ThudS16)x, (ThudS16)y);
    now->hero.placed = 0;
}

void walker_take_door(Walker *walker, const Target *door)
{
    walker_place(walker, door->to_room, door->to_x - walker->rules.box_w / 2,
                 door->to_y - walker->rules.box_h);
}

/* Only those near the hero join the solids, in their own order. */
static bool move_lifts(Walker *walker, const SearchRoom *room)
{
    Timetable *timetable = &walker->timetables[walker->now.room];
    const LiftPlace *places = walker_lifts(walker);
    join_solids(walker);
    if (!places) return true;
    bool is_any_near = false;
    for (int i = 0; i < room->lift_count; i++) {
        Lift *lift = &timetable->lifts[i];
        const LiftPlan *plan = &room->lifts[i];
        lift->actor.solids = NULL;
        if (box_gap(&walker->now.hero.body.box, span_of(places[i].x, plan->w),
                    span_of(places[i].y, plan->h)) > walker->lift_range)
            continue;
        thud_body_place(&lift->body, places[i].x, places[i].y);
        thud_actor_add(&lift->actor, &walker->solids, &lift->body, plan->role);
        is_any_near = true;
    }
    places += room->lift_count;
    for (int i = 0; is_any_near && i < room->lift_count; i++)
        if (timetable->lifts[i].actor.solids)
            lift_move_to(&timetable->lifts[i], places[i].x, places[i].y);
    return ++walker->now.clock / PAGE_FRAMES < timetable->page_count ||
           add_page(timetable, room->lift_count, walker->arena);
}

/* As thud_rooms_enter() carries a hero over. One on a grid must be added again, in the square that
 * its middle is in. */
static bool cross(Walker *walker, const ThudNeighbour *neighbour)
{
    Hero *hero = &walker->now.hero;
    const ThudBody was = hero->body;
    const ThudMap *map = &walker->problem->rooms[neighbour->room].map;
    int x = was.box.x - neighbour->area.x, y = was.box.y - neighbour->area.y;
    if (walker->rules.controller == HERO_GRID) {
        int side = hero->as.grid.squares.square;
        walker_place(walker, neighbour->room, x, y);
        return hero->as.grid.controller.x == ((x + was.box.w / 2) & -side) &&
               hero->as.grid.controller.y == ((y + was.box.h / 2) & -side);
    }
    walker->now.room = neighbour->room;
    walker->now.clock = 0;
    if (walker->rules.controller == HERO_PLATFORMER)
        hero->as.platformer.controller.puppet.map = map;
    else
        hero->as.topdown.controller.puppet.map = map;
    thud_body_place(&hero->body, (ThudS16)x, (ThudS16)y);
    thud_body_set_fractions(&hero->body, was.fx, was.fy);
    hero->body.zones = was.zones;
    return true;
}

static bool follow_edges(Walker *walker, const SearchRoom *room)
{
    const ThudBox *box = &walker->now.hero.body.box;
    int x = box->x + box->w / 2, y = box->y + box->h / 2;
    if (x >= 0 && y >= 0 && x < room->map.width && y < room->map.height) return true;
    for (int i = 0; i < room->neighbour_count; i++) {
        const ThudRect *area = &room->neighbours[i].area;
        if (x >= area->x && y >= area->y && x < area->x + area->w && y < area->y + area->h)
            return cross(walker, &room->neighbours[i]);
    }
    return true;
}

bool walker_step(Walker *walker, ThudButtons buttons)
{
    Hero *hero = &walker->now.hero;
    const SearchRoom *room = &walker->problem->rooms[walker->now.room];
    walker->rules.map = &room->map;
    if (walker->rules.rider && !move_lifts(walker, room)) return false;
    hero_step(hero, buttons);
    if (hero->placed || walker->rider.crushed || (hero->body.zones & THUD_ZONE_DAMAGE))
        return false;
    return !room->neighbour_count || follow_edges(walker, room);
}
