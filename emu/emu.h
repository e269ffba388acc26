/* Runs a Game Boy or GBA ROM headless in libmgba. The ROM's side is kit/console/monitor.h.
 * Cycles are T-cycles on the Game Boy and CPU cycles on the GBA.
 *
 * Beside a ROM the build leaves ROM.sym, its symbols, and ROM.size: the bytes that Thud takes of
 * ROM, of bank 0 or IWRAM, and of RAM. */
#ifndef EMU_H
#define EMU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct Emu Emu;

enum {
    EMU_KEY_A = 1,
    EMU_KEY_B = 2,
    EMU_KEY_SELECT = 4,
    EMU_KEY_START = 8,
    EMU_KEY_RIGHT = 16,
    EMU_KEY_LEFT = 32,
    EMU_KEY_UP = 64,
    EMU_KEY_DOWN = 128
};

/* Loads a ROM and its symbols. Returns null, after saying why on stderr, if it cannot. */
Emu *emu_open(const char *rom_path);
void emu_close(Emu *emu);

/* "sm83" or "arm7". */
const char *emu_cpu(const Emu *emu);
uint32_t emu_frame_cycles(const Emu *emu);

/* Runs to the start of the next vertical blank with those keys held. */
void emu_frame(Emu *emu, unsigned keys);

/* Runs until the ROM exits. Returns false, after saying where it was on stderr, if it crashed or
 * was still running after max_frames. */
bool emu_run(Emu *emu, unsigned long max_frames);

/* What the ROM gave to MONITOR_EXIT or returned from main(), or -1 while it runs. */
int emu_exit_status(const Emu *emu);

/* A variable or function, by its C name. */
bool emu_symbol(const Emu *emu, const char *name, uint32_t *address);
void emu_read(Emu *emu, uint32_t address, void *bytes, size_t count);
void emu_write(Emu *emu, uint32_t address, const void *bytes, size_t count);

/* The little-endian value of `size` bytes (1 to 4), `offset` bytes into a variable. A name that
 * the ROM lacks ends the program. */
uint32_t emu_peek(Emu *emu, const char *name, size_t offset, size_t size);

/* The last frame, row by row, as 0xRRGGBB. Valid until the next call. */
const uint32_t *emu_picture(Emu *emu, unsigned *width, unsigned *height);

/* What MONITOR_RECEIVE reads. The bytes are not copied. */
void emu_set_input(Emu *emu, const void *bytes, size_t count);

/* Everything given to MONITOR_SEND so far. Valid until the ROM next runs. */
const uint8_t *emu_output(const Emu *emu, size_t *count);

/* The cycles from each MONITOR_START to its MONITOR_STOP so far. They include the cost of one
 * marker, which an empty interval measures. Valid until the ROM next runs. */
const uint32_t *emu_intervals(const Emu *emu, size_t *count);

/* From now on, charges every instruction to its address. Much slower. */
#define EMU_EVERY_INTERVAL (-1L)
#define EMU_WHOLE_RUN (-2L)
void emu_profile(Emu *emu, long interval);

/* Prints cycles by symbol, for each interval on average, and optionally by instruction. */
void emu_print_profile(Emu *emu, FILE *out, bool instructions);

#endif
