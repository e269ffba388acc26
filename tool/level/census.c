#include "level/census.h"

#include <stdlib.h>

static int compare_numbers(const void *a, const void *b)
{
    uint32_t first = ((const Counted *)a)->number, second = ((const Counted *)b)->number;
    return (first > second) - (first < second);
}

static void count_row(const Census *census, const Layer *layer, int row, bool is_top)
{
    for (size_t i = 0; i < layer->chunks.count; i++) {
        const Chunk *chunk = &layer->chunks.items[i];
        for (int col = 0; row >= chunk->row && row < chunk->row + chunk->rows && col < chunk->cols;
             col++) {
            Counted key = {.number =
                               chunk->cells[(row - chunk->row) * chunk->cols + col] & CELL_NUMBER};
            Counted *found =
                bsearch(&key, census->items, census->count, sizeof key, compare_numbers);
            if (found) ++*(is_top ? &found->in_top_row : &found->in_bottom_row);
        }
    }
}

Census census_take(const Document *document, const Layer *layer, const bool *among)
{
    Census census = {0};
    for (size_t i = 0; i < layer->uses.count; i++) {
        uint32_t number = layer->uses.items[i].cell & CELL_NUMBER;
        if (!among || among[i])
            *PUSH(census) = (Counted){document_tile(document, number), number,
                                      layer->uses.items[i].count, 0, 0};
    }
    if (!census.count) return census;
    SORT(census, compare_numbers);
    size_t last = 0;
    for (size_t i = 1; i < census.count; i++) {
        if (census.items[i].number == census.items[last].number)
            census.items[last].count += census.items[i].count;
        else
            census.items[++last] = census.items[i];
    }
    census.count = last + 1;
    count_row(&census, layer, layer->first_row, true);
    count_row(&census, layer, layer->last_row, false);
    return census;
}

const char *census_rule(const Document *document, const Counted *counted)
{
    const Tileset *tileset = counted->ref.tileset;
    unsigned id = counted->ref.id;
    if (tileset->holds == HOLDS_COLOURS)
        return text_format("colour:%06x", (unsigned)counted->ref.tile->rgb);
    if (tileset->holds == HOLDS_VALUES) return text_format("value:%u", id);
    if (document->tilesets.count == 1) return text_format("tiles:%u", id);
    return *tileset->name ? text_format("tiles:%s:%u", tileset->name, id)
                          : text_format("gids:%u", (unsigned)counted->number);
}
