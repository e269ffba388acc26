/* The pieces of generated C that a lone level and a world's rooms share. */
#ifndef TOOL_C_LEVEL_H
#define TOOL_C_LEVEL_H

#include "level/world.h"
#include "write/target.h"
#include "write/writers.h"

/* Sizes on a console with 16-bit pointers. */
enum { LEVEL_BYTES = 27, BAND_BYTES = 3, FIELDS_BYTES = 8 };

/* One header, and the sources that go with it. */
typedef struct Program {
    const World *world;
    const char *symbol, *macro, *qualifier;
    Target target;
    bool banked;
    const TileCells *tiles; /* one for each room, or null */
    Strings names;          /* of the header's macros and types */

    /* Filled by c_fields_declare(). The last is the room's own, and null is a type with none. */
    const char *structures[LIMIT_TYPES + 1];
} Program;

Program c_program(const Writing *writing, const World *world);

/* Two names can make one identifier, and the later then ends in its number. */
const char *c_unique(Program *program, const char *name, int number);
/* Defines MACRO_GROUP_NAME. */
void c_define(Program *program, Buffer *text, const char *group, const char *name, int number);
void c_define_kinds_and_types(Program *program, Buffer *text);

/* One room's cells, and the banks that they are in. */
typedef struct Cells {
    const Level *level;
    Packed packed;
    Banding banding;
    LIST(struct Piece {
        const char *symbol;
        size_t bank; /* counted from the first that is used */
    })
    pieces; /* one for each of banding.bank_count */
} Cells;

Cells c_pack(const Program *program, const Run *run, size_t room);
size_t c_piece_bytes(const Cells *cells, size_t piece);
size_t c_trait_count(const Program *program);

void c_print_guards(const Program *program, Buffer *text, const Packed *packed);
/* All of the cells as `stem`_cells, or a table of their bands as `stem`_bands. */
void c_print_cells(const Program *program, Buffer *text, const Cells *cells, const char *stem);
void c_print_piece(Buffer *text, const Cells *cells, size_t piece);
void c_print_traits(const Program *program, Buffer *text);
void c_print_metatiles(const Program *program, Buffer *text, const Cells *cells, const char *stem);
const char *c_level_initialiser(const Program *program, const Cells *cells, const char *stem);
/* The lines of an array's initialiser. */
void c_print_spawns(Buffer *text, const Level *level);

/* A bank's symbol for GBDK, its number as C, and the start of its file. */
const char *c_bank_symbol(const Program *program, size_t bank);
const char *c_bank_number(const Program *program, size_t bank);
void c_print_bank_names(const Program *program, Buffer *text, size_t count);
Buffer c_bank_begin(const Program *program, size_t bank);
void c_bank_add(Writing *writing, size_t bank, Buffer text);
/* Adds the source and its header, and warns of bank files that are left from before. */
void c_finish(Writing *writing, Buffer source, Buffer header, size_t bank_count);

/* The enums, a structure for each type that has fields, and the macro that finds one. */
bool c_has_fields(const World *world);
void c_fields_declare(Program *program, Buffer *text, bool for_rooms);

/* A room's values as `stem`_records and `stem`_offsets. */
typedef struct Records {
    Buffer text;
    size_t record_bytes, offset_bytes;
    const char *initialiser; /* of its ThudFields */
} Records;
Records c_records(const Program *program, const Room *room, const char *stem, const char *spawns);

#endif
