/* Exercises the SNES's start-up code and monitor for test_snes.c. */
#include "monitor.h"
#include "snes/snes.h"
#include "vblank.h"

void spin(unsigned turns);

unsigned initialised = 0x1234;
unsigned zeroed;
unsigned pad;
static unsigned char handled;
static const unsigned red = 0x001F;

static void count_vblank(void)
{
    handled++;
}

static void time_spin(unsigned turns)
{
    MONITOR_START();
    spin(turns);
    MONITOR_STOP();
}

int main(void)
{
    void (*timer)(unsigned) = time_spin;
    unsigned turns;
    unsigned char byte;

    /* Short ones start all over a frame, and the last spans several. */
    for (turns = 0; turns < 600; turns++) timer(1 + turns % 2 * 100);
    timer(50001U);
    while ((byte = MONITOR_RECEIVE()) != 0) MONITOR_SEND(byte + 1);

    snes_write(0x2121, 0);
    snes_dma(SNES_DMA_CGRAM, &red, 2);
    snes_write(0x2100, 15);
    vblank_handler = count_vblank;
    vblank_enable();
    for (byte = 0; byte < 3; byte++) vblank_wait();
    MONITOR_SEND(handled);
    do {
        vblank_wait();
        pad = snes_pad();
    } while (!pad);
    return initialised == 0x1234 && zeroed == 0 ? 42 : 1;
}
