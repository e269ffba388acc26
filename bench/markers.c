/* The markers of subject.h. A desktop build times nothing, and only prints its checksum. */
#include "monitor.h"
#include "subject.h"

void bench_on(void)
{
    MONITOR_START();
}

void bench_off(void)
{
    MONITOR_STOP();
}

void bench_done(uint16_t checksum)
{
    uint8_t digit;
    for (digit = 0; digit < 4; digit++) {
        MONITOR_SEND("0123456789abcdef"[checksum >> 12]);
        checksum = (uint16_t)(checksum << 4);
    }
    MONITOR_SEND('\n');
}
