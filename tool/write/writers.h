/* The writers. Each adds its files to a list, which is committed once nothing can go wrong. */
#ifndef TOOL_WRITERS_H
#define TOOL_WRITERS_H

#include "write/pack.h"

/* Cells that are a console's tiles, in place of kinds, with the C that declares and defines them.
 */
typedef struct TileCells {
    Packed packed;
    const ThudTrait *traits; /* one for each tile */
    size_t count;
    unsigned kind_bits, flip_x_bit, flip_y_bit;
    const char *declarations, *definitions;
} TileCells;

typedef struct Writing {
    const Run *run;
    Level *level;
    const char *path; /* "-" for standard output */
    Outputs outputs;
    const char *summary;    /* the bytes used, to be reported; may be null */
    const TileCells *tiles; /* for write_c(); may be null */
} Writing;

void write_c(Writing *writing);
void write_binary(Writing *writing);
void write_snes(Writing *writing);
void write_rows(Writing *writing);
void write_text_level(Writing *writing);

/* For a format with no header to hold them. */
void note_type_numbers(const Writing *writing);

/* A make rule: the outputs depend on the inputs. */
void write_dependencies(Outputs *outputs, const Inputs *inputs, const char *path);

/* A C identifier: --name, or else the output's or the input's file name. */
const char *c_symbol(const Run *run, const char *output_path);
/* A file's name, made safe for a comment. */
const char *c_comment_name(const char *path);
/* Opens and closes a header: its guard, its include, and C linkage. */
void c_header_begin(Buffer *text, const char *symbol, const char *source, const char *includes);
void c_header_end(Buffer *text);
/* Puts the header beside a source file. */
void c_header_add(Outputs *outputs, const char *source_path, Buffer text);

#endif
