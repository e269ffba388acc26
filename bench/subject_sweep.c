/* The pairs workload without Thud: a plain sort and sweep in C, as a game would write for one
 * screen of boxes with byte coordinates. The order is kept from frame to frame. */
#include "subject.h"

#define ROOM (BOXES * 2)

static BenchBox members[BOXES];
static uint8_t order[BOXES];
static uint8_t count;
uint8_t sweep_list[ROOM][2]; /* not static, or a compiler would drop the stores */

void subject_init(void)
{
    uint8_t i;

    for (i = 0; i < BOXES; i++) order[i] = i;
}

static void sort(void)
{
    uint8_t i, place, id, x;

    for (i = 1; i < BOXES; i++) {
        id = order[i];
        x = members[id].x;
        for (place = i; place && members[order[place - 1]].x > x; place--)
            order[place] = order[place - 1];
        order[place] = id;
    }
}

static void sweep(void)
{
    const BenchBox *box, *other;
    uint8_t i, next, right, top, bottom;

    count = 0;
    for (i = 0; i < BOXES - 1; i++) {
        box = &members[order[i]];
        right = (uint8_t)(box->x + box->w);
        top = box->y;
        bottom = (uint8_t)(top + box->h);
        for (next = (uint8_t)(i + 1); next < BOXES; next++) {
            other = &members[order[next]];
            if (other->x >= right) break;
            if (other->y < bottom && (uint8_t)(other->y + other->h) > top && count < ROOM) {
                sweep_list[count][0] = order[i];
                sweep_list[count][1] = order[next];
                count++;
            }
        }
    }
}

uint16_t subject_count_pairs(const BenchBox *boxes)
{
    uint8_t i;

    for (i = 0; i < BOXES; i++) {
        members[i].x = boxes[i].x;
        members[i].y = boxes[i].y;
        members[i].w = boxes[i].w;
        members[i].h = boxes[i].h;
    }
    bench_on();
    sort();
    sweep();
    bench_off();
    return count;
}
