#include "support/crowd.h"

#include <stdlib.h>
#include <string.h>

Crowd *crowd_new(int ids, int room)
{
    Crowd *crowd = calloc(1, sizeof *crowd);

    if (!crowd) abort();
    crowd->ids = ids;
    crowd->slots = malloc((size_t)ids * sizeof *crowd->slots);
    crowd->list = room ? malloc((size_t)room * sizeof *crowd->list) : NULL;
    memset(&crowd->pairs, 0xA5, sizeof crowd->pairs);
    memset(crowd->table, THUD_ALL_GROUPS, sizeof crowd->table);
    thud_pairs_init(&crowd->pairs, crowd->slots, (ThudU16)ids, crowd->list, (ThudU16)room);
    return crowd;
}

void crowd_free(Crowd *crowd)
{
    free(crowd->slots);
    free(crowd->list);
    free(crowd);
}

void crowd_add(Crowd *crowd, int id, ThudBox box, int group)
{
    Member *member = &crowd->members[id];

    *member = (Member){.present = true, .group = group, .life = member->life + 1, .box = box};
    thud_pairs_add(&crowd->pairs, (ThudU8)id, &member->box, THUD_GROUP(group));
}

void crowd_add_area(Crowd *crowd, int id, ThudRect rect, int group)
{
    Member *member = &crowd->members[id];

    *member = (Member){
        .present = true, .is_area = true, .group = group, .life = member->life + 1, .rect = rect};
    thud_pairs_add_area(&crowd->pairs, (ThudU8)id, &member->rect, THUD_GROUP(group));
}

void crowd_remove(Crowd *crowd, int id)
{
    crowd->members[id].present = false;
    crowd->members[id].life++;
    thud_pairs_remove(&crowd->pairs, (ThudU8)id);
}

static ThudBox random_box(const Crowd *crowd)
{
    const int x = crowd->x + random_between(-crowd->width, crowd->width);

    return random_box_near(x, crowd->y + random_between(-crowd->height, crowd->height), 4);
}

static void add_random(Crowd *crowd, int id)
{
    const ThudBox box = random_box(crowd);
    const int group = random_between(0, THUD_GROUP_COUNT - 1);

    if (crowd->has_areas && random_between(0, 7) == 0)
        crowd_add_area(crowd, id, random_rect_near(box.x, box.y, 4), group);
    else
        crowd_add(crowd, id, box, group);
}

static void choose_setting(Crowd *crowd)
{
    static const int spreads[] = {0, 30, 100, 600, 40000};
    const bool grouped = random_between(0, 1);

    crowd->x = random_place();
    crowd->y = random_place();
    crowd->width = spreads[random_between(0, 4)];
    crowd->height = spreads[random_between(0, 4)];
    for (int group = 0; group < THUD_GROUP_COUNT; group++) {
        const int bits = random_between(0, 255);

        crowd->table[group] =
            (ThudGroups)(grouped ? bits & random_between(0, 255) : THUD_ALL_GROUPS);
    }
    thud_pairs_set_table(&crowd->pairs, grouped ? crowd->table : NULL);
}

Crowd *crowd_random(int ids, int room, bool has_areas)
{
    Crowd *crowd = crowd_new(ids, room);

    crowd->has_areas = has_areas;
    choose_setting(crowd);
    for (int id = 0; id < ids; id++) add_random(crowd, id);
    return crowd;
}

void crowd_churn(Crowd *crowd)
{
    const int id = random_between(0, crowd->ids - 1);

    if (random_between(0, 2) == 0)
        crowd_remove(crowd, id);
    else
        add_random(crowd, id);
}

void crowd_step(Crowd *crowd)
{
    const bool all_new = random_between(0, 39) == 0;

    if (all_new) choose_setting(crowd);
    for (int id = 0; id < crowd->ids; id++) {
        Member *member = &crowd->members[id];

        if (!member->present) continue;
        if (all_new || random_between(0, 99) == 0) member->box = random_box(crowd);
        member->box.x = fit_in_world(member->box.x + random_between(-3, 3), member->box.w);
        member->box.y = fit_in_world(member->box.y + random_between(-3, 3), member->box.h);
        if (random_between(0, 99) == 0) {
            member->group = random_between(0, THUD_GROUP_COUNT - 1);
            thud_pairs_set_group(&crowd->pairs, (ThudU8)id, THUD_GROUP(member->group));
        }
    }
    while (random_between(0, 1)) crowd_churn(crowd);
}

bool crowd_groups_meet(const Crowd *crowd, int a, int b)
{
    const int a_group = crowd->members[a].group, b_group = crowd->members[b].group;

    return (crowd->table[a_group] >> b_group & 1) || (crowd->table[b_group] >> a_group & 1);
}

bool crowd_should_pair(const Crowd *crowd, int a, int b)
{
    const Member *m = &crowd->members[a], *n = &crowd->members[b];

    if (a == b || !m->present || !n->present || !crowd_groups_meet(crowd, a, b)) return false;
    if (m->is_area) return !n->is_area && SHARE_A_PIXEL(m->rect, n->box);
    return n->is_area ? SHARE_A_PIXEL(m->box, n->rect) : SHARE_A_PIXEL(m->box, n->box);
}

int crowd_listed(const Crowd *crowd, PairSet listed)
{
    int count = 0;

    memset(listed, 0, (size_t)crowd->ids * sizeof listed[0]);
    for (int i = 0; i < crowd->pairs.count; i++) {
        const ThudPair pair = crowd->pairs.list[i];

        if (pair.a == pair.b) continue;
        assert_true(pair.a < pair.b && !listed[pair.a][pair.b]);
        listed[pair.a][pair.b] = listed[pair.b][pair.a] = true;
        count++;
    }
    return count;
}
