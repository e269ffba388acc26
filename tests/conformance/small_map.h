/* A random map of 16x16 cells of a byte each, with any edges. */
#include "conformance.h"
#include "thud/edits.h"

static const ThudTrait small_traits[] = {THUD_STANDARD_TRAITS};
static ThudU8 small_cells[16 * 16];
static ThudLevel small_level;
static ThudMap map;
#if THUD_EDITS
static ThudEdit small_edits[8];
#endif

static void open_small_map(void)
{
    ThudU16 cell;
    ThudU8 i;

    for (cell = 0; cell < 16 * 16; cell++) small_cells[cell] = THUD_KIND_EMPTY;
    for (i = 0; i < 30; i++) {
        cell = random_byte();
        small_cells[cell] = (ThudU8)(i & 1 ? THUD_KIND_SOLID : random_below(THUD_KIND_USER));
    }
    thud_level_init(&small_level, small_cells, 16, 16, small_traits, THUD_KIND_USER);
    small_level.constant = 1;
    small_level.open_edges = (ThudSides)(random_byte() & THUD_ALL_SIDES);
    if (random_byte() < 80) small_level.wrapping_edges = small_level.open_edges ^ THUD_ALL_SIDES;
    thud_map_open(&map, &small_level);
#if THUD_EDITS
    thud_edits_init(&map, small_edits, 8);
    for (i = 0; i < 8; i++) {
        cell = random_byte();
        thud_cell_set(&map, (ThudS16)(cell & 15), (ThudS16)((cell & 0xF0U) >> 4),
                      !small_cells[cell]);
    }
#endif
}
