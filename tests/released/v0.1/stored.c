/* usage: stored cave.bin
 * The levels that release 0.1.0 wrote each hold every cell, trait, edge and object. */
#include <stdio.h>
#include <string.h>

#include "stored/banked.h"
#include "stored/blocks.h"
#include "stored/cave.h"
#include "thud/thud.h"

static const char *const rows[] = {
    "#..............................#",  "#.....$$.......====T....ff.....#",
    "#..................H...........#",  "#........./##\\.....H...........#",
    "#......../####\\....H..ac#db..%%#", "####eee#########################"};
static const char spelling[] = ".#=TH/\\abcd$%ef";
static const ThudKind kinds[] = {0, 1, 2, 5, 4, 9, 10, 11, 12, 13, 14, 22, 26, 30, 31};
static const ThudTrait traits[] = {0,    15,   8,    0x208, 0x200, 0x40,   0x50,  0x80,
                                   0x90, 0xC0, 0xD0, 0x800, 15,    0x400F, 0x8400};

static int is_whole(const char *name, const ThudLevel *level, const ThudSpawn *spawns, int count)
{
    const ThudSpawn expected[] = {{8, 26, 12, 14, {0, 0}, CAVE_TYPE_HERO, 0},
                                  {80, 8, 0, 0, {3, -3}, CAVE_TYPE_BAT, THUD_FLIP_X}};
    ThudMap map;
    thud_map_open(&map, level);
    int whole = map.width == 256 && map.height == 48 && level->open_edges == THUD_TOP &&
                count == 2 && !memcmp(spawns, expected, sizeof expected);
    for (ThudS16 row = 0; row < 6; row++) {
        for (ThudS16 col = 0; col < 32; col++) {
            long sort = strchr(spelling, rows[row][col]) - spelling;
            whole &= thud_cell_kind(&map, col, row) == kinds[sort] &&
                     thud_cell_trait(&map, col, row) == traits[sort];
        }
    }
    if (!whole) printf("%s is not whole\n", name);
    return whole;
}

int main(int argc, char **argv)
{
    static ThudU16 bytes[512];
    ThudBinary binary;
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 2;
    size_t size = fread(bytes, 1, sizeof bytes, file);
    if (fclose(file) || thud_binary_open(&binary, bytes, (unsigned)size) != THUD_BINARY_OK)
        return 1;
    return !(is_whole("cave.c", &cave, cave_spawns, CAVE_SPAWN_COUNT) &&
             is_whole("banked.c", &banked, banked_spawns, BANKED_SPAWN_COUNT) &&
             is_whole("blocks.c", &blocks, blocks_spawns, BLOCKS_SPAWN_COUNT) &&
             is_whole(argv[1], &binary.level, binary.spawns, binary.spawn_count));
}
