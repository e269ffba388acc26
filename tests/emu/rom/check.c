/* Exercises the start-up code and the monitor port for test_emu.c. */
#include "check.h"
#include "monitor.h"
#include "vblank.h"

unsigned short initialised = 0x1234;
unsigned short zeroed;
static unsigned char handled;

static void count_vblank(void)
{
    handled++;
}

int main(void)
{
    unsigned char byte;
    time_nops();
    while ((byte = MONITOR_RECEIVE()) != 0) MONITOR_SEND(byte + 1);
    MONITOR_SEND(read_far_byte());

    vblank_handler = count_vblank;
    show_black();
    vblank_enable();
    for (byte = 0; byte < 3; byte++) vblank_wait();
    MONITOR_SEND(handled);
    return initialised == 0x1234 && zeroed == 0 ? 42 : 1;
}
