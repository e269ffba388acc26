#include "random_level.h"

#include "conformance.h"

#define WIDE_ENTRIES (THUD_LAYOUT == THUD_LAYOUT_WORDS || THUD_LAYOUT == THUD_LAYOUT_SCREENBLOCKS)
#if THUD_LAYOUT == THUD_LAYOUT_SCREENBLOCKS
#define STORED 2048
#else
#define STORED 640
#endif
#if WIDE_ENTRIES || THUD_LAYOUT == THUD_LAYOUT_BITS
static ThudU16 stored[STORED];
#else
static ThudU8 stored[STORED];
#endif
#define METATILES 32
#define EDITS 12
#define KINDS (THUD_KIND_USER + 9)

/* In RAM, since traits must stay readable while a bank of cells is switched in. */
static ThudTrait traits[KINDS] = {THUD_STANDARD_TRAITS, THUD_TRAIT(THUD_LEFT | THUD_BOTTOM, 0x80),
                                  THUD_TRAIT(THUD_SLOPE_FULL, THUD_ZONE_GRATE),
                                  THUD_SIX_SLOPES(THUD_SLOPE_ONE_WAY),
                                  THUD_SLOPE_FULL | THUD_SLOPE_ONE_WAY | THUD_SLOPE_CEILING};
static ThudTrait solid_first[] = {THUD_SOLID, THUD_OPEN, THUD_TRAIT(THUD_BOTTOM, 1)};
static const ThudU8 common_kinds[16] = {1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 9, 10, 9, 10, 22, 23};
static ThudU8 metatiles[METATILES * 4];
static ThudLevel level;
static ThudU8 density; /* of 256 cells */
static ThudU8 empty;
#if THUD_EDITS
static ThudEdit edits[EDITS];
#endif

static ThudU8 random_kind(void)
{
    ThudU8 kind;

    kind = random_byte();
    if (kind & 0x80U) return common_kinds[kind & 15U];
    if (kind & 0x40U) return (ThudU8)(THUD_KIND_SLOPE_RIGHT + random_below(12));
    return (ThudU8)random_below(42);
}

#if THUD_LAYOUT != THUD_LAYOUT_BITS
static ThudU8 random_cell(void)
{
    if (random_byte() >= density) return empty;
    return random_kind();
}
#endif

static ThudU16 random_entry(void)
{
#if THUD_LAYOUT == THUD_LAYOUT_METATILES
    if (random_byte() >= 140) return 0;
    return random_below(METATILES);
#elif THUD_LAYOUT == THUD_LAYOUT_BITS
    ThudU16 bits;

    bits = random_word();
    bits &= random_word();
    return bits & random_word();
#elif WIDE_ENTRIES
    ThudU16 flips;

    flips = random_word() & 0xFC00U;
    return flips | random_cell();
#else
    return random_cell();
#endif
}

#if THUD_SLOPES && (THUD_LAYOUT == THUD_LAYOUT_BYTES || THUD_LAYOUT == THUD_LAYOUT_WORDS)
/* Ground of slopes that join, or upside down a roof of them. */
static void lay_hills(ThudBool roof)
{
    ThudU16 col;
    ThudU16 row;
    ThudU16 at;
    ThudU16 height;
    ThudU8 kind;

    height = 1;
    kind = 0;
    for (col = 0; col < level.cols; col++) {
        if (kind == THUD_KIND_SLOPE_RIGHT || kind == THUD_KIND_SLOPE_HIGH_RIGHT) height++;
        if (kind == THUD_KIND_SLOPE_LOW_RIGHT) {
            kind = THUD_KIND_SLOPE_HIGH_RIGHT;
        } else if (kind == THUD_KIND_SLOPE_HIGH_LEFT) {
            kind = THUD_KIND_SLOPE_LOW_LEFT;
        } else {
            kind = (ThudU8)(random_byte() & 1U);
            if (height < 1) kind = 0;
            if (height > 2) kind = 1;
            if (kind) height--;
            if (random_byte() & 1U)
                kind = (ThudU8)(kind ? THUD_KIND_SLOPE_LEFT : THUD_KIND_SLOPE_RIGHT);
            else if (kind)
                kind = THUD_KIND_SLOPE_HIGH_LEFT;
            else if (random_byte() & 1U)
                kind = THUD_KIND_SLOPE_LOW_RIGHT;
        }
        for (row = 0; row <= height; row++) {
            at = (ThudU16)((roof ? row : level.rows - 1U - row) * level.cols + col);
            stored[at] = THUD_KIND_SOLID;
            if (row == height) stored[at] = (ThudU8)(kind && roof ? kind + 6 : kind);
        }
    }
}
#define HAS_HILLS 1
#else
#define HAS_HILLS 0
#endif

/* Sets the level's size, and returns the stored units in a row. */
static ThudU16 random_size(void)
{
    ThudU8 shape;

    shape = (ThudU8)(random_byte() & 15U);
    level.cols = (ThudU16)random_between(1, 16);
    level.rows = (ThudU16)random_between(1, 12);
    if (shape < 2) {
        level.cols = (ThudU16)(shape ? level.cols + 250U : 2U);
        level.rows = (ThudU16)(shape ? 2U : level.rows + 250U);
    }
#if THUD_CELL_W > 64 || THUD_CELL_H > 64
    if (level.cols > 255) level.cols = 255;
    if (level.rows > 255) level.rows = 255;
#endif
#if THUD_LAYOUT == THUD_LAYOUT_SCREENBLOCKS
    level.cols = (ThudU16)(shape & 1U ? 64 : 32);
    level.rows = (ThudU16)((shape & 3U) == 2 ? 64 : 32);
#elif THUD_LAYOUT == THUD_LAYOUT_BITS
    level.cols = (ThudU16)(level.cols + 20U);
#endif
#if THUD_LAYOUT == THUD_LAYOUT_BITS
    return (ThudU16)((level.cols + 15U) >> 4);
#elif THUD_LAYOUT == THUD_LAYOUT_METATILES
    level.cols = (ThudU16)(level.cols + (level.cols & 1U));
    level.rows = (ThudU16)(level.rows + (level.rows & 1U));
    return (ThudU16)(level.cols >> 1);
#else
    return level.cols;
#endif
}

#if THUD_BANKS && (THUD_LAYOUT == THUD_LAYOUT_BYTES || THUD_LAYOUT == THUD_LAYOUT_METATILES)
#define HAS_BANDS 1
#define BANDS 136
#define BANKED_BYTES 128
extern const ThudU8 cells_in_bank2[BANKED_BYTES];
extern const ThudU8 cells_in_bank3[BANKED_BYTES];
static ThudBand bands[BANDS];

/* Takes each band from RAM, or from one of two banks that are at the same address. */
static void use_bands(ThudU16 stride)
{
    ThudU16 size;
    ThudU16 at;
    ThudU16 skipped;
    ThudU16 band;

    level.band_shift = (ThudU8)random_between(1, 2);
    size = (ThudU16)(stride << level.band_shift);
#if THUD_LAYOUT == THUD_LAYOUT_METATILES
    size = (ThudU16)(size >> 1);
#endif
    at = 0;
    for (band = 0; (ThudU16)(band << level.band_shift) < level.rows; band++) {
        bands[band].bank = (ThudU8)random_between(2, 5);
        bands[band].cells = &stored[at];
        at = (ThudU16)(at + size);
        if (bands[band].bank > 3 || size > BANKED_BYTES / 2) {
            bands[band].bank = 3;
            continue;
        }
        skipped = random_below(BANKED_BYTES / 2);
        bands[band].cells = (bands[band].bank == 2 ? cells_in_bank2 : cells_in_bank3) + skipped;
    }
    level.bands = bands;
    level.cells = 0;
}
#else
#define HAS_BANDS 0
#endif

void random_level(ThudMap *map)
{
    ThudU16 count;
    ThudU16 stride;
    ThudU16 i;
    ThudU8 choice;

    thud_level_init(&level, stored, 1, 1, traits, KINDS);
    density = (ThudU8)(random_byte() & 63U);
    choice = (ThudU8)(random_byte() & 15U);
    empty = choice < 2;
    if (empty) {
        level.traits = 0;
        level.kinds = 1;
        if (choice) level.traits = solid_first;
        if (choice) level.kinds = 3;
    }
    stride = random_size();
    count = (ThudU16)(stride * level.rows);
#if THUD_LAYOUT == THUD_LAYOUT_METATILES
    density = (ThudU8)(density * 2U);
    for (i = 0; i < METATILES * 4; i++) metatiles[i] = i < 4 ? empty : random_cell();
    count = (ThudU16)(count >> 1);
#endif
    level.metatiles = metatiles;
    for (i = 0; i < count; i++) stored[i] = empty;
#if HAS_HILLS
    if (level.rows > 3 && !empty && (random_byte() & 3U)) lay_hills(0);
    if (level.rows > 3 && !empty && !(random_byte() & 3U)) lay_hills(1);
#endif
    for (i = 0; i < count; i++) {
        if (stored[i] == empty) stored[i] = random_entry();
    }
#if HAS_BANDS
    if (random_byte() & 1U) use_bands(stride);
#endif
    if (random_byte() & 1U) {
        level.wrapping_edges = (ThudSides)(random_byte() & THUD_ALL_SIDES);
        level.wrapping_edges = (ThudSides)(level.wrapping_edges & random_byte());
        level.open_edges = (ThudSides)(random_byte() & THUD_ALL_SIDES & ~level.wrapping_edges);
    }
    level.constant = (ThudBool)(random_byte() & 7U);
    thud_map_open(map, &level);
#if THUD_EDITS
    thud_edits_init(map, edits, EDITS);
#endif
}

static ThudU8 random_length(void)
{
    ThudU8 choice;

    choice = (ThudU8)(random_byte() & 63U);
    return (ThudU8)random_between(1, choice > 8 ? 17 : choice ? 40 : 255);
}

static ThudS16 random_place(ThudU16 map_size, ThudU8 size, ThudU8 choice)
{
    if (choice == 0) return (ThudS16)(-32767 - 1 + random_between(0, 40));
    if (choice == 1) return (ThudS16)(32767 - (size - 1) - random_between(0, 40));
    if (choice < 6) return (ThudS16)(random_below(map_size) - random_length());
    if (choice < 20 && map_size > 100) return (ThudS16)(map_size - 100U + random_below(100));
    return (ThudS16)random_below((ThudU16)(map_size > size ? map_size - size + 1U : 1U));
}

void random_body(ThudBody *body, const ThudMap *map)
{
    ThudS16 x;
    ThudS16 y;
    ThudU8 w;
    ThudU8 h;

    w = random_length();
    h = random_length();
    x = random_place(map->width, w, (ThudU8)(random_byte() & 63U));
    y = random_place(map->height, h, (ThudU8)(random_byte() & 63U));
    thud_body_init(body, x, y, w, h);
    if (!(random_byte() & 3U)) thud_body_set_passes(body, random_byte());
    if (!(random_byte() & 3U)) thud_body_set_slopes(body, (ThudU8)random_below(3));
    if (!(random_byte() & 3U)) thud_body_set_ledges(body, THUD_LEDGES_STOP);
}

ThudFix random_velocity(void)
{
    ThudU8 choice;

    choice = (ThudU8)(random_byte() & 31U);
    if (choice == 0) return random_awkward();
    if (choice < 3) return 0;
    if (choice < 5) return random_between(-3, 3);
    if (choice < 10) return THUD_FIX_FROM_INT(random_between(-9, 9));
    return random_between(-800, 800);
}

void random_change(ThudMap *map, const ThudBody *body)
{
    ThudS16 col;
    ThudS16 row;
    ThudU8 kind;

    col = (ThudS16)(thud_col_at(map, body->box.x) + random_between(-1, 2));
    row = (ThudS16)(thud_row_at(map, body->box.y) + random_between(-1, 2));
    kind = empty;
    if (random_byte() & 1U) kind = random_kind();
#if THUD_LAYOUT == THUD_LAYOUT_BYTES
    if (!map->level.constant && (ThudU16)col < level.cols && (ThudU16)row < level.rows) {
        col = (ThudS16)(col + row * (ThudS16)level.cols);
        stored[col] = kind;
        return;
    }
#endif
#if THUD_EDITS
    if (random_byte() & 7U)
        RECORD_TRUTH(thud_cell_set(map, col, row, kind));
    else
        thud_cell_reset(map, col, row);
#else
    RECORD(thud_cell_kind(map, col, row) == kind);
#endif
}
