/* The markers of subject.h. A desktop build times nothing, and only prints its checksum. */
#include "monitor.h"
#include "note.h"
#include "subject.h"

#if defined(FAST_ROM) && defined(__CC65__)
#include "snes/snes.h"
#define MEMSEL 0x420D
#endif

void bench_on(void)
{
#ifdef MEMSEL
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
