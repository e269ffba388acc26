#include "support/text_map.h"

#include <string.h>

#include "support/unit.h"

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static const char kinds[] = TEXT_MAP_KINDS;

void text_map_open(TextMap *text_map, const char *rows)
{
    size_t cols = strcspn(rows, "|\n");
    size_t count = 0;
    for (const char *at = rows; *at; at++) {
        if (*at == '|' || *at == '\n') {
            assert_int_equal(count % cols, 0);
            continue;
        }
        const char *kind = strchr(kinds, *at);
        assert_non_null(kind);
        assert_true(count < TEXT_MAP_CELLS);
        text_map->cells[count++] = (ThudU8)(kind - kinds);
    }
    thud_level_init(&text_map->level, text_map->cells, (ThudU16)cols, (ThudU16)(count / cols),
                    traits, THUD_KIND_USER);
    text_map->level.constant = 1;
    text_map_reopen(text_map);
}

void text_map_reopen(TextMap *text_map)
{
    thud_map_open(&text_map->map, &text_map->level);
    thud_edits_init(&text_map->map, text_map->edits, 32);
}
