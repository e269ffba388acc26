/* The markers of subject.h. A desktop build times nothing, and only prints its checksum. */
#include "monitor.h"
#include "note.h"
#include "subject.h"

#ifdef FAST_ROM
#include "snes/snes.h"
#define MEMSEL 0x420D
#endif

void bench_on(void)
{
#ifdef FAST_ROM
    snes_write(MEMSEL, 1);
#endif
    MONITOR_START();
}

void bench_off(void)
{
    MONITOR_STOP();
}

void bench_note(uint16_t value)
{
    uint8_t digit;
    for (digit = 0; digit < 4; digit++) {
        MONITOR_SEND("0123456789abcdef"[value >> 12]);
        value = (uint16_t)(value << 4);
    }
    MONITOR_SEND(' ');
}

void bench_done(uint16_t checksum)
{
    bench_note(checksum);
    MONITOR_SEND('\n');
}
