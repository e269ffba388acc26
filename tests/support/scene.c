#include "support/scene.h"

#include <stdlib.h>
#include <string.h>

Scene *scene_new(int ids, int room)
{
    Scene *scene = calloc(1, sizeof *scene);

    if (!scene) abort();
    scene->ids = ids;
    scene->slots = malloc((size_t)ids * sizeof *scene->slots);
    scene->list = room ? malloc((size_t)room * sizeof *scene->list) : NULL;
    memset(&scene->pairs, 0xA5, sizeof scene->pairs);
    memset(scene->table, THUD_ALL_GROUPS, sizeof scene->table);
    thud_pairs_init(&scene->pairs, scene->slots, (ThudU16)ids, scene->list, (ThudU16)room);
    return scene;
}

void scene_free(Scene *scene)
{
    free(scene->slots);
    free(scene->list);
    free(scene);
}

void scene_add(Scene *scene, int id, ThudBox box, int group)
{
    Member *member = &scene->members[id];

    *member = (Member){.present = true, .group = group, .life = member->life + 1, .box = box};
    thud_pairs_add(&scene->pairs, (ThudU8)id, &member->box, (ThudU8)group);
}

void scene_add_area(Scene *scene, int id, ThudRect rect, int group)
{
    Member *member = &scene->members[id];

    *member = (Member){
        .present = true, .is_area = true, .group = group, .life = member->life + 1, .rect = rect};
    thud_pairs_add_area(&scene->pairs, (ThudU8)id, &member->rect, (ThudU8)group);
}

void scene_remove(Scene *scene, int id)
{
    scene->members[id].present = false;
    scene->members[id].life++;
    thud_pairs_remove(&scene->pairs, (ThudU8)id);
}

static ThudBox random_box(const Scene *scene)
{
    const int x = scene->x + random_between(-scene->width, scene->width);

    return random_box_near(x, scene->y + random_between(-scene->height, scene->height), 4);
}

static void add_random(Scene *scene, int id)
{
    const ThudBox box = random_box(scene);
    const int group = random_between(0, THUD_GROUP_COUNT - 1);

    if (scene->has_areas && random_between(0, 7) == 0)
        scene_add_area(scene, id, random_rect_near(box.x, box.y, 4), group);
    else
        scene_add(scene, id, box, group);
}

static void choose_setting(Scene *scene)
{
    static const int spreads[] = {0, 30, 100, 600, 40000};
    const bool grouped = random_between(0, 1);

    scene->x = random_place();
    scene->y = random_place();
    scene->width = spreads[random_between(0, 4)];
    scene->height = spreads[random_between(0, 4)];
    for (int group = 0; group < THUD_GROUP_COUNT; group++) {
        const int bits = random_between(0, 255);

        scene->table[group] =
            (ThudGroups)(grouped ? bits & random_between(0, 255) : THUD_ALL_GROUPS);
    }
    thud_pairs_set_table(&scene->pairs, grouped ? scene->table : NULL);
}

Scene *scene_random(int ids, int room, bool has_areas)
{
    Scene *scene = scene_new(ids, room);

    scene->has_areas = has_areas;
    choose_setting(scene);
    for (int id = 0; id < ids; id++) add_random(scene, id);
    return scene;
}

void scene_churn(Scene *scene)
{
    const int id = random_between(0, scene->ids - 1);

    if (random_between(0, 2) == 0)
        scene_remove(scene, id);
    else
        add_random(scene, id);
}

void scene_step(Scene *scene)
{
    const bool all_new = random_between(0, 39) == 0;

    if (all_new) choose_setting(scene);
    for (int id = 0; id < scene->ids; id++) {
        Member *member = &scene->members[id];

        if (!member->present) continue;
        if (all_new || random_between(0, 99) == 0) member->box = random_box(scene);
        member->box.x = fit_in_world(member->box.x + random_between(-3, 3), member->box.w);
        member->box.y = fit_in_world(member->box.y + random_between(-3, 3), member->box.h);
        if (random_between(0, 99) == 0) {
            member->group = random_between(0, THUD_GROUP_COUNT - 1);
            thud_pairs_set_group(&scene->pairs, (ThudU8)id, (ThudU8)member->group);
        }
    }
    while (random_between(0, 1)) scene_churn(scene);
}

bool scene_groups_meet(const Scene *scene, int a, int b)
{
    const int a_group = scene->members[a].group, b_group = scene->members[b].group;

    return (scene->table[a_group] >> b_group & 1) || (scene->table[b_group] >> a_group & 1);
}

bool scene_should_pair(const Scene *scene, int a, int b)
{
    const Member *m = &scene->members[a], *n = &scene->members[b];

    if (a == b || !m->present || !n->present || !scene_groups_meet(scene, a, b)) return false;
    if (m->is_area) return !n->is_area && SHARE_A_PIXEL(m->rect, n->box);
    return n->is_area ? SHARE_A_PIXEL(m->box, n->rect) : SHARE_A_PIXEL(m->box, n->box);
}

int scene_listed(const Scene *scene, PairSet listed)
{
    int count = 0;

    memset(listed, 0, (size_t)scene->ids * sizeof listed[0]);
    for (int i = 0; i < scene->pairs.count; i++) {
        const ThudPair pair = scene->pairs.list[i];

        if (pair.a == pair.b) continue;
        assert_true(pair.a < pair.b && !listed[pair.a][pair.b]);
        listed[pair.a][pair.b] = listed[pair.b][pair.a] = true;
        count++;
    }
    return count;
}
