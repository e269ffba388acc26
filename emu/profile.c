#include "machine.h"

#include <mgba/internal/arm/decoder.h>
#include <mgba/internal/sm83/decoder.h>

/* More than any ROM here has instructions. */
enum { SLOTS = 1 << 17 };

typedef struct Sample {
    uint32_t address;
    bool thumb;
    uint64_t runs, cycles;
} Sample;

struct Profile {
    long interval;
    Sample slots[SLOTS];
};

void emu_profile(Emu *emu, long interval)
{
    free(emu->profile);
    emu->profile = calloc(1, sizeof(Profile));
    if (!emu->profile) abort();
    emu->profile->interval = interval;
}

static bool is_counted(const Emu *emu)
{
    long wanted = emu->profile->interval;
    if (wanted == EMU_WHOLE_RUN) return emu->exit_status < 0;
    return emu->timing && (wanted == EMU_EVERY_INTERVAL || wanted == (long)emu->interval_count);
}

void profile_step(Emu *emu)
{
    uint32_t address = machine_pc(emu), clock = machine_clock(emu);
    bool counted = is_counted(emu);
    bool thumb = emu->is_gba && ((struct ARMCore *)emu->core->cpu)->executionMode == MODE_THUMB;
    emu->core->step(emu->core);
    if (!counted) return;

    Sample *slots = emu->profile->slots;
    uint32_t slot = address * 2654435761U >> 15;
    while (slots[slot].runs && slots[slot].address != address) slot = (slot + 1) % SLOTS;
    slots[slot].address = address;
    slots[slot].thumb = thumb;
    slots[slot].runs++;
    slots[slot].cycles += machine_cycles_since(emu, clock);
}

static void disassemble(Emu *emu, const Sample *sample, char *text, int size)
{
    uint8_t bytes[4];
    emu_read(emu, sample->address, bytes, sizeof bytes);
    if (emu->is_gba) {
        struct ARMInstructionInfo info;
        uint32_t opcode = 0;
        for (int i = 3; i >= 0; i--) opcode = opcode << 8 | bytes[i];
        if (sample->thumb)
            ARMDecodeThumb((uint16_t)opcode, &info);
        else
            ARMDecodeARM(opcode, &info);
        ARMDisassemble(&info, NULL, NULL, sample->address + (sample->thumb ? 4 : 8), text, size);
    } else {
        struct SM83InstructionInfo info = {0};
        size_t length = 0;
        for (size_t left = 1; left && length < sizeof bytes; left--)
            left += SM83Decode(bytes[length++], &info);
        SM83Disassemble(&info, (uint16_t)(sample->address + length), text, size);
    }
}

static int by_address(const void *left, const void *right)
{
    const Sample *a = left, *b = right;
    return (a->address > b->address) - (a->address < b->address);
}

/* Copies the samples in use, in address order. */
static Sample *sorted_samples(const Profile *profile, size_t *count)
{
    Sample *samples = malloc(sizeof profile->slots);
    if (!samples) abort();
    *count = 0;
    for (size_t i = 0; i < SLOTS; i++)
        if (profile->slots[i].runs) samples[(*count)++] = profile->slots[i];
    qsort(samples, *count, sizeof *samples, by_address);
    return samples;
}

void emu_print_profile(Emu *emu, FILE *out, bool instructions)
{
    size_t count;
    Sample *samples = sorted_samples(emu->profile, &count);
    bool averaged = emu->profile->interval == EMU_EVERY_INTERVAL && emu->interval_count;
    double share = averaged ? 1.0 / (double)emu->interval_count : 1, total = 0;
    for (size_t i = 0; i < count; i++) total += (double)samples[i].cycles * share;

    fprintf(out, "%12s %6s %10s  %s\n", "cycles", "%", "runs", "where");
    for (size_t first = 0, end; first < count; first = end) {
        const Symbol *symbol = symbols_around(&emu->symbols, samples[first].address);
        double cycles = 0;
        for (end = first;
             end < count && symbols_around(&emu->symbols, samples[end].address) == symbol; end++)
            cycles += (double)samples[end].cycles * share;
        fprintf(out, "%12.1f %6.1f %10.2f  %s\n", cycles, 100 * cycles / total,
                (double)samples[first].runs * share, symbol ? symbol->name : "?");
        for (size_t i = first; instructions && i < end; i++) {
            char text[80];
            disassemble(emu, &samples[i], text, sizeof text);
            fprintf(out, "%12.1f %6s %10.2f      %x  %s\n", (double)samples[i].cycles * share, "",
                    (double)samples[i].runs * share, samples[i].address, text);
        }
    }
    fprintf(out, "%12.1f in all, markers included\n", total);
    free(samples);
}
