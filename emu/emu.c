#include "machine.h"

#include <mgba/core/log.h>

#include "monitor.h"

/* libmgba's hooks carry no pointer of ours. */
static Emu *running;

static void note_crash(struct mLogger *logger, int category, enum mLogLevel level,
                       const char *format, va_list arguments)
{
    (void)logger;
    (void)category;
    if (running && !running->crash[0] && (level == mLOG_FATAL || strstr(format, "llegal opcode")))
        vsnprintf(running->crash, sizeof running->crash, format, arguments);
}

uint32_t machine_clock(const Emu *emu)
{
    return (uint32_t)mTimingCurrentTime(emu->core->timing);
}

uint32_t machine_cycles_since(const Emu *emu, uint32_t clock)
{
    /* The Game Boy's clock ticks twice a T-cycle. */
    return (machine_clock(emu) - clock) / (emu->is_gba ? 1 : 2);
}

uint32_t machine_pc(const Emu *emu)
{
    if (emu->is_gba) {
        const struct ARMCore *arm = emu->core->cpu;
        return (uint32_t)arm->gprs[ARM_PC] - (arm->executionMode == MODE_THUMB ? 2 : 4);
    }
    struct SM83Core *cpu = emu->core->cpu;
    bool switched = cpu->pc >= 0x4000 && cpu->pc < 0x8000;
    uint32_t bank = switched ? (uint32_t)cpu->memory.currentSegment(cpu, cpu->pc) : 0;
    return bank << 16 | cpu->pc;
}

static void obey(Emu *emu, int command)
{
    struct mCore *core = emu->core;
    if (emu->exit_status >= 0) return;
    switch (command) {
    case MONITOR_COMMAND_START:
        emu->timing = true;
        emu->started = machine_clock(emu);
        break;
    case MONITOR_COMMAND_STOP:
        if (!emu->timing) break;
        emu->timing = false;
        emu->intervals = grow_array(emu->intervals, emu->interval_count, sizeof(uint32_t));
        emu->intervals[emu->interval_count++] = machine_cycles_since(emu, emu->started);
        break;
    case MONITOR_COMMAND_SEND:
        emu->output = grow_array(emu->output, emu->output_count, 1);
        emu->output[emu->output_count++] = (uint8_t)core->rawRead8(core, emu->port, -1);
        break;
    case MONITOR_COMMAND_RECEIVE:
        if (!emu->input_left) break;
        emu->input_left--;
        emu_write(emu, emu->port, emu->input++, 1);
        break;
    case MONITOR_COMMAND_EXIT:
        emu->exit_status = (uint8_t)core->rawRead8(core, emu->port, -1);
        break;
    default:
        break;
    }
}

static void watch_sm83(struct SM83Core *cpu, uint16_t address, int8_t value)
{
    running->store_sm83(cpu, address, value);
    if (address == running->port + 1) obey(running, value);
}

static void watch_arm(struct ARMCore *cpu, uint32_t address, int8_t value, int *cycles)
{
    running->store_arm(cpu, address, value, cycles);
    if (address == running->port + 1) obey(running, value);
}

static void watch_port(Emu *emu)
{
    if (!emu_symbol(emu, "monitor_port", &emu->port)) return;
    if (emu->is_gba) {
        struct ARMCore *cpu = emu->core->cpu;
        emu->store_arm = cpu->memory.store8;
        cpu->memory.store8 = watch_arm;
    } else {
        struct SM83Core *cpu = emu->core->cpu;
        emu->store_sm83 = cpu->memory.store8;
        cpu->memory.store8 = watch_sm83;
    }
}

Emu *emu_open(const char *rom_path)
{
    static struct mLogger logger = {.log = note_crash};
    mLogSetDefaultLogger(&logger);
    struct mCore *core = mCoreFind(rom_path);
    if (!core || !core->init(core)) {
        fprintf(stderr, "%s: not a readable Game Boy or GBA ROM\n", rom_path);
        return NULL;
    }
    Emu *emu = calloc(1, sizeof *emu);
    if (!emu) abort();
    emu->core = core;
    emu->is_gba = core->platform(core) == mPLATFORM_GBA;
    emu->exit_status = -1;
    snprintf(emu->path, sizeof emu->path, "%s", rom_path);
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, emu->screen, SCREEN_STRIDE);
    if (!mCoreLoadFile(core, rom_path)) {
        fprintf(stderr, "%s: cannot be loaded\n", rom_path);
        emu_close(emu);
        return NULL;
    }
    core->reset(core);

    /* A ROM from another build has no symbols, and can still be played and seen. */
    char symbols_path[sizeof emu->path + 4];
    snprintf(symbols_path, sizeof symbols_path, "%s.sym", emu->path);
    if (symbols_load(&emu->symbols, symbols_path)) watch_port(emu);
    return emu;
}

void emu_close(Emu *emu)
{
    running = NULL;
    mCoreConfigDeinit(&emu->core->config);
    emu->core->deinit(emu->core);
    free(emu->symbols.all);
    free(emu->output);
    free(emu->intervals);
    free(emu->profile);
    free(emu);
}

const char *emu_cpu(const Emu *emu)
{
    return emu->is_gba ? "arm7" : "sm83";
}

uint32_t emu_frame_cycles(const Emu *emu)
{
    return emu->is_gba ? 280896 : 70224;
}

void emu_frame(Emu *emu, unsigned keys)
{
    struct mCore *core = emu->core;
    running = emu;
    core->setKeys(core, keys);
    if (!emu->profile) {
        core->runFrame(core);
        return;
    }
    uint32_t frame = core->frameCounter(core);
    while (core->frameCounter(core) == frame && !emu->crash[0]) profile_step(emu);
}

bool emu_run(Emu *emu, unsigned long max_frames)
{
    for (unsigned long frame = 0; frame < max_frames && !emu->crash[0]; frame++) {
        emu_frame(emu, 0);
        if (emu->exit_status >= 0) return true;
    }
    uint32_t pc = machine_pc(emu);
    const Symbol *symbol = symbols_around(&emu->symbols, pc);
    fprintf(stderr, "%s: %s, at %x in %s\n", emu->path, emu->crash[0] ? emu->crash : "timed out",
            pc, symbol ? symbol->name : "no function");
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

void emu_read(Emu *emu, uint32_t address, void *bytes, size_t count)
{
    int bank = !emu->is_gba && address >> 16 ? (int)(address >> 16) : -1;
    for (uint32_t i = 0; i < count; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)emu->core->rawRead8(emu->core, address + i, bank);
}

void emu_write(Emu *emu, uint32_t address, const void *bytes, size_t count)
{
    running = emu;
    for (uint32_t i = 0; i < count; i++)
        emu->core->busWrite8(emu->core, address + i, ((const uint8_t *)bytes)[i]);
}

const uint32_t *emu_picture(Emu *emu, unsigned *width, unsigned *height)
{
    *width = emu->is_gba ? 240 : 160;
    *height = emu->is_gba ? 160 : 144;
    for (unsigned y = 0; y < *height; y++)
        for (unsigned x = 0; x < *width; x++) {
            uint32_t bgr = emu->screen[y * SCREEN_STRIDE + x];
            emu->picture[y * *width + x] = (bgr & 0xFF) << 16 | (bgr & 0xFF00) | (bgr >> 16 & 0xFF);
        }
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
