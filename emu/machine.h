/* What emu.c and profile.c share. */
#ifndef EMU_MACHINE_H
#define EMU_MACHINE_H

/* This decides the layout of libmgba's structures, so it comes before its other headers. */
#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/timing.h>
#include <mgba/internal/arm/arm.h>
#include <mgba/internal/sm83/sm83.h>

#include "emu.h"
#include "symbols.h"

enum { SCREEN_STRIDE = 256, SCREEN_ROWS = 224 };

typedef struct Profile Profile;

struct Emu {
    struct mCore *core;
    bool is_gba;
    char path[512];
    Symbols symbols;

    uint32_t port;
    void (*store_sm83)(struct SM83Core *, uint16_t, int8_t);
    void (*store_arm)(struct ARMCore *, uint32_t, int8_t, int *);
    int exit_status;
    char crash[128];

    const uint8_t *input;
    size_t input_left;
    uint8_t *output;
    size_t output_count;

    bool timing;
    uint32_t started;
    uint32_t *intervals;
    size_t interval_count;

    Profile *profile;
    color_t screen[SCREEN_STRIDE * SCREEN_ROWS];
    uint32_t picture[SCREEN_STRIDE * SCREEN_ROWS];
};

/* The emulator's clock, which wraps, and a span of it in cycles. */
uint32_t machine_clock(const Emu *emu);
uint32_t machine_cycles_since(const Emu *emu, uint32_t clock);

/* The address of the next instruction, with its bank as in symbols.h. */
uint32_t machine_pc(const Emu *emu);

/* Runs one instruction and charges it to the profile. */
void profile_step(Emu *emu);

#endif
