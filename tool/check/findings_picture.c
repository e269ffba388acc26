/* The picture of `thud check --png`. */
#include "check/findings.h"
#include "picture/preview.h"

enum { REACHABLE, TRAPPED, START, ROUTE, LIFT, IMPOSSIBLE, NOT_FOUND }; /* the keys */
enum { ROOM_GAP = 16, LONGEST_STEP = 128 };

static const LegendKey keys[] = {
    {"reachable", 0x5040E070U, true}, {"trap", 0xA0FF8A1EU, true},
    {"start", 0xFF9BFF4FU, false},    {"route", 0xFF5FFFE0U, false},
    {"lift", 0xFFC89BFFU, false},     {"impossible", 0xFFFF3860U, false},
    {"not-found", 0xFFFFE14FU, false}};

/* Each group of neighbours keeps its shape, and goes under the one before. */
static void lay_out(Panel *panels, const World *world)
{
    size_t *order = allocate(world->rooms.count, sizeof *order), placed = 0;
    int bottom = 0;
    for (size_t first = 0; first < world->rooms.count; first++) {
        if (panels[first].level) continue;
        size_t group = placed;
        int left = 0, top = 0;
        panels[first].level = world->rooms.items[first].level;
        order[placed++] = first;
        for (size_t at = group; at < placed; at++) {
            const Room *room = &world->rooms.items[order[at]];
            for (size_t i = 0; i < room->neighbours.count; i++) {
                const Neighbour *neighbour = &room->neighbours.items[i];
                Panel *panel = &panels[neighbour->room];
                if (panel->level) continue;
                panel->level = world->rooms.items[neighbour->room].level;
                panel->x = panels[order[at]].x + neighbour->x;
                panel->y = panels[order[at]].y + neighbour->y;
                left = least_of(left, panel->x);
                top = least_of(top, panel->y);
                order[placed++] = (size_t)neighbour->room;
            }
        }
        top -= bottom;
        for (size_t at = group; at < placed; at++) {
            Panel *panel = &panels[order[at]];
            panel->x -= left;
            panel->y -= top;
            bottom = most_of(bottom, panel->y + level_height(panel->level) + ROOM_GAP);
        }
    }
}

static Span tints_under(int first, int size, int cell, int cells)
{
    return (Span){most_of(first, 0) * TINTS_A_CELL / cell,
                  first + size <= 0 ? -1
                                    : least_of((first + size - 1) * TINTS_A_CELL / cell,
                                               cells * TINTS_A_CELL - 1)};
}

static void tint_box(const Panel *panel, const ThudBox *box, int key)
{
    const Level *level = panel->level;
    Span cols = tints_under(box->x, box->w, level->cell_w, level->grid.cols);
    Span rows = tints_under(box->y, box->h, level->cell_h, level->grid.rows);
    for (int row = rows.first; row <= rows.last; row++)
        for (int col = cols.first; col <= cols.last; col++) {
            uint8_t *tint =
                &panel->tints[(size_t)row * (size_t)level->grid.cols * TINTS_A_CELL + (size_t)col];
            *tint = (uint8_t)most_of(*tint, key + 1);
        }
}

static void add_line(Panel *panel, int key, const ThudBox *from, const ThudBox *to)
{
    *PUSH(panel->marks) = (Mark){key,
                                 true,
                                 {from->x + from->w / 2, from->y + from->h / 2,
                                  to->x + to->w / 2 - from->x - from->w / 2,
                                  to->y + to->h / 2 - from->y - from->h / 2}};
}

static void add_frame(Panel *panel, int key, const ThudBox *box)
{
    *PUSH(panel->marks) = (Mark){key, false, {box->x, box->y, box->w, box->h}};
}

static void mark_lifts(Panel *panel, const SearchRoom *room)
{
    for (const LiftPlan *plan = room->lifts; plan < room->lifts + room->lift_count; plan++)
        for (int i = 0; i < plan->count; i++) {
            const ThudWaypoint *next = &plan->path[(i + 1) % plan->count];
            ThudBox box = {plan->path[i].x, plan->path[i].y, plan->w, plan->h};
            add_frame(panel, LIFT, &box);
            if (i + 1 < plan->count || plan->mode == THUD_PATH_LOOP)
                add_line(panel, LIFT, &box, &(ThudBox){next->x, next->y, plan->w, plan->h});
        }
}

static void mark_route(Panel *panels, const Findings *findings)
{
    State start = search_state(findings->search, 0);
    add_frame(&panels[start.room], START, &start.box);
    for (size_t i = 1; i < findings->route.count; i++) {
        const RouteStep *step = &findings->route.items[i], *before = step - 1;
        if (!step->is_door && step->room == before->room &&
            size_of(step->box.x - before->box.x) + size_of(step->box.y - before->box.y) <
                LONGEST_STEP)
            add_line(&panels[step->room], ROUTE, &before->box, &step->box);
        if (step->is_door || i + 1 == findings->route.count)
            add_frame(&panels[step->room], ROUTE, &step->box);
    }
}

static void mark_misses(Panel *panels, const Problem *problem)
{
    enum { RINGS = 3 };
    for (int i = 0; i < problem->target_count; i++) {
        const Target *target = &problem->targets[i];
        const ThudRect *area = &target->area;
        if (target->type == TARGET_DOOR || target->verdict == VERDICT_REACHED) continue;
        for (int ring = 1; ring <= RINGS; ring++)
            *PUSH(panels[target->room].marks) =
                (Mark){target->verdict == VERDICT_IMPOSSIBLE ? IMPOSSIBLE : NOT_FOUND,
                       false,
                       {area->x - ring, area->y - ring, area->w + 2 * ring, area->h + 2 * ring}};
    }
}

Buffer findings_picture(const Findings *findings, Run *run)
{
    const World *world = findings->survey->world;
    const Problem *problem = &findings->survey->problem;
    Panel *panels = allocate(world->rooms.count, sizeof *panels);
    lay_out(panels, world);
    for (size_t i = 0; i < world->rooms.count; i++) {
        const Grid *grid = &panels[i].level->grid;
        panels[i].tints =
            allocate((size_t)grid->cols * (size_t)grid->rows, (size_t)TINTS_A_CELL * TINTS_A_CELL);
        if (world->rooms.count > 1) panels[i].name = world->rooms.items[i].name;
        mark_lifts(&panels[i], &problem->rooms[i]);
    }
    for (StateId id = 0; id < search_state_count(findings->search); id++) {
        State state = search_state(findings->search, id);
        tint_box(&panels[state.room], &state.box,
                 search_is_trap(findings->search, id) ? TRAPPED : REACHABLE);
    }
    mark_route(panels, findings);
    mark_misses(panels, problem);
    return preview_draw_panels(run,
                               &(Picture){panels, world->rooms.count, keys, COUNT_OF(keys), NULL});
}
