/* What `thud convert` and `thud hitbox` write, compiled or loaded on each CPU. */
#include <thud/thud.h>

#include "conformance.h"
#include "sample.h"
#include "sprite.h"

/* The sample in each byte order. The word is there to put it at an even address. */
typedef union Stored {
    ThudU8 bytes[256];
    ThudU16 word;
} Stored;

static const Stored little = {{
#include "sample-little.inc"
}};
static const Stored big = {{
#include "sample-big.inc"
}};

static ThudBinary binary;
static ThudMap map;
static Stored changed;

const ThudU16 conformance_cases = 4;

static void record_level(const ThudLevel *level, const ThudSpawn *spawns, ThudU16 count)
{
    ThudS16 col;
    ThudS16 row;

    thud_map_open(&map, level);
    for (row = -1; row <= SAMPLE_ROWS; row++)
        for (col = -1; col <= SAMPLE_COLS; col++) RECORD(thud_cell_trait(&map, col, row));
    for (; count; count--) {
        RECORD(spawns->y);
        RECORD(spawns->h);
        RECORD(spawns->arg[1]);
        RECORD(spawns->type);
        RECORD(spawns->flips);
        spawns++;
    }
}

static void record_binaries(void)
{
    RECORD(thud_binary_open(&binary, little.bytes, sizeof little) +
           thud_binary_open(&binary, big.bytes, sizeof big));
    record_level(&binary.level, binary.spawns, binary.spawn_count);
}

/* Cells of 32 px and another layout, which this build cannot read. */
static void record_refusals(void)
{
    const Stored *native;
    ThudU16 at;

    native = thud_binary_open(&binary, little.bytes, sizeof little) ? &big : &little;
    for (at = 0; at < sizeof changed; at++) changed.bytes[at] = native->bytes[at];
    RECORD(thud_binary_open(&binary, changed.bytes, 100));
    changed.bytes[18] = 32;
    RECORD(thud_binary_open(&binary, changed.bytes, sizeof changed));
    changed.bytes[18] = native->bytes[18];
    changed.bytes[20] = THUD_LAYOUT_BITS;
    RECORD(thud_binary_open(&binary, changed.bytes, sizeof changed));
}

void conformance_case(ThudU16 number)
{
    if (number == 0) record_level(&sample, sample_spawns, SAMPLE_SPAWN_COUNT);
    if (number == 1) record_binaries();
    if (number == 2) record_refusals();
    if (number == 3) {
        RECORD(sprite_hitboxes[SPRITE_FRAME_COUNT - 1].w);
        RECORD(sprite_masks[1][2]);
    }
}
