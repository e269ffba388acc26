/* Runs the tool inside the test, in a folder that starts as a copy of tests/tool/levels. */
#ifndef TESTS_TOOL_HARNESS_H
#define TESTS_TOOL_HARNESS_H

#include <stdbool.h>
#include <stdio.h>

#include "support/unit.h"

typedef struct Result {
    int status;
    char *out, *messages;
    size_t out_size;
} Result;

/* Of the last run. */
extern Result result;

/* `line` is split at spaces, except inside 'quotes'. */
void thud(const char *line);
void thud_with_input(const char *line, const char *input);

/* It succeeds and prints this, in which '|' is a newline. */
#define assert_prints(line, text) check_prints(line, text, __FILE__, __LINE__)
/* It fails, prints nothing, and says this. */
#define assert_refuses(line, text) check_refuses(line, text, __FILE__, __LINE__)
#define assert_holds(text, part) check_holds(text, part, __FILE__, __LINE__)
#define assert_says(part) assert_holds(result.messages, part)
void check_prints(const char *line, const char *text, const char *file, int number);
void check_refuses(const char *line, const char *text, const char *file, int number);
void check_holds(const char *text, const char *part, const char *file, int number);

/* What these return lasts for the next few dozen calls. */
__attribute__((format(printf, 1, 2))) char *text_of(const char *format, ...);
char *repeated(const char *text, size_t count);
char *replaced(const char *text, const char *old, const char *with);
char *get(const char *path, size_t *size); /* size may be null */

void put(const char *path, const char *text);
void put_bytes(const char *path, const void *bytes, size_t size);
bool exists(const char *path);

/* Writes a.tmx, with tiles.tsx as its first tileset and `body` from line 3. */
void put_map(int cols, int rows, int cell, const char *body);
char *csv_layer(const char *name, const char *attributes, const char *cells);

/* Tiled's flip bits, to add to a gid. */
#define FLIPPED_X 0x80000000U
#define FLIPPED_Y 0x40000000U
#define FLIPPED_D 0x20000000U

/* A PNG. Each character of `rows` is a pixel: '.' is clear and a digit is one of `colours`. */
void put_png(const char *path, const char *rows, const uint32_t *colours, bool indexed);
/* One pixel of a PNG as 0xRRGGBB. */
uint32_t png_pixel(const char *path, int x, int y);

int run_tiled_tests(void);
int run_reader_tests(void);
int run_rule_tests(void);
int run_writer_tests(void);
int run_property_tests(void);
int run_world_tests(void);
int run_drawn_tests(void);
int run_guess_tests(void);
int run_binary_tests(void);
int run_command_tests(void);
int run_bad_input_tests(void);
int run_check_tests(void);
int run_art_tests(void);
int run_aseprite_tests(void);

#endif
