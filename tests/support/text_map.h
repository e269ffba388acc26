/* Maps spelt as text, for tests. */
#ifndef TESTS_TEXT_MAP_H
#define TESTS_TEXT_MAP_H

#include <thud/thud.h>

/* The standard kinds, in order, as text levels spell them. */
#define TEXT_MAP_KINDS ".#=^HT_[]/\\abcdAB1234~$FGD%I<>"
#define TEXT_MAP_CELLS 32768

typedef struct TextMap {
    ThudMap map;
    ThudLevel level;
    ThudU8 cells[TEXT_MAP_CELLS];
    ThudEdit edits[32];
} TextMap;

/* Rows end in '|' or a newline: "..|.#". Cells are 8x8, edges are solid, the level is constant and
 * it has room for edits. */
void text_map_open(TextMap *text_map, const char *rows);

/* Opens it again, after a change to text_map->level or ->cells. */
void text_map_reopen(TextMap *text_map);

#endif
