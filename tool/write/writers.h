/* The writers. Each adds its files to a list, which is committed once nothing can go wrong. */
#ifndef TOOL_WRITERS_H
#define TOOL_WRITERS_H

#include "hero.h"
#include "level/world.h"
#include "write/pack.h"

/* Cells that are a console's tiles, in place of kinds, with the C that declares and defines them.
 * A world has one for each room, and takes all but `packed` from the first. */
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
    const TileCells *tiles; /* for C; may be null */
} Writing;

/* How C is laid out and banked, and --depfile. */
extern const Option c_options[];

void write_c(Writing *writing);
void write_world(Writing *writing, World *model);
void write_binary(Writing *writing);
void write_snes(Writing *writing);
void write_settings(Writing *writing, const HeroRules *rules);
void write_rows(Writing *writing);
void write_text_level(Writing *writing);

/* Writes the outputs, with any --depfile, and reports the summary. */
void writing_commit(Writing *writing);

/* For a format with no header to hold them. */
void warn_of_lost_fields(const Writing *writing);
void note_type_numbers(const Writing *writing);

/* A make rule: the outputs depend on the inputs. */
void write_dependencies(Outputs *outputs, const Inputs *inputs, const char *path);

/* A C identifier: --name, or else the output's or the input's file name. */
const char *c_symbol(const Run *run, const char *output_path);
/* Whether an output of that name can be C source. */
bool c_can_be_named(const char *path);
/* A structure's, such as CaveDoor, and one of its members'. */
const char *c_type_name(const char *symbol, const char *name);
const char *c_member_name(const char *name);
/* Adds the name to those that are taken, with the number after it if it is one of them. */
const char *c_name_among(Strings *taken, const char *name, int number);
/* A file's name, made safe for a comment. */
const char *c_comment_name(const char *path);
/* Opens and closes a header: its guard, its include, and C linkage. */
void c_header_begin(Buffer *text, const char *symbol, const char *source, const char *includes);
void c_header_end(Buffer *text);
/* Puts the header beside a source file. */
void c_header_add(Outputs *outputs, const char *source_path, Buffer text);

#endif
