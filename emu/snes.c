/* emu.h for the SNES, over a libretro core. Cycles are master clocks, refresh stalls included, to
 * the nearest 4. An address is bank << 16 | offset, and only work RAM can be read or written.
 * THUD_SNES_CORE in the environment names another core. One ROM can be open at a time. */
#include <dlfcn.h>
#include <fcntl.h>
#include <libretro.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "emu.h"
#include "monitor.h"
#include "symbols.h"

enum { WIDTH = 256, HEIGHT = 224, WRAM_BYTES = 0x20000, MAX_ROM_BYTES = 6 << 20 };
enum { LINE_CLOCKS = 1364, FRAME_LINES = 262, FRAME_CLOCKS = 357366 };

/* kit/console/snes/monitor.s, as offsets into work RAM. */
enum { RING = 0x1E000, RING_BYTES = 0x2000, RECORD_BYTES = 8, HEAD = 0x1DFFC, ANSWER = 0x1DFFE };

struct Emu {
    void *core;
    void (*run)(void);
    uint8_t *wram;
    char path[512];
    Symbols symbols;
    bool monitored;

    unsigned keys;
    uint64_t frames;
    unsigned tail;
    int exit_status;

    const uint8_t *input;
    size_t input_left;
    uint8_t *output;
    size_t output_count;

    bool timing;
    uint64_t started;
    uint32_t *intervals;
    size_t interval_count;

    uint32_t picture[WIDTH * HEIGHT];
};

/* libretro's callbacks carry no pointer of ours. */
static Emu *running;

static void drop_log(enum retro_log_level level, const char *format, ...)
{
    (void)level;
    (void)format;
}

static bool answer_core(unsigned question, void *data)
{
    if (question == RETRO_ENVIRONMENT_GET_LOG_INTERFACE) {
        ((struct retro_log_callback *)data)->log = drop_log;
        return true;
    }
    return question == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT &&
           *(const enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_XRGB8888;
}

static void keep_picture(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    if (!pixels || width < WIDTH || height < HEIGHT) return;
    for (size_t y = 0; y < HEIGHT; y++) {
        const uint32_t *row = (const uint32_t *)pixels + y * (height / HEIGHT) * (pitch / 4);
        for (size_t x = 0; x < WIDTH; x++)
            running->picture[y * WIDTH + x] = row[x * (width / WIDTH)] & 0xFFFFFF;
    }
}

static size_t drop_sound(const int16_t *samples, size_t count)
{
    (void)samples;
    return count;
}

static void poll_nothing(void)
{
}

static int16_t read_button(unsigned port, unsigned device, unsigned index, unsigned id)
{
    static const unsigned keys[16] = {[RETRO_DEVICE_ID_JOYPAD_A] = EMU_KEY_A,
                                      [RETRO_DEVICE_ID_JOYPAD_B] = EMU_KEY_B,
                                      [RETRO_DEVICE_ID_JOYPAD_SELECT] = EMU_KEY_SELECT,
                                      [RETRO_DEVICE_ID_JOYPAD_START] = EMU_KEY_START,
                                      [RETRO_DEVICE_ID_JOYPAD_RIGHT] = EMU_KEY_RIGHT,
                                      [RETRO_DEVICE_ID_JOYPAD_LEFT] = EMU_KEY_LEFT,
                                      [RETRO_DEVICE_ID_JOYPAD_UP] = EMU_KEY_UP,
                                      [RETRO_DEVICE_ID_JOYPAD_DOWN] = EMU_KEY_DOWN};
    (void)index;
    return (int16_t)(port == 0 && device == RETRO_DEVICE_JOYPAD && id < 16 &&
                     (running->keys & keys[id]));
}

static void *core_function(const Emu *emu, const char *name)
{
    void *function = dlsym(emu->core, name);
    if (!function) {
        fprintf(stderr, "the libretro core has no %s\n", name);
        exit(EXIT_FAILURE);
    }
    return function;
}
#define CORE(emu, name) ((__typeof__(&(name)))core_function(emu, #name))

static bool load_rom(Emu *emu)
{
    static uint8_t rom[MAX_ROM_BYTES];
    FILE *file = fopen(emu->path, "rb");
    if (!file) return false;
    struct retro_game_info game = {emu->path, rom, fread(rom, 1, sizeof rom, file), NULL};
    fclose(file);
    if (game.size < 0x8000) return false;

    /* The core describes the cartridge on stderr, whatever its log is set to. */
    int errors = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    bool loaded = CORE(emu, retro_load_game)(&game);
    dup2(errors, STDERR_FILENO);
    close(errors);
    close(nowhere);
    if (!loaded) return false;

    /* The core chooses its pixel format only when it is asked this. */
    struct retro_system_av_info video;
    CORE(emu, retro_get_system_av_info)(&video);
    emu->wram = CORE(emu, retro_get_memory_data)(RETRO_MEMORY_SYSTEM_RAM);
    return emu->wram != NULL;
}

Emu *emu_open(const char *rom_path)
{
    const char *core_path = getenv("THUD_SNES_CORE");
    void *core = dlopen(core_path ? core_path : SNES_CORE, RTLD_NOW);
    if (!core) {
        fprintf(stderr, "%s\nInstall libretro-bsnes-mercury-balanced.\n", dlerror());
        return NULL;
    }
    Emu *emu = calloc(1, sizeof *emu);
    if (!emu || running) abort();
    running = emu;
    emu->core = core;
    emu->run = CORE(emu, retro_run);
    emu->exit_status = -1;
    snprintf(emu->path, sizeof emu->path, "%s", rom_path);
    CORE(emu, retro_set_environment)(answer_core);
    CORE(emu, retro_set_video_refresh)(keep_picture);
    CORE(emu, retro_set_audio_sample_batch)(drop_sound);
    CORE(emu, retro_set_input_poll)(poll_nothing);
    CORE(emu, retro_set_input_state)(read_button);
    CORE(emu, retro_init)();
    if (!load_rom(emu)) {
        fprintf(stderr, "%s: not a readable SNES ROM\n", rom_path);
        emu_close(emu);
        return NULL;
    }

    char symbols_path[sizeof emu->path + 4];
    snprintf(symbols_path, sizeof symbols_path, "%s.sym", emu->path);
    emu->monitored =
        symbols_load(&emu->symbols, symbols_path) && symbols_named(&emu->symbols, "monitor_port");
    if (emu->monitored) memset(emu->wram + HEAD, 0, RING + RING_BYTES - HEAD);
    return emu;
}

void emu_close(Emu *emu)
{
    if (emu->wram) CORE(emu, retro_unload_game)();
    CORE(emu, retro_deinit)();
    dlclose(emu->core);
    running = NULL;
    free(emu->symbols.all);
    free(emu->output);
    free(emu->intervals);
    free(emu);
}

const char *emu_cpu(const Emu *emu)
{
    (void)emu;
    return "w65816";
}

uint32_t emu_frame_cycles(const Emu *emu)
{
    (void)emu;
    return FRAME_CLOCKS;
}

static unsigned word_at(const uint8_t *bytes)
{
    return bytes[0] | (unsigned)bytes[1] << 8;
}

/* A record that has just been drained was made in this field or the last: the field bit says which.
 * It was read on both sides of the latch, in case it flipped in between. */
static uint64_t record_clock(const Emu *emu, const uint8_t *record)
{
    uint64_t dot = word_at(record + 2) & 511, line = word_at(record + 4) & 511;
    uint64_t odd = record[line < FRAME_LINES / 2 ? 7 : 6] >> 7;
    uint64_t field = emu->frames - ((emu->frames & 1) != odd);

    /* Line 240 of an odd field is 4 clocks short, and every other line has two dots of 6. */
    uint64_t clock = field * FRAME_CLOCKS + odd * 2 + line * LINE_CLOCKS + dot * 4;
    if (odd && line > 240) clock -= 4;
    if (!odd || line != 240) clock += (dot > 323 ? 2 : 0) + (dot > 327 ? 2 : 0);
    return clock;
}

static void obey(Emu *emu, const uint8_t *record)
{
    switch (record[1]) {
    case MONITOR_COMMAND_START:
        emu->timing = true;
        emu->started = record_clock(emu, record);
        break;
    case MONITOR_COMMAND_STOP:
        if (!emu->timing) break;
        emu->timing = false;
        emu->intervals = grow_array(emu->intervals, emu->interval_count, sizeof(uint32_t));
        emu->intervals[emu->interval_count++] =
            (uint32_t)(record_clock(emu, record) - emu->started);
        break;
    case MONITOR_COMMAND_SEND:
        emu->output = grow_array(emu->output, emu->output_count, 1);
        emu->output[emu->output_count++] = record[0];
        break;
    case MONITOR_COMMAND_RECEIVE:
        emu->wram[ANSWER] = emu->input_left ? *emu->input++ : 0;
        emu->wram[ANSWER + 1] = 1;
        if (emu->input_left) emu->input_left--;
        break;
    case MONITOR_COMMAND_EXIT:
        emu->exit_status = record[0];
        break;
    default:
        break;
    }
}

void emu_frame(Emu *emu, unsigned keys)
{
    emu->keys = keys;
    emu->run();
    while (emu->monitored && emu->wram[RING + emu->tail + 1] && emu->exit_status < 0) {
        obey(emu, emu->wram + RING + emu->tail);
        emu->wram[RING + emu->tail + 1] = 0;
        emu->tail = (emu->tail + RECORD_BYTES) % RING_BYTES;
    }
    emu->frames++;
}

bool emu_run(Emu *emu, unsigned long max_frames)
{
    for (unsigned long frame = 0; frame < max_frames; frame++) {
        emu_frame(emu, 0);
        if (emu->exit_status >= 0) return true;
    }
    fprintf(stderr, "%s: timed out\n", emu->path);
    return false;
}

int emu_exit_status(const Emu *emu)
{
    return emu->exit_status;
}

bool emu_symbol(const Emu *emu, const char *name, uint32_t *address)
{
    const Symbol *symbol = symbols_named(&emu->symbols, name);
    if (symbol) *address = symbol->address;
    return symbol != NULL;
}

static uint8_t *wram_at(Emu *emu, uint32_t address, size_t count)
{
    uint32_t offset = address < 0x2000 ? address : address - 0x7E0000;
    if (offset > WRAM_BYTES || count > WRAM_BYTES - offset) {
        fprintf(stderr, "%s: %06x is not in work RAM\n", emu->path, address);
        exit(EXIT_FAILURE);
    }
    return emu->wram + offset;
}

void emu_read(Emu *emu, uint32_t address, void *bytes, size_t count)
{
    memcpy(bytes, wram_at(emu, address, count), count);
}

void emu_write(Emu *emu, uint32_t address, const void *bytes, size_t count)
{
    memcpy(wram_at(emu, address, count), bytes, count);
}

const uint32_t *emu_picture(Emu *emu, unsigned *width, unsigned *height)
{
    *width = WIDTH;
    *height = HEIGHT;
    return emu->picture;
}

void emu_set_input(Emu *emu, const void *bytes, size_t count)
{
    emu->input = bytes;
    emu->input_left = count;
}

const uint8_t *emu_output(const Emu *emu, size_t *count)
{
    *count = emu->output_count;
    return emu->output;
}

const uint32_t *emu_intervals(const Emu *emu, size_t *count)
{
    *count = emu->interval_count;
    return emu->intervals;
}

void emu_profile(Emu *emu, long interval)
{
    (void)emu;
    (void)interval;
}

void emu_print_profile(Emu *emu, FILE *out, bool instructions)
{
    (void)instructions;
    fprintf(out, "%s: no profile, as a libretro core cannot be stepped\n", emu->path);
}
