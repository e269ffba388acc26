#include "stage.h"

#include <stdlib.h>
#include <string.h>

static const char tiles[] = ".#%~=Hf^/\\lLuU";
static const u16 properties[] = {T_EMPTY,    T_SOLID,    TAGGED_SOLID, TAGGED_AIR, T_PLATE,
                                 T_LADDER,   T_FIRES,    T_SPIKE,      T_SLOPEU1,  T_SLOPED1,
                                 T_SLOPELU2, T_SLOPELD2, T_SLOPEUU2,   T_SLOPEUD2};
static u16 *m16;

const Routine routines[3] = {objCollidMap, objCollidMapWithSlopes, objCollidMap1D};

void stage(const char *rows)
{
    size_t cols = strcspn(rows, "\n");
    size_t cells = strlen(rows) / (cols + 1) * cols;
    free(m16);
    m16 = calloc(3 + cells, sizeof *m16);
    assert_non_null(m16);
    m16[0] = (u16)(cols * 8);
    m16[1] = (u16)(cells / cols * 8);
    m16[2] = (u16)(cells * 2);
    for (size_t i = 0; i < cells; i++)
        m16[3 + i] = (u16)(strchr(tiles, rows[i + i / cols]) - tiles);
    x_pos = y_pos = 0;
    objInitEngine();
    thud_obj_use_map(m16, properties);
}

u16 *stage_cell(int col, int row)
{
    return &m16[3 + row * (m16[0] / 8) + col];
}

u16 actor(int x, int y, int width, int height)
{
    u16 handle = objNew(0, (u16)x, (u16)y);
    assert_int_not_equal(handle, 0);
    objWorkspace.width = (u16)width;
    objWorkspace.height = (u16)height;
    return handle;
}

int actor_x(void)
{
    return (s16)position_x(&objWorkspace);
}

int actor_y(void)
{
    return (s16)position_y(&objWorkspace);
}

void step(Routine routine, u16 handle)
{
    routine(handle);
    objUpdateXY(handle);
}

int actor_embedded(void)
{
    for (int y = actor_y(); y < actor_y() + objWorkspace.height; y++)
        for (int x = actor_x(); x < actor_x() + objWorkspace.width; x++)
            if (x >= 0 && x < m16[0] && y >= 0 && y < m16[1] &&
                properties[*stage_cell(x / 8, y / 8) & 0x3FF] > 0xFF)
                return 1;
    return 0;
}
